#pragma once

#include "commands/Commands.h"
#include "formats/files/Backup.h"
#include "formats/files/Files.h"
#include "study/Summary.h"

namespace hearsay {

/// Where a study's rows go, whether they are played or merged: the table, the report, and the list of finds.
class StudyOutputs {
public:
    StudyOutputs(const StudyOptions& options, const StudyDescription& description, const Console& console);

    void write(const Row& row);
    void commit();

    [[nodiscard]] std::size_t rowsWritten() const { return m_summary.all().runs(); }

private:
    void printIfFound(const Row& row);

    const Console& m_console;
    Summary m_summary;
    bool m_isPart;
    std::optional<GuardedFile> m_table;
    std::optional<GuardedFile> m_report;
    std::optional<GuardedFile> m_series;
    std::optional<std::size_t> m_sought; ///< A rule.
    std::size_t m_finds = 0;
};

} // namespace hearsay
