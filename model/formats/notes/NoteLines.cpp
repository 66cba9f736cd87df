#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/notes/Note.h"

namespace hearsay::notes {
namespace {

bool couldBeKey(std::string_view text)
{
    constexpr std::size_t longest = 50;
    const std::string_view words = text.substr(0, text.find('('));
    return !text.empty() && text.size() <= longest && !Links::areIn(text) && std::ranges::count(words, ' ') < 5
           && words.find_first_of(",;\"") == std::string_view::npos;
}

/// "Age: 40" or "Age:: 40".
Remark remarkOn(std::string_view text, Remark::Form form)
{
    const std::size_t colon = text.find(':');
    const std::string_view key = trimmed(text.substr(0, colon));
    if (colon == std::string_view::npos || !couldBeKey(key))
        return {form, "", std::string(text)};
    const bool isField = text.substr(colon).starts_with("::");
    return {isField ? Remark::Form::Field : form, std::string(key),
            std::string(trimmed(text.substr(colon + (isField ? 2 : 1))))};
}

/// "[!secret]", or "[!warning]- Secrets".
bool opensSecretCallout(std::string_view line)
{
    return std::ranges::any_of(partsOf(line, "[!]+-"), [](std::string_view part) {
        return couldBeKey(part) && topicOf(std::string(part)) == Topic::Secrets;
    });
}

/// Follows the headings and the bullets that each line stands under.
class LineReader {
public:
    explicit LineReader(Note& note) : m_note(note) {}

    void read(const MarkdownLine& line, bool isFollowedByList)
    {
        ++m_lines;
        const bool isHeading = line.form == Form::Heading;
        const std::size_t depth = isHeading ? line.level : belowHeadings + line.level;
        while (!m_scopes.empty()
               && m_scopes.back().depth >= depth + (line.form == Form::Sequel && line.level > 0 ? 1 : 0))
            m_scopes.pop_back();
        Scope outer = m_scopes.empty() ? Scope() : m_scopes.back();
        m_isInSecretCallout = line.text.starts_with("[!") ? opensSecretCallout(line.text)
                                                          : m_isInSecretCallout && line.form == Form::Sequel;
        if (m_isInSecretCallout && outer.topic != Topic::Skipped)
            outer = {depth, Topic::Secrets, "Secrets", true};
        if (outer.topic == Topic::Skipped || readTags(line.text) || isBlankOfTemplate(line.text)
            || line.text.starts_with("[!"))
            return;
        const Remark remark = remarkOn(line.text, Remark::Form::Line);
        const std::string& label = remark.key.empty() ? remark.value : remark.key;
        const bool isLabel =
            (remark.key.empty() || remark.value.empty()) && couldBeKey(label) && (isHeading || isFollowedByList);
        if (isLabel && open(label, depth, outer, isHeading))
            return;
        readFieldsWithin(line.text, outer);
        const bool isBullet = line.form == Form::Bullet || line.form == Form::Row || isHeading;
        for (const std::string_view part : partsOfLine(line.text))
            add(remarkOn(part, isBullet ? Remark::Form::Bullet : Remark::Form::Line), outer, line.form == Form::Sequel);
        constexpr std::size_t longestName = 100;
        const bool isName = Links::areIn(line.text) && line.text.size() <= longestName
                            && std::ranges::count(line.text, Links::opening) == 1;
        // What stands under "Wife: [[Ann]]" may well be about her.
        if (line.form == Form::Bullet)
            m_scopes.push_back({depth, Topic::Prose, "", outer.isSecret});
        else if (isHeading && isOfTies(outer.topic))
            m_scopes.push_back(
                {depth, isName ? outer.topic : Topic::Prose, outer.heading, outer.isSecret, isName ? line.text : ""});
    }

private:
    using Form = MarkdownLine::Form;
    static constexpr std::size_t belowHeadings = 7;

    struct Scope {
        std::size_t depth = 0;
        Topic topic = Topic::None;
        std::string heading;
        bool isSecret = false;
        std::string subject;
    };

    /// False if the label is itself something said.
    bool open(const std::string& label, std::size_t depth, const Scope& outer, bool isHeading)
    {
        Scope scope{depth, topicOf(label), label, outer.isSecret};
        if (outer.topic == Topic::Prose || (scope.topic == Topic::None && !isHeading))
            return false;
        if (scope.topic == Topic::None && isOfTies(outer.topic))
            scope.subject = label;
        if (scope.topic == Topic::None)
            std::tie(scope.topic, scope.heading) = std::tie(outer.topic, outer.heading);
        if (depth == 1 && m_note.title.empty())
            m_note.title = label;
        scope.isSecret = scope.isSecret || scope.topic == Topic::Secrets;
        m_scopes.push_back(std::move(scope));
        return true;
    }

