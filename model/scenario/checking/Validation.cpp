#include "scenario/checking/Validation.h"

#include "core/Limits.h"
#include "core/Text.h"
#include "scenario/EntryFields.h"
#include "scenario/ReservedWords.h"
#include "scenario/SettingWords.h"
#include "scenario/checking/KnownIds.h"
#include "scenario/checking/LongTexts.h"

#include <ranges>
#include <set>
#include <unordered_map>

namespace hearsay {
namespace {

class Validator {
public:
    Validator(const Scenario& scenario, const std::string& file, Diagnostics& diagnostics)
        : m_scenario(scenario), m_file(file), m_diagnostics(diagnostics)
    {
    }

    void checkAll()
    {
        if (!isWithinLimits())
            return;
        if (m_scenario.stage)
            checkEach("stage.places", m_scenario.stage->places);
        checkSetting();
        checkKinds();
        checkEach("groups", m_scenario.groups);
        checkEach("people", m_scenario.people);
        checkLuck();
        checkEach("things", m_scenario.things);
        checkWorld();
        checkWhatPeopleName();
        checkGroups();
        checkEach("secrets", m_scenario.secrets);
        checkEach("relationships", m_scenario.relationships);
        checkEach("history", m_scenario.history);
        checkEach("beliefs", m_scenario.beliefs);
        checkEach("sightings", m_scenario.sightings);
        if (const std::optional<Diagnostic> text = firstLongText(m_scenario, m_file))
            m_diagnostics.warn(text->where, text->cause);
    }

private:
    [[nodiscard]] Location at(std::string path) const { return {.file = m_file, .field = std::move(path)}; }
    void fail(const EntryPath& field, std::string cause) { m_diagnostics.fail(at(field.path()), std::move(cause)); }

    bool isWithinLimits()
    {
        const std::size_t beings = m_scenario.people.size() + m_scenario.crowd.extras;
        if (beings > limits::beings) {
            m_diagnostics.fail(at(m_scenario.crowd.extras > 0 ? "crowd.extras" : "people"),
                               withThousands(beings) + " is " + overLimit(limits::beings, "beings"));
        }
        if (m_scenario.relationships.size() > limits::relationships)
            m_diagnostics.fail(at("relationships"), overLimit(limits::relationships, "relationships"));
        bool isWithin = beings <= limits::beings && m_scenario.relationships.size() <= limits::relationships;
        const auto cap = [&](std::size_t count, std::size_t limit, const std::string& path, const std::string& unit) {
            if (count > limit)
                m_diagnostics.fail(at(path), withThousands(count) + " is " + overLimit(limit, unit));
            isWithin = isWithin && count <= limit;
        };
        cap(m_scenario.secrets.size(), limits::secrets, "secrets", "secrets");
        cap(m_scenario.things.size(), limits::things, "things", "things");
        cap(m_scenario.stickyNotes.size(), limits::stickyNotes, "stickyNotes", "notes");
        cap(m_scenario.schedule.size(), limits::appointments, "schedule", "entries");
        if (const Shared<Stage>& stage = m_scenario.stage) {
            cap(stage->doors.size(), limits::doors, "stage.doors", "doors");
            cap(stage->passages.size(), limits::passages, "stage.passages", "passages");
            cap(static_cast<std::size_t>(std::ranges::count_if(stage->places, &Place::isRoom)), limits::rooms,
                "stage.places", "rooms");
        }
        return isWithin;
    }

    void checkEach(std::string_view list, const auto& items)
    {
        for (std::size_t i = 0; i < items.size() && m_diagnostics.errors().size() <= Diagnostics::mostListed; ++i)
            check(items[i], EntryPath{list, i});
    }

    void check(const Place& place, const EntryPath& field)
    {
        m_ids.declare(m_ids.places, place.id, field);
        warnIfOffStage(place.at, field.at(place.isRoom() ? "outline" : "at"));
        if (place.isRoom() && areaOf(place.outline) < 0.25F)
            fail(field.at("outline"), "this encloses no room to stand in. The corners go in order round the room");
        if (!std::ranges::all_of(place.seats, [&](Vec2 seat) { return place.contains(seat); }))
            m_diagnostics.warn(at(field.at("seats").path()),
                               "a seat lies outside " + inQuotes(place.id) + ", so whoever takes it is not there");
    }

