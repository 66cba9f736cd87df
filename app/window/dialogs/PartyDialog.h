#pragma once

#include "document/Job.h"
#include "window/dialogs/BookChoice.h"
#include "window/dialogs/FormDialog.h"

namespace hearsay {

namespace party {
struct Findings;
}

/// Looks for cases that can be solved, and writes the kit of the one chosen.
class PartyDialog : public FormDialog {
public:
    PartyDialog(Workspace& shared, Dialogs& asker);

    void open() override;

protected:
    void describe(Page& page) override;

private:
    void search(std::uint64_t firstSeed);
    void save();

    Job m_search;
    std::size_t m_played = 0;
    std::shared_ptr<const party::Findings> m_findings;
    int m_chosen = 0;
    BookChoice m_file;
};

} // namespace hearsay
