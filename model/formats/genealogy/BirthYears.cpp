#include "formats/genealogy/BirthYears.h"

#include <utility>

namespace hearsay {
namespace {

constexpr int youngestParent = 12;
constexpr int oldestParent = 70;
constexpr int widestGapOfPeers = 50; ///< Between spouses, or between siblings.
constexpr int mostGenerations = 100; ///< It also ends the search where somebody is their own ancestor.

void lowerTo(std::optional<int>& bound, std::optional<int> year, int plus = 0)
{
    if (year && (!bound || *year + plus < *bound))
        bound = *year + plus;
}

void raiseTo(std::optional<int>& bound, std::optional<int> year, int plus = 0)
{
    if (year && (!bound || *year + plus > *bound))
        bound = *year + plus;
}

std::optional<int> latestYearOf(const DateSpan& date)
{
    return date.latest ? std::optional(date.latest->year + date.slack) : std::nullopt;
}

DateSpan birthByAge(const TreeEvent& event)
{
    DateSpan birth = event.date;
    if (birth.earliest)
        birth.earliest->year -= *event.age + 1;
    if (birth.latest)
        birth.latest->year -= *event.age;
    return birth;
}

class Narrowing {
public:
    explicit Narrowing(const FamilyTree& tree) : m_tree(tree)
    {
        for (const Individual& person : tree.individuals) {
            const DateSpan birth = birthOf(person);
            m_own.push_back({birth.earliest ? std::optional(birth.earliest->year - birth.slack) : std::nullopt,
                             latestYearOf(birth)});
        }
        years = m_own;
    }

    void byEvents()
    {
        for (std::size_t i = 0; i < years.size(); ++i) {
            for (const TreeEvent& event : m_tree.individuals[i].events)
                narrow(i, {{}, latestYearOf(event.date)}, 0, 0);
        }
        for (const Family& family : m_tree.families) {
            BirthYears founded;
            for (const TreeEvent& event : family.events)
                lowerTo(founded.latest, latestYearOf(event.date));
            for (const std::size_t spouse : family.spouses)
                narrow(spouse, founded, 0, -youngestParent);
        }
    }

    void byKin()
    {
        m_hasChanged = true;
        for (int pass = 0; pass < mostGenerations && std::exchange(m_hasChanged, false); ++pass) {
            for (const Family& family : m_tree.families)
                byKinIn(family);
        }
    }

    std::vector<BirthYears> years;

private:
    /// They were born from `least` to `most` years after `other`. Their own record stands, whatever else is said.
    void narrow(std::size_t person, const BirthYears& other, int least, int most)
    {
        const BirthYears before = years[person];
        if (!m_own[person].earliest)
            raiseTo(years[person].earliest, other.earliest, least);
        if (!m_own[person].latest)
            lowerTo(years[person].latest, other.latest, most);
        m_hasChanged =
            m_hasChanged || before.earliest != years[person].earliest || before.latest != years[person].latest;
    }

    void byKinIn(const Family& family)
    {
        const auto tighten = [&](BirthYears& all, std::size_t member) {
            raiseTo(all.earliest, years[member].earliest);
            lowerTo(all.latest, years[member].latest);
        };
        BirthYears spouses, children;
        for (const std::size_t spouse : family.spouses)
            tighten(spouses, spouse);
        for (const Child& child : family.children)
            tighten(children, child.individual);
        for (const std::size_t spouse : family.spouses) {
            narrow(spouse, spouses, -widestGapOfPeers, widestGapOfPeers);
            narrow(spouse, children, -oldestParent, -youngestParent);
        }
        for (const Child& child : family.children) {
            narrow(child.individual, children, -widestGapOfPeers, widestGapOfPeers);
            narrow(child.individual, spouses, youngestParent, oldestParent);
        }
    }

    const FamilyTree& m_tree;
    std::vector<BirthYears> m_own;
    bool m_hasChanged = false;
};

} // namespace

DateSpan birthOf(const Individual& person)
{
    DateSpan birth;
    const auto fillFrom = [&](const DateSpan& date) {
        if (birth.latest || !date.nominal())
            return;
        birth = {birth.earliest ? birth.earliest : date.earliest, date.latest, std::max(birth.slack, date.slack)};
    };
    for (const TreeEvent& event : person.events)
        fillFrom(event.kind == TreeEvent::Kind::Birth ? event.date : DateSpan());
    for (const TreeEvent& event : person.events)
        fillFrom(event.age ? birthByAge(event) : DateSpan());
    for (const TreeEvent& event : person.events)
        fillFrom(event.kind == TreeEvent::Kind::Christening ? event.date : DateSpan());
    return birth;
}

std::vector<BirthYears> birthYearsIn(const FamilyTree& tree, bool isEpic)
{
    Narrowing narrowing(tree);
    narrowing.byEvents();
    if (!isEpic)
        narrowing.byKin();
    return std::move(narrowing.years);
}

} // namespace hearsay
