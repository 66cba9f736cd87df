#pragma once

#include "formats/catalogue/Importing.h"

#include <QTemporaryDir>

namespace hearsay::test {

/// A folder of notes, which goes away with this.
class Vault {
public:
    using Files = std::vector<std::pair<std::string, std::string>>;

    explicit Vault(const Files& files = {});

    /// Of the folder, or of a file in it.
    [[nodiscard]] std::string path(const std::string& name = "") const;
    void write(const std::string& name, const std::string& bytes) const;
    void remove(const std::string& name) const;
    /// Imports it, into a scenario if one is given, and checks the outcome. Throws `InputError`.
    Scenario read(const Scenario* open = nullptr, const ImportChoices& choices = {});

    std::string report; ///< Of the last reading.

private:
    QTemporaryDir m_temporary;
};

/// Sorted, by full names and by what each counts as: "Ann parent> Pip | Ann partner Bram secret".
[[nodiscard]] std::string meaningsOf(const Scenario& scenario);
/// Sorted, and between commas.
[[nodiscard]] std::string fullNamesIn(const Scenario& scenario);

} // namespace hearsay::test
