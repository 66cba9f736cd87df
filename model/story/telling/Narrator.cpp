#include "story/telling/Narrator.h"

#include "core/Text.h"
#include "scenario/EverydayWords.h"
#include "story/rules/Wording.h"
#include "story/telling/PlainWordings.h"

namespace hearsay {
namespace {

/// Whether what comes after this text opens a sentence. An ellipsis, "e.g." and `"Go!" she said` open none.
bool endsSentence(std::string_view text, bool ifEmpty)
{
    const auto drop = [&](std::initializer_list<std::string_view> endings) {
        const auto ending = std::ranges::find_if(endings, [&](std::string_view each) { return text.ends_with(each); });
        text.remove_suffix(ending == endings.end() ? 0 : ending->size());
        return ending != endings.end();
    };
    drop({"\"", "“", "‘", "«", "(", "¿", "¡"});
    if (trimmed(text).empty())
        return ifEmpty;
    if (!text.ends_with(' '))
        return false;
    text = trimmed(text);
    const bool wasQuoted = drop({"\"", "”", "’", "»", ")"});
    const std::string_view lastWord = text.substr(text.rfind(' ') + 1);
    return drop({"!", "?"}) ? !wasQuoted : lastWord.ends_with('.') && std::ranges::count(lastWord, '.') == 1;
}

/// "at the kitchen" becomes "in the kitchen".
void usePreposition(std::string& text, const std::string& preposition)
{
    const bool endsInAt = text.size() >= 3 && lowercase(text.substr(text.size() - 3)) == "at "
                          && (text.size() == 3 || text[text.size() - 4] == ' ');
    if (endsInAt && !preposition.empty())
        text.replace(text.size() - 3, 2, text[text.size() - 3] == 'A' ? capitalised(preposition) : preposition);
}

Direction directionOfWording(const Wording& wording)
{
    for (const Phrase& phrase : wording) {
        if (const Direction direction = directionOf(phrase.text); direction != Direction::Neither)
            return direction;
    }
    return Direction::LeftToRight;
}

} // namespace

std::string Narrator::nameOf(PersonId person, std::string_view form) const
{
    return isolated(plainNameOf(person, form));
}

std::string Narrator::plainNameOf(PersonId person, std::string_view form) const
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

std::string Narrator::tell(const Wording& wording, const Binding& binding, const Spot& place) const
{
    return fill(wording, binding, place, true);
}

std::string Narrator::fill(const Wording& wording, const Binding& binding, const Spot& place, bool opensSentence) const
{
    Narrator withinTale = *this;
    withinTale.m_alreadyNamed = &binding;
    const Direction direction = directionOfWording(wording);
    std::string text;
    bool isPossessed = false;
    for (const Phrase& phrase : wording) {
        text += phrase.text.substr(std::exchange(isPossessed, false) ? 2 : 0);
        std::string filling;
        bool isBareId = false; // It stays as it was typed, as scripts match it.
        if (phrase.blank == Phrase::Blank::Role) {
            const PersonId person = binding[phrase.slot];
            filling = !person && phrase.slot > 1 ? "something" : plainNameOf(person, phrase.form);
            if (person && person == m_speaker && phrase.form.empty()) {
                isPossessed = &phrase != &wording.back() && (&phrase + 1)->text.starts_with("'s");
                filling = plainNameOf(person, isPossessed                                  ? "their"
                                              : phrase.slot == 0 || phrase.text == " and " ? "they"
                                                                                           : "them");
            }
            if (sortOf(person) == Sort::Place)
                usePreposition(text, m_society.cast()[person].preposition);
            isBareId = person && filling == m_society.cast()[person].id;
        } else if (phrase.blank == Phrase::Blank::Tale) {
            filling = withinTale.say(binding.tale(phrase.slot));
        } else if (phrase.blank == Phrase::Blank::Place) {
            filling = place.name.empty() ? "this spot" : place.name;
            usePreposition(text, place.preposition);
        } else if (phrase.blank == Phrase::Blank::Time) {
            filling = timeInWords(m_society.clock, m_society.now);
        }
        if (!isBareId && endsSentence(text, opensSentence))
            filling = capitalised(filling);
        const bool fitsAlready = phrase.blank == Phrase::Blank::Tale && directionOf(filling) == direction;
        text += fitsAlready ? filling : isolated(filling, direction);
    }
    return text;
}

std::string Narrator::say(const Claim& claim) const
{
    const Lexicon& lexicon = m_society.lexicon;
    const auto inWords = [&](const Wording& wording, const Claim& about, bool isNegated) {
        Binding binding;
        for (Slot slot = 0; const SubjectId subject : about.subjects())
            binding.set(slot++, subject);
        return (isNegated ? "it is not true that " : "") + fill(wording, binding, {}, false);
    };
    for (Claim each = Claim::about(claim.kind, claim.subjects()); each.kind; each = lexicon.broader(each)) {
        if (!lexicon[each.kind].wording.empty())
            return inWords(wordingFrom(lexicon[each.kind].wording), each, claim.negated);
        if (const auto found = m_claims.find(each.kind); found != m_claims.end()) {
            const auto& [wording, denial] = found->second;
            return claim.negated && denial ? inWords(*denial, each, false) : inWords(wording, each, claim.negated);
        }
        if (const std::string_view builtIn = builtInWording(lexicon.text(each.kind));
            !builtIn.empty() && (lexicon[each.kind].isOfWorld || !words::isOfWorld(each.kind)))
            return inWords(wordingFrom(builtIn), each, claim.negated);
    }
    return inWords(guessedWording(claim, lexicon), claim, claim.negated);
}

std::string Narrator::whereAndWhen(const Circumstances& circumstances, std::optional<float> until,
                                   const Claim& claim) const
{
    const auto timeText = [&](float t) {
        return !m_society.clock && t < 0 ? "the start" : timeInWords(m_society.clock, t);
    };
    const auto& [place, when] = circumstances;
    std::string text =
        place && !claim.involves(place) ? ' ' + m_society.cast()[place].preposition + ' ' + nameOf(place) : "";
    if (when && until && timeText(*when) != timeText(*until))
        return text + " from " + timeText(*when) + " to " + timeText(*until);
    return when ? text + " at " + timeText(*when) : text;
}

std::string Narrator::wordsOf(const Event& telling) const
{
    const Claim& claim = *telling.about;
    const std::string more = whereAndWhen(telling.told, telling.toldUntil, claim);
    Narrator reporter = *this;
    const Pronouns pronouns = m_society.cast()[telling.actor].pronouns;
    reporter.m_speaker = pronouns == Pronouns::She || pronouns == Pronouns::He
                             ? telling.actor
                             : PersonId(); // "They" would need another verb.
    return reporter.say(claim) + (more.empty() || claim.kind != words::die ? more : " (" + more.substr(1) + ')');
}

} // namespace hearsay