    void checkWorld()
    {
        if (m_scenario.stage) {
            checkEach("stage.doors", m_scenario.stage->doors);
            checkEach("stage.passages", m_scenario.stage->passages);
            for (std::size_t i = 0; i < m_scenario.stage->places.size(); ++i)
                m_ids.peopleOrGroupsAt({"stage.places", i, "privateTo"}, m_scenario.stage->places[i].privateTo);
        }
        if (!m_scenario.schedule.empty() && !m_scenario.clock)
            m_diagnostics.fail(at("schedule"),
                               R"(a schedule needs a "clock", such as {"start": "18:00", "day": 1440})");
        checkEach("schedule", m_scenario.schedule);
        if (const std::string& id = m_scenario.player; !id.empty() && !m_ids.people.contains(id))
            m_diagnostics.fail(at("player"),
                               "nobody has the id " + inQuotes(id)
                                   + didYouMean(id, m_scenario.people | std::views::transform(&Person::id)));
    }

    void checkWhatPeopleName()
    {
        for (std::size_t i = 0;
             i < m_scenario.people.size() && m_diagnostics.errors().size() <= Diagnostics::mostListed; ++i) {
            const Person& person = m_scenario.people[i];
            if (person.want && (person.want->kind.empty() || person.want->of == person.id))
                fail({"people", i, "want"},
                     "a want has a kind, such as \"revenge\", and is of somebody else or of nobody");
            checkIds(person, {"people", i});
            for (const std::string& group : std::views::keys(person.standing))
                m_ids.groupAt({"people", i, "standing"}, group);
        }
    }

    void checkIds(const auto& entry, const EntryPath& field)
    {
        forEachIdIn(entry, [&](Referent names, std::string_view key, const std::string& id) {
            if (names == Referent::Group)
                m_ids.groupAt(field.at(key), id);
            else if (names == Referent::Place)
                m_ids.placeAt(field.at(key), id);
            else if (names == Referent::PersonOrGroup)
                m_ids.peopleOrGroupsAt(field.at(key), {id});
            else if (names == Referent::Person && (!id.empty() || key != "leader"))
                m_ids.personAt(field.at(key), id);
            else if (!id.empty())
                m_ids.subjectAt(field.at(key), id);
        });
    }

    void checkSetting()
    {
        if (const std::string& name = m_scenario.setting; !name.empty() && std::ranges::count(settingNames, name) == 0)
            m_diagnostics.fail(at("setting"),
                               "there is no setting called " + inQuotes(name) + ". There are "
                                   + listed(std::vector<std::string>(settingNames.begin(), settingNames.end()))
                                   + ", and \"words\" changes any of them");
    }

    void checkGroups()
    {
        for (std::size_t i = 0; const Group& group : m_scenario.groups) {
            const EntryPath field{"groups", i++};
            checkIds(group, field);
            const auto isAmong = [](const std::vector<std::string>& ids, const std::string& id) {
                return std::ranges::count(ids, id) > 0;
            };
            if (isAmong(group.rivals, group.id) || isAmong(group.allies, group.id))
                fail(field, "a group is no rival or ally of itself");
            for (const std::string& rival : group.rivals) {
                const auto other = m_ids.groups.find(rival);
                if (isAmong(group.allies, rival)
                    || (other != m_ids.groups.end() && isAmong(m_scenario.groups[other->second].allies, group.id)))
                    fail(field.at("rivals"), inQuotes(rival) + " is both a rival and an ally");
            }
        }
    }

    void check(const Secret& secret, const EntryPath& field)
    {
        m_ids.declare(m_ids.secrets, secret.id, field);
        checkIds(secret, field);
        if (isReserved(secret.id) || isBuiltInKind(secret.id) || secret.id == "meet" || secret.id == "tell")
            fail(field.at("id"), mendFor(secret.id));
        else if (m_scenario.kinds.contains(secret.id))
            fail(field.at("id"), inQuotes(secret.id) + " is already a kind of tie");
        if (secret.about.empty() || secret.about.size() > limits::subjects
            || std::set(secret.about.begin(), secret.about.end()).size() < secret.about.size())
            fail(field.at("about"), "a secret is about one to four different people");
        if (trimmed(secret.text).empty())
            fail(field.at("text"), "a secret needs words, such as \"{A} forged the will\"");
        for (std::size_t i = secret.about.size(); i < limits::subjects; ++i) {
            if (const std::string blank{'{', static_cast<char>('A' + i), '}'};
                i > 0 && secret.text.find(blank) != std::string::npos)
                fail(field.at("text"), blank + " stands for nobody, as the secret is about "
                                           + counted(secret.about.size(), "person", "people"));
        }
    }

