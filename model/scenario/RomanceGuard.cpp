#include "scenario/RomanceGuard.h"

#include "scenario/EverydayWords.h"
#include "scenario/Scenario.h"
#include "scenario/WordLists.h"

#include <unordered_map>

namespace hearsay {
namespace {

RomanceGuard::Numbering placesInList(const SharedList<Person>& people)
{
    std::unordered_map<std::string_view, std::size_t> places;
    for (const Person& person : people)
        places.emplace(person.id, places.size());
    return [places = std::move(places)](const std::string& id) { return places.at(id); };
}

} // namespace

KinSense kinSenseOf(std::vector<BroaderKind> lineage, bool isExplained)
{
    using enum Kinship::Relation;
    if (lineage.empty())
        return {};
    KinSense sense;
    const BroaderKind root = lineage.back();
    const std::optional<EverydayKind> word = everydayKind(root.name);
    if (!word && (mentionsKin(root.name) || (!isExplained && !isListed("unrelated", root.name))))
        return {Other, Kinship::Proof::Doubtful};
    if (word && root.name != "family") {
        // A cast that was imported with "mother" as a plain word must be as safe as one that declares it.
        sense.proof = Kinship::Proof::Presumed;
        lineage.push_back({word->is, word->reversed != root.isReversed});
    }
    for (const auto& [name, isReversed] : lineage) {
        sense.makesCouple = sense.makesCouple || name == "partner" || name == "ex" || name == "affair";
        if (name == "parent" || name == "sibling")
            sense.relation = name == "sibling" ? Sibling : isReversed ? Parent : Child;
        else if (name == "family" && !sense.relation)
            sense.relation = Other;
    }
    return sense;
}

KinSense kinSenseOf(const Scenario& scenario, const std::string& kind)
{
    std::vector<BroaderKind> lineage = scenario.lineageOf(kind);
    const auto declared = lineage.empty() ? scenario.kinds.end() : scenario.kinds.find(lineage.back().name);
    return kinSenseOf(std::move(lineage), declared != scenario.kinds.end() && declared->second.is);
}

RomanceGuard::RomanceGuard(const Scenario& scenario) : RomanceGuard(scenario, placesInList(scenario.people)) {}

void RomanceGuard::takeAge(const Person& person, const Numbering& numberOf)
{
    if (const float age = person.likelyAge(); age != usualAge)
        setAge(numberOf(person.id), age);
    if (person.mayBeChild())
        markAsMaybeChild(numberOf(person.id));
}

void RomanceGuard::takeTies(const Scenario& scenario, const auto& ties, const Numbering& numberOf)
{
    std::map<std::string_view, KinSense> senses;
    for (const Relationship& tie : ties) {
        const auto known = senses.find(tie.kind);
        const KinSense& sense =
            known != senses.end() ? known->second : senses[tie.kind] = kinSenseOf(scenario, tie.kind);
        if (sense.relation)
            kinship.addTie(numberOf(tie.from), numberOf(tie.to), *sense.relation, sense.proof);
        if (sense.makesCouple) {
            kinship.addCouple(numberOf(tie.from), numberOf(tie.to));
            kinship.addPartners(numberOf(tie.from), numberOf(tie.to));
        }
    }
}

RomanceGuard::RomanceGuard(const Scenario& scenario, const Numbering& numberOf)
    : m_forbidsAll(!scenario.society.romance)
{
    for (const Person& person : scenario.people)
        takeAge(person, numberOf);
    takeTies(scenario, scenario.relationships, numberOf);
}

void RomanceGuard::takeAnew(const Scenario& scenario, const std::set<std::string>& ids, const Numbering& numberOf)
{
    for (const std::string& id : ids)
        kinship.forget(numberOf(id));
    for (const std::size_t index : scenario.people.indicesOf(ids)) {
        const std::size_t person = numberOf(scenario.people[index].id);
        if (person < m_ages.size())
            m_ages[person] = usualAge;
        if (person < m_mayBeChild.size())
            m_mayBeChild[person] = 0;
        takeAge(scenario.people[index], numberOf);
    }
    std::vector<Relationship> ties;
    for (const std::size_t index : scenario.relationships.indicesOf(ids))
        ties.push_back(scenario.relationships[index]);
    takeTies(scenario, ties, numberOf);
}

bool RomanceGuard::allows(std::size_t a, std::size_t b) const
{
    return !m_forbidsAll && isAdult(a) && isAdult(b) && !kinship.mayBeKin(a, b);
}

RomanceGuard::Bar RomanceGuard::barBetween(std::size_t a, std::size_t b) const
{
    if (allows(a, b))
        return Bar::None;
    if (m_forbidsAll)
        return Bar::NoRomance;
    if (std::min(ageOf(a), ageOf(b)) < adultAge)
        return Bar::Child;
    return kinship.areKin(a, b) ? Bar::Kin : !isAdult(a) || !isAdult(b) ? Bar::UnknownAge : Bar::MaybeKin;
}

std::string RomanceGuard::reasonAgainst(std::size_t a, std::size_t b, const std::string& nameOfA,
                                        const std::string& nameOfB) const
{
    switch (barBetween(a, b)) {
    case Bar::None: break;
    case Bar::NoRomance: return "romance is switched off";
    case Bar::Child: return (ageOf(a) < adultAge ? nameOfA : nameOfB) + " is a child";
    case Bar::UnknownAge: return (isAdult(a) ? nameOfB : nameOfA) + " is not known to be an adult";
    case Bar::Kin: return nameOfA + " and " + nameOfB + " are kin";
    case Bar::MaybeKin: return nameOfA + " and " + nameOfB + " may be kin, or in-laws";
    }
    return {};
}

float RomanceGuard::ageOf(std::size_t person) const
{
    return person < m_ages.size() ? m_ages[person] : usualAge;
}

bool RomanceGuard::isAdult(std::size_t person) const
{
    return person >= m_mayBeChild.size() || m_mayBeChild[person] == 0;
}

void RomanceGuard::setAge(std::size_t person, float years)
{
    m_ages.resize(std::max(m_ages.size(), person + 1), usualAge);
    m_ages[person] = years;
    if (years < adultAge)
        markAsMaybeChild(person);
}

void RomanceGuard::markAsMaybeChild(std::size_t person)
{
    m_mayBeChild.resize(std::max(m_mayBeChild.size(), person + 1));
    m_mayBeChild[person] = 1;
}

} // namespace hearsay
