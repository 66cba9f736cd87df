#pragma once

#include "campaign/Deed.h"
#include "document/Job.h"
#include "window/dialogs/BookChoice.h"
#include "window/dialogs/FormDialog.h"

namespace hearsay {

/// Takes what the players did, lets days pass from the end of the run, and keeps the campaign and its sheet.
class NightDialog : public FormDialog {
public:
    NightDialog(Workspace& shared, Dialogs& asker);

    void open() override;

protected:
    void describe(Page& page) override;

private:
    struct Outset;
    struct Outcome;

    void describeDeeds(Page& page);
    void describeDraft(Page& page);
    void describeSheet(Page& page);
    void keepDraft();
    void pass();
    void passFrom(const std::shared_ptr<const Outset>& outset);
    void adopt(const Outset& outset, const Outcome& outcome);
    void saveSheet();

    std::vector<campaign::TypedDeed> m_deeds;
    campaign::TypedDeed m_draft;
    int m_days = 7;
    QString m_fault;

    Job m_passing;
    std::optional<double> m_share; ///< Set while days are passing.

    std::optional<book::Book> m_sheet; ///< The latest.
    bool m_showsSheet = false;
    QString m_campaignPath;
    BookChoice m_file;
};

} // namespace hearsay
