#include "formats/notes/Linking.h"

#include "core/Limits.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Headings.h"
#include "formats/importing/Tally.h"
#include "formats/notes/Doers.h"
#include "formats/notes/Sorting.h"
#include "scenario/WordLists.h"

namespace hearsay::notes {
namespace {

/// Only people have these.
bool isOfPeopleOnly(const KindPhrase& phrase)
{
    const std::string is = phrase.is();
    return !isListed("vague", phrase.kind) && !isListed("of things too", phrase.kind.substr(0, phrase.kind.find(' ')))
           && (is == "parent" || is == "sibling" || is == "family" || std::ranges::count(romanticWords, is) > 0);
}

/// One may fear the dark, or guard a gate.
bool showsPerson(const KindPhrase& phrase, std::string_view name)
{
    const std::string first = phrase.kind.substr(0, phrase.kind.find(' '));
    const bool mayBeThing = isListed("of things too", first) && (phrase.isFromSelf || isListed("vague", first));
    return isOfPeopleOnly(phrase)
           || (!phrase.is().empty() && !mayBeThing && !sortByName(name) && !lowercase(name).starts_with("the "));
}

/// "[[Bo]] - blackmails Ann", in Ann's own note.
void readOwnName(KindPhrase& phrase, const std::string& name)
{
    for (const std::string& ending : {' ' + lowercase(name), ' ' + lowercase(name.substr(0, name.find(' ')))}) {
        if (phrase.isKnown || !phrase.kind.ends_with(ending))
            continue;
        KindPhrase deed =
            phrasesOfDescription(phrase.kind.substr(0, phrase.kind.size() - ending.size()) + " me").front();
        deed.isSecret = phrase.isSecret;
        if (deed.isKnown)
            phrase = std::move(deed);
    }
}

/// What brings a file's own numbers to between -100 and 100.
float scaleOfStrengths(const Notebook& notebook, const Import& import)
{
    float most = 0;
    for (const Note& note : notebook.notes) {
        for (const Remark& remark : note.remarks)
            most = std::max(most, std::abs(remark.strength.value_or(0)));
    }
    for (const DrawnTie& tie : notebook.drawn)
        most = std::max(most, std::abs(tie.strength.value_or(0)));
    const float top = most <= 1 ? 1 : most <= 5 ? 5 : most <= 10 ? 10 : std::max(most, 100.0F);
    if (most > 0 && top != 100)
        import.note("took the strengths to run up to " + numberText(top) + ", and scaled them to 100");
    return 100 / top;
}

class Linker {
public:
    Linker(Notebook& notebook, const Import& import)
        : m_notebook(notebook), m_notes(notebook.notes), m_import(import), m_scale(scaleOfStrengths(notebook, import))
    {
    }

    std::vector<NoteTie> link()
    {
        std::vector<std::vector<NoteTie>> told(m_notes.size());
        for (std::size_t i = 0; i < told.size(); ++i) {
            if (m_notes[i].isOpen() || m_notes[i].sort <= NoteSort::Group)
                told[i] = takeTies(i);
            if (m_notes[i].isOpen() && !m_notes[i].path.empty() && tellsOfPerson(m_notes[i], told[i]))
                m_notes[i].takeFor(NoteSort::Person, "its ties");
        }
        for (DrawnTie& tie : m_notebook.drawn)
            sortEndsOf(tie);
        for (std::size_t i = 0; i < told.size(); ++i) {
            if (!m_notes[i].isOpen())
                m_waiting.push_back(i);
        }
        for (; !m_waiting.empty(); m_waiting.pop_front()) {
            for (NoteTie& tie :
                 m_waiting.front() < told.size() ? std::span(told[m_waiting.front()]) : std::span<NoteTie>())
                follow(std::move(tie));
        }
        settleDoers(m_ties, m_notebook);
        m_added.report(m_import);
        m_lost.report(m_import);
        return std::move(m_ties);
    }

private:
    [[nodiscard]] bool isChosenAway(const Remark& remark) const
    {
        const auto chosen = m_import.choices.columns.find(lowercase(remark.key.empty() ? remark.heading : remark.key));
        return chosen != m_import.choices.columns.end() && chosen->second != ColumnRole::Relation;
    }

