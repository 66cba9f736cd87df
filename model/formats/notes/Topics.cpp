#include "formats/notes/Topics.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

#include <QString>

namespace hearsay::notes {
namespace {

constexpr std::size_t longestKey = 80;

std::string withoutSymbols(std::string_view text)
{
    if (std::ranges::all_of(text, [](char letter) { return (letter & 0x80) == 0; }))
        return std::string(text);
    std::u32string letters = QString::fromUtf8(text).toStdU32String();
    std::ranges::replace_if(
        letters, [](char32_t letter) { return letter >= 0x2000 && !QChar::isLetterOrNumber(letter); }, U' ');
    return QString::fromStdU32String(letters).toStdString();
}

} // namespace

std::vector<std::string> wordsOfKey(std::string_view key)
{
    return wordsIn(key.size() > longestKey ? "" : withoutSymbols(key));
}

bool isKeyOf(std::string_view list, std::string_view key)
{
    return isListed(list, joined(wordsOfKey(key), ""));
}

Topic topicOf(std::string_view key)
{
    using Listed = std::pair<std::string_view, Topic>;
    const std::vector<std::string> words = wordsOfKey(key);
    const std::string whole = joined(words, "");
    for (const auto& [list, topic] : {Listed{"skipped", Topic::Skipped},
                                      {"prose", Topic::Prose},
                                      {"members", Topic::Members},
                                      {"details", Topic::Details}}) {
        if (isListed("topic " + std::string(list), whole))
            return topic;
    }
    if (words.empty() || isListed("no tie", whole))
        return Topic::None;
    const std::string phrase = joined(words, " ");
    const ColumnRole role = personRoleOf(phrase);
    const auto mentions = [&](std::string_view list) {
        return words.size() <= 4 && (isListed(list, words.front()) || isListed(list, words.back()));
    };
    if (role == ColumnRole::Secrets || (mentions("topic secrets") && role != ColumnRole::Relation))
        return Topic::Secrets;
    if (role == ColumnRole::Want)
        return Topic::Wants;
    if (role == ColumnRole::Groups)
        return Topic::Groups;
    if (isListed("topic ties", whole) || (words.size() > 1 && mentions("topic ties") && !saysWhichWay(phrase)))
        return Topic::Ties;
    if (role != ColumnRole::Relation && role != ColumnRole::Trait)
        return Topic::None;
    if (kindNamedBy(singularKind(relationIn(phrase))))
        return Topic::Kind;
    const bool namesTwo =
        words.size() <= 3 && words.size() > 1 && words.front().ends_with('s') && words.back().ends_with('s');
    return namesTwo && kindNamedBy(words.front()) && kindNamedBy(words.back()) ? Topic::Ties : Topic::None;
}

bool readsLikeName(std::string_view text)
{
    constexpr std::size_t mostWords = 5;
    const std::vector<std::string_view> words = partsOf(text.size() > longestKey ? "" : text, " ");
    const auto opensName = [](std::string_view word) {
        const QString letters = QString::fromUtf8(word).remove('"');
        return !letters.isEmpty() && letters[0].isLetter() && !letters[0].isLower();
    };
    const auto isOfName = [&](std::string_view word) {
        return opensName(word) || isListed("within a name", word) || word.find('\'') == 1;
    };
    return !words.empty() && words.size() <= mostWords && opensName(words.front())
           && std::ranges::all_of(words, isOfName) && !saysNothing(text) && !yesOrNo(text)
           && !isListed("nobody", lowercase(text)) && !isListed("names nobody", lowercase(words.front()))
           && !kindNamedBy(text);
}

std::optional<NoteSort> sortByName(std::string_view name)
{
    std::vector<std::string> words = wordsOfKey(name);
    if (words.size() > 1 && words.front() == "the")
        words.erase(words.begin());
    else if (words.size() < 2)
        return std::nullopt;
    const std::string& noun = std::ranges::find(words.begin() + 1, words.end(), "of")[-1];
    if (isListed("noun of a group", noun) || words.front() == "house" || words.front() == "clan")
        return NoteSort::Group;
    return isListed("noun of a place", noun) ? std::optional(NoteSort::Place) : std::nullopt;
}

bool isBlankOfTemplate(std::string_view text)
{
    return text.find("{{") != std::string_view::npos || text.find("<%") != std::string_view::npos;
}

} // namespace hearsay::notes
