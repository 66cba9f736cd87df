#include "formats/notes/Sorting.h"

#include "core/Text.h"
#include "formats/casts/Details.h"
#include "formats/cells/Ages.h"
#include "formats/cells/Headings.h"
#include "scenario/WordLists.h"

#include <QRegularExpression>

namespace hearsay::notes {
namespace {

std::optional<NoteSort> sortOfWord(std::string_view word, std::string_view lists = "note ")
{
    std::string_view list = listOf(word, lists);
    if (list.empty() && word.ends_with('s'))
        list = listOf(word.substr(0, word.size() - 1), lists);
    return named<NoteSort>(list, noteSortNames);
}

/// By its noun: "minor character", "player-character" and "people of Vallaki" are all people.
std::string nounOf(std::string_view phrase)
{
    std::vector<std::string> words = wordsOfKey(lowercase(phrase));
    std::erase_if(words, [](const std::string& word) { return numberIn(word).has_value(); });
    const std::string whole = joined(words, "");
    if (words.empty() || sortOfWord(whole))
        return whole;
    return std::find_if(words.begin() + 1, words.end(),
                        [](const std::string& word) { return isListed("preposition", word); })[-1];
}

bool isInTemplates(const std::vector<std::string_view>& parts)
{
    return std::ranges::any_of(parts, [](std::string_view part) {
        return std::ranges::any_of(wordsOfKey(part),
                                   [](const std::string& word) { return sortOfWord(word) == NoteSort::Template; });
    });
}

/// "2024-03-01" or "Session 12".
bool isNamedAsDiary(std::string_view stem)
{
    static const QRegularExpression numbered(R"(^(?:\d{4}-\d\d-\d\d(?!.*\pL)|(\pL+)[ _#-]*\d))");
    const QRegularExpressionMatch found = numbered.match(QString::fromUtf8(stem));
    return found.hasMatch()
           && (found.captured(1).isEmpty()
               || sortOfWord(lowercase(found.captured(1).toStdString())) == NoteSort::Diary);
}

/// "ann-backstory", "House rules", "NPC voices 2" and "List of suspects" stand beside people's own notes.
bool isNamedAsPage(std::string_view stem)
{
    std::vector<std::string> words = wordsOfKey(stem);
    while (!words.empty() && (words.back() == "v" || numberIn(words.back()))) // "Story bible v1.2"
        words.pop_back();
    if (words.size() < 2)
        return false;
    const bool isEpithet = words.size() > 2 && isListed("within a name", words.end()[-2]); // "Joan of Arc"
    return ((isListed("ends a page", words.back()) && !isEpithet)
            || (sortOfWord(words.front()) == NoteSort::Person && isListed("ends a page", words[1]))
            || isListed("opens a page", words.front())
            || (isListed("ends a page", words.front()) && isListed("preposition", words[1])));
}

/// "Inventory" or "Allies & Rivals": one section of somebody's note, kept as a page of its own.
bool isNamedAsSection(std::string_view stem)
{
    const Topic topic = topicOf(stem);
    return topic == Topic::Ties || topic == Topic::Prose || isKeyOf("ends a page", stem);
}

bool isAnyListed(std::span<const std::string_view> folders, std::string_view list)
{
    return std::ranges::any_of(folders, [&](std::string_view folder) { return isListed(list, nounOf(folder)); });
}

std::optional<NoteSort> sortByFolders(std::span<const std::string_view> folders, std::string_view root)
{
    for (const std::string_view folder : folders | std::views::reverse) {
        if (const std::optional<NoteSort> sort = sortOfHolder(folder))
            return sort;
    }
    return sortOfHolder(root) == NoteSort::Person || isAnyListed(folders, "holds players")
               ? std::optional(NoteSort::Person)
               : std::nullopt;
}

/// `#type/npc` ends in what the note is. `#npc/villain` begins with it, but so might `#faction/guards` on a person.
std::set<NoteSort> sortsOfTags(const Note& note, bool isByEnd)
{
    std::set<NoteSort> sorts;
    for (const std::string& tag : note.tags) {
        const std::vector<std::string_view> parts = partsOf(tag, "/#");
        const bool opensWithSort = parts.size() > 1 && sortOfWord(nounOf(parts.front()));
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const std::optional<NoteSort> sort = sortOfWord(nounOf(parts[i]));
            if (sort && !(isByEnd && sort == NoteSort::Other && parts.size() > 1)
                && (isByEnd ? i + 1 == parts.size() && !opensWithSort : i + 1 < parts.size()))
                sorts.insert(*sort);
        }
    }
    sorts.erase(NoteSort::Secret); // As a tag, it says who may read the note.
    return sorts;
}

bool hasMembers(const Note& note)
{
    return std::ranges::any_of(note.remarks, [](const Remark& remark) {
        return remark.topic == Topic::Members || isKeyOf("topic members", remark.key);
    });
}

void sortByTagsAndFolder(Note& note, std::optional<NoteSort> byFolder)
{
    const std::set<NoteSort> byTags = sortsOfTags(note, true);
    const std::set<NoteSort> byOpenings = sortsOfTags(note, false);
    const bool isPersonal = hasFieldsOfPerson(note);
    if (byTags.contains(NoteSort::Template))
        note.takeFor(NoteSort::Template, "its tag");
    else if (byFolder && byTags.contains(*byFolder))
        note.takeFor(*byFolder, "its tag");
    else if (byTags.contains(NoteSort::Diary) && !isPersonal)
        note.takeFor(NoteSort::Diary, "its tag");
    else if (byTags.contains(NoteSort::Person)
             || (!byTags.empty() && !isPersonal
                 && !(byFolder == NoteSort::Person && *byTags.begin() > NoteSort::Place)))
        note.takeFor(*byTags.begin(), "its tag");
    else if (byFolder && (!isPersonal || *byFolder >= NoteSort::Thing || byFolder == NoteSort::Person))
        note.takeFor(*byFolder, "its folder");
    else if (isPersonal)
        note.takeFor(NoteSort::Person, "its fields");
    else if (!byOpenings.empty())
        note.takeFor(*byOpenings.begin(), "its tag");
    else if (hasMembers(note))
        note.takeFor(NoteSort::Group, "its members");
}

} // namespace

