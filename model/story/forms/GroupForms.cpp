// The conditions and effects that are about groups.

#include "story/forms/RuleForm.h"
#include "story/forms/Situation.h"

namespace hearsay {

namespace {

using Terms = Factions::Terms;

bool isMember(const Test& test, const Binding& binding, const Situation& situation)
{
    return situation.society.cast().isMember(binding[test.a], binding[test.b]);
}

bool hasGroup(const Test& test, const Binding& binding, const Situation& situation)
{
    return !situation.society.cast()[binding[test.a]].groups.empty();
}

bool shareGroup(const Test& test, const Binding& binding, const Situation& situation)
{
    const Cast& cast = situation.society.cast();
    const std::vector<std::string>& groups = cast[binding[test.a]].groups;
    return std::ranges::find_first_of(groups, cast[binding[test.b]].groups) != groups.end();
}

bool leads(const Test& test, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    const auto leadsIt = [&](GroupId group) {
        const PersonId leader = society.factions().leaderOf(group);
        return test.a >= 0 ? leader == binding[test.a] : leader && society.cast().isOnStage(leader);
    };
    return test.b >= 0 ? leadsIt(binding[test.b])
                       : test.a >= 0 && std::ranges::any_of(society.cast().groupsOf(binding[test.a]), leadsIt);
}

template <Terms terms>
bool areOn(const Test& test, const Binding& binding, const Situation& situation)
{
    return situation.society.factions().termsBetween(binding[test.a], binding[test.b]) == terms;
}

void note(const std::string& what, const Effect& effect, Occasion& occasion)
{
    const Cast& cast = occasion.situation.society.cast();
    const SubjectId a = occasion.binding[effect.a];
    occasion.outcomes.push_back(
        {Outcome::Kind::Group, (isPerson(a) ? "" : cast[a].id + ' ') + what + ' ' + cast[occasion.binding[effect.b]].id,
         isPerson(a) ? std::vector{a} : std::vector<PersonId>()});
}

template <bool joins>
void changeMembership(const Effect& effect, Occasion& occasion)
{
    occasion.situation.society.setMember(occasion.binding[effect.a], occasion.binding[effect.b], joins);
    note(joins ? "joins" : "leaves", effect, occasion);
}

void takeOver(const Effect& effect, Occasion& occasion)
{
    occasion.situation.society.setLeader(occasion.binding[effect.b], occasion.binding[effect.a]);
    note("leads", effect, occasion);
}

template <Terms terms>
void changeTerms(const Effect& effect, Occasion& occasion)
{
    occasion.situation.society.setTerms(occasion.binding[effect.a], occasion.binding[effect.b], terms);
    note(terms == Terms::Rivals ? "opposes" : terms == Terms::Allies ? "backs" : "is quits with", effect, occasion);
}

} // namespace

std::vector<RuleForm> conditionsOfGroups()
{
    using enum Reads;
    // clang-format off
    return {
        {"member(<A:person>, _)", "{A} belongs to {a|no} group", {}, {Person, hasGroup}},
        {"member(<A:person>, <B:faction>)", "{A} {is|is not} a member of {B}", "a variable can stand for a group", {Person, isMember, Lead::Members}},
        {"<A:person> shares a group with <B:person>", "{A} shares {a|no} group with {B}", {}, {Person, shareGroup, Lead::Members}},
        {"<A:person?> leads <B:faction?>", "{A} {leads|does not lead} {B}", {}, {Person, leads, Lead::Members}},
        {"<A:faction> opposes <B:faction>", "{A} and {B} {are|are not} rivals", {}, {Person, areOn<Terms::Rivals>}},
        {"<A:faction> backs <B:faction>", "{A} and {B} {are|are not} allies", {}, {Person, areOn<Terms::Allies>}},
    };
    // clang-format on
}

std::vector<RuleForm> effectsOnGroups()
{
    // clang-format off
    return {
        {.syntax = "<A:person> joins <B:faction>", .sentence = "{A} becomes a member of {B}", .effect = {changeMembership<true>}},
        {.syntax = "<A:person> leaves <B:faction>", .sentence = "{A} is no longer a member of {B}", .effect = {changeMembership<false>}},
        {.syntax = "<A:person> takes over <B:faction>", .sentence = "{A} becomes the leader of {B}", .effect = {takeOver, Makes::Nothing, 1}},
        {.syntax = "<A:faction> turns against <B:faction>", .sentence = "{A} and {B} become rivals",
         .effect = {changeTerms<Terms::Rivals>, Makes::Nothing, 0, 0}},
        {.syntax = "<A:faction> sides with <B:faction>", .sentence = "{A} and {B} become allies",
         .effect = {changeTerms<Terms::Allies>, Makes::Nothing, 0, 0}},
        {.syntax = "<A:faction> is quits with <B:faction>", .sentence = "{A} and {B} are no longer rivals or allies",
         .effect = {changeTerms<Terms::None>, Makes::Nothing, 0, 0}},
    };
    // clang-format on
}

} // namespace hearsay
