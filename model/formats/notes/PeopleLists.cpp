
#include "formats/cells/Headings.h"
#include "formats/files/Files.h"
#include "formats/importing/Tally.h"
#include "formats/notes/NoteReaders.h"
#include "formats/notes/Notebook.h"
#include "formats/notes/Sorting.h"

namespace hearsay {
namespace notes {
namespace {

bool hasKeyOf(const DataTree& entry, std::initializer_list<ColumnRole> roles)
{
    return entry.isMap() && std::ranges::any_of(entry.items, [&](const DataTree& field) {
               return std::ranges::count(roles, personRoleOf(field.key)) > 0
                      && (field.isText() || lowercase(field.key) == "name" || roles.size() > 3);
           });
}

bool isNamed(const DataTree& entry)
{
    return hasKeyOf(entry, {ColumnRole::Name, ColumnRole::Forename, ColumnRole::Id});
}

bool isDescribed(const DataTree& entry)
{
    using enum ColumnRole;
    return isNamed(entry) || hasKeyOf(entry, {Age, Pronouns, Role, Relation, Born, Groups, Secrets});
}

bool isMostly(const DataTree& holder, bool (*fits)(const DataTree&))
{
    constexpr std::size_t enough = 50;
    const auto some = std::span(holder.items).first(std::min(holder.items.size(), enough));
    return 2 * static_cast<std::size_t>(std::ranges::count_if(some, fits)) > some.size();
}

bool isTieEntry(const DataTree& entry)
{
    return (!memberOf(entry, "key from").text.empty() && !memberOf(entry, "key to").text.empty())
           || (entry.isList() && entry.items.size() >= 2 && entry.items.size() <= 3 && entry.items[0].isText());
}

class ListReader {
public:
    explicit ListReader(const Import& import) : m_import(import) { m_notebook.isData = true; }

    Scenario read(const DataTree& root)
    {
        search(root, 0);
        const auto isPerson = [](const Note& note) { return note.sort == NoteSort::Person; };
        if (std::ranges::none_of(m_notebook.notes, isPerson)) {
            m_unread.clear();
            guess(root, 0);
        }
        for (const DataTree* list : m_tieLists) {
            for (const DataTree& tie : list->items)
                addTie(tie);
        }
        if (m_notebook.notes.empty())
            throw InputError({m_import.file()},
                             "expected people with names, in a list or by id, as under \"characters\"; or \"nodes\" "
                             "and \"links\", as d3 and networkx write them");
        if (constexpr std::size_t mostNamed = 10; !m_unread.empty())
            m_import.note("left out " + listed(std::span(m_unread).first(std::min(m_unread.size(), mostNamed))));
        m_nameless.report(m_import);
        return castOf(m_notebook, m_import);
    }

private:
    static constexpr std::size_t deepest = 3;

    /// For keys that say what they hold, such as "npcs" or "factions".
    void search(const DataTree& holder, std::size_t depth)
    {
        if (depth == 0 && holder.isList() && isMostly(holder, isTieEntry))
            m_tieLists.push_back(&holder);
        if (!holder.isMap() || (depth == 0 && hasKeyOf(holder, {ColumnRole::Age, ColumnRole::Pronouns})))
            return;
        for (const DataTree& item : holder.items) {
            const std::vector<std::string> words = wordsOfKey(item.key);
            std::optional<NoteSort> sort = sortOfHolder(item.key);
            if (!sort && !words.empty() && isKeyOf("holds a list", words.back()))
                sort = sortOfHolder(words.front());
            if (item.isList() && isMostly(item, isTieEntry)
                && (topicOf(item.key) == Topic::Ties || isKeyOf("list of ties", item.key)))
                m_tieLists.push_back(&item);
            else if (sort && sort != NoteSort::Secret && sort <= NoteSort::Thing && !item.isText()
                     && (depth == 0 || !isDescribed(holder) || item.isList()))
                addAll(item, *sort, 0);
            else if (item.isMap() && depth + 1 < deepest && !sort
                     && !hasKeyOf(item, {ColumnRole::Age, ColumnRole::Pronouns}))
                search(item, depth + 1);
            else if (!item.items.empty() && depth == 0)
                m_unread.push_back(inQuotes(item.key));
        }
    }

