// From sorted and linked notes to a cast.

#include "core/Limits.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "formats/cells/Names.h"
#include "formats/notes/CardSorting.h"
#include "formats/notes/Describing.h"
#include "formats/notes/KinInProse.h"
#include "formats/notes/Linking.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"
#include "scenario/editing/FreeIds.h"
#include "scenario/editing/KeptKinship.h"

namespace hearsay::notes {
namespace {

/// Each by its name, as any of them may be somebody after all.
void reportSidePages(const Notebook& notebook, const Import& import)
{
    constexpr std::size_t mostNamed = 20;
    Tally rest;
    for (std::size_t count = 0; const Note& note : notebook.notes) {
        if (note.doubt.empty() || note.sort == NoteSort::Person || note.sort == NoteSort::Group)
            continue;
        // Not `inQuotes`, which would cut a long path short.
        const std::string path = '"' + oneLine(note.path);
        const std::string remedy =
            import.choices.isInWindow ? "say so in File > Import" : "add --note " + path + "=person\"";
        const std::string message = "left out " + path + "\", as " + note.doubt + ". If it is a person, " + remedy;
        if (++count < mostNamed)
            import.note(message);
        else
            rest.add(0, [&] { return message; });
    }
    rest.report(import);
}

void reportSorts(const Notebook& notebook, const Import& import)
{
    std::array<std::size_t, noteSortNames.size()> counts{};
    Tally unsorted;
    for (const Note& note : notebook.notes) {
        if (note.path.empty() && note.isOpen())
            continue;
        import.reading.notes.push_back({note.path.empty() ? note.name : note.path, note.sort, note.ground});
        counts[static_cast<std::size_t>(note.sort)] += note.isOpen() ? 0 : 1;
        if (note.isOpen() && note.doubt.empty())
            unsorted.add(0, [&] { return "nothing shows what " + inQuotes(note.path) + " is, so it is left out"; });
    }
    std::vector<std::string> parts;
    for (std::size_t sort = static_cast<std::size_t>(NoteSort::Place); sort < counts.size(); ++sort) {
        const std::string one(noteSortNames[sort]);
        if (counts[sort] > 0)
            parts.push_back(counted(counts[sort], one, one == "diary" ? "diaries" : one + 's'));
    }
    const std::string remedy = import.choices.isInWindow ? "File > Import lets you say what each is"
                                                         : "--note NAME=person says what a note or a folder is";
    if (!parts.empty())
        import.note("left out " + listed(parts) + ". " + remedy);
    reportSidePages(notebook, import);
    unsorted.report(import);
    if (counts[0] == 0 && std::ranges::count(notebook.notes, groundOfTopics, &Note::ground) > 0)
        throw InputError({import.file()}, "this is no cast: its boxes read like topics or steps, and no arrow has a "
                                          "label such as \"friend\" or \"mother\". "
                                              + remedy);
    if (counts[0] == 0)
        throw InputError({import.file()}, "there is nobody in it. A person's note has a tag or a type such as "
                                          "\"character\" or \"npc\", or is in a folder such as \"Characters\". "
                                              + remedy);
}

/// With its pronouns: "she owes him", or "she is his aunt".
std::string wordsOf(const KindPhrase& phrase)
{
    const std::string subject = phrase.subject ? nameOf(*phrase.subject, pronounNames) + ' ' : "";
    if (!phrase.isFromSelf)
        return subject + (phrase.subject ? "is " : "")
               + (!phrase.owner                   ? ""
                  : phrase.owner == Pronouns::She ? "her "
                                                  : "his ")
               + phrase.kind;
    return subject + phrase.kind + (!phrase.object ? "" : phrase.object == Pronouns::She ? " her" : " him");
}

/// The two ways to write it that leave no doubt.
std::string plainWaysOf(const KindPhrase& phrase, const std::string& other)
{
    const std::string link = "[[" + other + "]]";
    return phrase.isFromSelf
               ? inQuotes(phrase.kind + ' ' + link) + " or "
                     + inQuotes(link + (phrase.kind.ends_with(" by") ? ", who is " : ", who ")
                                + wordsOf({.kind = phrase.kind, .isFromSelf = true, .object = phrase.object}))
               : inQuotes(phrase.kind + " of " + link) + " or " + inQuotes(phrase.kind + ": " + link);
}

class Caster {
public:
    Caster(Notebook& notebook, const Import& import)
        : m_notebook(notebook), m_notes(notebook.notes), m_import(import), m_network(import)
    {
        m_network.people.hasSections = false;
        m_network.people.keepsSpelling = std::ranges::any_of(m_notes, &Note::isOwn);
        m_network.weighsOneUnlessSaid = true;
    }

