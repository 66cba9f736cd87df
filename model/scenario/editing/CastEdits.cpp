#include "scenario/editing/CastEdits.h"

#include "scenario/EntryFields.h"
#include "scenario/WordLists.h"
#include "scenario/editing/FreeIds.h"
#include "scenario/editing/KeptKinship.h"
#include "scenario/editing/Mentions.h"
#include "scenario/editing/RuleEdits.h"

#include <algorithm>
#include <ranges>

namespace hearsay {
namespace {

/// "Alan" of "Dr Alan Crane", "Reed" of "Inspector Reed", and "Stranger" of "The Stranger".
std::string tellingPartOf(const Person& person)
{
    const std::string name = person.forename.value_or("").empty() ? person.surname : *person.forename;
    const std::size_t space = name.find(' ');
    const std::string first = lowercase(name.substr(0, space));
    return space != std::string::npos && (first == "the" || first == "a" || first == "an") ? name.substr(space) : name;
}

bool hasGroup(const Scenario& scenario, const std::string& id)
{
    return std::ranges::count(scenario.groups, id, &Group::id) > 0;
}

/// Those that the excerpt's people belong to, with no mention of any that the scenario then lacks.
void graftGroups(Scenario& scenario, Scenario& excerpt, const std::map<std::string, std::string>& newIds)
{
    const std::size_t first = scenario.groups.size();
    for (const Group& group : excerpt.groups) {
        const auto belongs = [&](const Person& person) { return std::ranges::count(person.groups, group.id) > 0; };
        if (!hasGroup(scenario, group.id) && std::ranges::any_of(std::as_const(excerpt.people), belongs))
            scenario.groups.push_back(group);
    }
    const auto isLacking = [&](const std::string& id) { return !hasGroup(scenario, id); };
    for (Group& group : std::span(scenario.groups).subspan(first)) {
        group.leader = newIds.contains(group.leader) ? newIds.at(group.leader) : "";
        std::erase_if(group.rivals, isLacking);
        std::erase_if(group.allies, isLacking);
    }
    for (Person& person : excerpt.people.editAll())
        std::erase_if(person.standing, [&](const auto& entry) { return isLacking(entry.first); });
}

void graftSecrets(Scenario& scenario, std::vector<Secret> secrets, const std::map<std::string, std::string>& newIds)
{
    for (Secret& secret : secrets) {
        secret.id = edits::freeSecretId(scenario, secret.id);
        std::erase_if(secret.wrongs,
                      [&](const std::string& id) { return !newIds.contains(id) && !hasGroup(scenario, id); });
        forEachIdIn(secret, [&](Referent, std::string_view, std::string& id) {
            id = newIds.contains(id) ? newIds.at(id) : id;
        });
        scenario.secrets.push_back(std::move(secret));
    }
}

std::string_view withoutBullet(std::string_view line)
{
    for (const std::string_view bullet : {"- ", "* ", "•", "– "}) {
        if (line.starts_with(bullet))
            return trimmed(line.substr(bullet.size()));
    }
    const std::size_t digits = line.find_first_not_of("0123456789");
    const bool isNumbered = digits > 0 && digits < line.size() && (line[digits] == '.' || line[digits] == ')');
    return isNumbered ? trimmed(line.substr(digits + 1)) : line;
}

} // namespace

std::vector<std::string> namesIn(std::string_view list)
{
    std::string text(trimmed(list));
    if (linesOf(text).size() == 1)
        std::ranges::replace_if(
            text, [](char letter) { return letter == ',' || letter == ';' || letter == '\t'; }, '\n');
    std::ranges::replace(text, '\t', ' '); // Forenames and surnames, from two columns of a spreadsheet.
    std::vector<std::string> names;
    for (const std::string_view line : linesOf(text)) {
        if (const std::string_view name = withoutBullet(trimmed(line)); !name.empty())
            names.emplace_back(name);
    }
    return names;
}

Scenario excerptOf(const Scenario& scenario, const Ids& people)
{
    const std::set<std::string_view> chosen(people.begin(), people.end());
    Scenario excerpt;
    excerpt.kinds = scenario.kinds;
    excerpt.groups = scenario.groups;
    for (const std::size_t index : scenario.people.indicesOf(chosen))
        excerpt.people.push_back(scenario.people[index]);
    for (const std::size_t index : scenario.relationships.indicesOf(chosen)) {
        if (const Relationship& entry = scenario.relationships[index];
            chosen.contains(entry.from) && chosen.contains(entry.to))
            excerpt.relationships.push_back(entry);
    }
    std::ranges::copy_if(scenario.secrets, std::back_inserter(excerpt.secrets),
                         [&](const Secret& secret) { return chosen.contains(secret.about.front()); });
    dropMentions(excerpt, Sort::Person, [&](const std::string& id) { return !chosen.contains(id); });
    for (Person& person : excerpt.people.editAll()) {
        if (person.want && !person.want->of.empty() && !chosen.contains(person.want->of))
            person.want.reset();
    }
    return excerpt;
}

namespace edits {

void setName(Person& person, std::string_view fullName)
{
    fullName = trimmed(fullName);
    if (fullName.empty() || fullName == person.fullName())
        return;
    giveName(person, fullName);
}

Ids addPeople(Scenario& scenario, std::span<const std::string> names, Vec2 graphPosition)
{
    constexpr float spacing = 110;
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(names.size())));
    Scenario newcomers;
    for (const std::string& name : names) {
        const std::size_t row = newcomers.people.size() / columns;
        const std::size_t column = newcomers.people.size() % columns;
        Person& person = newcomers.people.emplace_back();
        setName(person, name);
        person.id = idFrom(tellingPartOf(person));
        person.pronouns =
            named<Pronouns>(listOfAnyIn(person.title, "title of "), pronounNames).value_or(person.pronouns);
        person.age = usualAge;
        person.graph = Vec2{static_cast<float>(column), static_cast<float>(row)} * spacing;
    }
    return graft(scenario, std::move(newcomers), graphPosition);
}

