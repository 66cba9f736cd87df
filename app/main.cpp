#include "commands/CommandLine.h"
#include "commands/StandardOutput.h"
#include "system/System.h"
#include "window/Application.h"
#include "window/Pictures.h"

#include <iostream>

int main(int argc, char** argv)
{
    hearsay::useCarriedPlugins();
    // Only the window needs a display, so only the window makes an application.
    const auto openWindow = [&](const std::string& file) { return hearsay::runApplication(argc, argv, file); };
    hearsay::StandardOutput out;
    const hearsay::Console console{
        out,
        std::cerr,
        hearsay::os::isTerminal(hearsay::os::standardError),
        {hearsay::pictureOfScene, hearsay::pictureOfCast, hearsay::pdfOfBook, hearsay::pictureOfChart}};
    return hearsay::runCommandLine({argv + 1, argv + argc}, console, openWindow);
}
