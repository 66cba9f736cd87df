#include "formats/catalogue/Importing.h"

#include "formats/catalogue/Following.h"
#include "formats/catalogue/LeavingOut.h"
#include "formats/catalogue/UnknownAges.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Names.h"
#include "formats/importing/Tally.h"
#include "formats/maps/Floors.h"
#include "formats/notes/Sorting.h"
#include "scenario/ReservedWords.h"
#include "scenario/checking/LongTexts.h"
#include "scenario/editing/Merge.h"
#include "scenario/editing/StandIn.h"

#include <filesystem>
#include <ranges>
#include <utility>

namespace hearsay {
namespace {

/// A name stands for the first who has it, unless it is somebody's id.
Aliases aliasesOf(const SharedList<Person>& people)
{
    Aliases aliases;
    for (const Person& person : people)
        aliases.emplace(person.fullName(), person.id);
    for (const Person& person : people)
        aliases.emplace(untitledName(person), person.id);
    for (const Person& person : people)
        aliases.erase(person.id);
    return aliases;
}

std::set<std::string> idsIn(const std::vector<Source>& sources, Source::Turn turn)
{
    std::set<std::string> ids;
    for (const Source& source : sources) {
        if (source.turn == turn)
            std::ranges::transform(source.part.people, std::inserter(ids, ids.end()), &Person::id);
    }
    return ids;
}

void readInTurn(std::vector<Source>& sources, std::vector<FileReading>& readings, const Scenario* open,
                Diagnostics& diagnostics)
{
    using Turn = Source::Turn;
    SharedList<Person> listed = open != nullptr ? open->people : SharedList<Person>();
    Aliases renamed;
    for (const Turn turn : {Turn::Scenario, Turn::Sheet, Turn::Graph, Turn::Ties}) {
        // A sheet's rows are never merged with one another, as two names for one id would be.
        Aliases aliases = turn > Turn::Sheet && sources.size() > 1 ? aliasesOf(listed) : Aliases();
        for (const auto& [own, id] : turn > Turn::Sheet ? renamed : Aliases())
            aliases[own] = id;
        for (std::size_t i = 0; i < sources.size(); ++i) {
            Source& source = sources[i];
            if (source.turn != turn)
                continue;
            source.part = source.format->parse(std::exchange(source.bytes, {}),
                                               {source.choices, aliases, diagnostics, readings[i], &listed});
            if (const std::optional<Diagnostic> text = firstLongText(source.part, readings[i].file);
                text && !source.isScenario())
                throw InputError(text->where, text->cause);
            if (turn != Turn::Ties && sources.size() > 1)
                listed.append(std::as_const(source.part.people));
            if (turn == Turn::Sheet)
                renamed.insert(readings[i].takenFor.begin(), readings[i].takenFor.end());
        }
    }
}

void noteStrangers(const std::vector<Source>& sources, std::vector<FileReading>& readings,
                   const std::set<std::string>& written, Diagnostics& diagnostics)
{
    const std::set<std::string> listed = idsIn(sources, Source::Turn::Sheet);
    for (std::size_t i = 0; i < sources.size() && !listed.empty(); ++i) {
        Tally strangers;
        for (const Person& person : sources[i].part.people) {
            if (!listed.contains(person.id) && !written.contains(person.id))
                strangers.add(0, [&] { return inQuotes(person.id) + " is not in the table of people, and is added"; });
        }
        strangers.report({sources[i].choices, {}, diagnostics, readings[i]});
    }
}

void settleDeaths(Source& source, FileReading& reading, Diagnostics& diagnostics)
{
    SharedList<Person>& people = source.part.people;
    const auto count = static_cast<std::size_t>(std::ranges::count_if(std::as_const(people), &Person::dead));
    reading.hasDead = count > 0 && !source.isScenario();
    if (!reading.hasDead)
        return;
    if (source.choices.everybodyLives) {
        for (Person& person : people.editAll() | std::views::filter(&Person::dead))
            giveVitality(person, Vitality::Alive);
    } else if (!reading.isExport) {
        diagnostics.warn({reading.file}, "took " + counted(count, "person", "people") + " for dead, such as "
                                             + inQuotes(std::ranges::find_if(people, &Person::dead)->fullName())
                                             + ". The dead are off stage, and remembered");
    }
}

void requireSomebodyLiving(const Scenario& cast, const std::vector<FileReading>& readings, const Scenario* open,
                           const ImportChoices& choices)
{
    const auto withDead = std::ranges::find_if(readings, &FileReading::hasDead);
    if (withDead == readings.end() || !std::ranges::all_of(cast.people, &Person::dead)
        || (open != nullptr && !std::ranges::all_of(open->people, &Person::dead)))
        return;
    throw InputError({withDead->file},
                     "all its people are dead" + (choices.livingIn ? " by " + std::to_string(*choices.livingIn) : "")
                         + ", so nobody would take part. "
                         + (choices.isInWindow
                                ? "In File > Import, give a year under \"Living in\", or switch on \"Everybody lives\""
                                : "Convert it with --living YEAR for those who were alive then, or with "
                                  "--living everybody"));
}

void noteUnusedChoices(const std::vector<FileReading>& readings, const ImportChoices& choices, Diagnostics& diagnostics)
{
    std::set<std::string> headings;
    std::set<std::string> kinds;
    std::set<std::string> notes;
    for (const FileReading& reading : readings) {
        for (const ColumnUse& column : reading.columns)
            headings.insert(lowercase(column.heading));
        std::ranges::copy(std::views::keys(reading.kinds), std::inserter(kinds, kinds.end()));
        for (const NoteUse& note : choices.notes.empty() ? std::span<const NoteUse>() : reading.notes)
            std::ranges::move(notes::namesOfPath(note.path), std::inserter(notes, notes.end()));
    }
    const auto note = [&](const auto& chosen, const std::set<std::string>& found, const std::string& what) {
        for (const std::string& name : std::views::keys(chosen)) {
            if (!found.contains(name))
                diagnostics.warn({readings.front().file},
                                 "there is no " + what + ' ' + inQuotes(name) + didYouMean(name, found));
        }
    };
    note(choices.columns, headings, "column");
    note(choices.kinds, kinds, "kind");
    note(choices.notes, notes, "note");
}

/// Then there is little to make stories of, but what is invented.
bool isMostlyFriendship(const Scenario& cast)
{
    std::map<std::string_view, bool> isTelling;
    std::size_t telling = cast.secrets.size();
    for (const Relationship& tie : cast.relationships) {
        const auto [kind, isNew] = isTelling.try_emplace(tie.kind);
        if (isNew)
            kind->second = !cast.countsAs(tie.kind, "friend") && !cast.countsAs(tie.kind, "colleague");
        telling += kind->second || tie.secret ? 1 : 0;
    }
    return 4 * telling <= cast.relationships.size();
}

/// A file from elsewhere knows nothing of them.
void avoidReservedWords(Scenario& cast)
{
    for (std::size_t i = 0; i < cast.relationships.size(); ++i) {
        if (const std::string& kind = cast.relationships[i].kind; isReserved(kind))
            cast.relationships.edit(i).kind = ownWordFor(kind);
    }
    for (auto [kind, settings] : std::exchange(cast.kinds, {})) {
        settings.is = settings.is && isReserved(*settings.is) ? ownWordFor(*settings.is) : settings.is;
        cast.kinds.emplace(isReserved(kind) ? ownWordFor(kind) : kind, std::move(settings));
    }
    for (std::size_t i = 0; i < cast.people.size(); ++i) {
        if (const std::string age(ageWord); cast.people[i].traits.contains(age)) {
            std::map<std::string, float>& traits = cast.people.edit(i).traits;
            traits[ownWordFor(age)] = traits.extract(age).mapped();
        }
    }
}

/// Merges what was read, and settles what no one file can.
void makeCast(Imported& imported, std::vector<Source>& sources, std::vector<FileReading>& readings,
              const Scenario* open, const ImportChoices& choices, Diagnostics& diagnostics)
{
    std::set<std::string> written = idsIn(sources, Source::Turn::Scenario);
    if (open != nullptr)
        std::ranges::transform(open->people, std::inserter(written, written.end()), &Person::id);
    leaveOutEntities(sources, readings, written, diagnostics);
    noteStrangers(sources, readings, written, diagnostics);
    Scenario& cast = imported.scenario;
    if (imported.holdsOpen)
        cast = *open;
    const bool isAllNew = written.empty();
    UnknownAges ages;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        settleDeaths(sources[i], readings[i], diagnostics);
        avoidReservedWords(sources[i].part);
        if (sources[i].format->isFollowed) {
            imported.isUpdate = follow(cast, sources[i], readings[i], ages, written, diagnostics) || imported.isUpdate;
            continue;
        }
        ages.hear(sources[i], readings[i]);
        if (!sources[i].isScenario() && hasOwnStage(cast) && hasOwnStage(sources[i].part)
            && cast.stage != sources[i].part.stage) {
            setBeside(cast, sources[i].part);
            diagnostics.warn({readings[i].file}, "put this map beside the one before. Only a passage will join them");
        }
        if (i == 0 && !imported.holdsOpen)
            cast = std::move(sources[i].part);
        else
            mergeInto(cast, std::move(sources[i].part), readings[i].file, diagnostics);
    }
    requireSomebodyLiving(cast, readings, open, choices);
    if (isAllNew && isMostlyFriendship(cast))
        cast.society.tuning.invent = 100;
    ages.mark(cast, written, choices, readings.front().file, diagnostics);
    if (const std::optional<Stage> standIn =
            isAllNew && open == nullptr && !cast.stage ? standInFor(cast) : std::nullopt;
        standIn && std::ranges::none_of(cast.people, [](const Person& person) { return person.start.has_value(); }))
        cast.stage = *standIn;
    if (imported.holdsOpen)
        edits::keepStandIn(*open, cast);
}

} // namespace

