#include "society/RecycleBin.h"

#include "core/Overloaded.h"
#include "society/GuardKeeping.h"
#include "society/Populating.h"

namespace hearsay {
namespace {

using IdSet = std::set<std::string>;
using PeoplePair = std::pair<PersonId, PersonId>;
using EntriesByPair = std::map<PeoplePair, std::vector<Relationship>>;

PeoplePair pairOf(PersonId a, PersonId b)
{
    return std::minmax(a, b);
}

PeoplePair pairOf(const Society& society, const Relationship& entry)
{
    return pairOf(society.cast().find(entry.from), society.cast().find(entry.to));
}

/// Fills in what a scenario says of each pair.
EntriesByPair writtenOf(EntriesByPair pairs, const Society& society, const Scenario& scenario)
{
    std::set<std::string_view> people;
    for (const PeoplePair& pair : std::views::keys(pairs)) {
        if (pair.first && pair.second) // A newcomer had no number yet, and has nothing in the bin.
            people.insert(society.cast()[pair.first].id);
    }
    for (const std::size_t i : scenario.relationships.indicesOf(people)) {
        if (const auto wanted = pairs.find(pairOf(society, scenario.relationships[i])); wanted != pairs.end())
            wanted->second.push_back(scenario.relationships[i]);
    }
    return pairs;
}

/// The graph is no part of a run, which is not told of moves in it.
Person undrawn(Person person)
{
    person.graph.reset();
    person.graphPinned = false;
    return person;
}

/// Backstory comes and goes with its people, but in a run it has happened already, and happens only once.
Edit withoutSideEffects(Edit edit, const IdSet& leaving, const IdSet& returning)
{
    const auto mentions = [](const Side<PriorBelief>& belief, const IdSet& ids) {
        const auto isAmong = [&](const std::string& id) { return ids.contains(id); };
        return belief
               && (isAmong(belief->holder) || isAmong(belief->from) || std::ranges::any_of(belief->claim.about, isAmong)
                   || std::ranges::any_of(belief->toldTo, isAmong)
                   || std::ranges::any_of(belief->evidence, isAmong, &PastEvidence::from));
    };
    const Overloaded isSideEffect{
        [&](const Splice<Person>& splice) { return splice.after && returning.contains(splice.after->id); },
        [&](const Splice<PastEvent>& splice) {
            return splice.after
                   && (returning.contains(splice.after->actor) || returning.contains(splice.after->target));
        },
        [&](const Splice<PriorBelief>& splice) {
            const auto& [index, was, is] = splice;
            const bool isOneBelief = !was || !is || (was->holder == is->holder && was->claim == is->claim);
            return isOneBelief && (mentions(was, leaving) || mentions(is, returning));
        },
        [](const auto&) { return false; }};
    std::erase_if(edit, [&](const Alteration& each) { return std::visit(isSideEffect, each); });
    return edit;
}

Bond bondOf(const Society& society, PersonId from, PersonId to)
{
    const Bond* bond = society.relationships().bond(from, to);
    return bond != nullptr ? *bond : Bond();
}

} // namespace

void RecycleBin::amend(Society& society, const Scenario& before, const Scenario& after, const Edit& edit)
{
    const Cast& cast = society.cast();
    const IdSet returning = takeReturning(society, edit);
    IdSet leaving;
    Written parted;
    forEachSplice<Person>(edit, [&](const Person* was, const Person* is) {
        if (is || returning.contains(was->id))
            return;
        leaving.insert(was->id);
        m_people[was->id] = undrawn(*was);
        for (const Acquaintance& known : society.relationships().bondsOf(cast.find(was->id)))
            parted.try_emplace(pairOf(cast.find(was->id), known.person));
    });
    Written joined;
    forEachSplice<Relationship>(edit, [&](const Relationship* was, const Relationship* is) {
        if (!was || !is)
            (is ? joined : parted).try_emplace(pairOf(society, is ? *is : *was));
    });
    for (const Pair& pair : std::views::keys(m_pairs)) {
        if (returning.contains(cast[pair.first].id) || returning.contains(cast[pair.second].id))
            joined.try_emplace(pair);
    }
    forEachSplice<Person>(edit, [&](const Person*, const Person* is) {
        if (is && leaving.erase(is->id) > 0) // They have only moved in the list.
            m_people.erase(is->id);
    });

    const Written left = writtenOf(parted, society, after);
    for (auto& [pair, written] : writtenOf(parted, society, before)) {
        const bool losesAll = leaving.contains(cast[pair.first].id) || leaving.contains(cast[pair.second].id);
        if (losesAll || (left.at(pair).empty() && !written.empty()))
            keep(society, pair, std::move(written), losesAll);
    }
    amendSociety(society, before, after, withoutSideEffects(edit, leaving, returning));
    if (!returning.empty())
        society.guardAnew(after, returning);
    std::set<std::size_t> restored;
    for (const Pair& pair : std::views::keys(joined)) {
        if (m_pairs.contains(pair))
            restored.insert({pair.first.index(), pair.second.index()});
    }
    restore(society, writtenOf(joined, society, after));
    if (!joined.empty() && alters<&Scenario::kinds>(edit))
        dropWhatIsBarred(society);
    else
        dropWhatIsBarred(society, restored);
}

std::set<std::string> RecycleBin::takeReturning(const Society& society, const Edit& edit)
{
    IdSet returning;
    std::set<PersonId> replaced;
    forEachSplice<Person>(edit, [&](const Person*, const Person* is) {
        const auto kept = is ? m_people.extract(is->id) : decltype(m_people)::node_type();
        if (kept && kept.mapped() == undrawn(*is))
            returning.insert(is->id);
        else if (kept)
            replaced.insert(society.cast().find(is->id));
    });
    std::erase_if(m_pairs, [&](const auto& each) {
        return replaced.contains(each.first.first) || replaced.contains(each.first.second);
    });
    return returning;
}

void RecycleBin::keep(Society& society, const Pair& pair, std::vector<Relationship> written, bool losesAll)
{
    const auto [a, b] = pair;
    KeptPair kept{std::move(written), bondOf(society, a, b), bondOf(society, b, a)};
    if (losesAll) {
        for (const Tie& tie : kept.there.ties)
            society.unlink(tie.isOutward ? Claim{tie.kind, a, b} : Claim{tie.kind, b, a});
        society.setStrength(a, b, 0);
        society.setStrength(b, a, 0);
    }
    // With nothing between them, one of the two went earlier, and the bin has what they had then.
    if (!kept.written.empty() || !kept.there.ties.empty() || kept.there.strength != 0 || kept.back.strength != 0)
        m_pairs[pair].push_back(std::move(kept));
}

void RecycleBin::restore(Society& society, const Written& written)
{
    for (const auto& [pair, entries] : written) {
        const auto found = m_pairs.find(pair);
        const auto [a, b] = pair;
        if (found == m_pairs.end() || m_people.contains(society.cast()[a].id)
            || m_people.contains(society.cast()[b].id))
            continue;
        if (found->second.back().written != entries)
            continue;
        const KeptPair kept = std::move(found->second.back());
        found->second.pop_back();
        if (found->second.empty())
            m_pairs.erase(found);
        for (const Relationship& entry : entries)
            setTie(society, entry, false);
        for (const Tie& tie : kept.there.ties) {
            if (!tie.isImplied) {
                const Claim claim = tie.isOutward ? Claim{tie.kind, a, b} : Claim{tie.kind, b, a};
                society.link(claim, tie.isSecret, tie.origin);
                society.setWeight(claim, tie.weight);
            }
        }
        society.setStrength(a, b, kept.there.strength);
        society.setStrength(b, a, kept.back.strength);
    }
}

} // namespace hearsay
