#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hearsay::test {

/// One family of readers, and what is done with whatever they accept.
struct FuzzTarget {
    std::string_view name;
    std::vector<std::string> samplePatterns; ///< The first also gives each input its extension.
    void (*use)(const std::string& path);

    /// Any bytes may be refused with an `InputError`. Anything else that is thrown is a fault, and passes through.
    void feed(std::string_view bytes) const;
    /// The project's own files of this kind.
    [[nodiscard]] std::vector<std::string> samples() const;
};

[[nodiscard]] std::span<const FuzzTarget> fuzzTargets();

} // namespace hearsay::test
