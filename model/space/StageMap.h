#pragma once

#include "core/Id.h"
#include "scenario/Stage.h"
#include "space/Walls.h"

namespace hearsay {

using PlaceId = Id<struct PlaceTag>;

/// A stage, indexed by its places and by what blocks sight. It never changes, so threads and snapshots share it.
class StageMap {
public:
    explicit StageMap(Stage stage);

    [[nodiscard]] const Stage& stage() const { return m_stage; }
    [[nodiscard]] const Walls& opaque() const { return m_opaque; }
    [[nodiscard]] bool isWater(Vec2 point) const;

    [[nodiscard]] const Place& place(PlaceId id) const { return m_stage.places[id.index()]; }
    [[nodiscard]] PlaceId placeCalled(std::string_view id) const;

    /// The place whose edge is nearest. None only if the stage has none.
    [[nodiscard]] PlaceId nearestPlace(Vec2 point) const;

private:
    Stage m_stage;
    Walls m_opaque;
    Grid m_grid;
    Buckets m_waterByCell;
    Buckets m_placesByCell;
    std::map<std::string, PlaceId, std::less<>> m_placesById;
};

} // namespace hearsay
