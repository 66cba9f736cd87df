#include "window/Pictures.h"

#include "graph/GraphFile.h"
#include "printing/ChartSvg.h"
#include "printing/Printing.h"
#include "running/PlayersView.h"
#include "scene/Stills.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace hearsay {
namespace {

/// Fonts need an application, which can do without a display.
std::string withFonts(const std::function<std::string()>& paint)
{
    std::array<std::string, 3> words{"hearsay", "-platform", "offscreen"};
    std::array arguments{words[0].data(), words[1].data(), words[2].data()};
    int count = arguments.size();
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false")); // It grumbles if there is no desktop.
    const QGuiApplication application(count, arguments.data());
    return paint();
}

} // namespace

std::string pictureOfScene(const Simulation& run, const Reader& reader, const Scenario& dressing)
{
    return withFonts([&] { return scenePng(frameFor(reader, run, std::make_shared<const Scenario>(dressing))); });
}

std::string pictureOfChart(const Edition& edition)
{
    return withFonts([&] { return chartSvg(edition); });
}

std::string pictureOfCast(const GraphSheet& sheet, std::string_view extension)
{
    return withFonts([&] { return graphFile(sheet, extension); });
}

std::string pdfOfBook(const book::Book& book, book::Paper paper)
{
    return withFonts([&] { return book::pdfOf(book, paper); });
}

} // namespace hearsay
