#include "window/MainWindow.h"

#include "builtin/BuiltIn.h"
#include "graph/GraphView.h"
#include "scene/SceneView.h"
#include "theme/Theme.h"
#include "window/LevelMemory.h"
#include "window/Renderer.h"

#include <QApplication>
#include <QPalette>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(HearsayPlugin)
Q_IMPORT_QML_PLUGIN(HearsayAppPlugin)

namespace hearsay {

MainWindow::MainWindow(const std::string& file) : m_workspace(builtIn::packs(), builtIn::ruleTemplates())
{
    QApplication::setApplicationName(QStringLiteral("Hearsay"));
    QApplication::setDesktopFileName(QStringLiteral("hearsay"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/resources/desktop/hearsay.svg")));
    m_files.load(toQt(file.empty() ? builtIn::examplePath("village") : file));
    if (!m_workspace.playback()->hasStarted()) // The opening was cancelled.
        m_files.newScenario();
    chooseRenderer();
    m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    m_engine.setInitialProperties({{"workspace", QVariant::fromValue(&m_workspace)},
                                   {"files", QVariant::fromValue(&m_files)},
                                   {"importer", QVariant::fromValue<FormDialog*>(&m_import)},
                                   {"exporter", QVariant::fromValue(&m_export)},
                                   {"nights", QVariant::fromValue<FormDialog*>(&m_nights)},
                                   {"party", QVariant::fromValue<FormDialog*>(&m_party)},
                                   {"pictures", QVariant::fromValue(&m_pictures)},
                                   {"talks", QVariant::fromValue<FormDialog*>(&m_talks)},
                                   {"preferences", QVariant::fromValue(&m_preferences)}});
    m_engine.load(QUrl(QStringLiteral("qrc:/qt/qml/HearsayApp/window/Main.qml")));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (m_window == nullptr)
        throw InputError({"hearsay"},
                         "the window could not be built. A Qt Quick module named above may not be installed");
    m_dialogs.setWindow(m_window);
    m_export.setGraph(*m_window->findChild<GraphView*>());
    m_pictures.watch(*m_window->findChild<SceneView*>(), *m_window->findChild<GraphView*>());
    m_popupKeys.emplace(*m_window);
    keepMemoryLevel(*m_window, *m_workspace.playback());
    QObject::connect(&m_files, &FileActions::importRequested, &m_import, &ImportDialog::preview);
    QObject::connect(&m_workspace, &Workspace::saveRequested, &m_export, &ExportDialog::saveAs, Qt::QueuedConnection);
    QObject::connect(&m_workspace, &Workspace::filmRequested, &m_export, &ExportDialog::saveFilm, Qt::QueuedConnection);
    QObject::connect(&m_workspace, &Workspace::screenplayRequested, &m_export, &ExportDialog::saveScreenplay,
                     Qt::QueuedConnection);
    QObject::connect(&m_workspace, &Workspace::talksRequested, &m_talks, &TalksDialog::openFor, Qt::QueuedConnection);
    QTimer::singleShot(0, &m_files, &FileActions::offerRecovery);
}

} // namespace hearsay
