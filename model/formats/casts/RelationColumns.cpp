#include "formats/casts/RelationColumns.h"

#include "formats/cells/Ages.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "formats/cells/Names.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

#include <QRegularExpression>

namespace hearsay {
namespace {

class RelationReader {
public:
    RelationReader(PeopleBuilder& people, const Import& import)
        : m_people(people), m_import(import), m_listed(static_cast<std::uint32_t>(people.size()))
    {
        for (std::uint32_t i = 0; i < m_listed && people.columns.has(ColumnRole::Relation); ++i) {
            const Person person = people.namedPerson(i);
            const std::string forename = person.forename.value_or("");
            for (const std::string& name : {person.id, person.fullName(), forename + ' ' + person.surname})
                addName(m_byName, name, i);
            for (const std::string& name :
                 {forename, person.title + ' ' + (person.title.empty() ? "" : person.surname)})
                addName(m_byShortName, name, i);
            m_surnames.push_back(person.surname);
        }
    }

    /// Gives the column its true role. True if that is to name people.
    bool judge(std::size_t column)
    {
        Columns& columns = m_people.columns;
        const bool soundsRight = columns[column].role == ColumnRole::Relation;
        if (columns.isChosen(column))
            return soundsRight;
        const Survey survey = surveyOf(column);
        const std::string& heading = columns[column].heading;
        if (!soundsRight) {
            if (survey.names == 0 || survey.numbers > 0 || 5 * survey.others < 4 * survey.names)
                return false;
            m_import.note("took " + inQuotes(heading) + " for a kind of relationship, as it names other people");
            columns.recast(column, ColumnRole::Relation);
        } else if (!namesPeople(heading, survey)) {
            const bool asksOfAge =
                survey.answers == survey.cells && ageAnswered(heading, "yes") && !columns.has(ColumnRole::Age);
            const bool isFamily = relationIn(heading) == "family" && survey.answers < survey.cells;
            columns.recast(column, asksOfAge ? ColumnRole::Age : isFamily ? ColumnRole::Groups : ColumnRole::Trait);
        }
        return columns[column].role == ColumnRole::Relation;
    }

    void read(std::size_t column, const std::function<void(const ListedTie&)>& add)
    {
        const std::string word = singularKind(relationIn(m_people.columns[column].heading));
        const bool saysNoKind = word.empty() || word.starts_with("relationship")
                                || isListed("heading relation", word + 's') || isListed("heading relation", word);
        const std::string usual = saysNoKind ? "friend" : word;
        if (const std::vector<People> couples = couplesBy(column); !couples.empty()) {
            m_import.note("took two who share a value under " + inQuotes(m_people.columns[column].heading)
                          + " for a couple, as it is nobody's id");
            for (const People& couple : couples)
                add({couple[0], couple[1], usual, m_people.lineOf(couple[0])});
            return;
        }
        const bool isUsualFromRow = saysWhichWay(usual);
        for (std::uint32_t row = 0; row < m_listed; ++row) {
            for (const Mention& mention : mentionsIn(m_people.cellOf(row, column))) {
                const std::uint32_t other = personCalled(mention.name, row);
                if (mention.isDead)
                    m_people.markAsDead(other);
                const bool isFromRow = mention.kind.empty() ? isUsualFromRow : saysWhichWay(mention.kind);
                add({isFromRow ? row : other, isFromRow ? other : row, mention.kind.empty() ? usual : mention.kind,
                     m_people.lineOf(row)});
            }
        }
    }

    void report() const { m_doubts.report(m_import); }

private:
    using People = std::vector<std::uint32_t>;
    using Index = std::unordered_map<std::string, People>;

    /// "Ben", or with a kind of its own "Ben (husband)", "husband: Ben" or "wife of Ben".
    struct Mention {
        std::string name;
        std::string kind;
        bool isDead = false;
    };

    struct Survey {
        std::size_t cells = 0;
        std::size_t answers = 0; ///< Cells that say yes or no.
        std::size_t zeros = 0;
        std::size_t names = 0;
        std::size_t numbers = 0;
        std::size_t others = 0; ///< Names of listed people, other than the row's own.
        std::size_t withKinds = 0;
    };

