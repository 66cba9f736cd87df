#include "saves/Movers.h"

#include "saves/StateReader.h"
#include "saves/StateWriter.h"

#ifdef HEARSAY_CROWD
#include "simulation/Simulation.h"
#endif

namespace hearsay {

#ifdef HEARSAY_CROWD

std::unique_ptr<Run> startRun(RunBasis basis, Diagnostics& diagnostics)
{
    if (!basis.scenario->needsCrowd())
        return std::make_unique<Run>(basis);
    const RunSetup setup = staged(std::move(basis), diagnostics);
    diagnostics.throwIfFailed();
    return std::make_unique<Simulation>(setup);
}

void writeCrowd(StateWriter& writer, const Run& run)
{
    if (!run.host())
        writer.write(dynamic_cast<const Simulation&>(run).crowdState());
}

void readCrowd(StateReader& reader, Run& run)
{
    if (!run.host())
        reader.readAll(dynamic_cast<Simulation&>(run).crowdState());
}

#else

std::unique_ptr<Run> startRun(RunBasis basis, Diagnostics&)
{
    if (basis.scenario->needsCrowd())
        throw InputError({"options"}, R"(this build of the library has no crowd, so a run needs "moves": "host")");
    return std::make_unique<Run>(basis);
}

void writeCrowd(StateWriter&, const Run&) {}
void readCrowd(StateReader&, Run&) {}

#endif

} // namespace hearsay
