#include "formats/scenarios/FieldSetter.h"

#include "core/Limits.h"
#include "core/Text.h"

namespace hearsay {
namespace {

/// What follows `name` and its dot, if the path opens with it.
std::optional<std::string_view> pathAfter(std::string_view path, std::string_view name)
{
    if (!path.starts_with(name) || (path.size() > name.size() && path[name.size()] != '.'))
        return std::nullopt;
    return path.substr(std::min(name.size() + 1, path.size()));
}

/// What an entry of a list answers to, beside its position.
std::vector<std::string> namesOf(const nlohmann::json& entry)
{
    const auto text = [&](const char* key) {
        return entry.is_object() && entry.contains(key) && entry[key].is_string() ? entry[key].get<std::string>() : "";
    };
    if (!text("id").empty())
        return {text("id")};
    if (!text("from").empty() && !text("to").empty())
        return {text("from") + '.' + text("to"), text("to") + '.' + text("from"),
                text("from") + '.' + text("to") + '.' + text("kind"),
                text("to") + '.' + text("from") + '.' + text("kind")};
    if (!text("type").empty() && !text("actor").empty())
        return {text("type") + '.' + text("actor") + (text("target").empty() ? "" : '.' + text("target"))};
    return {};
}

/// A pair of strengths runs there and back in the order in which a path names the people, whatever the file's order.
void turnRound(nlohmann::json& tie)
{
    if (tie.is_object() && tie.contains("strength") && tie["strength"].is_array())
        std::reverse(tie["strength"].begin(), tie["strength"].end());
}

} // namespace

void FieldSetter::set(nlohmann::json& root, std::string_view path)
{
    if (std::ranges::count(path, '.') > static_cast<int>(limits::nesting))
        throw InputError(m_where, "the path is " + overLimit(limits::nesting, "levels"));
    setWithin(root, path, {});
}

bool FieldSetter::hasUndone(const FieldSetter& earlier) const
{
    const auto isOverwritten = [&](const std::string& trail) {
        const auto next = m_trails.upper_bound(trail);
        return next != m_trails.begin() && trail.starts_with(*std::prev(next));
    };
    return !earlier.m_trails.empty() && std::ranges::all_of(earlier.m_trails, isOverwritten);
}

void FieldSetter::setWithin(nlohmann::json& field, std::string_view path, const std::string& trail)
{
    if (path.empty()) {
        field = m_value;
        m_trails.insert(trail);
    } else if (field.is_array()) {
        setInList(field, path, trail);
    } else if (field.is_object() || field.is_null()) {
        setInObject(field, path, trail);
    } else {
        throw InputError(m_where, "there is no " + inQuotes(path) + " inside " + field.dump());
    }
}

void FieldSetter::setInObject(nlohmann::json& object, std::string_view path, const std::string& trail)
{
    std::string key(path.substr(0, path.find('.')));
    if (key.empty())
        throw InputError(m_where, "the path has two dots in a row");
    for (auto member = object.begin(); member != object.end(); ++member) { // A key may itself be a path.
        if (member.key().size() > key.size() && pathAfter(path, member.key()))
            key = member.key();
    }
    m_hasAdded = m_hasAdded || !object.contains(key);
    setWithin(object[key], *pathAfter(path, key), trail + key + '.');
    if (object[key].is_null())
        object.erase(key);
}

void FieldSetter::setInList(nlohmann::json& list, std::string_view path, const std::string& trail)
{
    const auto setEntry = [&](std::size_t index, std::string_view rest) {
        if (!list[index].is_null() && (!rest.empty() || m_value != "keep"))
            setWithin(list[index], rest, trail + std::to_string(index) + '.');
    };
    // An id may itself hold a dot, so the longest name that fits is the one meant.
    std::vector<std::string> known;
    std::multimap<std::string_view, std::pair<std::size_t, bool>> entriesByRest;
    for (std::size_t index = 0; index < list.size(); ++index) {
        for (bool isBackward = false; const std::string& name : namesOf(list[index])) {
            known.push_back(name);
            if (const auto rest = pathAfter(path, name))
                entriesByRest.emplace(*rest, std::pair(index, isBackward));
            isBackward = !isBackward;
        }
    }
    const std::string step(path.substr(0, path.find('.')));
    if (!entriesByRest.empty()) {
        const std::string_view rest = std::ranges::min(std::views::keys(entriesByRest), {}, &std::string_view::size);
        for (auto [entry, end] = entriesByRest.equal_range(rest); entry != end; ++entry) {
            const auto [index, isBackward] = entry->second;
            if (isBackward)
                turnRound(list[index]);
            setEntry(index, rest);
            if (isBackward)
                turnRound(list[index]);
        }
    } else if (step == "*") {
        for (std::size_t index = 0; index < list.size(); ++index)
            setEntry(index, *pathAfter(path, step));
    } else if (const auto index = numberIn(step); index && *index >= 0 && *index < static_cast<double>(list.size())) {
        setEntry(static_cast<std::size_t>(*index), *pathAfter(path, step));
    } else {
        const bool isOfPairs = !list.empty() && namesOf(list.front()).size() > 1;
        const std::string_view asked = isOfPairs ? path.substr(0, path.find('.', step.size() + 1)) : step;
        throw InputError(m_where, "the list has no entry " + inQuotes(asked) + didYouMean(asked, known));
    }
}

void closeGaps(nlohmann::json& value)
{
    if (value.is_array())
        value.erase(std::remove(value.begin(), value.end(), nlohmann::json()), value.end());
    if (!value.is_structured())
        return;
    for (nlohmann::json& part : value)
        closeGaps(part);
}

} // namespace hearsay
