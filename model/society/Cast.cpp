#include "society/Cast.h"

#include "scenario/Scenario.h"

namespace hearsay {

Identity identityOf(const Person& person, std::uint64_t seed)
{
    return {.id = person.id,
            .forename = person.shortName(),
            .surname = person.surname,
            .fullName = person.fullName(),
            .everydayName = person.everydayName(),
            .pronouns = person.pronouns,
            .role = person.role,
            .groups = person.groups,
            .luck = Random(seed).with(person.luckKey())};
}

Identity identityOfProp(const std::string& id, const std::string& name, Random luck, std::vector<std::string> groups,
                        std::string preposition)
{
    return {.id = id,
            .forename = name,
            .fullName = name,
            .pronouns = Pronouns::It,
            .groups = std::move(groups),
            .preposition = std::move(preposition),
            .luck = luck};
}

float startingNumber(const Person& person, std::string_view name, const Scenario& scenario)
{
    Random random = Random(scenario.seed).with(person.luckKey()).with(name);
    if (name == "stress")
        return person.stress.value_or(std::round(random.between(5, 60)));
    if (const auto written = person.traits.find(std::string(name)); written != person.traits.end())
        return written->second;
    if (const std::optional<float> byRole = person.traitByRole(name))
        return *byRole;
    const Tuning::Range range = name == "gossip" ? scenario.society.tuning.gossip.keenness : Tuning::Range{5, 95};
    return std::ranges::count(builtInTraits, name) > 0 ? std::round(random.between(range.least, range.most)) : 0;
}

Scenario withDrawnNumbers(Scenario scenario)
{
    for (Person& person : scenario.people.editAll()) {
        person.stress = startingNumber(person, "stress", scenario);
        for (const std::string_view trait : builtInTraits)
            person.traits.emplace(trait, startingNumber(person, trait, scenario));
    }
    return scenario;
}

PersonId Cast::add(Identity identity)
{
    const PersonId person(size());
    m_byId.emplace(identity.id, person);
    m_polls.add(person, identity.luck);
    ++m_goingBy[identity.everydayName];
    m_wants.emplace_back();
    m_identities.push_back(std::move(identity));
    m_numbers.emplace_back();
    noteGroups(person, true);
    return person;
}

void Cast::reindex()
{
    m_byId.clear();
    m_goingBy.clear();
    m_members.clear();
    for (const Identity& identity : m_identities) {
        noteGroups(PersonId(static_cast<std::size_t>(&identity - m_identities.data())), true);
        m_byId.emplace(identity.id, PersonId(m_byId.size()));
        ++m_goingBy[identity.everydayName];
    }
    for (const Sort sort : {Sort::Thing, Sort::Place, Sort::Group}) {
        auto& [entries, byId] = propsToChange(sort);
        byId.clear();
        for (const Prop& prop : entries)
            byId.emplace(prop.identity.id, subjectId(sort, byId.size()));
    }
}

void Cast::rename(PersonId person, Identity identity)
{
    --m_goingBy[m_identities[person.index()].everydayName];
    ++m_goingBy[identity.everydayName];
    noteGroups(person, false);
    m_identities[person.index()] = std::move(identity);
    noteGroups(person, true);
}

void Cast::noteGroups(PersonId person, bool areTheirs)
{
    for (const std::string& group : m_identities[person.index()].groups) {
        std::vector<PersonId>& members = m_members[group];
        areTheirs ? void(members.insert(std::ranges::lower_bound(members, person), person))
                  : void(std::erase(members, person));
    }
}

std::vector<GroupId> Cast::groupsOf(PersonId person) const
{
    std::vector<GroupId> groups;
    for (const std::string& id : m_identities[person.index()].groups) {
        if (const GroupId group = find(id, sorts::group); group && isAdmitted(group))
            groups.push_back(group);
    }
    return groups;
}

std::span<const PersonId> Cast::membersOf(GroupId group) const
{
    const auto found = m_members.find((*this)[group].id);
    return found == m_members.end() ? std::span<const PersonId>() : found->second;
}

const std::string& Cast::calledBy(SubjectId subject) const
{
    const Identity& identity = (*this)[subject];
    return isPerson(subject) && m_goingBy.at(identity.everydayName) == 1 ? identity.everydayName : identity.fullName;
}

PersonId Cast::find(const std::string& id) const
{
    const auto found = m_byId.find(id);
    return found == m_byId.end() ? PersonId() : found->second;
}

float Cast::ownTrait(PersonId person, Word name) const
{
    const auto found = m_ownTraits.find({person, name});
    return found == m_ownTraits.end() ? 0 : found->second;
}

std::vector<Word> Cast::traitsOf(PersonId person) const
{
    std::vector<Word> traits;
    for (std::size_t trait = words::stress.index() + 1; trait <= words::charm.index(); ++trait)
        traits.emplace_back(trait);
    for (auto own = m_ownTraits.lower_bound({person, Word(0)}); own != m_ownTraits.end() && own->first.first == person;
         ++own)
        traits.push_back(own->first.second);
    return traits;
}

void Cast::setNumber(PersonId person, Word name, float value)
{
    (name <= words::charm ? m_numbers[person.index()].builtIn[name.index()] : m_ownTraits[{person, name}]) = value;
}

SubjectId Cast::enter(Sort sort, Identity identity)
{
    Props& props = propsToChange(sort);
    const auto [known, isNew] = props.byId.try_emplace(identity.id, subjectId(sort, props.entries.size()));
    (isNew ? props.entries.emplace_back() : props.entries[ordinalOf(known->second)]) = {std::move(identity)};
    return known->second;
}

SubjectId Cast::find(const std::string& id, Sorts wanted) const
{
    for (const Sort sort : allSorts) {
        const auto& byId = sort == Sort::Person ? m_byId : propsOf(sort).byId;
        if (const auto found = (wanted & sortsOf(sort)) != 0 ? byId.find(id) : byId.end(); found != byId.end())
            return found->second;
    }
    return {};
}

void Cast::setAdmitted(SubjectId subject, bool isAdmitted)
{
    if (isPerson(subject))
        m_numbers[subject.index()].isAdmitted = isAdmitted;
    else
        propsToChange(sortOf(subject)).entries[ordinalOf(subject)].isAdmitted = isAdmitted;
}

bool Cast::keeps(PersonId person, SubjectId place) const
{
    const std::vector<std::string>& keepers = (*this)[place].groups;
    return std::ranges::count(keepers, (*this)[person].id) > 0
           || std::ranges::find_first_of(keepers, (*this)[person].groups) != keepers.end();
}

void Cast::setWant(PersonId person, Want want, bool isWritten)
{
    auto& [present, written] = m_wants[person.index()];
    if (isWritten || (want.kind.empty() && present == written))
        written = want;
    present = want.kind.empty() ? written : std::move(want);
}

} // namespace hearsay
