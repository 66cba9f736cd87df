#include "window/Application.h"

#include "system/System.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QDir>

namespace hearsay {

void useCarriedPlugins()
{
    const std::optional<std::filesystem::path> folder = os::programFolder();
    if (!folder)
        return;
    const QDir plugins(*folder / "../lib/hearsay/plugins");
    if (plugins.exists())
        QCoreApplication::setLibraryPaths({plugins.canonicalPath()});
}

int runApplication(int& argc, char** argv, const std::string& file)
{
    if (!os::hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw UsageError(
            "there is no display to open the window on. \"hearsay run FILE\" tells the stories without one");
    const QApplication application(argc, argv);
    const MainWindow window(file);
    return QApplication::exec();
}

} // namespace hearsay
