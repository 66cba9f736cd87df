#include "saves/SaveMigration.h"

#include "formats/json/JsonField.h"
#include "saves/StateReader.h"

namespace hearsay {

SaveHeading SaveMigration::readHeading(StateReader& reader)
{
    SaveHeading heading;
    if (m_version > 1) {
        reader.read(heading);
        return heading;
    }
    std::optional<std::uint64_t> firstVersion; // Of its scenario, which had a bearing on some words.
    reader.readAll(
        std::tie(heading.edition, heading.scenario, firstVersion, heading.isHosted, heading.spareTicks, heading.rules));
    const Location where{"save"};
    nlohmann::json scenario = parseJson(heading.scenario, where);
    Diagnostics toldAlready;
    m_renamings = migrateScenario(scenario, where, toldAlready, firstVersion);
    heading.scenario = scenario.dump();
    return heading;
}

void SaveMigration::recognise(SaveHeading& heading, const RuleBook& book) const
{
    for (auto& [name, digest] : heading.rules) {
        if (const Rule* rule = m_version == 1 ? book.find(name) : nullptr; rule != nullptr && !rule->isBuiltIn)
            digest = rule->digest;
    }
}

} // namespace hearsay
