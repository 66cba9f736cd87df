#pragma once

#include "scenario/Scenario.h"

#include <unordered_set>

namespace hearsay::updating {

/// What a source has said, as digests: so a scenario that is handed on holds nothing that was deleted from it.
class Memory {
public:
    using Fact = std::initializer_list<std::string_view>;

    Memory() = default;
    explicit Memory(const CastSource& source);

    [[nodiscard]] bool has(Fact fact) const { return m_digests.contains(digestOf(fact)); }
    void add(Fact fact) { m_digests.insert(digestOf(fact)); }
    /// For `CastSource::digests`.
    [[nodiscard]] std::string text() const;

    [[nodiscard]] static std::uint64_t digestOf(Fact fact);

private:
    std::unordered_set<std::uint64_t> m_digests;
};

/// The same source, as if it had been read from there.
[[nodiscard]] CastSource movedTo(CastSource source, const std::string& path);
/// Those that were read from that very place, and then those of its name.
[[nodiscard]] std::vector<const CastSource*> sourcesLike(const std::string& path, const Scenario& scenario);
[[nodiscard]] bool wasReadFrom(const std::string& path, const CastSource& source);

} // namespace hearsay::updating
