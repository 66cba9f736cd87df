#pragma once

#include "scenario/Kinship.h"

#include <functional>
#include <optional>
#include <string>

namespace hearsay {

struct BroaderKind;
struct Person;
struct Relationship;
struct Scenario;

/// What a kind of tie says of kinship.
struct KinSense {
    std::optional<Kinship::Relation> relation; ///< What the second person is to the first.
    Kinship::Proof proof = Kinship::Proof::Declared;
    bool makesCouple = false;
};

/// `isExplained`: the author has said what the last kind of the lineage is like, if only like nothing else.
[[nodiscard]] KinSense kinSenseOf(std::vector<BroaderKind> lineage, bool isExplained);
[[nodiscard]] KinSense kinSenseOf(const Scenario& scenario, const std::string& kind);

/// The one place that says who may be linked in anything romantic. Rules, rumours, slips of memory and added drama all
/// ask it. People go by numbers, and one that it has never heard of is an adult with no kin.
class RomanceGuard {
public:
    enum class Bar : std::uint8_t { None, NoRomance, Child, UnknownAge, Kin, MaybeKin };

    using Numbering = std::function<std::size_t(const std::string& id)>;

    RomanceGuard() = default;
    /// People are numbered as the scenario lists them.
    explicit RomanceGuard(const Scenario& scenario);
    RomanceGuard(const Scenario& scenario, const Numbering& numberOf);

    /// Reads these people's ages and ties afresh. One whom the scenario no longer has keeps their age.
    void takeAnew(const Scenario& scenario, const std::set<std::string>& ids, const Numbering& numberOf);

    [[nodiscard]] bool allows(std::size_t a, std::size_t b) const;
    [[nodiscard]] Bar barBetween(std::size_t a, std::size_t b) const;
    /// Why the two are kept apart, given what they are called. Empty if they are not.
    [[nodiscard]] std::string reasonAgainst(std::size_t a, std::size_t b, const std::string& nameOfA,
                                            const std::string& nameOfB) const;
    [[nodiscard]] float ageOf(std::size_t person) const;
    /// Beyond doubt.
    [[nodiscard]] bool isAdult(std::size_t person) const;
    /// Growing older never makes an adult of somebody who was written as a child.
    void setAge(std::size_t person, float years);

    Kinship kinship;

    [[nodiscard]] auto state() const { return std::tie(kinship, m_ages, m_forbidsAll, m_mayBeChild); }
    bool operator==(const RomanceGuard&) const = default;

private:
    void takeAge(const Person& person, const Numbering& numberOf);
    void takeTies(const Scenario& scenario, const auto& ties, const Numbering& numberOf);
    void markAsMaybeChild(std::size_t person);

    std::vector<float> m_ages;
    bool m_forbidsAll = false;
    std::vector<std::uint8_t> m_mayBeChild;
};

} // namespace hearsay
