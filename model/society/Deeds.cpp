#include "society/Deeds.h"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace hearsay {
namespace {

constexpr auto orderOfDeed = [](const auto& deed) {
    if constexpr (requires { deed.c; })
        return std::tuple(deed.kind, deed.other, deed.c, deed.d);
    else
        return std::tuple(deed.kind, deed.other);
};

void happenAgain(auto& earlier, const auto& deed)
{
    earlier.latest = deed.latest;
    earlier.when = deed.when;
    earlier.repeats += deed.repeats + 1;
}

/// True if it was not there.
template <typename Entry>
bool addDeed(std::vector<Entry>& deeds, const Entry& deed)
{
    const auto position = std::ranges::lower_bound(deeds, orderOfDeed(deed), {}, orderOfDeed);
    if (position == deeds.end() || orderOfDeed(*position) != orderOfDeed(deed)) {
        deeds.insert(position, deed);
        return true;
    }
    happenAgain(*position, deed);
    return false;
}

Deed deedOf(const auto& entry)
{
    Deed deed{
        .kind = entry.kind, .other = entry.other, .latest = entry.latest, .repeats = entry.repeats, .when = entry.when};
    if constexpr (requires { entry.c; }) {
        deed.c = entry.c;
        deed.d = entry.d;
    }
    return deed;
}

Deed asTargetSees(Deed deed, SubjectId actor)
{
    deed.asActor = false;
    deed.other = actor;
    return deed;
}

std::uint32_t bitOfKind(Word kind)
{
    return 1U << kind.index() % 32;
}

} // namespace

bool Deeds::record(const Claim& deed, bool isMutual, MomentId moment, Seconds when, std::uint32_t times)
{
    const auto to = [&](SubjectId target) {
        return Deed{deed.kind, true, target, deed.c, deed.d, moment, times - 1, when};
    };
    if (const auto [ofKind, isFirst] = m_latestOfKind.try_emplace(deed.kind, to(deed.b)); !isFirst)
        happenAgain(ofKind->second, to(deed.b));
    noteKind(deed.kind);
    if (deed.c)
        addDeed(m_byLastSubjects[deed.kind], to({}));
    const bool isNew = add(deed.a, to(deed.b));
    return (isMutual && deed.b && add(deed.b, to(deed.a))) || isNew;
}

void Deeds::noteKind(Word kind)
{
    if (!kind)
        return;
    m_hasHappened.resize(std::max(m_hasHappened.size(), kind.index() + 1));
    m_hasHappened[kind.index()] = true;
}

bool Deeds::add(SubjectId actor, const Deed& deed)
{
    if (deed.other) {
        std::vector<Actor>& actors = recordToChange(deed.other).actors;
        auto position = std::ranges::lower_bound(actors, actor, {}, &Actor::id);
        if (position == actors.end() || position->id != actor)
            position = actors.insert(position, {actor});
        position->kinds |= bitOfKind(deed.kind);
    }
    const Plain plain{deed.kind, deed.other, deed.latest, deed.repeats, deed.when};
    Record& record = recordToChange(actor);
    return deed.c || deed.d ? addDeed(record.full, {plain, deed.c, deed.d}) : addDeed(record.plain, plain);
}

const Deeds::Record& Deeds::recordOf(SubjectId subject) const
{
    static const Record nothing;
    if (isPerson(subject))
        return m_byPerson[subject.index()];
    const auto found = m_byProp.find(subject);
    return found == m_byProp.end() ? nothing : found->second;
}

Deeds::Record& Deeds::recordToChange(SubjectId subject)
{
    return isPerson(subject) ? m_byPerson[subject.index()] : m_byProp[subject];
}

void Deeds::forEachDone(SubjectId actor, Word kind, SubjectId target, const auto& visit) const
{
    const auto lookIn = [&](const auto& entries) {
        const auto keyOf = [&](const Plain& entry) { return std::pair(entry.kind, target ? entry.other : target); };
        for (const auto& entry : std::ranges::equal_range(entries, std::pair(kind, target), {}, keyOf))
            visit(deedOf(entry));
    };
    const Record& record = recordOf(actor);
    lookIn(record.full);
    lookIn(record.plain);
}

