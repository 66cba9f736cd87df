#include "scenario/Validation.h"

#include "core/Limits.h"
#include "core/Text.h"

#include <ranges>
#include <unordered_map>

namespace hearsay {
namespace {

/// A field's path, spelt out only if it turns out to be at fault.
struct Field {
    std::string_view list;
    std::size_t index = 0;
    std::string_view key;

    [[nodiscard]] Field at(std::string_view member) const { return {list, index, member}; }
    [[nodiscard]] std::string path() const
    {
        return std::string(list) + '[' + std::to_string(index) + (key.empty() ? "]" : "].") + std::string(key);
    }
};

using IdIndex = std::unordered_map<std::string_view, std::size_t>;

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
        checkKinds();
        checkEach("groups", m_scenario.groups);
        checkEach("people", m_scenario.people);
        checkLuck();
        checkEach("relationships", m_scenario.relationships);
        checkEach("history", m_scenario.history);
        checkEach("beliefs", m_scenario.beliefs);
    }

private:
    [[nodiscard]] Location at(std::string path) const { return {.file = m_file, .field = std::move(path)}; }
    void fail(const Field& field, std::string cause) { m_diagnostics.fail(at(field.path()), std::move(cause)); }

    bool isWithinLimits()
    {
        const std::size_t beings = m_scenario.people.size() + m_scenario.crowd.extras;
        if (beings > limits::beings) {
            m_diagnostics.fail(at(m_scenario.crowd.extras > 0 ? "crowd.extras" : "people"),
                               withThousands(beings) + " is " + overLimit(limits::beings, "beings"));
        }
        if (m_scenario.relationships.size() > limits::relationships)
            m_diagnostics.fail(at("relationships"), overLimit(limits::relationships, "relationships"));
        return beings <= limits::beings && m_scenario.relationships.size() <= limits::relationships;
    }

    void checkEach(std::string_view list, const auto& items)
    {
        for (std::size_t i = 0; i < items.size() && m_diagnostics.errors().size() <= Diagnostics::mostListed; ++i)
            check(items[i], Field{list, i});
    }

    void checkUnique(IdIndex& known, const std::string& id, const Field& field)
    {
        if (id.empty())
            fail(field.at("id"), "an id cannot be empty");
        else if (const auto [first, isNew] = known.emplace(id, field.index); !isNew)
            fail(field.at("id"), inQuotes(id) + " is already the id of " + Field{field.list, first->second}.path());
    }

    std::optional<std::size_t> personAt(const Field& field, const std::string& id)
    {
        if (const auto found = m_people.find(id); found != m_people.end())
            return found->second;
        const auto ids = m_scenario.people | std::views::transform(&Person::id);
        fail(field, "nobody has the id " + inQuotes(id) + didYouMean(id, ids));
        return std::nullopt;
    }

    void check(const Place& place, const Field& field)
    {
        checkUnique(m_places, place.id, field);
        warnIfOffStage(place.at, field.at("at"));
    }

    void checkKinds()
    {
        for (const auto& [name, kind] : m_scenario.kinds) {
            const auto failAt = [&, &name = name](const char* key, std::string cause) {
                m_diagnostics.fail(at("kinds." + name + '.' + key), std::move(cause));
            };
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
            const auto namesake = m_people.find(person.drawnAs);
            if (person.luckKey() != person.id
                && (!renamed.emplace(person.drawnAs, i).second
                    || (namesake != m_people.end() && m_scenario.people[namesake->second].luckKey() == person.drawnAs)))
                fail({"people", i, "drawnAs"}, "somebody else is drawn as " + inQuotes(person.drawnAs) + " already");
        }
    }

    void check(const Group& group, const Field& field) { checkUnique(m_groups, group.id, field); }

    void check(const Person& person, const Field& field)
    {
        checkUnique(m_people, person.id, field);
        if (isExtraId(person.id))
            fail(field.at("id"), inQuotes(person.id) + " is kept for an extra. Choose another id");
        if (!person.home.empty() && !m_places.contains(person.home)) {
            const std::string hint =
                m_scenario.stage ? didYouMean(person.home, m_scenario.stage->places | std::views::transform(&Place::id))
                                 : "";
            fail(field.at("home"), "no place has the id " + inQuotes(person.home) + hint);
        }
        for (const std::string& group : person.groups) {
            if (!m_groups.contains(group))
                fail(field.at("groups"),
                     "no group has the id " + inQuotes(group)
                         + didYouMean(group, m_scenario.groups | std::views::transform(&Group::id)));
        }
        if (person.start)
            warnIfOffStage(*person.start, field.at("start"));
    }

    void warnIfOffStage(Vec2 point, const Field& field)
    {
        if (m_scenario.stage && !Box{{}, m_scenario.stage->extent()}.contains(point))
            m_diagnostics.warn(at(field.path()), "this is off the stage, so the nearest open ground is used");
    }

    void check(const Relationship& relationship, const Field& field)
    {
        const auto from = personAt(field.at("from"), relationship.from);
        const auto to = personAt(field.at("to"), relationship.to);
        if (relationship.kind.empty())
            fail(field.at("kind"), "a kind cannot be empty");
        if (!from || !to)
            return;
        if (from == to)
            fail(field, inQuotes(relationship.from) + " is at both ends. A relationship needs two people");
        else if (agrees(*from, *to, relationship.strength, field))
            agrees(*to, *from, m_scenario.strengthBackOf(relationship), field);
    }

    bool agrees(std::size_t from, std::size_t to, std::optional<float> strength, const Field& field)
    {
        if (!strength)
            return true;
        const auto& [earlier, entry] =
            m_strengths.try_emplace(from * m_scenario.people.size() + to, *strength, field.index).first->second;
        if (earlier != *strength) {
            fail(field.at("strength"),
                 "from " + inQuotes(m_scenario.people[from].id) + " to " + inQuotes(m_scenario.people[to].id)
                     + " it is " + numberText(*strength) + " here but " + numberText(earlier) + " in "
                     + Field{field.list, entry}.path() + ". Two people have one strength each way");
        }
        return earlier == *strength;
    }

    void check(const PastEvent& event, const Field& field)
    {
        if (event.type.empty())
            fail(field.at("type"), "a type cannot be empty");
        personAt(field.at("actor"), event.actor);
        if (!event.target.empty())
            personAt(field.at("target"), event.target);
        for (const std::string& witness : event.witnesses)
            personAt(field.at("witnesses"), witness);
    }

    void check(const PriorBelief& belief, const Field& field)
    {
        personAt(field.at("holder"), belief.holder);
        if (!belief.from.empty())
            personAt(field.at("from"), belief.from);
        if (belief.claim.kind.empty())
            fail(field.at("claim.kind"), "a kind cannot be empty");
        if (belief.claim.about.empty() || belief.claim.about.size() > 2)
            fail(field.at("claim.about"), "a claim is about one or two people");
        for (const std::string& subject : belief.claim.about)
            personAt(field.at("claim.about"), subject);
    }

    const Scenario& m_scenario;
    const std::string& m_file;
    Diagnostics& m_diagnostics;
    IdIndex m_people;
    IdIndex m_places;
    IdIndex m_groups;
    std::unordered_map<std::size_t, std::pair<float, std::size_t>> m_strengths; ///< By pair: the value and its entry.
};

} // namespace

void validate(const Scenario& scenario, const std::string& file, Diagnostics& diagnostics)
{
    Validator(scenario, file, diagnostics).checkAll();
}

} // namespace hearsay
