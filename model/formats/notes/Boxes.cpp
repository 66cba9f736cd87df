// What the boxes and the arrows of a chart add to a `Notebook`.

#include "core/Text.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Labels.h"
#include "formats/files/Files.h"
#include "formats/markup/FrontMatter.h"
#include "formats/notes/CardSorting.h"
#include "formats/notes/Sorting.h"
#include "scenario/WordLists.h"

#include <QRegularExpression>

namespace hearsay::notes {
namespace {

std::string textOfLabel(std::string_view label)
{
    Links links;
    std::string text;
    for (const MarkdownLine& line : markdownOf(label, links).lines)
        text += links.plain(line.text) + ' ';
    return simplified(text);
}

/// "Orla (60)", "Orla, 60" and "Orla - ferrywoman" say more than the name.
void takeNameFrom(const std::string& line, Note& note)
{
    static const QRegularExpression form(R"(^(.+?)(?: ?\((.*)\)$| [-–—] (.+)|, (?!Jr|Sr)(.+)))");
    static const QRegularExpression year(R"(\d{4})");
    const std::optional<std::string> unmarked = withoutDeathMark(line);
    note.name = unmarked.value_or(line);
    if (unmarked)
        note.remarks.push_back({.key = "status", .value = "dead"});
    const QRegularExpressionMatch found = form.match(QString::fromUtf8(firstLetters(note.name, 200)));
    if (!found.hasMatch() || found.captured(1).count(' ') > 4)
        return;
    note.name = found.captured(1).toStdString();
    const std::string aside = found.captured(found.lastCapturedIndex()).toStdString();
    for (const std::string_view part : partsOf(aside, ",;")) {
        const bool hasNumber = part.find_first_of("0123456789") != std::string_view::npos;
        const bool hasYear = QString::fromUtf8(part).contains(year);
        note.remarks.push_back({.key = hasYear ? "born" : hasNumber ? "age" : "role", .value = std::string(part)});
    }
}

/// Its first line names it, and the rest is as in a note.
Note noteOfCard(const Chart::Box& box, std::optional<Link>& link)
{
    Note note{.line = box.line};
    const FrontMatter matter = frontMatterOf(box.text, {});
    const Markdown markdown = markdownOf(matter.rest, note.links);
    addFields(note, matter.fields);
    if (markdown.lines.empty())
        return note;
    const std::string& first = markdown.lines.front().text;
    if (const std::vector<Links::Piece> pieces = note.links.piecesOf(first);
        pieces.size() == 1 && first.starts_with(Links::opening) && pieces[0].after.empty())
        link = pieces[0].link;
    static const QRegularExpression tag(R"( #\S+)");
    takeNameFrom(QString::fromStdString(note.links.plain(first)).remove(tag).toStdString(), note);
    for (const auto& found : tag.globalMatch(QString::fromStdString(first)))
        note.tags.push_back(found.captured().mid(2).toStdString());
    addLines(note, std::span(markdown.lines).subspan(1));
    return note;
}

/// A sentence is a comment on the chart.
bool couldNameSomebody(std::string_view name)
{
    const std::ptrdiff_t spaces = std::ranges::count(name, ' ');
    return !wordsOfKey(name).empty() && !isKeyOf("index", name)
           && (readsLikeName(name)
               || (spaces < 3 && name.find_first_of("?!:") == std::string_view::npos && !name.ends_with('.')));
}

class BoxReader {
public:
    BoxReader(Notebook& notebook, const Chart& chart, bool isAside, const ImportChoices& choices)
        : m_notebook(notebook), m_chart(chart), m_isAside(isAside), m_choices(choices), m_first(notebook.notes.size())
    {
        for (const Chart::Box& box : chart.boxes)
            m_notes.push_back(box.isFrame ? addFrame(box) : std::nullopt);
        for (std::size_t i = 0; i < chart.boxes.size(); ++i) {
            if (!chart.boxes[i].isFrame)
                m_notes[i] = addCard(chart.boxes[i]);
            if (!chart.boxes[i].isFrame && m_notes[i])
                place(chart.boxes[i], m_notebook.notes[*m_notes[i]]);
        }
    }

    void addArrows()
    {
        std::map<std::size_t, std::array<std::vector<std::size_t>, 2>> junctions; // Those above each, and below.
        for (const Chart::Arrow& arrow : m_chart.arrows) {
            const std::optional<std::size_t> from = m_notes[arrow.from];
            const std::optional<std::size_t> to = m_notes[arrow.to];
            if (from && to && !(m_isAside && arrow.isEcho))
                m_notebook.drawn.push_back(
                    {*from, *to, textOfLabel(arrow.label), arrow.isDirected, arrow.line, m_isAside});
            else if (from && isJunction(arrow.to))
                junctions[arrow.to][0].push_back(*from);
            else if (to && isJunction(arrow.from))
                junctions[arrow.from][1].push_back(*to);
        }
        for (auto& [parents, children] : std::views::values(junctions)) {
            if (parents.size() == 1 && children.size() > 1) { // As in `a --- m --- b`, with the children after.
                parents.push_back(children.front());
                children.erase(children.begin());
            }
            for (const std::size_t parent : parents.size() == 2 && !m_isAside ? parents : std::vector<std::size_t>()) {
                for (const std::size_t child : children)
                    m_notebook.drawn.push_back({parent, child, "parent of", true});
            }
        }
    }