void Deeds::forEachAnswer(const Claim& question, const auto& visit) const
{
    if (!hasHappened(question.kind))
        return;
    const auto offer = [&](const Deed& deed) {
        if ((!question.c || question.c == deed.c) && (!question.d || question.d == deed.d))
            visit(deed);
    };
    if (question.a) {
        forEachDone(question.a, question.kind, question.b, offer);
    } else if (question.b) {
        for (const Actor& actor : recordOf(question.b).actors) {
            if ((actor.kinds & bitOfKind(question.kind)) != 0)
                forEachDone(actor.id, question.kind, question.b,
                            [&](const Deed& deed) { offer(asTargetSees(deed, actor.id)); });
        }
    } else if (question.subjects() == Subjects()) {
        visit(m_latestOfKind.at(question.kind));
    } else if (const auto found = m_byLastSubjects.find(question.kind); found != m_byLastSubjects.end()) {
        std::ranges::for_each(found->second, offer);
    }
}

void Deeds::gatherOthers(SubjectId subject, Word kind, bool asActor, std::vector<SubjectId>& others) const
{
    if (subject)
        forEachAnswer(asActor ? Claim{kind, subject} : Claim{kind, {}, subject},
                      [&](const Deed& deed) { others.push_back(deed.other); });
}

std::optional<Deed> Deeds::find(const Claim& question) const
{
    if (!hasHappened(question.kind))
        return std::nullopt;
    std::optional<Deed> latest;
    forEachAnswer(question, [&](const Deed& deed) {
        if (!latest || std::tie(latest->latest, latest->when) < std::tie(deed.latest, deed.when))
            latest = deed;
    });
    return latest;
}

std::size_t Deeds::count(const Claim& question) const
{
    std::size_t times = 0;
    forEachAnswer(question, [&](const Deed& deed) { times += deed.repeats + 1; });
    return times;
}

std::size_t Deeds::size() const
{
    std::size_t kept = 0;
    for (const Record& record : m_byPerson)
        kept += record.plain.size() + record.full.size();
    return kept;
}

std::vector<Deed> Deeds::doneBy(SubjectId actor) const
{
    std::vector<Deed> deeds;
    for (const Plain& entry : recordOf(actor).plain)
        deeds.push_back(deedOf(entry));
    for (const Full& entry : recordOf(actor).full)
        deeds.push_back(deedOf(entry));
    std::ranges::sort(deeds, {}, orderOfDeed);
    return deeds;
}

DeedListing Deeds::listing() const
{
    DeedListing listing{std::vector<std::vector<Deed>>(m_byPerson.size()), m_latestOfKind, {}, m_byLastSubjects};
    const auto listOf = [&](SubjectId subject) -> std::vector<Deed>& {
        return isPerson(subject) ? listing.byPerson[subject.index()] : listing.byProp[subject];
    };
    const auto listBy = [&](SubjectId actor) {
        for (const Deed& deed : doneBy(actor)) {
            listOf(actor).push_back(deed);
            if (deed.other)
                listOf(deed.other).push_back(asTargetSees(deed, actor));
        }
    };
    for (std::size_t person = 0; person < m_byPerson.size(); ++person)
        listBy(PersonId(person));
    std::ranges::for_each(std::views::keys(m_byProp), listBy);

    const auto sort = [](std::vector<Deed>& deeds) {
        std::ranges::sort(deeds, {}, [](const Deed& deed) {
            return std::tuple(deed.kind, deed.asActor, deed.other, deed.c, deed.d);
        });
    };
    std::ranges::for_each(listing.byPerson, sort);
    std::ranges::for_each(std::views::values(listing.byProp), sort);
    return listing;
}

void Deeds::restore(const DeedListing& listing)
{
    *this = {};
    m_byPerson.resize(listing.byPerson.size());
    m_latestOfKind = listing.latestOfKind;
    for (const Word kind : std::views::keys(m_latestOfKind))
        noteKind(kind);
    m_byLastSubjects = listing.byLastSubjects;
    const auto restoreBy = [&](SubjectId actor, const std::vector<Deed>& deeds) {
        for (const Deed& deed : deeds) {
            if (deed.asActor)
                add(actor, deed);
        }
    };
    for (std::size_t person = 0; person < listing.byPerson.size(); ++person)
        restoreBy(PersonId(person), listing.byPerson[person]);
    for (const auto& [prop, deeds] : listing.byProp)
        restoreBy(prop, deeds);
}

} // namespace hearsay
