#include "formats/runs/Trajectories.h"

#include "core/Text.h"
#include "formats/syntax/Table.h"

namespace hearsay {

std::string trajectoryRows(const Simulation& run)
{
    const Beings& beings = run.crowd().beings();
    const std::string now = numberText(secondsAt(run.now()), 4);
    const auto cellsOf = [](Vec2 point) { return numberText(point.x, 3) + ',' + numberText(point.y, 3); };
    std::string rows;
    for (std::size_t i = 0; i < beings.size(); ++i) {
        if (beings.isOnStage(i)) {
            rows += now + ',' + csvCell(run.idOf(BeingId(i))) + ',' + cellsOf(beings.position[i]) + ','
                    + nameOf(beings.doing[i].action, actionNames) + ','
                    + numberText(secondsAt(beings.doing[i].since), 4) + ',' + cellsOf(beings.guide[i]) + '\n';
        }
    }
    return rows;
}

} // namespace hearsay
