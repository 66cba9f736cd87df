#include "saves/Saves.h"

#include "formats/scenarios/ScenarioFile.h"
#include "packs/Packs.h"
#include "saves/Movers.h"
#include "saves/SaveMigration.h"
#include "saves/StateReader.h"
#include "saves/StateWriter.h"
#include "society/Populating.h"
#include "story/rules/RulesInForce.h"

#include <boost/crc.hpp>

namespace hearsay {
namespace {

constexpr std::string_view signature = "hearsay-save\n";
constexpr std::size_t checksumSize = 4;

std::uint32_t checksumOf(std::string_view bytes)
{
    boost::crc_32_type checksum;
    checksum.process_bytes(bytes.data(), bytes.size());
    return checksum.checksum();
}

/// What lies between the signature and the checksum.
StateReader opened(std::string_view save)
{
    if (!save.starts_with(signature) || save.size() <= signature.size() + checksumSize)
        throw InputError({"save"}, "this is not a Hearsay save");
    const std::string_view body = save.substr(0, save.size() - checksumSize);
    if (ByteReader(save.substr(body.size())).fixed(checksumSize) != checksumOf(body))
        ByteReader::fail("its checksum is wrong");
    return StateReader(body.substr(signature.size()));
}

std::uint64_t readVersion(StateReader& reader)
{
    const std::uint64_t version = reader.number();
    if (version < 1 || version > saveVersion)
        throw InputError({"save"}, "it is of version " + std::to_string(version)
                                       + ", and this release reads versions 1 to " + std::to_string(saveVersion));
    return version;
}

/// Rules of the same names and digests that do nothing, for the saved state to be read into.
std::shared_ptr<const RuleBook> standInsFor(const SaveHeading& heading)
{
    RuleBook book;
    for (const auto& [name, digest] : heading.rules) {
        book.rules.emplace_back().name = name;
        book.rules.back().digest = digest;
    }
    return std::make_shared<const RuleBook>(std::move(book));
}

void noteLosses(const Scenario& before, const Scenario& after, std::vector<Dropped>& dropped)
{
    const auto note = [&](const std::string& what, const auto& was, const auto& is) {
        std::set<std::string_view> kept;
        for (const auto& each : is)
            kept.insert(each.id);
        for (const auto& each : was) {
            if (!kept.contains(each.id))
                dropped.push_back({what, each.id});
        }
    };
    note("person", before.people, after.people);
    note("thing", before.things, after.things);
    note("place", before.stageInUse().places, after.stageInUse().places);
}

void applyPatch(Restored& restored, Scenario patch, const RuleLibrary& library, Diagnostics& diagnostics)
{
    Run& run = *restored.run;
    patch.seed = run.scenario().seed;
    patch = withoutPictures(std::move(patch));
    const Edit edit = editBetween(run.scenario(), patch);
    if (!bearsOnRun(edit))
        return;
    patch.isHosted = run.scenario().isHosted;
    if (patch.society.contacts != run.scenario().society.contacts)
        throw InputError({.file = "scenario", .field = "society.contacts"},
                         "a run has bodies from its start or never, so a patch cannot change this");
    noteLosses(run.scenario(), patch, restored.dropped);
    // It is held to the same standard as a scenario that is opened.
    RunBasis basis = basisOf(std::move(patch), library, diagnostics);
    diagnostics.throwIfFailed();
    if (alters<&Scenario::stage>(edit))
        std::ignore = startRun(std::move(basis), diagnostics);
    run.takePatch(edit);
    restored.isPatched = true;
}

} // namespace

std::string saveOf(const Run& run, double spareTicks)
{
    const Scenario& scenario = run.scenario();
    SaveHeading heading{builtIn::edition(), scenarioText(withoutPictures(scenario)), scenario.isHosted, spareTicks};
    for (const Rule& rule : run.rules().rules)
        heading.rules.emplace_back(rule.name, rule.digest);

    StateWriter writer(run.society());
    writer.bytes = signature;
    writer.number(saveVersion);
    writer.write(heading);
    writer.writeWords();
    writer.write(run);
    writeCrowd(writer, run);
    writer.writeRemnants();
    return sealed(std::move(writer.bytes));
}

std::string sealed(std::string bytes)
{
    ByteWriter writer{std::move(bytes)};
    writer.fixed(checksumOf(writer.bytes), checksumSize);
    return std::move(writer.bytes);
}

Restored restore(std::string_view save, std::optional<Scenario> patch, Diagnostics& diagnostics,
                 const std::function<void(const Run&)>& onRead)
{
    StateReader reader = opened(save);
    SaveMigration migration(readVersion(reader));
    SaveHeading heading = migration.readHeading(reader);
    const Lexicon& savedWords = reader.readWords(migration.renamings());

    Diagnostics toldAlready;
    Scenario scenario = parseScenario(heading.scenario, "save", toldAlready);

    scenario.isHosted = heading.isHosted;
    const auto library = std::make_shared<const RuleLibrary>(RuleLibrary{"scenario", builtIn::packs()});
    Lexicon lexicon = lexiconOf(scenario, savedWords);
    std::shared_ptr<const RuleBook> rules = rulesOf(scenario, *library, lexicon, toldAlready);
    migration.recognise(heading, *rules);
    const bool isAsSaved = heading.edition == builtIn::edition()
                           && std::ranges::equal(heading.rules, rules->rules, {},
                                                 &decltype(heading.rules)::value_type::second, &Rule::digest);

    Restored restored{startRun({std::make_shared<const Scenario>(std::move(scenario)), library,
                                isAsSaved ? rules : standInsFor(heading), lexicon},
                               toldAlready),
                      heading.spareTicks,
                      {},
                      !isAsSaved};
    Run& run = *restored.run;
    reader.read(run);
    if (static_cast<bool>(run.host()) == run.scenario().needsCrowd())
        ByteReader::fail("its parts do not add up");
    readCrowd(reader, run);
    reader.readRemnants();
    migration.recallWhoWasTold(reader, run.society().cast());
    if (onRead)
        onRead(run);
    if (!isAsSaved) {
        SaveMigration::forgetMysteryMarkers(heading, *rules, run);
        run.takeUpRules(std::move(rules), std::move(lexicon));
    }
    if (patch)
        applyPatch(restored, *std::move(patch), *library, diagnostics);
    for (const std::string& name : heading.rules | std::views::keys) {
        if (restored.isPatched && run.rules().find(name) == nullptr)
            restored.dropped.push_back({"rule", name});
    }
    return restored;
}

} // namespace hearsay
