#include "formats/casts/Details.h"

#include "core/Limits.h"
#include "formats/cells/Ages.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Names.h"
#include "pictures/Pictures.h"
#include "scenario/WordLists.h"

#include <QDir>

#include <QRegularExpression>

namespace hearsay {
namespace {

bool mayBeYearOfBirth(float age)
{
    return age >= 1800 && age <= 2100;
}

void applyDeath(ColumnRole role, std::string_view cell, Lifetime& life)
{
    const Vitality state = vitalityIn(role, cell).value_or(Vitality::Alive);
    if (state == Vitality::Alive) // One column that tells of a death is enough.
        return;
    giveVitality(*life.person, state);
    if (role != ColumnRole::Died || yesOrNo(cell))
        return;
    if (const std::vector<float> years = yearsIn(cell); !years.empty())
        life.died = years.front();
}

} // namespace

std::optional<Pronouns> pronounsIn(std::string_view cell)
{
    static const QRegularExpression rest(R"([/,;(].*|\W+$)", QRegularExpression::UseUnicodePropertiesOption);
    const QString first = QString::fromUtf8(cell).normalized(QString::NormalizationForm_KC).remove(rest);
    const std::string word = first.trimmed().toLower().toStdString();
    const std::string_view meant = listOf(word, "pronouns ");
    return named<Pronouns>(meant.empty() ? word : meant, pronounNames);
}

Details::Details(const Columns& columns, const Import& import) : m_columns(columns), m_import(import)
{
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const std::string& heading = columns[column].heading;
        const bool isOpen = !columns.isChosen(column);
        m_senses.push_back(
            {ageAnswered(heading, "yes").has_value(),
             isOpen && columns[column].role != ColumnRole::Age && personRoleOf(heading) == ColumnRole::Age,
             isOpen && isListed("names a killer", relationIn(heading)), unitOfAges(heading)});
    }
}

void Details::applyPronouns(const Cell& cell, std::size_t line, Person& person)
{
    std::optional<Pronouns> pronouns = pronounsIn(cell.text);
    if (const std::optional<bool> answer = pronouns ? std::nullopt : yesOrNo(cell.text)) {
        const std::vector<std::string> words = wordsIn(m_columns[cell.column].heading); // "is_female"
        if (const std::optional<Pronouns> asked = words.empty() ? std::nullopt : pronounsIn(words.back()))
            pronouns = *answer ? *asked : asked == Pronouns::She ? Pronouns::He : Pronouns::She;
    }
    person.pronouns = pronouns.value_or(Pronouns::They);
    if (pronouns && !person.age && !listOf(lowercase(cell.text), "age ").empty()) // "boy"
        person.isAgeUnknown = true;
    if (!pronouns && !saysNothing(cell.text))
        m_oddPronouns.add(line, [&] { return "took " + inQuotes(cell.text) + " to mean \"they\""; });
}

void Details::applyAge(const Cell& cell, std::size_t line, Lifetime& life)
{
    Person& person = *life.person;
    const std::string& heading = m_columns[cell.column].heading;
    const Sense& sense = m_senses[cell.column];
    const std::optional<std::string> unmarked = withoutDeathMark(cell.text);
    const std::string_view text = unmarked ? *unmarked : cell.text;
    if (unmarked || vitalityIn(ColumnRole::Status, text) == Vitality::Dead)
        giveVitality(person, Vitality::Dead);
    if (isListed("no child", lowercase(text)))
        return applyUnstatedAge(unknownAge, person);
    if (saysNothing(text))
        return;
    const auto under = [&] { return inQuotes(cell.text) + " under " + inQuotes(heading); };
    person.age = sense.asksOfAge ? ageAnswered(heading, text) : ageIn(text, sense.unit);
    if (person.age && mayBeYearOfBirth(*person.age) && !m_import.reading.isExport)
        person.age.reset();
    person.isAgeUnknown = !person.age;
    life.isAgeExact = person.age && !sense.asksOfAge && numberIn(text);
    if (!person.age)
        m_oddAges.add(line, [&] { return "could not read " + under() + " as an age"; });
    else if (!life.isAgeExact)
        m_looseAges.add(line, [&] { return "took " + under() + " for an age of " + numberText(*person.age); });
}

void Details::applyUnstatedAge(std::string_view cell, Person& person) const
{
    if (lowercase(cell) == "adult")
        m_import.reading.agelessAdults.push_back(person.id);
    else if (!person.age && !m_import.choices.takesForAdults)
        person.isAgeUnknown = true;
}

void Details::applyBirth(const Cell& cell, std::size_t line, Lifetime& life)
{
    constexpr float widestDoubt = 15; // Two years that are further apart are a birth and a death.
    const std::vector<float> years = yearsIn(cell.text);
    if (years.empty() && !life.person->age) {
        life.person->isAgeUnknown = true;
        m_oddAges.add(line, [&] { return "could not read " + inQuotes(cell.text) + " as a year of birth"; });
    } else if (years.size() == 2 && years[1] - years[0] > widestDoubt) {
        life.born = years[0];
        life.died = years[1];
        giveVitality(*life.person, Vitality::Dead);
    } else if (!years.empty()) {
        life.born = years.back();
    }
}

