// A refactoring leaves these hashes alone. A commit that changes one says why.
#include "builtin/BuiltIn.h"
#include "formats/files/Files.h"
#include "formats/logs/RunLogs.h"
#include "formats/scenarios/ScenarioFile.h"
#include "generation/Town.h"
#include "numbering/StateHash.h"
#include "simulation/Simulation.h"

#include <iostream>

using namespace hearsay;

namespace {

struct Pin {
    std::string_view name;
    std::uint64_t state = 0;
    std::uint64_t files = 0; ///< Of the scenario and the logs, as they are written out.
};

constexpr std::array pins{
    Pin{"village", 0x5d7e956c0f816181, 0x156801dca4ce05eb}, Pin{"office", 0xaa02fdabd8fa704d, 0x52ab46d6ffab6820},
    Pin{"manor", 0x47830a666ecb506c, 0x8b48a06aa791fc3c},   Pin{"mystery", 0x86ecfe51dd7166d, 0xa1d0d6b7bcf45c},
    Pin{"town", 0xf676fa3dc18667ed, 0x26cf0f74e7bc06ec},
};

Scenario scenarioCalled(std::string_view name, Diagnostics& diagnostics)
{
    if (name == "town")
        return generateTown(100, 1, builtIn::names());
    const std::string path = builtIn::examplePath(name);
    return parseScenario(readText(path), path, diagnostics);
}

/// Five minutes, with a lure for part of the third.
Simulation played(std::string_view name)
{
    Diagnostics diagnostics;
    Simulation run(setUpRun(scenarioCalled(name, diagnostics), {std::string(name), builtIn::packs()}, diagnostics));
    diagnostics.throwIfFailed();
    for (; run.now() < ticksIn(300); run.step()) {
        if (run.now() == ticksIn(120))
            run.take(PointerMove{run.crowd().terrain().stage().extent() / 2});
        if (run.now() == ticksIn(150))
            run.take(PointerMove{});
    }
    return run;
}

std::uint64_t hashOfFiles(const Simulation& run)
{
    Random hash = Random().with(scenarioText(run.scenario())).with(eventLines(run.society()));
    for (const Thread& thread : rankedThreads(run.stories()))
        hash = hash.with(threadJsonLine(thread, run.stories(), run.society(), run.rules().claims));
    return hash.bits();
}

} // namespace

int main()
{
    int moved = 0;
    for (const Pin& pin : pins) {
        const Simulation run = played(pin.name);
        const Pin found{pin.name, stateHashOf(run), hashOfFiles(run)};
        const bool holds = found.state == pin.state && found.files == pin.files;
        std::cout << (holds ? "holds: " : "MOVED: ") << "Pin{\"" << pin.name << "\", 0x" << std::hex << found.state
                  << ", 0x" << found.files << "},\n";
        moved += holds ? 0 : 1;
    }
    return moved;
}
