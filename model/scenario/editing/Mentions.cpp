#include "scenario/editing/Mentions.h"
#include "core/Overloaded.h"
#include "scenario/EntryFields.h"

#include <algorithm>

namespace hearsay {
namespace {

/// It goes by ids alone, whatever their sort.
void forEachId(UnderWay& underWay, const std::function<void(std::string&)>& visit)
{
    const auto inRoles = [&](UnderWay::Roles& roles) {
        for (WrittenClaim& claim : std::views::values(roles))
            std::ranges::for_each(claim.about, visit);
    };
    for (UnderWay::Happening& event : underWay.events) {
        std::ranges::for_each(event.deed.about, visit);
        std::ranges::for_each(event.about ? std::span(event.about->about) : std::span<std::string>(), visit);
        std::ranges::for_each(event.witnesses, visit);
    }
    for (UnderWay::Match& match : underWay.matches) {
        inRoles(match.roles);
        std::ranges::for_each(match.vetoes, inRoles);
    }
    for (UnderWay::Plot& plot : underWay.plots) {
        std::ranges::for_each(plot.people, visit);
        for (UnderWay::Cue& cue : plot.cues) {
            inRoles(cue.roles);
            std::ranges::for_each(cue.witnesses, visit);
        }
    }
    std::ranges::for_each(underWay.rests, inRoles, &UnderWay::Rest::roles);
    for (UnderWay::Errand& errand : underWay.errands)
        std::ranges::for_each(std::array{&errand.who, &errand.whom, &errand.place},
                              [&](std::string* id) { visit(*id); });
    for (UnderWay::Feeling& feeling : underWay.feelings) {
        visit(feeling.from);
        visit(feeling.to);
    }
}

using Indices = std::vector<std::size_t>;

/// The entries of a scenario's long lists in which a mention was replaced.
struct Replaced {
    Indices people;
    Indices relationships;
    Indices history;
    Indices beliefs;
};

/// An empty id stands for none. What is shared is read first, and written to only where it mentions one that is meant.
/// Of the long lists it reads `only` those entries, if they are given.
Replaced replaceMentions(Scenario& scenario, Sort sort, const std::function<bool(const std::string&)>& isMeant,
                         const std::string& newId, const Replaced* only = nullptr)
{
    Replaced replaced;
    bool isFound = false;
    const Overloaded visit{[&](const std::string& id) { isFound = isFound || isMeant(id); },
                           [&](std::string& id) { isMeant(id) ? void(id = newId) : void(); }};
    const auto inList = [&](auto& list, Indices Replaced::* entries, const auto& visitEntry) {
        for (std::size_t next = 0; next < (only != nullptr ? (only->*entries).size() : list.size()); ++next) {
            const std::size_t index = only != nullptr ? (only->*entries)[next] : next;
            isFound = false;
            visitEntry(list[index]);
            if (isFound)
                visitEntry(list.edit((replaced.*entries).emplace_back(index)));
        }
    };
    const auto as = [&](Sort wanted, auto&... ids) { sort == wanted ? (visit(ids), ...) : void(); };
    const auto eachPerson = [&](auto& ids) { sort == Sort::Person ? void(std::ranges::for_each(ids, visit)) : void(); };
    // A place may share its id with a person, and then a claim means the person.
    const auto subject = [&](auto& id) {
        sort != Sort::Place || id.empty() || !scenario.find(id) ? visit(id) : void();
    };
    as(Sort::Person, scenario.player);
    const auto byItsField = [&](Referent names, std::string_view, auto& id) {
        const bool isGroup =
            names == Referent::Group
            || (names == Referent::PersonOrGroup && std::ranges::count(scenario.groups, id, &Group::id) > 0);
        if (names == Referent::Subject)
            subject(id);
        else if (!isGroup)
            as(names == Referent::Place ? Sort::Place : Sort::Person, id);
    };
    inList(scenario.people, &Replaced::people, [&](auto& person) { forEachIdIn(person, byItsField); });
    for (Group& group : scenario.groups)
        forEachIdIn(group, byItsField);
    for (Secret& secret : scenario.secrets)
        forEachIdIn(secret, byItsField);
    inList(scenario.relationships, &Replaced::relationships, [&](auto& tie) {
        as(Sort::Person, tie.from, tie.to);
        if (tie.knownTo)
            eachPerson(*tie.knownTo);
    });
    inList(scenario.history, &Replaced::history, [&](auto& event) {
        as(Sort::Person, event.actor);
        subject(event.target);
        std::ranges::for_each(event.with, subject);
        eachPerson(event.witnesses);
    });
    inList(scenario.beliefs, &Replaced::beliefs, [&](auto& belief) {
        as(Sort::Person, belief.holder, belief.from, belief.believer);
        as(Sort::Place, belief.place);
        std::ranges::for_each(belief.claim.about, subject);
        eachPerson(belief.toldTo);
        for (auto& piece : belief.evidence)
            as(Sort::Person, piece.from);
    });
    for (Thing& thing : scenario.things)
        as(Sort::Person, thing.owner, thing.holder, thing.hiddenBy);
    for (Appointment& appointment : scenario.schedule) {
        as(Sort::Place, appointment.place);
        eachPerson(appointment.who);
    }
    for (PastSighting& sighting : scenario.sightings) {
        as(Sort::Person, sighting.who, sighting.saw);
        as(Sort::Place, sighting.place);
    }
    for (std::size_t i = 0; scenario.stage && i < scenario.stage->places.size(); ++i) {
        if (std::ranges::any_of(scenario.stage->places[i].privateTo, isMeant))
            eachPerson(scenario.stage.edit().places[i].privateTo);
    }
    return replaced;
}

/// Has `mend` alter each of those entries, and gives the ones that it finds past mending.
template <typename T>
Indices mendEach(SharedList<T>& list, const Indices& entries, const auto& mend)
{
    Indices lost;
    std::ranges::copy_if(entries, std::back_inserter(lost), [&](std::size_t index) { return !mend(list.edit(index)); });
    return lost;
}

} // namespace

void renameMentions(Scenario& scenario, Sort sort, std::string id, const std::string& newId)
{
    const auto rename = [&](std::string& mention) { mention = mention == id ? newId : mention; };
    if (scenario.underWay && (sort == Sort::Person || !scenario.find(id)))
        forEachId(scenario.underWay.edit(), rename);
    replaceMentions(scenario, sort, [&](const std::string& mention) { return mention == id; }, newId);
}

void dropMentions(Scenario& scenario, Sort sort, const std::function<bool(const std::string&)>& isGone)
{
    static const std::string gone(1, '\0'); // No id is this.
    const Replaced replaced =
        replaceMentions(scenario, sort, [&](const std::string& id) { return !id.empty() && isGone(id); }, gone);
    const auto any = [](const auto&... ids) { return ((ids == gone) || ...); };
    const auto among = [](const std::vector<std::string>& ids) { return std::ranges::count(ids, gone); };
    for (const std::size_t index : replaced.people) {
        if (std::optional<WrittenWant>& want = scenario.people.edit(index).want; want && any(want->of))
            want.reset();
    }
    const Indices ties = mendEach(scenario.relationships, replaced.relationships, [&](Relationship& tie) {
        if (tie.knownTo)
            std::erase(*tie.knownTo, gone);
        return !any(tie.from, tie.to);
    });
    const Indices events = mendEach(scenario.history, replaced.history, [&](PastEvent& event) {
        std::erase(event.witnesses, gone);
        return !any(event.actor, event.target) && among(event.with) == 0;
    });
    const Indices beliefs = mendEach(scenario.beliefs, replaced.beliefs, [&](PriorBelief& belief) {
        std::erase(belief.toldTo, gone);
        return !any(belief.holder, belief.believer) && among(belief.claim.about) == 0;
    });
    std::erase_if(scenario.secrets, [&](const Secret& each) { return among(each.about) > 0; });
    for (Secret& secret : scenario.secrets) {
        std::erase(secret.knownTo, gone);
        std::erase(secret.wrongs, gone);
    }
    std::erase_if(scenario.sightings, [&](const PastSighting& each) { return any(each.who, each.saw); });
    std::erase_if(scenario.schedule, [&](const Appointment& each) { // With nobody left, it would be for everybody.
        return any(each.place) || (!each.who.empty() && among(each.who) == std::ssize(each.who));
    });
    for (Thing& thing : scenario.things) {
        if (any(thing.firstHolder()))
            thing.at = scenario.stageInUse().extent() / 2;
    }
    for (Appointment& appointment : scenario.schedule)
        std::erase(appointment.who, gone);
    for (std::size_t i = 0; scenario.stage && i < scenario.stage->places.size(); ++i) {
        if (among(scenario.stage->places[i].privateTo) > 0)
            std::erase(scenario.stage.edit().places[i].privateTo, gone);
    }
    replaceMentions(scenario, sort, [](const std::string& id) { return id == gone; }, "", &replaced);
    scenario.relationships.erase(ties);
    scenario.history.erase(events);
    scenario.beliefs.erase(beliefs);
}

bool mentionsAny(Scenario scenario, const std::set<std::string>& people)
{
    bool isFound = false;
    replaceMentions(
        scenario, Sort::Person,
        [&](const std::string& id) {
            isFound = isFound || people.contains(id);
            return false;
        },
        "");
    return isFound;
}

} // namespace hearsay
