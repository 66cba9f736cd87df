#pragma once

#include "document/Workspace.h"
#include "window/Autosave.h"
#include "window/Preferences.h"
#include "window/dialogs/Dialogs.h"

#include <QFileSystemWatcher>
#include <QUrl>

namespace hearsay {

/// What the File menu does. Nothing here replaces unsaved work, or somebody else's, without asking.
class FileActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it")

public:
    FileActions(Workspace& workspace, Preferences& preferences, Dialogs& dialogs);

    /// Throws `InputError`, and then leaves what is open as it was.
    void load(const QString& path);
    /// Asks about any work that a crash left behind.
    void offerRecovery();

    Q_INVOKABLE void newScenario(const QString& setting = {});
    Q_INVOKABLE void open();
    Q_INVOKABLE void importFolder();
    Q_INVOKABLE void openFile(const QString& path);
    Q_INVOKABLE void openDropped(const QList<QUrl>& urls);
    Q_INVOKABLE void openExample(const QString& name);
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool saveAs();
    Q_INVOKABLE void saveMoment();

    /// Offers to save any changes. False if the author would rather go on working.
    Q_INVOKABLE bool mayDiscard();

signals:
    void importRequested(const QStringList& paths);

private:
    [[nodiscard]] Document& document() const { return *m_workspace.document(); }
    [[nodiscard]] QString askForScenarioPath(const QString& title, const QString& name);
    /// The digest of what was written; empty if that failed, which has then been shown.
    QByteArray write(const std::shared_ptr<const Scenario>& scenario, const QString& path);
    /// False if the author would rather not decide yet.
    bool settleTrial();
    bool saveTo(const QString& path);
    void watch(const QByteArray& digest);
    void noticeDiskChange();
    [[nodiscard]] bool hasChangedOnDisk() const;

    Workspace& m_workspace;
    Preferences& m_preferences;
    Dialogs& m_dialogs;
    QByteArray m_digest; ///< Of the file, as it was last read or written.
    QByteArray m_digestNoticed;
    bool m_isSaving = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    Autosave m_autosave;
};

} // namespace hearsay
