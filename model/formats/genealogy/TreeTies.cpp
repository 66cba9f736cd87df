#include "formats/genealogy/TreeTies.h"

#include <functional>
#include <set>

namespace hearsay {
namespace {

/// Follows a couple's weddings and divorces, which may be spread over several records of a family.
class Couple {
public:
    void take(const TreeEvent& event, const Lives& lives)
    {
        const bool isWedding = event.kind == TreeEvent::Kind::Marriage;
        if (!isWedding && event.kind != TreeEvent::Kind::Divorce)
            return;
        const std::optional<TreeDate> date = event.date.nominal();
        if (date && lives.present && date > lives.present->lastDay()) {
            m_weddingLiesAhead = m_weddingLiesAhead || isWedding;
            return;
        }
        // Dates give the order. Without them the file does, but only a second wedding can follow a divorce.
        const bool isDatedApart = date && m_latestDate && date != m_latestDate;
        const bool isLater = isDatedApart ? date > m_latestDate : !isWedding || m_hasWed || !m_isDivorced;
        if (isLater) {
            m_isDivorced = !isWedding;
            m_latestDate = date;
        }
        m_hasWed = m_hasWed || isWedding;
        m_hasDatedWedding = m_hasDatedWedding || (isWedding && date);
    }

    /// Empty if, in a year that the author chose, they are not yet a couple.
    [[nodiscard]] std::string_view kind(const Lives& lives, bool hasYoungSpouse) const
    {
        if (lives.isChosen && !m_hasDatedWedding && (m_weddingLiesAhead || hasYoungSpouse))
            return {};
        return m_isDivorced ? "ex" : "partner";
    }

private:
    std::optional<TreeDate> m_latestDate;
    bool m_isDivorced = false;
    bool m_hasWed = false;
    bool m_hasDatedWedding = false;
    bool m_weddingLiesAhead = false;
};

std::string_view kindOf(const Family& family, std::size_t spouse, const Child& child)
{
    constexpr std::array<std::string_view, 5> kinds{"", "parent", "step parent", "foster parent", ""};
    const Parentage parentage = spouse == family.wife      ? child.ofWife
                                : spouse == family.husband ? child.ofHusband
                                                           : std::max(child.ofHusband, child.ofWife);
    return kinds[static_cast<std::size_t>(parentage)];
}

class TieGatherer {
public:
    TieGatherer(const FamilyTree& tree, const Lives& lives) : m_lives(lives)
    {
        for (const Family& family : tree.families) {
            Couple& couple = m_couples[family.spouses];
            for (const TreeEvent& event : family.events)
                couple.take(event, lives);
        }
    }

    void add(const Family& family)
    {
        const auto isYoung = [&](std::size_t spouse) {
            const Life& life = m_lives.each[spouse];
            return life.age && *life.age < adultAge;
        };
        const std::string_view kind =
            m_couples[family.spouses].kind(m_lives, std::ranges::any_of(family.spouses, isYoung));
        tieAll(family.spouses, std::identity(), kind, family.line);
        for (const std::size_t spouse : family.spouses) {
            for (const Child& child : family.children)
                add({spouse, child.individual, kindOf(family, spouse, child), true, family.line});
        }
        tieAll(family.children, &Child::individual, "sibling", family.line);
    }

    void add(const Association& each)
    {
        const bool isMutual = each.kind == "partner" || each.kind == "sibling";
        const auto [first, second] = std::minmax(each.from, each.to);
        if (each.kind == "partner" && m_couples.contains({first, second})) // Their family says more.
            return;
        add({isMutual ? first : each.from, isMutual ? second : each.to, each.kind, !isMutual, each.line});
    }

    std::vector<TreeTie> ties;

private:
    void add(const TreeTie& tie)
    {
        if (!tie.kind.empty() && m_lives.each[tie.from].isBorn() && m_lives.each[tie.to].isBorn()
            && m_made.emplace(tie.from, tie.to, tie.kind).second)
            ties.push_back(tie);
    }

    void tieAll(const auto& members, const auto& individualOf, std::string_view kind, std::size_t line)
    {
        for (std::size_t i = 0; i < members.size(); ++i) {
            for (std::size_t j = i + 1; j < members.size(); ++j)
                add({std::invoke(individualOf, members[i]), std::invoke(individualOf, members[j]), kind, false, line});
        }
    }

    const Lives& m_lives;
    std::map<std::vector<std::size_t>, Couple> m_couples;
    std::set<std::tuple<std::size_t, std::size_t, std::string_view>> m_made;
};

} // namespace

std::vector<TreeTie> tiesIn(const FamilyTree& tree, const Lives& lives)
{
    TieGatherer gatherer(tree, lives);
    for (const Family& family : tree.families)
        gatherer.add(family);
    for (const Association& association : tree.associations)
        gatherer.add(association);
    return std::move(gatherer.ties);
}

} // namespace hearsay
