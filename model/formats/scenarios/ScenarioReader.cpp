#include "core/Limits.h"
#include "formats/scenarios/FieldReader.h"
#include "formats/scenarios/Migration.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/scenarios/StageFields.h"
#include "formats/scenarios/TuningFields.h"
#include "formats/scenarios/UnderWayFields.h"
#include "scenario/Decor.h"
#include "scenario/EntryFields.h"
#include "scenario/Looks.h"
#include "scenario/checking/Validation.h"

#include <utility>

namespace hearsay {
namespace {

class ScenarioReader : public FieldReader<ScenarioReader> {
public:
    using FieldReader::FieldReader;

    void read(JsonField& field, Scenario& scenario)
    {
        std::ignore = field.find("format");
        std::ignore = field.find("version");
        get(field, "title", scenario.title);
        if (const auto seed = field.find("seed"))
            scenario.seed = seed->count();
        get(field, "setting", scenario.setting);
        scenario.setting = lowercase(scenario.setting);
        get(field, "words", scenario.words);
        get(field, "rewordings", scenario.rewordings);
        get(field, "figures", scenario.figures);
        warnIfUndrawn(field, "figures", scenario.figures, figureNames);
        get(field, "tokens", scenario.tokens);
        if (auto stage = field.find("stage")) {
            get(*stage, "backdrop", scenario.backdrop);
            scenario.stage.emplace() = readStage(*stage, m_diagnostics);
        }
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
        get(field, "groups", scenario.groups);
        checkCount(field, "secrets", limits::secrets, "secrets");
        get(field, "secrets", scenario.secrets);
        checkCount(field, "stickyNotes", limits::stickyNotes, "notes");
        get(field, "stickyNotes", scenario.stickyNotes);
        get(field, "clock", scenario.clock);
        get(field, "schedule", scenario.schedule);
        get(field, "things", scenario.things);
        get(field, "sightings", scenario.sightings);
        get(field, "player", scenario.player);
        if (auto underWay = field.find("underWay"))
            scenario.underWay = readUnderWay(*underWay);
        if (auto sources = field.find("sources"))
            read(*sources, scenario.sources.emplace());
        scenario.unknown = field.unknownKeys(m_diagnostics);
    }

private:
    friend FieldReader;
    using FieldReader::read;

    /// "she/her" is how many people write them.
    static void read(JsonField& field, Pronouns& pronouns)
    {
        const std::string text = lowercase(field.text());
        const auto subject = named<Pronouns>(trimmed(text.substr(0, text.find('/'))), pronounNames);
        pronouns = subject ? *subject : field.choice<Pronouns>(pronounNames);
    }

    static void read(JsonField& field, Picture& picture)
    {
        if (!field.json().is_string())
            field.fail("a picture is a text");
        const auto& uri = field.json().get_ref<const std::string&>();
        if (uri.size() / 4 * 3 > limits::pictureMegabytes << 20)
            field.fail("the picture is " + overLimit(limits::pictureMegabytes, "MB"));
        const std::optional<Picture> held = Picture::fromUri(uri);
        if (!held)
            field.fail("a scenario holds the picture itself, as \"data:image/png;base64,...\", or as JPEG or WebP. "
                       "Drop the file on the window to store it");
        picture = *held;
    }

