#pragma once

#include "society/Society.h"

// How beliefs are formed, strengthened, overturned and forgotten.

namespace hearsay {

/// A piece of evidence on its way into a mind.
struct Lesson {
    Claim claim;
    How how = How::Seen;
    float weight = 100; ///< The confidence that it would give by itself.
    bool isFounded = true;
    PersonId from;
    const Event* event = nullptr;
    MomentId cause;
    Circumstances circumstances;
    bool isLasting = false;
    bool isSettled = false; ///< It has been weighed against its contraries already.
    Occurrence occurrence;
};

void learn(Society& society, PersonId holder, const Lesson& lesson);

/// The latest time that the holder knows of, for a claim as a `Stance` gives it.
[[nodiscard]] Occurrence occurrenceKnownTo(const Society& society, PersonId holder, const Claim& claim);
/// As gossip: that of its kind, and more or less by its size.
[[nodiscard]] inline float interestOf(const Belief& belief, const Lexicon& lexicon)
{
    const float ofKind = lexicon[belief.claim.kind].interest;
    return belief.latest.size ? std::min(100.0F, ofKind * static_cast<float>(*belief.latest.size) / usualSize) : ofKind;
}

/// The holder comes to think that somebody else believes a claim. It is kept only if a rule asks.
void noteInsight(Society& society, PersonId holder, const Insight& insight);

/// Takes some confidence from a belief, on contrary evidence.
void doubt(Society& society, PersonId holder, const Claim& claim, float by, MomentId cause);

/// Swaps a belief's claim for another, keeping its evidence.
void misremember(Society& society, PersonId holder, Claim claim, const Claim& mistake);

void forget(Society& society, PersonId holder, Claim claim);
/// They no longer pass it on as gossip.
void keepQuiet(Society& society, PersonId holder, const Claim& claim);

/// Lets time wear on one person's beliefs: the duller, the faster.
void fade(Society& society, PersonId holder, Seconds elapsed);

/// Begins `Society::beliefChanges`, with what is believed already.
void logBeliefChanges(Society& society);

} // namespace hearsay
