#include "formats/genealogy/Lives.h"

#include "formats/genealogy/BirthYears.h"

namespace hearsay {
namespace {

constexpr int longestLife = 110;
constexpr int longestSilence = 60; ///< A tree with no event for longer than this may be of the past.
constexpr int yearsToAdult = static_cast<int>(adultAge);

/// Its first date and age stand, so that a burial fills in only what the death leaves out.
std::optional<TreeEvent> deathOf(const Individual& person)
{
    std::optional<TreeEvent> death;
    for (const TreeEvent& event : person.events) {
        if (event.kind != TreeEvent::Kind::Death)
            continue;
        if (!death)
            death = event;
        if (!death->date.nominal() || (event.date.latest && event.date.latest < death->date.earliest))
            death->date = event.date;
        death->age = death->age ? death->age : event.age;
    }
    return death;
}

void forEachDatedEvent(const FamilyTree& tree, const auto& visit)
{
    const auto visitAll = [&](const auto& record) {
        for (const TreeEvent& event : record.events) {
            if (const std::optional<TreeDate> date = event.date.nominal(); date && event.kind != TreeEvent::Kind::Plan)
                visit(event.kind, *date);
        }
    };
    std::ranges::for_each(tree.individuals, visitAll);
    std::ranges::for_each(tree.families, visitAll);
}

/// As in a story that is set in the future. A few such dates are only plans, or slips of the hand.
bool liesMostlyAfter(const FamilyTree& tree, const TreeDate& day)
{
    std::ptrdiff_t lead = 0;
    forEachDatedEvent(tree, [&](TreeEvent::Kind kind, const TreeDate& date) {
        if (kind <= TreeEvent::Kind::Death)
            lead += date.year > day.year + 1 ? 1 : -1;
    });
    return lead > 0;
}

bool mayLiveOn(const Individual& person, const TreeDate& day)
{
    const std::optional<TreeDate> birth = birthOf(person).nominal();
    return birth && birth->yearsUntil(day) <= longestLife && !deathOf(person);
}

/// The day that the file was saved, unless the tree is of another time.
std::optional<TreeDate> presentOf(const FamilyTree& tree)
{
    const std::optional<TreeDate> saved = tree.saved && !liesMostlyAfter(tree, *tree.saved) ? tree.saved : std::nullopt;
    std::optional<TreeDate> latest;
    forEachDatedEvent(tree, [&](TreeEvent::Kind, const TreeDate& date) {
        if (!saved || date <= *saved)
            latest = std::max(latest, std::optional(date));
    });
    if (!saved || !latest)
        return saved ? saved : latest;
    const bool isOfToday =
        latest->yearsUntil(*saved) <= longestSilence
        || std::ranges::any_of(tree.individuals, [&](const Individual& each) { return mayLiveOn(each, *saved); });
    return isOfToday ? saved : latest;
}

bool hasEpicLives(const FamilyTree& tree)
{
    const auto outlives = [](const Individual& each) {
        const std::optional<TreeDate> born = birthOf(each).latest;
        const std::optional<TreeDate> died = deathOf(each).value_or(TreeEvent()).date.earliest;
        return born && died && born->yearsUntil(*died) > longestLife;
    };
    return std::ranges::count_if(tree.individuals, outlives) * 10 > std::ssize(tree.individuals);
}

/// None unless the dates settle whether they are a child. Of an adult's possible ages, the least.
std::optional<int> sureAgeAt(const DateSpan& when, const DateSpan& birth)
{
    const auto yearsBetween = [](std::optional<TreeDate> from, std::optional<TreeDate> to) {
        return from && to ? std::optional(std::max(from->yearsUntil(*to), 0)) : std::nullopt;
    };
    const std::optional<int> least = yearsBetween(birth.latest, when.earliest);
    const std::optional<int> most = yearsBetween(birth.earliest, when.latest);
    const int slack = birth.slack + when.slack;
    if (least && birth.latest->lastDay().yearsUntil(when.earliest->firstDay()) - slack >= yearsToAdult)
        return least;
    if (most && *most < yearsToAdult)
        return least.value_or(*most);
    // With only a year to go by, an eighteenth birthday is taken to lie ahead.
    return least && least == most && slack == 0 ? std::optional(yearsToAdult - 1) : std::nullopt;
}

class Reckoner {
public:
    Reckoner(const FamilyTree& tree, const ImportChoices& choices) : m_tree(tree), m_choices(choices) {}

