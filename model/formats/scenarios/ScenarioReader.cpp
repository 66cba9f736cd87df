#include "core/Limits.h"
#include "formats/json/JsonField.h"
#include "formats/scenarios/Migration.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/scenarios/TuningFields.h"
#include "formats/scenarios/UnderWayFields.h"
#include "scenario/Looks.h"
#include "scenario/checking/Validation.h"

#include <utility>

namespace hearsay {
namespace {

class ScenarioReader {
public:
    explicit ScenarioReader(Diagnostics& diagnostics) : m_diagnostics(diagnostics) {}

    void read(JsonField& field, Scenario& scenario)
    {
        scenario.sourceVersion.number = m_version = versionOf(field);
        get(field, "title", scenario.title);
        if (const auto seed = field.find("seed"))
            scenario.seed = seed->count();
        get(field, "stage", scenario.stage);
        get(field, "crowd", scenario.crowd);
        get(field, "society", scenario.society);
        if (const auto kinds = field.find("kinds")) {
            for (auto& [name, settings] : kinds->members())
                read(settings, scenario.kinds[name]);
        }
        checkCount(field, "people", limits::beings, "beings");
        checkCount(field, "relationships", limits::relationships, "relationships");
        get(field, "people", scenario.people);
        get(field, "relationships", scenario.relationships);
        get(field, "history", scenario.history);
        get(field, "beliefs", scenario.beliefs);
        get(field, "packs", scenario.packs);
        get(field, "rules", scenario.rules);
        get(field, "rulesOff", scenario.rulesOff);
        getNew(field, "groups", scenario.groups);
        getNew(field, "clock", scenario.clock);
        getNew(field, "schedule", scenario.schedule);
        getNew(field, "things", scenario.things);
        getNew(field, "sightings", scenario.sightings);
        getNew(field, "player", scenario.player);
        if (auto underWay = m_version > 2 ? field.find("underWay") : std::nullopt)
            scenario.underWay = readUnderWay(*underWay);
        else
            setAside(field, "underWay");
        scenario.unknown = unknownKeysOf(field);
    }

private:
    static std::uint64_t versionOf(JsonField& field)
    {
        const auto format = field.find("format");
        if (!format || format->text() != scenarioFormat)
            field.fail("this is not a Hearsay scenario: its \"format\" is not " + inQuotes(scenarioFormat));
        const JsonField version = field.required("version");
        if (version.count() < 1 || version.count() > scenarioVersion) {
            version.fail("this file is of version " + std::to_string(version.count())
                         + ", and this release of Hearsay reads versions 1 to " + std::to_string(scenarioVersion));
        }
        return version.count();
    }

    static void checkCount(JsonField& field, std::string_view key, std::size_t limit, const std::string& unit)
    {
        if (const auto list = field.find(key); list && list->listSize() > limit)
            list->fail(withThousands(list->listSize()) + " is " + overLimit(limit, unit));
    }

    /// Leaves the default in place if the key is absent.
    void get(JsonField& object, std::string_view key, auto& value, const auto&... limits)
    {
        if (auto field = object.find(key))
            read(*field, value, limits...);
    }

    /// For a key of version 2. In an earlier file it was the author's own, and is kept under another name.
    void getNew(JsonField& object, std::string_view key, auto& value, const auto&... limits)
    {
        if (m_version > 1) {
            get(object, key, value, limits...);
        } else {
            setAside(object, key);
        }
    }

    void setAside(JsonField& object, std::string_view key)
    {
        if (const std::optional<JsonField> own = object.find(key)) {
            const std::string version = std::to_string(m_version);
            const std::string name = std::string(key) + "-v" + version;
            m_diagnostics.warn(own->location(), inQuotes(key) + " has no effect in a file of version " + version
                                                    + ", and is saved as " + inQuotes(name)
                                                    + ". To use it, set \"version\" to "
                                                    + std::to_string(scenarioVersion));
            m_setAside.emplace(name, own->json().dump());
        }
    }

    /// Whether an author's own key in an earlier file can only mean what it means now.
    void getNewIf(bool (nlohmann::json::*fits)() const noexcept, JsonField& object, std::string_view key, auto& value,
                  const auto&... limits)
    {
        const std::optional<JsonField> field = object.find(key);
        const bool isInRange =
            field && (!field->json().is_number() || (field->number() >= 0 && field->number() <= oldestAge));
        isInRange && (field->json().*fits)() ? get(object, key, value, limits...)
                                             : getNew(object, key, value, limits...);
    }

    UnknownKeys unknownKeysOf(const JsonField& object)
    {
        UnknownKeys keys = object.unknownKeys(m_diagnostics);
        keys.merge(std::exchange(m_setAside, {}));
        return keys;
    }

