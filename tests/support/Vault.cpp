#include "support/Vault.h"

#include "core/Text.h"

#include "scenario/checking/Validation.h"

#include <filesystem>
#include <fstream>

namespace hearsay::test {

Vault::Vault(const Files& files)
{
    std::filesystem::create_directory(path());
    for (const auto& [name, bytes] : files)
        write(name, bytes);
}

std::string Vault::path(const std::string& name) const
{
    return m_temporary.path().toStdString() + "/vault/" + name;
}

void Vault::write(const std::string& name, const std::string& bytes) const
{
    std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
}

void Vault::remove(const std::string& name) const
{
    std::filesystem::remove_all(path(name));
}

Scenario Vault::read(const Scenario* open, const ImportChoices& choices)
{
    Diagnostics diagnostics;
    Scenario scenario = importFiles({path()}, choices, diagnostics, nullptr, open).scenario;
    report = textOf(diagnostics.warnings());
    validate(scenario, "the outcome", diagnostics);
    diagnostics.throwIfFailed();
    return scenario;
}

std::string meaningsOf(const Scenario& scenario)
{
    std::vector<std::string> all;
    for (const Relationship& tie : scenario.relationships) {
        const std::vector<BroaderKind> lineage = scenario.lineageOf(tie.kind);
        const auto builtIn = std::ranges::find_if(lineage, isBuiltInKind, &BroaderKind::name);
        const BroaderKind& kind = builtIn == lineage.end() ? lineage.back() : *builtIn;
        std::array names{scenario.find(tie.from)->fullName(), scenario.find(tie.to)->fullName()};
        const bool isOneWay = scenario.isOneWay(tie.kind);
        if (isOneWay ? kind.isReversed : names[1] < names[0])
            std::swap(names[0], names[1]);
        all.push_back(names[0] + ' ' + kind.name + (isOneWay ? "> " : " ") + names[1] + (tie.secret ? " secret" : ""));
    }
    std::ranges::sort(all);
    return joined(all, " | ");
}

std::string fullNamesIn(const Scenario& scenario)
{
    std::vector<std::string> names;
    std::ranges::transform(scenario.people, std::back_inserter(names), &Person::fullName);
    std::ranges::sort(names);
    return joined(names, ", ");
}

} // namespace hearsay::test
