#include "formats/cells/Deaths.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "scenario/WordLists.h"

#include <QRegularExpression>

namespace hearsay {
namespace {

constexpr std::array<std::string_view, 4> vitalityNames{"alive", "dead", "body", "absent"};

/// By all of it, or else by its first word, as in "killed in the war".
std::optional<Vitality> vitalityInWords(std::string_view cell)
{
    const std::vector<std::string> words = wordsIn(cell);
    if (words.empty())
        return std::nullopt;
    const std::string_view whole = listOf(joined(words, " "), "fate ");
    return named<Vitality>(whole.empty() ? listOf(words.front(), "fate ") : whole, vitalityNames);
}

} // namespace

std::optional<Vitality> vitalityIn(ColumnRole role, std::string_view cell)
{
    if (const std::optional<Vitality> state = vitalityInWords(cell); state || role == ColumnRole::Status)
        return state;
    const std::optional<double> number = numberIn(cell);
    if (number && *number != std::floor(*number)) // A chance, or a score.
        return std::nullopt;
    const std::optional<bool> answer = number == 0 || number == 1 ? std::optional(number == 1) : yesOrNo(cell);
    if (role != ColumnRole::Alive) // A date, a place or a cause says yes.
        return answer.value_or(true) ? Vitality::Dead : Vitality::Alive;
    return answer ? std::optional(*answer ? Vitality::Alive : Vitality::Dead) : std::nullopt;
}

std::string statusOf(const Person& person)
{
    if (!person.dead && !person.absent)
        return {};
    const Vitality state = !person.dead ? Vitality::Absent : person.absent ? Vitality::Dead : Vitality::Body;
    return std::string(wordsUnder("fate " + nameOf(state, vitalityNames)).front());
}

void giveVitality(Person& person, Vitality state)
{
    person.dead = state == Vitality::Dead || state == Vitality::Body;
    person.absent = state == Vitality::Dead || state == Vitality::Absent;
}

std::optional<std::string> withoutDeathMark(std::string_view text)
{
    static const QRegularExpression mark(
        R"([(\[] ?(?:[†✝]|(?:dead|deceased|died|dec'?d|late|rip)\b|d\. ?\d)[^()\[\]]{0,40}[)\]]|[†✝]\x{fe0f}?(?: ?\d{3,4}$)?|^the late )",
        QRegularExpression::CaseInsensitiveOption);
    if (text.find_first_of("([\xe2") == std::string_view::npos && lowercase(text.substr(0, 9)) != "the late ")
        return std::nullopt;
    QString rest = QString::fromUtf8(text);
    if (!rest.contains(mark) || rest.remove(mark).trimmed().isEmpty())
        return std::nullopt;
    return rest.simplified().toStdString();
}

} // namespace hearsay
