#include "campaign/Enacting.h"

#include "campaign/DeedWording.h"
#include "campaign/Naming.h"
#include "campaign/NightWords.h"
#include "core/Text.h"
#include "scenario/WordLists.h"
#include "scenario/editing/CastEdits.h"

namespace hearsay::campaign {
namespace {

constexpr std::string_view newMark = "(new)";
constexpr std::size_t longestDeed = 300;

/// Whether it had the mark.
bool dropNewMark(std::string& name)
{
    const bool isMarked = lowercase(name).ends_with(newMark);
    name = tidied(name.substr(0, name.size() - (isMarked ? newMark.size() : 0)));
    return isMarked;
}

/// Under everybody else, if the graph is laid out.
std::optional<Vec2> roomInGraph(const Scenario& scenario)
{
    constexpr float spacing = 110;
    std::optional<Vec2> lowest;
    for (const Person& person : scenario.people) {
        if (person.graph && (!lowest || person.graph->y > lowest->y))
            lowest = person.graph;
    }
    return lowest ? std::optional(*lowest + Vec2{0, spacing}) : std::nullopt;
}

void addAbsentee(const std::string& name, Scenario& scenario)
{
    const std::optional<Vec2> room = roomInGraph(scenario);
    const std::string inSentence = lowercase(name).starts_with("the ") ? "the" + name.substr(3) : name;
    std::ignore = edits::addPeople(scenario, std::array{inSentence}, room.value_or(Vec2()));
    Person& person = scenario.people.edit(scenario.people.size() - 1);
    std::tie(person.absent, person.fixed, person.graph) = std::tuple(true, true, room);
}

class Enactor {
public:
    Enactor(const TypedDeed& deed, Campaign& campaign) : m_deed(deed), m_did(tidied(deed.did)), m_campaign(campaign) {}

    void enact()
    {
        while (m_did.ends_with('.'))
            m_did.pop_back();
        if (tidied(m_deed.who).empty() || m_did.empty())
            fail(m_did.empty() ? "it does not say what was done" : "it does not say who did it");
        if (lettersIn(m_did) > longestDeed)
            fail("what was done is " + overLimit(longestDeed, "letters"));
        std::vector<SubjectId> targets;
        for (const std::string& name : directory().namesIn(m_deed.whom, m_deed.origin))
            targets.push_back(required(name, sorts::any | sorts::group, "nobody and nothing",
                                       ". Somebody who is not in the cast can be named in what was done"));
        targets.resize(std::max<std::size_t>(targets.size(), 1));
        for (std::string name : directory().namesIn(m_deed.who, m_deed.origin)) {
            dropNewMark(name);

            const PersonId actor = required(name, sorts::person, "nobody");
            for (const SubjectId target : targets)
                perform(actor, target);
        }
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw InputError(m_deed.origin, cause); }
    [[nodiscard]] const Cast& cast() const { return m_campaign.society().cast(); }
    [[nodiscard]] Directory directory() const { return Directory(cast()); }

    [[nodiscard]] SubjectId required(const std::string& name, Sorts allowed, const std::string& lack,
                                     const std::string& advice = {}) const
    {
        if (const SubjectId subject = directory().find(name, allowed, m_deed.origin))
            return subject;
        const std::string near = directory().nameNear(name, allowed);
        fail(lack + " is called " + inQuotes(name)
             + (near.empty() ? advice : ". Did you mean " + inQuotes(near) + '?'));
    }

    [[nodiscard]] std::string whyGone(PersonId person) const
    {
        return cast()[person].fullName + (cast().isDead(person) ? " is dead" : " is away");
    }

    [[nodiscard]] int effect() const
    {
        const std::string typed = tidied(m_deed.effect);
        if (typed.empty())
            return sounds("harm", m_did) || isDeadly(m_did) || isListed("misdeed", lowercase(m_did)) ? -1
                   : sounds("help", m_did)                                                           ? 1
                                                                                                     : 0;
        for (int effect = -1; const char* word : {"harm", "neither", "help"}) {
            if (isAmong("means", word, typed))
                return effect;
            ++effect;
        }
        fail("the effect " + inQuotes(typed) + " is not harm, help or neither");
    }

    [[nodiscard]] Discretion discretion() const
    {
        const std::string typed = tidied(m_deed.how);
        if (!typed.empty() && !isAmong("means", "openly", typed) && !isAmong("means", "slyly", typed))
            fail(inQuotes(typed) + " is not a way to do it. Write openly, or slyly if the victim does not notice");
        return isAmong("means", "slyly", typed) ? Discretion::Slyly : Discretion::Openly;
    }

    [[nodiscard]] std::optional<std::vector<std::string>> witnesses() const
    {
        const std::string typed = tidied(m_deed.seenBy);
        if (typed.empty() || isAmong("means", "bystanders", typed))
            return std::nullopt;
        std::vector<std::string> ids;
        const auto addThoseHere = [&](const auto& people) {
            for (const PersonId person : people) {
                if (cast().isOnStage(person))
                    ids.push_back(cast()[person].id);
            }
        };
        if (isAmong("means", "everybody", typed))
            addThoseHere(std::views::iota(std::size_t{0}, cast().size())
                         | std::views::transform([](std::size_t i) { return PersonId(i); }));
        if (isAmong("means", "everybody", typed) || isAmong("means", "nobody", typed))
            return ids;
        for (const std::string& name : directory().namesIn(typed, m_deed.origin)) {
            const SubjectId witness = required(name, sorts::person | sorts::group, "nobody");
            if (isPerson(witness) && !cast().isOnStage(witness))
                fail(whyGone(witness) + ", and cannot have seen it");
            addThoseHere(isPerson(witness) ? std::span(&witness, 1) : cast().membersOf(witness));
        }
        return ids;
    }

