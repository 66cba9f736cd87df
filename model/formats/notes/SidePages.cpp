#include "formats/notes/SidePages.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "formats/cells/Names.h"
#include "formats/notes/KindPhrase.h"
#include "formats/notes/Sorting.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

#include <QRegularExpression>

namespace hearsay::notes {
namespace {

std::string_view folderOf(std::string_view path)
{
    return path.substr(0, path.rfind('/') + 1);
}

/// Of `Vallaki/Vallaki.md`, and of a `Vallaki.md` that may stand beside it, that is `Vallaki/`.
std::string folderNamedAs(const Note& note)
{
    const std::vector<std::string_view> parts = partsOf(note.path, "/");
    const std::string folder(folderOf(note.path));
    const std::string_view stem = stemOf(note.path);
    return parts.size() > 1 && nameKeyOf(parts.end()[-2]) == nameKeyOf(stem) ? folder
                                                                             : folder + std::string(stem) + '/';
}

bool isText(const Remark& remark)
{
    return remark.form != Remark::Form::Field;
}

bool hasPronoun(const Remark& remark)
{
    return std::ranges::any_of(plainWordsOf(remark.value),
                               [](const std::string& word) { return pronounsMeantBy(word).has_value(); });
}

/// It has a field such as "Race", or begins by speaking of a he or a she.
bool readsLikePerson(const Note& note)
{
    constexpr std::size_t firstLines = 6;
    std::size_t lines = 0;
    return hasFieldsOfPerson(note) || std::ranges::any_of(note.remarks, [&](const Remark& remark) {
               if (isText(remark) && ++lines > openingLines)
                   return false;
               return isKeyOf("mostly of people", remark.key)
                      || (lines <= firstLines && !remark.value.starts_with(Links::opening) && hasPronoun(remark));
           });
}

/// The words of a name, between its dashes, commas, "and"s and the like.
struct JoinedNames {
    std::vector<std::string> names{""};
    bool hasAnd = false;
    bool hasOnlyCommas = true;

