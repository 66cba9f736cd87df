#pragma once

#include "scenario/UnknownKeys.h"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace hearsay {

/// How a piece of evidence came to someone.
enum class How : std::uint8_t { Own, Seen, Heard, Overheard, Inferred, Imagined };
inline constexpr std::array<std::string_view, 6> howNames{"own", "seen", "heard", "overheard", "inferred", "imagined"};

struct WrittenClaim {
    std::string kind;
    std::vector<std::string> about; ///< Ids of people, things and places.
    bool negated = false;
    UnknownKeys unknown;

    bool operator==(const WrittenClaim&) const = default;
};

/// That somebody saw somebody before the run. Times are seconds from its start, so below zero.
struct PastSighting {
    std::string who;
    std::string saw;
    std::string place;
    float from = 0;
    float to = 0;

    bool operator==(const PastSighting&) const = default;
};

/// Something that happened before the run.
struct PastEvent {
    std::string type;
    std::string actor;
    std::string target;
    std::vector<std::string> with; ///< The ids of a third and a fourth subject.
    std::vector<std::string> tags;
    std::vector<std::string> witnesses;
    std::size_t times = 1;
    std::optional<float> when; ///< Seconds from the run's start, so below zero. Unset for long ago.
    bool settled = false;      ///< It counts as a deed, but nobody learns of it or reacts.
    UnknownKeys unknown;

    [[nodiscard]] auto keys() const { return std::array{std::cref(actor)}; }
    bool operator==(const PastEvent&) const = default;
};

/// One piece of what a belief rests on.
struct PastEvidence {
    How how = How::Imagined;
    std::string from;
    float when = 0; ///< Seconds from the run's start, so below zero.

    bool operator==(const PastEvidence&) const = default;
};

struct PriorBelief {
    std::string holder;
    WrittenClaim claim;
    float confidence = 60;
    How how = How::Imagined;
    std::string from;
    std::optional<bool> founded; ///< Whether it rests on something that somebody saw. Left unset, `how` decides.
    std::string place;           ///< Where the holder thinks that it happened.
    std::optional<float> when;   ///< And when: seconds from the run's start, so below zero.
    std::string believer;        ///< If set, the holder believes only that this person believes the claim.
    bool lasting = false;
    bool settled = false; ///< The holder has long known it, and does not react.

    std::optional<float> size;          ///< How big they take the deed to be.
    std::size_t times = 0;              ///< Which time of the deed is the latest that they know of, from 1.
    std::vector<std::size_t> missed;    ///< The earlier times of which they have not heard.
    std::optional<float> renewed;       ///< When they last learnt that it was done again.
    std::vector<PastEvidence> evidence; ///< Oldest first. If empty, `how` and `from` are the one piece, and it is new.
    std::vector<std::string> toldTo;
    bool quiet = false;    ///< They no longer pass it on.
    bool ruledOut = false; ///< If set, the holder has seen the claim to be false, and no hearsay will move them.
    UnknownKeys unknown;

    [[nodiscard]] auto keys() const { return std::array{std::cref(holder)}; }
    bool operator==(const PriorBelief&) const = default;
};

} // namespace hearsay