    /// With no such key, the people are the whole file, or the lists in it that have people's fields.
    void guess(const DataTree& holder, std::size_t depth)
    {
        const bool isOnlyNames = depth == 0 && holder.isList()
                                 && isMostly(holder, [](const DataTree& item) { return readsLikeName(item.text); });
        if (isOnlyNames || (isMostly(holder, isDescribed) && !isMostly(holder, isTieEntry)))
            return addAll(holder, NoteSort::Person, 0);
        if (depth == 0 && isNamed(holder)
            && hasKeyOf(holder, {ColumnRole::Age, ColumnRole::Pronouns, ColumnRole::Role, ColumnRole::Relation}))
            return add(holder, NoteSort::Person);
        for (const DataTree& item :
             depth < deepest && holder.isMap() ? std::span(holder.items) : std::span<const DataTree>()) {
            if (!sortOfHolder(item.key))
                guess(item, depth + 1);
        }
    }

    void addAll(const DataTree& holder, NoteSort sort, std::size_t depth)
    {
        if (holder.isMap() && hasKeyOf(holder, {ColumnRole::Name}))
            return add(holder, sort);
        for (const DataTree& entry : holder.items) {
            const bool isWrapped = holder.isList() && entry.isMap() && entry.items.size() == 1 && entry.items[0].isMap()
                                   && !isNamed(entry);
            const bool holdsMore = entry.isList() || isWrapped || (!isDescribed(entry) && isMostly(entry, isNamed));
            if (holdsMore && depth < deepest)
                addAll(entry, sort, depth + 1);
            else if (!entry.key.starts_with('_') && !entry.key.starts_with('$'))
                add(entry, sort);
        }
    }

    void add(const DataTree& entry, NoteSort sort)
    {
        Note note{.line = entry.line};
        addFields(note, entry);
        const auto fieldOf = [&](ColumnRole role) {
            const auto found =
                std::ranges::find(entry.items, role, [](const DataTree& field) { return personRoleOf(field.key); });
            return found == entry.items.end() ? "" : oneLine(found->text);
        };
        const std::string key = oneLine(trimmed(entry.key));
        if (note.name.empty() && !fieldOf(ColumnRole::Forename).empty())
            note.name = trimmed(fieldOf(ColumnRole::Forename) + ' ' + fieldOf(ColumnRole::Surname));
        if (note.name.empty() && (key.empty() || readsLikeName(entry.text)) && !readsLikeName(key))
            note.name = trimmed(oneLine(entry.text));
        note.aliases.push_back(key);
        note.id = note.id.empty() ? key : note.id;
        note.name = note.name.empty() ? note.id : note.name;
        if (note.name.empty())
            return m_nameless.add(entry.line, [] { return "left out an entry that has no name or id"; });
        if (!sortAsChosen(note, m_import.choices)
            && !(sort == NoteSort::Person && sortByType(note) && note.sort <= NoteSort::Thing))
            note.takeFor(sort, "its list");
        m_notebook.add(std::move(note));
    }

    std::size_t noteCalled(const std::string& name)
    {
        if (const std::optional<std::size_t> known = m_notebook.find({name, name, false, true}))
            return *known;
        Note note{.id = oneLine(name), .name = oneLine(name)};
        if (!sortAsChosen(note, m_import.choices))
            note.takeFor(NoteSort::Person, "a tie to it");
        return m_notebook.add(std::move(note));
    }

    void addTie(const DataTree& tie)
    {
        const auto textAt = [&](std::size_t place, std::string_view list) {
            return std::string(trimmed(tie.isList() ? (place < tie.items.size() ? tie.items[place].text : "")
                                                    : memberOf(tie, list).text));
        };
        if (textAt(0, "key from").empty() || textAt(1, "key to").empty())
            return m_nameless.add(tie.line, [] { return "left out a tie that lacks an end"; });
        const std::size_t from = noteCalled(textAt(0, "key from"));
        const std::optional<bool> isMutual = yesOrNo(memberOf(tie, "key mutual").text);
        m_notebook.drawn.push_back({from, noteCalled(textAt(1, "key to")), textAt(2, "key kind"),
                                    isMutual ? std::optional(!*isMutual) : std::nullopt, tie.line, false,
                                    isSecretIn(tie), strengthIn(tie)});
    }

    const Import& m_import;
    Notebook m_notebook;
    std::vector<const DataTree*> m_tieLists;
    std::vector<std::string> m_unread;
    Tally m_nameless;
};

} // namespace
} // namespace notes

Scenario parseJsonPeople(std::string_view bytes, const Import& import)
{
    return notes::ListReader(import).read(notes::jsonTreeOf(decodeText(bytes, import.file()), import.file()));
}

Scenario parseYamlPeople(std::string_view bytes, const Import& import)
{
    return notes::ListReader(import).read(notes::yamlTreeOf(decodeText(bytes, import.file()), {import.file()}));
}

} // namespace hearsay
