// From the lines of a GEDCOM file to individuals and families.

#include "core/Limits.h"
#include "formats/genealogy/FamilyTree.h"
#include "formats/importing/Tally.h"

#include <charconv>
#include <set>
#include <utility>

namespace hearsay {
namespace {

bool isTagAmong(std::string_view tag, std::string_view tags)
{
    return tags.find(' ' + std::string(tag) + ' ') != std::string_view::npos;
}

bool isPointer(std::string_view text)
{
    return text.size() > 2 && text.front() == '@' && text.back() == '@' && text[1] != '@';
}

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
            m_tree.saved = treeDateIn(rest, RangeEnd::Earliest);
        else if (level == 1 && m_tags[0] == "INDI")
            readOfIndividual(tag, rest);
        else if (level == 1 && m_tags[0] == "FAM")
            readOfFamily(tag, trimmed(rest));
        else if (level == 2 && (m_tags[0] == "INDI" || m_tags[0] == "FAM"))
            readDetail(tag, trimmed(rest));
    }

    void beginRecord(std::string_view pointer, std::string_view text)
    {
        if (m_tags[0] == "INDI") {
            m_record = individualAt(pointer);
            if (std::exchange(m_tree.individuals[m_record].isDescribed, true))
                throw InputError({m_import.file(), m_line}, "two people have the id " + inQuotes(pointer));
            m_tree.individuals[m_record].line = m_line;
            m_names = 0;
        } else if (m_tags[0] == "FAM") {
            m_record = familyAt(pointer);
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

    std::size_t individualAt(std::string_view pointer)
    {
        const auto [known, isNew] = m_individuals.try_emplace(keyOf(pointer), m_individuals.size());
        if (m_individuals.size() > limits::beings)
            throw InputError({m_import.file(), m_line}, "this is " + overLimit(limits::beings, "beings"));
        if (isNew)
            m_tree.individuals.push_back({std::string(known->first), m_line});
        return known->second;
    }

    std::size_t familyAt(std::string_view pointer)
    {
        const auto [known, isNew] = m_families.try_emplace(keyOf(pointer), m_families.size());
        if (m_families.size() > limits::relationships)
            throw InputError({m_import.file(), m_line}, "this is " + overLimit(limits::relationships, "relationships"));
        if (isNew)
            m_tree.families.push_back({m_line});
        return known->second;
    }

    static bool pointsAtNobody(std::string_view value) { return value.empty() || value == "@VOID@"; }

    void readOfIndividual(std::string_view tag, std::string_view text)
    {
        Individual& person = m_tree.individuals[m_record];
        const std::string_view value = trimmed(text);
        const auto keepFirst = [&](std::string& field) { m_continued = field.empty() ? &(field = text) : nullptr; };
        if (tag == "NAME") {
            if (m_names++ == 0)
                keepFirst(person.name);
        } else if (tag == "SEX" || tag == "OCCU" || tag == "TITL") {
            keepFirst(tag == "SEX" ? person.sex : tag == "OCCU" ? person.occupation : person.rank);
        } else if (tag == "FAMC" || tag == "FAMS") {
            if (!pointsAtNobody(value)) {
                Family& family = m_tree.families[familyAt(value)];
                (tag == "FAMC" ? family.children : family.spouses).push_back(m_record);
            }
        } else if (tag == "DEAT" || tag == "BURI" || tag == "CREM") {
            person.isDead = person.isDead || value != "N";
        } else if (tag == "AGE" || tag == "_AGE") {
            person.statedAge = yearsOfAgeIn(value);
        } else if ((tag == "NOTE" || tag == "SNOTE") && isPointer(value)) {
            m_noteUses.emplace_back(m_record, value);
        } else if (tag == "NOTE") {
            m_continued = &person.notes.append(person.notes.empty() ? "" : "\n").append(text);
        } else if (tag == "ASSO") {
            m_associate = isPointer(value) && !pointsAtNobody(value) ? value : "";
        } else if (!isTagAmong(tag, " BIRT CHR BAPM ")) {
            noteUnused(tag);
        }
    }

    void readOfFamily(std::string_view tag, std::string_view value)
    {
        Family& family = m_tree.families[m_record];
        if (tag == "HUSB" || tag == "WIFE" || tag == "CHIL") {
            if (!pointsAtNobody(value))
                (tag == "CHIL" ? family.children : family.spouses).push_back(individualAt(value));
        } else if (isTagAmong(tag, " DIV ANUL _SEPR ")) {
            family.isDivorced = family.isDivorced || value != "N";
        } else if (tag != "MARR") {
            noteUnused(tag);
        }
    }

    void readDetail(std::string_view tag, std::string_view value)
    {
        if (tag == "DATE")
            return readDate(value);
        if (m_tags[0] == "FAM") {
            if (tag == "TYPE" && lowercase(value).starts_with("divorce"))
                m_tree.families[m_record].isDivorced = true;
            return;
        }
        Individual& person = m_tree.individuals[m_record];
        if (m_tags[1] == "NAME" && m_names == 1 && isTagAmong(tag, " GIVN SURN NPFX "))
            (tag == "GIVN" ? person.given : tag == "SURN" ? person.surname : person.title) = value;
        else if (tag == "AGE" && (m_tags[1] == "DEAT" || m_tags[1] == "BURI"))
            person.ageAtDeath = yearsOfAgeIn(value);
        else if (m_tags[1] == "ASSO" && (tag == "RELA" || tag == "ROLE") && !m_associate.empty())
            m_tree.associations.push_back({individualAt(m_associate), m_record, m_line, std::string(value)});
    }

    void readDate(std::string_view text)
    {
        const std::string_view event = m_tags[1];
        if (text.empty() || !isTagAmong(event, " BIRT CHR BAPM DEAT BURI CREM MARR DIV ENGA CENS RESI OCCU GRAD ADOP "))
            return;
        // Of a range, whichever end makes them younger.
        const bool isBirth = isTagAmong(event, " BIRT CHR BAPM ");
        const std::optional<TreeDate> date = treeDateIn(text, isBirth ? RangeEnd::Latest : RangeEnd::Earliest);
        if (!date)
            return m_oddDates.add(m_line, [&] { return "found no year in the date " + inQuotes(text); });
        m_tree.latestEvent = std::max(m_tree.latestEvent, date);
        const auto keepFirst = [&](std::optional<TreeDate>& field) { field = field ? field : date; };
        if (m_tags[0] == "FAM" && event == "MARR")
            keepFirst(m_tree.families[m_record].married);
        else if (m_tags[0] == "INDI" && isBirth)
            keepFirst(event == "BIRT" ? m_tree.individuals[m_record].born : m_tree.individuals[m_record].christened);
        else if (m_tags[0] == "INDI" && isTagAmong(event, " DEAT BURI CREM "))
            keepFirst(m_tree.individuals[m_record].died);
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

    const Import& m_import;
    FamilyTree m_tree;
    std::size_t m_line = 0;
    std::array<std::string_view, limits::nesting> m_tags; ///< Of the lines that are open, by level.
    std::size_t m_depth = 0;
    std::size_t m_record = 0; ///< The individual or the family that is open.
    std::size_t m_names = 0;
    std::string_view m_associate;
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
    FamilyTree tree = GedcomReader(import).read(text);
    // A family names its members, and each of them names the family.
    for (Family& family : tree.families) {
        for (std::vector<std::size_t>* members : {&family.spouses, &family.children}) {
            std::ranges::sort(*members);
            members->erase(std::unique(members->begin(), members->end()), members->end());
        }
    }
    return tree;
}

} // namespace hearsay
