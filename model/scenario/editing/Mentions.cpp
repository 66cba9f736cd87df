#include "scenario/editing/Mentions.h"
#include "core/Overloaded.h"
#include "scenario/EntryFields.h"

#include <algorithm>

namespace hearsay {
namespace {

/// It goes by ids alone, whatever their sort.
void forEachId(UnderWay& underWay, const std::function<void(std::string&)>& visit)
{
    const auto inRoles = [&](UnderWay::Roles& roles) {
        for (WrittenClaim& claim : std::views::values(roles))
            std::ranges::for_each(claim.about, visit);
    };
    for (UnderWay::Happening& event : underWay.events) {
        std::ranges::for_each(event.deed.about, visit);
        std::ranges::for_each(event.about ? std::span(event.about->about) : std::span<std::string>(), visit);
        std::ranges::for_each(event.witnesses, visit);
    }
    for (UnderWay::Match& match : underWay.matches) {
        inRoles(match.roles);
        std::ranges::for_each(match.vetoes, inRoles);
    }
    for (UnderWay::Plot& plot : underWay.plots) {
        std::ranges::for_each(plot.people, visit);
        for (UnderWay::Cue& cue : plot.cues) {
            inRoles(cue.roles);
            std::ranges::for_each(cue.witnesses, visit);
        }
    }
    std::ranges::for_each(underWay.rests, inRoles, &UnderWay::Rest::roles);
    for (UnderWay::Errand& errand : underWay.errands)
        std::ranges::for_each(std::array{&errand.who, &errand.whom, &errand.place},
                              [&](std::string* id) { visit(*id); });
    for (UnderWay::Feeling& feeling : underWay.feelings) {
        visit(feeling.from);
        visit(feeling.to);
    }
}

/// An empty id stands for none. What is shared is read first, and written to only where it mentions one that is meant.
void replaceMentions(Scenario& scenario, Sort sort, const auto& isMeant, const std::string& newId)
{
    bool isFound = false;
    const Overloaded visit{[&](const std::string& id) { isFound = isFound || isMeant(id); },
                           [&](std::string& id) { isMeant(id) ? void(id = newId) : void(); }};
    const auto inList = [&](auto& list, const auto& visitEntry) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            isFound = false;
            visitEntry(list[i]);
            if (isFound)
                visitEntry(list.edit(i));
        }
    };
    const auto as = [&](Sort wanted, auto&... ids) { sort == wanted ? (visit(ids), ...) : void(); };
    const auto eachPerson = [&](auto& ids) { sort == Sort::Person ? void(std::ranges::for_each(ids, visit)) : void(); };
    // A place may share its id with a person, and then a claim means the person.
    const auto subject = [&](auto& id) {
        sort != Sort::Place || id.empty() || !scenario.find(id) ? visit(id) : void();
    };
    as(Sort::Person, scenario.player);
    const auto byItsField = [&](Referent names, std::string_view, auto& id) {
        const bool isGroup =
            names == Referent::Group
            || (names == Referent::PersonOrGroup && std::ranges::count(scenario.groups, id, &Group::id) > 0);
        if (names == Referent::Subject)
            subject(id);
        else if (!isGroup)
            as(names == Referent::Place ? Sort::Place : Sort::Person, id);
    };
    inList(scenario.people, [&](auto& person) { forEachIdIn(person, byItsField); });
    for (Group& group : scenario.groups)
        forEachIdIn(group, byItsField);
    for (Secret& secret : scenario.secrets)
        forEachIdIn(secret, byItsField);
    inList(scenario.relationships, [&](auto& tie) {
        as(Sort::Person, tie.from, tie.to);
        if (tie.knownTo)
            eachPerson(*tie.knownTo);
    });
    inList(scenario.history, [&](auto& event) {
        as(Sort::Person, event.actor);
        subject(event.target);
        std::ranges::for_each(event.with, subject);
        eachPerson(event.witnesses);
    });
    inList(scenario.beliefs, [&](auto& belief) {
        as(Sort::Person, belief.holder, belief.from, belief.believer);
        as(Sort::Place, belief.place);
        std::ranges::for_each(belief.claim.about, subject);
        eachPerson(belief.toldTo);
        for (auto& piece : belief.evidence)
            as(Sort::Person, piece.from);
    });
    for (Thing& thing : scenario.things)
        as(Sort::Person, thing.owner, thing.holder, thing.hiddenBy);
    for (Appointment& appointment : scenario.schedule) {
        as(Sort::Place, appointment.place);
        eachPerson(appointment.who);
    }
    for (PastSighting& sighting : scenario.sightings) {
        as(Sort::Person, sighting.who, sighting.saw);
        as(Sort::Place, sighting.place);
    }
    for (std::size_t i = 0; scenario.stage && i < scenario.stage->places.size(); ++i) {
        if (std::ranges::any_of(scenario.stage->places[i].privateTo, isMeant))
            eachPerson(scenario.stage.edit().places[i].privateTo);
    }
}

