#include "formats/files/OutputFile.h"
#include "scene/Film.h"
#include "story/tales/Tales.h"
#include "support/Sketch.h"

#include <QGuiApplication>
#include <algorithm>

// Films a tale of the village's first minutes: `story-film FILE.webp TITLE`.

using namespace hearsay;

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    const RunSetup setup = test::setupOf(test::example("village"));
    Simulation run(setup);
    while (run.now() < ticksIn(140))
        run.step();
    const std::vector<Tale> tales = talesOf(run.stories(), run.society(), run.rules().claims);
    const auto tale = std::ranges::find(tales, QGuiApplication::arguments().value(2).toStdString(), &Tale::title);
    if (tale == tales.end())
        qFatal("No tale has that title.");
    writeWhole(QGuiApplication::arguments().value(1).toStdString(),
               filmOf(setup, {}, Reel::of(tale->stories, run.stories())));
}
