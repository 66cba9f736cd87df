// From the lines of a GEDCOM file to individuals and families.

#include "core/Limits.h"
#include "formats/genealogy/ChildLinks.h"
#include "formats/genealogy/GedcomTags.h"
#include "formats/importing/Tally.h"

#include <charconv>
#include <functional>
#include <set>
#include <utility>

namespace hearsay {
namespace {

bool isPointer(std::string_view text)
{
    return text.size() > 2 && text.front() == '@' && text.back() == '@' && text[1] != '@';
}

/// An ASSO, whose role and person are known only later.
struct PendingAssociation {
    std::string_view associate;
    std::size_t individual = 0;
    std::size_t line = 0;
    std::string_view role;
    std::string_view phrase;
    bool isOfEvent = false;
};

struct SpousesAge {
    std::size_t family = 0;
    std::size_t event = 0;
    std::string_view spouse; ///< HUSB or WIFE.
    std::string_view age;
};

class GedcomReader {
public:
    explicit GedcomReader(const Import& import) : m_import(import) {}

    FamilyTree read(std::string_view text)
    {
        while (!text.empty() && m_tags[0] != "TRLR") {
            const auto end = static_cast<std::size_t>(
                std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; })
                - text.begin());
            ++m_line;
            readLine(text.substr(0, end));
            text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
        }
        if (m_tags[0] != "TRLR")
            m_import.note("the tree has no \"0 TRLR\" at its end, so it may be cut short");
        attachSharedNotes();
        attachChildren(m_links, m_tree);
        attachAssociations();
        settleRecords();
        m_tree.saved = m_tree.saved ? m_tree.saved : m_lastChanged;
        m_strayLines.report(m_import);
        m_oddDates.report(m_import);
        if (!m_unused.empty())
            m_import.note("left out " + listed(std::vector(m_unused.begin(), m_unused.end())));
        return std::move(m_tree);
    }

private:
    static std::string_view takeWord(std::string_view& rest)
    {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        return word;
    }