    Scenario cast()
    {
        std::vector<NoteTie> ties = linkNotes(m_notebook, m_import);
        // What is said plainly comes first, as it may settle the rest.
        std::ranges::stable_sort(ties, {}, [](const NoteTie& tie) {
            return std::pair(tie.told.phrase.kind == vagueTie, tie.mayRunEitherWay);
        });
        reportSorts(m_notebook, m_import);
        addPeople();
        for (const NoteTie& tie : ties)
            addInDoubt(tie);
        for (const ListedTie& tie : m_ties)
            m_network.addTie(tie);
        for (const DrawnTie& tie : m_notebook.drawn)
            add(tie);
        describeGroups();
        Scenario scenario = m_network.finish();
        finishPeople(scenario);
        addEmptyGroups(scenario);
        finishGroups(scenario);
        addSecrets(scenario);
        keepApartKinInProse(scenario);
        return scenario;
    }

private:
    /// What a tie comes to, whichever of its two tells of it and in whatever word.
    using Meaning = std::tuple<std::uint32_t, std::uint32_t, std::string>;

    [[nodiscard]] bool isPerson(std::size_t note) const { return m_notes[note].sort == NoteSort::Person; }
    [[nodiscard]] bool isGroup(std::size_t note) const { return m_notes[note].sort == NoteSort::Group; }
    [[nodiscard]] const std::string& idOf(std::size_t note) const { return m_network.people.idOf(m_people[note]); }

    void addPeople()
    {
        PeopleBuilder& people = m_network.people;
        Describer describer(people.columns, m_notebook, m_import);
        m_people.resize(m_notes.size());
        for (std::size_t i = 0; i < m_notes.size(); ++i) {
            const Note& note = m_notes[i];
            if (!isPerson(i))
                continue;
            const std::string_view id = !note.id.empty() ? note.id : note.path.empty() ? note.name : stemOf(note.path);
            m_people[i] = people.declareNamed(firstLetters(id, limits::lettersInName / 4),
                                              describer.cellsOf(note).cells(), note.line);
            if (!note.remarks.empty() || (!note.path.empty() && m_notebook.isFolder))
                people.markAsRow(m_people[i]);
            if (note.isChosen || note.isOwn)
                people.markAsPerson(m_people[i]);
        }
    }

    /// Prose is too unsure to make a tie of, but not to bar a romance.
    void keepApartKinInProse(Scenario& scenario) const
    {
        std::optional<RomanceGuard> guard;
        Tally barred;
        for (std::size_t self = 0; self < m_notes.size(); ++self) {
            const Note& note = m_notes[self];
            for (const Remark& remark :
                 isPerson(self) && !note.isOwn ? std::span(note.remarks) : std::span<const Remark>()) {
                for (const Link& link : kinNamedIn(remark, note.links)) {
                    const std::size_t other = m_notebook.find(link, &note).value_or(self);
                    if (other == self || !isPerson(other)
                        || !edits::barAsPossibleKin(scenario, guard ? *guard : guard.emplace(scenario), m_people[self],
                                                    m_people[other], remark.isSecret))
                        continue;
                    barred.add(note.line, [&] {
                        return inQuotes(note.name) + " speaks of " + inQuotes(m_notes[other].name)
                               + " as kin, so they are kept out of romance. For a real tie, add a line such as "
                                 "\"Sister: [["
                               + m_notes[other].name + "]]\"";
                    });
                }
            }
        }
        barred.report(m_import);
    }