    template <typename T>
    void read(JsonField& field, std::optional<T>& value, const auto&... limits)
    {
        read(field, value.emplace(), limits...);
    }

    void read(JsonField& field, Shared<Stage>& stage) { read(field, stage.emplace()); }

    template <typename T>
    void read(JsonField& field, std::vector<T>& list)
    {
        readList(field, list);
    }

    template <typename T>
    void read(JsonField& field, SharedList<T>& list)
    {
        readList(field, list);
    }

    void readList(JsonField& field, auto& list)
    {
        list.resize(field.listSize());
        for (std::size_t i = 0; i < list.size() && m_diagnostics.errors().size() <= Diagnostics::mostListed; ++i) {
            try {
                JsonField entry = field[i];
                if constexpr (requires { list.edit(i); })
                    read(entry, list.edit(i));
                else
                    read(entry, list[i]);
            } catch (const InputError& error) {
                m_diagnostics.add(error);
            }
        }
    }

    static void read(JsonField& field, std::string& text) { text = field.id(); }
    static void read(JsonField& field, bool& flag) { flag = field.flag(); }
    static void read(JsonField& field, Vec2& point) { point = field.point(); }
    static void read(JsonField& field, float& number, float lowest, float highest)
    {
        number = field.number(lowest, highest);
    }

    template <typename Enum>
        requires std::is_enum_v<Enum>
    static void read(JsonField& field, Enum& value, std::span<const std::string_view> names)
    {
        value = field.choice<Enum>(names);
    }

    /// "she/her" is how many people write them.
    static void read(JsonField& field, Pronouns& pronouns)
    {
        const std::string text = lowercase(field.text());
        const auto subject = named<Pronouns>(trimmed(text.substr(0, text.find('/'))), pronounNames);
        pronouns = subject ? *subject : field.choice<Pronouns>(pronounNames);
    }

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
        const bool isRoom = m_version > 1 && field.find("outline");
        if (!isRoom || field.find("at"))
            place.at = field.required("at").point();
        get(field, "radius", place.radius, 0.0F, float{limits::stageSide});
        if (isRoom) {
            checkCount(field, "outline", limits::cornersOfRoom, "corners");
            place.setOutline(outlineOf(field));
        } else {
            getNew(field, "outline", place.outline);
        }
        if (m_version > 1)
            checkCount(field, "seats", limits::seatsOfPlace, "seats");
        getNew(field, "floor", place.floor);
        warnIfUndrawn(field, "floor", place.floor, floorNames);
        getNew(field, "seats", place.seats);
        getNew(field, "furnishing", place.furnishing);
        warnIfUndrawn(field, "furnishing", place.furnishing, furnishingNames);
        getNew(field, "preposition", place.preposition);
        getNew(field, "privateTo", place.privateTo);
        place.unknown = unknownKeysOf(field);
    }

    void warnIfUndrawn(JsonField& field, std::string_view key, std::string& look,
                       std::span<const std::string_view> names)
    {
        if (std::ranges::count(names, lowercase(look)) > 0)
            look = lowercase(look);
        else if (!look.empty())
            m_diagnostics.warn(field.required(key).location(),
                               inQuotes(look) + " is drawn as " + inQuotes(names.front()) + ". There are "
                                   + listed(std::vector<std::string>(names.begin(), names.end())));
    }

    void read(JsonField& field, Door& door)
    {
        door = {field.required("from").point(), field.required("to").point()};
        door.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, Thing& thing)
    {
        thing.id = field.required("id").id();
        get(field, "name", thing.name);
        get(field, "owner", thing.owner);
        get(field, "holder", thing.holder);
        get(field, "at", thing.at);
        get(field, "hidden", thing.hidden);
        get(field, "hiddenBy", thing.hiddenBy);
        get(field, "look", thing.look);
        warnIfUndrawn(field, "look", thing.look, thingLookNames);
        get(field, "tags", thing.tags);
        thing.unknown = field.unknownKeys(m_diagnostics);
    }

    static Minutes timeOf(const JsonField& field)
    {
        const std::optional<Minutes> time = timeOfDayIn(field.spelling());
        if (!time || !field.json().is_string())
            field.fail(inQuotes(field.spelling()) + " is not a time of day, such as \"19:00\"");
        return *time;
    }

