#include "formats/cells/KindWords.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Labels.h"
#include "formats/cells/Names.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

#include <QByteArray>

namespace hearsay {
namespace {

/// Its commas part no kinds.
bool readsLikeSentence(std::string_view text)
{
    const std::vector<std::string_view> parts = partsOf(text, ",;|\n");
    return std::ranges::any_of(parts, [](std::string_view part) { return std::ranges::count(part, ' ') > 3; })
           && std::ranges::none_of(parts, [](std::string_view part) { return everydayKind(part).has_value(); });
}

} // namespace

std::vector<std::string> kindsInCell(std::string_view cell)
{
    std::vector<std::string> kinds;
    const std::string text = lowercase(composed(cell));
    if (readsLikeSentence(text))
        return {simplified(text)};
    const bool hasAside = text.find('(') != std::string::npos && text.find(',', text.find('(')) < text.find(')');
    for (const std::string_view part : partsOf(text, hasAside ? ";|\n" : ",;|\n")) {
        // These marks also stand within a kind, as in "cat and mouse".
        const std::string marked = QByteArrayView(part).toByteArray().replace(" and ", "/").toStdString();
        const std::vector<std::string_view> pieces = partsOf(marked, "/&+");
        const auto isEveryday = [](std::string_view piece) { return everydayKind(piece).has_value(); };
        if (pieces.size() < 2 || std::ranges::none_of(pieces, isEveryday)) {
            kinds.emplace_back(part);
            continue;
        }
        // "mother/daughter" names the two ends of one tie.
        const auto isParent = [](std::string_view piece) {
            return everydayKind(piece).value_or(EverydayKind()).is == "parent";
        };
        const bool namesEnds = pieces.size() == 2 && std::ranges::all_of(pieces, isParent);
        kinds.insert(kinds.end(), pieces.begin(), namesEnds ? pieces.begin() + 1 : pieces.end());
    }
    return kinds;
}

bool holdsEverydayKind(std::string_view cell)
{
    constexpr std::size_t longest = 60;
    return cell.size() <= longest && std::ranges::any_of(kindsInCell(cell), [](const std::string& kind) {
               return everydayKind(kind).has_value();
           });
}

bool saysWhichWay(std::string_view kind)
{
    const std::vector<std::string> words = wordsIn(kind);
    if (words.empty())
        return false;
    const std::string& last = words.back();
    return isListed("preposition", last) || isListed("active", joined(words, " ")) || isListed("having", words.front())
           || (words.size() == 1 && everydayKind(last)
               && (last.ends_with("of") || last.ends_with("by") || last.starts_with("has")));
}

bool isOneSided(std::string_view kind)
{
    const std::vector<std::string> words = wordsIn(kind);
    return saysWhichWay(kind) && !(words.size() > 1 && isListed("mutual", words[words.size() - 2]));
}

std::string singularKind(const std::string& word)
{
    using Ending = std::pair<std::string_view, std::string_view>;
    for (const auto& [plural, singular] :
         {Ending{"children", "child"}, {"wives", "wife"}, {"ies", "y"}, {"es", ""}, {"s", ""}}) {
        if (!word.ends_with(plural) || saysWhichWay(word))
            continue;
        if (std::string one = word.substr(0, word.size() - plural.size()).append(singular); everydayKind(one))
            return one;
    }
    return word;
}

} // namespace hearsay
