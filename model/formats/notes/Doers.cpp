#include "formats/notes/Doers.h"

#include "core/Text.h"
#include "formats/casts/Details.h"
#include "formats/cells/Headings.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

namespace hearsay::notes {
namespace {

/// How well a reading fits what is known of the two.
struct Fit {
    bool isPossible = true;
    int matches = 0;

    void add(std::optional<Pronouns> said, std::optional<Pronouns> known)
    {
        isPossible = isPossible && (!said || !known || said == known);
        matches += said && said == known ? 1 : 0;
    }
};

class Genders {
public:
    Genders(std::span<const NoteTie> ties, const Notebook& notebook) : m_notes(notebook.notes)
    {
        for (const NoteTie& tie : ties) {
            const KindPhrase& phrase = tie.told.phrase;
            const std::vector<std::string> words = plainWordsOf(phrase.kind);
            const auto noun =
                std::ranges::find_if(words, [](const std::string& word) { return !listOf(word, "noun for ").empty(); });
            // "Bo (his mother)" may be said of either, so there only the "his" is a sign.
            if (noun != words.end() && !tie.isDoubtful && !phrase.owner && kindNamedBy(phrase.kind))
                note(phrase.isFromSelf ? tie.self : tie.other,
                     named<Pronouns>(listOf(*noun, "noun for "), pronounNames), enough);
            note(tie.self, phrase.owner, enough);
        }
    }

    std::optional<Pronouns> of(std::size_t person)
    {
        const auto [known, isNew] = m_known.try_emplace(person);
        if (isNew)
            known->second = stated(m_notes[person]) ? stated(m_notes[person]) : shown(person);
        return known->second;
    }

private:
    static constexpr int enough = 2; ///< A pronoun within a sentence counts 1, as it may be anybody's.

    static std::optional<Pronouns> stated(const Note& note)
    {
        for (const Remark& remark : note.remarks) {
            if (personRoleOf(remark.key) == ColumnRole::Pronouns && pronounsIn(remark.value))
                return pronounsIn(remark.value);
        }
        return named<Pronouns>(listOf(lowercase(note.name.substr(0, note.name.find_first_of(" ."))), "title of "),
                               pronounNames);
    }

    std::optional<Pronouns> shown(std::size_t person)
    {
        for (const Remark& remark : m_notes[person].remarks) {
            if (Links::areIn(remark.value) || isOfTies(remark.topic)) // It speaks of somebody else too.
                continue;
            for (bool isFirst = remark.key.empty(); const std::string& word : plainWordsOf(remark.value))
                note(person, pronounsMeantBy(word), std::exchange(isFirst, false) ? enough : 1);
        }
        constexpr int clearLead = 3;
        const auto [she, he] = m_signs[person];
        if (std::max(she, he) < std::max(enough, clearLead * std::min(she, he)))
            return std::nullopt;
        return she > he ? Pronouns::She : Pronouns::He;
    }

    void note(std::size_t person, std::optional<Pronouns> pronouns, int weight)
    {
        if (pronouns)
            m_signs[person][pronouns == Pronouns::She ? 0 : 1] += weight;
    }

    const std::deque<Note>& m_notes;
    std::map<std::size_t, std::array<int, 2>> m_signs; ///< For "she", and for "he".
    std::map<std::size_t, std::optional<Pronouns>> m_known;
};

bool turnsOnPronoun(const NoteTie& tie)
{
    const KindPhrase& phrase = tie.told.phrase;
    return phrase.isFromSelf ? phrase.subject || phrase.object : phrase.owner.has_value();
}

} // namespace

void settleDoers(std::span<NoteTie> ties, const Notebook& notebook)
{
    if (std::ranges::none_of(ties, turnsOnPronoun))
        return;
    Genders genders(ties, notebook);
    for (NoteTie& tie : ties | std::views::filter(turnsOnPronoun)) {
        KindPhrase& phrase = tie.told.phrase;
        const auto fitOf = [&](std::size_t doer, std::size_t doneTo) {
            Fit fit;
            fit.add(phrase.subject, genders.of(doer));
            fit.add(phrase.isFromSelf ? phrase.object : phrase.owner, genders.of(doneTo));
            return fit;
        };
        const Fit own = fitOf(tie.self, tie.other);
        const Fit others = fitOf(tie.other, tie.self);
        if (own.isPossible != others.isPossible) {
            phrase.isFromSelf = own.isPossible;
        } else if (phrase.isFromSelf) { // A noun says what the other is, unless that cannot be.
            tie.way = own.isPossible && own.matches != others.matches ? NoteTie::Way::Likely : NoteTie::Way::Unknown;
            phrase.isFromSelf = own.matches >= others.matches;
        }
    }
}

} // namespace hearsay::notes