    static Meaning meaningOf(std::uint32_t from, std::uint32_t to, const std::string& kind)
    {
        const EverydayKind word = kindNamedBy(kind).value_or(EverydayKind{kind});
        const bool isFeeling = word.is == "friend" || word.is == "rival";
        const bool isOneWay = word.is == "parent" || word.is == "crush" || isDirectedKind(word.is)
                              || (isFeeling ? isOneSided(kind) : !kindNamedBy(kind));
        const bool isTurned = isOneWay ? word.reversed : from > to;
        return {isTurned ? to : from, isTurned ? from : to, isFeeling && isOneWay ? kind : word.is};
    }

    /// Adds it as far as its direction is known.
    void addInDoubt(NoteTie tie)
    {
        KindPhrase& phrase = tie.told.phrase;
        if (!tie.mayRunEitherWay || !isPerson(tie.self) || !isPerson(tie.other))
            return add(tie);
        const auto [doer, doneTo] = phrase.isFromSelf ? std::pair(tie.self, tie.other) : std::pair(tie.other, tie.self);
        const Meaning meant = meaningOf(m_people[doer], m_people[doneTo], phrase.kind);
        const Meaning turned = meaningOf(m_people[doneTo], m_people[doer], phrase.kind);
        // An aunt and her nephew are family either way, but only one of them is the aunt.
        if ((meant == turned && phrase.is() != "family") || m_meanings.contains(meant))
            return add(tie);
        if (m_meanings.contains(turned)) {
            phrase.isFromSelf = !phrase.isFromSelf;
            return add(tie);
        }
        // A vague tie gives way to any other between the two, and kinship must not.
        const bool areKin = phrase.is() == "parent" || phrase.is() == "family" || mentionsKin(phrase.kind);
        const std::string& other = m_notes[tie.other].name;
        m_import.note(inQuotes(m_notes[tie.self].name) + " says " + inQuotes(wordsOf(phrase)) + " of " + inQuotes(other)
                          + ", and nothing shows which of them the pronoun means, so they are only "
                          + (areKin ? inQuotes("family") : inQuotes(vagueTie) + " each other") + ". Write "
                          + plainWaysOf(phrase, other),
                      m_notes[tie.self].line);
        phrase.kind = areKin ? "family" : vagueTie;
        add(tie);
    }

    void add(const NoteTie& tie)
    {
        const auto& [link, phrase, strength, strengthBack] = tie.told;
        if (isGroup(tie.self) || isGroup(tie.other))
            return addToGroup(tie.self, tie.other, phrase);
        if (!isPerson(tie.other) || tie.self == tie.other || tellsOfMembership(phrase.kind))
            return;
        const std::uint32_t self = m_people[tie.self];
        const std::uint32_t other = m_people[tie.other];
        if (phrase.isDead)
            m_network.people.markAsDead(other);
        if (!m_tied.insert(std::minmax(self, other)).second && phrase.kind == vagueTie)
            return;
        const bool isFromSelf =
            phrase.isFromSelf || phrase.kind == "friend" || phrase.kind == "rival" || phrase.kind == "partner";
        ListedTie listed{isFromSelf ? self : other, isFromSelf ? other : self, phrase.kind,
                         m_notes[tie.self].line,    phrase.isSecret,           tie.isDoubtful};
        listed.isMutual = phrase.kind == vagueTie;
        Meaning meaning = meaningOf(listed.from, listed.to, listed.kind);
        if (m_notes[tie.self].isOwn)
            meaning = {listed.from, listed.to, listed.kind};
        const auto [known, isNew] = m_meanings.try_emplace(std::move(meaning), m_ties.size());
        if (isNew)
            m_ties.push_back(std::move(listed));
        ListedTie& kept = m_ties[known->second];
        kept.isSecret = kept.isSecret || phrase.isSecret;
        kept.isDoubtful = kept.isDoubtful && tie.isDoubtful;
        if (strength && m_felt.emplace(self, other).second)
            (kept.from == self ? kept.strength : kept.strengthBack) = strength;
        if (strengthBack && m_felt.emplace(other, self).second)
            (kept.from == self ? kept.strengthBack : kept.strength) = strengthBack;
    }