    /// The notes of its boxes, without the frames.
    [[nodiscard]] std::vector<std::size_t> cards() const
    {
        std::vector<std::size_t> cards;
        for (std::size_t i = 0; i < m_notes.size(); ++i) {
            if (m_notes[i] && !m_chart.boxes[i].isFrame)
                cards.push_back(*m_notes[i]);
        }
        return cards;
    }

private:
    /// The dot at which the lines of a couple meet in a family tree.
    [[nodiscard]] bool isJunction(std::size_t box) const
    {
        const Chart::Box& dot = m_chart.boxes[box];
        return !dot.isFrame && dot.file.empty() && !dot.at
               && (wordsOfKey(dot.text).empty() || isKeyOf("junction", dot.text));
    }

    std::optional<std::size_t> addFrame(const Chart::Box& box)
    {
        Note note{.name = textOfLabel(box.text), .line = box.line};
        if (wordsOfKey(note.name).empty() || (m_isAside && box.isEcho)
            || (sortOfHolder(note.name) && note.name.find(' ') == std::string::npos))
            return std::nullopt;
        if (const std::optional<std::size_t> known = m_notebook.find({.target = note.name}))
            return known;
        if (!sortAsChosen(note, m_choices))
            note.takeFor(sortOfHolder(note.name) || isKeyOf("index", note.name) ? NoteSort::Other : NoteSort::Group,
                         "its frame");
        return m_notebook.add(std::move(note));
    }

    std::optional<std::size_t> addCard(const Chart::Box& box)
    {
        std::optional<Link> link;
        Note note =
            box.file.empty() ? noteOfCard(box, link) : Note{.path = box.file, .name = std::string(stemOf(box.file))};
        if (!box.file.empty() && (extensionOf(box.file) != ".md" || box.file.find("://") != std::string::npos))
            return std::nullopt;
        if (wordsOfKey(firstLetters(note.name, 20)).empty() || isKeyOf("junction", note.name)
            || (link && link->isEmbedded && extensionOf(link->target).size() > 3))
            return std::nullopt;
        const std::optional<std::size_t> known = m_notebook.find(
            link.value_or(Link{box.file.empty() ? note.name : box.file, "", false, m_isAside && box.file.empty()}));
        const bool isNamesake = known && *known >= m_first
                                && ((box.line > 0 && !link)
                                    || (!box.file.empty() && m_notebook.notes[*known].path != box.file
                                        && !m_notebook.notes[*known].path.empty()));
        if (known && !isNamesake)
            return known;
        sortNote(note, {}, m_choices);
        for (const std::size_t frame : box.frames) {
            if (const std::optional<NoteSort> sort = sortOfHolder(m_chart.boxes[frame].text);
                sort && note.isOpen() && !m_isAside && (sort != NoteSort::Group || sortByName(note.name)))
                note.takeFor(*sort, "its frame");
        }
        if (const std::optional<NoteSort> sort = sortByName(note.name); sort && note.isOpen())
            note.takeFor(*sort, "its name");
        if (note.isOpen() && box.file.empty() && (!couldNameSomebody(note.name) || namesMany(note.name)))
            note.takeFor(NoteSort::Other, "its words");
        return m_notebook.add(std::move(note));
    }

    void place(const Chart::Box& box, Note& note)
    {
        note.at = note.at ? note.at : box.at;
        for (const std::size_t frame : box.frames) {
            if (!m_notes[frame])
                continue;
            const Note& group = m_notebook.notes[*m_notes[frame]];
            // Among notes, a frame is as likely to hold an act or a district.
            if (group.sort == NoteSort::Group
                && (!m_isAside || !group.path.empty() || group.isChosen || sortByName(group.name)))
                note.remarks.push_back({.value = note.links.markFor({group.path.empty() ? group.name : group.path, "",
                                                                     false, group.path.empty()}),
                                        .topic = Topic::Groups});
        }
    }

    Notebook& m_notebook;
    const Chart& m_chart;
    bool m_isAside;
    const ImportChoices& m_choices;
    std::size_t m_first;                             ///< Of the notes that this chart adds.
    std::vector<std::optional<std::size_t>> m_notes; ///< By box.
};

} // namespace

void Notebook::add(const Chart& chart, bool isAside, const ImportChoices& choices)
{
    const std::size_t earlierArrows = drawn.size();
    BoxReader reader(*this, chart, isAside, choices);
    reader.addArrows();
    if (!isAside)
        sortPlainCards(*this, reader.cards(), std::span(drawn).subspan(earlierArrows));
}

} // namespace hearsay::notes
