#pragma once

#include "speech/Turn.h"
#include "window/dialogs/FormDialog.h"

namespace hearsay {

/// Shows what was said: for a story, or lately.
class TalksDialog : public FormDialog {
public:
    using FormDialog::FormDialog;

    /// With no story, the last minute before the playhead, and only the talks of whoever is chosen.
    void openFor(int story);

protected:
    void describe(Page& page) override;

private:
    struct Transcript {
        QString heading;
        std::vector<ListRow> turns;
    };

    QString m_subject;
    std::vector<Transcript> m_talks;
};

/// Plays a stretch of the run again, on any thread, and gives its talks.
[[nodiscard]] std::function<std::vector<Dialogue>()> talksBetween(Seconds from, Seconds to, const RunHistory& history);

} // namespace hearsay
