#include "scenario/Edit.h"

#include "core/Text.h"

#include <algorithm>
#include <cctype>
#include <tuple>

namespace hearsay {
namespace {

template <typename T>
std::vector<T>& listOf(Scenario& scenario)
{
    return std::get<std::vector<T>&>(
        std::tie(scenario.people, scenario.relationships, scenario.history, scenario.beliefs));
}

template <typename T>
void applySplice(const Splice<T>& splice, Scenario& scenario)
{
    std::vector<T>& list = listOf<T>(scenario);
    const auto position = list.begin() + static_cast<std::ptrdiff_t>(splice.index);
    if (splice.before && splice.after)
        *position = *splice.after;
    else if (splice.after)
        list.insert(position, *splice.after);
    else
        list.erase(position);
}

/// Adds a splice for each entry that `revise` changes or drops, last first so that indices hold.
template <typename T>
void reviseEach(Edit& edit, const std::vector<T>& list, const auto& revise)
{
    for (std::size_t i = list.size(); i-- > 0;) {
        if (std::optional<T> after = revise(list[i]); after != list[i])
            edit.emplace_back(Splice<T>{i, list[i], std::move(after)});
    }
}

bool alreadyHas(const Scenario& scenario, const Relationship& wanted)
{
    return std::ranges::any_of(scenario.relationships, [&](const Relationship& existing) {
        return existing.kind == wanted.kind && joins(existing, wanted.from, wanted.to)
               && (existing.from == wanted.from || !scenario.isOneWay(wanted.kind));
    });
}

/// Writes both strengths in the shortest form that says them.
Relationship withStrengths(const Scenario& scenario, Relationship relationship, float forth, float back)
{
    relationship.strength = forth;
    relationship.strengthBack = back;
    if (forth == back && !scenario.isOneWay(relationship.kind))
        relationship.strengthBack.reset();
    return relationship;
}

Relationship withPresentStrengths(const Scenario& scenario, const Relationship& relationship)
{
    return withStrengths(scenario, relationship, strengthIn(scenario, relationship.from, relationship.to),
                         strengthIn(scenario, relationship.to, relationship.from));
}

Person withName(Person person, std::string_view name)
{
    name = trimmed(name);
    const std::size_t space = std::min(name.find(' '), name.size());
    person.forename = name.substr(0, space);
    person.surname = trimmed(name.substr(space));
    return person;
}

std::string freeId(const Scenario& scenario, std::string_view forename)
{
    std::string stem = lowercase(forename);
    std::erase_if(stem, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; });
    if (stem.empty())
        stem = "person";
    std::string id = stem;
    for (int number = 2; scenario.indexOf(id); ++number)
        id = stem + std::to_string(number);
    return id;
}

} // namespace

void applyEdit(const Edit& edit, Scenario& scenario)
{
    for (const Alteration& alteration : edit)
        std::visit([&](const auto& splice) { applySplice(splice, scenario); }, alteration);
}

Edit inverseOf(Edit edit)
{
    std::ranges::reverse(edit);
    for (Alteration& alteration : edit)
        std::visit([](auto& splice) { std::swap(splice.before, splice.after); }, alteration);
    return edit;
}

bool changesNothing(const Edit& edit)
{
    return std::ranges::all_of(edit, [](const Alteration& alteration) {
        return std::visit([](const auto& splice) { return splice.before == splice.after; }, alteration);
    });
}

bool merge(Edit& earlier, const Edit& later)
{
    const auto continues = [](const Alteration& first, const Alteration& second) {
        return std::visit(
            [&]<typename T>(const Splice<T>& splice) {
                const auto* next = std::get_if<Splice<T>>(&second);
                return next && next->index == splice.index && splice.after && next->before && next->after;
            },
            first);
    };
    if (!std::ranges::equal(earlier, later, continues))
        return false;
    for (std::size_t i = 0; i < earlier.size(); ++i)
        std::visit([&]<typename T>(Splice<T>& splice) { splice.after = std::get<Splice<T>>(later[i]).after; },
                   earlier[i]);
    return true;
}

bool joins(const Relationship& relationship, const std::string& a, const std::string& b)
{
    return (relationship.from == a && relationship.to == b) || (relationship.from == b && relationship.to == a);
}

float strengthIn(const Scenario& scenario, const std::string& from, const std::string& to)
{
    for (const Relationship& relationship : scenario.relationships) {
        if (!joins(relationship, from, to))
            continue;
        if (const auto strength =
                relationship.from == from ? relationship.strength : scenario.strengthBackOf(relationship))
            return *strength;
    }
    return 0;
}

