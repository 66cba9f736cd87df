#include "running/PlayersView.h"

#include "running/FrameMaker.h"

namespace hearsay {

std::shared_ptr<const Frame> frameFor(const Reader& reader, const Simulation& run,
                                      std::shared_ptr<const Scenario> dressing)
{
    const bool hasEyes = static_cast<bool>(run.society().cast().find(reader.id));
    FrameMaker maker;
    maker.setDressing(std::move(dressing));
    maker.setViewpoint({reader.id, hasEyes});
    Frame frame = maker.capture(run, true);
    if (!reader.isAuthor() && !hasEyes) {
        for (Figure& figure : frame.figures)
            figure.doing = {};
        frame.things.clear();
        frame.bubbles.clear();
        frame.cues.clear();
        frame.openDoors.clear();
    }
    return std::make_shared<const Frame>(std::move(frame));
}

} // namespace hearsay
