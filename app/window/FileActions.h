#pragma once

#include "document/Workspace.h"

#include <QWindow>

class QDialog;

namespace hearsay {

/// What the File menu does, with its dialogs. Nothing here replaces unsaved work without asking.
class FileActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it")

public:
    explicit FileActions(Workspace& workspace) : m_workspace(workspace) {}

    void setWindow(QWindow* window) { m_window = window; }

    Q_INVOKABLE void newScenario();
    Q_INVOKABLE void open();
    Q_INVOKABLE void openExample(const QString& name);
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool saveAs();
    Q_INVOKABLE void exportStories();

    /// Offers to save any changes. False if the author would rather go on working.
    Q_INVOKABLE bool mayDiscard();

private:
    /// Shows an `InputError` that the action throws, and then gives false.
    bool attempt(const QString& failure, const std::function<void()>& action);
    QString askWhereToSave(const QString& title, const QStringList& filters, const QString& name);
    int show(QDialog& dialog);

    Workspace& m_workspace;
    QPointer<QWindow> m_window;
};

} // namespace hearsay
