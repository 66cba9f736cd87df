#pragma once

#include "formats/catalogue/Importing.h"

namespace hearsay::test {

/// Files by name and content, imported as the program would.
struct ImportOf {
    ImportOf(const std::vector<std::pair<std::string, std::string>>& files, const ImportChoices& choices = {});
    ImportOf(const std::string& name, const std::string& bytes, const ImportChoices& choices = {})
        : ImportOf({{name, bytes}}, choices)
    {
    }

    Scenario scenario;
    std::string report;
    std::string error;

    /// Such as "Ann, Bram | Ann partner Bram 30 30 secret", by full names; or else the error.
    [[nodiscard]] std::string gist() const { return error.empty() ? gistOf(scenario) : error; }
    [[nodiscard]] static std::string gistOf(const Scenario& scenario);
};

} // namespace hearsay::test
