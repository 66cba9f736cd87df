#pragma once

#include "core/SmallList.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <tuple>
#include <vector>

namespace hearsay {

/// Who is related to whom. People go by numbers, and one that it has never heard of has no kin.
class Kinship {
public:
    /// What the other person is to this one.
    enum class Relation : std::uint8_t { Parent, Child, Sibling, Other };
    /// A tie that only sounds like family, such as a "mother" that counts as nothing, is presumed. One in a word that
    /// is not understood is doubtful.
    enum class Proof : std::uint8_t { Declared, Presumed, Doubtful };
    /// Whether the tie between two people may be gone along.
    using Filter = std::function<bool(std::size_t, std::size_t)>;

    void addTie(std::size_t person, std::size_t other, Relation relation, Proof proof);
    /// Their children do not make them kin. They are kin only as siblings, or by descent.
    void addCouple(std::size_t a, std::size_t b) { m_couples.insert(std::minmax(a, b)); }

    /// Each is an in-law to the other's close kin.
    void addPartners(std::size_t a, std::size_t b);
    /// Takes away every tie and couple that they are in.
    void forget(std::size_t person);

    /// Whether a chain of at most four declared ties joins them.
    [[nodiscard]] bool areKin(std::size_t a, std::size_t b, const Filter& filter = {}) const;
    /// Wider: by any proof, in one line or as siblings at any remove, or as in-laws.
    [[nodiscard]] bool mayBeKin(std::size_t a, std::size_t b) const;
    /// In order.
    [[nodiscard]] std::vector<std::size_t> closest(std::size_t person, Relation relation) const;
    /// Their partners, and whoever is one tie away.
    [[nodiscard]] std::vector<std::size_t> neighboursOf(std::size_t person) const;
    /// Those people, and all whom any chain of ties and partners joins to them.
    [[nodiscard]] std::set<std::size_t> familiesOf(std::set<std::size_t> people) const;
    /// In order.
    [[nodiscard]] std::vector<std::size_t> kinOf(std::size_t person) const;

    [[nodiscard]] auto state() const { return std::tie(m_relatives, m_couples, m_towardRoot, m_heights, m_partners); }
    void reindex();
    bool operator==(const Kinship&) const = default;

    struct Relative {
        std::uint32_t person = 0;
        Relation relation = Relation::Other;
        Proof proof = Proof::Declared;

        bool operator==(const Relative&) const = default;
    };

private:
    /// The person and all who are so many ties away or fewer, in order. A doubtful tie counts as two.
    [[nodiscard]] std::vector<std::size_t> around(std::size_t person, int ties, const auto& follows) const;
    /// The person, and all who are reached by any number of ties of one relation.
    [[nodiscard]] std::vector<std::size_t> along(std::size_t person, Relation relation, Proof weakest) const;
    [[nodiscard]] bool areJoined(std::size_t a, std::size_t b, Proof weakest, const Filter& filter) const;
    [[nodiscard]] bool areSiblingsOrInOneLine(std::size_t a, std::size_t b, Proof weakest) const;
    [[nodiscard]] bool isInLawOf(std::size_t person, std::size_t other) const;
    [[nodiscard]] std::span<const Relative> relativesOf(std::size_t person) const
    {
        return person < m_relatives.size() ? m_relatives[person] : std::span<const Relative>();
    }
    [[nodiscard]] std::span<const std::uint32_t> partnersOf(std::size_t person) const;
    void indexPartner(std::size_t person, std::size_t partner);
    [[nodiscard]] std::size_t clanOf(std::size_t person) const;

    std::vector<std::vector<Relative>> m_relatives;
    std::set<std::pair<std::size_t, std::size_t>> m_couples;
    /// A forest with a tree for all whom any chain joins, or once did, so that two strangers need no search.
    std::vector<std::uint32_t> m_towardRoot;
    std::vector<std::uint8_t> m_heights;
    std::set<std::pair<std::size_t, std::size_t>> m_partners; ///< Each pair both ways round.
    std::vector<SmallList<std::uint32_t>> m_partnersOf; ///< The same by person, in order: the set outgrows the cache.
};

} // namespace hearsay
