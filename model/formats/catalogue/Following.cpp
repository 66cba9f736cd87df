#include "formats/catalogue/Following.h"

#include "formats/catalogue/NoteFolders.h"
#include "formats/updating/Recognising.h"
#include "formats/updating/Update.h"
#include "scenario/editing/Merge.h"

namespace hearsay {
namespace {

std::map<std::string, std::string> choicesToKeep(const ImportChoices& choices)
{
    std::map<std::string, std::string> kept;
    for (const auto& [note, sort] : choices.notes)
        kept["note " + note] = nameOf(sort, noteSortNames);
    for (const auto& [heading, role] : choices.columns)
        kept["column " + heading] = nameOf(role, roleNames);
    for (const auto& [theirs, ours] : choices.kinds)
        kept["kind " + theirs] = ours;
    if (choices.livingIn)
        kept["living"] = std::to_string(*choices.livingIn);
    return kept;
}

/// What is chosen now stands.
void recall(const CastSource& source, ImportChoices& choices)
{
    for (const auto& [key, value] : source.choices) {
        const std::string name = key.substr(key.find(' ') + 1);
        if (const auto sort = named<NoteSort>(value, noteSortNames); sort && key.starts_with("note "))
            choices.notes.emplace(name, *sort);
        else if (const auto role = named<ColumnRole>(value, roleNames); role && key.starts_with("column "))
            choices.columns.emplace(name, *role);
        else if (key.starts_with("kind "))
            choices.kinds.emplace(name, value);
        else if (const auto year = numberIn(value); year && key == "living" && std::abs(*year) <= furthestYear)
            choices.livingIn = choices.livingIn.value_or(static_cast<int>(*year));
    }
}

void addTo(std::optional<Scenario>& cast, Scenario addition, const std::string& file, Diagnostics& diagnostics)
{
    if (cast)
        mergeInto(*cast, std::move(addition), file, diagnostics);
    else
        cast = std::move(addition);
}

void takeInKeptScenario(Groundwork& ground, const std::string& folder, Diagnostics& diagnostics)
{
    std::optional<Scenario> kept = scenarioKeptIn(folder, diagnostics);
    if (!kept)
        return;
    std::set<std::string> keys;
    if (ground.cast)
        std::ranges::transform(std::as_const(ground.cast->people), std::inserter(keys, keys.end()), &Person::luckKey);
    const auto isThere = [&](const Person& person) { return keys.contains(person.luckKey()); };
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(std::as_const(kept->people), isThere));
    if (shared > 0 && !updating::sourcesLike(folder, *ground.cast).empty())
        return;
    const bool isSameWorld =
        2 * shared > kept->people.size() && (kept->title == ground.cast->title || kept->seed == ground.cast->seed);
    ground.isFromFolder = ground.isFromFolder || !isSameWorld;
    Scenario onlySources;
    onlySources.sources = kept->sources;
    addTo(ground.cast, std::move(isSameWorld ? onlySources : *kept), folder, diagnostics);
}

} // namespace

Groundwork groundworkOf(std::vector<Source>& sources, std::vector<FileReading>& readings, const Scenario* open,
                        Diagnostics& diagnostics)
{
    Groundwork ground{open != nullptr ? std::optional(*open) : std::nullopt};
    for (auto source = sources.begin();
         (source = std::ranges::find_if(sources, &Source::isScenario)) != sources.end();) {
        const auto reading = readings.begin() + (source - sources.begin());
        addTo(ground.cast, source->format->parse(source->bytes, {source->choices, {}, diagnostics, *reading}),
              reading->file, diagnostics);
        sources.erase(source);
        readings.erase(reading);
    }
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (sources[i].format == &noteFolderFormat && !sources[i].choices.onlyNotes)
            takeInKeptScenario(ground, readings[i].file, diagnostics);
        if (const auto known =
                ground.cast ? updating::sourcesLike(readings[i].file, *ground.cast) : std::vector<const CastSource*>();
            !known.empty())
            recall(*known.front(), sources[i].choices);
    }
    return ground;
}

bool follow(Scenario& cast, Source& source, FileReading& reading, UnknownAges& ages, std::set<std::string>& written,
            Diagnostics& diagnostics)
{
    const std::optional<std::size_t> place = updating::recognise(source.part, reading, cast);
    ages.hear(source, reading);
    updating::Updated updated =
        updating::update(cast, std::move(source.part), place ? (*cast.sources)[*place] : CastSource(), ages.adults(),
                         {source.choices, {}, diagnostics, reading});
    updated.source.choices = choicesToKeep(source.choices);
    std::vector<CastSource>& all = cast.sources ? cast.sources.edit() : cast.sources.emplace();
    (place ? all[*place] : all.emplace_back()) = std::move(updated.source);
    for (const std::string& id : updated.agesToJudge)
        written.erase(id);
    return place.has_value();
}

} // namespace hearsay