    [[nodiscard]] Lives lives() const
    {
        Lives lives{m_present, m_choices.livingIn.has_value()};
        for (std::size_t i = 0; i < m_tree.individuals.size(); ++i) {
            const Life::State state = stateOf(i);
            const std::optional<int> age = ageOf(i, state);
            const bool hasNoEnd = m_choices.everybodyLives && state != Life::State::Unborn;
            lives.each.push_back({hasNoEnd ? Life::State::Living : state, age, !age && mayBeChild(i)});
        }
        return lives;
    }

private:
    [[nodiscard]] bool hasDiedByNow(const TreeEvent& death, const BirthYears& born) const
    {
        if (!m_choices.livingIn)
            return true;
        if (death.date.nominal())
            return death.date.latest ? death.date.latest <= m_present : m_present >= m_filesPresent;
        if (death.age && born.latest)
            return *born.latest + *death.age <= m_present->year;
        return !born.latest || m_present >= m_filesPresent;
    }

    [[nodiscard]] Life::State stateOf(std::size_t index) const
    {
        const Individual& person = m_tree.individuals[index];
        const BirthYears& born = m_births[index];
        if (m_choices.livingIn && (birthOf(person).earliest > m_present || born.earliest > m_present->year))
            return Life::State::Unborn;
        const std::optional<TreeEvent> death = deathOf(person);
        if (death && hasDiedByNow(*death, born))
            return Life::State::Dead;
        const bool isVouchedFor = m_isEpic || person.statedAge || (death && death->date.earliest > m_present);
        const bool isTooOld = m_present && born.latest && m_present->year - *born.latest > longestLife;
        return isTooOld && !isVouchedFor ? Life::State::TooOld : Life::State::Living;
    }

    [[nodiscard]] std::optional<int> ageOf(std::size_t index, Life::State state) const
    {
        const Individual& person = m_tree.individuals[index];
        const DateSpan birth = birthOf(person);
        const std::optional<TreeEvent> death = state == Life::State::Dead ? deathOf(person) : std::nullopt;
        if (person.statedAge && (death || !m_filesPresent))
            return person.statedAge;
        if (person.statedAge)
            return std::max(*person.statedAge + m_present->year - m_filesPresent->year, 0);
        if (death && (death->age || death->date.nominal()))
            return death->age ? death->age : sureAgeAt(death->date, birth);
        if (state == Life::State::TooOld)
            return std::nullopt;
        return sureAgeAt({death ? std::nullopt : m_present, m_present}, birth);
    }

    [[nodiscard]] bool mayBeChild(std::size_t index) const
    {
        const BirthYears& born = m_births[index];
        if (!m_present)
            return false;
        if (born.earliest && m_present->year - *born.earliest < yearsToAdult)
            return true;
        if (m_choices.takesForAdults || (born.latest && m_present->year - *born.latest > yearsToAdult))
            return false;
        // In an earlier year, that somebody marries or has a child one day shows nothing.
        const bool isEarlier = m_present < m_filesPresent && born.latest;
        return isEarlier || birthOf(m_tree.individuals[index]).nominal();
    }

    const FamilyTree& m_tree;
    const ImportChoices& m_choices;
    std::optional<TreeDate> m_filesPresent = presentOf(m_tree);
    std::optional<TreeDate> m_present = m_choices.livingIn ? TreeDate{*m_choices.livingIn}.lastDay() : m_filesPresent;
    bool m_isEpic = hasEpicLives(m_tree);
    std::vector<BirthYears> m_births = birthYearsIn(m_tree, m_isEpic);
};

} // namespace

Lives livesIn(const FamilyTree& tree, const ImportChoices& choices)
{
    return Reckoner(tree, choices).lives();
}

} // namespace hearsay
