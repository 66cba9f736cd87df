#pragma once

#include "formats/importing/Import.h"

// What the keys, headings and names in notes are about, by the lists in `resources/words.txt`.
namespace hearsay::notes {

enum class Topic : std::uint8_t {
    None,
    Ties, ///< Of any kind, as under "Relationships".
    Kind, ///< Of one, as under "Children".
    Groups,
    Members,
    Secrets,
    Wants,
    Details, ///< More of the person's own fields.
    Prose,   ///< Nothing under it is a field or a tie.
    Skipped,
};

/// In lower case, without emoji or what stands in brackets.
[[nodiscard]] std::vector<std::string> wordsOfKey(std::string_view key);
/// Whether a key, run together, is in that list.
[[nodiscard]] bool isKeyOf(std::string_view list, std::string_view key);
[[nodiscard]] Topic topicOf(std::string_view key);
[[nodiscard]] constexpr bool isOfTies(Topic topic)
{
    return topic >= Topic::Ties && topic <= Topic::Members;
}

/// "Old Tom" and "Ann de Vere" do, and "a tall man" does not.
[[nodiscard]] bool readsLikeName(std::string_view text);
/// What a name such as "Ferry Guild" or "Eel Market" shows its bearer to be, if no person.
[[nodiscard]] std::optional<NoteSort> sortByName(std::string_view name);
/// Such as `{{title}}`, which a template has yet to fill in.
[[nodiscard]] bool isBlankOfTemplate(std::string_view text);

} // namespace hearsay::notes
