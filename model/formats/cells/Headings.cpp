#include "formats/cells/Headings.h"

#include "core/Text.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

namespace hearsay {
namespace {

using Meaning = std::pair<std::string_view, ColumnRole>;

constexpr std::array tieHeadings{Meaning{"source", ColumnRole::Source},
                                 Meaning{"from", ColumnRole::Source},
                                 Meaning{"target", ColumnRole::Target},
                                 Meaning{"to", ColumnRole::Target},
                                 Meaning{"sourcename", ColumnRole::SourceName},
                                 Meaning{"targetname", ColumnRole::TargetName},
                                 Meaning{"kind", ColumnRole::Kind},
                                 Meaning{"relationship", ColumnRole::Kind},
                                 Meaning{"relation", ColumnRole::Kind},
                                 Meaning{"type", ColumnRole::Kind},
                                 Meaning{"label", ColumnRole::Label},
                                 Meaning{"edgelabel", ColumnRole::Label},
                                 Meaning{"strength", ColumnRole::Strength},
                                 Meaning{"strengthback", ColumnRole::StrengthBack},
                                 Meaning{"weight", ColumnRole::Weight},
                                 Meaning{"value", ColumnRole::Weight},
                                 Meaning{"count", ColumnRole::Weight},
                                 Meaning{"secret", ColumnRole::Secret},
                                 Meaning{"oneway", ColumnRole::OneWay},
                                 Meaning{"is", ColumnRole::CountsAs}};

constexpr std::array personHeadings{Meaning{"id", ColumnRole::Id},
                                    Meaning{"key", ColumnRole::Id},
                                    Meaning{"nodeid", ColumnRole::Id},
                                    Meaning{"label", ColumnRole::Name},
                                    Meaning{"name", ColumnRole::Name},
                                    Meaning{"fullname", ColumnRole::Name},
                                    Meaning{"character", ColumnRole::Name},
                                    Meaning{"person", ColumnRole::Name},
                                    Meaning{"node", ColumnRole::Name},
                                    Meaning{"forename", ColumnRole::Forename},
                                    Meaning{"firstname", ColumnRole::Forename},
                                    Meaning{"surname", ColumnRole::Surname},
                                    Meaning{"lastname", ColumnRole::Surname},
                                    Meaning{"pronouns", ColumnRole::Pronouns},
                                    Meaning{"gender", ColumnRole::Pronouns},
                                    Meaning{"sex", ColumnRole::Pronouns}};

constexpr std::string_view drawingWords = " x y z r g b a vx vy fx fy index size color colour fillcolor fontcolor "
                                          "fontname fontsize shape style width height pos penwidth "
                                          "peripheries sides margin fixedsize image url href tooltip xlabel labelloc "
                                          "regular orientation skew distortion colorscheme ";

bool isAmong(std::string_view word, std::string_view words)
{
    return !word.empty() && words.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

std::size_t placeIn(std::span<const Meaning> meanings, std::string_view heading)
{
    return static_cast<std::size_t>(std::ranges::find(meanings, runTogether(heading), &Meaning::first)
                                    - meanings.begin());
}

/// By the whole heading, or else without its filler words.
std::optional<ColumnRole> knownRoleOf(std::string_view heading, std::span<const Meaning> meanings,
                                      std::string_view lists)
{
    std::vector<std::string> words = wordsIn(heading);
    for (int attempt = 0; attempt < 2 && !words.empty(); ++attempt) {
        const std::string word = joined(words, "");
        if (const auto found = std::ranges::find(meanings, word, &Meaning::first); found != meanings.end())
            return found->second;
        if (const std::string_view role = listOf(word, lists); !role.empty())
            return named<ColumnRole>(role, roleNames);
        std::erase_if(words, [](const std::string& each) { return isListed("filler", each); });
    }
    return std::nullopt;
}

/// So that the cells of a matrix, or of a text, cost little.
bool couldBeHeading(std::string_view cell)
{
    constexpr std::size_t longest = 100;
    return !cell.empty() && cell.size() <= longest && std::isdigit(static_cast<unsigned char>(cell[0])) == 0;
}

/// Such as "name_en" or "English name".
bool isNameInLanguage(std::vector<std::string> words)
{
    return std::erase_if(words, [](const std::string& word) { return isListed("language", word); }) == 1
           && !words.empty() && personRoleOf(joined(words, " ")) == ColumnRole::Name;
}

/// Where the first item of a list ends.
std::size_t endOfItem(std::string_view cell, std::string_view marks)
{
    const bool isQuoted = cell.starts_with('\'') || cell.starts_with('"');
    const std::size_t closing = isQuoted ? cell.find(cell[0], 1) : std::string_view::npos;
    const std::size_t end = cell.find_first_of(marks, closing == std::string_view::npos ? 0 : closing);
    const std::size_t opening = cell.substr(0, end).rfind('(');
    constexpr std::size_t longestAside = 200;
    const std::size_t aside =
        opening == std::string_view::npos ? opening : cell.substr(opening, longestAside).find(')');
    return std::min(aside == std::string_view::npos ? end : cell.find_first_of(marks, opening + aside), cell.size());
}

} // namespace

std::string runTogether(std::string_view words)
{
    std::string word = lowercase(words);
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_' || letter == '-' || letter == '.'; });
    return word;
}

std::vector<std::string> wordsIn(std::string_view heading)
{
    std::vector<std::string> words;
    unsigned char last = ' ';
    const auto isLetter = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter >= 0x80; };
    for (const unsigned char letter : heading.substr(0, heading.find_first_of("([", 1))) {
        const bool startsWord = !isLetter(last) || (std::islower(last) != 0 && std::isupper(letter) != 0)
                                || (std::isdigit(last) == 0) != (std::isdigit(letter) == 0);
        if (isLetter(letter) && startsWord)
            words.emplace_back();
        if (isLetter(letter))
            words.back() += static_cast<char>(letter < 0x80 ? std::tolower(letter) : letter);
        last = letter;
    }
    return words;
}

std::string relationIn(std::string_view heading)
{
    std::vector<std::string> words = wordsIn(heading);
    while (words.size() > 1 && (isAmong(words.back(), " id ids name names s list ") || numberIn(words.back())))
        words.pop_back();
    if (words.size() > 2 && words[1] == "of" && isAmong(words[0], " name names id ids "))
        words.erase(words.begin(), words.begin() + 2);
    const std::string word = joined(words, " ");
    const std::string stem = word.substr(0, word.size() - (word.ends_with("id") ? 2 : 0)); // "fatherid"
    return kindNamedBy(stem) ? stem : word;
}

std::string detailIn(std::string_view heading)
{
    const std::vector<std::string> words = wordsIn(heading);
    return words.size() < 2 ? std::string(heading) : joined(std::span(words).subspan(1), " ");
}

ColumnRole tieRoleOf(std::string_view heading)
{
    if (!couldBeHeading(heading))
        return ColumnRole::Nothing;
    if (const std::optional<ColumnRole> role = knownRoleOf(heading, tieHeadings, "tie "))
        return *role;
    const std::vector<std::string> words = wordsIn(heading);
    if (words.size() < 2 || !isAmong(words[0], " source from target to "))
        return ColumnRole::Nothing;
    const ColumnRole detail = personRoleOf(detailIn(heading));
    if (detail < ColumnRole::Forename || detail == ColumnRole::Trait || detail == ColumnRole::Relation)
        return ColumnRole::Nothing;
    return isAmong(words[0], " source from ") ? ColumnRole::SourceDetail : ColumnRole::TargetDetail;
}

ColumnRole personRoleOf(std::string_view heading)
{
    if (heading.empty() || isAmong(runTogether(heading), drawingWords))
        return ColumnRole::Nothing;
    if (!couldBeHeading(heading) || heading.starts_with("trait-"))
        return ColumnRole::Trait;
    if (const std::optional<ColumnRole> role = knownRoleOf(heading, personHeadings, "heading "))
        return *role;
    if (kindNamedBy(relationIn(heading)))
        return ColumnRole::Relation;
    const std::vector<std::string> words = wordsIn(heading);
    if (isNameInLanguage(words))
        return ColumnRole::Name;
    const bool isAge = words.size() > 1 && words[0] == "age"
                       && isAmong(words[1], " group range band category in at as ") && words.back() != "death";
    return isAge || runTogether(heading) == "approxage" ? ColumnRole::Age : ColumnRole::Trait;
}

std::size_t precedenceOf(std::string_view heading)
{
    const std::vector<std::string> words = wordsIn(heading);
    if (const bool isPlainly = !words.empty() && isAmong(words[0], " age role title "); isPlainly && words.size() == 1)
        return 0;
    // A bare "type" is as often Gephi's direction, so "relation_type" goes before it.
    const bool saysRelation =
        placeIn(tieHeadings, heading) == tieHeadings.size() && runTogether(heading).find("rel") != std::string::npos;
    return placeIn(tieHeadings, saysRelation ? "relation" : heading) + placeIn(personHeadings, heading);
}

bool readLikeEnds(std::string_view first, std::string_view second)
{
    constexpr std::string_view nouns =
        " source src from target tgt dst dest destination to node vertex id name character char person people "
        "actor user sender receiver recipient ego alter speaker listener parent child head tail start end who whom v ";
    const auto stemOf = [&](std::string_view cell, std::string_view marks) {
        const std::string word = runTogether(cell);
        for (const std::string_view suffix :
             {std::string_view(), marks.substr(0, 1), marks.substr(1, 1), marks.substr(2), std::string_view("id")}) {
            if (word.ends_with(suffix) && isAmong(word.substr(0, word.size() - suffix.size()), nouns))
                return true;
        }
        return false;
    };
    const std::string one = runTogether(first);
    if (one.size() > 1 && (one.ends_with('1') || one.ends_with('a')) && wordsIn(first).size() > 1
        && runTogether(second) == one.substr(0, one.size() - 1) + static_cast<char>(one.back() + 1))
        return true; // In any language.
    if (one != runTogether(second) && (isListed("filler", runTogether(second)) || namesPerson(personRoleOf(second))))
        return false; // "Character" and "Actor" may be one person.
    return stemOf(first, "1aone") && stemOf(second, "2btwo");
}

std::optional<bool> yesOrNo(std::string_view cell)
{
    const std::string word = lowercase(cell);
    if (isAmong(word, " yes y true 1 x secret "))
        return true;
    return isAmong(word, " no n false 0 ") ? std::optional(false) : std::nullopt;
}

bool saysNothing(std::string_view cell)
{
    constexpr std::size_t longest = 10;
    return cell.empty()
           || (cell.size() <= longest && std::isdigit(static_cast<unsigned char>(cell[0])) == 0
               && isListed("blank", lowercase(cell)));
}

std::vector<std::string_view> partsOf(std::string_view cell, std::string_view marks)
{
    std::vector<std::string_view> parts;
    while (!cell.empty()) {
        const std::size_t end = std::min(cell.find_first_of(marks), cell.size());
        if (const std::string_view part = trimmed(cell.substr(0, end)); !part.empty())
            parts.push_back(part);
        cell.remove_prefix(std::min(end + 1, cell.size()));
    }
    return parts;
}

std::vector<std::string_view> itemsOf(std::string_view cell, std::string_view marks)
{
    std::vector<std::string_view> items;
    while (!(cell = trimmed(cell)).empty()) {
        const std::size_t end = endOfItem(cell, marks);
        std::string_view item = trimmed(cell.substr(0, end));
        if (item.size() > 2 && (item[0] == '\'' || item[0] == '"') && item.find(item[0], 1) == item.size() - 1)
            item = item.substr(1, item.size() - 2);
        if (!item.empty())
            items.push_back(item);
        cell.remove_prefix(std::min(end + 1, cell.size()));
    }
    return items;
}

std::string asColumnName(std::string_view name)
{
    const bool isPrefixed = name.size() > 1 && name[0] == 'X' && std::isdigit(static_cast<unsigned char>(name[1])) != 0;
    std::string plain = lowercase(name.substr(isPrefixed ? 1 : 0));
    std::ranges::replace_if(
        plain, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; }, '.');
    return plain;
}

std::string_view unbracketed(std::string_view cell)
{
    return cell.starts_with('[') && cell.ends_with(']') ? trimmed(cell.substr(1, cell.size() - 2)) : cell;
}

} // namespace hearsay
