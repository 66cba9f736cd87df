#pragma once

#include "formats/catalogue/Importing.h"
#include "window/dialogs/FormDialog.h"

namespace hearsay {

/// Shows how some files would be read, lets the author say otherwise, and merges them into the open scenario.
class ImportDialog : public FormDialog {
public:
    using FormDialog::FormDialog;

    /// Asks which files.
    void open() override;
    void preview(const QStringList& paths);

protected:
    void describe(Page& page) override;

private:
    struct Outcome {
        std::shared_ptr<const Scenario> base; ///< What it was merged into.
        std::shared_ptr<const Scenario> merged;
        std::vector<FileReading> readings;
        std::vector<Diagnostic> report;
        QString failure;
        QString changes; ///< If it updates what was imported before.
        bool hasPeople = false;
        bool hasMap = false;
        bool hasUnknownAges = false;
    };

    void read();
    /// On the thread that reads, which it stops if the reading is no longer wanted.
    void reportProgress(const std::stop_token& stop, std::size_t done, std::size_t all);
    void accept();
    void describeFile(Page& page, const FileReading& reading);
    void describeNotes(Page& page, const FileReading& reading);
    void describeLayout(Page& page, const FileReading& reading);
    void describePeople(Page& page);
    void describeKinds(Page& page);
    [[nodiscard]] QString summary() const;

    std::vector<std::string> m_paths;
    ImportChoices m_choices;
    std::optional<bool> m_allowsRomance; ///< Unset until the author says.
    bool m_goesBeside = false;
    Outcome m_outcome;
    QString m_progress;
    Job m_reading;
};

} // namespace hearsay
