#include "society/GuardKeeping.h"

#include "society/Learning.h"

namespace hearsay {
namespace {

void forgetWhatIsBarred(Society& society, PersonId holder)
{
    for (std::size_t held = society.minds().of(holder).size(); held-- > 0;) {
        if (const Claim claim = society.minds().of(holder)[held].claim; !society.allows(claim))
            forget(society, holder, claim);
    }
}

void endBarredTies(Society& society, PersonId person)
{
    std::vector<Claim> barred;
    for (const auto& [other, bond] : society.relationships().bondsOf(person)) {
        for (const Tie& tie : bond->ties) {
            const bool isByStory = tie.origin && society.chronicle()[tie.origin].kind == Moment::Kind::Fired;
            const Claim claim = tie.isOutward ? Claim{tie.kind, person, other} : Claim{tie.kind, other, person};
            if (isByStory && !tie.isImplied && !society.allows(claim))
                barred.push_back(claim);
        }
    }
    for (const Claim& tie : barred)
        society.unlink(tie);
}

void wakeRulesFor(Society& society, PersonId person)
{
    if (society.cast().isAdmitted(person))
        society.announce(Change{.kind = Change::Kind::Arrival, .a = person});
}

/// The ids of those whose age or kin an edit may change.
std::set<std::string> whoIsGuardedAnew(const Edit& edit, const Scenario& scenario)
{
    std::set<std::string> ids;
    forEachSplice<Person>(edit, [&](const Person* was, const Person* is) {
        if (!was || !is || was->age != is->age || was->likelyAge() != is->likelyAge()
            || was->mayBeChild() != is->mayBeChild())
            ids.insert((is ? is : was)->id);
    });
    std::map<std::string_view, bool> bearsOnKinship; // By kind.
    forEachSplice<Relationship>(edit, [&](const Relationship* was, const Relationship* is) {
        const Relationship& tie = is ? *is : *was;
        const auto [known, isNew] = bearsOnKinship.try_emplace(tie.kind);
        if (isNew) {
            const KinSense sense = kinSenseOf(scenario, tie.kind);
            known->second = sense.relation || sense.makesCouple;
        }
        if (!(was && is) && known->second)
            ids.insert({tie.from, tie.to});
    });
    return ids;
}

} // namespace

bool guardAsWritten(Society& society, const Scenario& scenario)
{
    return society.setGuard({scenario, [&](const std::string& id) { return society.cast().find(id).index(); }});
}

void renewGuard(Society& society, const Scenario& scenario)
{
    if (guardAsWritten(society, scenario)) {
        dropWhatIsBarred(society);
        wakeRules(society);
    }
}

void amendGuard(Society& society, const Scenario& before, const Scenario& after, const Edit& edit)
{
    if (alters<&Scenario::kinds>(edit) || before.society.romance != after.society.romance)
        return renewGuard(society, after);
    const std::set<std::string> ids = whoIsGuardedAnew(edit, after);
    if (ids.empty())
        return;
    society.guardAnew(after, ids);
    std::set<std::size_t> people;
    for (const std::string& id : ids)
        people.insert(society.cast().find(id).index());
    people = society.guard().kinship.familiesOf(std::move(people));
    dropWhatIsBarred(society, people);
    for (const std::size_t person : people)
        wakeRulesFor(society, PersonId(person));
}

void dropWhatIsBarred(Society& society)
{
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        forgetWhatIsBarred(society, PersonId(i));
        endBarredTies(society, PersonId(i));
    }
}

void dropWhatIsBarred(Society& society, const std::set<std::size_t>& people)
{
    // Minds are indexed by only the first two subjects of a claim, so all are gone through.
    for (std::size_t i = 0; !people.empty() && i < society.cast().size(); ++i)
        forgetWhatIsBarred(society, PersonId(i));
    for (const std::size_t person : people)
        endBarredTies(society, PersonId(person));
}

void wakeRules(Society& society)
{
    for (std::size_t i = 0; i < society.cast().size(); ++i)
        wakeRulesFor(society, PersonId(i));
}

} // namespace hearsay