    static void addName(Index& index, std::string_view name, std::uint32_t person)
    {
        constexpr std::size_t mostNamesakes = 50;
        if (trimmed(name).empty())
            return;
        if (People& people = index[nameKeyOf(name)];
            people.empty() || (people.back() != person && people.size() < mostNamesakes))
            people.push_back(person);
    }

    [[nodiscard]] People whoIs(std::string_view name) const
    {
        const std::string key = m_byName.empty() ? "" : nameKeyOf(name);
        const auto whole = m_byName.find(key);
        const bool isShared =
            whole != m_byName.end() && whole->second.size() > 1 && !m_people.columns.has(ColumnRole::Id);
        if (!isShared && m_people.knows(name))
            return {m_people.mention(name, 0)};
        if (whole != m_byName.end())
            return whole->second;
        const auto part = m_byShortName.find(key);
        return part == m_byShortName.end() ? People() : part->second;
    }

    /// Of several, one of the same surname is likeliest.
    std::uint32_t personCalled(const std::string& name, std::uint32_t row)
    {
        People people = whoIs(name);
        if (people.empty())
            return m_people.mention(name, m_people.lineOf(row));
        if (people.size() > 1) {
            std::erase(people, row);
            std::ranges::stable_partition(people,
                                          [&](std::uint32_t each) { return m_surnames[each] == m_surnames[row]; });
        }
        if (people.size() > 1)
            m_doubts.add(m_people.lineOf(row), [&] {
                return inQuotes(name) + " could be more than one person, and is taken for the one on line "
                       + std::to_string(m_people.lineOf(people[0])) + ". Use an id or a full name";
            });
        return people[0];
    }

    [[nodiscard]] Mention mentionOf(std::string_view text) const
    {
        static const QRegularExpression after(R"(^(?<name>[^(]+?) ?\((?<kind>[^()]+)\)$)");
        static const QRegularExpression before(
            R"(^(?<kind>[^:]+?(?: (?:of|to|with|on|by)(?= )|(?=:))):? *(?<name>.+)$)");
        static const QRegularExpression dashed(R"(^(?<name>.+?)(?: [-–—]|:) (?<kind>.+)$)");
        constexpr std::size_t longest = 200;
        if (const std::optional<std::string> unmarked = withoutDeathMark(text)) {
            Mention mention = mentionOf(*unmarked);
            mention.isDead = true;
            return mention;
        }
        if (text.ends_with(".0") && numberIn(text) && whoIs(text).empty()) // As pandas writes a column with gaps.
            text.remove_suffix(2);
        if (text.size() > longest || text.find_first_of(" (:") == std::string_view::npos || !whoIs(text).empty())
            return {std::string(text)};
        for (const QRegularExpression* form : {&after, &before, &dashed}) {
            const QRegularExpressionMatch found = form->match(QString::fromUtf8(text));
            Mention mention{found.captured("name").toStdString(), lowercase(found.captured("kind").toStdString())};
            if (const bool isWord = holdsEverydayKind(mention.kind);
                found.hasMatch() && (isWord || !whoIs(mention.name).empty())) {
                if (saysNothing(mention.kind) || (!isWord && isListed("nobody", mention.kind))
                    || numberIn(mention.kind))
                    mention.kind.clear(); // "Ben (divorced)"
                return mention;
            }
        }
        return {std::string(text)};
    }

    /// A name may itself hold a mark that parts others, so each is tried only where the text is nobody's name.
    void split(std::string_view text, std::size_t level, std::vector<Mention>& mentions) const
    {
        constexpr std::array<std::string_view, 4> marks{";|\n", ",", "/&", " "};
        const bool isKnown = !whoIs(text).empty();
        if (!isKnown && (saysNothing(text) || isListed("nobody", lowercase(text))))
            return;
        if (isKnown || level == marks.size())
            return mentions.push_back(mentionOf(text));
        const std::string marked =
            level == 2 ? QByteArrayView(text).toByteArray().replace(" and ", "/").toStdString() : std::string(text);
        const std::vector<std::string_view> parts = itemsOf(marked, marks[level]);
        const auto isId = [&](std::string_view part) {
            return m_people.knows(part) && (numberIn(part) || m_people.columns.has(ColumnRole::Id));
        };
        if (level == 3 && !std::ranges::all_of(parts, isId))
            return mentions.push_back(mentionOf(text));
        for (const std::string_view part : parts)
            split(part, level + 1, mentions);
    }

