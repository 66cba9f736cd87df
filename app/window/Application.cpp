#include "window/Application.h"

#include "window/MainWindow.h"

#include <QApplication>

namespace hearsay {

int runApplication(int& argc, char** argv, const std::string& file)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw UsageError(
            "there is no display to open the window on. \"hearsay run FILE\" tells the stories without one");
    const QApplication application(argc, argv);
    const MainWindow window(file);
    return QApplication::exec();
}

} // namespace hearsay
