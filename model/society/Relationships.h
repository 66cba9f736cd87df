#pragma once

#include "core/SmallList.h"
#include "society/Lexicon.h"

#include <boost/container/flat_map.hpp>

#include <deque>
#include <ranges>
#include <set>

namespace hearsay {

/// One kind of relationship, as one end of it sees it.
struct Tie {
    Word kind;
    bool isOutward = true; ///< False at the receiving end of a one-way kind.
    bool isSecret = false;
    MomentId origin;
    bool isImplied = false; ///< It holds only because a narrower kind does, as `partner` does for `wife`.
    std::optional<float> weight;

    /// Whether to list it, when both ends of every tie are gone through.
    [[nodiscard]] bool isStated() const { return isOutward && !isImplied; }
};

/// All that lies between one person and another, in one direction.
struct Bond {
    float strength = 0;
    SmallList<Tie> ties;

    [[nodiscard]] const Tie* find(Word kind, bool isOutward = true) const;
    [[nodiscard]] bool isAcquaintance() const { return !ties.empty() || strength != 0; }
};

struct Acquaintance {
    PersonId person;
    const Bond* bond = nullptr;
};

/// Who is what to whom, with a bond each way between any two who have one.
class Relationships {
public:
    void addPerson();

    [[nodiscard]] const Bond* bond(PersonId from, PersonId to) const;
    [[nodiscard]] const Tie* tie(const Claim& claim) const;
    /// They have a tie, or the first has some feeling for the second.
    [[nodiscard]] bool isAcquainted(PersonId from, PersonId to) const;
    /// Whether somebody is a contact of both.
    [[nodiscard]] bool shareContact(PersonId a, PersonId b) const;
    /// False only if they have no such tie. It spares a walk through their bonds.
    [[nodiscard]] bool mayHave(PersonId person, Word kind) const
    {
        constexpr std::size_t quickToWalk = 32;
        return hasHadKindLike(person, kind)
               && (m_bondsFrom[person.index()].size() <= quickToWalk || inKind(kind, false).contains(person)
                   || inKind(kind, true).contains(person));
    }
    /// Whether anybody has such a tie.
    [[nodiscard]] bool isInUse(Word kind) const { return kind.index() < m_isInUse.size() && m_isInUse[kind.index()]; }
    [[nodiscard]] float strength(PersonId from, PersonId to) const;

    /// In cast order.
    [[nodiscard]] std::vector<Acquaintance> bondsOf(PersonId person) const;
    /// The same with no copy, for as long as no bond is made.
    [[nodiscard]] auto walkBondsOf(PersonId person) const
    {
        using Entries = std::span<const BondsFrom::value_type>;
        const BondsFrom* bonds = isPerson(person) ? &m_bondsFrom[person.index()] : nullptr;
        const Entries entries =
            bonds != nullptr && !bonds->empty() ? Entries(&*bonds->begin(), bonds->size()) : Entries();
        return std::views::transform(
            entries, [this](const auto& entry) { return Acquaintance{entry.first, &m_bonds[entry.second.index]}; });
    }

    /// Calls `visit(other, bond)` in cast order, for each bond that has this kind of tie and perhaps for some others,
    /// until a call returns true.
    bool anyBondLike(PersonId person, Word kind, const auto& visit) const
    {
        if (!mayHave(person, kind))
            return false;
        for (const auto& [other, entry] : m_bondsFrom[person.index()]) {
            if (entry.mayHave(kind) && visit(other, m_bonds[entry.index]))
                return true;
        }
        return false;
    }

    /// Those with whom a person has any relationship, in cast order.
    [[nodiscard]] std::vector<PersonId> contactsOf(PersonId person) const;

    /// Everybody who is at either end of this kind of relationship, openly or in secret.
    [[nodiscard]] const std::set<PersonId>& inKind(Word kind, bool isSecret) const;

    /// Calls `visit(claim, tie)` for each relationship that answers the question, until a call returns true.
    bool anyTie(const Claim& question, const auto& visit) const
    {
        if (question.a && question.b) {
            const Tie* found = tie(question);
            return found != nullptr && visit(question, *found);
        }
        const auto anyOf = [&](PersonId person, bool isOutward) {
            return anyBondLike(person, question.kind, [&](PersonId other, const Bond& between) {
                const Claim claim =
                    isOutward ? Claim{question.kind, person, other} : Claim{question.kind, other, person};
                const Tie* found = isOutward ? between.find(question.kind) : tie(claim);
                return found != nullptr && visit(claim, *found);
            });
        };
        if (question.a || question.b)
            return anyOf(question.a ? question.a : question.b, static_cast<bool>(question.a));
        for (const bool isSecret : {false, true}) {
            for (const PersonId person : inKind(question.kind, isSecret)) {
                if (anyOf(person, true))
                    return true;
            }
        }
        return false;
    }

    /// One direction only, as a save has it.
    void restore(PersonId from, PersonId to, Bond bond);
    void setStrength(PersonId from, PersonId to, float strength);
    void link(PersonId from, PersonId to, Tie tie, bool isOneWay);
    void unlink(PersonId from, PersonId to, Word kind, bool isOneWay);
    /// Of a tie that there is.
    void setWeight(const Claim& tie, bool isOneWay, std::optional<float> weight);

private:
    struct Entry {
        std::uint32_t index = 0; ///< Into `m_bonds`.
        std::uint32_t kinds = 0; ///< A bit for each kind that it has had, shared between several.

        [[nodiscard]] static std::uint32_t bitOf(Word kind) { return 1U << kind.index() % 32; }
        [[nodiscard]] bool mayHave(Word kind) const { return (kinds & bitOf(kind)) != 0; }
    };
    using BondsFrom = boost::container::flat_map<PersonId, Entry>;

    [[nodiscard]] static std::uint64_t bitOf(Word kind) { return std::uint64_t{1} << kind.index() % 64; }
    [[nodiscard]] bool hasHadKindLike(PersonId person, Word kind) const
    {
        return isPerson(person) && (m_kindsOf[person.index()] & bitOf(kind)) != 0;
    }
    void noteEnd(PersonId person, PersonId other, const Tie& tie);
    void noteUse(Word kind, bool isInUse);
    Bond& bondToChange(PersonId from, PersonId to);
    Bond& findOrAdd(PersonId from, PersonId to);

    std::deque<Bond> m_bonds;           ///< A pointer to one outlasts the making of others.
    std::vector<BondsFrom> m_bondsFrom; ///< By person.
    std::map<std::pair<Word, bool>, std::set<PersonId>> m_inKind;
    /// By person: a bit for each kind that they have ever had. In a large town this stays in the cache, and bonds do
    /// not.
    std::vector<std::uint64_t> m_kindsOf;
    std::vector<bool> m_isInUse; ///< By kind.
};

} // namespace hearsay