    explicit JoinedNames(std::string_view stem)
    {
        for (std::string_view word : partsOf(stem, " _")) {
            const bool isAnd = word == "&" || word == "+" || isListed("joins names", lowercase(word));
            const bool joins = isAnd || word == "-" || word == "–" || word == "—" || isKeyOf("pairs names", word);
            const bool endsName = joins || word.ends_with(',');
            hasAnd = hasAnd || isAnd;
            hasOnlyCommas = hasOnlyCommas && !joins;
            if (!joins)
                names.back().append(names.back().empty() ? "" : " ").append(word.substr(0, word.find(',')));
            if (endsName)
                names.emplace_back();
        }
        std::erase(names, "");
    }
};

/// "Ann and Bo" does, even if neither has a note. "Lord of Salt and Iron" is one person.
bool readsLikeSeveral(const JoinedNames& joined)
{
    return joined.hasAnd && joined.names.size() > 1 && std::ranges::all_of(joined.names, [](const std::string& name) {
               return readsLikeName(name) && std::ranges::none_of(wordsOfKey(name), [](const std::string& word) {
                          return word == "of" || word == "the";
                      });
           });
}

/// "2024-03-01 The ambush", "S02E04 The ambush" or "Session Zero".
bool isNamedAsLog(std::string_view stem)
{
    static const QRegularExpression dated(R"(^(?:\d{4}-\d\d-\d\d|\d\d?[.-]\d\d?[.-]\d{4}|[SE]p?\d+(?:E\d+)? ))");
    const std::vector<std::string> words = wordsOfKey(stem);
    return dated.match(QString::fromUtf8(stem)).hasMatch()
           || (words.size() > 1 && sortOfHolder(words.front()) == NoteSort::Diary);
}

/// "Vallaki is a walled town", or "A guild of thieves".
bool opensAsPlaceOrGroup(const Note& note)
{
    static const QRegularExpression defining(
        R"(^(?:(?:the )?(.+?) (?:is|was|are) )?(?:an?|the) (?:(?!an? |the )[\pL-]+ ){0,2}?(\pL+)(?:[,.;]|$| (?:of|in|on|at|near|that|which|where)\b))");
    const auto first =
        std::ranges::find_if(note.remarks, [](const Remark& remark) { return isText(remark) && remark.key.empty(); });
    if (first == note.remarks.end() || first->topic != Topic::None)
        return false;
    constexpr std::size_t longest = 200;
    const QRegularExpressionMatch found =
        defining.match(QString::fromStdString(lowercase(note.links.plain(firstLetters(first->value, longest)))));
    const std::string noun = found.captured(2).toStdString();
    const bool isOfNote =
        found.captured(1).isEmpty() || nameKeyOf(note.name).ends_with(nameKeyOf(found.captured(1).toStdString()));
    return isOfNote && (isListed("noun of a place", noun) || isListed("noun of a group", noun));
}

/// "It was cast in 1871" does. "It is said that" and "It was Ann who" speak of no thing.
bool opensAsThing(const Note& note)
{
    static const QRegularExpression ofIt(
        R"((?:^|[.!?] )Its? (?![^.!?]*\b(?:that|who|to|whether|if|why|how|since|said)\b))");
    const auto first = std::ranges::find_if(note.remarks, isText);
    return first != note.remarks.end() && first->key.empty() && first->topic == Topic::None
           && ofIt.match(QString::fromStdString(first->value)).hasMatch();
}

/// "Flat Traits" or "Reproduction", if its own text has that word in lower case, and "The Ringers".
bool isNamedByCommonNoun(const Note& note)
{
    const std::vector<std::string> words = wordsOfKey(stemOf(note.path));
    if (words.empty() || std::ranges::count(words, "of") > 0 || isTitle(words.front()))
        return false;
    const std::string& noun = words.back();
    const bool isPlural =
        noun.ends_with('s') && !noun.ends_with("ss") && !noun.ends_with("us") && !noun.ends_with("is");
    const auto endsNoun = [&](std::string_view ending) { return noun.ends_with(ending); };
    const auto usesNoun = [&](const Remark& remark) {
        return isText(remark) && std::ranges::count(partsOf(remark.value, " ,.;:"), noun) > 0;
    };
    return (isPlural && words.size() == 2 && words.front() == "the")
           || ((isPlural || std::ranges::any_of(wordsUnder("ends an abstract noun"), endsNoun))
               && std::isupper(static_cast<unsigned char>(stemOf(note.path)[0])) != 0
               && std::ranges::any_of(note.remarks, usesNoun));
}

/// Each note is judged by the others as they were first sorted, so that their order does not matter.
class Judge {
public:
    explicit Judge(const Notebook& notebook) : m_notebook(notebook)
    {
        for (const Note& note : notebook.notes) {
            if (note.sort == NoteSort::Place || note.sort == NoteSort::Group)
                m_placesAndGroups.insert(nameKeyOf(stemOf(note.path)));
            if (note.sort != NoteSort::Person)
                continue;
            ++m_names[nameKeyOf(stemOf(note.path))];
            if (const std::vector<std::string_view> words = partsOf(note.name, " ");
                readsLikeName(note.name) && JoinedNames(note.name).names.size() == 1 && !isTitle(words.front())
                && words.front() != "The")
                m_forenames.insert(nameKeyOf(words.front()));
            const std::string own = folderNamedAs(note);
            m_folders[own].owner = &note;
            m_folders[std::string(folderOf(note.path))].people += own == folderOf(note.path) ? 0 : 1;
            for (const std::string& type : note.types)
                ++m_types[type];
        }
    }

    /// As `Ann/Intro.md` does, if it is alone there, and other folders have an `Intro.md` too.
    [[nodiscard]] bool standsForItsFolder(const Note& note) const
    {
        constexpr std::size_t several = 3;
        const std::vector<std::string_view> parts = partsOf(note.path, "/");
        const Folder& folder = m_folders.at(std::string(folderOf(note.path)));
        return parts.size() > 1 && note.name == stemOf(note.path) && m_names.at(nameKeyOf(note.name)) >= several
               && folder.people == 1 && folder.owner == nullptr && !sortOfHolder(parts.end()[-2])
               && readsLikeName(parts.end()[-2]);
    }

