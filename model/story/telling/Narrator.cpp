#include "story/telling/Narrator.h"

#include "core/Text.h"
#include "story/rules/Wording.h"

namespace hearsay {

std::string Narrator::nameOf(PersonId person, std::string_view form) const
{
    if (!person)
        return "somebody";
    const Identity& identity = m_society.cast()[person];
    if (form.empty())
        return m_isFamiliar || (m_alreadyNamed != nullptr && m_alreadyNamed->holds(person, allPeople))
                   ? identity.forename
                   : identity.fullName;
    if (form == "forename")
        return identity.forename;
    return inflected(form, identity.pronouns);
}

std::string Narrator::say(const Wording& wording, const Binding& binding, std::string_view place) const
{
    Narrator withinTale = *this;
    withinTale.m_alreadyNamed = &binding;
    std::string text;
    for (const Phrase& phrase : wording) {
        text += phrase.text;
        if (phrase.blank == Phrase::Blank::Person)
            text += nameOf(binding[phrase.slot], phrase.form);
        else if (phrase.blank == Phrase::Blank::Tale)
            text += withinTale.say(binding.tale(phrase.slot));
        else if (phrase.blank == Phrase::Blank::Place)
            text += place.empty() ? "this spot" : place;
    }
    return text;
}

std::string Narrator::say(const Claim& claim) const
{
    const auto found = m_claims.find(claim.kind);
    if (found == m_claims.end()) {
        const std::string people = nameOf(claim.a) + (claim.b ? " and " + nameOf(claim.b) : "");
        return people + (claim.negated ? ": no " : ": ") + m_society.lexicon.text(claim.kind);
    }
    Binding binding;
    binding.set(0, claim.a);
    binding.set(1, claim.b);
    const auto& [wording, denial] = found->second;
    if (claim.negated && denial)
        return say(*denial, binding);
    return (claim.negated ? "it is not true that " : "") + say(wording, binding);
}

} // namespace hearsay