namespace edits {

Edit addPerson(const Scenario& scenario, std::string_view name, Vec2 graphPosition)
{
    Person person = withName({.graph = graphPosition}, name);
    person.id = freeId(scenario, person.shortName());
    return {Splice<Person>{scenario.people.size(), std::nullopt, std::move(person)}};
}

Edit changePerson(const Scenario& scenario, std::size_t index, Person person)
{
    return {Splice<Person>{index, scenario.people[index], std::move(person)}};
}

Edit renamePerson(const Scenario& scenario, std::size_t index, std::string_view name)
{
    if (trimmed(name).empty() || trimmed(name) == scenario.people[index].fullName())
        return {};
    return changePerson(scenario, index, withName(scenario.people[index], name));
}

Edit placeInGraph(const Scenario& scenario, const std::vector<Vec2>& places)
{
    Edit edit;
    reviseEach(edit, scenario.people, [&](const Person& person) {
        Person placed = person;
        placed.graph = places[static_cast<std::size_t>(&person - scenario.people.data())];
        return std::optional(placed);
    });
    return edit;
}

Edit removePerson(const Scenario& scenario, std::size_t index)
{
    const std::string& id = scenario.people[index].id;
    Edit edit;
    reviseEach(edit, scenario.relationships, [&](const Relationship& relationship) {
        return relationship.from == id || relationship.to == id ? std::nullopt : std::optional(relationship);
    });
    reviseEach(edit, scenario.history, [&](PastEvent event) {
        std::erase(event.witnesses, id);
        return event.actor == id || event.target == id ? std::nullopt : std::optional(event);
    });
    reviseEach(edit, scenario.beliefs, [&](PriorBelief belief) {
        if (belief.from == id)
            belief.from.clear();
        return belief.holder == id || std::ranges::count(belief.claim.about, id) > 0 ? std::nullopt
                                                                                     : std::optional(belief);
    });
    edit.emplace_back(Splice<Person>{index, scenario.people[index], std::nullopt});
    return edit;
}

Edit connect(const Scenario& scenario, const std::string& from, const std::string& to, const std::string& kind)
{
    constexpr float firstStrength = 40;
    Relationship relationship{from, to, kind, firstStrength};
    if (from == to || alreadyHas(scenario, relationship))
        return {};
    if (std::ranges::any_of(scenario.relationships, [&](const Relationship& other) { return joins(other, from, to); }))
        relationship = withPresentStrengths(scenario, relationship);
    return {Splice<Relationship>{scenario.relationships.size(), std::nullopt, std::move(relationship)}};
}

Edit connectAnew(const Scenario& scenario, const std::string& from, const std::string& to)
{
    for (const std::string_view kind : commonKinds) {
        if (Edit edit = connect(scenario, from, to, std::string(kind)); !edit.empty())
            return edit;
    }
    return {};
}

Edit removeRelationship(const Scenario& scenario, std::size_t index)
{
    // This may be the only entry that gives the pair's strengths, which the others must then carry.
    const Relationship& removed = scenario.relationships[index];
    Edit edit;
    reviseEach(edit, scenario.relationships, [&](const Relationship& each) {
        const bool isSibling = joins(each, removed.from, removed.to);
        return &each == &removed ? std::nullopt
                                 : std::optional(isSibling ? withPresentStrengths(scenario, each) : each);
    });
    return edit;
}

Edit disconnect(const Scenario& scenario, const std::string& a, const std::string& b)
{
    Edit edit;
    reviseEach(edit, scenario.relationships,
               [&](const Relationship& each) { return joins(each, a, b) ? std::nullopt : std::optional(each); });
    return edit;
}

Edit changeKind(const Scenario& scenario, std::size_t index, const std::string& kind)
{
    Relationship changed = scenario.relationships[index];
    changed.kind = kind;
    if (kind.empty() || alreadyHas(scenario, changed))
        return {};
    return {Splice<Relationship>{index, scenario.relationships[index], withPresentStrengths(scenario, changed)}};
}

Edit changeSecrecy(const Scenario& scenario, std::size_t index, bool secret)
{
    Relationship changed = scenario.relationships[index];
    changed.secret = secret;
    return {Splice<Relationship>{index, scenario.relationships[index], std::move(changed)}};
}

Edit changeStrength(const Scenario& scenario, const std::string& from, const std::string& to, float strength)
{
    const float back = strengthIn(scenario, to, from);
    Edit edit;
    reviseEach(edit, scenario.relationships, [&](const Relationship& relationship) {
        if (!joins(relationship, from, to))
            return std::optional(relationship);
        return std::optional(relationship.from == from ? withStrengths(scenario, relationship, strength, back)
                                                       : withStrengths(scenario, relationship, back, strength));
    });
    return edit;
}

} // namespace edits
} // namespace hearsay
