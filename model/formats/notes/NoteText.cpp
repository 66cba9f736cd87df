#include "formats/notes/NoteText.h"

#include "formats/cells/Names.h"
#include "formats/markup/FrontMatter.h"
#include "formats/notes/Sorting.h"

#include <QRegularExpression>

namespace hearsay::notes {
namespace {

std::string withoutWhatIsTold(std::string text)
{
    const std::size_t start = text.find('\n' + std::string(toldOpening));
    const std::size_t end = text.rfind(toldClosing);
    return start == std::string::npos
               ? text
               : text.erase(start, end > start && end != std::string::npos ? end - start : std::string::npos);
}

/// `orla-finch.md` may have "Orla Finch" for its title. Any other title is one that she bears.
void settleName(Note& note)
{
    const std::string stem(stemOf(note.path));
    const std::string key = nameKeyOf(stem);
    const auto takeIfName = [&](const std::string& title) {
        const std::string other = nameKeyOf(title);
        const bool isName =
            !other.empty() && (other.find(key) != std::string::npos || key.find(other) != std::string::npos);
        if (isName && note.name.empty() && stem.find(' ') == std::string::npos && lowercase(stem) == stem
            && readsLikeName(title))
            note.name = title;
        return isName;
    };
    std::erase_if(note.remarks, [&](const Remark& remark) {
        return lowercase(remark.key) == "title" && takeIfName(note.links.plain(remark.value));
    });
    takeIfName(note.title);
    static const QRegularExpression sheet(R"((?:[ _-]+character)?[ _-]+(?:sheet|profile)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (note.name.empty())
        note.name = QString::fromStdString(stem).remove(sheet).toStdString();
}

/// Each heading that opens with that mark and reads like a name, with what stands under it.
std::vector<Note> sectionsOf(std::string_view text, const std::string& mark, const ImportChoices& choices)
{
    std::vector<Note> sections;
    for (std::size_t start = text.find(mark); start != std::string_view::npos;) {
        const std::size_t end = text.find(mark, start + 1);
        Note note;
        const Markdown markdown = markdownOf(text.substr(start, end - start), note.links);
        start = end;
        note.name = markdown.lines.empty() ? "" : note.links.plain(markdown.lines.front().text);
        if (!readsLikeName(note.name) || topicOf(note.name) != Topic::None || sortOfHolder(note.name))
            continue;
        const auto isAbove = [&](const MarkdownLine& line) {
            return line.form == MarkdownLine::Form::Heading && line.level < mark.size() - 2;
        };
        addLines(note,
                 {markdown.lines.begin() + 1, std::find_if(markdown.lines.begin() + 1, markdown.lines.end(), isAbove)});
        sortNote(note, {}, choices);
        sections.push_back(std::move(note));
    }
    return sections;
}

} // namespace

std::vector<FencedChart> readNote(Note& note, std::string text, const std::string& file, Diagnostics& diagnostics)
{
    text = withoutWhatIsTold(std::move(text));
    const FrontMatter matter = frontMatterOf(text, file);
    if (matter.fault)
        diagnostics.warn(matter.fault->where, matter.fault->cause + ". The rest of the note is read");
    note.isDamaged = note.isDamaged || matter.fault;
    addFields(note, matter.fields);
    Markdown markdown = markdownOf(matter.rest, note.links);
    addLines(note, markdown.lines);
    settleName(note);
    for (FencedChart& chart : markdown.charts)
        chart.line += static_cast<std::size_t>(std::count(text.begin(), text.end() - std::ssize(matter.rest), '\n'));
    return std::move(markdown.charts);
}

std::vector<Note> peopleWithin(std::string_view text, const ImportChoices& choices)
{
    const std::string lines = '\n' + std::string(text);
    for (const char* mark : {"\n# ", "\n## ", "\n### "}) {
        std::vector<Note> sections = sectionsOf(lines, mark, choices);
        if (std::ranges::count(sections, NoteSort::Person, &Note::sort) > 1)
            return sections;
    }
    return {};
}

} // namespace hearsay::notes
