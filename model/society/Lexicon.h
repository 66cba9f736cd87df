#pragma once

#include "society/Claim.h"

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hearsay {

/// Every lexicon begins with these, in this order.
namespace words {

inline constexpr std::array<std::string_view, 33> builtIn{
    "stress", "suspicion", "gossip",   "honesty",  "temper",    "charm", "meet", "tell",   "mutual",
    "lie",    "backstory", "(learns)", "(doubts)", "has",       "owns",  "dead", "absent", "asleep",
    "played", "sighting",  "take",     "give",     "drop",      "hide",  "die",  "depart", "arrive",
    "ask",    "find",      "answer",   "refusal",  "ignorance", "harm"};
inline constexpr Word stress(0), gossip(2), honesty(3), charm(5), meet(6), tell(7), mutual(8), lie(9), backstory(10),
    learns(11), doubts(12);
inline constexpr Word has(13), owns(14), dead(15), absent(16), asleep(17), played(18), sighting(19);
inline constexpr Word take(20), give(21), drop(22), hide(23), die(24), depart(25), arrive(26), ask(27), find(28);
inline constexpr Word answer(29), refusal(30), ignorance(31), harm(32);

/// Its truth is looked up in the world, and not among ties and deeds alone.
[[nodiscard]] constexpr bool isState(Word word)
{
    return word >= has && word <= sighting;
}
/// A state, or an event that the world brings about by itself.
[[nodiscard]] constexpr bool isOfWorld(Word word)
{
    return word >= has && word <= find;
}

} // namespace words

struct Meaning {
    bool isRelationship = false;
    bool isOneWay = false;
    Word is;                       ///< The kind that it counts as too.
    bool isReversed = false;       ///< It runs against that kind.
    bool isExplained = false;      ///< The author has said what the kind is like, if only like nothing else.
    bool isHiddenByNature = false; ///< A guarded rule may ask about such a tie, whoever knows of it.

    bool isKnownToFirst = false; ///< If such a tie is secret, its other end does not know of it.
    bool isSecret = false;       ///< It is the id of one of the author's secrets.
    bool isMutual = false;       ///< As an event.
    bool isRomantic = false;
    bool isMisdeed = false;                          ///< Whoever does it hides it, and never forgets it.
    bool isLasting = false;                          ///< A belief in it never fades.
    bool hasOneCulprit = false;                      ///< Versions that differ only in who did it compete.
    float interest = 30;                             ///< As gossip, from 0 to 100.
    float rememberedFor = 0;                         ///< Seconds, if the author says. It does not fade meanwhile.
    std::string wording;                             ///< The author's, for a kind.
    std::array<Sorts, limits::subjects> signature{}; ///< What a `claim` line says of each subject, if anything.

    bool isAskedAbout = false;        ///< Some rule reads it as a claim.
    bool isCounted = false;           ///< Some rule reads how often it has happened.
    bool isKnowingAskedAbout = false; ///< Some rule reads who is thought to believe it.
    bool isMeasured = false;          ///< A measure reads it, so it goes on record. No mind is the wiser.
    bool isKnowingMeasured = false;   ///< A measure reads who is thought to believe it.
};

class Lexicon {
public:
    bool tracksKnowing = false;      ///< Some rule reads who is thought to believe something.
    bool tracksKnowingOfAll = false; ///< And of any tale.
    bool tracksSightings = false;

    Lexicon();

    Word intern(std::string_view text);
    [[nodiscard]] Word find(std::string_view text) const;
    [[nodiscard]] const std::string& text(Word word) const { return m_texts[word.index()]; }
    [[nodiscard]] std::size_t size() const { return m_texts.size(); }

    [[nodiscard]] const Meaning& operator[](Word word) const { return m_meanings[word.index()]; }
    [[nodiscard]] Meaning& operator[](Word word) { return m_meanings[word.index()]; }

    /// Meeting and telling are never romantic as such, whatever one of them is tagged.
    void markRomantic(Word word) { (*this)[word].isRomantic = word != words::meet && word != words::tell; }

    /// What has been asked about since it was as `earlier` is only measured.
    void takeAsMeasured(const Lexicon& earlier);

    /// The sorts that can stand at a position of a claim.
    [[nodiscard]] Sorts sortsAt(Word kind, std::size_t position) const;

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
        const Claim same{claim.negated ? Word() : meaning.is, claim.a, claim.b, claim.c, claim.d};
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
        const auto fits = [&](SubjectId a, SubjectId b) {
            return (!question.a || question.a == a) && (!question.b || question.b == b);
        };
        return claim.negated == question.negated && (!question.c || question.c == claim.c)
               && (!question.d || question.d == claim.d)
               && (fits(claim.a, claim.b) || (isSymmetric(claim.kind) && fits(claim.b, claim.a)));
    }

    /// Whether the two say that different people did a deed that has one culprit.
    [[nodiscard]] bool areRivals(const Claim& one, Claim other) const
    {
        return one.kind == other.kind && !one.negated && (*this)[one.kind].hasOneCulprit
               && std::exchange(other.a, one.a) != one.a
               && answers(other, {one.kind, {}, one.b, other.c ? one.c : other.c, other.d ? one.d : other.d});
    }

private:
    std::vector<std::string> m_texts;
    std::vector<Meaning> m_meanings;
    std::map<std::string, Word, std::less<>> m_words;
};

} // namespace hearsay
