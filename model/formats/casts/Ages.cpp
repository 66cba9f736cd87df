#include "formats/casts/Ages.h"

#include "core/Text.h"
#include "formats/casts/Headings.h"
#include "scenario/WordLists.h"

#include <QRegularExpression>

namespace hearsay {
namespace {

std::optional<double> yearsCalled(std::string_view word)
{
    return numberIn(listOf(word, "age "));
}

/// "twenty-one" and "two hundred" are one number each, and "nine or ten" is two.
std::optional<double> ageInWords(std::span<const std::string> words)
{
    std::optional<double> years;
    for (const std::string& word : words) {
        const std::optional<double> more = word == "old" && words.size() > 1 ? std::nullopt : yearsCalled(word);
        if (more && !years)
            years = more;
        else if (more && *more == 100)
            years = *years * 100;
        else if (more && *years >= 20 && *more < (*years < 100 ? 10 : 100))
            years = *years + *more;
        else if (more)
            years = std::min(*years, *more);
    }
    return years;
}

std::optional<double> ageInPhrase(std::string_view cell)
{
    static const QRegularExpression figure(R"((\d{1,3}(?:,\d{3})+(?!\d))|\d+(?:[.,]\d+)?)");
    static const QRegularExpression date(R"(\d[-/.]\d+[-/.]\d|\b(?:born|b\.|grade\b|year \d)|^-\d)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromUtf8(cell);
    if (text.contains(date))
        return std::nullopt;
    const std::vector<std::string> words = wordsIn(cell);
    const QRegularExpressionMatch found = figure.match(text);
    std::optional<double> years =
        !found.hasMatch() ? ageInWords(words)
                          : numberIn(found.captured().replace(',', found.hasCaptured(1) ? "" : ".").toStdString());
    if (!years)
        return std::nullopt;
    for (const std::string& word : words) {
        if (word.starts_with('y')) // "2 years 6 months"
            break;
        if (const std::optional<double> inYear = numberIn(listOf(word, "yearly ")))
            return std::floor(*years / *inYear * 100) / 100;
    }
    const bool isBelow = cell.starts_with('<') || (!words.empty() && isListed("below", words[0]));
    return isBelow ? std::max(*years - 1, 0.0) : *years;
}

} // namespace

std::optional<float> ageIn(std::string_view cell)
{
    constexpr std::size_t longest = 60;
    std::optional<double> years = numberIn(cell);
    if (!years && cell.size() <= longest && !cell.starts_with('#')) // Such as "#DIV/0!".
        years = ageInPhrase(cell);
    return years && *years >= 0 && *years <= oldestAge ? std::optional(static_cast<float>(*years)) : std::nullopt;
}

std::optional<float> ageAnswered(std::string_view heading, std::string_view cell)
{
    const std::vector<std::string> words = wordsIn(heading);
    const std::optional<double> years = words.empty() ? std::nullopt : yearsCalled(words.back());
    const std::optional<bool> answer = yesOrNo(cell);
    if (!years || !answer)
        return std::nullopt;
    return *answer ? static_cast<float>(*years) : *years < adultAge ? usualAge : ageIn("child");
}

std::optional<float> yearIn(std::string_view cell)
{
    static const QRegularExpression year(R"(^-?\d{1,4}$|(?<!\d)\d{3,4}(?!\d))");
    const QRegularExpressionMatch found = year.match(QString::fromUtf8(cell));
    return found.hasMatch() ? std::optional(found.captured().toFloat()) : std::nullopt;
}

} // namespace hearsay