    std::vector<NoteTie> takeTies(std::size_t self)
    {
        constexpr std::size_t terse = 60;
        Note& note = m_notes[self];
        note.opensWith = pronounOpening(note);
        std::vector<NoteTie> ties;
        std::vector<Remark> kept;
        for (std::size_t lines = 0; Remark & remark : note.remarks) {
            const bool isBuried =
                remark.form != Remark::Form::Field && ++lines > openingLines && remark.topic != Topic::Ties;
            bool isTold = false;
            for (ToldTie& tie :
                 isChosenAway(remark) ? std::vector<ToldTie>() : tiesIn(remark, note.links, m_notebook)) {
                const std::optional<std::size_t> other = m_notebook.find(tie.link, &note);
                isTold = isTold
                         || (other ? m_notes[*other].sort <= NoteSort::Group
                                   : tie.phrase.kind == membership || isOfPeopleOnly(tie.phrase));
                readOwnName(tie.phrase, note.name);
                if (remark.strength)
                    tie.strength = std::clamp(*remark.strength * m_scale, -100.0F, 100.0F);
                ties.push_back({self, other.value_or(nobody), std::move(tie), remark.isDoubtful, isBuried});
            }
            const bool saysMore =
                isTerseParagraph(remark)
                || (remark.form != Remark::Form::Field && note.links.plain(remark.value).size() > terse);
            if (isTold && saysMore && !remark.isSecret)
                remark.form = Remark::Form::Prose;
            if (!isTold || saysMore)
                kept.push_back(std::move(remark));
        }
        note.remarks = std::move(kept);
        return ties;
    }

    [[nodiscard]] bool tellsOfPerson(const Note& note, const std::vector<NoteTie>& ties) const
    {
        const bool mayBeName = !sortByName(note.name) || !note.doubt.empty(); // "Della Street", among people
        return mayBeName && !namesMany(note.name) && std::ranges::any_of(ties, [&](const NoteTie& tie) {
                   const KindPhrase& phrase = tie.told.phrase;
                   const bool isWithNote =
                       tie.other != nobody
                       && (m_notes[tie.other].isOpen() ? !m_notes[tie.other].path.empty()
                                                       : m_notes[tie.other].sort == NoteSort::Person);
                   // A place or a group has a lord, an owner and allies too.
                   const bool isOwnDoing = phrase.isFromSelf ? !phrase.kind.ends_with(" by")
                                                             : phrase.is() == "rival" || phrase.is() == "friend"
                                                                   || phrase.is() == "teaches";
                   if (tie.isBuried
                       || (tie.told.link.isBare && !isOfPeopleOnly(phrase) && isWithNote
                           && m_notes[tie.other].isOpen()))
                       return false;
                   return (isOfPeopleOnly(phrase) && (isWithNote || !tie.told.link.isBare))
                          || (isWithNote && isOwnDoing && phrase.isKnown
                              && showsPerson(phrase, m_notes[tie.other].name));
               });
    }

    void sortEndsOf(DrawnTie& tie)
    {
        tie.strength =
            tie.strength ? std::optional(std::clamp(*tie.strength * m_scale, -100.0F, 100.0F)) : std::nullopt;
        const KindPhrase phrase = phrasesOfDescription(tie.label).front();
        for (const auto& [end, other] : {std::pair{tie.from, tie.to}, {tie.to, tie.from}}) {
            Note& note = m_notes[end];
            const bool isSure =
                isOfPeopleOnly(phrase) || (m_notes[other].sort == NoteSort::Person && showsPerson(phrase, note.name));
            if (note.isOpen() && isSure && (!note.path.empty() || readsLikeName(note.name)))
                note.takeFor(NoteSort::Person, "an arrow");
        }
    }

