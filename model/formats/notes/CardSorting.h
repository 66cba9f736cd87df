#pragma once

#include "formats/notes/Notebook.h"

namespace hearsay::notes {

/// Why a card of a mind map or a flowchart is no person.
inline constexpr std::string_view groundOfTopics = "its chart, which is no cast";

/// Of a chart that stands alone, says which of the cards that show nothing of themselves are people. In a cast they all
/// are. In a mind map, a flowchart or a plan, only those are whose arrows show it.
void sortPlainCards(Notebook& notebook, std::span<const std::size_t> cards, std::span<const DrawnTie> arrows);

} // namespace hearsay::notes
