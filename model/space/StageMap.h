#pragma once

#include "core/Id.h"
#include "scenario/Stage.h"
#include "space/Walls.h"

#include <algorithm>
#include <span>

namespace hearsay {

using PlaceId = Id<struct PlaceTag>;

/// A stage, indexed by its places and by what blocks sight. It never changes, so threads and snapshots share it.
class StageMap {
public:
    explicit StageMap(Stage stage);

    [[nodiscard]] const Stage& stage() const { return m_stage; }
    [[nodiscard]] const Walls& opaque() const { return m_opaque; }
    /// What stops sound: all that stops sight, and windows.
    [[nodiscard]] const Walls& soundproof() const { return m_soundproof ? *m_soundproof : m_opaque; }
    [[nodiscard]] bool isWater(Vec2 point) const;
    [[nodiscard]] bool isIndoors(Vec2 point) const;
    /// Within an obstacle.
    [[nodiscard]] bool isBlocked(Vec2 point) const;
    /// The point itself, unless it is within an obstacle. Then the nearest that is clear of all, if there is one.
    [[nodiscard]] Vec2 openSpotNear(Vec2 point) const;
    /// Indices into the stage's doors: those that may be within a step of the point.
    [[nodiscard]] std::span<const std::uint32_t> doorsNear(Vec2 point) const
    {
        return m_doorsByCell.inCell(m_grid.cellAt(point));
    }
    /// Whether `test(index)` holds for any door that may touch the box. It may be asked of one door twice.
    bool anyDoorIn(const Box& box, const auto& test) const
    {
        bool found = false;
        m_grid.forCellsIn(box, [&](int column, int row) {
            found = found || std::ranges::any_of(m_doorsByCell.inCell(m_grid.cell(column, row)), test);
        });
        return found;
    }

    [[nodiscard]] const Place& place(PlaceId id) const { return m_stage.places[id.index()]; }
    [[nodiscard]] PlaceId placeCalled(std::string_view id) const;

    /// Indices into the stage's places: all that hold the point, and some more.
    [[nodiscard]] std::span<const std::uint32_t> placesNear(Vec2 point) const
    {
        return m_placesByCell.inCell(m_grid.cellAt(point));
    }
    /// The place whose edge is nearest. None only if the stage has none.
    [[nodiscard]] PlaceId nearestPlace(Vec2 point) const;

private:
    Stage m_stage;
    Walls m_opaque;
    std::optional<Walls> m_soundproof;
    Grid m_grid;
    Buckets m_waterByCell;
    Buckets m_placesByCell;
    Buckets m_doorsByCell;
    Buckets m_obstaclesByCell;
    std::map<std::string, PlaceId, std::less<>> m_placesById;
};

} // namespace hearsay