    void add(const DrawnTie& tie)
    {
        const KindPhrase phrase = phrasesOfDescription(tie.label).front();
        if (isGroup(tie.from) || isGroup(tie.to))
            return addToGroup(tie.from, tie.to, {phrase.kind, phrase.isKnown, true});
        if (!isPerson(tie.from) || !isPerson(tie.to) || (tie.isAside && tie.label.empty()))
            return;
        const std::uint32_t from = m_people[tie.from];
        const std::uint32_t to = m_people[tie.to];
        // An arrow may be drawn either way, so what the notes say stands.
        if (m_meanings.contains(meaningOf(from, to, phrase.kind))
            || (!phrase.isFromSelf && m_meanings.contains(meaningOf(to, from, phrase.kind))))
            return;
        Attributes cells;
        Columns& columns = m_network.columns;
        cells.set(columns.called("label"), tie.label);
        if (tie.isSecret || (phrase.isSecret && phrase.isKnown) || tie.label.ends_with("(secret)"))
            cells.set(columns.called("secret"), "yes");
        if (tie.strength && m_felt.emplace(from, to).second)
            cells.set(columns.called("strength"), numberText(*tie.strength));
        const EdgeWay way = !tie.isDirected ? EdgeWay::Unsaid : *tie.isDirected ? EdgeWay::Forward : EdgeWay::Both;
        m_network.addTie(from, to, way, cells.cells(), tie.line);
    }

    void addToGroup(std::size_t self, std::size_t other, const KindPhrase& phrase)
    {
        const std::optional<EverydayKind> kind = kindNamedBy(phrase.kind);
        if (isGroup(self) && isGroup(other)) {
            if (kind && self != other && (kind->is == "rival" || kind->is == "friend"))
                m_terms.emplace(self, other, kind->is == "rival");
            return;
        }
        const auto [person, group] = isGroup(self) ? std::pair(other, self) : std::pair(self, other);
        const bool isFromPerson = phrase.isFromSelf == (person == self);
        const bool leads = isListed("leading", phrase.kind) && isFromPerson != phrase.kind.ends_with(" by");
        const bool serves = kind && kind->is == "serves" && isFromPerson != kind->reversed;
        if (!isPerson(person) || !(leads || serves || phrase.kind == "family" || tellsOfMembership(phrase.kind)))
            return;
        if (std::vector<std::size_t>& groups = m_memberships[person];
            groups.size() < limits::columns && std::ranges::count(groups, group) == 0)
            groups.push_back(group);
        if (leads)
            m_leaders.try_emplace(group, person);
    }

    void describeGroups()
    {
        PeopleBuilder& people = m_network.people;
        FreeIds free(std::vector<std::string>{});
        for (const auto& [person, groups] : m_memberships) {
            std::vector<std::string> ids, names;
            for (const std::size_t group : groups) {
                const Note& note = m_notes[group];
                std::string name(firstLetters(note.name, limits::lettersInName / 4));
                std::ranges::replace(name, ';', ',');
                if (!m_groupIds.contains(group))
                    m_groupIds[group] =
                        free.take(note.isOwn && note.id.find(';') == std::string::npos ? note.id : groupIdFor(name));
                ids.push_back(m_groupIds[group]);
                names.push_back(isWrittenAsId(name) && name.find('_') != std::string::npos ? shownAsName(name) : name);
            }
            people.describe(m_people[person],
                            std::array{Cell{people.columns.called("groups"), joined(ids, ";")},
                                       Cell{people.columns.called("group names"), joined(names, ";")}});
        }
    }

