#include "core/Text.h"
#include "formats/json/JsonText.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/scenarios/TuningFields.h"
#include "formats/scenarios/UnderWayFields.h"
#include "scenario/EntryFields.h"

namespace hearsay {
namespace {

/// An object or a list with each entry on a line of its own.
class Block {
public:
    Block(std::string_view brackets, std::size_t depth) : m_brackets(brackets), m_indent(2 * depth, ' ') {}

    void add(const JsonText& value)
    {
        m_lines.append(m_lines.empty() ? "\n  " : ",\n  ").append(m_indent).append(value.text());
    }
    Block& add(std::string_view key, const JsonText& value)
    {
        add(JsonText::verbatim(JsonText(key).text() + ": " + value.text()));
        return *this;
    }
    Block& addIf(bool isWanted, std::string_view key, const JsonText& value)
    {
        return isWanted ? add(key, value) : *this;
    }

    operator JsonText() const { return JsonText::verbatim(m_brackets[0] + m_lines + '\n' + m_indent + m_brackets[1]); }

private:
    std::string_view m_brackets;
    std::string m_indent;
    std::string m_lines;
};

JsonText withUnknown(auto&& object, const UnknownKeys& unknown)
{
    for (const auto& [key, json] : unknown)
        object.add(key, JsonText::verbatim(json));
    return object;
}

JsonText jsonOf(const std::string& line)
{
    return line;
}

const JsonText& jsonOf(const JsonText& json)
{
    return json;
}

JsonText jsonOf(const Obstacle& obstacle)
{
    JsonText json = JsonText::object()
                        .add("outline", JsonText::list(obstacle.outline))
                        .addIf(!obstacle.blocksSight && !obstacle.isWindow, "blocksSight", false)
                        .addIf(obstacle.isWindow, "window", true);
    if (obstacle.look)
        json.add("look", nameOf(*obstacle.look, lookNames));
    return withUnknown(json, obstacle.unknown);
}

JsonText jsonOf(const Water& water)
{
    return withUnknown(JsonText::object().add("outline", JsonText::list(water.outline)), water.unknown);
}

JsonText jsonOf(const Place& place)
{
    JsonText json = JsonText::object().add("id", place.id).addIf(!place.name.empty(), "name", place.name);
    json.addIf(!place.isRoom(), "at", place.at).addIf(!place.isRoom(), "radius", place.radius);
    json.addIf(place.isRoom(), "outline", JsonText::list(place.outline)).addIfAny("floor", place.floor);
    json.addIfAny("furnishing", place.furnishing);
    json.addIfAny("preposition", place.preposition).addIfAny("privateTo", place.privateTo);
    return withUnknown(json.addIfAny("seats", place.seats), place.unknown);
}

template <typename Opening>
    requires std::is_same_v<Opening, Door> || std::is_same_v<Opening, Passage>
JsonText jsonOf(const Opening& opening)
{
    return withUnknown(JsonText::object().add("from", opening.from).add("to", opening.to), opening.unknown);
}

JsonText jsonOf(const Picture& picture)
{
    return JsonText::verbatim('"' + std::string(picture.uri()) + '"');
}

JsonText jsonOf(const Backdrop& backdrop)
{
    JsonText json = JsonText::object().add("at", backdrop.at).add("size", backdrop.size);
    json.addIf(backdrop.square > 0, "square", backdrop.square).addIf(!backdrop.showsTracing, "showsTracing", false);
    return withUnknown(json.add("picture", jsonOf(backdrop.picture)), backdrop.unknown);
}

JsonText jsonOf(const Thing& thing)
{
    JsonText json = JsonText::object().add("id", thing.id).addIfAny("name", thing.name).addIfAny("look", thing.look);
    json.addIfAny("tags", thing.tags)
        .addIfAny("owner", thing.owner)
        .addIfAny("holder", thing.holder)
        .addIfSet("at", thing.at);
    return withUnknown(json.addIf(thing.hidden, "hidden", true).addIfAny("hiddenBy", thing.hiddenBy), thing.unknown);
}

JsonText jsonOf(const Clock& clock)
{
    JsonText json = JsonText::object().add("start", timeOfDayText(clock.start)).add("day", clock.day);
    json.addIf(clock.night != Clock().night, "night",
               JsonText::list(std::array{clock.night.from, clock.night.to}, timeOfDayText));
    return withUnknown(json.addIf(clock.firstDay != 1, "firstDay", clock.firstDay), clock.unknown);
}

JsonText jsonOf(const Appointment& appointment)
{
    JsonText json = JsonText::object().addIfAny("who", appointment.who);
    json.add("from", timeOfDayText(appointment.hours.from)).add("to", timeOfDayText(appointment.hours.to));
    return withUnknown(json.add("place", appointment.place), appointment.unknown);
}

JsonText jsonOf(const PastSighting& sighting)
{
    JsonText json =
        JsonText::object().add("who", sighting.who).add("saw", sighting.saw).addIfAny("place", sighting.place);
    return json.add("from", sighting.from).add("to", sighting.to);
}

JsonText jsonOf(const WrittenWant& want)
{
    return JsonText::object().add("kind", want.kind).addIfAny("of", want.of);
}

template <HasFields Entry>
JsonText jsonOf(const Entry& entry);

template <typename Value>
JsonText valueOf(const Value& value, std::span<const std::string_view> choices)
{
    if constexpr (requires { value.has_value(); }) {
        return valueOf(*value, choices);
    } else if constexpr (std::is_enum_v<Value>) {
        return nameOf(value, choices);
    } else if constexpr (std::is_same_v<Value, std::uint32_t>) {
        return colourText(value);
    } else if constexpr (std::is_constructible_v<JsonText, Value>) {
        return value;
    } else if constexpr (requires { typename Value::mapped_type; }) {
        JsonText object = JsonText::object();
        for (const auto& [key, each] : value)
            object.add(key, each);
        return object;
    } else if constexpr (std::ranges::range<Value>) {
        return JsonText::list(value);
    } else {
        return jsonOf(value);
    }
}

template <HasFields Entry>
JsonText jsonOf(const Entry& entry)
{
    static const Entry usual;
    JsonText json = JsonText::object();
    forEachField<Entry>([&](const auto& field) {
        if (field.isRequired || entry.*field.member != usual.*field.member)
            json.add(field.key, valueOf(entry.*field.member, field.choices));
        else if (field.isUnknown && entry.*field.isUnknown)
            json.add(field.key, unknownAge);
    });
    return withUnknown(json, entry.unknown);
}

JsonText jsonOf(const KindSettings& kind)
{
    JsonText json = JsonText::object()
                        .addIfSet("oneWay", kind.oneWay)
                        .addIfSet("is", kind.is)
                        .addIf(kind.reversed, "reversed", true);
    if (kind.colour)
        json.add("colour", colourText(*kind.colour));
    json.addIf(!kind.mark.empty(), "mark", kind.mark).addIf(!kind.wording.empty(), "wording", kind.wording);
    return withUnknown(json, kind.unknown);
}

JsonText jsonOf(const Relationship& relationship)
{
    JsonText json =
        JsonText::object().add("from", relationship.from).add("to", relationship.to).add("kind", relationship.kind);
    if (relationship.strengthBack)
        json.add("strength", Vec2{*relationship.strength, *relationship.strengthBack});
    else
        json.addIfSet("strength", relationship.strength);
    json.addIf(relationship.secret || relationship.knownTo, "secret", relationship.secret);
    if (relationship.knownTo)
        json.add("knownTo", JsonText::list(*relationship.knownTo));
    if (relationship.weight)
        json.add("weight", *relationship.weight);
    json.addIf(relationship.fixed, "fixed", true).addIfAny("notes", relationship.notes);
    return withUnknown(json, relationship.unknown);
}

JsonText jsonOf(const PastEvent& event)
{
    JsonText json = JsonText::object()
                        .add("type", event.type)
                        .add("actor", event.actor)
                        .addIf(!event.target.empty(), "target", event.target);
    json.addIfAny("with", event.with).addIf(event.times != 1, "times", event.times).addIfSet("when", event.when);
    json.addIf(!event.tags.empty(), "tags", JsonText::list(event.tags))
        .add("witnesses", JsonText::list(event.witnesses));
    return withUnknown(json.addIf(event.settled, "settled", true), event.unknown);
}

JsonText jsonOf(const PastEvidence& piece)
{
    return JsonText::object()
        .add("how", nameOf(piece.how, howNames))
        .addIfAny("from", piece.from)
        .add("when", piece.when);
}

JsonText jsonOf(const PriorBelief& belief)
{
    JsonText claim = claimJson(belief.claim);
    JsonText json =
        JsonText::object().add("holder", belief.holder).add("claim", withUnknown(claim, belief.claim.unknown));
    json.add("confidence", belief.confidence)
        .add("how", nameOf(belief.how, howNames))
        .addIf(!belief.from.empty(), "from", belief.from);
    json.addIfAny("place", belief.place)
        .addIfSet("when", belief.when)
        .addIf(belief.lasting, "lasting", true)
        .addIfAny("believer", belief.believer);
    json.addIfSet("size", belief.size)
        .addIf(belief.times > 0, "times", belief.times)
        .addIfAny("missed", belief.missed)
        .addIfSet("renewed", belief.renewed)
        .addIfAny("toldTo", belief.toldTo)
        .addIf(belief.quiet, "quiet", true)
        .addIf(belief.ruledOut, "ruledOut", true);
    if (!belief.evidence.empty())
        json.add("evidence", JsonText::list(belief.evidence, [](const PastEvidence& piece) { return jsonOf(piece); }));
    return withUnknown(json.addIfSet("founded", belief.founded).addIf(belief.settled, "settled", true), belief.unknown);
}

JsonText jsonOf(const CastSource& source)
{
    JsonText json = JsonText::object().add("name", source.name);
    return json.addIf(!source.choices.empty(), "choices", valueOf(source.choices, {})).add("digests", source.digests);
}

void addList(Block& object, std::string_view key, const auto& entries, std::size_t depth)
{
    Block list("[]", depth);
    for (const auto& entry : entries)
        list.add(jsonOf(entry));
    object.addIf(!entries.empty(), key, list);
}

void addTexts(Block& object, std::string_view key, const std::map<std::string, std::string>& texts)
{
    Block entries("{}", 1);
    for (const auto& [name, text] : texts)
        entries.add(name, text);
    object.addIf(!texts.empty(), key, entries);
}

JsonText jsonOf(const Stage& stage, const std::optional<Backdrop>& backdrop)
{
    Block json("{}", 1);
    json.add("width", stage.width).add("height", stage.height).addIf(stage.isStandIn, "standIn", true);
    addList(json, "obstacles", stage.obstacles, 2);
    addList(json, "water", stage.water, 2);
    addList(json, "places", stage.places, 2);
    addList(json, "doors", stage.doors, 2);
    addList(json, "passages", stage.passages, 2);
    if (backdrop)
        json.add("backdrop", jsonOf(*backdrop));
    return withUnknown(json, stage.unknown);
}

JsonText jsonOf(const UnderWay& underWay)
{
    Block json("{}", 1);
    for (const auto& [key, entries] : listsOf(underWay))
        addList(json, key, entries, 2);
    return json;
}

JsonText jsonOf(const CrowdSettings& crowd)
{
    JsonText json = JsonText::object().add("extras", crowd.extras).add("arrival", nameOf(crowd.arrival, arrivalNames));
    return withUnknown(json.add("steering", nameOf(crowd.steering, steeringNames)).add("avoidance", crowd.avoidance),
                       crowd.unknown);
}

JsonText jsonOf(const SocietySettings& society)
{
    JsonText json = JsonText::object().add("sight", society.sight).add("earshot", society.earshot);
    json.add("gossip", society.gossip).addIf(!society.romance, "romance", false);
    json.addIf(society.contacts != Contacts::Space, "contacts", nameOf(society.contacts, contactsNames));
    addTuning(json, society);
    return withUnknown(json, society.unknown);
}

} // namespace

std::string scenarioText(const Scenario& scenario)
{
    Block json("{}", 0);
    json.add("format", scenarioFormat).add("version", scenarioVersion);
    json.addIf(!scenario.title.empty(), "title", scenario.title)
        .add("seed", scenario.seed)
        .addIf(!scenario.player.empty(), "player", scenario.player);
    json.addIf(!scenario.setting.empty(), "setting", scenario.setting);
    addTexts(json, "words", scenario.words);
    json.addIf(!scenario.figures.empty(), "figures", scenario.figures).addIf(scenario.tokens, "tokens", true);
    if (scenario.stage)
        json.add("stage", jsonOf(*scenario.stage, scenario.backdrop));
    json.add("crowd", jsonOf(scenario.crowd)).add("society", jsonOf(scenario.society));
    if (scenario.clock)
        json.add("clock", jsonOf(*scenario.clock));
    addList(json, "schedule", scenario.schedule, 1);
    JsonText kinds = JsonText::object();
    for (const auto& [name, kind] : scenario.kinds)
        kinds.add(name, jsonOf(kind));
    json.addIf(!kinds.isEmptyObject(), "kinds", kinds);
    addList(json, "groups", scenario.groups, 1);
    addList(json, "people", scenario.people, 1);
    addList(json, "relationships", scenario.relationships, 1);
    addList(json, "secrets", scenario.secrets, 1);
    addList(json, "things", scenario.things, 1);
    addList(json, "stickyNotes", scenario.stickyNotes, 1);
    addList(json, "history", scenario.history, 1);
    addList(json, "beliefs", scenario.beliefs, 1);
    addList(json, "sightings", scenario.sightings, 1);
    if (scenario.underWay)
        json.add("underWay", jsonOf(*scenario.underWay));
    if (scenario.packs)
        json.add("packs", JsonText::list(*scenario.packs));
    addList(json, "rules", scenario.rules, 1);
    json.addIf(!scenario.rulesOff.empty(), "rulesOff", JsonText::list(scenario.rulesOff));
    addTexts(json, "rewordings", scenario.rewordings);
    if (scenario.sources)
        addList(json, "sources", *scenario.sources, 1);
    return withUnknown(json, scenario.unknown).text() + '\n';
}

} // namespace hearsay