    [[nodiscard]] std::optional<NoteSort> sortShownBy(const NoteTie& tie, const std::string& name) const
    {
        const KindPhrase& phrase = tie.told.phrase;
        const bool isOfGroup = m_notes[tie.self].sort == NoteSort::Group;
        const bool isBare = tie.other == nobody && tie.told.link.isBare;
        if (isOfGroup) {
            const bool isWithin = (phrase.kind == membership && !phrase.isFromSelf) || isListed("leading", phrase.kind);
            return isWithin && tie.other != nobody && !sortByName(name) ? std::optional(NoteSort::Person)
                                                                        : std::nullopt;
        }
        if (tellsOfMembership(phrase.kind)
            || (phrase.kind == "family" && isBare
                && (name.find(' ') == std::string::npos ? m_notes[tie.self].name.ends_with(name)
                                                        : sortByName(name).has_value())))
            return (phrase.isFromSelf || phrase.kind == "family") && !isListed("no group", lowercase(name))
                       ? std::optional(NoteSort::Group)
                       : std::nullopt;
        if (sortByName(name) == NoteSort::Group
            && (phrase.is() == "serves" || phrase.kind == "family" || isListed("leading", phrase.kind)))
            return NoteSort::Group;
        const bool isSure = !isBare || readsLikeName(name) || (m_notebook.isData && isOfPeopleOnly(phrase));
        const bool isKinOrLinked = phrase.kind == "family" && !isBare;
        return isSure && (isKinOrLinked || showsPerson(phrase, name)) ? std::optional(NoteSort::Person) : std::nullopt;
    }

    void follow(NoteTie tie)
    {
        const Link& link = tie.told.link;
        if (m_notes[tie.self].sort > NoteSort::Group)
            return;
        if (tie.other == nobody) // Another note may have named them by now.
            tie.other = m_notebook.find(link, &m_notes[tie.self]).value_or(nobody);
        const std::string name(tie.other != nobody ? m_notes[tie.other].name
                               : link.isBare       ? link.target
                                                   : stemOf(link.target));
        const std::optional<NoteSort> sort =
            tie.other == nobody || m_notes[tie.other].isOpen() ? sortShownBy(tie, name) : std::nullopt;
        if (tie.other == nobody && !add(tie, name, sort))
            return;
        if (sort && m_notes[tie.other].isOpen()) {
            m_notes[tie.other].takeFor(*sort, "a tie to it");
            m_waiting.push_back(tie.other);
        }
        if (isListed("entity animal", tie.told.phrase.kind)) // "Horse: [[Rex]]"
            m_notes[tie.other].remarks.push_back({.key = "species", .value = tie.told.phrase.kind});
        m_ties.push_back(std::move(tie));
    }

    bool add(NoteTie& tie, const std::string& name, std::optional<NoteSort> sort)
    {
        const auto source = [&] { return inQuotes(m_notes[tie.self].name); };
        if (!sort || name.empty() || lettersIn(name) > limits::lettersInName / 4) {
            if (tie.told.phrase.isKnown && m_notes[tie.self].sort == NoteSort::Person
                && !isListed("no group", lowercase(name)))
                m_lost.add(m_notes[tie.self].line, [&] {
                    return "left out the tie from " + source() + " to " + inQuotes(name)
                           + ", as nothing shows that to be a person";
                });
            return false;
        }
        if (m_notes.size() > 2 * limits::beings)
            throw InputError({m_import.file()}, "this is " + overLimit(limits::beings, "beings"));
        Note note{.id = *sort == NoteSort::Person ? name : "", .name = name};
        if (!sortAsChosen(note, m_import.choices))
            note.takeFor(*sort, "a tie to it");
        if (note.sort == NoteSort::Person)
            m_added.add(m_notes[tie.self].line,
                        [&] { return inQuotes(name) + " is only named, by " + source() + ", and is added"; });
        tie.other = m_notebook.add(std::move(note));
        return true;
    }

    static constexpr std::size_t nobody = -1UL;

    Notebook& m_notebook;
    std::deque<Note>& m_notes;
    const Import& m_import;
    float m_scale;
    std::deque<std::size_t> m_waiting; ///< Those whose ties have yet to be followed.
    std::vector<NoteTie> m_ties;
    Tally m_added, m_lost;
};

} // namespace

std::vector<NoteTie> linkNotes(Notebook& notebook, const Import& import)
{
    return Linker(notebook, import).link();
}

} // namespace hearsay::notes