    void read(JsonField& field, Clock& clock)
    {
        if (const auto start = field.find("start"))
            clock.start = timeOf(*start);
        get(field, "day", clock.day, 10.0F, 1e7F);
        if (const auto night = field.find("night")) {
            if (night->listSize() != 2)
                night->fail(R"(the night is two times, such as ["22:00", "06:00"])");
            clock.night = {timeOf((*night)[0]), timeOf((*night)[1])};
        }
        if (const auto day = field.find("firstDay"))
            clock.firstDay = static_cast<int>(day->number(1, 1e7F));
        clock.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, Appointment& appointment)
    {
        if (const auto who = field.find("who"))
            appointment.who = who->isList() ? who->ids() : std::vector{who->id()};
        appointment.hours = {timeOf(field.required("from")), timeOf(field.required("to"))};
        appointment.place = field.required("place").id();
        appointment.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, PastSighting& sighting)
    {
        sighting = {field.required("who").id(), field.required("saw").id(), "", field.required("from").number(-1e9F, 0),
                    field.required("to").number(-1e9F, 0)};
        get(field, "place", sighting.place);
    }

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
        getNew(field, "doors", stage.doors);
        stage.unknown = unknownKeysOf(field);
    }

    void read(JsonField& field, CrowdSettings& crowd)
    {
        if (const auto extras = field.find("extras")) {
            if (extras->number() > limits::beings)
                extras->fail(numberText(extras->number()) + " is " + overLimit(limits::beings, "beings"));
            crowd.extras = extras->count();
        }
        get(field, "arrival", crowd.arrival, arrivalNames);
        get(field, "steering", crowd.steering, steeringNames);
        get(field, "avoidance", crowd.avoidance);
        crowd.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, SocietySettings& society)
    {
        get(field, "sight", society.sight, 0.0F, 1e4F);
        get(field, "earshot", society.earshot, 0.0F, 1e4F);
        get(field, "gossip", society.gossip);
        getNew(field, "romance", society.romance);
        if (m_version > 1)
            readTuning(field, society);
        for (const std::string_view key : m_version > 1 ? std::vector<std::string_view>() : tuningKeys())
            setAside(field, key);
        society.unknown = unknownKeysOf(field);
    }

    void read(JsonField& field, KindSettings& kind)
    {
        get(field, "oneWay", kind.oneWay);
        getNew(field, "is", kind.is);
        getNew(field, "reversed", kind.reversed);
        getNew(field, "colour", kind.colour);
        getNew(field, "mark", kind.mark);
        getNew(field, "wording", kind.wording);
        kind.unknown = unknownKeysOf(field);
    }

    static void read(JsonField& field, std::uint32_t& colour)
    {
        const std::optional<std::uint32_t> read = colourIn(field.text());
        if (!read)
            field.fail(inQuotes(field.text()) + " is not a colour such as \"#e0d06a\"");
        colour = *read;
    }

    /// A bare word is a want of nobody in particular.
    void read(JsonField& field, WrittenWant& want)
    {
        want.kind = lowercase(field.json().is_string() ? field.text() : field.required("kind").text());
        if (!field.json().is_string()) {
            get(field, "of", want.of);
            std::ignore = field.unknownKeys(m_diagnostics);
        }
    }

    /// What this release cannot draw is kept, and drawn from the seed meanwhile.
    void read(JsonField& field, decltype(Person::looks)& looks)
    {
        for (auto& [key, value] : field.members()) {
            const std::optional<Feature> part = named<Feature>(key, featureNames);
            std::string& written = looks[key] = value.text();
            if (std::uint32_t colour = 0; named<Dye>(key, dyeNames)) {
                read(value, colour);
            } else if (!part) {
                m_diagnostics.warn(value.location(), inQuotes(key) + " is no part of anybody's looks"
                                                         + didYouMean(key, featureNames) + didYouMean(key, dyeNames));
            } else if (const std::vector<std::string_view> styles = stylesOf(*part);
                       named<int>(lowercase(written), styles)) {
                written = lowercase(written);
            } else {
                m_diagnostics.warn(value.location(),
                                   inQuotes(written) + " cannot be drawn. There are "
                                       + listed(std::vector<std::string>(styles.begin(), styles.end())));
            }
        }
    }