    /// With no place named, where the one to whom it is done is, or else the doer or a witness.
    [[nodiscard]] std::optional<Vec2> spot(PersonId actor, SubjectId target, const Message& message) const
    {
        const Perception senses = m_campaign.run().perception();
        if (!tidied(m_deed.where).empty())
            return senses.at(required(tidied(m_deed.where), sorts::place, "no place"));
        if (target && sortOf(target) != Sort::Group && cast().isPresent(target))
            return senses.at(target);
        if (cast().isOnStage(actor))
            return std::nullopt;
        if (!message.witnesses)
            fail((target && isPerson(target) ? whyGone(target) + ", so " : "")
                 + "say where it was done, or who saw it");
        return message.witnesses->empty() ? std::nullopt
                                          : std::optional(senses.at(cast().find(message.witnesses->front())));
    }

    /// An edit, as to arrive and depart would be news, and set off stories of its own.
    void setAway(const std::string& id, bool isAway)
    {
        m_campaign.alter([&](Scenario& scenario) { scenario.people.edit(*scenario.indexOf(id)).absent = isAway; });
    }

    void perform(PersonId actor, SubjectId target)
    {
        const std::string id = cast()[actor].id;
        const bool isVisitor = cast().fateOf(actor) == Fate::Absent && m_campaign.run().scenario().find(id)->absent;
        const bool isToGroup = target && sortOf(target) == Sort::Group;
        const bool isToPerson = target && isPerson(target);
        if (!cast().isOnStage(actor) && !isVisitor)
            fail(whyGone(actor) + ", and can do nothing");
        if (actor == target)
            fail(cast()[actor].fullName + " is at both ends");
        Message message{Verb::Do, {id},         {},         tagsOfDeed(effect(), isToGroup ? cast()[target].id : ""),
                        {},       discretion(), witnesses()};
        if (target && !isToGroup)
            message.about.push_back(cast()[target].id);
        const std::optional<Vec2> at = spot(actor, target, message);
        const DeedKind kind = kindOfDeed(m_did, target, m_campaign.run());
        message.type = kind.name;
        m_campaign.alter([&](Scenario& scenario) {
            if (!kind.claimLine.empty())
                scenario.rules.push_back(kind.claimLine);
            std::size_t& capacity =
                scenario.society.tuning.memory.capacity; // The deed takes a place in minds for good.
            capacity = std::min(capacity + 1, limits::beliefsOfMind);
        });

        const bool dies = isToPerson && isDeadly(m_did) && cast().isOnStage(target);
        if (isVisitor)
            setAway(id, false);
        if (at)
            m_campaign.give(Placement{id, *at});
        if (at && isToPerson && cast().isOnStage(target) && (message.discretion == Discretion::Openly || dies))
            m_campaign.give(Placement{cast()[target].id, *at});
        m_campaign.give(message);
        if (dies)
            m_campaign.give(Message{.verb = Verb::Die, .about = {cast()[target].id}, .witnesses = message.witnesses});
        if (isVisitor)
            setAway(id, true);
        const std::size_t doneBefore = m_campaign.deeds().size();
        m_campaign.step();
        if (m_campaign.deeds().size() == doneBefore)
            fail("this is romantic, and these two are kept from romance");
    }

    const TypedDeed& m_deed;
    std::string m_did;
    Campaign& m_campaign;
};

} // namespace

std::vector<std::string> admitNewcomers(std::span<const TypedDeed> deeds, Campaign& campaign, Diagnostics& diagnostics)
{
    std::vector<std::string> newcomers;
    const auto admit = [&](std::string name, const Location& where) {
        const Directory directory(campaign.society().cast());
        const bool isSure = dropNewMark(name);
        if (directory.find(name, sorts::person, where))
            return;
        if (name.empty() || lettersIn(name) > limits::lettersInName)
            throw InputError(where, inQuotes(name) + " is no name");
        if (const std::string near = directory.nameNear(name, sorts::person); !near.empty() && !isSure)
            throw InputError(where, "nobody is called " + inQuotes(name) + ". Did you mean " + inQuotes(near)
                                        + "? For somebody new, write " + inQuotes(name + ' ' + std::string(newMark)));
        campaign.alter([&](Scenario& scenario) { addAbsentee(name, scenario); });
        newcomers.push_back(name);
    };
    for (const TypedDeed& deed : deeds) {
        try {
            for (const std::string& name : Directory(campaign.society().cast()).namesIn(deed.who, deed.origin))
                admit(name, deed.origin);
        } catch (const InputError& error) {
            diagnostics.add(error);
        }
    }
    return newcomers;
}

void enactDeeds(std::span<const TypedDeed> deeds, Campaign& campaign, Diagnostics& diagnostics)
{
    for (const TypedDeed& deed : deeds) {
        if (std::ranges::count(diagnostics.errors(), deed.origin.line,
                               [](const Diagnostic& error) { return error.where.line; })
            > 0)
            continue;
        try {
            Enactor(deed, campaign).enact();
        } catch (const InputError& error) {
            diagnostics.add(error);
        }
    }
}

} // namespace hearsay::campaign
