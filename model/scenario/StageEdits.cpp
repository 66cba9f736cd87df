#include "scenario/StageEdits.h"

#include "scenario/FreeIds.h"
#include "scenario/RuleEdits.h"

#include <ranges>
#include <utility>

namespace hearsay {
namespace {

std::size_t countOf(const Stage& stage, Shape::Kind kind)
{
    return std::array{stage.obstacles.size(), stage.water.size(), stage.places.size()}[static_cast<std::size_t>(kind)];
}

Outline strip(Vec2 from, Vec2 to, float thickness)
{
    if (isWithin(from, to, 0.5F))
        to = from + Vec2{3, 0};
    const Vec2 side = rightOf(direction(to - from)) * (thickness / 2);
    return {from - side, to - side, to + side, from + side};
}

/// A click with no drag gives the usual size.
Box boxOf(Vec2 from, Vec2 to, Vec2 usual)
{
    const Box box = boundsOf(std::array{from, to});
    return std::min(box.size().x, box.size().y) < 0.5F ? Box{from - usual / 2, from + usual / 2} : box;
}

Outline oval(const Box& box, int corners)
{
    Outline outline;
    for (int i = 0; i < corners; ++i) {
        const Vec2 outward = atAngle(fullTurn * static_cast<float>(i) / static_cast<float>(corners));
        outline.push_back(box.centre() + Vec2{outward.x * box.size().x, outward.y * box.size().y} / 2);
    }
    return outline;
}

float toCentimetre(float metres)
{
    return std::round(metres * 100) / 100;
}

void rehouse(Scenario& scenario, std::string place, const std::string& newPlace)
{
    for (Person& person : scenario.people)
        person.home = person.home == place ? newPlace : person.home;
}

} // namespace

bool Shape::isIn(const Stage& stage) const
{
    return index < countOf(stage, kind);
}

Outline Shape::outlineIn(const Stage& stage) const
{
    if (kind == Kind::Place)
        return Box{stage.places[index].at, stage.places[index].at}.grown(stage.places[index].radius).outline();
    return kind == Kind::Water ? stage.water[index].outline : stage.obstacles[index].outline;
}

std::optional<Shape> shapeAt(const Stage& stage, Vec2 point, float reach)
{
    for (const Shape::Kind kind : {Shape::Kind::Obstacle, Shape::Kind::Water, Shape::Kind::Place}) {
        for (std::size_t index = countOf(stage, kind); index-- > 0;) {
            const Shape shape{kind, index};
            if (kind == Shape::Kind::Place ? isWithin(point, stage.places[index].at, stage.places[index].radius + reach)
                                           : isWithin(point, nearestInside(shape.outlineIn(stage), point), reach))
                return shape;
        }
    }
    return std::nullopt;
}

Outline outlineOfDrag(Scenery scenery, Vec2 from, Vec2 to)
{
    switch (scenery) {
    case Scenery::Wall: return strip(from, to, 0.5F);
    case Scenery::Fence: return strip(from, to, 0.25F);
    case Scenery::House: return boxOf(from, to, {5, 4}).outline();
    case Scenery::Tree: return oval(Box{to, to}.grown(0.4F), 6);
    case Scenery::Water: return oval(boxOf(from, to, {5, 3}), 12);
    default: return Box{from, from}.grown(isWithin(from, to, 0.5F) ? 2.5F : distance(from, to)).outline();
    }
}

Outline withCornerAt(Outline outline, std::size_t corner, Vec2 at)
{
    const Box box = boundsOf(outline);
    if (outline.size() == 4 && areaOf(outline) > 0.999F * box.size().x * box.size().y) {
        const Vec2 was = outline[corner];
        for (Vec2& point : outline)
            point = {point.x == was.x ? at.x : point.x, point.y == was.y ? at.y : point.y};
    }
    outline[corner] = at;
    return outline;
}

namespace edits {

Stage& stageOf(Scenario& scenario)
{
    if (!scenario.stage)
        scenario.stage = scenario.stageInUse();
    return *scenario.stage;
}

Shape addScenery(Scenario& scenario, Scenery scenery, Outline outline)
{
    Stage& stage = stageOf(scenario);
    Shape shape;
    if (scenery == Scenery::Place) {
        shape = {Shape::Kind::Place, stage.places.size()};
        const std::string id = FreeIds(stage.places | std::views::transform(&Place::id)).take("green");
        stage.places.push_back({id, "the " + id});
    } else if (scenery == Scenery::Water) {
        shape = {Shape::Kind::Water, stage.water.size()};
        stage.water.emplace_back();
    } else {
        constexpr std::array looks{Look::Wall, Look::Fence, Look::House, Look::Tree};
        shape = {Shape::Kind::Obstacle, stage.obstacles.size()};
        stage.obstacles.push_back({{}, scenery != Scenery::Fence, looks[static_cast<std::size_t>(scenery)]});
    }
    reshape(scenario, shape, std::move(outline));
    return shape;
}

Shape duplicateShape(Scenario& scenario, Shape shape)
{
    Stage& stage = stageOf(scenario);
    const Shape copy{shape.kind, countOf(stage, shape.kind)};
    const auto repeatIn = [&](auto& list) -> auto& { return list.emplace_back(std::as_const(list)[shape.index]); };
    switch (shape.kind) {
    case Shape::Kind::Obstacle: repeatIn(stage.obstacles); break;
    case Shape::Kind::Water: repeatIn(stage.water); break;
    case Shape::Kind::Place:
        Place& place = repeatIn(stage.places);
        place.id = FreeIds(stage.places | std::views::transform(&Place::id)).take(place.id);
    }
    Outline outline = shape.outlineIn(stage);
    for (Vec2& point : outline)
        point += Vec2{1, 1};
    reshape(scenario, copy, std::move(outline));
    return copy;
}

void reshape(Scenario& scenario, Shape shape, Outline outline)
{
    if (!scenario.stage || !shape.isIn(*scenario.stage) || outline.size() < 3)
        return;
    Stage& stage = *scenario.stage;
    for (Vec2& point : outline)
        point = {toCentimetre(point.x), toCentimetre(point.y)};
    if (const Box box = boundsOf(outline); shape.kind == Shape::Kind::Place) {
        stage.places[shape.index].at = {toCentimetre(box.centre().x), toCentimetre(box.centre().y)};
        stage.places[shape.index].radius = std::min(toCentimetre(box.size().x / 2), 1000.0F);
    } else {
        (shape.kind == Shape::Kind::Water ? stage.water[shape.index].outline : stage.obstacles[shape.index].outline) =
            std::move(outline);
    }
}

void removeShape(Scenario& scenario, Shape shape)
{
    if (!scenario.stage || !shape.isIn(*scenario.stage))
        return;
    const auto eraseFrom = [&](auto& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(shape.index)); };
    switch (shape.kind) {
    case Shape::Kind::Obstacle: eraseFrom(scenario.stage->obstacles); break;
    case Shape::Kind::Water: eraseFrom(scenario.stage->water); break;
    case Shape::Kind::Place:
        rehouse(scenario, scenario.stage->places[shape.index].id, "");
        eraseFrom(scenario.stage->places);
    }
}

void changePlaceId(Scenario& scenario, std::size_t place, const std::string& id)
{
    renamePlaceInRules(scenario, scenario.stage->places[place].id, id);
    rehouse(scenario, std::exchange(scenario.stage->places[place].id, id), id);
}

} // namespace edits
} // namespace hearsay
