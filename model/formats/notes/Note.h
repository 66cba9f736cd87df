#pragma once

#include "formats/markup/DataTree.h"
#include "formats/markup/Markdown.h"
#include "formats/notes/Topics.h"

namespace hearsay::notes {

/// One thing that a note says. Its texts have marks for links.
struct Remark {
    /// A `Field` is of front matter or data, or has "::". A `Line` stands alone, and `Prose` can be no tie or field.
    enum class Form : std::uint8_t { Field, Bullet, Line, Prose };

    Form form = Form::Field;
    std::string key;
    std::string value;
    Topic topic = Topic::None; ///< Of what it stands under.
    std::string heading;       ///< The words of that.
    std::string subject;       ///< A nearer heading, which may be somebody's name.
    bool isSecret = false;
    bool isDoubtful = false; ///< As `Tam: parent` is, which may be said of either.
    std::optional<float> strength;

    [[nodiscard]] std::string whole() const { return key.empty() ? value : key + ": " + value; }
};

/// A file of Markdown, an entry in a list of people, or a box in a chart.
struct Note {
    std::string path; ///< Within the folder. Empty if it is no file.
    std::string id;
    std::string name;
    std::string title; ///< Its first main heading.
    std::vector<std::string> aliases;
    std::vector<std::string> tags;
    std::vector<std::string> types;
    std::vector<Remark> remarks;
    Links links;
    std::optional<Vec2> at;
    std::size_t line = 0;
    std::optional<Pronouns> opensWith; ///< Its text does, so that this can mean nobody else.

    NoteSort sort = NoteSort::Other;
    std::string ground;     ///< Why it is of that sort. Empty while nothing shows what it is.
    std::string doubt;      ///< Why it is not taken for a person, though its folder or its tag would make it one.
    bool isChosen = false;  ///< The author gave it its sort.
    bool isOwn = false;     ///< Hearsay wrote it.
    bool isDamaged = false; ///< Some of it could not be read.

    [[nodiscard]] bool isOpen() const { return ground.empty(); }
    void takeFor(NoteSort what, std::string_view why) { std::tie(sort, ground) = std::pair(what, why); }
};

/// Further down a page, "Age: 40" or "Father: [[Tom]]" may be about anybody whom it mentions.
inline constexpr std::size_t openingLines = 40;

/// In the front matter of a note that Hearsay writes.
inline constexpr std::string_view ownIdKey = "hearsay-id";
/// Whatever stands between these in a note is for people only.
inline constexpr std::string_view toldOpening = "<!-- hearsay: what follows is not read back -->";
inline constexpr std::string_view toldClosing = "<!-- hearsay: end -->";

/// Front matter, or an entry's keys.
void addFields(Note& note, const DataTree& fields);
void addLines(Note& note, std::span<const MarkdownLine> lines);

/// By the first of its keys that is in a list. An empty text if none is.
[[nodiscard]] const DataTree& memberOf(const DataTree& map, std::string_view list);
/// How strong it says that a tie is, on a scale of its own.
[[nodiscard]] std::optional<float> strengthIn(const DataTree& tie);
[[nodiscard]] bool isSecretIn(const DataTree& tie);

} // namespace hearsay::notes
