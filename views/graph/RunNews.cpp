#include "graph/RunNews.h"

#include "document/DrawnOn.h"
#include "simulation/Simulation.h"

namespace hearsay {

namespace {

std::set<std::pair<std::string, std::string>> latestTellings(const Society& society, const ShownPeople& among)
{
    constexpr Seconds shownFor = 3;
    const Chronicle& chronicle = society.chronicle();
    std::set<std::pair<std::string, std::string>> pairs;
    for (std::size_t i = chronicle.size(); i-- > chronicle.firstSinceSave();) {
        const Moment& moment = chronicle[MomentId(i)];
        if (society.now() - moment.t > shownFor)
            break;
        if (moment.kind != Moment::Kind::Happened || moment.event->type != words::tell || !moment.event->target)
            continue;
        const std::string& from = society.cast()[moment.event->actor].id;
        const std::string& to = society.cast()[moment.event->target].id;
        if (among.contains(from) && among.contains(to))
            pairs.emplace(from, to);
    }
    return pairs;
}

} // namespace

RunNews RunNews::of(const Simulation& run, const ShownPeople& among, const std::vector<Secret>& secrets,
                    std::size_t chosen)
{
    constexpr Seconds litFor = 20;
    const Society& society = run.society();
    const SharedLog<Story>& stories = run.stories();
    const bool isFresh = stories.size() > 0 && society.now() - stories[stories.size() - 1].t < litFor;
    RunNews news{.lit = drawnOnBy(chosen > 0 || !isFresh ? chosen : stories.size(), run)};
    if (society.isOnTies())
        news.talking = latestTellings(society, among);
    std::vector<std::pair<std::string, Claim>> claims;
    for (const Secret& secret : secrets) {
        for (const Secret* held : society.canon().secretsAbout(secret.about.front())) {
            if (held->id == secret.id)
                claims.emplace_back(secret.id, society.claimOf(*held));
        }
    }
    for (const std::string& id : among) {
        const PersonId person = society.cast().find(id);
        if (!person)
            continue;
        news.groups[id] = society.cast()[person].groups;
        for (const GroupId group : society.cast().groupsOf(person)) {
            if (society.factions().leaderOf(group) == person)
                news.leaders.insert(id);
        }
        for (const auto& [secret, claim] : claims) {
            if (const Stance stance = society.stance(person, claim); stance.isHeld() && !claim.involves(person))
                news.believers[secret].push_back(id);
        }
    }
    return news;
}

} // namespace hearsay
