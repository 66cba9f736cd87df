#pragma once

#include "scenario/Scenario.h"

namespace hearsay {

/// An obstacle, a water or a place of a stage.
struct Shape {
    enum class Kind : std::uint8_t { Obstacle, Water, Place };

    Kind kind = Kind::Obstacle;
    std::size_t index = 0;

    [[nodiscard]] bool isIn(const Stage& stage) const;
    /// A place's is the square round it.
    [[nodiscard]] Outline outlineIn(const Stage& stage) const;
    bool operator==(const Shape&) const = default;
};

/// What is drawn on top at a point, or within `reach` of it.
[[nodiscard]] std::optional<Shape> shapeAt(const Stage& stage, Vec2 point, float reach);

enum class Scenery : std::uint8_t { Wall, Fence, House, Tree, Water, Place };

/// The outline that a drag draws: along it for a wall or a fence, round its start for a place, else across its box.
[[nodiscard]] Outline outlineOfDrag(Scenery scenery, Vec2 from, Vec2 to);

/// An upright box stays one. Any other outline has just that corner moved.
[[nodiscard]] Outline withCornerAt(Outline outline, std::size_t corner, Vec2 at);

namespace edits {

/// The scenario's stage, which is written down if it was left to fit the crowd.
Stage& stageOf(Scenario& scenario);
Shape addScenery(Scenario& scenario, Scenery scenery, Outline outline);
/// The copy stands a little aside.
Shape duplicateShape(Scenario& scenario, Shape shape);
void reshape(Scenario& scenario, Shape shape, Outline outline);
/// Those who lived at a place are left with no home.
void removeShape(Scenario& scenario, Shape shape);
void changePlaceId(Scenario& scenario, std::size_t place, const std::string& id);

} // namespace edits
} // namespace hearsay