    void check(const Door& door, const EntryPath& field)
    {
        if (constexpr float widest = 20; door.from == door.to || !isWithin(door.from, door.to, widest))
            fail(field,
                 "a door runs from one side of its gap to the other, and is at most " + numberText(widest) + " m wide");
    }

    void check(const Passage& passage, const EntryPath& field)
    {
        warnIfOffStage(passage.from, field.at("from"));
        warnIfOffStage(passage.to, field.at("to"));
    }

    void check(const Appointment& appointment, const EntryPath& field)
    {
        m_ids.peopleOrGroupsAt(field.at("who"), appointment.who);
        if (appointment.place.empty())
            fail(field.at("place"), "an entry needs a place");
        m_ids.placeAt(field.at("place"), appointment.place);
    }

    void check(const Thing& thing, const EntryPath& field)
    {
        m_ids.declare(m_ids.things, thing.id, field);
        if (m_ids.people.contains(thing.id) || m_ids.places.contains(thing.id))
            fail(field.at("id"), inQuotes(thing.id) + " is already the id of a "
                                     + (m_ids.people.contains(thing.id) ? "person" : "place"));
        for (const auto& [key, id] :
             {std::pair("owner", &thing.owner), {"holder", &thing.holder}, {"hiddenBy", &thing.hiddenBy}}) {
            if (!id->empty())
                m_ids.personAt(field.at(key), *id);
        }
        if (thing.at && !thing.holder.empty())
            fail(field, R"(a thing lies "at" a point or has a "holder", not both)");
        else if (thing.at)
            warnIfOffStage(*thing.at, field.at("at"));
        else if (thing.firstHolder().empty())
            fail(field, R"(a thing needs a point to lie "at", or a "holder")");
    }

    void check(const PastSighting& sighting, const EntryPath& field)
    {
        m_ids.personAt(field.at("who"), sighting.who);
        m_ids.personAt(field.at("saw"), sighting.saw);
        m_ids.placeAt(field.at("place"), sighting.place);
        if (sighting.to < sighting.from)
            fail(field.at("to"), "it ends before it begins");
    }

    void checkKinds()
    {
        for (const auto& [name, kind] : m_scenario.kinds) {
            const auto failAt = [&, &name = name](const char* key, std::string cause) {
                m_diagnostics.fail(at("kinds." + name + '.' + key), std::move(cause));
            };
            if (isReserved(name))
                m_diagnostics.fail(at("kinds." + name), mendFor(name));
            if (kind.is && isReserved(*kind.is))
                failAt("is", mendFor(*kind.is));
            if (const std::string last = m_scenario.lineageOf(name).back().name; m_scenario.lineageOf(last).size() > 1)
                failAt("is", inQuotes(name) + " comes round to count as itself, or through "
                                 + overLimit(limits::nesting, "kinds"));
            else if (kind.is && !kind.is->empty() && std::ranges::count(commonKinds, name) > 0 && name != "parent"
                     && name != "sibling")
                failAt("is", inQuotes(name) + " is built in, and counts as nothing else");
            if (!kind.wording.empty()
                && (kind.wording.find("{A}") == std::string::npos || kind.wording.find("{B}") == std::string::npos))
                failAt("wording", "a wording names both people, as in \"{A} owes {B} money\"");
            if (constexpr std::size_t longestMark = 4; lettersIn(kind.mark) > longestMark)
                failAt("mark", "a mark is a letter or a sign, and this is " + overLimit(longestMark, "characters"));
        }
    }

    /// Two who were drawn alike would look alike, and rules would take one's turn for the other's.
    void checkLuck()
    {
        IdIndex renamed;
        for (std::size_t i = 0; i < m_scenario.people.size(); ++i) {
            const Person& person = m_scenario.people[i];
            const auto namesake = m_ids.people.find(person.drawnAs);
            if (person.luckKey() != person.id
                && (!renamed.emplace(person.drawnAs, i).second
                    || (namesake != m_ids.people.end()
                        && m_scenario.people[namesake->second].luckKey() == person.drawnAs)))
                fail({"people", i, "drawnAs"}, "somebody else is drawn as " + inQuotes(person.drawnAs) + " already");
        }
    }

    void check(const Group& group, const EntryPath& field) { m_ids.declare(m_ids.groups, group.id, field); }

