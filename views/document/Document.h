#pragma once

#include "scenario/Edit.h"

#include <QUndoStack>
#include <QtQml/qqmlregistration.h>

namespace hearsay {

/// The open scenario, its file and its undo history.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace makes it")
    Q_PROPERTY(QString title READ title NOTIFY stateChanged)
    Q_PROPERTY(QString seed READ seed NOTIFY stateChanged)
    Q_PROPERTY(QString headcount READ headcount NOTIFY stateChanged)
    Q_PROPERTY(bool modified READ isModified NOTIFY stateChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY stateChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY stateChanged)

public:
    Document();
    ~Document() override;

    /// An empty path means that saving has to ask for one.
    void reset(Scenario scenario, const QString& path);

    /// Throws `InputError`, and then leaves both the file and the document as they were.
    void saveAs(const QString& path);

    /// One undo step. Edits with the same `gesture` fold into one until `endGesture`.
    void commit(Edit edit, const QString& gesture = {});
    Q_INVOKABLE void endGesture() { ++m_gestureCount; }
    Q_INVOKABLE void undo() { m_history.undo(); }
    Q_INVOKABLE void redo() { m_history.redo(); }

    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString seed() const { return QString::number(m_scenario.seed); }
    [[nodiscard]] QString headcount() const;
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }

    /// The colour that a person's being has.
    [[nodiscard]] std::size_t colourOf(const std::string& id) const;

signals:
    void replaced();

    /// Undoing is an edit too: the inverse of the one undone.
    void edited(const hearsay::Edit& edit);
    void stateChanged();

private:
    class Command;

    Scenario m_scenario;
    QString m_path;
    QUndoStack m_history;
    int m_gestureCount = 0;
};

} // namespace hearsay
