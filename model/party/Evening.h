#pragma once

#include "party/Testimony.h"
#include "simulation/Simulation.h"

#include <stop_token>

namespace hearsay::party {

inline constexpr std::size_t fewestSuspects = 3;
inline constexpr std::size_t mostGuests = 20;
inline constexpr Seconds longestWaitForKilling = 30 * 60;

/// Why a run makes no party.
enum class Flaw : std::uint8_t {
    NoKilling,
    TwoKillings,
    Witnessed,
    NoScene,
    UnfitCulprit,
    TooFew,
    TooMany,
    Asleep,
    Unsolved
};

/// Where somebody was at one minute.
struct Presence {
    SubjectId place;
    bool isAsleep = false;
    std::vector<PersonId> sees; ///< In the same place.
};

/// The truth of one run, up to the finding of the body.
struct Evening {
    std::shared_ptr<const Simulation> run; ///< As it then stands.
    Clock clock;                           ///< The scenario's, or one that stands in.
    Seconds start = 0;
    Seconds minuteLength = 1;

    EventPtr killing;
    PersonId finder; ///< Nobody, if it lies unfound.
    Minute foundAt = 0;
    SubjectId weapon;
    std::vector<PersonId> guests;

    std::vector<Clue> traces;                         ///< What the murderer did unseen. The death is first.
    std::vector<Seconds> traceTimes;                  ///< By trace.
    std::map<PersonId, std::vector<Presence>> tracks; ///< Of the guests and the victim, by minute.

    [[nodiscard]] const Society& society() const { return run->society(); }
    [[nodiscard]] PersonId culprit() const { return killing->actor; }
    [[nodiscard]] PersonId victim() const { return killing->target; }
    [[nodiscard]] bool isChild(PersonId person) const { return !society().guard().isAdult(person.index()); }
    [[nodiscard]] bool hasTraceIn(Stretch stretch) const;
    /// Whether most of the guests are.
    [[nodiscard]] bool isHouseAsleep(Minute minute) const;

    /// A trace has its minute to itself, so that nothing just before or after it passes for an alibi.
    [[nodiscard]] Minute minuteOf(Seconds t) const;
    [[nodiscard]] std::string timeText(Minute minute) const;
    [[nodiscard]] TimedDeed timed(const Event& event) const;
    /// What was done in these minutes that is worth a line, in order of time.
    [[nodiscard]] std::vector<EventPtr> deeds() const;
};

[[nodiscard]] std::variant<Evening, Flaw> eveningOf(const RunSetup& setup, std::span<const TimedInput> inputs,
                                                    const std::stop_token& stop = {});

} // namespace hearsay::party
