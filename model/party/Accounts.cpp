#include "party/Accounts.h"

#include "story/explaining/Clues.h"

namespace hearsay::party {
namespace {

constexpr std::size_t mostSpells = 10;
constexpr std::size_t mostSeen = 7;

using Track = std::vector<Presence>;

const Presence& at(const Track& track, Minute minute)
{
    return track[static_cast<std::size_t>(minute)];
}

bool isCulpritSeen(Minute minute, const Evening& evening)
{
    return std::ranges::any_of(evening.guests, [&](PersonId guest) {
        return std::ranges::count(at(evening.tracks.at(guest), minute).sees, evening.culprit()) > 0;
    });
}

/// The time round a trace for which the murderer was there, and nobody can say so.
Stretch unseenAround(const Clue& trace, const Evening& evening)
{
    const auto isUnseen = [&](Minute minute) {
        return minute >= 0 && minute < evening.foundAt
               && at(evening.tracks.at(evening.culprit()), minute).place == trace.place
               && !isCulpritSeen(minute, evening);
    };
    Stretch stretch{trace.minute, trace.minute};
    while (isUnseen(stretch.from - 1))
        --stretch.from;
    while (isUnseen(stretch.to + 1))
        ++stretch.to;
    return stretch;
}

/// An empty room makes a lie that holds. The last lie names one where one other guest was, so that it can be broken.
SubjectId coverFor(const Clue& trace, Stretch stretch, const Evening& evening)
{
    const Cast& cast = evening.society().cast();
    const auto headcount = [&](SubjectId place, Minute minute) {
        return std::ranges::count_if(evening.guests, [&](PersonId guest) {
            return guest != evening.culprit() && at(evening.tracks.at(guest), minute).place == place;
        });
    };
    const Track& own = evening.tracks.at(evening.culprit());
    const int wanted = &trace == &evening.traces.back() ? 1 : 0;
    const auto unlikeliness = [&](SubjectId place) {
        std::ptrdiff_t passers = 0;
        for (Minute minute = stretch.from; minute <= stretch.to; ++minute)
            passers += headcount(place, minute);
        const std::ptrdiff_t there = headcount(place, trace.minute);
        const bool isOnTheWay = at(own, std::max(stretch.from - 1, 0)).place == place
                                || at(own, std::min(stretch.to + 1, evening.foundAt - 1)).place == place;
        return std::tuple(place == trace.place || place == evening.traces.front().place, there > wanted ? there : 0,
                          !cast.mayEnter(evening.culprit(), place), there != wanted, passers, !isOnTheWay);
    };
    std::vector<SubjectId> places;
    for (const Place& place : evening.run->map().stage().places)
        places.push_back(cast.find(place.id, sorts::place));
    const SubjectId best = std::ranges::min(places, {}, unlikeliness);
    return best != trace.place ? best : SubjectId();
}

/// While the house sleeps, to have been anywhere but in bed would be as good as a confession.
Presence pretenceFor(const Clue& trace, Stretch stretch, const Evening& evening)
{
    const Cast& cast = evening.society().cast();
    const Person* written = evening.run->scenario().find(cast[evening.culprit()].id);
    const SubjectId home = written != nullptr ? cast.find(written->home, sorts::place) : SubjectId();
    const bool isAbed = evening.isHouseAsleep(trace.minute);
    return {isAbed && home && home != trace.place ? home : coverFor(trace, stretch, evening), isAbed};
}

Track coverStory(const Evening& evening)
{
    Track story = evening.tracks.at(evening.culprit());
    for (const Clue& trace : evening.traces) {
        if (isCulpritSeen(trace.minute, evening))
            continue;
        const Stretch stretch = unseenAround(trace, evening);
        std::fill_n(story.begin() + stretch.from, stretch.length(), pretenceFor(trace, stretch, evening));
    }
    return story;
}

/// The longest, and those that bear on a card. All of them would be too many to read at the table.
std::vector<Spell> spellsOf(const Track& track, const Evening& evening)
{
    std::vector<Spell> spells;
    for (Minute minute = 0; const Presence& presence : track) {
        if (spells.empty() || spells.back().place != presence.place || spells.back().isAsleep != presence.isAsleep)
            spells.push_back({presence.place, {minute, minute}, presence.isAsleep});
        spells.back().when.to = minute++;
    }
    std::erase_if(spells, [](const Spell& spell) { return !spell.place; });
    const int near = std::max(2, evening.foundAt / 25);
    std::ranges::stable_sort(spells, std::greater(), [&](const Spell& spell) {
        const bool isNearTrace = evening.hasTraceIn({spell.when.from - near, spell.when.to + near});
        return std::pair(evening.hasTraceIn(spell.when), spell.when.length() + (isNearTrace ? near : 0));
    });
    spells.resize(std::min(spells.size(), mostSpells));
    std::ranges::sort(spells, {}, &Spell::when);
    return spells;
}

/// Only where the other's own account agrees, so that two who tell the truth never seem to differ.
void addCompany(Spell& spell, const Track& track, const Account& other, const Evening& evening)
{
    std::vector<Stretch> together;
    for (Minute minute = spell.when.from; minute <= spell.when.to; ++minute) {
        if (std::ranges::count(at(track, minute).sees, other.guest) == 0 || other.spellAt(minute) == nullptr)
            continue;
        if (together.empty() || together.back().to != minute - 1)
            together.push_back({minute, minute});
        together.back().to = minute;
    }
    for (const Stretch stretch : together) {
        if (evening.hasTraceIn(stretch) || stretch == spell.when || stretch.length() > evening.foundAt / 40)
            spell.company.push_back({other.guest, stretch});
    }
}

/// In a large or dark place two may miss each other, and the table would take one of them for a liar.
bool missesSomebody(PersonId guest, const Spell& spell, const Evening& evening)
{
    return !spell.isAsleep && std::ranges::any_of(evening.traces, [&](const Clue& trace) {
        const Presence& own = at(evening.tracks.at(guest), trace.minute);
        return spell.when.holds(trace.minute) && own.place == spell.place
               && std::ranges::any_of(evening.guests, [&](PersonId other) {
                      return other != guest && at(evening.tracks.at(other), trace.minute).place == own.place
                             && std::ranges::count(own.sees, other) == 0;
                  });
    });
}

std::vector<TimedDeed> seenBy(PersonId guest, const Track& told, std::span<const EventPtr> deeds,
                              const Evening& evening)
{
    std::vector<TimedDeed> seen;
    for (const EventPtr& event : deeds) {
        const TimedDeed timed = evening.timed(*event);
        const Minute minute = std::clamp(timed.minute, 0, evening.foundAt - 1);
        const bool isCoveredUp = at(told, minute).place != at(evening.tracks.at(guest), minute).place;
        const bool isRepeat = std::ranges::any_of(seen, [&](const TimedDeed& earlier) {
            return earlier.deed == timed.deed && (!words::isOfWorld(timed.deed.kind) || earlier.minute == timed.minute);
        });
        if (std::ranges::count(event->witnesses, guest) > 0 && !isCoveredUp && !isRepeat
            && isFitFor(guest, timed.deed, evening) && (!event->about || isFitFor(guest, *event->about, evening)))
            seen.push_back(timed);
    }
    const auto weight = [&](const TimedDeed& each) {
        const Meaning& meaning = evening.society().lexicon()[each.deed.kind];
        return std::pair(isSuspicious(each.deed, meaning) || (evening.weapon && each.deed.involves(evening.weapon)),
                         meaning.interest);
    };
    while (seen.size() > mostSeen)
        seen.erase(std::ranges::min_element(seen, {}, weight));
    return seen;
}

} // namespace

bool isFitFor(PersonId guest, const Claim& claim, const Evening& evening)
{
    const Lexicon& lexicon = evening.society().lexicon();
    return evening.society().allows(claim)
           && (!lexicon[claim.kind].isRomantic || !evening.isChild(guest)
               || lexicon.countsAs(claim.kind, lexicon.find("partner")));
}

std::vector<Account> accountsOf(const Evening& evening)
{
    std::map<PersonId, Track> told = evening.tracks;
    told[evening.culprit()] = coverStory(evening);
    told[evening.victim()].resize(static_cast<std::size_t>(evening.traces.front().minute));
    std::vector<Account> accounts;
    for (const auto& [person, track] : told)
        accounts.push_back({person, spellsOf(track, evening)});
    const std::vector<EventPtr> deeds = evening.deeds();
    for (Account& account : accounts) {
        for (Spell& spell : account.spells) {
            spell.isObscure = missesSomebody(account.guest, spell, evening);
            for (const Account& other : accounts)
                addCompany(spell, told[account.guest], other, evening);
        }
    }
    std::erase_if(accounts, [&](const Account& account) { return account.guest == evening.victim(); });
    for (Account& account : accounts)
        account.seen = seenBy(account.guest, told[account.guest], deeds, evening);
    return accounts;
}

} // namespace hearsay::party
