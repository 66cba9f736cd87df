#pragma once

#include "navigation/NavMesh.h"
#include "navigation/Walls.h"

namespace hearsay {

using PlaceId = Id<struct PlaceTag>;

/// A stage, made ready for questions. It never changes, so threads, frames and snapshots share it.
class Terrain {
public:
    explicit Terrain(Stage stage);

    [[nodiscard]] const Stage& stage() const { return m_stage; }
    [[nodiscard]] const NavMesh& mesh() const { return m_mesh; }

    /// What stops feet: every obstacle, and the stage's edge.
    [[nodiscard]] const Walls& solid() const { return m_solid; }
    [[nodiscard]] const Walls& opaque() const { return m_opaque; }

    [[nodiscard]] bool isWater(Vec2 point) const;

    [[nodiscard]] const Place& place(PlaceId id) const { return m_stage.places[id.index()]; }
    [[nodiscard]] PlaceId placeCalled(std::string_view id) const;

    /// The place whose edge is nearest. None only if the stage has none.
    [[nodiscard]] PlaceId nearestPlace(Vec2 point) const;

private:
    Stage m_stage;
    NavMesh m_mesh;
    Walls m_solid;
    Walls m_opaque;
    Grid m_grid;
    Buckets m_waterByCell;
    Buckets m_placesByCell;
    std::map<std::string, PlaceId, std::less<>> m_placesById;
};

} // namespace hearsay
