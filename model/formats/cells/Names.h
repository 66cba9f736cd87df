#pragma once

#include "scenario/Person.h"

namespace hearsay {

/// What a file's columns call somebody. Any may be empty.
struct NameCells {
    std::string_view title;
    std::string_view whole;
    std::string_view forename;
    std::string_view surname;
};

/// Beside a title, a forename or a surname, the whole name may hold it or not.
void nameFrom(const NameCells& cells, Person& person);
/// "Dr" would, and "Lord of the Marches" would not.
[[nodiscard]] bool standsBeforeName(std::string_view title, std::string_view wholeName);

/// All in capitals.
[[nodiscard]] bool isShouted(std::string_view name);
/// Such as "SEPTA_MORDANE", "ARYA" or "Jon-Snow". "P7" is an id, and no name at all.
[[nodiscard]] bool isWrittenAsId(std::string_view name);
/// "Septa Mordane".
[[nodiscard]] std::string shownAsName(std::string_view id);

/// "Alan Crane" of "Dr Alan Crane". "Dr Crane" stays whole, as half a name may be anybody's.
[[nodiscard]] std::string untitledName(const Person& person);

/// The same for names that differ only in letter case, Unicode form, or what stands between their words.
[[nodiscard]] std::string nameKeyOf(std::string_view name);
/// What is already spelt like an id stays as it is.
[[nodiscard]] std::string groupIdFor(const std::string& name);

} // namespace hearsay
