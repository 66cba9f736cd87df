#include "commands/CommandLine.h"
#include "commands/StandardOutput.h"
#include "window/MainWindow.h"

#include <QApplication>

#include <iostream>
#include <unistd.h>

int main(int argc, char** argv)
{
    // Only the window needs a display, so only the window makes an application.
    const auto openWindow = [&](const std::string& file) {
        if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
            && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
            throw hearsay::UsageError(
                "there is no display to open the window on. \"hearsay run FILE\" tells the stories without one");
        const QApplication application(argc, argv);
        const hearsay::MainWindow window(file);
        return QApplication::exec();
    };
    hearsay::StandardOutput out;
    return hearsay::runCommandLine({argv + 1, argv + argc}, {out, std::cerr, isatty(STDERR_FILENO) == 1}, openWindow);
}
