#pragma once

#include "scenario/Kinship.h"

#include <functional>
#include <string>

namespace hearsay {

struct Scenario;

/// The one place that says who may be linked in anything romantic. Rules, rumours, slips of memory and added drama all
/// ask it. People go by numbers, and one that it has never heard of is an adult with no kin.
class RomanceGuard {
public:
    enum class Bar : std::uint8_t { None, NoRomance, Child, Kin };

    RomanceGuard() = default;
    /// People are numbered as the scenario lists them.
    explicit RomanceGuard(const Scenario& scenario);
    RomanceGuard(const Scenario& scenario, const std::function<std::size_t(const std::string& id)>& numberOf);

    [[nodiscard]] Bar barBetween(std::size_t a, std::size_t b) const;
    [[nodiscard]] bool allows(std::size_t a, std::size_t b) const { return barBetween(a, b) == Bar::None; }

    [[nodiscard]] float ageOf(std::size_t person) const;
    [[nodiscard]] bool isAdult(std::size_t person) const;

    Kinship kinship;

    [[nodiscard]] auto state() const { return std::tie(kinship, m_ages, m_forbidsAll); }
    bool operator==(const RomanceGuard&) const = default;

private:
    std::vector<float> m_ages;
    bool m_forbidsAll = false;
};

} // namespace hearsay