    [[nodiscard]] std::vector<Mention> mentionsIn(std::string_view cell) const
    {
        cell = unbracketed(cell);
        std::vector<Mention> mentions;
        if (!cell.empty())
            split(cell, 0, mentions);
        return mentions;
    }

    /// Some sheets give the id of the marriage, and not of the spouse. Empty if this column does not.
    [[nodiscard]] std::vector<People> couplesBy(std::size_t column) const
    {
        const std::string& heading = m_people.columns[column].heading;
        if (!lowercase(heading).ends_with("id")
            || everydayKind(relationIn(heading)).value_or(EverydayKind()).is != "partner")
            return {};
        std::map<std::string_view, People> sharers;
        for (std::uint32_t row = 0; row < m_listed; ++row) {
            if (const std::string_view cell = m_people.cellOf(row, column);
                !saysNothing(cell) && !isListed("nobody", cell))
                sharers[cell].push_back(row);
        }
        std::vector<People> couples;
        for (const auto& [key, rows] : sharers) {
            if (rows.size() != 2 || !whoIs(key).empty())
                return {};
            couples.push_back(rows);
        }
        return couples;
    }

    [[nodiscard]] Survey surveyOf(std::size_t column) const
    {
        constexpr std::size_t enough = 300;
        Survey survey;
        for (std::uint32_t row = 0; row < m_listed && survey.cells < enough; ++row) {
            const std::string_view cell = m_people.cellOf(row, column);
            if (saysNothing(cell))
                continue;
            ++survey.cells;
            survey.answers += yesOrNo(cell) ? 1 : 0;
            survey.zeros += cell == "0" && !m_people.knows(cell) ? 1 : 0;
            for (const Mention& mention : mentionsIn(cell)) {
                ++survey.names;
                survey.numbers += numberIn(mention.name) ? 1 : 0;
                survey.withKinds += holdsEverydayKind(mention.kind) ? 1 : 0;
                const People people = whoIs(mention.name);
                survey.others += !people.empty() && people != People{row} ? 1 : 0;
            }
        }
        return survey;
    }

    [[nodiscard]] bool namesPeople(const std::string& heading, const Survey& survey) const
    {
        const std::string word = relationIn(heading);
        const std::string last = wordsIn(heading).back();
        const bool isMostlyKnown = survey.others > 0 && 2 * survey.others >= survey.names;
        const EverydayKind kind = everydayKind(word).value_or(EverydayKind());
        if ((last.ends_with("id") && word != "kid") || last == "ids")
            return true;
        if (survey.answers == survey.cells) // But person 1 may be the one father there is.
            return isMostlyKnown && (survey.zeros == 0 || (kind.is == "parent" && !kind.reversed))
                   && singularKind(word) == word && !heading.starts_with("is");
        // Such as "Mother tongue".
        const bool isVague = isListed("vague", word) || (kind.is == "family" && word.find(' ') != std::string::npos);
        if (survey.numbers < survey.names)
            return isMostlyKnown || survey.withKinds > 0
                   || (!isVague && 2 * survey.numbers < survey.names && 2 * survey.answers < survey.cells);
        const bool mayCount = singularKind(word) != word && survey.names + survey.zeros <= survey.cells;
        if (!mayCount)
            return isMostlyKnown;
        if (survey.zeros > 0 || survey.others < survey.names)
            return false;
        m_import.note("took the numbers under " + inQuotes(heading)
                      + " for ids. If they are counts, make the column a trait");
        return true;
    }

    PeopleBuilder& m_people;
    const Import& m_import;
    std::uint32_t m_listed; ///< Those after them are only mentioned.
    Index m_byName;
    Index m_byShortName;
    std::vector<std::string> m_surnames;
    Tally m_doubts;
};

} // namespace

void readRelationColumns(PeopleBuilder& people, bool isSheet, const Import& import,
                         const std::function<void(const ListedTie&)>& add)
{
    RelationReader reader(people, import);
    std::vector<std::size_t> relations;
    for (std::size_t column = 0; column < people.columns.size(); ++column) {
        const ColumnRole role = people.columns[column].role;
        if ((role == ColumnRole::Relation || (isSheet && role == ColumnRole::Trait)) && reader.judge(column))
            relations.push_back(column);
    }
    for (const std::size_t column : relations)
        reader.read(column, add);
    reader.report();
}

} // namespace hearsay
