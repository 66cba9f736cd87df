#include "formats/cells/Ages.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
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

std::vector<std::string> wordsAmongFigures(std::string_view text)
{
    static const QRegularExpression gap(R"(\P{L}+)");
    std::vector<std::string> words;
    for (const QString& word : QString::fromUtf8(text).toLower().split(gap, Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    return words;
}

bool hasWordOf(std::span<const std::string> words, std::string_view list)
{
    return std::ranges::any_of(words, [&](const std::string& word) { return isListed(list, word); });
}

bool belongsInAge(const std::string& word)
{
    return yearsCalled(word) || !listOf(word, "yearly ").empty()
           || std::ranges::any_of(std::array{"years", "below", "nearly", "roughly", "beside an age"},
                                  [&](const char* list) { return isListed(list, word); });
}

/// How many of the first unit among the words make a year.
std::optional<double> unitAmong(std::span<const std::string> words)
{
    for (const std::string& word : words) {
        if (const std::optional<double> inYear = isListed("years", word) ? 1 : numberIn(listOf(word, "yearly ")))
            return inYear;
    }
    return std::nullopt;
}

/// Those of any script. A footnote's raised figure is no digit.
QString withPlainDigits(std::string_view cell)
{
    QString text = QString::fromUtf8(cell);
    for (QChar& letter : text)
        letter = letter.isDigit() ? QChar('0' + letter.digitValue()) : letter;
    return text;
}

std::vector<double> figuresIn(const QString& text)
{
    static const QRegularExpression figure(R"((\d{1,3}(?:,\d{3})+(?!\d))|\d+(?:[.,]\d+)?)");
    std::vector<double> figures;
    for (const QRegularExpressionMatch& found : figure.globalMatch(text))
        figures.push_back(found.captured().replace(',', found.hasCaptured(1) ? "" : ".").toDouble());
    return figures;
}

/// "Under 30" and "about 18" may be said of a child.
std::optional<double> hedged(double years, const QString& text, std::span<const std::string> words)
{
    constexpr double surelyGrown = 21;
    if (text.contains('<') || hasWordOf(words, "below"))
        return years > adultAge ? std::nullopt : std::optional(std::max(years - 1, 0.0));
    if (hasWordOf(words, "nearly"))
        return std::max(years - 1, 0.0);
    const bool isRough = text.contains('~') || text.contains('?') || hasWordOf(words, "roughly");
    return isRough && years >= adultAge && years < surelyGrown ? std::nullopt : std::optional(years);
}

/// One word or mark that is not understood may turn the rest round, as in "U18" and "not adult".
std::optional<double> ageInPhrase(std::string_view cell, double usualUnit)
{
    static const QRegularExpression odd(R"([^\p{L}\d\s\-–—/~+?.,<>≥()'’]|^[-–]|[-–]$|\d[-/.]\d+[-/.]\d|^y\p{L}* ?\d)",
                                        QRegularExpression::CaseInsensitiveOption);
    const QString text = withPlainDigits(cell);
    const std::vector<std::string> words = wordsAmongFigures(cell);
    std::vector<double> figures = figuresIn(text);
    const std::optional<double> whole = yearsCalled(joined(words, " "));
    if (text.contains(odd) || (!whole && !std::ranges::all_of(words, belongsInAge)))
        return std::nullopt;
    const double unit = unitAmong(words).value_or(usualUnit);
    if (unit == 1 && figures.size() > 1
        && std::ranges::any_of(words, [](const std::string& word) { return !listOf(word, "yearly ").empty(); }))
        figures.resize(1); // "2 years 6 months"
    if (const std::optional<double> inWords = whole ? whole : ageInWords(words))
        figures.push_back(*inWords);
    if (figures.empty())
        return std::nullopt;
    const double least = std::ranges::min(figures);
    return hedged(unit == 1 ? least : std::floor(least / unit * 100) / 100, text, words);
}

} // namespace

double unitOfAges(std::string_view heading)
{
    return unitAmong(wordsAmongFigures(heading)).value_or(1);
}

std::optional<float> ageIn(std::string_view cell, double unit)
{
    constexpr std::size_t longest = 60;
    std::optional<double> years = unit == 1 ? numberIn(cell) : std::nullopt;
    if (!years && cell.size() <= longest)
        years = ageInPhrase(cell, unit);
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

std::vector<float> yearsIn(std::string_view cell)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression year(R"(^-?\d{1,4}(?=(?:\.0)?$| ?(?:a[cd]|ce|bce?|[ab]by)$)|(?<!\d)\d{3,4}(?!\d))",
                                         anyCase);
    static const QRegularExpression unbounded(R"(\b(?:aft|after|later|since|post|from|not)\b|[>+]|\d'?s\b)", anyCase);
    static const QRegularExpression backward(R"((?<![a-z])(?:b\.?c\.?e?|bby)\b)", anyCase);
    const QString text = withPlainDigits(cell);
    std::vector<float> years;
    if (text.contains(unbounded))
        return years;
    for (const QRegularExpressionMatch& found : year.globalMatch(text))
        years.push_back(found.captured().toFloat() * (text.contains(backward) ? -1.0F : 1.0F));
    std::ranges::sort(years);
    return years;
}

} // namespace hearsay