    void readLine(std::string_view line)
    {
        std::string_view rest = line;
        const std::string_view digits = takeWord(rest);
        if (digits.empty())
            return;
        std::size_t level = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), level);
        if (error != std::errc() || end != digits.end() || level > m_depth) {
            if (m_depth == 0)
                throw InputError({m_import.file(), m_line}, "a GEDCOM file begins with \"0 HEAD\"");
            return m_strayLines.add(m_line,
                                    [&] { return "left out " + inQuotes(line) + ", which belongs to nothing"; });
        }
        if (level == limits::nesting)
            throw InputError({m_import.file(), m_line}, "this is " + overLimit(limits::nesting, "levels of nesting"));
        const std::string_view first = takeWord(rest);
        const std::string_view tag = m_tags[level] = isPointer(first) ? takeWord(rest) : first;
        m_depth = level + 1;
        if (tag == "CONT" || tag == "CONC") {
            if (m_continued != nullptr)
                m_continued->append(tag == "CONT" ? "\n" : "").append(rest);
            return;
        }
        m_continued = nullptr;
        if (level == 0)
            beginRecord(first, rest);
        else if (level == 1 && m_tags[0] == "HEAD" && tag == "DATE")
            m_tree.saved = dateSpanIn(rest).earliest;
        else if (m_tags[0] == "INDI" || m_tags[0] == "FAM")
            readInRecord(level, rest);
    }

    void readInRecord(std::size_t level, std::string_view text)
    {
        const std::string_view tag = m_tags[level];
        const std::string_view parent = m_tags[level - 1];
        const std::string_view value = trimmed(text);
        m_openLink = level > m_linkLevel ? m_openLink : std::nullopt;
        m_associateLevel = level > m_associateLevel ? m_associateLevel : 0;
        m_event = level > 1 ? m_event : nullptr;
        const bool isOfIndividual = m_tags[0] == "INDI";
        if (level == 1 && isOfIndividual)
            readOfIndividual(tag, text);
        else if (level == 1)
            readOfFamily(tag, value);
        else if (m_openLink)
            m_links[*m_openLink].read(tag, value);
        else if (m_associateLevel > 0)
            readOfAssociate(level - m_associateLevel, tag, value);
        else if (level == 2 && m_event != nullptr)
            readOfEvent(tag, value);
        else if (level == 2 && parent == "NAME" && isOfIndividual)
            readOfName(tag, value);
        else if (level == 2 && parent == "CHAN" && tag == "DATE")
            m_lastChanged = std::max(m_lastChanged, dateSpanIn(value).earliest);
        else if (level == 3 && m_event != nullptr && tag == "AGE" && !isOfIndividual)
            m_spousesAges.push_back({m_record, m_tree.families[m_record].events.size() - 1, parent, value});
    }

    void beginRecord(std::string_view pointer, std::string_view text)
    {
        const bool hasId = pointer != m_tags[0]; // A record that nothing points to needs none.
        if (m_tags[0] == "INDI") {
            m_record = hasId ? individualAt(pointer) : addIndividual({});
            if (std::exchange(m_tree.individuals[m_record].isDescribed, true))
                throw InputError({m_import.file(), m_line}, "two people have the id " + inQuotes(pointer));
            m_tree.individuals[m_record].line = m_line;
            m_names = 0;
        } else if (m_tags[0] == "FAM") {
            m_record = hasId ? familyAt(pointer) : addFamily();
            m_tree.families[m_record].line = m_line;
        } else if (m_tags[0] == "NOTE" || m_tags[0] == "SNOTE") {
            m_continued = &(m_sharedNotes[pointer] = text);
        }
    }

    std::string_view keyOf(std::string_view pointer) const
    {
        if (!isPointer(pointer))
            throw InputError({m_import.file(), m_line}, "expected an id such as @I1@, not " + inQuotes(pointer));
        return pointer.substr(1, pointer.size() - 2);
    }

    std::size_t addIndividual(std::string_view key)
    {
        if (m_tree.individuals.size() == limits::beings)
            throw InputError({m_import.file(), m_line}, "this is " + overLimit(limits::beings, "beings"));
        m_tree.individuals.push_back({std::string(key), m_line});
        return m_tree.individuals.size() - 1;
    }

    std::size_t addFamily()
    {
        if (m_tree.families.size() == limits::relationships)
            throw InputError({m_import.file(), m_line}, "this is " + overLimit(limits::relationships, "relationships"));
        m_tree.families.push_back({m_line});
        return m_tree.families.size() - 1;
    }

    std::size_t individualAt(std::string_view pointer)
    {
        const auto [known, isNew] = m_individuals.try_emplace(keyOf(pointer));
        return isNew ? known->second = addIndividual(known->first) : known->second;
    }

    std::size_t familyAt(std::string_view pointer)
    {
        const auto [known, isNew] = m_families.try_emplace(keyOf(pointer));
        return isNew ? known->second = addFamily() : known->second;
    }

    static bool pointsAtNobody(std::string_view value) { return value.empty() || value == "@VOID@"; }

    void readOfIndividual(std::string_view tag, std::string_view text)
    {
        Individual& person = m_tree.individuals[m_record];
        const std::string_view value = trimmed(text);
        const auto keepFirst = [&](std::string& field) { m_continued = field.empty() ? &(field = text) : nullptr; };
        openEvent(person.events, tag, value);
        if (tag == "NAME") {
            if (m_names++ == 0)
                keepFirst(person.name);
        } else if (tag == "SEX" || tag == "OCCU" || tag == "TITL") {
            keepFirst(tag == "SEX" ? person.sex : tag == "OCCU" ? person.occupation : person.rank);
        } else if (tag == "FAMC" || tag == "FAMS") {
            if (!pointsAtNobody(value) && tag == "FAMC")
                openLink({familyAt(value), m_record}, 1);
            else if (!pointsAtNobody(value))
                m_tree.families[familyAt(value)].spouses.push_back(m_record);
        } else if (tag == "AGE" || tag == "_AGE") {
            person.statedAge = yearsOfAgeIn(value);
        } else if ((tag == "NOTE" || tag == "SNOTE") && isPointer(value)) {
            m_noteUses.emplace_back(m_record, value);
        } else if (tag == "NOTE") {
            const std::string_view note = text.substr(text.starts_with("@@") ? 1 : 0);
            m_continued = &person.notes.append(person.notes.empty() ? "" : "\n").append(note);
        } else if (tag == "ASSO") {
            openAssociation(value, 1);
        } else if (m_event == nullptr || (m_event->kind >= TreeEvent::Kind::Plan && tag != "ADOP")) {
            noteUnused(tag);
        }
    }

    void readOfFamily(std::string_view tag, std::string_view value)
    {
        Family& family = m_tree.families[m_record];
        openEvent(family.events, tag, value);
        if (tag == "HUSB" || tag == "WIFE" || tag == "CHIL") {
            if (pointsAtNobody(value))
                return;
            const std::size_t member = individualAt(value);
            if (tag == "CHIL")
                return openLink({m_record, member}, 1);
            family.spouses.push_back(member);
            (tag == "HUSB" ? family.husband : family.wife) = member;
        } else if ((tag == "_STAT" || tag == "_MSTAT") && endsMarriage(value)) {
            family.events.push_back({TreeEvent::Kind::Divorce});
        } else if (m_event == nullptr || m_event->kind >= TreeEvent::Kind::Plan) {
            noteUnused(tag);
        }
    }

    void readOfName(std::string_view tag, std::string_view value)
    {
        Individual& person = m_tree.individuals[m_record];
        if (m_names == 1 && isTagAmong(tag, " GIVN SURN NPFX "))
            (tag == "GIVN" ? person.given : tag == "SURN" ? person.surname : person.title) = value;
    }

    /// Each takes a few bytes to write, and many more to hold.
    void countFact()
    {
        constexpr std::size_t mostFacts = 10'000'000;
        if (++m_facts > mostFacts)
            throw InputError({m_import.file(), m_line}, "this is " + overLimit(mostFacts, "events and associates"));
    }

    void openEvent(std::vector<TreeEvent>& events, std::string_view tag, std::string_view value)
    {
        if (const std::optional<TreeEvent::Kind> kind = eventKindOf(tag); kind && value != "N") {
            countFact();
            m_event = &events.emplace_back(TreeEvent{*kind});
        }
        m_isEventSaid = !value.empty();
    }

    void readOfEvent(std::string_view tag, std::string_view value)
    {
        // Programs write a bare DEAT for the dead, and one with an empty DATE and PLAC for everybody.
        m_isEventSaid = m_isEventSaid || !value.empty();
        m_event->isAsserted = m_isEventSaid;
        const bool isOfIndividual = m_tags[0] == "INDI";
        if (value.empty())
            return;
        if (tag == "DATE") {
            m_event->date = dateSpanIn(value);
            if (!m_event->date.nominal() && m_event->kind < TreeEvent::Kind::Plan)
                m_oddDates.add(m_line, [&] { return "found no year in the date " + inQuotes(value); });
        } else if (tag == "AGE" && isOfIndividual) {
            m_event->age = yearsOfAgeIn(value);
        } else if (tag == "TYPE" && !isOfIndividual && endsMarriage(value)) {
            if (m_event->kind == TreeEvent::Kind::Marriage) // "MARR, TYPE Divorced" gives the wedding's date.
                m_endedMarriages.push_back(m_record);
            else if (m_tags[1] == "EVEN")
                m_event->kind = TreeEvent::Kind::Divorce;
        } else if (tag == "FAMC" && isOfIndividual && isPointer(value) && !pointsAtNobody(value)) {
            openLink({.family = familyAt(value),
                      .individual = m_record,
                      .isAdoption = m_tags[1] == "ADOP",
                      .isOfEvent = true},
                     2);
        } else if (tag == "ASSO" && isOfIndividual) {
            openAssociation(value, 2);
        }
    }

    void openLink(const ChildLink& link, std::size_t level)
    {
        m_openLink = m_links.size();
        m_linkLevel = level;
        m_links.push_back(link);
    }

    void openAssociation(std::string_view pointer, std::size_t level)
    {
        countFact();
        m_associateLevel = level;
        m_associations.push_back(
            {.associate = pointer, .individual = m_record, .line = m_line, .isOfEvent = level > 1});
    }

    void readOfAssociate(std::size_t depth, std::string_view tag, std::string_view value)
    {
        if (depth == 1 && (tag == "RELA" || tag == "ROLE"))
            m_associations.back().role = value;
        else if (depth == 2 && tag == "PHRASE" && m_tags[m_associateLevel + 1] == "ROLE")
            m_associations.back().phrase = value;
    }

    void noteUnused(std::string_view tag)
    {
        constexpr std::size_t mostNamed = 20;
        const bool isBookkeeping = tag.starts_with('_') || isTagAmong(tag, " CHAN CREA RIN REFN RFN AFN UID SUBM ");
        if (!isBookkeeping && m_unused.size() < mostNamed)
            m_unused.insert(inQuotes(tag));
    }

    void attachSharedNotes()
    {
        std::size_t bytes = 0;
        for (const auto& [individual, pointer] : m_noteUses) {
            const std::string& note = m_sharedNotes[pointer];
            bytes += note.size();
            if (bytes > limits::fileMegabytes << 20) // One note can be given to everybody in a few bytes.
                throw InputError({m_import.file()}, "the people's notes are " + overLimit(limits::fileMegabytes, "MB"));
            std::string& notes = m_tree.individuals[individual].notes;
            notes.append(notes.empty() ? "" : "\n").append(note);
        }
    }

    /// Those that point at anything but a person are left out.
    void attachAssociations()
    {
        for (const PendingAssociation& each : m_associations) {
            const auto known =
                isPointer(each.associate) ? m_individuals.find(keyOf(each.associate)) : m_individuals.end();
            const AssociateRole role = associateRoleOf(each.role, each.phrase);
            if (known == m_individuals.end() || role.kind.empty() || (each.isOfEvent && !role.outlastsEvent))
                continue;
            Association& added =
                m_tree.associations.emplace_back(Association{known->second, each.individual, each.line, role.kind});
            if (role.isReversed)
                std::swap(added.from, added.to);
        }
    }

    void settleRecords()
    {
        for (const auto& [index, event, spouse, age] : m_spousesAges) {
            const Family& family = m_tree.families[index];
            const std::optional<std::size_t> who = spouse == "HUSB"   ? family.husband
                                                   : spouse == "WIFE" ? family.wife
                                                                      : std::nullopt;
            if (who)
                m_tree.individuals[*who].events.push_back(
                    {TreeEvent::Kind::Plan, family.events[event].date, yearsOfAgeIn(age)});
        }
        for (const std::size_t family : m_endedMarriages)
            m_tree.families[family].events.push_back({TreeEvent::Kind::Divorce});
        for (Family& family : m_tree.families) {
            std::ranges::sort(family.spouses);
            family.spouses.erase(std::unique(family.spouses.begin(), family.spouses.end()), family.spouses.end());
            std::erase_if(family.events, std::not_fn(&TreeEvent::isAsserted));
        }
        for (Individual& individual : m_tree.individuals)
            std::erase_if(individual.events, std::not_fn(&TreeEvent::isAsserted));
    }

    const Import& m_import;
    FamilyTree m_tree;
    std::size_t m_line = 0;
    std::array<std::string_view, limits::nesting> m_tags; ///< Of the lines that are open, by level.
    std::size_t m_depth = 0;
    std::size_t m_record = 0; ///< The individual or the family that is open.
    std::size_t m_names = 0;
    std::size_t m_facts = 0;
    TreeEvent* m_event = nullptr; ///< The one that is open.
    bool m_isEventSaid = false;
    std::vector<ChildLink> m_links;
    std::optional<std::size_t> m_openLink;
    std::size_t m_linkLevel = 0;
    std::vector<PendingAssociation> m_associations;
    std::size_t m_associateLevel = 0; ///< 0 unless the last of them is open.
    std::vector<SpousesAge> m_spousesAges;
    std::vector<std::size_t> m_endedMarriages;
    std::optional<TreeDate> m_lastChanged;
    std::string* m_continued = nullptr;
    std::unordered_map<std::string_view, std::size_t> m_individuals;
    std::unordered_map<std::string_view, std::size_t> m_families;
    std::unordered_map<std::string_view, std::string> m_sharedNotes;
    std::vector<std::pair<std::size_t, std::string_view>> m_noteUses;
    std::set<std::string> m_unused;
    Tally m_strayLines, m_oddDates;
};

} // namespace

FamilyTree readFamilyTree(std::string_view text, const Import& import)
{
    return GedcomReader(import).read(text);
}

} // namespace hearsay
