#include "party/Testimony.h"

#include <algorithm>

namespace hearsay::party {

bool Spell::shows(PersonId person, Minute minute) const
{
    return std::ranges::any_of(company,
                               [&](const Company& each) { return each.who == person && each.when.holds(minute); });
}

const Spell* Account::spellAt(Minute minute) const
{
    const auto found = std::ranges::find_if(spells, [&](const Spell& spell) { return spell.when.holds(minute); });
    return found != spells.end() ? &*found : nullptr;
}

} // namespace hearsay::party
