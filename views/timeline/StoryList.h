#pragma once

#include "document/Workspace.h"
#include "theme/RowList.h"

#include <QQmlParserStatus>

#include <deque>

namespace hearsay {

/// The overall log, newest first or by thread, and the chain behind the chosen story.
class StoryList : public hearsay::RowModel, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(bool byThread MEMBER m_isByThread NOTIFY arrangementChanged)
    Q_PROPERTY(bool asTales MEMBER m_isRetold NOTIFY arrangementChanged)
    Q_PROPERTY(hearsay::RowModel* tales READ tales CONSTANT)
    Q_PROPERTY(hearsay::RowModel* reasons READ reasons CONSTANT)
    Q_PROPERTY(QString chosenRule MEMBER m_chosenRule NOTIFY chosenChanged)
    Q_PROPERTY(int chosenRow READ chosenRow NOTIFY chosenChanged)

public:
    [[nodiscard]] int count() const override { return static_cast<int>(m_lines.size()); }
    [[nodiscard]] ListRow rowAt(int index) const override;
    [[nodiscard]] RowModel* reasons() { return &m_reasons; }
    /// As of when they were last asked for, so that they hold still to be read. A key is the id of the last story.
    /// A note has the ids of them all.
    RowModel* tales() { return &m_tales; }
    [[nodiscard]] int chosenRow() const;

    /// The story in the row below, or with -1 above.
    Q_INVOKABLE void chooseNeighbour(int step);

    void classBegin() override {}
    void componentComplete() override;

signals:
    void arrangementChanged();
    void chosenChanged();

private:
    /// A story, or with a heading the start of a thread.
    struct Line {
        std::size_t story = 0;
        QString heading;
    };

    [[nodiscard]] bool passes(const Story& story) const { return m_workspace->filter()->passes(story); }
    void refreshRows();
    void rebuild();
    void addStories(std::size_t first);
    void explainChosen();
    void retell();

    Workspace* m_workspace = nullptr;
    bool m_isByThread = false;
    std::deque<Line> m_lines;
    RowList m_reasons;
    bool m_isRetold = false;
    RowList m_tales;
    QString m_chosenRule;
};

} // namespace hearsay
