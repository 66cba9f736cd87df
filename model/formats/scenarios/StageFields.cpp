#include "formats/scenarios/StageFields.h"

#include "formats/scenarios/FieldReader.h"
#include "scenario/Decor.h"

namespace hearsay {
namespace {

class StageReader : public FieldReader<StageReader> {
public:
    using FieldReader::FieldReader;

    void read(JsonField& field, Stage& stage)
    {
        for (const auto& [key, side] : {std::pair("width", &stage.width), std::pair("height", &stage.height)}) {
            if (const auto metres = field.find(key); metres && metres->number() > limits::stageSide)
                metres->fail(numberText(metres->number()) + " is " + overLimit(limits::stageSide, "m a side"));
            get(field, key, *side, 1.0F, float{limits::stageSide});
        }
        get(field, "obstacles", stage.obstacles);
        get(field, "water", stage.water);
        get(field, "places", stage.places);
        get(field, "doors", stage.doors);
        checkCount(field, "passages", limits::passages, "passages");
        get(field, "passages", stage.passages);
        get(field, "standIn", stage.isStandIn);
        stage.unknown = field.unknownKeys(m_diagnostics);
    }

private:
    friend FieldReader;
    using FieldReader::read;

    Outline outlineOf(JsonField& field)
    {
        JsonField points = field.required("outline");
        Outline outline;
        read(points, outline);
        if (outline.size() < 3)
            points.fail("an outline needs at least three points");
        return outline;
    }

    void read(JsonField& field, Obstacle& obstacle)
    {
        obstacle.outline = outlineOf(field);
        get(field, "blocksSight", obstacle.blocksSight);
        get(field, "look", obstacle.look, lookNames);
        get(field, "window", obstacle.isWindow);
        obstacle.blocksSight = obstacle.blocksSight && !obstacle.isWindow;
        obstacle.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, Water& water)
    {
        water.outline = outlineOf(field);
        water.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, Place& place)
    {
        place.id = field.required("id").id();
        get(field, "name", place.name);
        const bool isRoom = field.find("outline").has_value();
        if (!isRoom || field.find("at"))
            place.at = field.required("at").point();
        get(field, "radius", place.radius, 0.0F, float{limits::stageSide});
        if (isRoom) {
            checkCount(field, "outline", limits::cornersOfRoom, "corners");
            place.setOutline(outlineOf(field));
        }
        checkCount(field, "seats", limits::seatsOfPlace, "seats");
        get(field, "floor", place.floor);
        warnIfUndrawn(field, "floor", place.floor, floorNames);
        get(field, "seats", place.seats);
        get(field, "furnishing", place.furnishing);
        warnIfUndrawn(field, "furnishing", place.furnishing, furnishingNames);
        get(field, "preposition", place.preposition);
        get(field, "privateTo", place.privateTo);
        place.unknown = field.unknownKeys(m_diagnostics);
    }

    template <typename Opening>
        requires std::is_same_v<Opening, Door> || std::is_same_v<Opening, Passage>
    void read(JsonField& field, Opening& opening)
    {
        opening = {field.required("from").point(), field.required("to").point()};
        opening.unknown = field.unknownKeys(m_diagnostics);
    }
};

} // namespace

Stage readStage(JsonField& field, Diagnostics& diagnostics)
{
    Stage stage;
    StageReader(diagnostics).read(field, stage);
    return stage;
}

} // namespace hearsay
