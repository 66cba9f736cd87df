#pragma once

#include "window/FileActions.h"
#include "window/PopupKeys.h"
#include "window/dialogs/ExportDialog.h"
#include "window/dialogs/ImportDialog.h"
#include "window/dialogs/NightDialog.h"
#include "window/dialogs/PartyDialog.h"
#include "window/dialogs/PictureDialog.h"
#include "window/dialogs/TalksDialog.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace hearsay {

/// The window, with a workspace behind it. It needs a `QApplication`.
class MainWindow {
public:
    /// With no file, the village. Throws `InputError`, before the window is shown.
    explicit MainWindow(const std::string& file);

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] QQuickWindow& window() { return *m_window; }

private:
    Preferences m_preferences;
    Dialogs m_dialogs;
    Workspace m_workspace;
    FileActions m_files{m_workspace, m_preferences, m_dialogs};
    ImportDialog m_import{m_workspace, m_dialogs};
    ExportDialog m_export{m_workspace, m_dialogs};
    PictureDialog m_pictures{m_workspace, m_dialogs};
    TalksDialog m_talks{m_workspace, m_dialogs};
    NightDialog m_nights{m_workspace, m_dialogs};
    PartyDialog m_party{m_workspace, m_dialogs};
    QQmlApplicationEngine m_engine;
    QQuickWindow* m_window = nullptr;
    std::optional<PopupKeys> m_popupKeys;
};

} // namespace hearsay