    void read(JsonField& field, Group& group)
    {
        group.id = field.required("id").id();
        get(field, "name", group.name);
        group.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, Body& body)
    {
        get(field, "size", body.size, 0.2F, 2.5F);
        get(field, "walkSpeed", body.walkSpeed, 0.1F, 20.0F);
        get(field, "jogSpeed", body.jogSpeed, 0.1F, 20.0F);
        get(field, "runSpeed", body.runSpeed, 0.1F, 20.0F);
        get(field, "idleDist", body.idleDist, 0.0F, 1e6F);
        get(field, "walkDist", body.walkDist, 0.0F, 1e6F);
        get(field, "jogDist", body.jogDist, 0.0F, 1e6F);
        get(field, "runDist", body.runDist, 0.0F, 1e6F);
        body.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, Person& person)
    {
        person.id = field.required("id").id();
        get(field, "forename", person.forename);
        get(field, "surname", person.surname);
        get(field, "pronouns", person.pronouns);
        get(field, "stress", person.stress, 0.0F, 100.0F);
        if (const auto traits = field.find("traits")) {
            for (const auto& [name, value] : traits->members()) {
                if (name == "stress")
                    value.fail("stress is no trait: it stands beside \"traits\"");
                person.traits[name] = value.number(0, 100);
            }
        }
        get(field, "home", person.home);
        get(field, "start", person.start);
        get(field, "stays", person.stays);
        get(field, "steering", person.steering, steeringNames);
        get(field, "body", person.body);
        get(field, "graph", person.graph);
        get(field, "graphPinned", person.graphPinned);
        getNew(field, "title", person.title);
        if (const auto age = field.find("age");
            m_version > 1 && age && age->json().is_string() && lowercase(age->text()) == unknownAge)
            person.isAgeUnknown = true;
        else
            getNewIf(&nlohmann::json::is_number, field, "age", person.age, 0.0F, oldestAge);
        getNewIf(&nlohmann::json::is_string, field, "role", person.role);
        getNewIf(&nlohmann::json::is_string, field, "notes", person.notes);
        getNew(field, "groups", person.groups);
        getNew(field, "drawnAs", person.drawnAs);
        getNew(field, "absent", person.absent);
        getNew(field, "dead", person.dead);
        getNew(field, "looks", person.looks);
        getNew(field, "want", person.want);
        person.unknown = unknownKeysOf(field);
    }

    void read(JsonField& field, Relationship& relationship)
    {
        relationship.from = field.required("from").id();
        relationship.to = field.required("to").id();
        relationship.kind = field.required("kind").text();
        if (const auto strength = field.find("strength"); strength && strength->isList()) {
            if (strength->listSize() != 2)
                strength->fail("a strength is one number, or two: there and back");
            relationship.strength = (*strength)[0].number(-100, 100);
            relationship.strengthBack = (*strength)[1].number(-100, 100);
        } else if (strength) {
            relationship.strength = strength->number(-100, 100);
        }
        get(field, "secret", relationship.secret);
        relationship.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, PastEvent& event)
    {
        event.type = field.required("type").text();
        event.actor = field.required("actor").id();
        get(field, "target", event.target);
        get(field, "tags", event.tags);
        get(field, "witnesses", event.witnesses);
        get(field, "settled", event.settled);
        getNew(field, "with", event.with);
        float times = 1;
        getNew(field, "times", times, 1.0F, 1e7F);
        event.times = static_cast<std::size_t>(times);
        if (m_version > 2)
            get(field, "when", event.when, -1e9F, 0.0F);
        else
            setAside(field, "when");
        event.unknown = unknownKeysOf(field);
    }

    void read(JsonField& field, PriorBelief& belief)
    {
        belief.holder = field.required("holder").id();
        JsonField claim = field.required("claim");
        belief.claim = readClaim(claim);
        belief.claim.unknown = claim.unknownKeys(m_diagnostics);
        get(field, "confidence", belief.confidence, 0.0F, 100.0F);
        get(field, "how", belief.how, howNames);
        get(field, "from", belief.from);
        get(field, "founded", belief.founded);
        get(field, "settled", belief.settled);
        getNew(field, "place", belief.place);
        getNew(field, "when", belief.when, -1e9F, 0.0F);
        getNew(field, "lasting", belief.lasting);
        getNew(field, "believer", belief.believer);
        belief.unknown = unknownKeysOf(field);
    }

    Diagnostics& m_diagnostics;
    std::uint64_t m_version = scenarioVersion;
    UnknownKeys m_setAside; ///< Of the object that is being read.
};

} // namespace

Scenario readScenarioFields(JsonField& field, Diagnostics& diagnostics)
{
    Scenario scenario;
    ScenarioReader(diagnostics).read(field, scenario);
    diagnostics.throwIfFailed();
    return scenario;
}

Scenario parseScenario(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    const Location where{file};
    Scenario scenario;
    try {
        const nlohmann::json json = parseJson(text, where);
        JsonField root(json, where);
        ScenarioReader(diagnostics).read(root, scenario);
    } catch (const InputError& error) {
        diagnostics.add(error);
    }
    diagnostics.throwIfFailed();
    scenario = migrated(std::move(scenario), file, diagnostics);
    validate(scenario, file, diagnostics);
    diagnostics.throwIfFailed();
    return scenario;
}

} // namespace hearsay
