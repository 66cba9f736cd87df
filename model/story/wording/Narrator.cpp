#include "story/wording/Narrator.h"

#include "core/Text.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"
#include "story/wording/PlainWordings.h"
#include "story/wording/Wording.h"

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

/// What a line has only in full is given under its plain blank too, since it is the same line either way.
void addArgument(std::vector<Argument>& arguments, const Phrase& phrase, const std::string& filling,
                 const Wording& wording, const Binding& binding)
{
    Argument argument = phrase.blank == Phrase::Blank::Claim
                            ? Argument{phrase.spelling, filling, {}, binding.claim(phrase.slot)}
                            : Argument{phrase.spelling, filling, binding[phrase.slot]};
    arguments.push_back(argument);
    argument.blank = phrase.spelling.substr(0, phrase.spelling.find('.'));
    if (phrase.form == "full" && std::ranges::count(wording, argument.blank, &Phrase::spelling) == 0)
        arguments.push_back(std::move(argument));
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

std::string Narrator::nameOf(SubjectId person, std::string_view form) const
{
    return isolated(plainNameOf(person, form));
}

std::string Narrator::plainNameOf(SubjectId person, std::string_view form) const
{
    if (!person)
        return "somebody";
    const Identity& identity = m_society.cast()[person];
    if (m_address.me && isPerson(person) && (form.empty() || form == "name")
        && m_society.relationships().bond(person, m_address.me) != nullptr) {
        if (const std::string_view relation = relationOf(person, m_address.me);
            relation == "mother" || relation == "father")
            return capitalised(relation);
        else if (!relation.empty() && !identity.forename.empty())
            return identity.forename;
    }
    if (form.empty())
        return m_alreadyNamed != nullptr && m_alreadyNamed->holds(person, allPeople) ? identity.forename
               : m_usesEverydayNames                                                 ? m_society.cast().calledBy(person)
                                                                                     : identity.fullName;
    if (form == "forename")
        return identity.forename;
    if (form == "full")
        return identity.fullName;
    if (form == "role" && !identity.role.empty() && !opensDescription(identity.role.substr(0, identity.role.find(' ')))
        && !identity.role.starts_with("his ") && !identity.role.starts_with("her "))
        return "the " + identity.role;
    if (form == "name" || form == "role")
        return m_society.cast().calledBy(person);
    return inflected(form, identity.pronouns).value();
}

std::string Narrator::shortNameOf(PersonId person) const
{
    const std::string& name = m_society.cast().calledBy(person);
    const std::size_t gap = name.find(' ');
    const bool hasOffice = gap != std::string::npos && isListed("office", lowercase(name.substr(0, gap)))
                           && name.find(" of ") == std::string::npos;
    return hasOffice ? name.substr(gap + 1) : name;
}

Narrator Narrator::after(PersonId named) const
{
    Narrator reporter = *this;
    const Pronouns pronouns = m_society.cast()[named].pronouns;
    const bool keepsTheVerb = pronouns == Pronouns::She || pronouns == Pronouns::He;
    reporter.m_speaker = keepsTheVerb ? named : PersonId();
    return reporter;
}

std::string Narrator::tell(const Wording& wording, const Binding& binding, const Spot& place, const Notes& notes) const
{
    return fill(wording, binding, place, true, notes);
}

std::string_view Narrator::relationOf(PersonId person, PersonId other) const
{
    const Cast& cast = m_society.cast();
    const auto is = [&](std::string_view kind, PersonId a, PersonId b) {
        const Word word = m_society.lexicon().find(kind);
        const Tie* tie = word ? m_society.relationships().tie({word, a, b}) : nullptr;
        return tie != nullptr ? !tie->isSecret : word && m_society.deeds().find({word, a, b}).has_value();
    };
    const auto by = [&](std::string_view she, std::string_view he, std::string_view they) {
        return cast[person].pronouns == Pronouns::She ? she : cast[person].pronouns == Pronouns::He ? he : they;
    };
    const bool isWed = (!cast[person].surname.empty() && cast[person].surname == cast[other].surname)
                       || is("wed", person, other) || is("wife", person, other) || is("husband", person, other)
                       || is("spouse", person, other);
    return is("partner", person, other)   ? (isWed ? by("wife", "husband", "spouse") : "partner")
           : is("parent", person, other)  ? by("mother", "father", "parent")
           : is("parent", other, person)  ? by("daughter", "son", "child")
           : is("sibling", person, other) ? by("sister", "brother", "sibling")
                                          : "";
}

std::string Narrator::wantOf(PersonId person) const
{
    const Want& want = m_society.cast().wantOf(person);
    const std::string_view known = builtInWording("want " + want.kind);
    if (want.kind.empty() || known.empty()
        || (known.find("{B}") != std::string_view::npos) != static_cast<bool>(want.of))
        return want.kind.empty() ? "nothing in particular" : want.kind + (want.of ? " of " + nameOf(want.of) : "");
    Binding binding;
    binding.set(1, want.of);
    return fill(wordingFrom(known), binding, {}, false);
}

std::string Narrator::roleIn(const Phrase& phrase, const Binding& binding) const
{
    const SubjectId person = binding[phrase.slot];
    const PersonId other = binding[phrase.other];
    if (const std::string_view relation = isPerson(person) && isPerson(other) ? relationOf(person, other) : "";
        !relation.empty())
        return plainNameOf(other, "their") + ' ' + std::string(relation);
    return !person && phrase.slot > 1 ? "something" : plainNameOf(person, phrase.form);
}

Narrator Narrator::within(const Phrase& blank, const Binding& binding) const
{
    Narrator inner = *this;
    inner.m_usesEverydayNames = blank.form != "full";
    inner.m_alreadyNamed = inner.m_usesEverydayNames ? nullptr : &binding;
    return blank.other >= 0 ? inner.after(binding[blank.other]) : inner;
}

std::string Narrator::fill(const Wording& wording, const Binding& binding, const Spot& place, bool opensSentence,
                           const Notes& notes) const
{
    const Direction direction = directionOfWording(wording);
    std::string text;
    bool isPossessed = false;
    for (const Phrase& phrase : wording) {
        text += phrase.text.substr(std::exchange(isPossessed, false) ? 2 : 0);
        std::string filling;
        std::vector<Naming> namings; // Within a claim.
        bool isName = false;
        bool isBareId = false; // It stays as it was typed, as scripts match it.
        if (phrase.blank == Phrase::Blank::Role) {
            const SubjectId person = binding[phrase.slot];
            filling = roleIn(phrase, binding);
            isName = isPerson(person)
                     && (filling == m_society.cast().calledBy(person) || filling == m_society.cast()[person].fullName
                         || filling == m_society.cast()[person].forename);
            if (isName && m_named != nullptr && std::ranges::count(*m_named, person) > 0)
                filling = shortNameOf(person);
            else if (isName && m_named != nullptr)
                m_named->push_back(person);
            if (person && person == m_speaker && phrase.form.empty()) {
                isName = false;
                isPossessed = &phrase != &wording.back() && (&phrase + 1)->text.starts_with("'s");
                filling = plainNameOf(person, isPossessed                                  ? "their"
                                              : phrase.slot == 0 || phrase.text == " and " ? "they"
                                                                                           : "them");
            }
            if (sortOf(person) == Sort::Place)
                usePreposition(text, m_society.cast()[person].preposition);
            isBareId = person && filling == m_society.cast()[person].id;
        } else if (phrase.blank == Phrase::Blank::Claim) {
            filling = within(phrase, binding).say(binding.claim(phrase.slot), {.namings = &namings});
        } else if (phrase.blank == Phrase::Blank::Place) {
            filling = place.name.empty() ? "this spot" : place.name;
            usePreposition(text, place.preposition);
        } else if (phrase.blank == Phrase::Blank::Time) {
            filling = timeInWords(m_society.clock(), m_society.now());
        } else if (phrase.blank == Phrase::Blank::Word) {
            filling = m_society.canon().words().oneFor(phrase.spelling, place.luck);
        }
        if (notes.arguments != nullptr && phrase.blank != Phrase::Blank::None)
            addArgument(*notes.arguments, phrase, filling, wording, binding);
        const std::size_t plainLength = filling.size();
        if (!isBareId && endsSentence(text, opensSentence))
            filling = capitalised(filling);
        const bool fitsAlready = phrase.blank == Phrase::Blank::Claim && directionOf(filling) == direction;
        filling = fitsAlready ? filling : isolated(filling, direction);
        if (isName && notes.namings != nullptr)
            notes.namings->push_back({static_cast<std::uint32_t>(text.size()),
                                      static_cast<std::uint32_t>(filling.size()), binding[phrase.slot]});
        for (const Naming& naming : namings) {
            if (notes.namings != nullptr && filling.size() == plainLength)
                notes.namings->push_back(
                    {static_cast<std::uint32_t>(text.size()) + naming.offset, naming.length, naming.person});
        }
        text += filling;
    }
    return text;
}

std::string Narrator::say(const Claim& claim, const Notes& notes) const
{
    ClaimLine line = lineOf(claim);
    Binding binding;
    for (Slot slot = 0; const SubjectId subject : line.claim.subjects())
        binding.set(slot++, subject);
    if (m_address.me || m_address.you) {
        // A secret may name somebody in plain words.
        for (Slot slot = limits::subjects; const PersonId person : {m_address.me, m_address.you}) {
            if (person && m_society.lexicon()[claim.kind].isSecret) {
                binding.set(slot, person);
                for (const std::string& name : {m_society.cast()[person].fullName, m_society.cast().calledBy(person)})
                    line.wording = withBlankFor(name, slot, line.wording);
            }
            ++slot;
        }
        const Pronouns pronouns = line.claim.a ? m_society.cast()[line.claim.a].pronouns : Pronouns::They;
        line.wording = inPerson(std::move(line.wording), binding, m_address, pronouns);
    }
    return (line.claim.negated ? std::string(denial) : "") + fill(line.wording, binding, {}, false, notes);
}

ClaimLine Narrator::lineOf(const Claim& claim) const
{
    const Lexicon& lexicon = m_society.lexicon();
    // A secret that has been laid at the wrong door keeps its words, unless a `claim` line has others.
    const Secret* secret =
        lexicon[claim.kind].isSecret ? m_society.canon().secretCalled(lexicon.text(claim.kind)) : nullptr;
    if (secret != nullptr && (m_society.secretThatAnswers(claim) != nullptr || !m_claims.contains(claim.kind)))
        return {"claim/" + secret->id, wordingFrom(secret->text), claim};
    for (Claim each = Claim::about(claim.kind, claim.subjects()); each.kind; each = lexicon.broader(each)) {
        if (each.kind != claim.kind && isDirectedKind(lexicon.text(each.kind)))
            break; // "Sworn to" and "bribes" say more than what they count as.
        const std::string id = "claim/" + lexicon.text(each.kind);
        const Claim about = claim.negated ? each.opposite() : each;
        if (!lexicon[each.kind].wording.empty())
            return {id, wordingFrom(lexicon[each.kind].wording), about};
        if (const auto found = m_claims.find(each.kind); found != m_claims.end()) {
            const auto& [wording, denied] = found->second;
            return claim.negated && denied ? ClaimLine{id + "/denied", *denied, each} : ClaimLine{id, wording, about};
        }
        if (const std::string_view builtIn = builtInWording(lexicon.text(each.kind)); !builtIn.empty())
            return {id, wordingFrom(builtIn), about};
    }
    return {"claim/" + lexicon.text(claim.kind) + (claim.b ? "" : "/alone"), guessedWording(claim, lexicon), claim};
}

std::string Narrator::whereAndWhen(const Circumstances& circumstances, std::optional<float> until,
                                   const Claim& claim) const
{
    const auto timeText = [&](float t) {
        return !m_society.clock() && t < 0 ? "the start" : timeInWords(m_society.clock(), t);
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
    return after(telling.actor).say(claim)
           + (more.empty() || claim.kind != words::die ? more : " (" + more.substr(1) + ')');
}

} // namespace hearsay