    void check(const Person& person, const EntryPath& field)
    {
        m_ids.declare(m_ids.people, person.id, field);
        if (isExtraId(person.id))
            fail(field.at("id"), inQuotes(person.id) + " is kept for an extra. Choose another id");
        if (person.traits.contains(std::string(ageWord)))
            fail(field.at("traits"), "an age stands beside \"traits\". Otherwise: " + mendFor(ageWord));
        if (person.start)
            warnIfOffStage(*person.start, field.at("start"));
    }

    void warnIfOffStage(Vec2 point, const EntryPath& field)
    {
        if (m_scenario.stage && !Box{{}, m_scenario.stage->extent()}.contains(point))
            m_diagnostics.warn(at(field.path()), "this is off the stage, so the nearest open ground is used");
    }

    void check(const Relationship& relationship, const EntryPath& field)
    {
        const auto from = m_ids.personAt(field.at("from"), relationship.from);
        const auto to = m_ids.personAt(field.at("to"), relationship.to);
        if (relationship.kind.empty())
            fail(field.at("kind"), "a kind cannot be empty");
        if (isReserved(relationship.kind))
            fail(field.at("kind"), mendFor(relationship.kind));
        if (m_ids.secrets.contains(relationship.kind))
            fail(field.at("kind"), inQuotes(relationship.kind) + " is already the id of a secret");
        for (const std::string& knower : relationship.knownTo.value_or(std::vector<std::string>()))
            m_ids.personAt(field.at("knownTo"), knower);
        if (!from || !to)
            return;
        if (from == to)
            fail(field, inQuotes(relationship.from) + " is at both ends. A relationship needs two people");
        else if (agrees(*from, *to, relationship.strength, field))
            agrees(*to, *from, m_scenario.strengthBackOf(relationship), field);
    }

    bool agrees(std::size_t from, std::size_t to, std::optional<float> strength, const EntryPath& field)
    {
        if (!strength)
            return true;
        const auto& [earlier, entry] =
            m_strengths.try_emplace(std::uint64_t{from} * m_scenario.people.size() + to, *strength, field.index)
                .first->second;
        if (earlier != *strength) {
            fail(field.at("strength"),
                 "from " + inQuotes(m_scenario.people[from].id) + " to " + inQuotes(m_scenario.people[to].id)
                     + " it is " + numberText(*strength) + " here but " + numberText(earlier) + " in "
                     + EntryPath{field.list, entry}.path() + ". Two people have one strength each way");
        }
        return earlier == *strength;
    }

    void check(const PastEvent& event, const EntryPath& field)
    {
        if (event.type.empty())
            fail(field.at("type"), "a type cannot be empty");
        m_ids.personAt(field.at("actor"), event.actor);
        if (!event.target.empty())
            m_ids.subjectAt(field.at("target"), event.target);
        if (event.with.size() > limits::subjects - 2 || (!event.with.empty() && event.target.empty()))
            fail(field.at("with"), "this holds one or two ids, which come after the target");
        for (const std::string& subject : event.with)
            m_ids.subjectAt(field.at("with"), subject);
        for (const std::string& witness : event.witnesses)
            m_ids.personAt(field.at("witnesses"), witness);
    }

    void check(const PriorBelief& belief, const EntryPath& field)
    {
        m_ids.personAt(field.at("holder"), belief.holder);
        if (!belief.from.empty())
            m_ids.personAt(field.at("from"), belief.from);
        if (belief.claim.kind.empty())
            fail(field.at("claim.kind"), "a kind cannot be empty");
        if (belief.claim.about.empty() || belief.claim.about.size() > limits::subjects)
            fail(field.at("claim.about"), "a claim is about one to four people, things or places");
        for (const std::string& subject : belief.claim.about)
            m_ids.subjectAt(field.at("claim.about"), subject);
        m_ids.placeAt(field.at("place"), belief.place);
        if (!belief.believer.empty())
            m_ids.personAt(field.at("believer"), belief.believer);
        for (const std::string& listener : belief.toldTo)
            m_ids.personAt(field.at("toldTo"), listener);
        for (const PastEvidence& piece : belief.evidence) {
            if (!piece.from.empty())
                m_ids.personAt(field.at("evidence"), piece.from);
        }
    }

    const Scenario& m_scenario;
    const std::string& m_file;
    Diagnostics& m_diagnostics;
    KnownIds m_ids{m_scenario, m_file, m_diagnostics};
    std::unordered_map<std::uint64_t, std::pair<float, std::size_t>> m_strengths; ///< By pair: the value and its entry.
};

} // namespace

void validate(const Scenario& scenario, const std::string& file, Diagnostics& diagnostics)
{
    Validator(scenario, file, diagnostics).checkAll();
}

} // namespace hearsay
