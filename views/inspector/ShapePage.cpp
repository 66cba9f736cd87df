#include "core/Text.h"
#include "inspector/Pages.h"
#include "scenario/FreeIds.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

std::string idOfPlace(const std::string& name)
{
    return idFrom(lowercase(name).starts_with("the ") ? name.substr(4) : name);
}

void describePlace(Page& page, const Desk& desk, std::size_t index)
{
    const Place& place = desk.scenario().stage->places[index];
    const auto rename = [index](Scenario& scenario, const std::string& name) {
        std::vector<Place>& places = scenario.stage->places;
        const Place old = places[index];
        places[index].name = name;
        const auto mentionsIt = [&](const std::string& line) { return line.find(old.id) != std::string::npos; };
        if (!name.empty() && old.id == idOfPlace(old.name) && old.id != idOfPlace(name)
            && std::ranges::none_of(scenario.rules, mentionsIt))
            edits::changePlaceId(scenario, index,
                                 FreeIds(places | std::views::transform(&Place::id)).take(idOfPlace(name)));
    };
    page.title(toQt(place.shownName()), tr("A place, named as it reads in a sentence"), desk.edit(rename));
    page.text(tr("Id"), place.id, desk.edit([index](Scenario& scenario, const std::string& id) {
            edits::changePlaceId(scenario, index, id);
        }))
        .explained(tr("What rules call it, as in at(A, mill)"));
    page.points(tr("Centre"), {toQt(place.at)},
                desk.edit([index](Scenario& scenario, const std::vector<QPointF>& points) {
                    if (!points.empty())
                        scenario.stage->places[index].at = toVec2(points.front());
                }));
    page.number(tr("Radius"), place.radius, 0, 1000,
                desk.edit([index](Scenario& scenario, std::optional<float> radius) {
                    scenario.stage->places[index].radius = *radius;
                }));
}

void describeObstacle(Page& page, const Desk& desk, std::size_t index)
{
    const Obstacle& obstacle = desk.scenario().stage->obstacles[index];
    page.title(obstacle.look ? toQt(capitalised(nameOf(*obstacle.look, lookNames))) : tr("Obstacle"),
               obstacle.blocksSight ? tr("It stops feet, and hides what is behind it")
                                    : tr("It stops feet, but hides nothing"));
    page.choice(tr("Look"), QStringList(tr("By its shape")) + labelsOf(lookNames),
                obstacle.look ? static_cast<int>(*obstacle.look) + 1 : 0,
                desk.edit([index](Scenario& scenario, int look) {
                    scenario.stage->obstacles[index].look =
                        look > 0 ? std::optional(static_cast<Look>(look - 1)) : std::nullopt;
                }));
    page.toggle(tr("Blocks sight"), obstacle.blocksSight, desk.edit([index](Scenario& scenario, bool blocks) {
        scenario.stage->obstacles[index].blocksSight = blocks;
    }));
}

} // namespace

void describeShape(Page& page, Desk& desk)
{
    const Shape shape = *desk.selection().shape();
    switch (shape.kind) {
    case Shape::Kind::Place: describePlace(page, desk, shape.index); break;
    case Shape::Kind::Obstacle: describeObstacle(page, desk, shape.index); break;
    case Shape::Kind::Water: page.title(tr("Water"), tr("It is waded, slowly"));
    }
    if (shape.kind != Shape::Kind::Place) {
        std::vector<QPointF> corners;
        for (const Vec2 corner : shape.outlineIn(*desk.scenario().stage))
            corners.push_back(toQt(corner));
        page.points(tr("Corners"), corners, [&desk, shape](const std::vector<QPointF>& points) {
            Outline outline;
            std::ranges::transform(points, std::back_inserter(outline), toVec2);
            if (outline.size() < 3)
                desk.workspace->notice()->show(
                    tr("An outline needs at least three corners, with a semicolon between each."));
            desk.document().change([&](Scenario& scenario) { edits::reshape(scenario, shape, outline); });
        });
    }
    CastActions* cast = desk.workspace->cast();
    page.button(tr("Duplicate"), [cast] { cast->duplicate(); });
    page.button(tr("Delete"), [cast] { cast->remove(); });
    page.note(shape.kind == Shape::Kind::Place
                  ? tr("With the Select tool, drag it to move it, or its handle to resize it.")
                  : tr("With the Select tool, drag it, a corner or the middle of a side. Double-click a corner to "
                       "remove it."));
}

} // namespace hearsay