Ids graft(Scenario& scenario, Scenario excerpt, Vec2 graphShift)
{
    constexpr std::size_t few = 20; // For more, it is quicker to list every id than to look each one up.
    const bool areFew = excerpt.people.size() <= few;
    FreeIds free(scenario.people | std::views::take(areFew ? 0 : scenario.people.size())
                 | std::views::transform(&Person::id));
    std::map<std::string, std::string> newIds;
    Ids added;
    for (Person& person : excerpt.people.editAll()) {
        std::string id = free.take(person.id);
        while (areFew && scenario.indexOf(id))
            id = free.take(person.id);
        person.id = newIds[person.id] = added.emplace_back(id);
        const Vec2 place = person.graph.value_or(Vec2()) + graphShift;
        person.graph = {std::round(place.x), std::round(place.y)};
        if (!scenario.stage || std::ranges::count(scenario.stage->places, person.home, &Place::id) == 0)
            person.home.clear();
    }
    graftGroups(scenario, excerpt, newIds);
    graftSecrets(scenario, std::move(excerpt.secrets), newIds);
    for (Person& person : excerpt.people.editAll()) {
        if (person.want && newIds.contains(person.want->of))
            person.want->of = newIds[person.want->of];
    }
    keepLuckApart(scenario, excerpt.people);
    std::ranges::move(excerpt.people.editAll(), std::back_inserter(scenario.people));
    graftTies(scenario, excerpt, newIds);
    return added;
}

void removePeople(Scenario& scenario, const Ids& people)
{
    const std::set<std::string> gone(people.begin(), people.end());
    const auto isGone = [&](const std::string& id) { return gone.contains(id); };
    const Scenario whole = scenario;
    scenario.people.erase(scenario.people.indicesOf(gone));
    dropMentions(scenario, Sort::Person, isGone);
    keepKinship(whole, scenario, people);
}

void changeId(Scenario& scenario, std::string id, const std::string& newId)
{
    if (scenario.indexOf(id))
        renamePersonInRules(scenario, id, newId);
    renameMentions(scenario, Sort::Person, id, newId);
    for (Person& person : scenario.people.editAll()) {
        if (person.id == id && !person.forename)
            person.forename = id; // It was their name too.
        if (person.id == id)
            person.drawnAs = person.luckKey() == newId ? "" : std::string(person.luckKey());
        person.id = person.id == id ? newId : person.id;
    }
}

void keepLuckApart(const Scenario& scenario, SharedList<Person>& newcomers)
{
    const auto isRenamed = [](const Person& person) { return !person.drawnAs.empty(); };
    if (std::ranges::none_of(scenario.people, isRenamed) && std::ranges::none_of(newcomers, isRenamed))
        return;
    FreeIds free(scenario.people | std::views::transform(&Person::luckKey));
    for (Person& person : newcomers.editAll()) {
        const std::string key = free.take(person.luckKey());
        person.drawnAs = key == person.id ? "" : key;
    }
}

std::string freeSecretId(const Scenario& scenario, const std::string& wanted)
{
    return FreeIds(scenario.secrets | std::views::transform(&Secret::id)).take(wanted);
}

void setLeader(Scenario& scenario, const std::string& group, const std::string& person)
{
    const auto found = std::ranges::find(scenario.groups, group, &Group::id);
    const std::optional<std::size_t> index = scenario.indexOf(person);
    if (found == scenario.groups.end())
        return;
    found->leader = index ? person : "";
    if (index && std::ranges::count(scenario.people[*index].groups, group) == 0)
        scenario.people.edit(*index).groups.push_back(group);
}

Ids groupsCalled(Scenario& scenario, std::span<const std::string> names)
{
    Ids ids;
    for (const std::string& name : names) {
        auto group = std::ranges::find_if(scenario.groups, [&](const Group& each) {
            return each.id == name || folded(each.shownName()) == folded(name);
        });
        if (group == scenario.groups.end()) {
            const std::string id = FreeIds(scenario.groups | std::views::transform(&Group::id))
                                       .take(idFrom(tellingPartOf({.forename = name})));
            group = scenario.groups.insert(group, {id, id == name ? "" : name});
        }
        if (std::ranges::count(ids, group->id) == 0)
            ids.push_back(group->id);
    }
    return ids;
}

} // namespace edits
} // namespace hearsay