Imported importFiles(const std::vector<std::string>& paths, const ImportChoices& choices, Diagnostics& diagnostics,
                     std::vector<FileReading>* wanted, const Scenario* open)
{
    std::vector<FileReading> unwanted;
    std::vector<FileReading>& readings = wanted != nullptr ? *wanted : unwanted;
    std::vector<Source> sources = sourcesOf(paths, choices, diagnostics, readings);
    const std::string file = readings.front().file;
    Imported imported{.isScenario = sources.front().format->extension == ".hearsay"};
    if (sources.size() == 1 && sources.front().format->extension == ".recording") {
        imported.recording = parseRecording(decodeText(sources.front().bytes, file), file, diagnostics);
        imported.scenario = imported.recording->scenario;
        imported.scenario.isHosted = false;
    } else if (std::ranges::any_of(sources, [](const Source& source) { return source.format->isFollowed; })) {
        const Groundwork ground = groundworkOf(sources, readings, open, diagnostics);
        const Scenario* cast = ground.cast ? &*ground.cast : nullptr;
        imported.holdsOpen = cast != nullptr;
        imported.isScenario = imported.isScenario || ground.isFromFolder;
        readInTurn(sources, readings, cast, diagnostics);
        makeCast(imported, sources, readings, cast, choices, diagnostics);
        imported.isUpdate = imported.isUpdate && !ground.isFromFolder;
    } else {
        readInTurn(sources, readings, open, diagnostics);
        if (sources.size() == 1 && imported.isScenario)
            imported.scenario = std::move(sources.front().part);
        else
            makeCast(imported, sources, readings, open, choices, diagnostics);
    }
    noteUnusedChoices(readings, choices, diagnostics);
    return imported;
}

std::string titleFrom(const std::string& path)
{
    std::error_code isOdd;
    return std::filesystem::is_directory(path, isOdd) ? std::filesystem::canonical(path, isOdd).filename()
                                                      : std::filesystem::path(path).stem();
}

} // namespace hearsay
