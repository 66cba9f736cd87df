#pragma once

#include "numbering/Numbering.h"
#include "run/Run.h"
#ifdef HEARSAY_CROWD
#include "simulation/Simulation.h"
#endif

// A new field or value takes the next number. None is ever changed, or used again.

namespace hearsay {

struct ToldToBits; ///< Retired, but still read by a migration.

// clang-format off
HEARSAY_NUMBER_VALUES(Change::Kind, (0, Arrival), (1, Number), (2, Strength), (3, Truth), (4, Belief));
HEARSAY_NUMBER_VALUES(Clip, (0, Talk), (1, Whisper), (2, Kiss), (3, Hug), (4, Quarrel), (5, Strike), (6, Steal),
    (7, Give), (8, Weep), (9, Spy), (10, Eat), (11, Sleep), (12, Fall), (13, Gasp), (14, Laugh), (15, Sulk),
    (16, Plead), (17, Cheer), (18, Scheme), (19, Snub), (20, Wonder), (21, Pine));
HEARSAY_NUMBER_VALUES(Discretion, (0, Openly), (1, Slyly), (2, Secretly));
HEARSAY_NUMBER_VALUES(Verb, (0, Seek), (1, MeetInPrivate), (2, Follow), (3, Avoid), (4, GoHome), (5, GoTo),
    (6, Fetch), (7, Search), (8, Do), (9, Tell), (10, Ask), (11, Take), (12, Give), (13, Drop), (14, Hide), (15, Die),
    (16, Depart), (17, Arrive), (18, Play), (19, GiveUp));
HEARSAY_NUMBER_VALUES(Factions::Terms, (0, None), (1, Rivals), (2, Allies));
HEARSAY_NUMBER_VALUES(Fate, (0, Living), (1, Absent), (2, Dead), (3, Remembered));
HEARSAY_NUMBER_VALUES(Gait, (0, Stand), (1, Walk), (2, Jog), (3, Run));
HEARSAY_NUMBER_VALUES(How, (0, Own), (1, Seen), (2, Heard), (3, Overheard), (4, Inferred), (5, Imagined));
HEARSAY_NUMBER_VALUES(Kinship::Proof, (0, Declared), (1, Presumed), (2, Doubtful));
HEARSAY_NUMBER_VALUES(Kinship::Relation, (0, Parent), (1, Child), (2, Sibling), (3, Other));
HEARSAY_NUMBER_VALUES(Moment::Kind, (0, Written), (1, Happened), (2, Evidence), (3, Misremembered), (4, Doubted),
    (5, Fired));
HEARSAY_NUMBER_VALUES(Outcome::Kind, (0, Number), (1, Strength), (2, Link), (3, Unlink), (4, Event), (5, Belief),
    (6, Doubt), (7, Errand), (8, Want), (9, Group));
HEARSAY_NUMBER_VALUES(Posture, (0, Free), (1, Seated), (2, Asleep), (3, Dead), (4, Gone));
HEARSAY_NUMBER_VALUES(Pronouns, (0, They), (1, She), (2, He), (3, It));
HEARSAY_NUMBER_VALUES(Severity, (0, Warning), (1, Error));
HEARSAY_NUMBER_VALUES(Steering, (0, Direct), (1, Natural), (2, Meander), (3, Nervous), (4, Hurried), (5, Tipsy));
HEARSAY_NUMBER_VALUES(Verdict, (0, Fact), (1, Correct), (2, Mistaken), (3, Lucky), (4, Unfounded));

HEARSAY_NUMBER_FIELDS(Agenda, (1, luck), (2, home), (3, stays), (4, isOnStage), (5, isUnderWay), (6, tasks), (7, talk),
    (8, talksAgainAt), (9, movesOnAt), (10, due), (11, posture), (12, isBedtime));
HEARSAY_NUMBER_FIELDS(Belief, (1, claim), (2, confidence), (3, isTrue), (4, isFounded), (5, isFirstHand), (6, moment),
    (7, toldToBits, ToldToBits), (8, evidence), (9, circumstances), (10, isLasting), (11, isStifled), (12, toldTo),
    (13, latest), (14, missed), (15, renewedAt));
HEARSAY_NUMBER_FIELDS(Body, (1, size), (2, walkSpeed), (3, jogSpeed), (4, runSpeed), (5, idleDist), (6, walkDist),
    (7, jogDist), (8, runDist), (9, unknown));
HEARSAY_NUMBER_FIELDS(Bond, (1, strength), (2, ties));
HEARSAY_NUMBER_FIELDS(Build, (1, size), (2, speeds), (3, zones), (4, colour));
HEARSAY_NUMBER_FIELDS(Cast::Numbers, (1, builtIn), (2, isAdmitted), (3, fate), (4, isAsleep), (5, lastToldOf));
HEARSAY_NUMBER_FIELDS(Cast::Prop, (1, identity), (2, isAdmitted));
HEARSAY_NUMBER_FIELDS(Cast::Wants, (1, present), (2, written));
HEARSAY_NUMBER_FIELDS(Change, (1, kind), (2, word), (3, a), (4, b), (5, holder));
HEARSAY_NUMBER_FIELDS(Circumstances, (1, place), (2, when));
HEARSAY_NUMBER_FIELDS(Claim, (1, kind), (2, a), (3, b), (4, negated), (5, c), (6, d));
HEARSAY_NUMBER_FIELDS(BeatCue, (1, rule), (2, people), (3, event), (4, opensAt), (5, isOpen), (6, delayed));
HEARSAY_NUMBER_FIELDS(Deed, (1, kind), (2, asActor), (3, other), (4, latest), (5, c), (6, d), (7, repeats), (8, when));
HEARSAY_NUMBER_FIELDS(DeedListing, (1, byPerson), (2, latestOfKind), (3, byProp), (4, byLastSubjects));
HEARSAY_NUMBER_FIELDS(Diagnostic, (1, severity), (2, where), (3, cause));
HEARSAY_NUMBER_FIELDS(Errand, (1, kind), (2, who), (3, whom), (4, place), (5, duration), (6, cause), (7, discretion),
    (8, isStanding));
HEARSAY_NUMBER_FIELDS(Event, (1, id), (2, t), (3, type), (4, actor), (5, target), (6, tags), (7, about), (8, verdict),
    (9, at), (10, place), (11, witnesses), (12, targetNotices), (13, moment), (14, third), (15, fourth), (16, told),
    (17, toldUntil), (18, source), (19, unaware), (20, size), (21, toldOf));
HEARSAY_NUMBER_FIELDS(Evidence, (1, t), (2, event), (3, from), (4, how), (5, conviction));
HEARSAY_NUMBER_FIELDS(Haunt, (1, at), (2, radius), (3, room));
HEARSAY_NUMBER_FIELDS(Host::Body, (1, stoodAt), (2, restsAt), (3, trip), (4, build));
HEARSAY_NUMBER_FIELDS(Identity, (1, id), (2, forename), (3, fullName), (4, pronouns), (5, luck), (6, groups),
    (7, preposition), (8, everydayName), (9, surname), (10, role));
HEARSAY_NUMBER_FIELDS(Insight, (1, believer), (2, claim), (3, moment));
HEARSAY_NUMBER_FIELDS(Journey, (1, at), (2, goal), (3, way), (4, gait));
HEARSAY_NUMBER_FIELDS(Kinship::Relative, (1, person), (2, relation), (3, proof));
HEARSAY_NUMBER_FIELDS(Location, (1, file), (2, line), (3, column), (4, field));
HEARSAY_NUMBER_FIELDS(LogAllowance::Excess, (1, bytes), (2, asOf));
HEARSAY_NUMBER_FIELDS(Match, (1, rule), (2, people), (3, sequences));
HEARSAY_NUMBER_FIELDS(Matcher::RuleState, (1, sequences), (2, complete), (3, seeds), (4, needsFullLook), (5, isPolled),
    (6, isStopped));
HEARSAY_NUMBER_FIELDS(Meaning, (1, isRelationship), (2, isOneWay), (3, isMutual), (4, isAskedAbout), (5, interest),
    (6, is), (7, isReversed), (8, isRomantic), (9, isAuthors, bool), (10, isOwnTrait, bool), (11, wording), (12, isOfWorld, bool),
    (13, isLasting), (14, isMisdeed), (15, hasOneCulprit), (16, isCounted), (17, isKnowingAskedAbout), (18, signature),
    (19, isExplained), (20, isHiddenByNature), (21, isMeasured), (22, isKnowingMeasured), (23, isSecret),
    (24, isKnownToFirst), (25, rememberedFor));
HEARSAY_NUMBER_FIELDS(News, (1, events), (2, changes));
HEARSAY_NUMBER_FIELDS(Occurrence, (1, nth), (2, size));
HEARSAY_NUMBER_FIELDS(Opening, (1, opener), (2, subject), (3, luck), (4, title), (5, root), (6, thread), (7, quietSince),
    (8, looksAt), (9, people), (10, ties), (11, cues), (12, done), (13, rests));
HEARSAY_NUMBER_FIELDS(Pacer::Clock, (1, openedAt), (2, triedAt));
HEARSAY_NUMBER_FIELDS(Person, (1, id), (2, forename), (3, surname), (4, pronouns), (5, stress), (6, traits), (7, home),
    (8, start), (9, stays), (10, steering), (11, body), (12, graph), (13, graphPinned), (14, unknown), (15, title),
    (16, age), (17, role), (18, notes), (19, groups), (20, drawnAs), (21, absent), (22, dead), (23, want), (24, looks),
    (25, isAgeUnknown), (26, fixed), (27, standing), (28, portrait, bool, neverKept));
HEARSAY_NUMBER_FIELDS(Question, (1, asker), (2, asked), (3, about), (4, t), (5, moment));
HEARSAY_NUMBER_FIELDS(Relationship, (1, from), (2, to), (3, kind), (4, strength), (5, strengthBack), (6, secret),
    (7, unknown), (8, knownTo), (9, fixed), (10, notes), (11, weight));
HEARSAY_NUMBER_FIELDS(Roster, (1, beingOf), (2, personOf));
HEARSAY_NUMBER_FIELDS(Sequence, (1, binding), (2, trail), (3, deadline), (4, vetoes), (5, opening));
HEARSAY_NUMBER_FIELDS(Sequences::Open, (1, sequence), (2, expiry));
HEARSAY_NUMBER_FIELDS(RecycleBin::KeptPair, (1, written), (2, there), (3, back));
HEARSAY_NUMBER_FIELDS(Sighting, (1, saw), (2, place), (3, from), (4, to));
HEARSAY_NUMBER_FIELDS(Story, (1, id), (2, t), (3, rule), (4, text), (5, people), (6, roles), (7, holder), (8, claim),
    (9, verdict), (10, because), (11, place), (12, outcomes), (13, figures), (14, moment), (15, thread), (16, title),
    (17, props), (18, believer), (19, line), (20, namings), (21, speech), (22, truth), (23, isEnding), (24, gestures),
    (25, arguments), (26, plot), (27, isAuthors), (28, drawsOn));
HEARSAY_NUMBER_FIELDS(Storyteller::Rest, (1, key), (2, rule), (3, person));
HEARSAY_NUMBER_FIELDS(Storyteller::RuleState, (1, luck), (2, timesFired), (3, lastUsed));
HEARSAY_NUMBER_FIELDS(Talk, (1, with), (2, spot), (3, until), (4, gossipAt));
HEARSAY_NUMBER_FIELDS(Task, (1, errand), (2, isUrgent), (3, spot), (4, deadline), (5, doneAt));
HEARSAY_NUMBER_FIELDS(ThingState, (1, owner), (2, holder), (3, at), (4, isHidden), (5, hiddenBy));
HEARSAY_NUMBER_FIELDS(Tie, (1, kind), (2, isOutward), (3, isSecret), (4, origin), (5, isImplied), (6, weight));
HEARSAY_NUMBER_FIELDS(Trip, (1, to), (2, closeEnough), (3, fastest), (4, isUrgent));
HEARSAY_NUMBER_FIELDS(Vec2, (1, x), (2, y));
HEARSAY_NUMBER_FIELDS(Want, (1, kind), (2, of));
HEARSAY_NUMBER_FIELDS(Waypoint, (1, at), (2, beyond), (3, isLeap));
HEARSAY_NUMBER_FIELDS(WrittenWant, (1, kind), (2, of));
HEARSAY_NUMBER_FIELDS(Zones, (1, idle), (2, walk), (3, jog), (4, run));
// clang-format on

#ifdef HEARSAY_CROWD
// clang-format off
HEARSAY_NUMBER_VALUES(Action, (0, Offstage), (1, Walk), (2, Jog), (3, Run), (4, Stutter), (5, Look), (6, Sit),
    (7, Kneel), (8, Jump), (9, Juggle), (10, Butterfly), (11, Shake), (12, Talk), (13, Sleep), (14, Dead));
HEARSAY_NUMBER_VALUES(Aim, (0, Nothing), (1, Lure), (2, Trip));

HEARSAY_NUMBER_FIELDS(Beings, (1, luck), (2, build), (3, manner), (4, trip), (5, progress), (6, way), (7, guide),
    (8, position), (9, velocity), (10, wish), (11, facing), (12, doing));
HEARSAY_NUMBER_FIELDS(Doing, (1, action), (2, isWet), (3, isWading), (4, since), (5, until), (6, posture));
HEARSAY_NUMBER_FIELDS(GoalField::Link, (1, cost), (2, entry), (3, next));
HEARSAY_NUMBER_FIELDS(Lure, (1, at), (2, field), (3, heeds), (4, isForOne));
HEARSAY_NUMBER_FIELDS(Manner, (1, steering), (2, stays), (3, agitation));
HEARSAY_NUMBER_FIELDS(Pressure, (1, repulsion), (2, overlap), (3, clearSpeed), (4, isBehindArrivals));
HEARSAY_NUMBER_FIELDS(Progress, (1, goal), (2, aim), (3, gait), (4, hasSettled), (5, needsWay), (6, heldUp),
    (7, isLedAlone));
HEARSAY_NUMBER_FIELDS(Spot, (1, at), (2, patch));
// clang-format on
#endif

} // namespace hearsay
