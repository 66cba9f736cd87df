#pragma once

#include "society/Cast.h"

// Finding who or what a game master means by a name.
namespace hearsay::campaign {

/// On one line, with single spaces.
[[nodiscard]] std::string tidied(std::string_view text);

class Directory {
public:
    /// It knows only those who have come into the run.
    explicit Directory(const Cast& cast) : m_cast(cast) {}

    /// In any letter case, with or without "the". None if nothing is so called. Throws `InputError` if several are.
    [[nodiscard]] SubjectId find(std::string_view name, Sorts allowed, const Location& where) const;
    /// The names in "Ann, Bram and Cleo", unless the whole is a name.
    [[nodiscard]] std::vector<std::string> namesIn(std::string_view list, const Location& where) const;
    /// Of somebody or something whose name is a slip of the hand away. Empty if there is none.
    [[nodiscard]] std::string nameNear(std::string_view name, Sorts allowed) const;

private:
    [[nodiscard]] std::vector<SubjectId> all(Sorts allowed) const;

    const Cast& m_cast;
};

} // namespace hearsay::campaign
