#include "generation/TownPlan.h"

#include "core/Limits.h"

namespace hearsay {
namespace {

constexpr Vec2 quarterSize{38, 28};
constexpr float peoplePerQuarter = 32;

Vec2 toTenths(Vec2 point)
{
    return {std::round(point.x * 10) / 10, std::round(point.y * 10) / 10};
}

Outline ellipse(Vec2 centre, Vec2 radii, int corners)
{
    Outline outline;
    for (int i = 0; i < corners; ++i) {
        const Vec2 unit = atAngle(fullTurn * static_cast<float>(i) / static_cast<float>(corners));
        outline.push_back(toTenths(centre + Vec2{unit.x * radii.x, unit.y * radii.y}));
    }
    return outline;
}

class Planner {
public:
    Planner(Names names, Random random) : m_names(std::move(names)), m_random(random)
    {
        m_random.shuffle(m_names.workplaces);
        m_random.shuffle(m_names.houses);
    }

    TownPlan plan(int columns, int rows)
    {
        m_plan.stage = {quarterSize.x * static_cast<float>(columns), quarterSize.y * static_cast<float>(rows)};
        for (int row = 0; row < rows; ++row) {
            for (int i = 0; i < columns; ++i) {
                const int column = row % 2 == 0 ? i : columns - 1 - i; // Quarters next in line are next door.
                addQuarter({quarterSize.x * static_cast<float>(column), quarterSize.y * static_cast<float>(row)});
            }
        }
        return std::move(m_plan);
    }

private:
    void addQuarter(Vec2 corner)
    {
        // Where each door is. Buildings stand north of their doors, which face the viewer.
        std::array<Vec2, 7> doors{{{6, 6.5F}, {15, 6}, {24, 6}, {32.5F, 7}, {5, 17}, {33, 18}, {21, 25}}};
        m_random.shuffle(doors);
        addPlace("square", m_names.squares, m_plan.quarters.size(), corner + Vec2{19, 14}, 4.5F);
        Quarter quarter;
        for (const Vec2 spot : doors) {
            const bool isWorkplace = quarter.workplaces.size() < 2;
            const Vec2 door = corner + spot + m_random.inDisc(0.6F);
            const float halfWidth = isWorkplace ? 3.1F : m_random.between(2, 2.6F);
            m_plan.stage.obstacles.push_back(
                {Box{toTenths(door - Vec2{halfWidth, isWorkplace ? 4.4F : 3.9F}), toTenths(door + Vec2{halfWidth, 0})}
                     .outline()});
            (isWorkplace ? quarter.workplaces : quarter.houses).push_back(m_plan.stage.places.size());
            addPlace(isWorkplace ? "work" : "house", isWorkplace ? m_names.workplaces : m_names.houses,
                     isWorkplace ? m_workplaces++ : m_houses++, door + Vec2{0, 1.3F}, isWorkplace ? 2.4F : 1.6F);
        }
        for (const Vec2 spot :
             {Vec2{1.8F, 10}, Vec2{11, 11}, Vec2{27.5F, 12}, Vec2{29, 25}, Vec2{35.5F, 25}, Vec2{14.5F, 25}}) {
            if (m_random.chance(0.7F))
                m_plan.stage.obstacles.push_back(
                    {ellipse(corner + spot + m_random.inDisc(0.7F), {0.4F, 0.4F}, 6), true, Look::Tree});
        }
        if (m_plan.quarters.size() % 3 == 0)
            m_plan.stage.water.push_back({ellipse(corner + Vec2{7, 24}, {4.5F, 2.4F}, 14)});
        m_plan.quarters.push_back(std::move(quarter));
    }

    void addPlace(const std::string& stem, const std::vector<std::string>& names, std::size_t number, Vec2 at,
                  float radius)
    {
        m_plan.stage.places.push_back(
            {stem + '-' + std::to_string(number + 1), names[number % names.size()], toTenths(at), radius});
    }

    Names m_names;
    Random m_random;
    TownPlan m_plan;
    std::size_t m_houses = 0;
    std::size_t m_workplaces = 0;
};

} // namespace

TownPlan planTown(std::size_t people, const Names& names, Random random)
{
    const float quarters = std::max(1.0F, std::round(static_cast<float>(people) / peoplePerQuarter));
    const float columns =
        std::min(std::ceil(std::sqrt(quarters * 0.8F)), std::floor(limits::stageSide / quarterSize.x));
    const float rows = std::min(std::ceil(quarters / columns), std::floor(limits::stageSide / quarterSize.y));
    return Planner(names, random).plan(static_cast<int>(columns), static_cast<int>(rows));
}

} // namespace hearsay
