#pragma once

#include "formats/casts/PeopleBuilder.h"

#include <functional>

namespace hearsay {

/// One name in a column such as "Mother".
struct ListedTie {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::string kind;
    std::size_t line = 0;
    bool isSecret = false;
    bool isDoubtful = false; ///< It may run the other way, as the ages will show.
    bool isMutual = false;
    std::optional<float> strength;
    std::optional<float> strengthBack;
};

/// Finds the ties in the people's own columns, by ids or by names. A column that only sounds as if it named people,
/// such as "Likes" over hobbies or "Children" over counts, is given another role. On a character sheet, a column of
/// any heading is a relation if it is full of other people.
void readRelationColumns(PeopleBuilder& people, bool isSheet, const Import& import,
                         const std::function<void(const ListedTie&)>& add);

} // namespace hearsay
