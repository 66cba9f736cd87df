#include "scenario/Tunables.h"

#include "core/Limits.h"

namespace hearsay {
namespace {

/// `path` leads from a `Tuning` to the number.
template <auto... path>
constexpr Tunable row(std::string_view key, double lowest, double highest, std::string_view meaning)
{
    using Number = std::remove_cvref_t<decltype((Tuning().*....*path))>;
    return {key,
            lowest,
            highest,
            std::is_integral_v<Number>,
            meaning,
            [](const Tuning& tuning) { return static_cast<double>((tuning.*....*path)); },
            [](Tuning& tuning, double value) { (tuning.*....*path) = static_cast<Number>(value); }};
}

using T = Tuning;
constexpr auto evidence = &T::evidence;
constexpr auto memory = &T::memory;
constexpr auto gossip = &T::gossip;
constexpr auto talk = &T::talk;
constexpr auto calls = &T::calls;
constexpr auto answers = &T::answers;
constexpr auto routine = &T::routine;
constexpr auto errands = &T::errands;
constexpr auto least = &T::Range::least;
constexpr auto most = &T::Range::most;
constexpr double day = 86'400;
constexpr double far = limits::stageSide;

// clang-format off
constexpr std::array table{
    row<&T::invent>("invent", 0, 100, "How readily built-in plots open from nothing that you wrote. At 0, none does"),
    row<&T::pace>("pace", 0, 100, "How often plots open: from 0, quiet, to 100, eventful"),
    row<memory, &T::Memory::capacity>("memory", 1, limits::beliefsOfMind, "How many beliefs a mind holds"),
    row<memory, &T::Memory::fade>("fade", 0, 1000, "How fast beliefs fade: 0 never, 2 twice as fast"),
    row<gossip, &T::Gossip::muddle>("muddle", 0, 1, "The chance that a retelling swaps a name"),
    row<gossip, &T::Gossip::stifle>("stifle", 0, 1, "The chance that a teller who finds a rumour already known stops telling it"),
    row<evidence, &T::Evidence::threshold>("threshold", 1, 99, "The confidence at which a claim is believed"),
    row<&T::nightSight>("nightSight", 0, 1, "The share of sight that is left at night"),
    row<&T::outskirts>("outskirts", 0, far, "Metres beyond a place's edge at which an event still happens at it"),

    row<evidence, &T::Evidence::fromStranger>("trust.stranger", 0, 100, "The weight of a stranger's word. A belief needs the threshold"),
    row<evidence, &T::Evidence::fromFriend>("trust.friend", 0, 100, "The weight of the word of somebody who is liked by 100"),
    row<evidence, &T::Evidence::fromEnemy>("trust.enemy", 0, 100, "The weight of the word of somebody who is liked by -100"),
    row<evidence, &T::Evidence::overheardShare>("trust.overheard", 0, 1, "The share that is left of a stranger's word if it is only overheard"),
    row<evidence, &T::Evidence::heeded>("trust.heeded", 0, 1, "The chance that what somebody is told is taken in at all"),

    row<evidence, &T::Evidence::seen>("evidence.seen", 0, 100, "The weight of one's own eyes"),
    row<evidence, &T::Evidence::concluded>("evidence.concluded", 0, 100, "The weight of a conclusion"),
    row<evidence, &T::Evidence::imagined>("evidence.imagined", 0, 100, "The weight of a fancy"),

    row<memory, &T::Memory::dullHalfLife>("forgetting.dullHalfLife", 1, 1e6, "Seconds in which confidence in a claim of no interest halves"),
    row<memory, &T::Memory::scandalHalfLife>("forgetting.scandalHalfLife", 1, 1e6, "The same for a claim of interest 100"),
    row<memory, &T::Memory::forgottenBelow>("forgetting.below", 0, 20, "The confidence at which a notion is forgotten"),
    row<memory, &T::Memory::dullSalience>("forgetting.dullSalience", 0, 1000, "Added to a claim's interest when a full mind chooses what to drop"),
    row<memory, &T::Memory::sightingsForABelief>("forgetting.sightingsForABelief", 1, 64, "Sightings that a mind holds, for each belief that it can"),
    row<memory, &T::Memory::watchedAtOnce>("forgetting.watchedAtOnce", 1, 1000, "In a throng, only this many of the nearest are remembered as seen"),
    row<memory, &T::Memory::fellowWitnesses>("forgetting.fellowWitnesses", 0, 100, "Among more witnesses than this, nobody notes who else saw"),

    row<gossip, &T::Gossip::openness>("telling.openness", 0, 1, "The chance that the keenest gossip tells a stranger something"),
    row<gossip, &T::Gossip::opennessByLiking>("telling.byLiking", 0, 1, "Added to that for a listener who is liked by 100"),
    row<gossip, &T::Gossip::worthTelling>("telling.worthTelling", 0, 100, "How juicy news must be to be told"),
    row<gossip, &T::Gossip::aboutStrangers>("telling.aboutStrangers", 0, 1, "The share of its juice that news keeps if the listener knows nobody in it"),
    row<gossip, &T::Gossip::loyalty>("telling.loyalty", 0, 1, "The share that it loses by hurting the teller's dearest"),
    row<gossip, &T::Gossip::staleAfter>("telling.staleAfter", 1, 1e9, "Seconds by which it has lost half"),
    row<gossip, &T::Gossip::again>("telling.again", 0, 1, "The chance of telling it even to somebody whom one has told, or had it from"),
    row<gossip, &T::Gossip::keenness, least>("telling.leastGossip", 0, 100, "The least that is drawn for the trait gossip, where it is not given"),
    row<gossip, &T::Gossip::keenness, most>("telling.mostGossip", 0, 100, "The most that is drawn for it"),

    row<talk, &T::Talk::range>("talk.range", 0.1, 100, "Metres within which two can talk"),
    row<talk, &T::Talk::chanceIfAcquainted>("talk.ifAcquainted", 0, 1, "The chance that two acquaintances stop, each time that they are close"),
    row<talk, &T::Talk::chanceIfLingering>("talk.ifLingering", 0, 1, "The same for strangers, who must both be at rest"),
    row<talk, &T::Talk::seconds, least>("talk.shortest", 0, day, "Seconds that a talk lasts at least"),
    row<talk, &T::Talk::seconds, most>("talk.longest", 0, day, "Seconds that a talk lasts at most"),
    row<talk, &T::Talk::pauseAfter, least>("talk.shortestPause", 0, day, "Seconds before somebody talks again, at least"),
    row<talk, &T::Talk::pauseAfter, most>("talk.longestPause", 0, day, "Seconds before somebody talks again, at most"),
    row<talk, &T::Talk::gossipAfter>("talk.gossipAfter", 0, day, "Seconds into a talk at which gossip is told"),
    row<talk, &T::Talk::withPlayer>("talk.withPlayer", 0, day, "Seconds that somebody waits for the player's next question"),

    row<calls, &T::Calls::every>("calls.every", 0.1, 1e6, "Along ties: seconds between somebody's calls, on average"),
    row<calls, &T::Calls::byTies>("calls.byTies", 0, 1, "Along ties: at 0 each person calls as often, and at 1 each tie is used as often"),

    row<answers, &T::Answers::pause>("answers.pause", 0, 60, "Seconds before an answer, in which a rule may answer instead"),
    row<answers, &T::Answers::openness>("answers.openness", 0, 1, "The chance that somebody with no honesty tells a stranger about another"),
    row<answers, &T::Answers::byGossip>("answers.byGossip", 0, 1, "Added to that for the keenest gossip"),
    row<answers, &T::Answers::byLiking>("answers.byLiking", 0, 1, "Added for an asker who is liked by 100"),
    row<answers, &T::Answers::byLoyalty>("answers.byLoyalty", 0, 2, "Taken off if it would hurt somebody who is liked by 100"),
    row<answers, &T::Answers::confession>("answers.confession", 0, 1, "The chance that somebody wholly honest owns up to their dearest"),
    row<answers, &T::Answers::liarsBelow>("answers.liarsBelow", 0, 101, "The honesty below which somebody with a secret lies, and does not merely refuse"),
    row<answers, &T::Answers::mostSightings>("answers.mostSightings", 0, 100, "Sightings in one answer"),
    row<answers, &T::Answers::aboutThen>("answers.aboutThen", 0, day, "Seconds either side of a misdeed for which its doer keeps quiet about the place"),

    row<routine, &T::Routine::neighbourhood>("routine.neighbourhood", 0, 2 * far, "Metres from home within which somebody strolls and visits"),
    row<routine, &T::Routine::roaming>("routine.roaming", 0, far, "The same, where there is no place to go to"),
    row<routine, &T::Routine::chanceOfVisit>("routine.visit", 0, 1, "The chance that the next outing is a visit"),
    row<routine, &T::Routine::chanceOfGoingHome>("routine.goingHome", 0, 1, "The chance that it is going home"),
    row<routine, &T::Routine::firstPause, least>("routine.shortestPause", 0, day, "Seconds before setting off after a talk or an errand, at least"),
    row<routine, &T::Routine::firstPause, most>("routine.longestPause", 0, day, "Seconds before setting off after a talk or an errand, at most"),
    row<routine, &T::Routine::stay, least>("routine.shortestStay", 0, day, "Seconds spent at the end of a stroll, at least"),
    row<routine, &T::Routine::stay, most>("routine.longestStay", 0, day, "Seconds spent at the end of a stroll, at most"),
    row<routine, &T::Routine::longestStroll>("routine.longestStroll", 1, day, "Seconds after which a stroll is given up"),
    row<routine, &T::Routine::pullOfAcquaintance>("routine.pullOfAcquaintance", 0, 1000, "Added to a strength in the choice of whom to visit"),
    row<routine, &T::Routine::leastPull>("routine.leastPull", 0, 1000, "The pull of even the most disliked"),
    row<routine, &T::Routine::halfPullAt>("routine.halfPullAt", 0.1, 1e6, "Metres at which a pull has halved"),
    row<routine, &T::Routine::atHand>("routine.atHand", 0, far, "Metres within which anybody may be visited"),
    row<routine, &T::Routine::pullOfThoseAtHand>("routine.pullOfThoseAtHand", 0, 1000, "Their pull, which is shared among them"),
    row<routine, &T::Routine::calm>("routine.calm", 0, 99, "The stress beyond which it shows in the walk"),

    row<errands, &T::Errands::mostInLine>("errands.mostInLine", 1, 100, "Errands that somebody can have in line"),
    row<errands, &T::Errands::usualTime>("errands.usualTime", 1, day, "Seconds that an errand lasts if its rule does not say"),
    row<errands, &T::Errands::shortStay>("errands.shortStay", 0, day, "Seconds spent at a place, or in searching it"),
    row<errands, &T::Errands::closeEnough>("errands.closeEnough", 0.1, 100, "Metres at which somebody who is sought has been reached"),
    row<errands, &T::Errands::trystRadius>("errands.trystRadius", 0.1, 100, "Metres from a private spot at which one is there"),
    row<errands, &T::Errands::trystSearch>("errands.trystSearch", 0, far, "Metres within which a private spot is looked for"),
    row<errands, &T::Errands::trystsTried>("errands.trystsTried", 1, 100, "Spots that are considered"),
    row<errands, &T::Errands::detourForAnOnlooker>("errands.detourForAnOnlooker", 0.1, far, "Metres that it is worth going to lose one onlooker"),
    row<errands, &T::Errands::comfortable>("errands.comfortable", 0, far, "Metres that are kept from somebody who is avoided"),
    row<errands, &T::Errands::retreat>("errands.retreat", 0, far, "Metres of each retreat from them"),
};
// clang-format on

} // namespace

std::span<const Tunable> tunables()
{
    return table;
}

} // namespace hearsay
