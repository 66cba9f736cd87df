#include "party/Case.h"

#include "party/Accounts.h"
#include "story/explaining/Clues.h"

namespace hearsay::party {
namespace {

/// By the kind of suspicious deed: the suspects whom anybody tells of seeing at it.
std::map<Word, std::set<PersonId>> seenAtDeeds(const Case& mystery)
{
    std::map<Word, std::set<PersonId>> doers;
    for (const Account& account : mystery.testimony.accounts) {
        for (const TimedDeed& seen : account.seen) {
            if (isSuspicious(seen.deed, mystery.evening.society().lexicon()[seen.deed.kind])
                && std::ranges::count(mystery.testimony.suspects, seen.deed.a) > 0)
                doers[seen.deed.kind].insert(seen.deed.a);
        }
    }
    return doers;
}

std::vector<PersonId> leftBy(const Clue& clue, Testimony testimony)
{
    testimony.clues = {clue};
    return deduce(testimony).back().left;
}

/// Sleepers cannot vouch for each other, so a card does it, for no more of them than it must.
void addSleepers(Case& mystery)
{
    const Minute death = mystery.evening.traces.front().minute;
    Clue sleepers{.kind = Clue::Kind::Sleepers, .named = deduce(mystery.testimony).back().left};
    std::erase_if(sleepers.named, [&](PersonId suspect) {
        return !mystery.evening.tracks.at(suspect)[static_cast<std::size_t>(death)].isAsleep;
    });
    if (!sleepers.named.empty())
        mystery.testimony.clues.insert(std::ranges::find(mystery.testimony.clues, Clue::Kind::Death, &Clue::kind) + 1,
                                       std::move(sleepers));
}

} // namespace

std::size_t Case::cardsNeeded() const
{
    return static_cast<std::size_t>(
        std::ranges::count_if(chain, [](const Inference& each) { return !each.cleared.empty(); }));
}

std::vector<PersonId> Case::redHerrings() const
{
    std::set<PersonId> herrings;
    for (const auto& [kind, doers] : seenAtDeeds(*this))
        herrings.insert(doers.begin(), doers.end());
    for (const PersonId suspect : leftBy(evening.traces.front(), testimony)) {
        if (confidences.at(suspect).hasMotive())
            herrings.insert(suspect);
    }
    herrings.erase(evening.culprit());
    return {herrings.begin(), herrings.end()};
}

int Case::merit() const
{
    const auto upTo = [](std::size_t count, std::size_t most) { return static_cast<int>(std::min(count, most)); };
    int merit = 2 * upTo(cardsNeeded(), 4) + upTo(redHerrings().size(), 3);
    merit += confidences.at(evening.culprit()).hasMotive() ? 6 : 0;
    for (std::size_t card = 0; card < chain.size(); ++card) {
        const Clue& clue = testimony.clues[card];
        merit += clue.kind == Clue::Kind::Death ? 3 * upTo(chain[card].left.size() - 1, 2) : 0;
        merit -= leftBy(clue, testimony).size() == 1 ? 3 : 0;
        merit -= clue.kind == Clue::Kind::Sleepers ? 3 + 2 * upTo(clue.named.size(), 4) : 0; // It takes no finding out.
    }
    for (const auto& [kind, doers] : seenAtDeeds(*this)) {
        if (doers == std::set{evening.culprit()})
            merit -= words::isOfWorld(kind) ? 8 : 4;
    }
    const auto takings = std::ranges::count_if(evening.deeds(), [&](const EventPtr& event) {
        return event->type == words::take && event->target == evening.weapon;
    });
    return merit - std::max(0, static_cast<int>(takings) - 3); // A bottle that goes from hand to hand is farce.
}

std::variant<Case, Flaw> caseOf(const RunSetup& setup, std::span<const TimedInput> inputs, const std::stop_token& stop)
{
    std::variant<Evening, Flaw> played = eveningOf(setup, inputs, stop);
    if (const Flaw* flaw = std::get_if<Flaw>(&played))
        return *flaw;
    Case mystery{std::get<Evening>(std::move(played))};
    const Evening& evening = mystery.evening;
    Testimony& testimony = mystery.testimony;
    testimony.accounts = accountsOf(evening);
    Clue grudges{Clue::Kind::Grudges};
    for (const Account& account : testimony.accounts) {
        const Confidences& own = mystery.confidences[account.guest] = confidencesOf(account, evening);
        if (evening.isChild(account.guest))
            continue;
        testimony.suspects.push_back(account.guest);
        if (own.hasMotive())
            grudges.named.push_back(account.guest);
    }
    if (grudges.named.size() >= fewestSuspects && std::ranges::count(grudges.named, evening.culprit()) > 0)
        testimony.clues.push_back(std::move(grudges));
    testimony.clues.insert(testimony.clues.end(), evening.traces.begin(), evening.traces.end());
    addSleepers(mystery);
    mystery.chain = deduce(testimony);
    if (mystery.chain.back().left.size() != 1)
        return evening.isHouseAsleep(evening.traces.front().minute) ? Flaw::Asleep : Flaw::Unsolved;
    return mystery;
}

} // namespace hearsay::party
