#include "formats/notes/Doers.h"

#include "core/Text.h"
#include "formats/casts/Details.h"
#include "formats/cells/Headings.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

namespace hearsay::notes {
namespace {

/// Of "mother" or "brother of".
std::optional<Pronouns> genderOfNoun(const KindPhrase& phrase)
{
    return kindNamedBy(phrase.kind) ? named<Pronouns>(listOfAnyIn(phrase.kind, "noun for "), pronounNames)
                                    : std::nullopt;
}

bool turnsOnPronoun(const NoteTie& tie)
{
    const KindPhrase& phrase = tie.told.phrase;
    return phrase.subject || (phrase.isFromSelf ? phrase.object : phrase.owner);
}

/// Only what is said outright counts. A pronoun within somebody's note may be anybody's.
class Genders {
public:
    Genders(std::span<const NoteTie> ties, const Notebook& notebook) : m_notes(notebook.notes)
    {
        for (const NoteTie& tie : ties) {
            const KindPhrase& phrase = tie.told.phrase;
            if (const std::optional<Pronouns> noun = genderOfNoun(phrase);
                noun && !tie.isDoubtful && !turnsOnPronoun(tie))
                m_signs[phrase.isFromSelf ? tie.self : tie.other].insert(*noun);
        }
    }

    std::optional<Pronouns> of(std::size_t note)
    {
        const auto [known, isNew] = m_known.try_emplace(note);
        if (isNew)
            known->second = m_notes[note].sort == NoteSort::Group ? Pronouns::They
                            : stated(m_notes[note])               ? stated(m_notes[note])
                                                                  : shown(note);
        return known->second;
    }

private:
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
        std::set<Pronouns>& signs = m_signs[person];
        if (m_notes[person].opensWith)
            signs.insert(*m_notes[person].opensWith);
        return signs.size() == 1 ? std::optional(*signs.begin()) : std::nullopt;
    }

    const std::deque<Note>& m_notes;
    std::map<std::size_t, std::set<Pronouns>> m_signs;
    std::map<std::size_t, std::optional<Pronouns>> m_known;
};

} // namespace

std::optional<Pronouns> pronounOpening(const Note& note)
{
    for (const Remark& remark : note.remarks) {
        if (remark.form == Remark::Form::Field)
            continue;
        if (isOfTies(remark.topic) || isOfTies(topicOf(remark.key)))
            break;
        if (remark.key.empty())
            return pronounsMeantBy(lowercase(remark.value.substr(0, remark.value.find_first_of(" '"))));
        if (Links::areIn(remark.value))
            break;
    }
    return std::nullopt;
}

void settleDoers(std::span<NoteTie> ties, const Notebook& notebook)
{
    if (std::ranges::none_of(ties, turnsOnPronoun))
        return;
    Genders genders(ties, notebook);
    const auto mayBe = [&](std::size_t note, std::optional<Pronouns> said) {
        return !said || genders.of(note).value_or(*said) == said;
    };
    for (NoteTie& tie : ties | std::views::filter(turnsOnPronoun)) {
        KindPhrase& phrase = tie.told.phrase;
        const auto isPossible = [&](std::size_t doer, std::size_t doneTo) {
            return mayBe(doer, phrase.subject) && mayBe(doneTo, phrase.isFromSelf ? phrase.object : phrase.owner)
                   && (mayBe(doer, genderOfNoun(phrase)) || genders.of(doer) == Pronouns::They);
        };
        const bool mayBeOwn = isPossible(tie.self, tie.other);
        const bool mayBeOthers = isPossible(tie.other, tie.self);
        // In "[[Bo]] - her mother" the noun says what Bo is, as it would with no pronoun.
        const bool isApposed = mayBeOthers && !phrase.isFromSelf && !phrase.subject;
        if (mayBeOwn != mayBeOthers)
            phrase.isFromSelf = mayBeOwn;
        else
            tie.mayRunEitherWay = !isApposed;
    }
}

} // namespace hearsay::notes