    /// Why it is surely no person's own note. Empty if it may be.
    [[nodiscard]] std::string proofAgainst(const Note& note) const
    {
        const std::string_view stem = stemOf(note.path);
        const JoinedNames joined(stem);
        const std::ptrdiff_t several = joined.hasOnlyCommas ? 3 : 2; // "Thomas, Ann" is one person.
        if (std::ranges::count_if(joined.names, [&](const std::string& name) { return isSomebody(name); }) >= several)
            return "its name joins those of several people";
        if (isCopy(stem))
            return "it is a copy of somebody's note";
        if (note.ground == "its type" || hasFieldsOfPerson(note))
            return {};
        if (std::ranges::any_of(note.tags, [](const std::string& tag) { return isKeyOf("tag of an index", tag); })
            && !readsLikePerson(note))
            return "it has the tag of an index";
        return listsPeople(note) ? "it is mostly a list of links to people" : "";
    }

    /// Why it is likely none.
    [[nodiscard]] std::string signAgainst(const Note& note) const
    {
        const std::string_view stem = stemOf(note.path);
        if (readsLikeSeveral(JoinedNames(stem)))
            return "it is named as several people";
        if (note.ground == "its type" || hasFieldsOfPerson(note))
            return {};
        if (isNamedAfterAnother(stem))
            return "it is named as a page about somebody who has a note";
        if (std::ranges::any_of(note.types, [&](const std::string& type) { return isTypeOfPage(type); }))
            return "its type is that of a page";
        if (note.ground == "its folder" && isNamedAsLog(stem))
            return "it is named as the log of a session";
        const std::string_view sign = weakSignAgainst(note);
        return std::string(sign.empty() || readsLikePerson(note) ? "" : sign);
    }

private:
    struct Folder {
        const Note* owner = nullptr; ///< The note that has its name.
        std::size_t people = 0;      ///< Beside that.
    };

    /// These count only against a note that does not read like a person's.
    [[nodiscard]] std::string_view weakSignAgainst(const Note& note) const
    {
        if (m_placesAndGroups.contains(nameKeyOf(stemOf(note.path))))
            return "a place or a group has the same name";
        if (opensAsPlaceOrGroup(note))
            return "it opens by telling of a place or a group";
        if (note.ground != "its folder")
            return {};
        if (m_folders.at(folderNamedAs(note)).people >= (std::ranges::any_of(note.remarks, isText) ? 2U : 1U))
            return "it is named after a folder that holds other people";
        if (const Note* owner = m_folders.at(std::string(folderOf(note.path))).owner;
            owner != nullptr && readsLikePerson(*owner))
            return "it lies in the folder of one person";
        if (opensAsThing(note))
            return "it opens by speaking of an \"it\"";
        if (isNamedByCommonNoun(note))
            return "it is named as a topic, or as many";
        return sortByName(stemOf(note.path)) == NoteSort::Place ? "it is named as a place" : "";
    }

    [[nodiscard]] bool hasNote(std::string_view name) const { return m_names.contains(nameKeyOf(name)); }
    [[nodiscard]] bool isSomebody(std::string_view name) const
    {
        return hasNote(name) || m_forenames.contains(nameKeyOf(name));
    }

    /// "Ann copy" and "Ann (old)" are, and "Ann Old" is somebody else.
    [[nodiscard]] bool isCopy(std::string_view stem) const
    {
        const std::size_t last = stem.find_last_of(" _");
        return last < stem.size() - 1 && std::isupper(static_cast<unsigned char>(stem[last + 1])) == 0
               && isKeyOf("marks a copy", stem.substr(last + 1)) && hasNote(stem.substr(0, last));
    }

    /// "tech-note" is, unless most of the people have it.
    [[nodiscard]] bool isTypeOfPage(const std::string& type) const
    {
        const std::vector<std::string> words = wordsOfKey(type);
        return !words.empty() && isListed("type of a page", words.back()) && m_types.at(type) * 2 < m_names.size();
    }

