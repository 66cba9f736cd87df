#include "formats/cells/Names.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Labels.h"
#include "scenario/EverydayWords.h"
#include "scenario/editing/CastEdits.h"

#include <QString>
#include <utility>

namespace hearsay {
namespace {

bool opensWith(std::string_view name, std::string_view words)
{
    return !words.empty() && name.starts_with(words) && (name.size() == words.size() || name[words.size()] == ' ');
}

/// With a capital after each hyphen, and after "O'".
std::string wordAsName(std::string_view word)
{
    const std::size_t mark = word.size() > 2 && word[1] == '\'' ? 1 : word.find('-');
    std::string name = capitalised(word.substr(0, mark));
    if (mark != std::string_view::npos)
        name += word[mark] + wordAsName(word.substr(mark + 1));
    return name;
}

} // namespace

void nameFrom(const NameCells& cells, Person& person)
{
    const bool holdsTitle = opensWith(cells.whole, cells.title);
    const std::string_view rest = holdsTitle ? trimmed(cells.whole.substr(cells.title.size())) : cells.whole;
    if (!cells.whole.empty())
        giveName(person, rest);
    if (holdsTitle && person.surname.empty())
        person.surname = std::exchange(*person.forename, ""); // "Inspector Reed"
    if (!cells.forename.empty()) {
        const std::size_t at = opensWith(rest, cells.forename) ? 0 : rest.find(' ' + std::string(cells.forename));
        const std::string_view fromForename = at == std::string_view::npos ? "" : at == 0 ? rest : rest.substr(at + 1);
        const bool isHeld = opensWith(fromForename, cells.forename);
        person.title = isHeld ? rest.substr(0, at) : "";
        person.forename = cells.forename;
        person.surname = isHeld ? trimmed(fromForename.substr(cells.forename.size())) : "";
    }
    if (!cells.surname.empty()) {
        const std::string whole = std::string(trimmed(person.forename.value_or(person.id) + ' ' + person.surname));
        person.forename = whole == cells.surname ? ""
                          : whole.ends_with(' ' + std::string(cells.surname))
                              ? whole.substr(0, whole.size() - cells.surname.size() - 1)
                              : whole;
        person.surname = cells.surname;
    }
    if (!cells.title.empty())
        person.title = std::string(cells.title) + (person.title.empty() ? "" : " ") + person.title;
}

bool standsBeforeName(std::string_view title, std::string_view wholeName)
{
    const std::vector<std::string_view> words = partsOf(title, " ");
    return opensWith(wholeName, title) || words.size() == 1 || std::ranges::all_of(words, isTitle);
}

bool isShouted(std::string_view name)
{
    const auto isWithin = [](char first, char last) {
        return [=](char letter) { return letter >= first && letter <= last; };
    };
    return std::ranges::none_of(name, isWithin('a', 'z')) && std::ranges::count_if(name, isWithin('A', 'Z')) > 2;
}

bool isWrittenAsId(std::string_view name)
{
    constexpr std::size_t longest = 100;
    const auto isOdd = [](unsigned char letter) {
        return letter < 0x80 && std::isalpha(letter) == 0
               && std::string_view(" _-'.()").find(static_cast<char>(letter)) == std::string_view::npos;
    };
    const auto has = [&](char letter) { return name.find(letter) != std::string_view::npos; };
    const bool isJoined = !has(' ') && (has('_') || has('-'));
    return (isJoined || isShouted(name)) && name.size() <= longest && name[0] != '_' && name[0] != '-'
           && std::ranges::none_of(name, isOdd);
}

std::string shownAsName(std::string_view id)
{
    const bool isLoud = isShouted(id);
    std::vector<std::string> words;
    for (const std::string_view word : partsOf(id, id.find_first_of("_ ") == std::string_view::npos ? "-" : "_ ")) {
        const bool isNumeral = !words.empty() && word.find_first_not_of("IVX") == std::string_view::npos;
        const bool keepsItsCase = isNumeral || (!isLoud && lowercase(id) != id);
        words.push_back(keepsItsCase ? std::string(word) : wordAsName(isLoud ? folded(word) : std::string(word)));
    }
    return joined(words, " ");
}

std::string untitledName(const Person& person)
{
    return person.forename.value_or("").empty() || person.surname.empty() ? person.fullName()
                                                                          : *person.forename + ' ' + person.surname;
}

std::string nameKeyOf(std::string_view name)
{
    std::string key = folded(name);
    std::ranges::replace_if(key, [](char letter) { return letter == '_' || letter == '-' || letter == '.'; }, ' ');
    return simplified(key);
}

std::string groupIdFor(const std::string& name)
{
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos)
        return name;
    Scenario blank;
    return edits::groupsCalled(blank, std::span(&name, 1)).front();
}

} // namespace hearsay