bool hasFieldsOfPerson(const Note& note)
{
    std::size_t lines = 0;
    return std::ranges::any_of(note.remarks, [&](const Remark& remark) {
        if (remark.form != Remark::Form::Field && ++lines > openingLines)
            return false;
        if (remark.key.empty() || remark.value.empty() || remark.form == Remark::Form::Prose
            || remark.topic == Topic::Prose)
            return false;
        const ColumnRole role = personRoleOf(remark.key);
        constexpr float longestLife = 120;
        return (role == ColumnRole::Pronouns && pronounsIn(remark.value))
               || (role == ColumnRole::Age && ageIn(remark.value).value_or(longestLife) < longestLife)
               || isKeyOf("only of people", remark.key);
    });
}

std::optional<NoteSort> sortOfHolder(std::string_view name)
{
    const std::string noun = nounOf(name);
    const std::optional<NoteSort> sort = sortOfWord(noun);
    const std::vector<std::string> words = wordsOfKey(name);
    const bool isSole = std::ranges::count_if(words, [](const std::string& word) { return !numberIn(word); }) == 1;
    // "Ferry Guild" holds its members, and "Guilds" holds guilds.
    return sort && (sort == NoteSort::Person || isSole || noun.ends_with('s')) ? sort
           : !words.empty() && sortOfWord(words.front()) == NoteSort::Diary    ? std::optional(NoteSort::Diary)
                                                                               : std::nullopt;
}

bool namesMany(std::string_view name)
{
    const std::string noun = nounOf(joined(wordsOfKey(name), " ")); // "MinorNPCs" is two words.
    const std::optional<NoteSort> sort = sortOfWord(noun);
    return isListed("many people", noun)
           || (noun.ends_with('s') && (sort == NoteSort::Person || sort == NoteSort::Other));
}

std::vector<std::string> namesOfPath(const std::string& path)
{
    std::vector<std::string> names{path, path.substr(0, path.rfind('.')), std::string(stemOf(path))};
    for (std::string folder = path; folder.find('/') != std::string::npos;) {
        folder.resize(folder.rfind('/'));
        names.insert(names.end(), {folder, folder + '/'});
    }
    return names;
}

bool sortAsChosen(Note& note, const ImportChoices& choices)
{
    if (choices.notes.empty())
        return false;
    std::vector<std::string> names = namesOfPath(note.path.empty() ? note.name : note.path);
    const auto name =
        std::ranges::find_if(names, [&](const std::string& each) { return choices.notes.contains(each); });
    note.isChosen = name != names.end();
    if (note.isChosen)
        note.takeFor(choices.notes.at(*name), "your choice");
    return note.isChosen;
}

bool sortByType(Note& note)
{
    for (const std::string& type : note.types) {
        const std::string noun = nounOf(std::string_view(type).substr(type.rfind('/') + 1));
        if (const std::optional<NoteSort> sort = sortOfWord(noun) ? sortOfWord(noun) : sortOfWord(noun, "entity ");
            sort && (sort == NoteSort::Person || sort >= NoteSort::Diary || !hasFieldsOfPerson(note))) {
            note.takeFor(*sort, "its type");
            return true;
        }
    }
    return false;
}

void sortNote(Note& note, std::string_view root, const ImportChoices& choices)
{
    const std::vector<std::string_view> parts = partsOf(note.path, "/");
    const std::string_view stem = stemOf(note.path);
    if (sortAsChosen(note, choices) || (note.isOwn && sortByType(note)))
        return;
    const auto folders = std::span(parts).first(parts.size() - (parts.empty() ? 0 : 1));
    const bool isOnlySort = sortOfWord(joined(wordsOfKey(lowercase(stem)), "")).has_value();
    const bool isIndex =
        isKeyOf("index", stem.substr(0, stem.find_last_not_of(" 0123456789") + 1)) // "Untitled 2"
        || (isOnlySort
            && (stem.ends_with('s') || lowercase(stem) == "cast" || (note.types.empty() && !hasFieldsOfPerson(note))));
    if (isInTemplates(parts))
        note.takeFor(NoteSort::Template, "its path");
    else if (isIndex)
        note.takeFor(NoteSort::Other, "its name");
    else if (sortByType(note))
        return;
    else if (isNamedAsPage(stem) || (isNamedAsSection(stem) && !hasFieldsOfPerson(note))
             || isAnyListed(folders, "shelf"))
        note.takeFor(NoteSort::Other, "its path");
    else if (isNamedAsDiary(stem))
        note.takeFor(NoteSort::Diary, "its name");
    else
        sortByTagsAndFolder(note, sortByFolders(folders, root));
    if (note.ground == "its folder" && note.sort == NoteSort::Person && !hasFieldsOfPerson(note)
        && (hasMembers(note) || sortByName(stem) == NoteSort::Group))
        note.takeFor(NoteSort::Group, hasMembers(note) ? "its members" : "its name");
    if (note.sort == NoteSort::Person && namesMany(stem) && !hasFieldsOfPerson(note))
        note.takeFor(NoteSort::Group, "its name");
}

} // namespace hearsay::notes
