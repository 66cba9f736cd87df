#include "formats/updating/Recognising.h"

#include "formats/json/JsonText.h"
#include "scenario/EntryFields.h"
#include "scenario/editing/FreeIds.h"

namespace hearsay::updating {
namespace {

using NewIds = std::unordered_map<std::string, std::string>;

/// Those who came from the source: by the id that they came with, the one that they have, or a name of theirs.
NewIds peopleRemembered(const Scenario& part, const FileReading& reading, const Scenario& cast, const Memory& memory)
{
    std::array<std::unordered_map<std::string, const Person*>, 3> indexes;
    for (const Person& person : cast.people) {
        if (!memory.has({"person", person.luckKey()}))
            continue;
        indexes[0].emplace(person.luckKey(), &person);
        indexes[1].emplace(person.id, &person);
        for (const std::string& name : {person.luckKey(), person.fullName()})
            indexes[2].emplace(folded(name), &person);
    }
    NewIds ownIds;
    for (const auto& [own, given] : reading.takenFor)
        ownIds.emplace(given, own);
    NewIds found;
    std::set<const Person*> taken;
    const auto tryAs = [&](const Person& person, std::size_t index, const std::string& key) {
        const auto known = indexes[index].find(key);
        if (known != indexes[index].end() && !found.contains(person.id) && taken.insert(known->second).second)
            found.emplace(person.id, known->second->id);
    };
    for (const Person& person : part.people)
        tryAs(person, 0, ownIds.contains(person.id) ? ownIds[person.id] : person.id);
    for (const Person& person : part.people)
        tryAs(person, 1, person.id);
    for (const Person& person : part.people) {
        const auto [first, last] = reading.otherNames.equal_range(person.id);
        for (const auto& [id, name] : std::ranges::subrange(first, last))
            tryAs(person, 2, folded(name));
    }
    return found;
}

/// Two folders may both be called "NPCs".
bool isLaterReading(const NewIds& found, const Scenario& cast, const Memory& memory, bool isSamePlace)
{
    const auto isRemembered = [&](const Person& person) { return memory.has({"person", person.luckKey()}); };
    return !found.empty() && (isSamePlace || 2 * std::ssize(found) > std::ranges::count_if(cast.people, isRemembered));
}

/// Whoever has an id that was found to be another's is somebody new.
void addNewcomers(NewIds& ids, const Scenario& part, const Scenario& cast)
{
    std::set<std::string> given;
    for (const std::string& id : std::views::values(ids))
        given.insert(id);
    std::vector<std::string> all;
    for (const Scenario* scenario : {&part, &cast})
        std::ranges::transform(scenario->people, std::back_inserter(all), &Person::id);
    FreeIds free(all);
    for (const Person& person : part.people) {
        if (!ids.contains(person.id) && given.contains(person.id))
            ids.emplace(person.id, free.take(person.id));
    }
}

NewIds groupsKnown(const Scenario& part, const Scenario& cast)
{
    NewIds byName;
    std::set<std::string> ids, claimed;
    for (const Group& group : cast.groups) {
        byName.emplace(folded(group.shownName()), group.id);
        ids.insert(group.id);
    }
    std::ranges::transform(part.groups, std::inserter(claimed, claimed.end()), &Group::id);
    NewIds found;
    for (const Group& group : part.groups) {
        const auto known = byName.find(folded(group.shownName()));
        if (!ids.contains(group.id) && known != byName.end() && claimed.insert(known->second).second)
            found.emplace(group.id, known->second);
    }
    return found;
}

void rename(Scenario& part, FileReading& reading, const NewIds& people, const NewIds& groups)
{
    const auto change = [](const NewIds& ids, std::string& id) {
        const auto found = ids.find(id);
        id = found == ids.end() ? id : found->second;
        return found != ids.end();
    };
    const auto byField = [&](Referent names, std::string_view, std::string& id) {
        if ((names == Referent::Group || !change(people, id))
            && (names == Referent::Group || names == Referent::PersonOrGroup))
            change(groups, id);
    };
    for (Person& person : part.people.editAll()) {
        change(people, person.id);
        forEachIdIn(person, byField);
    }
    for (Group& group : part.groups) {
        change(groups, group.id);
        forEachIdIn(group, byField);
    }
    for (Secret& secret : part.secrets)
        forEachIdIn(secret, byField);
    for (Relationship& tie : part.relationships.editAll()) {
        change(people, tie.from);
        change(people, tie.to);
    }
    for (std::string& id : reading.agelessAdults)
        change(people, id);
    for (std::string id : std::set(reading.damaged)) {
        change(people, id);
        reading.damaged.insert(id);
    }
}

/// Secrets are numbered as they come, so they go by their words first.
void recogniseSecrets(Scenario& part, const Scenario& cast, const Memory& memory)
{
    std::map<std::string_view, std::vector<const Secret*>> bySubject;
    std::set<std::string> taken;
    std::vector<std::string> all;
    for (const Secret& secret : cast.secrets) {
        bySubject[secret.about.front()].push_back(&secret);
        all.push_back(secret.id);
    }
    std::vector<Secret*> others;
    for (Secret& secret : part.secrets) {
        const std::vector<const Secret*>& theirs = bySubject[secret.about.front()];
        const std::string text = JsonText(secret.text).text();
        const auto isSame = [&](const Secret* known) {
            return !taken.contains(known->id)
                   && (known->text == secret.text || memory.has({"secret " + known->id, "text", text}));
        };
        all.push_back(secret.id);
        if (const auto same = std::ranges::find_if(theirs, isSame); same != theirs.end())
            taken.insert(secret.id = (*same)->id);
        else
            others.push_back(&secret);
    }
    for (const Secret& secret : cast.secrets) {
        if (!memory.has({"secret " + secret.id}))
            taken.insert(secret.id);
    }
    FreeIds free(all);
    for (Secret* secret : others)
        secret->id = taken.contains(secret->id) ? free.take(secret->id) : secret->id;
}

} // namespace

std::optional<std::size_t> recognise(Scenario& part, FileReading& reading, const Scenario& cast)
{
    std::optional<std::size_t> place;
    Memory memory;
    NewIds people;
    for (const CastSource* source : sourcesLike(reading.file, cast)) {
        Memory said(*source);
        if (NewIds found = peopleRemembered(part, reading, cast, said);
            isLaterReading(found, cast, said, wasReadFrom(reading.file, *source))) {
            place = source - cast.sources->data();
            memory = std::move(said);
            people = std::move(found);
            break;
        }
    }
    addNewcomers(people, part, cast);
    rename(part, reading, people, groupsKnown(part, cast));
    recogniseSecrets(part, cast, memory);
    return place;
}

} // namespace hearsay::updating
