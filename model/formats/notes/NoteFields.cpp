#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "formats/notes/Note.h"
#include "scenario/WordLists.h"

namespace hearsay::notes {
namespace {

std::span<const DataTree> oneOrAll(const DataTree& value)
{
    return value.isList() ? std::span(value.items) : std::span(&value, 1);
}

class FieldReader {
public:
    explicit FieldReader(Note& note) : m_note(note) {}

    void read(const DataTree& fields, bool isOutermost)
    {
        for (const DataTree& field : fields.items) {
            if (isOutermost && readIdentity(field))
                continue;
            const Topic topic = topicOf(field.key);
            if (isOfTies(topic))
                readTies(field, {.topic = topic, .heading = field.key});
            else if (field.isMap() && (topic == Topic::Details || topic == Topic::Prose))
                read(field, false);
            else if (isOutermost || !namesPerson(personRoleOf(field.key)))
                readPlain(field, topic);
        }
    }

private:
    std::string marked(std::string_view text)
    {
        if (isBlankOfTemplate(text))
            return {};
        if (text.find("](") == std::string_view::npos)
            return m_note.links.marked(trimmed(text));
        std::string whole;
        for (const MarkdownLine& line : markdownOf(text, m_note.links).lines)
            whole.append(whole.empty() ? "" : "\n").append(line.text);
        return whole;
    }

    std::string plain(std::string_view text)
    {
        return std::string(trimmed(oneLine(m_note.isOwn ? text : m_note.links.plain(marked(text)))));
    }

    void addEach(std::vector<std::string>& list, const DataTree& field, std::string_view marks)
    {
        for (const DataTree& item : oneOrAll(field)) {
            const std::string text = plain(item.text);
            for (const std::string_view part : partsOf(text, field.isList() && marks == "," ? "" : marks))
                list.emplace_back(part);
        }
    }

    bool readIdentity(const DataTree& field)
    {
        const ColumnRole role = personRoleOf(field.key);
        if (field.key == ownIdKey || (role == ColumnRole::Id && field.isText())) {
            if (m_note.id.empty() || field.key == "id")
                m_note.id = plain(field.text);
            m_note.aliases.push_back(plain(field.text));
        } else if (role == ColumnRole::Name && field.isMap()) {
            for (const DataTree& part : field.items) {
                if (isKeyOf("part of a name", part.key) && !part.text.empty())
                    m_note.name.append(m_note.name.empty() ? "" : " ").append(plain(part.text));
            }
        } else if (role == ColumnRole::Name && field.isText() && !yesOrNo(field.text)) {
            if (m_note.name.empty() || lowercase(field.key) == "name")
                m_note.name = plain(field.text);
            m_note.aliases.push_back(plain(field.text));
        } else if (isKeyOf("key aliases", field.key)) {
            addEach(m_note.aliases, field, ",");
        } else if (isKeyOf("key tags", field.key)) {
            addEach(m_note.tags, field, ", #");
        } else if (isKeyOf("key type", field.key)) {
            addEach(m_note.types, field, ",");
        } else {
            return false;
        }
        return true;
    }

    void readPlain(const DataTree& field, Topic topic)
    {
        const bool isInWords = topic == Topic::Secrets || topic == Topic::Wants;
        for (const DataTree& item : oneOrAll(field)) {
            const DataTree& said = item.isMap() && isInWords ? memberOf(item, "key text") : item;
            if (std::string text = marked(said.text); !text.empty())
                m_note.remarks.push_back({.key = field.key, .value = std::move(text)});
        }
    }

    void add(Remark remark, std::string_view key, std::string value)
    {
        remark.key = marked(key);
        remark.value = std::move(value);
        m_note.remarks.push_back(std::move(remark));
    }

    /// `{target: tam, type: brother}`, or the same under Tam's name.
    void readTie(const DataTree& tie, std::string_view whom, Remark remark)
    {
        std::string text = marked(whom);
        if (!Links::areIn(text))
            text = m_note.links.markFor({text, text, false, true});
        remark.strength = strengthIn(tie);
        remark.isSecret = isSecretIn(tie);
        remark.isDoubtful = true;
        for (const DataTree& kind : oneOrAll(remark.topic == Topic::Groups ? tie[""] : memberOf(tie, "key kind")))
            add(remark, "", kind.text.empty() ? text : text + ": " + marked(kind.text));
    }

    void readTies(const DataTree& value, const Remark& under)
    {
        const bool isCount =
            value.isText() && value.key == under.heading && numberIn(value.text) && value.key.ends_with('s');
        const DataTree& whom = memberOf(value, "key whom");
        if (isCount || (value.isText() && value.key == "children" && numberIn(value.text))) {
            add({}, value.key, value.text);
        } else if (value.isText()) {
            if (!value.text.empty())
                add(under, "", marked(value.text));
        } else if (value.isList()) {
            for (const DataTree& item : value.items)
                readTies(item, under);
        } else if (!whom.text.empty()) {
            readTie(value, whom.text, under);
        } else {
            for (const DataTree& item : value.items)
                readByKey(item, under);
        }
    }

    /// The key is a kind, or somebody's name.
    void readByKey(const DataTree& item, Remark under)
    {
        const Topic topic = topicOf(item.key);
        const bool holdsKinds = item.isList() && !item.items.empty() && holdsEverydayKind(item.items.front().text);
        if (isOfTies(topic) || (item.isList() && !holdsKinds)
            || (item.isMap() && !memberOf(item, "key whom").text.empty() && memberOf(item, "key kind").text.empty())) {
            readTies(item, {.topic = isOfTies(topic) ? topic : Topic::Kind, .heading = item.key});
        } else if (item.isMap() || numberIn(item.text)) {
            readTie(item, item.key, under);
        } else {
            under.isDoubtful = true;
            for (const DataTree& each : oneOrAll(item))
                add(under, item.key, marked(each.text));
        }
    }

    Note& m_note;
};

} // namespace

const DataTree& memberOf(const DataTree& map, std::string_view list)
{
    static const DataTree nothing;
    std::vector<std::string> keys;
    for (const DataTree& item : map.isMap() ? map.items : nothing.items)
        keys.push_back(runTogether(item.key));
    for (const std::string_view word : keys.empty() ? std::vector<std::string_view>() : wordsUnder(list)) {
        if (const auto found = std::ranges::find(keys, word); found != keys.end())
            return map.items[static_cast<std::size_t>(found - keys.begin())];
    }
    return nothing;
}

std::optional<float> strengthIn(const DataTree& tie)
{
    const std::optional<double> number = numberIn(tie.isText() ? tie.text : memberOf(tie, "key strength").text);
    return number ? std::optional(static_cast<float>(std::clamp(*number, -1e9, 1e9))) : std::nullopt;
}

bool isSecretIn(const DataTree& tie)
{
    return yesOrNo(memberOf(tie, "key secret").text).value_or(false);
}

void addFields(Note& note, const DataTree& fields)
{
    note.isOwn = !fields[ownIdKey].text.empty();
    FieldReader(note).read(fields, true);
    std::erase(note.aliases, "");
}

} // namespace hearsay::notes