    /// "Ann's diet", "Ann in exile" and "Ann-Goes-To-Sea" are. "Ann's mother" and "Ann the younger" are other people.
    [[nodiscard]] bool isNamedAfterAnother(std::string_view stem) const
    {
        constexpr std::size_t tooManyForName = 3;
        const auto isLower = [](std::string_view text) {
            return std::islower(static_cast<unsigned char>(text[0])) != 0;
        };
        const auto isOfName = [](const std::string& word) { return isListed("within a name", word); };
        const auto namesSomebody = [](const std::string& word) { return kindNamedBy(word) || isTitle(word); };
        const std::string_view gaps = stem.find(' ') == std::string_view::npos ? "-_" : " ";
        for (std::size_t gap = stem.find_first_of(gaps, 1); gap < stem.size() - 1;
             gap = stem.find_first_of(gaps, gap + 1)) {
            const std::string_view name = stem.substr(0, gap);
            const std::string_view rest = stem.substr(gap + 1);
            const std::vector<std::string> words = wordsOfKey(rest);
            if (words.empty() || std::ranges::any_of(words, namesSomebody))
                continue;
            for (const std::string_view mark : {"'s", "’s"}) {
                if (name.ends_with(mark) && isSomebody(name.substr(0, name.size() - mark.size())))
                    return true;
            }
            const bool isSentence = gaps == " " && isLower(rest) && !isLower(name) && rest.find('\'') != 1;
            if (hasNote(name) && std::ranges::none_of(words, isOfName)
                && (isSentence || words.size() >= tooManyForName))
                return true;
        }
        return false;
    }

    [[nodiscard]] bool listsPeople(const Note& note) const
    {
        constexpr std::ptrdiff_t fewest = 4;
        const std::string ownersMark = note.name.substr(0, note.name.find(' ')) + "'s "; // "[[Bo]] - Ann's son"
        const std::ptrdiff_t listed = std::ranges::count_if(note.remarks, [&](const Remark& remark) {
            if (!remark.key.empty() || !remark.value.starts_with(Links::opening) || isOfTies(remark.topic))
                return false;
            const Links::Piece piece = note.links.piecesOf(remark.value).front();
            const std::optional<std::size_t> other = m_notebook.find(piece.link, &note);
            return other && m_notebook.notes[*other].sort == NoteSort::Person
                   && piece.after.find(ownersMark) == std::string_view::npos
                   && !phrasesOfDescription(piece.after).front().isKnown;
        });
        return listed >= fewest && listed * 3 >= std::ranges::count_if(note.remarks, isText) * 2;
    }

    const Notebook& m_notebook;
    std::map<std::string, std::size_t> m_names;           ///< How many people's notes have each.
    std::set<std::string> m_forenames, m_placesAndGroups; ///< As keys of names.
    std::map<std::string, Folder> m_folders;
    std::map<std::string, std::size_t> m_types; ///< How many people have each.
};

} // namespace

void leaveOutSidePages(Notebook& notebook)
{
    const Judge judge(notebook);
    std::vector<std::pair<Note*, bool>> doubted; // With whether that is sure.
    bool isAnyRenamed = false;
    for (Note& note : notebook.notes) {
        if (note.sort != NoteSort::Person || note.isOwn)
            continue;
        if (judge.standsForItsFolder(note)) {
            note.name = partsOf(note.path, "/").end()[-2];
            note.id = note.id.empty() ? note.name : note.id;
            isAnyRenamed = true;
            continue;
        }
        if (note.isChosen)
            continue;
        note.doubt = judge.proofAgainst(note);
        const bool isSure = !note.doubt.empty();
        if (!isSure)
            note.doubt = judge.signAgainst(note);
        if (!note.doubt.empty())
            doubted.emplace_back(&note, isSure);
    }
    for (const auto& [note, isSure] : doubted)
        note->takeFor(NoteSort::Other, isSure ? "being a side page" : "");
    if (isAnyRenamed || !doubted.empty())
        notebook.enterAgain();
}

} // namespace hearsay::notes
