#include "saves/Saves.h"

#include "formats/scenarios/ScenarioFile.h"
#include "packs/Packs.h"
#include "saves/Movers.h"
#include "saves/StateReader.h"
#include "saves/StateWriter.h"
#include "society/Populating.h"
#include "story/rules/RulesInForce.h"

#include <boost/crc.hpp>

namespace hearsay {
namespace {

constexpr std::string_view signature = "hearsay-save\n";
constexpr std::size_t checksumSize = 4;

struct Heading {
    std::uint64_t edition = 0;
    std::string scenario;
    std::optional<std::uint64_t> scenarioVersion; ///< That it was first read from, which bears on some words.
    bool isHosted = false;
    double spareTicks = 0;
    std::vector<std::pair<std::string, std::uint64_t>> rules; ///< Each name and digest.

    [[nodiscard]] auto state() const
    {
        return std::tie(edition, scenario, scenarioVersion, isHosted, spareTicks, rules);
    }
};

std::uint32_t checksumOf(std::string_view bytes)
{
    boost::crc_32_type checksum;
    checksum.process_bytes(bytes.data(), bytes.size());
    return checksum.checksum();
}

/// What lies between the version and the checksum is next.
StateReader opened(std::string_view save)
{
    if (!save.starts_with(signature) || save.size() <= signature.size() + checksumSize)
        throw InputError({"save"}, "this is not a Hearsay save");
    const std::string_view body = save.substr(0, save.size() - checksumSize);
    if (ByteReader(save.substr(body.size())).fixed(checksumSize) != checksumOf(body))
        ByteReader::fail("its checksum is wrong");
    StateReader reader(body.substr(signature.size()));
    if (const std::uint64_t version = reader.number(); version != saveVersion)
        throw InputError({"save"}, "it is of version " + std::to_string(version) + ", and this release reads version "
                                       + std::to_string(saveVersion));
    return reader;
}

/// Rules of the same names and digests that do nothing, for the saved state to be read into.
std::shared_ptr<const RuleBook> standInsFor(const Heading& heading)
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
    const Edit edit = editBetween(run.scenario(), patch);
    if (!bearsOnRun(edit))
        return;
    patch.isHosted = run.scenario().isHosted;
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
    Heading heading{builtIn::edition(), scenarioText(scenario), scenario.sourceVersion.number, scenario.isHosted,
                    spareTicks};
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

Restored restore(std::string_view save, std::optional<Scenario> patch, Diagnostics& diagnostics)
{
    StateReader reader = opened(save);
    Heading heading;
    reader.read(heading);
    const Lexicon& savedWords = reader.readWords();

    Diagnostics toldAlready;
    Scenario scenario = parseScenario(heading.scenario, "save", toldAlready);
    scenario.sourceVersion.number = heading.scenarioVersion;
    scenario.isHosted = heading.isHosted;
    const auto library = std::make_shared<const RuleLibrary>(RuleLibrary{"scenario", builtIn::packs()});
    Lexicon lexicon = lexiconOf(scenario, savedWords);
    std::shared_ptr<const RuleBook> rules = rulesOf(scenario, *library, lexicon, toldAlready);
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
    if (static_cast<bool>(run.host()) != heading.isHosted)
        ByteReader::fail("its parts do not add up");
    readCrowd(reader, run);
    reader.readRemnants();
    if (!isAsSaved)
        run.takeUpRules(std::move(rules), std::move(lexicon));
    if (patch)
        applyPatch(restored, *std::move(patch), *library, diagnostics);
    for (const std::string& name : heading.rules | std::views::keys) {
        if (restored.isPatched && run.rules().find(name) == nullptr)
            restored.dropped.push_back({"rule", name});
    }
    return restored;
}

} // namespace hearsay
