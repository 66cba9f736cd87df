#include "formats/cells/Traits.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"

#include <QRegularExpression>
#include <set>

namespace hearsay {
namespace {

/// As a rule can spell it: "Word count" gives "word-count".
std::string traitName(std::string_view heading)
{
    std::string name;
    for (const char letter : lowercase(heading)) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || (letter & 0x80) != 0)
            name += letter;
        else if (!name.empty() && name.back() != '-')
            name += '-';
    }
    if (name.ends_with('-'))
        name.pop_back();
    return name.empty() || std::isdigit(static_cast<unsigned char>(name[0])) != 0 ? "trait-" + name : name;
}

/// The mark between a column's thousands, if all its numbers bear that reading. A dot is one only where a number
/// could mean nothing else.
std::optional<char> thousandsMarkIn(const std::string& name, const std::vector<TraitCell>& cells, bool mayGroupByDots,
                                    const Import& import)
{
    for (const char mark : {',', '.', ' ', '\''}) {
        const QRegularExpression grouped(QString(R"(^[-+$£€]*[1-9]\d{0,2}(\%1\d{3})+((?!\%1)[.,]\d+)?%?$)").arg(mark));
        const auto isMarked = [&](const TraitCell& cell) { return cell.text.find(mark) != std::string_view::npos; };
        const auto fits = [&](const TraitCell& cell) {
            return !isMarked(cell) || QString::fromUtf8(cell.text).contains(grouped);
        };
        const auto first = std::ranges::find_if(cells, isMarked);
        if (first == cells.end() || !std::ranges::all_of(cells, fits))
            continue;
        if (mark != '.' || std::ranges::any_of(cells, [&](const TraitCell& cell) {
                return isMarked(cell) && !numberIn(cell.text);
            })) {
            import.note("took " + inQuotes(first->text) + " under " + inQuotes(name)
                        + " to have a thousands separator");
            return mark;
        }
        if (mayGroupByDots)
            throw InputError({import.file()}, inQuotes(first->text) + " under " + inQuotes(name)
                                                  + " could have a decimal mark or a thousands separator. Leave out "
                                                    "the separator, or add a 0 after the decimals");
    }
    return std::nullopt;
}

std::optional<double> numberOf(std::string_view cell, std::optional<char> thousandsMark)
{
    for (const std::string_view currency : {"$", "£", "€"})
        cell.remove_prefix(cell.starts_with(currency) ? currency.size() : 0);
    if (const std::optional<double> plain = thousandsMark ? std::nullopt : numberIn(cell))
        return plain;
    std::string text(cell.substr(0, cell.size() - (cell.ends_with('%') ? 1 : 0)));
    if (thousandsMark)
        std::erase(text, *thousandsMark);
    std::ranges::replace(text, ',', '.');
    return numberIn(text);
}

void set(Person& person, const std::string& name, double value)
{
    (name == "stress" ? person.stress.emplace() : person.traits[name]) =
        static_cast<float>(std::round(value * 100) / 100);
}

bool makeNumbers(const std::string& name, const std::vector<TraitCell>& cells, bool mayGroupByDots,
                 const Import& import)
{
    const bool areAnswers =
        std::ranges::all_of(cells, [](const TraitCell& cell) { return yesOrNo(cell.text).has_value(); })
        && std::ranges::any_of(cells, [](const TraitCell& cell) { return !numberIn(cell.text); });
    const std::optional<char> mark = thousandsMarkIn(name, cells, mayGroupByDots, import);
    std::vector<double> values;
    for (const TraitCell& cell : cells) {
        const std::optional<double> value = areAnswers ? *yesOrNo(cell.text) * 100.0 : numberOf(cell.text, mark);
        if (!value)
            return false;
        values.push_back(std::clamp(*value, -1e300, 1e300));
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    const bool fits = lowest >= 0 && highest <= 100;
    if (!fits && lowest == highest)
        return false;
    for (std::size_t i = 0; i < cells.size(); ++i)
        set(*cells[i].person, name, fits ? values[i] : 100 * (values[i] - lowest) / (highest - lowest));
    if (!fits)
        import.note("scaled the trait " + inQuotes(name) + " into the range 0 to 100");
    return true;
}

bool makeCategories(const std::string& name, const std::vector<TraitCell>& cells, bool isWanted, const Import& import)
{
    constexpr std::size_t longestCategory = 40;
    const std::size_t most = isWanted ? 200 : std::min<std::size_t>(12, cells.size() - 1);
    std::set<std::string> categories;
    std::unordered_map<std::string_view, std::string> traitByText;
    for (const TraitCell& cell : cells) {
        if (traitByText.contains(cell.text))
            continue;
        traitByText[cell.text] = traitName(name + '-' + std::string(cell.text));
        categories.insert(traitName(cell.text));
        if (categories.size() > most || (!isWanted && cell.text.size() > longestCategory))
            return false;
    }
    for (const TraitCell& cell : cells)
        set(*cell.person, traitByText[cell.text], 100);
    import.note("made a trait of each " + inQuotes(name) + ", such as "
                + inQuotes(traitName(name + '-' + std::string(cells.front().text))));
    return true;
}

} // namespace

bool makeTraits(const std::string& heading, std::span<const TraitCell> cells, const Import& import, bool mayGroupByDots)
{
    std::vector<TraitCell> filled;
    filled.reserve(cells.size());
    std::ranges::copy_if(cells, std::back_inserter(filled),
                         [](const TraitCell& cell) { return !saysNothing(cell.text); });
    // An export puts "trait-" before one whose name would mean something else.
    const std::string name = traitName(heading.starts_with("trait-") ? heading.substr(6) : heading);
    const bool isWanted = name == "group" || import.choices.columns.contains(lowercase(heading));
    return !filled.empty()
           && (makeNumbers(name, filled, mayGroupByDots, import) || makeCategories(name, filled, isWanted, import));
}

} // namespace hearsay