void Details::applyGroups(std::string_view cell, std::string_view names, Person& person)
{
    const std::vector<std::string_view> parts =
        names.empty() ? itemsOf(unbracketed(cell), ";|,/\n") : partsOf(cell, ";");
    const std::vector<std::string_view> shown = partsOf(names, ";");
    if (person.groups.size() + parts.size() > limits::columns)
        throw InputError({m_import.file()}, inQuotes(person.id) + " is in " + overLimit(limits::columns, "groups"));
    for (std::size_t i = 0; i < parts.size(); ++i) {
        auto known = m_groupIds.find(parts[i]);
        if (known == m_groupIds.end()) {
            if (m_groupIds.size() == limits::beings)
                throw InputError({m_import.file()}, "this is " + overLimit(limits::beings, "groups"));
            const std::string called(parts[i]);
            const bool isNamedApart = shown.size() == parts.size();
            const std::string id = isNamedApart ? called : groupIdFor(called);
            const std::string name = oneLine(isNamedApart ? shown[i] : called);
            if (m_groupPlaces.try_emplace(id, m_groups.size()).second)
                m_groups.push_back({id, name == id ? "" : name});
            known = m_groupIds.emplace(called, id).first;
        }
        if (std::ranges::count(person.groups, known->second) == 0)
            person.groups.push_back(known->second);
    }
}

void Details::applySecrets(std::string_view cell, const Person& person)
{
    for (const std::string_view sentence : partsOf(cell, ";\n")) {
        if (yesOrNo(sentence) || isListed("nobody", lowercase(sentence)))
            continue;
        const std::string id = groupIdFor(person.id) + "-secret";
        const int count = ++m_secretIds[id];
        secrets.push_back(
            {id + (count > 1 ? std::to_string(count) : ""), secretTextFrom(sentence, person), {person.id}});
    }
}

/// A sheet from somebody else must not bring the reader's other pictures into a file that may be sent back.
void Details::applyPortrait(std::string_view cell, std::size_t line, Person& person)
try {
    const QFileInfo source(QString::fromStdString(m_import.file()));
    const QDir folder = source.isDir() ? QDir(source.absoluteFilePath()) : source.absoluteDir();
    const QString named = QString::fromStdString(std::string(trimmed(cell))).replace('\\', '/');
    const QFileInfo file(QDir::cleanPath(folder.filePath(named)));
    if (named.contains(QLatin1String("://")))
        throw InputError({}, "nothing is fetched. Save the picture beside the sheet");
    if (!file.isFile())
        throw InputError({}, "there is no such file beside the sheet");
    if (QDir(folder.canonicalPath()).relativeFilePath(file.canonicalFilePath()).startsWith(QLatin1String("../")))
        throw InputError({}, "it is not in the sheet's folder, or one within that");
    Picture& portrait = m_portraits[file.filePath().toStdString()];
    portrait = portrait ? portrait : portraitFrom(loadImage(file.filePath().toStdString()));
    person.portrait = portrait;
} catch (const InputError& error) {
    m_lostPortraits.add(
        line, [&] { return "left out the portrait " + inQuotes(cell) + ", as " + error.errors().front().cause; });
}

void Details::applyCell(const Cell& cell, std::size_t line, Lifetime& life)
{
    Person& person = *life.person;
    const ColumnRole role = m_columns[cell.column].role;
    if (role == ColumnRole::Pronouns)
        applyPronouns(cell, line, person);
    else if (role == ColumnRole::Age)
        applyAge(cell, line, life);
    else if (role == ColumnRole::UnstatedAge)
        applyUnstatedAge(cell.text, person);
    else if (saysNothing(cell.text))
        return;
    else if (role == ColumnRole::Born)
        applyBirth(cell, line, life);
    else if (tellsOfDeath(role))
        applyDeath(role, cell.text, life);
    else if (role == ColumnRole::Role)
        person.role = oneLine(cell.text);
    else if (role == ColumnRole::Secrets)
        applySecrets(cell.text, person);
    else if (role == ColumnRole::Portrait)
        applyPortrait(cell.text, line, person);
    else if (role == ColumnRole::Notes)
        person.notes.append(person.notes.empty() ? "" : "\n").append(cell.text);
    else if (m_senses[cell.column].namesKiller && !isListed("nobody", lowercase(cell.text)))
        giveVitality(person, Vitality::Dead);
}

void Details::apply(std::span<const Cell> cells, std::size_t line, Person& person)
{
    const auto roleOf = [&](const Cell& cell) { return m_columns[cell.column].role; };
    const auto names = std::ranges::find(cells, ColumnRole::GroupNames, roleOf);
    Lifetime life{&person};
    for (const Cell& cell : cells) {
        if (roleOf(cell) == ColumnRole::Groups && !saysNothing(cell.text))
            applyGroups(cell.text, names == cells.end() ? "" : names->text, person);
        else
            applyCell(cell, line, life);
    }
    for (const Cell& cell : cells) {
        if (m_senses[cell.column].isSpareAge && !person.age && !person.isAgeUnknown)
            applyAge(cell, line, life);
    }
    if (life.born || life.died || person.age)
        m_lifetimes.push_back(life);
}

std::vector<Group> Details::finish()
{
    settleLifetimes(m_lifetimes, m_import);
    for (const Tally& tally : {m_oddPronouns, m_oddAges, m_looseAges, m_lostPortraits})
        tally.report(m_import);
    return std::move(m_groups);
}

} // namespace hearsay
