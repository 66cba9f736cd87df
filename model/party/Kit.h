#pragma once

#include "formats/books/Book.h"
#include "party/Case.h"

// What is printed for a party. `written` is the case's scenario, with its portraits.
namespace hearsay::party {

inline constexpr std::string_view bookletPrefix = "booklet-";

struct Handout {
    std::string name; ///< For its file, without an extension.
    book::Book book;
};

/// In the order of the guests. They have the same pages, and are of about one length.
[[nodiscard]] std::vector<book::Book> bookletsOf(const Case& mystery, const Scenario& written);
[[nodiscard]] book::Book guideOf(const Case& mystery, const Scenario& written);
/// The booklets, the cards and the guide.
[[nodiscard]] std::vector<Handout> kitOf(const Case& mystery, const Scenario& written);

} // namespace hearsay::party