    /// A tag within prose is about that sentence.
    bool readTags(std::string_view text)
    {
        const std::vector<std::string_view> words = partsOf(text.find('#') == std::string_view::npos ? "" : text, " ,");
        const auto isTag = [](std::string_view word) { return word.size() > 1 && word[0] == '#'; };
        const bool isOnlyTags =
            !words.empty() && std::all_of(words.begin() + (words[0].ends_with(':') ? 1 : 0), words.end(), isTag);
        for (const std::string_view word : words) {
            if (isTag(word) && (isOnlyTags || m_isFirstLine))
                m_note.tags.emplace_back(word.substr(1));
        }
        m_isFirstLine = false;
        return isOnlyTags;
    }

    /// As in "She is [age:: 40] now".
    void readFieldsWithin(std::string_view text, const Scope& scope)
    {
        for (std::size_t start = text.find_first_of("[("); start != std::string_view::npos;) {
            const std::size_t end = text.find_first_of("[(])", start + 1);
            if (const Remark field = remarkOn(text.substr(start + 1, end - start - 1), Remark::Form::Prose);
                field.form == Remark::Form::Field && end != std::string_view::npos)
                add(field, scope, false);
            start = text.find_first_of("[(", end);
        }
    }

    /// "Age: 40 | Gender: F" is two fields.
    static std::vector<std::string_view> partsOfLine(std::string_view text)
    {
        const std::vector<std::string_view> parts = partsOf(text, "|");
        const auto isField = [](std::string_view part) { return !remarkOn(part, Remark::Form::Line).key.empty(); };
        return std::ranges::all_of(parts, isField) ? parts : std::vector{text};
    }

    void add(Remark remark, const Scope& scope, bool isSequel)
    {
        if (remark.value.starts_with('[') && remark.value.ends_with(']') && remark.value.find(':') == std::string::npos
            && !Links::areIn(remark.value) && remark.form != Remark::Form::Field)
            return; // "[To be decided]"
        const bool isWrapped = isSequel && remark.key.empty() && !isOfTies(scope.topic);
        if (isWrapped && scope.topic == Topic::Secrets && !m_note.remarks.empty()
            && std::islower(static_cast<unsigned char>(remark.value[0])) != 0) {
            m_note.remarks.back().value += ' ' + remark.value;
            return;
        }
        if (remark.key.find_first_of("[(") < remark.key.size() && remark.key.find_first_of("])") == std::string::npos)
            remark = {Remark::Form::Prose, "", remark.whole()}; // The colon was that of a field within it.
        if (scope.topic == Topic::Prose || (isWrapped && scope.topic != Topic::Secrets))
            remark.form = Remark::Form::Prose;
        std::tie(remark.topic, remark.heading, remark.isSecret) = std::tie(scope.topic, scope.heading, scope.isSecret);
        remark.subject = scope.subject;
        if (remark.form == Remark::Form::Prose || isOfTies(scope.topic) || !readIdentity(remark))
            m_note.remarks.push_back(std::move(remark));
    }

    bool readIdentity(const Remark& remark)
    {
        std::vector<std::string>* list = remark.key.empty()                   ? nullptr
                                         : isKeyOf("key aliases", remark.key) ? &m_note.aliases
                                         : isKeyOf("key tags", remark.key)    ? &m_note.tags
                                         : isKeyOf("key type", remark.key)    ? &m_note.types
                                                                              : nullptr;
        if (list == &m_note.types && m_lines > openingLines)
            return false;
        const std::string text = list == nullptr ? "" : m_note.links.plain(remark.value);
        for (const std::string_view item : itemsOf(text, ",;#"))
            list->emplace_back(item);
        return list != nullptr;
    }

    Note& m_note;
    std::vector<Scope> m_scopes;
    std::size_t m_lines = 0;
    bool m_isFirstLine = true;
    bool m_isInSecretCallout = false;
};

} // namespace

void addLines(Note& note, std::span<const MarkdownLine> lines)
{
    LineReader reader(note);
    for (std::size_t i = 0; i < lines.size(); ++i)
        reader.read(lines[i], i + 1 < lines.size() && lines[i + 1].form == MarkdownLine::Form::Bullet
                                  && lines[i + 1].level > lines[i].level);
}

} // namespace hearsay::notes
