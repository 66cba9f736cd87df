#pragma once

#include <cstdint>
#include <string>

namespace hearsay {

/// Whom an edition is for.
struct Reader {
    enum class Kind : std::uint8_t { Author, Public, Person };

    Kind kind = Kind::Author;
    std::string id; ///< Of the person.

    [[nodiscard]] static Reader person(std::string id) { return {Kind::Person, std::move(id)}; }
    [[nodiscard]] bool isAuthor() const { return kind == Kind::Author; }
    bool operator==(const Reader&) const = default;
};

} // namespace hearsay
