#include "formats/cells/Lifetimes.h"

#include "core/Text.h"
#include "formats/cells/Deaths.h"

namespace hearsay {
namespace {

/// Only the living who have both an age and a birth show it. The middle one is taken, so that a slip does no harm.
std::optional<float> yearOfFile(const std::vector<Lifetime>& lifetimes)
{
    std::vector<float> years;
    for (const Lifetime& life : lifetimes) {
        if (life.born && life.isAgeExact && !life.person->dead)
            years.push_back(*life.born + std::floor(*life.person->age));
    }
    std::ranges::sort(years);
    return years.empty() ? std::nullopt : std::optional(years[(years.size() - 1) / 2]);
}

void giveAge(Person& person, float years)
{
    person.age = std::clamp(years, 0.0F, oldestAge);
    person.isAgeUnknown = false;
}

void takeAsOf(float year, const Lifetime& life, std::optional<float> ownYear, const Import& import)
{
    Person& person = *life.person;
    const std::optional<float> agedIn = person.dead ? life.died : ownYear;
    const std::optional<float> born = !life.born && person.age && agedIn ? *agedIn - *person.age : life.born;
    if (life.died && *life.died >= year)
        giveVitality(person, Vitality::Alive);
    if (born && *born > year)
        import.reading.entities[person.id] = Entity::Unborn;
    else if (born)
        giveAge(person, std::min(year, life.died.value_or(year)) - *born);
}

void ageByBirths(const std::vector<Lifetime>& lifetimes, std::optional<float> year, const Import& import)
{
    bool needsYear = false;
    for (const Lifetime& life : lifetimes) {
        if (life.person->age || !life.born)
            continue;
        needsYear = needsYear || !life.died;
        if (life.died || year)
            giveAge(*life.person, (life.died ? *life.died : *year) - *life.born);
    }
    if (needsYear && year)
        import.note("took the year to be " + numberText(*year)
                    + ", from those who have both an age and a birth, and worked out the missing ages");
    else if (needsYear)
        import.note(
            std::string("the births give no ages, as the story's year is not known. Give one person's age too, or ")
            + (import.choices.isInWindow ? "the year under \"Living in\"" : "convert it with --living YEAR"));
}

} // namespace

void settleLifetimes(const std::vector<Lifetime>& lifetimes, const Import& import)
{
    const std::optional<float> ownYear = yearOfFile(lifetimes);
    import.reading.hasYears =
        std::ranges::any_of(lifetimes, [](const Lifetime& life) { return life.born || life.died; });
    if (!import.choices.livingIn)
        return ageByBirths(lifetimes, ownYear, import);
    for (const Lifetime& life : lifetimes)
        takeAsOf(static_cast<float>(*import.choices.livingIn), life, ownYear, import);
}

} // namespace hearsay
