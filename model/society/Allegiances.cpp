#include "society/Allegiances.h"

#include "core/Text.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"
#include "society/Learning.h"

#include <set>

namespace hearsay {

namespace {

using Ids = std::vector<std::string>;
using TermsByPair = std::map<std::pair<std::string, std::string>, Factions::Terms>;

/// "Army" and "Seedkeepers" take an article in a sentence, and "Stark" and "House Tully" do not.
std::string nameInSentence(const Group& group)
{
    const std::string& name = group.shownName();
    const std::vector<std::string> words = plainWordsOf(name);
    if (words.empty() || opensDescription(words.front()) || isListed("opens a name", words.front())
        || name.find("'s ") != std::string::npos)
        return name;
    const auto preposition = std::ranges::find(words, "of");
    const std::string& head = preposition == words.begin() ? words.back() : *std::prev(preposition);
    const bool isPlural =
        head.ends_with('s') && !head.ends_with("ss") && !head.ends_with("us") && !isListed("department", head);
    return isPlural || isListed("collective", head) ? "the " + name : name;
}

TermsByPair termsAmong(const std::vector<Group>& groups)
{
    TermsByPair terms;
    for (const Group& group : groups) {
        for (const std::string& rival : group.rivals)
            terms[std::minmax(group.id, rival)] = Factions::Terms::Rivals;
        for (const std::string& ally : group.allies)
            terms[std::minmax(group.id, ally)] = Factions::Terms::Allies;
    }
    return terms;
}

/// They have long known it. If they have kept it quiet so far, only a story makes them tell.
void giveKnowledge(Society& society, PersonId holder, const Claim& claim, How how, bool isKeptQuiet)
{
    const std::size_t newsSoFar = society.news().events.size();
    learn(society, holder,
          {.claim = claim,
           .how = how,
           .weight = how == How::Heard ? 70.0F : 100.0F,
           .isFounded = society.isTrue(claim),
           .isLasting = true,
           .isSettled = true});
    society.dropEventNews(newsSoFar);
    if (isKeptQuiet)
        keepQuiet(society, holder, claim);
}

/// Calls `visit(id, isAdded)` for each that is in only one of the two.
void forEachDifference(const Ids& before, const Ids& after, const auto& visit)
{
    for (const bool isAdded : {false, true}) {
        for (const std::string& id : isAdded ? after : before) {
            if (std::ranges::count(isAdded ? before : after, id) == 0)
                visit(id, isAdded);
        }
    }
}

Ids believersOf(const Secret& secret)
{
    Ids believers = secret.isFalse ? Ids() : secret.about;
    std::ranges::copy_if(secret.knownTo, std::back_inserter(believers),
                         [&](const std::string& id) { return std::ranges::count(secret.about, id) == 0; });
    return believers;
}

void forgetEverywhere(Society& society, const Claim& claim)
{
    const std::span<const PersonId> thinkers =
        claim.kind ? society.minds().thinkingOf(claim.a) : std::span<const PersonId>();
    for (const PersonId holder : std::set(thinkers.begin(), thinkers.end())) {
        forget(society, holder, claim);
        forget(society, holder, claim.opposite());
    }
}

} // namespace

void enterGroups(Society& society, const std::vector<Group>& before, const Scenario& scenario)
{
    const Cast& cast = society.cast();
    std::map<std::string_view, std::string_view> leaders;
    for (const Group& group : before) {
        leaders.emplace(group.id, group.leader);
        society.setAdmitted(cast.find(group.id, sorts::group), false);
    }
    for (const Group& group : scenario.groups) {
        Identity identity =
            identityOfProp(group.id, nameInSentence(group), Random(scenario.seed).with("group").with(group.id));
        const GroupId id = society.enter(Sort::Group, std::move(identity));
        if (leaders[group.id] != group.leader)
            society.setLeader(id, cast.find(group.leader));
    }
    TermsByPair was = termsAmong(before);
    TermsByPair is = termsAmong(scenario.groups);
    for (const auto& pair : std::views::keys(was))
        is.try_emplace(pair);
    for (const auto& [pair, terms] : is) {
        if (terms != was[pair])
            society.setTerms(cast.find(pair.first, sorts::group), cast.find(pair.second, sorts::group), terms);
    }
}

void takeStanding(Society& society, const Person* before, const Person* after)
{
    const auto standingIn = [](const Person* person, const std::string& group) {
        return person != nullptr && person->standing.contains(group) ? std::optional(person->standing.at(group))
                                                                     : std::nullopt;
    };
    for (const Person* side : {before, after}) {
        if (side == nullptr || after == nullptr)
            continue;
        for (const std::string& group : std::views::keys(side->standing)) {
            if (standingIn(before, group) != standingIn(after, group))
                society.setStanding(society.cast().find(after->id), society.cast().find(group, sorts::group),
                                    standingIn(after, group));
        }
    }
}

void takeSecrets(Society& society, const std::vector<Secret>& before, const std::vector<Secret>& after)
{
    std::map<std::string_view, const Secret*> earlier;
    for (const Secret& secret : before) {
        const Secret* now = society.canon().secretCalled(secret.id);
        if (now != nullptr && now->about == secret.about && now->isFalse == secret.isFalse)
            earlier.emplace(secret.id, &secret);
        else
            forgetEverywhere(society, society.claimOf(secret));
    }
    for (const Secret& secret : after) {
        const Claim claim = society.claimOf(secret);
        forEachDifference(earlier.contains(secret.id) ? believersOf(*earlier.at(secret.id)) : Ids(),
                          believersOf(secret), [&](const std::string& id, bool isAdded) {
                              const PersonId holder = society.cast().find(id);
                              if (isAdded)
                                  giveKnowledge(society, holder, claim,
                                                secret.isFalse           ? How::Heard
                                                : claim.involves(holder) ? How::Own
                                                                         : How::Seen,
                                                !secret.isFalse);
                              else
                                  forget(society, holder, claim);
                          });
    }
}

void takeKnowers(Society& society, const Relationship* before, const Relationship* after)
{
    const auto knowersOf = [](const Relationship* tie) {
        return tie != nullptr && tie->secret ? tie->knownTo.value_or(Ids()) : Ids();
    };
    const Relationship& tie = after != nullptr ? *after : *before;
    forEachDifference(knowersOf(before), knowersOf(after), [&](const std::string& id, bool isAdded) {
        const Cast& cast = society.cast();
        const Claim claim{society.intern(tie.kind), cast.find(tie.from), cast.find(tie.to)};
        isAdded ? giveKnowledge(society, cast.find(id), claim, How::Seen, true) : forget(society, cast.find(id), claim);
    });
}

} // namespace hearsay