    void read(JsonField& field, Backdrop& backdrop)
    {
        JsonField picture = field.required("picture");
        read(picture, backdrop.picture);
        get(field, "at", backdrop.at);
        backdrop.size = field.required("size").point();
        if (std::min(backdrop.size.x, backdrop.size.y) <= 0)
            field.required("size").fail("a backdrop's size is its width and height, in metres");
        get(field, "square", backdrop.square, 0.0F, 100.0F);
        get(field, "showsTracing", backdrop.showsTracing);
        backdrop.unknown = field.unknownKeys(m_diagnostics);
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
        get(field, "romance", society.romance);
        get(field, "contacts", society.contacts, contactsNames);
        readTuning(field, society);
        society.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, KindSettings& kind)
    {
        get(field, "oneWay", kind.oneWay);
        get(field, "is", kind.is);
        get(field, "reversed", kind.reversed);
        get(field, "colour", kind.colour);
        get(field, "mark", kind.mark);
        get(field, "wording", kind.wording);
        kind.unknown = field.unknownKeys(m_diagnostics);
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

    /// A list of texts is so many choices.
    static void read(JsonField& field, std::map<std::string, std::string>& texts)
    {
        for (const auto& [key, value] : field.members())
            texts[key] = value.isList() ? joined(value.ids(), " | ") : value.text();
    }

    /// What this release cannot draw is kept, and drawn from the seed meanwhile.
    void readLooks(JsonField& field, decltype(Person::looks)& looks)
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

    static void read(JsonField& field, std::map<std::string, float>& traits, float lowest, float highest)
    {
        for (const auto& [name, value] : field.members()) {
            if (name == "stress")
                value.fail("stress is no trait: it stands beside \"traits\"");
            traits[name] = value.number(lowest, highest);
        }
    }

    template <HasFields Entry>
    void read(JsonField& object, Entry& entry)
    {
        forEachField<Entry>([&](const auto& row) {
            if (std::optional<JsonField> field = row.isRequired ? object.required(row.key) : object.find(row.key)) {
                if (row.isUnknown && field->json().is_string() && lowercase(field->text()) == unknownAge)
                    entry.*row.isUnknown = true;
                else
                    this->readAsRowSays(*field, entry.*row.member, row);
            }
        });
        entry.unknown = object.unknownKeys(m_diagnostics);
    }

    template <typename Value>
    void readAsRowSays(JsonField& field, Value& value, const auto& row)
    {
        if constexpr (requires { value.has_value(); })
            readAsRowSays(field, value.emplace(), row);
        else if constexpr (std::is_same_v<Value, float> || std::is_same_v<Value, std::map<std::string, float>>)
            read(field, value, row.lowest, row.highest);
        else if constexpr (std::is_same_v<Value, decltype(Person::looks)>)
            readLooks(field, value);
        else if constexpr (std::is_enum_v<Value> && !std::is_same_v<Value, Pronouns>)
            read(field, value, row.choices);
        else
            read(field, value);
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
        get(field, "knownTo", relationship.knownTo);
        relationship.secret = relationship.knownTo.has_value();
        get(field, "secret", relationship.secret);
        get(field, "fixed", relationship.fixed);
        get(field, "notes", relationship.notes);
        if (const auto weight = field.find("weight"))
            relationship.weight = weight->number(0, limits::tieWeight);
        relationship.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, CastSource& source)
    {
        source.name = field.required("name").text();
        get(field, "choices", source.choices);
        source.digests = field.required("digests").text();
    }

    void read(JsonField& field, PastEvent& event)
    {
        event.type = field.required("type").text();
        event.actor = field.required("actor").id();
        get(field, "target", event.target);
        get(field, "tags", event.tags);
        get(field, "witnesses", event.witnesses);
        get(field, "settled", event.settled);
        get(field, "with", event.with);
        get(field, "times", event.times);
        get(field, "when", event.when, -1e9F, 0.0F);
        event.unknown = field.unknownKeys(m_diagnostics);
    }

    void read(JsonField& field, PastEvidence& piece)
    {
        get(field, "how", piece.how, howNames);
        get(field, "from", piece.from);
        get(field, "when", piece.when, -1e9F, 0.0F);
        std::ignore = field.unknownKeys(m_diagnostics);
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
        get(field, "place", belief.place);
        get(field, "when", belief.when, -1e9F, 0.0F);
        get(field, "lasting", belief.lasting);
        get(field, "believer", belief.believer);
        get(field, "size", belief.size, 0.0F, 100.0F);
        get(field, "times", belief.times);
        get(field, "missed", belief.missed);
        if (std::ranges::any_of(belief.missed, [&](std::size_t nth) { return nth >= belief.times; }))
            field.required("missed").fail("these are earlier times of the deed, so each is less than \"times\"");
        get(field, "renewed", belief.renewed, -1e9F, 0.0F);
        get(field, "evidence", belief.evidence);
        get(field, "toldTo", belief.toldTo);
        get(field, "quiet", belief.quiet);
        get(field, "ruledOut", belief.ruledOut);
        belief.unknown = field.unknownKeys(m_diagnostics);
    }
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
        nlohmann::json json = parseJson(text, where);
        std::ignore = migrateScenario(json, where, diagnostics);
        JsonField root(json, where);
        ScenarioReader(diagnostics).read(root, scenario);
    } catch (const InputError& error) {
        diagnostics.add(error);
    }
    diagnostics.throwIfFailed();

    validate(scenario, file, diagnostics);
    diagnostics.throwIfFailed();
    return scenario;
}

} // namespace hearsay
