#pragma once

#include "core/Id.h"
#include "core/Time.h"
#include "crowd/Action.h"
#include "navigation/Way.h"
#include "scenario/Build.h"
#include "space/Mover.h"

namespace hearsay {

enum class Aim : std::uint8_t { Nothing, Lure, Trip };

/// How a being is getting on with its goal.
struct Progress {
    Vec2 goal; ///< Where the goal was when the way was found.
    Aim aim = Aim::Nothing;
    Gait gait = Gait::Stand;
    bool hasSettled = false; ///< Stopped short, because those in front had already arrived.
    bool needsWay = false;
    Tick heldUp = 0;         ///< For how long it has made little headway.
    bool isLedAlone = false; ///< The lure draws nobody else, so it is in no queue.
};

struct Manner {
    Steering steering = Steering::Natural;
    bool stays = false;
    float agitation = 0; ///< From 0 to 1.
};

/// Everybody, in arrays by field, indexed by `BeingId`.
struct Beings {
    std::vector<Random> luck;
    std::vector<Build> build;
    std::vector<Manner> manner;
    std::vector<std::optional<Trip>> trip;
    std::vector<Progress> progress;
    std::vector<Way> way;
    std::vector<Vec2> guide;
    std::vector<Vec2> position;
    std::vector<Vec2> velocity;
    std::vector<Vec2> wish;   ///< The velocity it would like.
    std::vector<Vec2> facing; ///< Of length one.
    std::vector<Doing> doing;

    [[nodiscard]] std::size_t size() const { return luck.size(); }
    [[nodiscard]] bool isOnStage(std::size_t index) const { return doing[index].action != Action::Offstage; }

    /// On stage and alive. Others step over the dead, who would else block a doorway for good.
    [[nodiscard]] bool isAfoot(std::size_t index) const
    {
        return isOnStage(index) && doing[index].action != Action::Dead;
    }

    void resize(std::size_t count)
    {
        [count](auto&... fields) { (fields.resize(count), ...); }(luck, build, manner, trip, progress, way, guide,
                                                                  position, velocity, wish, facing, doing);
    }
};

} // namespace hearsay
