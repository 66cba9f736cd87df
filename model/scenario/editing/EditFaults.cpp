#include "scenario/editing/EditFaults.h"

#include "core/Limits.h"
#include "core/Overloaded.h"
#include "scenario/checking/LongTexts.h"
#include "scenario/checking/Validation.h"
#include "scenario/editing/Mentions.h"

#include <set>

namespace hearsay {
namespace {

/// The fields by which a person refers to others, or they to the person.
auto linksOf(auto& person)
{
    return std::tie(person.drawnAs, person.home, person.groups, person.want);
}

/// Whether there is room for them, and neither a thing nor anybody's luck goes by their id.
bool mayJoin(const Person& newcomer, const Scenario& after)
{
    return after.people.size() + after.crowd.extras <= limits::beings
           && std::ranges::count(after.things, newcomer.id, &Thing::id) == 0
           && std::ranges::count(after.people, newcomer.id, &Person::drawnAs) == 0;
}

/// A scenario of just what the edit could have broken, if that is little.
std::optional<Scenario> partAtStake(const Edit& edit, const Scenario& after)
{
    constexpr std::size_t fewAlterations = 50;
    const Person unlinked;
    std::set<std::string> people;
    std::set<std::string> gone;
    std::set<std::size_t> entries;
    const Overloaded isLocal{[&](const Splice<Person>& splice) {
                                 if (!splice.after)
                                     return gone.insert(splice.before->id).second;
                                 people.insert(splice.after->id);
                                 return linksOf(splice.before ? *splice.before : unlinked) == linksOf(*splice.after)
                                        && (splice.before || mayJoin(*splice.after, after));
                             },
                             [&](const Splice<Relationship>& splice) {
                                 if (const Side<Relationship>& tie = splice.after) {
                                     people.insert({tie->from, tie->to});
                                     std::ranges::copy(after.entriesBetween(tie->from, tie->to),
                                                       std::inserter(entries, entries.end()));
                                 }
                                 return after.relationships.size() <= limits::relationships;
                             },
                             [](const Splice<PastEvent>& splice) { return !splice.after; },
                             [](const Splice<PriorBelief>& splice) { return !splice.after; },
                             [](const Setting<&Scenario::rules>&) { return true; },
                             [](const auto&) { return false; }};
    if (edit.size() > fewAlterations
        || !std::ranges::all_of(edit, [&](const Alteration& each) { return std::visit(isLocal, each); })
        || (!gone.empty() && mentionsAny(after, gone)))
        return std::nullopt;
    Scenario part;
    part.kinds = after.kinds;
    for (const std::size_t index : after.people.indicesOf(people))
        linksOf(part.people.emplace_back(after.people[index])) = linksOf(unlinked);
    for (const std::size_t index : entries)
        part.relationships.push_back(after.relationships[index]);
    return part;
}

std::optional<Diagnostic> firstError(const Scenario& scenario)
{
    Diagnostics diagnostics;
    validate(scenario, {}, diagnostics);
    return diagnostics.errors().empty() ? std::nullopt : std::optional(diagnostics.errors().front());
}

} // namespace

std::optional<Diagnostic> faultOf(const Edit& edit, const Scenario& before, const Scenario& after)
{
    if (const std::optional<Scenario> part = partAtStake(edit, after);
        part && !firstError(*part) && !firstLongText(*part))
        return std::nullopt;
    if (std::optional<Diagnostic> error = firstError(after))
        return error;
    const std::optional<Diagnostic> text = firstLongText(after);
    return text && !firstLongText(before) ? text : std::nullopt;
}

} // namespace hearsay
