#pragma once

#include "document/Document.h"
#include "document/Job.h"
#include "document/Playback.h"
#include "story/rules/Mention.h"
#include "theme/RowList.h"

#include <QTimer>

namespace hearsay {

/// What is wrong with the scenario as it stands. It is checked beside the window, shortly after each edit.
class Problems : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace makes it")
    Q_PROPERTY(hearsay::RowModel* rows READ rows CONSTANT)

public:
    using Vocabulary = std::set<std::pair<std::string, Mention::Kind>>;

    Problems(const Document& document, const Playback& playback, const std::vector<Pack>& packs);

    /// A row's key is its place in `all`.
    [[nodiscard]] RowModel* rows() { return &m_rows; }
    [[nodiscard]] const std::vector<Diagnostic>& all() const { return m_all; }
    /// The events, tags and traits that the rules in force bring about.
    [[nodiscard]] const Vocabulary& vocabulary() const { return m_findings.vocabulary; }

    /// The index in a field such as `people[3].start`, if the field lies in that list.
    [[nodiscard]] static std::optional<std::size_t> entryOf(const Location& where, const std::string& list);
    /// A line to an entry, as the editor shows them and as problems count them.
    [[nodiscard]] static std::vector<std::string> ruleLinesOf(const Scenario& scenario);

signals:
    void changed();

private:
    struct Findings {
        std::vector<Diagnostic> diagnostics;
        Vocabulary vocabulary;
    };

    void check();
    void list();

    const Document& m_document;
    const Playback& m_playback;
    const std::vector<Pack>& m_packs;
    QTimer m_pause;
    Job m_job;
    Findings m_findings;
    std::vector<Diagnostic> m_all;
    RowList m_rows;
};

} // namespace hearsay
