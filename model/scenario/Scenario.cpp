#include "scenario/Scenario.h"

#include "core/Limits.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

#include <algorithm>

namespace hearsay {

template class SharedList<Person>;
template class SharedList<Relationship>;
template class SharedList<PastEvent>;
template class SharedList<PriorBelief>;
template std::shared_ptr<Stage> sharedCopyOf(const Stage&);
template std::shared_ptr<UnderWay> sharedCopyOf(const UnderWay&);
template std::shared_ptr<std::vector<CastSource>> sharedCopyOf(const std::vector<CastSource>&);

Scenario::Scenario() = default;
Scenario::Scenario(const Scenario& other) = default;
Scenario::Scenario(Scenario&& other) noexcept = default;
Scenario& Scenario::operator=(const Scenario& other) = default;
Scenario& Scenario::operator=(Scenario&& other) noexcept = default;
Scenario::~Scenario() = default;

bool Scenario::operator==(const Scenario&) const = default;

bool Scenario::isOneWay(const std::string& kind) const
{
    const std::string* name = &kind;
    for (std::size_t step = 0; step < limits::nesting; ++step) { // It is asked of every tie, so it builds no lineage.
        const auto declared = kinds.find(*name);
        if (declared == kinds.end())
            break;
        if (declared->second.oneWay)
            return *declared->second.oneWay;
        if (!declared->second.is || declared->second.is->empty())
            break;
        name = &*declared->second.is;
    }
    return *name == "crush" || *name == "parent" || isDirectedKind(*name);
}

std::vector<BroaderKind> Scenario::lineageOf(const std::string& kind) const
{
    std::vector<BroaderKind> lineage;
    for (BroaderKind next{kind}; !next.name.empty() && std::ranges::count(lineage, next.name, &BroaderKind::name) == 0
                                 && lineage.size() < limits::nesting;) {
        lineage.push_back(next);
        if (const auto declared = kinds.find(next.name); declared != kinds.end() && declared->second.is)
            next = {*declared->second.is, next.isReversed != declared->second.reversed};
        else
            next.name = next.name == "parent" || next.name == "sibling" ? "family" : "";
    }
    return lineage;
}

bool Scenario::countsAs(const std::string& kind, std::string_view broader) const
{
    return kind == broader || std::ranges::count(lineageOf(kind), broader, &BroaderKind::name) > 0;
}

bool Scenario::isRomantic(const std::string& kind) const
{
    return std::ranges::any_of(
        lineageOf(kind), [](const BroaderKind& each) { return std::ranges::count(romanticWords, each.name) > 0; });
}

std::pair<float, float> Scenario::firstFeelingsOf(const std::string& kind) const
{
    for (const BroaderKind& each : lineageOf(kind)) {
        if (const auto feelings = feelingsOfKind(each.name))
            return each.isReversed ? std::pair(feelings->second, feelings->first) : *feelings;
    }
    return {};
}

std::optional<float> Scenario::strengthBackOf(const Relationship& relationship) const
{
    return relationship.strengthBack || isOneWay(relationship.kind) ? relationship.strengthBack : relationship.strength;
}

std::vector<std::string> Scenario::knowersOf(const Relationship& relationship) const
{
    if (relationship.knownTo)
        return *relationship.knownTo;
    for (const BroaderKind& kind : lineageOf(relationship.kind)) {
        if (isOneWay(relationship.kind) && isListed("known to the first", kind.name))
            return {kind.isReversed ? relationship.to : relationship.from};
    }
    return {relationship.from, relationship.to};
}

Stage Scenario::stageInUse() const
{
    if (stage)
        return *stage;
    const float area = 20 * static_cast<float>(people.size()) + 4 * static_cast<float>(crowd.extras);
    Vec2 extent{std::max(40.0F, std::sqrt(area * 1.6F)), std::max(25.0F, std::sqrt(area / 1.6F))};
    for (const Person& person : people) {
        if (person.start)
            extent = {std::max(extent.x, person.start->x + 2), std::max(extent.y, person.start->y + 2)};
    }
    const auto side = [](float metres) { return std::min(std::ceil(metres), float{limits::stageSide}); };
    return {side(extent.x), side(extent.y)};
}

std::optional<std::size_t> Scenario::indexOf(std::string_view id) const
{
    return people.findByKey(id, [](std::size_t) { return true; });
}

std::vector<std::size_t> Scenario::entriesBetween(const std::string& a, const std::string& b) const
{
    std::vector<std::size_t> entries;
    relationships.findByKey(a, [&](std::size_t index) {
        if (const Relationship& entry = relationships[index]; (entry.from == a ? entry.to : entry.from) == b)
            entries.push_back(index);
        return false;
    });
    return entries;
}

Scenario withoutPictures(Scenario scenario)
{
    return withPicturesOf({}, std::move(scenario));
}

Scenario withPicturesOf(const Scenario& other, Scenario scenario)
{
    scenario.backdrop = scenario.stage ? other.backdrop : std::nullopt;
    for (std::size_t i = 0; i < scenario.people.size(); ++i) {
        const Person* same = other.find(scenario.people[i].id);
        if (const Picture portrait = same != nullptr ? same->portrait : Picture();
            portrait != scenario.people[i].portrait)
            scenario.people.edit(i).portrait = portrait;
    }
    return scenario;
}

void Scenario::close()
{
    stage.close();
    underWay.close();
    sources.close();
    people.close();
    relationships.close();
    history.close();
    beliefs.close();
}

} // namespace hearsay
