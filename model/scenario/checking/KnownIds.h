#pragma once

#include "core/Diagnostics.h"
#include "scenario/Scenario.h"

#include <unordered_map>

namespace hearsay {

/// A field's path, spelt out only if it turns out to be at fault.
struct EntryPath {
    std::string_view list;
    std::size_t index = 0;
    std::string_view key;

    [[nodiscard]] EntryPath at(std::string_view member) const { return {list, index, member}; }
    [[nodiscard]] std::string path() const
    {
        return std::string(list) + '[' + std::to_string(index) + (key.empty() ? "]" : "].") + std::string(key);
    }
};

using IdIndex = std::unordered_map<std::string_view, std::size_t>;

/// The ids that a scenario has declared so far. Each look-up reports one that is missing, with the nearest that there
/// is.
class KnownIds {
public:
    KnownIds(const Scenario& scenario, const std::string& file, Diagnostics& diagnostics)
        : m_scenario(scenario), m_file(file), m_diagnostics(diagnostics)
    {
    }

    void declare(IdIndex& known, const std::string& id, const EntryPath& field);
    std::optional<std::size_t> personAt(const EntryPath& field, const std::string& id);
    void placeAt(const EntryPath& field, const std::string& id);
    void subjectAt(const EntryPath& field, const std::string& id);
    void peopleOrGroupsAt(const EntryPath& field, const std::vector<std::string>& ids);
    void groupAt(const EntryPath& field, const std::string& id);

    IdIndex people, places, groups, things, secrets;

private:
    void fail(const EntryPath& field, std::string cause)
    {
        m_diagnostics.fail({.file = m_file, .field = field.path()}, std::move(cause));
    }

    const Scenario& m_scenario;
    const std::string& m_file;
    Diagnostics& m_diagnostics;
};

} // namespace hearsay
