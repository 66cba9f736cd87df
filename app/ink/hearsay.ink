// Lets a story ask a living Hearsay cast, and act on it. Put this file beside yours, and write: INCLUDE hearsay.ink
//
// People and groups go by their ids, in quotes. A claim is a kind and two ids: "theft", "vik", "ann".
// Give "" for the second id if it is about one person, and "not theft" for a denial.
//
// A game binds each EXTERNAL. In Inky the function under it stands in: nobody believes or feels anything,
// and deeds do nothing. Parameters end in _ because ink would not let your story use their names again.

// Whether the holder believes the claim.
EXTERNAL believes(holder_, kind_, a_, b_)
=== function believes(holder_, kind_, a_, b_) ===
~ return false

// How sure they are, from 20 to 100, or 0 if they do not believe it.
EXTERNAL confidence(holder_, kind_, a_, b_)
=== function confidence(holder_, kind_, a_, b_) ===
~ return 0

// How much one person likes another, from -100 to 100.
EXTERNAL feeling(from_, to_)
=== function feeling(from_, to_) ===
~ return 0

// How somebody stands with a group, from -100 to 100.
EXTERNAL standing(who_, group_)
=== function standing(who_, group_) ===
~ return 0

// One person tells another a claim, true or not. Call this and the next two on a line of their own, after ~.
EXTERNAL tell(from_, to_, kind_, a_, b_)
=== function tell(from_, to_, kind_, a_, b_) ===
~ return

// A deed, which its target and those in sight see. Give "" if it has no target.
EXTERNAL do(kind_, actor_, target_)
=== function do(kind_, actor_, target_) ===
~ return

// The same, but its target does not notice.
EXTERNAL do_slyly(kind_, actor_, target_)
=== function do_slyly(kind_, actor_, target_) ===
~ return
