#pragma once

#include "document/Workspace.h"

#include <QQmlParserStatus>

namespace hearsay {

/// This run's stories beside those of an earlier one, from where the two part.
/// A row's title is the earlier story and its detail the present one. Either may be empty.
class RunComparison : public hearsay::RowModel, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(bool shown MEMBER m_isShown NOTIFY askedChanged)
    Q_PROPERTY(int run MEMBER m_run NOTIFY askedChanged)
    Q_PROPERTY(bool differencesOnly MEMBER m_showsOnlyDifferences NOTIFY askedChanged)
    Q_PROPERTY(QStringList runs MEMBER m_runs NOTIFY runsChanged)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY summaryChanged)
    Q_PROPERTY(QString target MEMBER m_target NOTIFY summaryChanged)

public:
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] int count() const override { return static_cast<int>(m_pairs.size()); }
    [[nodiscard]] ListRow rowAt(int index) const override;

    /// Runs on to where the earlier run ended, which `target` tells while it lies ahead.
    Q_INVOKABLE void catchUp();

signals:
    void askedChanged();
    void runsChanged();
    void summaryChanged();

private:
    void listRuns();
    void compare();
    void show(std::vector<Counterparts> pairs);

    Workspace* m_workspace = nullptr;
    bool m_isShown = false;
    int m_run = 0;
    bool m_showsOnlyDifferences = false;
    QStringList m_runs;
    QString m_summary;
    QString m_target;
    SharedLog<Story> m_before;
    SharedLog<Story> m_after;
    std::vector<Counterparts> m_pairs;
    QTimer m_pause;
    Job m_job;
};

} // namespace hearsay
