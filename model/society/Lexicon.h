#pragma once

#include "society/Claim.h"

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hearsay {

/// Every lexicon begins with these, in this order.
namespace words {

inline constexpr std::array<std::string_view, 13> builtIn{"stress",    "suspicion", "gossip",  "honesty", "temper",
                                                          "charm",     "meet",      "tell",    "mutual",  "lie",
                                                          "backstory", "(learns)",  "(doubts)"};
inline constexpr Word stress(0), gossip(2), charm(5), meet(6), tell(7), mutual(8), lie(9), backstory(10), learns(11),
    doubts(12);

} // namespace words

struct Meaning {
    bool isRelationship = false;
    bool isOneWay = false;
    bool isMutual = false;     ///< As an event.
    bool isAskedAbout = false; ///< Some rule reads it as a claim.
    float interest = 30;       ///< As gossip, from 0 to 100.
    Word is;                   ///< The kind that it counts as too.
    bool isReversed = false;   ///< It runs against that kind.
    bool isRomantic = false;
    bool isAuthors = false; ///< The scenario uses it as a kind, an event or a trait.
    bool isAge = false;     ///< As a number, it is how old somebody is.
    std::string wording;    ///< The author's, for a kind.
};

class Lexicon {
public:
    Lexicon();

    Word intern(std::string_view text);
    [[nodiscard]] Word find(std::string_view text) const;
    [[nodiscard]] const std::string& text(Word word) const { return m_texts[word.index()]; }
    [[nodiscard]] std::size_t size() const { return m_texts.size(); }

    [[nodiscard]] const Meaning& operator[](Word word) const { return m_meanings[word.index()]; }
    [[nodiscard]] Meaning& operator[](Word word) { return m_meanings[word.index()]; }

    /// Meeting and telling are never romantic as such, whatever one of them is tagged.
    void markRomantic(Word word) { (*this)[word].isRomantic = word != words::meet && word != words::tell; }

    [[nodiscard]] bool isSymmetric(Word kind) const
    {
        const Meaning& meaning = (*this)[kind];
        return meaning.isMutual || (meaning.isRelationship && !meaning.isOneWay);
    }

    /// One spelling for claims that mean the same.
    [[nodiscard]] Claim canonical(const Claim& claim) const
    {
        return claim.b < claim.a && isSymmetric(claim.kind) ? claim.reversed() : claim;
    }

    /// The same, in terms of the kind that its own counts as. It has no kind if there is none.
    [[nodiscard]] Claim broader(const Claim& claim) const
    {
        const Meaning& meaning = (*this)[claim.kind];
        const Claim same{claim.negated ? Word() : meaning.is, claim.a, claim.b};
        return meaning.isReversed ? same.reversed() : same;
    }

    [[nodiscard]] bool countsAs(Word kind, Word broaderKind) const
    {
        while (kind && kind != broaderKind)
            kind = (*this)[kind].is;
        return static_cast<bool>(kind);
    }

    /// Whether a claim answers a question, in which a missing person is anybody.
    [[nodiscard]] bool answers(Claim claim, const Claim& question) const
    {
        while (claim.kind != question.kind) {
            if (claim = broader(claim); !claim.kind)
                return false;
        }
        const auto fits = [&](PersonId a, PersonId b) {
            return (!question.a || question.a == a) && (!question.b || question.b == b);
        };
        return claim.negated == question.negated
               && (fits(claim.a, claim.b) || (isSymmetric(claim.kind) && fits(claim.b, claim.a)));
    }

    /// Whether the claim is about what this person does, so that they know the truth of it.
    [[nodiscard]] bool isOwnAffair(const Claim& claim, PersonId person) const
    {
        return claim.a == person || (claim.b == person && isSymmetric(claim.kind));
    }

private:
    std::vector<std::string> m_texts;
    std::vector<Meaning> m_meanings;
    std::map<std::string, Word, std::less<>> m_words;
};

} // namespace hearsay