    void finishPeople(Scenario& scenario)
    {
        std::set<std::string_view> animals;
        for (std::size_t i = 0; i < m_notes.size(); ++i) {
            if (!isPerson(i))
                continue;
            scenario.people.edit(m_people[i]).graph = m_notes[i].at;
            for (const std::string& alias : m_notes[i].aliases)
                m_import.reading.otherNames.emplace(idOf(i), alias);
            if (m_notes[i].isDamaged)
                m_import.reading.damaged.insert(idOf(i));
            if (m_import.reading.entities.contains(idOf(i)))
                animals.insert(m_notes[i].path.empty() ? m_notes[i].name : m_notes[i].path);
        }
        for (NoteUse& use : m_import.reading.notes) {
            if (animals.contains(use.path))
                use = {use.path, NoteSort::Other, "its species or its role"};
        }
    }

    /// Only those that Hearsay wrote. A vault has many factions of which no member is in the cast.
    void addEmptyGroups(Scenario& scenario)
    {
        FreeIds free(std::views::values(m_groupIds));
        for (std::size_t i = 0; i < m_notes.size(); ++i) {
            if (const Note& note = m_notes[i]; isGroup(i) && note.isOwn && !note.id.empty() && !m_groupIds.contains(i))
                scenario.groups.push_back({m_groupIds[i] = free.take(note.id), note.name == note.id ? "" : note.name});
        }
    }

    void finishGroups(Scenario& scenario) const
    {
        std::map<std::string_view, Group*> byId;
        for (Group& group : scenario.groups)
            byId[group.id] = &group;
        const auto groupOf = [&](std::size_t note) {
            const auto id = m_groupIds.find(note);
            return id == m_groupIds.end() ? nullptr : byId[id->second];
        };
        for (const auto& [note, leader] : m_leaders) {
            if (Group* group = groupOf(note); group != nullptr && !m_import.reading.entities.contains(idOf(leader)))
                group->leader = idOf(leader);
        }
        std::set<std::pair<std::size_t, std::size_t>> settled;
        for (const auto& [one, other, areRivals] : m_terms) {
            if (groupOf(one) != nullptr && groupOf(other) != nullptr && settled.insert(std::minmax(one, other)).second)
                (areRivals ? groupOf(one)->rivals : groupOf(one)->allies).push_back(groupOf(other)->id);
        }
    }

    /// Those that have notes of their own.
    void addSecrets(Scenario& scenario) const
    {
        FreeIds free(scenario.secrets | std::views::transform(&Secret::id));
        const auto idOfNote = [&](std::size_t note) {
            return isPerson(note) && !m_import.reading.entities.contains(idOf(note)) ? idOf(note)
                   : m_groupIds.contains(note)                                       ? m_groupIds.at(note)
                                                                                     : "";
        };
        for (const Note& note : m_notes) {
            if (std::optional<Secret> secret =
                    note.sort == NoteSort::Secret ? secretIn(note, m_notebook, idOfNote) : std::nullopt) {
                secret->id = free.take(secret->id);
                scenario.secrets.push_back(std::move(*secret));
            } else if (note.sort == NoteSort::Secret) {
                m_import.note("left out the secret " + inQuotes(note.name)
                              + ", as it has no \"about\" that names a person");
            }
        }
    }

    Notebook& m_notebook;
    std::deque<Note>& m_notes;
    const Import& m_import;
    NetworkBuilder m_network;
    std::vector<std::uint32_t> m_people; ///< By note, as the builder numbers them.
    std::vector<ListedTie> m_ties;
    std::map<Meaning, std::size_t> m_meanings;
    std::set<std::pair<std::uint32_t, std::uint32_t>> m_tied;
    std::set<std::pair<std::uint32_t, std::uint32_t>> m_felt; ///< Those who have been given a strength towards another.
    // The rest go by notes.
    std::map<std::size_t, std::vector<std::size_t>> m_memberships;
    std::map<std::size_t, std::size_t> m_leaders;
    std::set<std::tuple<std::size_t, std::size_t, bool>> m_terms; ///< Two groups, and whether they are rivals.
    std::map<std::size_t, std::string> m_groupIds;
};

} // namespace

Scenario castOf(Notebook& notebook, const Import& import)
{
    return Caster(notebook, import).cast();
}

} // namespace hearsay::notes
