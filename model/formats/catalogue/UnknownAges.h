#pragma once

#include "formats/catalogue/Sources.h"

namespace hearsay {

/// Decides who of those with no age is an adult, and who may be a child.
class UnknownAges {
public:
    /// Before the source is merged with the others.
    void hear(const Source& source, const FileReading& reading);
    /// `written` are the ids of those in a scenario, who stay as they are unless a file casts doubt on their age.
    void mark(Scenario& cast, const std::set<std::string>& written, const ImportChoices& choices,
              const std::string& file, Diagnostics& diagnostics) const;

    /// Those whom what has been heard so far shows to be.
    [[nodiscard]] const std::set<std::string>& adults() const { return m_adults; }

private:
    std::set<std::string> m_adults;
    std::set<std::string> m_doubted; ///< Something is said of their age, which does not show an adult.
};

} // namespace hearsay
