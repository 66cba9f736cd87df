#include "formats/files/OutputFile.h"
#include "scene/Film.h"
#include "story/tales/Tales.h"
#include "support/Sketch.h"

#include <QGuiApplication>

// Films the best tale of the village's first minutes: `story-film FILE.webp`.

using namespace hearsay;

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    const RunSetup setup = test::setupOf(test::example("village"));
    Simulation run(setup);
    while (run.now() < ticksIn(120))
        run.step();
    const Tale best = talesOf(run.stories(), run.society(), run.rules().claims).at(0);
    writeWhole(QGuiApplication::arguments().value(1).toStdString(),
               filmOf(setup, {}, Reel::of(best.stories, run.stories())));
}
