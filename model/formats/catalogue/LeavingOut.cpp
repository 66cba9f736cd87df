#include "formats/catalogue/LeavingOut.h"

#include "core/Text.h"
#include "formats/casts/Entities.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Names.h"
#include "scenario/WordLists.h"

namespace hearsay {
namespace {

struct Outsider {
    Entity entity = Entity::Thing;
    std::string file;
    bool isImplied = false; ///< Only by the kind of a tie, which may be a way of speaking: "Rex belongs to Ann".
    std::string name;
};
using Outsiders = std::map<std::string, Outsider>; ///< By id.

void addImplied(const Scenario& part, const std::string& file, Outsiders& outsiders)
{
    std::map<std::string_view, std::optional<TiedEntity>> byKind;
    for (const Relationship& tie : part.relationships) {
        const auto [known, isNew] = byKind.try_emplace(tie.kind);
        if (isNew)
            known->second = entityTiedBy(tie.kind);
        if (!known->second)
            continue;
        const auto [entity, isTarget] = *known->second;
        // An edge with no direction may have been written from either end.
        const auto other = outsiders.find(isTarget ? tie.from : tie.to);
        if (other == outsiders.end() || other->second.isImplied || other->second.entity != entity)
            outsiders.try_emplace(isTarget ? tie.to : tie.from, Outsider{entity, file, true});
    }
}

/// Whoever was only thought to be something else, and has what only people have.
void sparePeople(const Scenario& part, Outsiders& outsiders)
{
    for (const Person& person : part.people) {
        const auto found = outsiders.find(person.id);
        if (found == outsiders.end())
            continue;
        Outsider& outsider = found->second;
        if (outsider.name.empty() || outsider.name == person.id)
            outsider.name = person.fullName();
        const bool isPersonal = person.age || person.pronouns == Pronouns::She || person.pronouns == Pronouns::He;
        if (outsider.isImplied && outsider.entity != Entity::Animal && isPersonal)
            outsiders.erase(found);
    }
    for (const Relationship& tie : part.relationships) {
        for (const std::string& id : {tie.from, tie.to}) {
            const auto found = outsiders.find(id);
            if (found == outsiders.end() || found->second.entity == Entity::Animal
                || found->second.entity == Entity::Unborn)
                continue;
            if (found->second.entity == Entity::Section || part.countsAs(tie.kind, "family")
                || part.isRomantic(tie.kind))
                outsiders.erase(found);
        }
    }
}

bool makesMember(const std::string& kind)
{
    const std::optional<TiedEntity> tied = entityTiedBy(kind);
    return tied ? tied->entity == Entity::Group : isListed("joining", runTogether(kind));
}

void formGroups(Scenario& part, const Outsiders& outsiders)
{
    std::set<std::string> formed;
    for (const Group& group : part.groups)
        formed.insert(group.id);
    std::map<std::string, std::set<std::string>> groupsByMember;
    for (const Relationship& tie : std::as_const(part.relationships)) {
        const bool isToGroup = outsiders.contains(tie.to);
        if (isToGroup == outsiders.contains(tie.from))
            continue;
        const Outsider& group = outsiders.at(isToGroup ? tie.to : tie.from);
        if (group.entity != Entity::Group || !makesMember(tie.kind))
            continue;
        const std::string id = groupIdFor(group.name);
        if (formed.insert(id).second)
            part.groups.push_back({id, group.name == id ? "" : group.name});
        groupsByMember[isToGroup ? tie.from : tie.to].insert(id);
    }
    for (Person& person : part.people.editAll()) {
        std::set<std::string>& groups = groupsByMember[person.id];
        for (const std::string& id : person.groups)
            groups.erase(id);
        person.groups.insert(person.groups.end(), groups.begin(), groups.end());
    }
}

void removeFrom(Scenario& part, const Outsiders& outsiders)
{
    std::set<std::string> unusedKinds;
    part.people.eraseIf([&](const Person& person) { return outsiders.contains(person.id); });
    part.relationships.eraseIf([&](const Relationship& tie) {
        const bool isGone = outsiders.contains(tie.from) || outsiders.contains(tie.to);
        if (isGone)
            unusedKinds.insert(tie.kind);
        return isGone;
    });
    for (const Relationship& tie : std::as_const(part.relationships))
        unusedKinds.erase(tie.kind);
    std::erase_if(part.kinds, [&](const auto& kind) { return unusedKinds.contains(kind.first); });
}

void reportOutsiders(const Outsiders& outsiders, Diagnostics& diagnostics)
{
    constexpr std::size_t mostNamed = 5;
    constexpr std::array<std::array<const char*, 2>, 6> words{{{"group", "groups"},
                                                               {"place", "places"},
                                                               {"thing", "things"},
                                                               {"animal", "animals"},
                                                               {"section heading", "section headings"},
                                                               {"who is not yet born", "who are not yet born"}}};
    std::map<std::pair<std::string, Entity>, std::vector<std::string>> byEntity;
    for (const Outsider& outsider : std::views::values(outsiders))
        byEntity[{outsider.file, outsider.entity}].push_back(inQuotes(outsider.name));
    for (auto& [key, names] : byEntity) {
        const std::size_t count = names.size();
        if (count > mostNamed) {
            names.resize(mostNamed);
            names.push_back(withThousands(count - mostNamed) + " more");
        }
        const auto [one, many] = words[static_cast<std::size_t>(key.second)];
        diagnostics.warn({key.first},
                         "left out of the people " + counted(count, one, many) + ": " + listed(names)
                             + (key.second == Entity::Group ? ". Members are put in a group of that name" : ""));
    }
}

} // namespace

void leaveOutEntities(std::vector<Source>& sources, const std::vector<FileReading>& readings,
                      const std::set<std::string>& written, Diagnostics& diagnostics)
{
    Outsiders outsiders;
    for (const FileReading& reading : readings) {
        for (const auto& [id, entity] : reading.entities)
            outsiders.try_emplace(id, Outsider{entity, reading.file});
    }
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (!sources[i].isScenario() && !readings[i].isExport)
            addImplied(sources[i].part, readings[i].file, outsiders);
    }
    std::erase_if(outsiders, [&](const auto& outsider) { return written.contains(outsider.first); });
    if (outsiders.empty())
        return;
    for (const Source& source : sources)
        sparePeople(source.part, outsiders);
    for (Source& source : sources) {
        formGroups(source.part, outsiders);
        removeFrom(source.part, outsiders);
    }
    reportOutsiders(outsiders, diagnostics);
    if (std::ranges::all_of(sources, [](const Source& source) { return source.part.people.empty(); }))
        throw InputError({readings.front().file}, "there is nobody in it");
}

} // namespace hearsay
