#include "society/Deeds.h"

#include <algorithm>
#include <tuple>

namespace hearsay {

bool Deeds::record(const Claim& deed, MomentId moment)
{
    if (deed.b)
        recordFor(deed.b, {deed.kind, false, deed.a, moment});
    return recordFor(deed.a, m_latestOfKind[deed.kind] = {deed.kind, true, deed.b, moment});
}

bool Deeds::recordFor(PersonId person, const Deed& deed)
{
    const auto keyOf = [](const Deed& each) { return std::tuple(each.kind, each.asActor, each.other); };
    std::vector<Deed>& deeds = m_byPerson[person.index()];
    const auto position = std::ranges::lower_bound(deeds, keyOf(deed), {}, keyOf);
    if (position != deeds.end() && keyOf(*position) == keyOf(deed)) {
        *position = deed;
        return false;
    }
    deeds.insert(position, deed);
    return true;
}

std::span<const Deed> Deeds::of(PersonId person, Word kind, bool asActor) const
{
    const auto found = std::ranges::equal_range(m_byPerson[person.index()], std::pair(kind, asActor), {},
                                                [](const Deed& deed) { return std::pair(deed.kind, deed.asActor); });
    return {found.begin(), found.end()};
}

const Deed* Deeds::find(const Claim& question) const
{
    const auto latest = m_latestOfKind.find(question.kind);
    if (latest == m_latestOfKind.end())
        return nullptr;
    if (!question.a && !question.b)
        return &latest->second;
    const auto deeds = question.a ? of(question.a, question.kind, true) : of(question.b, question.kind, false);
    if (!question.a || !question.b)
        return deeds.empty() ? nullptr : &*std::ranges::max_element(deeds, {}, &Deed::latest);
    const auto found = std::ranges::lower_bound(deeds, question.b, {}, &Deed::other);
    return found != deeds.end() && found->other == question.b ? &*found : nullptr;
}

} // namespace hearsay
