#include "party/Deduction.h"

#include <algorithm>

namespace hearsay::party {
namespace {

std::optional<Clearing> clearingOf(PersonId suspect, const Clue& clue, const Testimony& testimony)
{
    Clearing clearing{suspect};
    const bool isNamed = std::ranges::count(clue.named, suspect) > 0;
    if (!clue.isTimed())
        return isNamed == (clue.kind == Clue::Kind::Sleepers) ? std::optional(clearing) : std::nullopt;
    for (const Account& account : testimony.accounts) {
        const Spell* spell = account.guest != suspect ? account.spellAt(clue.minute) : nullptr;
        if (spell != nullptr && spell->place != clue.place && spell->shows(suspect, clue.minute)) {
            clearing.place = spell->place;
            clearing.witnesses.push_back(account.guest);
        }
    }
    return clearing.witnesses.empty() ? std::nullopt : std::optional(clearing);
}

} // namespace

std::vector<Inference> deduce(const Testimony& testimony)
{
    std::vector<Inference> chain;
    for (const Clue& clue : testimony.clues) {
        Inference inference;
        for (const PersonId suspect : chain.empty() ? testimony.suspects : chain.back().left) {
            if (std::optional<Clearing> clearing = clearingOf(suspect, clue, testimony))
                inference.cleared.push_back(std::move(*clearing));
            else
                inference.left.push_back(suspect);
        }
        chain.push_back(std::move(inference));
    }
    return chain;
}

std::vector<PersonId> whoContradicts(const Account& account, Minute minute, const Testimony& testimony)
{
    std::vector<PersonId> others;
    const Spell* claimed = account.spellAt(minute);
    for (const Account& other : testimony.accounts) {
        const Spell* spell = claimed != nullptr && other.guest != account.guest ? other.spellAt(minute) : nullptr;
        if (spell != nullptr && spell->place == claimed->place && !spell->isAsleep && !spell->isObscure
            && !spell->shows(account.guest, minute))
            others.push_back(other.guest);
    }
    return others;
}

} // namespace hearsay::party
