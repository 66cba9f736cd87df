#include "formats/scenarios/UnderWayFields.h"

namespace hearsay {
namespace {

constexpr float longestWait = 1e9F;

JsonText rolesJson(const UnderWay::Roles& roles)
{
    JsonText json = JsonText::object();
    for (const auto& [role, claim] : roles)
        json.add(role, claim.kind.empty() ? JsonText(claim.about.front()) : claimJson(claim));
    return json;
}

JsonText entryJson(const UnderWay::Happening& event)
{
    JsonText json = JsonText::object().add("deed", claimJson(event.deed)).add("when", event.when);
    if (event.about)
        json.add("about", claimJson(*event.about)).addIf(event.isFounded, "founded", true);
    json.addIfAny("tags", event.tags).addIfAny("witnesses", event.witnesses);
    return json.addIf(event.isUnnoticed, "unnoticed", true).addIf(event.isNews, "news", true);
}

JsonText entryJson(const UnderWay::Match& match)
{
    JsonText json = JsonText::object().add("rule", match.rule).add("roles", rolesJson(match.roles));
    json.addIfAny("after", match.after).addIfSet("firesAt", match.firesAt).addIfSet("plot", match.plot);
    return json.addIf(!match.vetoes.empty(), "vetoes", JsonText::list(match.vetoes, rolesJson));
}

JsonText cueJson(const UnderWay::Cue& cue)
{
    JsonText json = JsonText::object().add("rule", cue.rule).add("roles", rolesJson(cue.roles)).add("fork", cue.fork);
    return json.add("opensAt", cue.opensAt).addIfAny("witnesses", cue.witnesses);
}

JsonText entryJson(const UnderWay::Plot& plot)
{
    JsonText json =
        JsonText::object().add("rule", plot.rule).addIfAny("title", plot.title).addIfAny("people", plot.people);
    return json.addIfAny("done", plot.done).add("cues", JsonText::list(plot.cues, cueJson));
}

JsonText entryJson(const UnderWay::Rest& rest)
{
    return JsonText::object().add("rule", rest.rule).add("roles", rolesJson(rest.roles)).addIfSet("until", rest.until);
}

JsonText entryJson(const UnderWay::Errand& errand)
{
    JsonText json = JsonText::object().add("who", errand.who).add("kind", errand.kind).addIfAny("whom", errand.whom);
    return json.addIfAny("place", errand.place).addIfSet("seconds", errand.seconds).addIfAny("how", errand.discretion);
}

JsonText entryJson(const UnderWay::Feeling& feeling)
{
    return JsonText::object().add("from", feeling.from).add("to", feeling.to).add("strength", feeling.strength);
}

template <typename T>
std::vector<T> entriesIn(JsonField& object, std::string_view key, const auto& readEntry)
{
    std::vector<T> entries;
    const std::optional<JsonField> list = object.find(key);
    for (std::size_t i = 0; list && i < list->listSize(); ++i) {
        JsonField entry = (*list)[i];
        entries.push_back(readEntry(entry));
    }
    return entries;
}

std::string textIn(JsonField& object, std::string_view key)
{
    const std::optional<JsonField> field = object.find(key);
    return field ? field->id() : "";
}

bool flagIn(JsonField& object, std::string_view key)
{
    const std::optional<JsonField> field = object.find(key);
    return field && field->flag();
}

std::optional<float> waitIn(JsonField& object, std::string_view key)
{
    const std::optional<JsonField> field = object.find(key);
    return field ? std::optional(field->number(0, longestWait)) : std::nullopt;
}

UnderWay::Roles rolesIn(const JsonField& field)
{
    UnderWay::Roles roles;
    for (auto& [role, value] : field.members())
        roles[role] = value.json().is_object() ? readClaim(value) : WrittenClaim{"", {value.id()}};
    return roles;
}

std::vector<std::string> idsIn(JsonField& object, std::string_view key)
{
    return entriesIn<std::string>(object, key, [](const JsonField& each) { return each.id(); });
}

UnderWay::Cue cueIn(JsonField& field)
{
    return {field.required("rule").id(), rolesIn(field.required("roles")),
            static_cast<std::size_t>(field.required("fork").count()),
            field.required("opensAt").number(-longestWait, longestWait), idsIn(field, "witnesses")};
}

UnderWay::Plot plotIn(JsonField& field)
{
    return {field.required("rule").id(), textIn(field, "title"), idsIn(field, "people"), idsIn(field, "done"),
            entriesIn<UnderWay::Cue>(field, "cues", cueIn)};
}

UnderWay::Happening happeningIn(JsonField& field)
{
    JsonField deed = field.required("deed");
    std::optional<JsonField> about = field.find("about");

    return {readClaim(deed),
            about ? std::optional(readClaim(*about)) : std::nullopt,
            idsIn(field, "tags"),
            idsIn(field, "witnesses"),
            field.required("when").number(-longestWait, 0),
            flagIn(field, "unnoticed"),
            flagIn(field, "founded"),
            flagIn(field, "news")};
}

} // namespace

UnderWay readUnderWay(JsonField& field)
{
    UnderWay read{entriesIn<UnderWay::Happening>(field, "events", happeningIn),
                  entriesIn<UnderWay::Plot>(field, "plots", plotIn)};
    const auto event = [&](const JsonField& index) {
        if (index.count() >= read.events.size())
            index.fail("there is no such entry in \"events\"");
        return static_cast<std::size_t>(index.count());
    };
    read.matches = entriesIn<UnderWay::Match>(field, "matches", [&](JsonField& each) {
        const std::optional<JsonField> plot = each.find("plot");
        if (plot && plot->count() >= read.plots.size())
            plot->fail("there is no such entry in \"plots\"");
        return UnderWay::Match{each.required("rule").id(),
                               rolesIn(each.required("roles")),
                               entriesIn<std::size_t>(each, "after", event),
                               entriesIn<UnderWay::Roles>(each, "vetoes", rolesIn),
                               waitIn(each, "firesAt"),
                               plot ? std::optional<std::size_t>(plot->count()) : std::nullopt};
    });
    read.rests = entriesIn<UnderWay::Rest>(field, "rests", [](JsonField& each) {
        return UnderWay::Rest{each.required("rule").id(), rolesIn(each.required("roles")), waitIn(each, "until")};
    });
    read.errands = entriesIn<UnderWay::Errand>(field, "errands", [](JsonField& each) {
        return UnderWay::Errand{each.required("who").id(), each.required("kind").id(), textIn(each, "whom"),
                                textIn(each, "place"),     waitIn(each, "seconds"),    textIn(each, "how")};
    });
    read.feelings = entriesIn<UnderWay::Feeling>(field, "feelings", [](JsonField& each) {
        return UnderWay::Feeling{each.required("from").id(), each.required("to").id(),
                                 each.required("strength").number(-100, 100)};
    });
    return read;
}

std::vector<std::pair<std::string_view, std::vector<JsonText>>> listsOf(const UnderWay& underWay)
{
    std::vector<std::pair<std::string_view, std::vector<JsonText>>> lists;
    const auto add = [&](std::string_view key, const auto& entries) {
        if (!entries.empty())
            lists.emplace_back(key, std::vector<JsonText>());
        for (const auto& entry : entries)
            lists.back().second.push_back(entryJson(entry));
    };
    add("events", underWay.events);
    add("plots", underWay.plots);
    add("matches", underWay.matches);
    add("rests", underWay.rests);
    add("errands", underWay.errands);
    add("feelings", underWay.feelings);
    return lists;
}

} // namespace hearsay
