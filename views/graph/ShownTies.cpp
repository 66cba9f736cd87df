#include "graph/ShownTies.h"

#include "scenario/Scenario.h"
#include "society/Society.h"

#include <unordered_set>

namespace hearsay {

std::vector<ShownTie> presentTies(const Frame& frame, const ShownPeople& among)
{
    std::map<PersonId, const std::string*> shownIds;
    for (const std::string& id : among) {
        if (const PersonId person = frame.personCalled(id))
            shownIds[person] = &id;
    }
    const std::vector<ShownTie> written = frame.isBlind ? std::vector<ShownTie>() : writtenTies(*frame.scenario, among);
    std::unordered_set<std::string> unmet;
    for (const ShownTie& tie : written)
        unmet.insert(tie.key());

    std::vector<ShownTie> ties;
    for (const auto& [person, id] : shownIds) {
        for (const CastView::Tie& tie : frame.cast->tiesFrom(person)) {
            if (!shownIds.contains(tie.to))
                continue;
            ShownTie& shown = ties.emplace_back(
                ShownTie{*id, *shownIds[tie.to], tie.kind, tie.isOneWay, tie.isSecret, tie.strength, tie.strengthBack});
            shown.status =
                unmet.erase(shown.key()) > 0 || frame.isBlind ? ShownTie::Status::Plain : ShownTie::Status::New;
        }
    }
    for (const ShownTie& tie : written) {
        if (unmet.erase(tie.key()) > 0)
            ties.emplace_back(tie).status = ShownTie::Status::Ended;
    }
    return ties;
}

std::vector<ShownTie> believedTies(const Society& society, const std::string& viewer, const ShownPeople& among)
{
    std::vector<ShownTie> ties;
    const PersonId holder = society.cast().find(viewer);
    if (!holder)
        return ties;
    const Relationships& truth = society.relationships();
    const auto add = [&](const Claim& claim, bool isSecret, ShownTie::Status status) {
        const std::string& from = society.cast()[claim.a].id;
        const std::string& to = society.cast()[claim.b].id;
        if (among.contains(from) && among.contains(to))
            ties.push_back({from, to, society.lexicon().text(claim.kind), society.lexicon()[claim.kind].isOneWay,
                            isSecret, truth.strength(claim.a, claim.b), truth.strength(claim.b, claim.a), status});
    };
    for (const std::string& id : among) {
        const PersonId person = society.cast().find(id);
        for (const auto& [other, bond] : person ? truth.bondsOf(person) : std::vector<Acquaintance>()) {
            for (const Tie& tie : bond->ties) {
                const Claim claim{tie.kind, person, other};
                if (tie.isStated() && (society.lexicon()[tie.kind].isOneWay || person < other))
                    add(claim, tie.isSecret,
                        society.stance(holder, claim).isHeld() ? ShownTie::Status::Plain : ShownTie::Status::Unknown);
            }
        }
    }
    for (const Belief& belief : society.minds().of(holder)) {
        const Claim& claim = belief.claim;
        if (society.isHeld(belief) && !claim.negated && isPerson(claim.a) && isPerson(claim.b)
            && society.lexicon()[claim.kind].isRelationship && truth.tie(claim) == nullptr)
            add(claim, false, ShownTie::Status::False);
    }
    return ties;
}

} // namespace hearsay
