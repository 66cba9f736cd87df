#include "campaign/Campaign.h"

namespace hearsay::campaign {
namespace {

constexpr std::string_view playersTag = "players", helpTag = "help", groupTagPrefix = "to-";

std::optional<PlayersDeed> playersDeedIn(const EventPtr& event, const Society& society)
{
    const Lexicon& lexicon = society.lexicon();
    if (!event->hasTag(lexicon.find(playersTag)))
        return std::nullopt;
    PlayersDeed deed{event, event->hasTag(words::harm) ? -1 : event->hasTag(lexicon.find(helpTag)) ? 1 : 0};
    for (const Word tag : event->tags) {
        if (lexicon.text(tag).starts_with(groupTagPrefix))
            deed.group = society.cast().find(lexicon.text(tag).substr(groupTagPrefix.size()), sorts::group);
    }
    return deed;
}

/// How far a deed moves somebody's feeling for whoever did it. An enemy of the victim is moved the other way.
float stakeOf(PersonId person, const PlayersDeed& deed, const Society& society)
{
    constexpr float ofVictim = 60, ofMember = 35, ofAnybody = 10, byLiking = 0.4F;
    const SubjectId target = deed.event->target;
    const PersonId victim = !target || isPerson(target)     ? target
                            : sortOf(target) == Sort::Thing ? society.things()[target].owner
                                                            : PersonId();
    if (person == victim || (target && sortOf(target) == Sort::Place && society.cast().keeps(person, target)))
        return ofVictim;
    if (deed.group && society.cast().isMember(person, deed.group))
        return ofMember;
    return ofAnybody + (victim ? byLiking * society.relationships().strength(person, victim) : 0);
}

} // namespace

Seconds dayOf(const Society& society)
{
    return society.clock() ? society.clock()->day : dayWithoutClock;
}

bool isCampaign(std::span<const TimedInput> inputs)
{
    return std::ranges::any_of(inputs, [](const TimedInput& timed) {
        const auto* message = std::get_if<Message>(&timed.input);
        return message != nullptr && std::ranges::count(message->tags, playersTag) > 0;
    });
}

std::vector<std::string> tagsOfDeed(int effect, const std::string& group)
{
    std::vector<std::string> tags{std::string(playersTag)};
    if (effect != 0)
        tags.emplace_back(effect < 0 ? "harm" : helpTag);
    if (!group.empty())
        tags.push_back(std::string(groupTagPrefix) + group);
    return tags;
}

bool PlayersDeed::hasVersion(const Claim& claim, const Society& society) const
{
    return claim == society.lexicon().canonical(event->deed())
           || (claim.kind == event->type && claim.b == event->target && !claim.negated && !society.isTrue(claim));
}

Campaign::Campaign(Rerun rerun, std::vector<TimedInput> inputs) : m_rerun(std::move(rerun)), m_inputs(std::move(inputs))
{
}

void Campaign::catchUp(Tick end, const std::function<void()>& afterTick, const std::stop_token& stop)
{
    const auto isAwaited = [&](const Person& person) {
        return !society().cast().isAdmitted(society().cast().find(person.id));
    };
    constexpr Tick longestWait = 10 * 60 * ticksPerSecond;
    while (!stop.stop_requested()
           && (run().now() < std::max(end, 1)
               || (run().now() < longestWait && std::ranges::any_of(run().scenario().people, isAwaited)))) {
        m_rerun.step(m_inputs);
        afterTick();
    }
    m_rerun.takeDue(m_inputs);
    m_inputs.resize(m_rerun.taken());
    std::ignore = readNews();
    if (run().crowd().lure()) // Else everybody would stand round it for days.
        give(PointerMove());
}

Recording Campaign::recordingFrom(Scenario first, std::set<std::size_t> stars) const
{
    Recording recording{std::move(first), m_inputs, run().now(), std::move(stars)};
    recording.noteStories(run().stories(), society());
    return recording;
}

void Campaign::give(Input input)
{
    m_inputs.push_back({secondsAt(run().now()), std::move(input)});
    m_rerun.takeDue(m_inputs);
}

void Campaign::alter(const std::function<void(Scenario&)>& change)
{
    Scenario after = run().scenario();
    change(after);
    give(editBetween(run().scenario(), after));
}

void Campaign::step()
{
    m_rerun.step(m_inputs);
    for (const auto& [person, claim, deed] : readNews())
        takeToHeart(person, claim, m_deeds[deed]);
}

std::vector<std::tuple<PersonId, Claim, std::size_t>> Campaign::readNews()
{
    std::vector<std::tuple<PersonId, Claim, std::size_t>> news;
    const Chronicle& chronicle = society().chronicle();
    for (const Moment& moment : chronicle.moments(std::exchange(m_momentsRead, chronicle.size()))) {
        if (const auto deed =
                moment.kind == Moment::Kind::Happened ? playersDeedIn(moment.event, society()) : std::nullopt)
            m_deeds.push_back(*deed);
        const bool isConviction = moment.kind == Moment::Kind::Evidence && (moment.event || moment.how <= How::Seen);
        if (!isConviction && moment.kind != Moment::Kind::Misremembered)
            continue;
        const Claim claim = society().lexicon().canonical(moment.claim);
        for (std::size_t deed = m_deeds.size(); deed-- > 0;) {
            if (!m_deeds[deed].hasVersion(claim, society()))
                continue;
            if (m_takenToHeart.emplace(moment.who, claim, deed).second)
                news.emplace_back(moment.who, claim, deed);
            break;
        }
    }
    return news;
}

void Campaign::takeToHeart(PersonId person, const Claim& claim, const PlayersDeed& deed)
{
    const Cast& cast = society().cast();
    const std::string who = cast[person].id;
    const PersonId blamed = claim.involves(deed.event->actor) ? deed.event->actor : claim.a;
    if (const Belief* belief = society().minds().find(person, claim); belief != nullptr && !belief->isLasting) {
        WrittenClaim written{society().lexicon().text(claim.kind), {cast[claim.a].id}};
        if (claim.b)
            written.about.push_back(cast[claim.b].id);
        // Left to fade, it would be forgotten before the players came back.
        give(BeliefNudge{{.holder = who,
                          .claim = written,
                          .confidence = 1,
                          .how = How::Heard,
                          .founded = belief->isFounded,
                          .lasting = true,
                          .settled = true}});
    }
    if (deed.effect != 0 && person != blamed && person != deed.event->actor) {
        const float feeling = society().relationships().strength(person, blamed)
                              + static_cast<float>(deed.effect) * stakeOf(person, deed, society());
        give(StrengthNudge{who, cast[blamed].id, std::round(std::clamp(feeling, -100.0F, 100.0F))});
    }
}

} // namespace hearsay::campaign
