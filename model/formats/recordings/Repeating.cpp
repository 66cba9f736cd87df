#include "formats/recordings/Repeating.h"

#include "formats/recordings/Picking.h"

namespace hearsay {
namespace {

/// The fields that name one person, and those that list several.
constexpr auto onePersonKeys =
    std::to_array<std::string_view>({"who", "whom", "from", "to", "actor", "target", "holder"});
constexpr auto peopleKeys = std::to_array<std::string_view>({"witnesses", "only"});

bool isPick(const std::string& key, const nlohmann::json& value)
{
    return value.is_object() && std::ranges::count(onePersonKeys, key) + std::ranges::count(peopleKeys, key) > 0;
}

/// Whether a field for one person has a pick or a list.
bool isSeveral(const std::string& key, const nlohmann::json& value)
{
    return value.is_structured() && std::ranges::count(onePersonKeys, key) > 0;
}

bool hasMember(const nlohmann::json& body, bool (*fits)(const std::string&, const nlohmann::json&))
{
    for (auto member = body.begin(); body.is_object() && member != body.end(); ++member) {
        if (fits(member.key(), member.value()))
            return true;
    }
    return false;
}

/// An input for one person, or for one pair, read for each of several.
class Repeater {
public:
    Repeater(const std::string& key, JsonField& object, const InputScope& scope, PlainReader reader)
        : m_key(key), m_reader(reader), m_where(object.location()), m_scope(scope), m_input{{key, object.json()[key]}}
    {
        JsonField body = object.required(key);
        for (const std::string_view each : onePersonKeys) {
            if (const auto field = body.find(each); field && !field->json().is_structured())
                m_taken.push_back(field->id());
        }
        nlohmann::json purpose = m_input;
        for (auto& [name, field] : body.members()) {
            if (!isPick(name, field.json()) && !isSeveral(name, field.json()))
                continue;
            purpose["field"] = name;
            std::vector<std::string> ids =
                field.isList() ? field.ids() : pickedBy(field, purpose, m_taken, *scope.run, scope.diagnostics);
            if (isSeveral(name, field.json()) && key != "remove") // That is one edit, however many go.
                m_open.emplace_back(name, std::move(ids));
            else
                m_input[key][name] = std::move(ids);
        }
        std::size_t times = 1;
        for (const std::vector<std::string>& ids : std::views::values(m_open)) {
            if (!ids.empty() && times > limits::beings / ids.size())
                body.fail("this is " + overLimit(limits::beings, "people or pairs in one input"));
            times *= ids.size();
        }
        m_isPicked = hasMember(body.json(), isPick);
    }

    std::vector<Input> read()
    {
        fill(0);
        if (m_timesRead > 0)
            return std::move(m_inputs);
        // It is for nobody, but a slip in the rest of it is still one.
        std::vector<std::string> anybody;
        for (const Person& person : m_scope.scenario.people | std::views::take(onePersonKeys.size()))
            anybody.push_back(person.id);
        for (std::vector<std::string>& ids : std::views::values(m_open))
            ids = anybody;
        m_isPicked = true;
        fill(0);
        return {};
    }

private:
    void fill(std::size_t next)
    {
        if (next == m_open.size()) {
            Diagnostics saidAlready;
            JsonField object(m_input, m_where);
            Diagnostics& diagnostics = m_timesRead++ == 0 ? m_scope.diagnostics : saidAlready;
            std::ranges::move(m_reader(m_key, object, {m_scope.scenario, m_scope.run, diagnostics, m_isPicked}),
                              std::back_inserter(m_inputs));
            return;
        }
        for (const std::string& id : m_open[next].second) {
            if (std::ranges::count(m_taken, id) > 0) // Nobody is at both ends.
                continue;
            m_input[m_key][m_open[next].first] = m_taken.emplace_back(id);
            fill(next + 1);
            m_taken.pop_back();
        }
    }

    const std::string& m_key;
    PlainReader m_reader;
    Location m_where;
    const InputScope& m_scope;
    nlohmann::json m_input;
    std::vector<std::pair<std::string, std::vector<std::string>>> m_open; ///< Each field, and who is to fill it.
    std::vector<std::string> m_taken;
    bool m_isPicked = false;
    std::size_t m_timesRead = 0;
    std::vector<Input> m_inputs;
};

} // namespace

bool isForSeveral(const nlohmann::json& body)
{
    return hasMember(body, isPick) || hasMember(body, isSeveral);
}

bool picksPeople(const nlohmann::json& input)
{
    return std::any_of(input.begin(), input.end(), [](const nlohmann::json& body) { return hasMember(body, isPick); });
}

void warnOfEmptyPick(const nlohmann::json& input, const Location& where, Diagnostics& diagnostics)
{
    const auto asksForNone = [](const std::string& key, const nlohmann::json& value) {
        return isPick(key, value)
               && (value.value("count", nlohmann::json()) == 0 || value.value("share", nlohmann::json()) == 0);
    };
    if (picksPeople(input) && std::none_of(input.begin(), input.end(), [&](const nlohmann::json& body) {
            return hasMember(body, asksForNone);
        }))
        diagnostics.warn(where, "this picked nobody, and so did nothing");
}

std::vector<Input> readForEach(const std::string& key, JsonField& input, const InputScope& scope, PlainReader reader)
{
    return Repeater(key, input, scope, reader).read();
}

} // namespace hearsay