template <typename T>
void alterWhere(SharedList<T>& list, const auto& isMeant, const auto& alter)
{
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (isMeant(list[i]))
            alter(list.edit(i));
    }
}

} // namespace

void renameMentions(Scenario& scenario, Sort sort, std::string id, const std::string& newId)
{
    const auto rename = [&](std::string& mention) { mention = mention == id ? newId : mention; };
    if (scenario.underWay && (sort == Sort::Person || !scenario.find(id)))
        forEachId(scenario.underWay.edit(), rename);
    replaceMentions(scenario, sort, [&](const std::string& mention) { return mention == id; }, newId);
}

void dropMentions(Scenario& scenario, Sort sort, const std::function<bool(const std::string&)>& isGone)
{
    static const std::string gone(1, '\0'); // No id is this.
    replaceMentions(scenario, sort, [&](const std::string& id) { return !id.empty() && isGone(id); }, gone);
    const auto any = [](const auto&... ids) { return ((ids == gone) || ...); };
    const auto among = [](const std::vector<std::string>& ids) { return std::ranges::count(ids, gone); };
    scenario.relationships.eraseIf([&](const Relationship& tie) { return any(tie.from, tie.to); });
    scenario.history.eraseIf(
        [&](const PastEvent& each) { return any(each.actor, each.target) || among(each.with) > 0; });
    scenario.beliefs.eraseIf(
        [&](const PriorBelief& each) { return any(each.holder, each.believer) || among(each.claim.about) > 0; });
    std::erase_if(scenario.secrets, [&](const Secret& each) { return among(each.about) > 0; });
    for (Secret& secret : scenario.secrets) {
        std::erase(secret.knownTo, gone);
        std::erase(secret.wrongs, gone);
    }
    alterWhere(
        scenario.relationships, [&](const Relationship& tie) { return tie.knownTo && among(*tie.knownTo) > 0; },
        [](Relationship& tie) { std::erase(*tie.knownTo, gone); });
    std::erase_if(scenario.sightings, [&](const PastSighting& each) { return any(each.who, each.saw); });
    std::erase_if(scenario.schedule, [&](const Appointment& each) { // With nobody left, it would be for everybody.
        return any(each.place) || (!each.who.empty() && among(each.who) == std::ssize(each.who));
    });
    alterWhere(
        scenario.people, [&](const Person& person) { return person.want && any(person.want->of); },
        [](Person& person) { person.want.reset(); });
    for (Thing& thing : scenario.things) {
        if (any(thing.firstHolder()))
            thing.at = scenario.stageInUse().extent() / 2;
    }
    alterWhere(
        scenario.history, [&](const PastEvent& event) { return among(event.witnesses) > 0; },
        [](PastEvent& event) { std::erase(event.witnesses, gone); });
    alterWhere(
        scenario.beliefs, [&](const PriorBelief& belief) { return among(belief.toldTo) > 0; },
        [](PriorBelief& belief) { std::erase(belief.toldTo, gone); });
    for (Appointment& appointment : scenario.schedule)
        std::erase(appointment.who, gone);
    for (std::size_t i = 0; scenario.stage && i < scenario.stage->places.size(); ++i) {
        if (among(scenario.stage->places[i].privateTo) > 0)
            std::erase(scenario.stage.edit().places[i].privateTo, gone);
    }
    replaceMentions(scenario, sort, [](const std::string& id) { return id == gone; }, "");
}

} // namespace hearsay
