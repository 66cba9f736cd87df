#pragma once

#include "core/Time.h"

#include <cstddef>

namespace hearsay {

/// The numbers that shape minds, talk, routines and errands. Lengths are in metres, and weights run from 0 to 100.
struct Tuning {
    /// A value is drawn evenly from between these.
    struct Range {
        float least = 0;
        float most = 0;

        bool operator==(const Range&) const = default;
    };

    /// The confidence that one piece would give by itself.
    struct Evidence {
        float seen = 100;
        float concluded = 75;
        float imagined = 45;
        float fromStranger = 18;     ///< One stranger is not believed, but two are.
        float fromFriend = 53;       ///< At a strength of 100.
        float fromEnemy = 2;         ///< At a strength of -100.
        float overheardShare = 0.5F; ///< Of a stranger's word.
        float heeded = 1;            ///< The chance that hearsay is taken in at all.
        float threshold = 20;        ///< The confidence at which a notion counts as believed.

        bool operator==(const Evidence&) const = default;
    } evidence;

    struct Memory {
        std::size_t capacity = 24;
        float dullHalfLife = 180;    ///< Seconds, for a claim of no interest.
        float scandalHalfLife = 900; ///< For one of interest 100.
        float forgottenBelow = 4;
        float dullSalience = 10; ///< Added to a claim's interest, when a full mind chooses what to drop.

        float fade = 1; ///< How fast time wears on beliefs: 0 never, 2 twice as fast.
        std::size_t sightingsForABelief =
            8;                           ///< Sightings have a budget of their own, of so many for each of `capacity`.
        std::size_t watchedAtOnce = 24;  ///< In a throng, only the nearest are remembered as seen.
        std::size_t fellowWitnesses = 8; ///< Among more than these, nobody notes who else saw.

        [[nodiscard]] std::size_t mostSightings() const { return capacity * sightingsForABelief; }
        bool operator==(const Memory&) const = default;
    } memory;

    struct Gossip {
        float openness = 0.7F;          ///< The chance that the keenest gossip tells a stranger something.
        float opennessByLiking = 0.77F; ///< Added at a strength of 100.
        float worthTelling = 12;
        float aboutStrangers = 0.7F; ///< How juicy news is if the listener knows nobody in it.
        float loyalty = 0.625F;      ///< The share of its juice that news loses by hurting the teller's dearest.
        float staleAfter = 400;      ///< Seconds, by when it has lost half.
        float muddle = 0.02F;        ///< The chance that a name is swapped. Each muddle is fresh news to everybody.
        float stifle = 0;            ///< The chance that a teller who finds a rumour already known stops telling it.
        float again = 0;             ///< The chance of telling it to somebody who is known to have heard it.
        Range keenness{5, 95};       ///< The trait `gossip`, where it is not given.

        bool operator==(const Gossip&) const = default;
    } gossip;

    struct Talk {
        float range = 1.7F;
        float chanceIfAcquainted = 0.3F; ///< Each time that two find themselves close.
        float chanceIfLingering = 0.06F; ///< For strangers, who must both be at rest.
        Range seconds{4.5F, 7};
        Range pauseAfter{6, 20};
        Seconds gossipAfter = 1;
        Seconds withPlayer = 25; ///< For which somebody waits for the next question.

        bool operator==(const Talk&) const = default;
    } talk;

    /// How people meet where there is no stage.
    struct Calls {
        Seconds every = 10; ///< Between somebody's calls, on average.
        float byTies = 0;   ///< At 0 each person calls as often, and at 1 each tie is used as often.

        bool operator==(const Calls&) const = default;
    } calls;

    struct Answers {
        Seconds pause = 1; ///< In which a rule may answer instead.
        float openness =
            0.15F; ///< The chance that somebody with no honesty tells a stranger about another. With 100 it is sure.
        float byGossip = 0.4F; ///< Added for the keenest gossip.
        float byLiking = 0.6F; ///< Added at a strength of 100 toward the asker.
        float byLoyalty = 1;   ///< Taken off at a strength of 100 toward whoever it would hurt, less so for the honest.
        float confession = 0.5F; ///< The chance that somebody wholly honest owns up to their dearest.
        float liarsBelow = 45;   ///< Honesty. Others who have something to hide refuse.
        std::size_t mostSightings = 4;
        float aboutThen = 30; ///< Seconds either side of a misdeed, for which its doer keeps quiet about the place.

        bool operator==(const Answers&) const = default;
    } answers;

    struct Routine {
        float neighbourhood = 30; ///< From home.
        float roaming = 12;       ///< The same, where there is no place to go to.
        float chanceOfVisit = 0.5F;
        float chanceOfGoingHome = 0.15F;
        Range firstPause{1, 8};
        Range stay{6, 22};
        Seconds longestStroll = 60;
        float pullOfAcquaintance = 30; ///< Added to a strength, in the choice of whom to visit.
        float leastPull = 10;
        float halfPullAt = 8;
        float atHand = 5;
        float pullOfThoseAtHand = 6; ///< Shared among them.
        float calm = 50;             ///< Stress beyond this shows in the walk.

        bool operator==(const Routine&) const = default;
    } routine;

    struct Errands {
        std::size_t mostInLine = 4;
        Seconds usualTime = 40;
        Seconds shortStay = 6;
        float closeEnough = 0.9F;
        float trystRadius = 2.5F;
        float trystSearch = 15;
        int trystsTried = 10;
        float detourForAnOnlooker = 20;
        float comfortable = 7; ///< From somebody who is avoided.
        float retreat = 5;

        bool operator==(const Errands&) const = default;
    } errands;

    float invent = 30;       ///< How readily plots open from nothing that the author wrote.
    float pace = 50;         ///< From quiet to eventful.
    float nightSight = 0.5F; ///< The share of the range that is left.
    float outskirts = 3;     ///< So far beyond a place's edge, an event still happens at it.

    bool operator==(const Tuning&) const = default;
};

} // namespace hearsay
