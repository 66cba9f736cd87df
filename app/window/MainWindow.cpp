#include "window/MainWindow.h"

#include "commands/BuiltIn.h"
#include "theme/Theme.h"

#include <QApplication>
#include <QPalette>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(HearsayPlugin)
Q_IMPORT_QML_PLUGIN(HearsayAppPlugin)

namespace hearsay {
namespace {

void dressApplication()
{
    QApplication::setApplicationName(QStringLiteral("Hearsay"));
    QApplication::setFont(Theme::font(13));
    QPalette palette(Theme::raised, Theme::panel);
    palette.setColor(QPalette::Base, Theme::window);
    palette.setColor(QPalette::Highlight, Theme::chosen);
    QApplication::setPalette(palette);
}

} // namespace

MainWindow::MainWindow(const std::string& file) : m_workspace(builtIn::packs())
{
    m_workspace.open(toQt(file.empty() ? builtIn::examplePath("village") : file));
    dressApplication();
    m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    m_engine.setInitialProperties(
        {{"workspace", QVariant::fromValue(&m_workspace)}, {"files", QVariant::fromValue(&m_files)}});
    m_engine.load(QUrl(QStringLiteral("qrc:/qt/qml/HearsayApp/window/Main.qml")));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (m_window == nullptr)
        throw InputError({"hearsay"},
                         "the window could not be built. A Qt Quick module named above may not be installed");
    m_files.setWindow(m_window);
}

} // namespace hearsay
