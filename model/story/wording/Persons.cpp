#include "story/wording/Persons.h"

#include "core/Text.h"
#include "scenario/EverydayWords.h"
#include "scenario/Relationship.h"
#include "scenario/WordLists.h"
#include "story/wording/English.h"

namespace hearsay {
namespace {

/// What a blank's form, or a verb, becomes for the speaker and for the listener.
const std::map<std::string, std::array<std::string_view, 2>, std::less<>> persons{
    {"they", {"I", "you"}},
    {"them", {"me", "you"}},
    {"their", {"my", "your"}},
    {"theirs", {"mine", "yours"}},
    {"themself", {"myself", "yourself"}},
    {"s", {"", ""}},
    {"are", {"am", "are"}},
    {"is", {"am", "are"}},
    {"isn't", {"am not", "aren't"}},
    {"were", {"was", "were"}},
    {"was", {"was", "were"}},
    {"wasn't", {"wasn't", "weren't"}},
    {"have", {"have", "have"}},
    {"has", {"have", "have"}},
    {"hasn't", {"haven't", "haven't"}},
    {"do", {"do", "do"}},
    {"does", {"do", "do"}},
    {"doesn't", {"don't", "don't"}},
};

bool isWordLetter(char letter)
{
    return std::isalpha(static_cast<unsigned char>(letter)) != 0 || letter == '\'' || letter == '-'
           || (letter & 0x80) != 0;
}

std::string lastWordIn(std::string_view text)
{
    text = trimmed(text);
    return lowercase(text.substr(text.rfind(' ') + 1));
}

/// Whether somebody who is named after this text does what follows.
bool opensClause(std::string_view before, bool isFirst)
{
    const std::string word = lastWordIn(before);
    return word.empty() ? isFirst : !isWordLetter(word.back()) || isListed("opens a clause", word);
}

bool isSomebody(const std::string& word)
{
    const std::optional<EverydayKind> kind = kindNamedBy(word);
    return (kind && !isDirectedKind(kind->is)) || isListed("office", word) || isListed("somebody who", word);
}

/// Rewrites the plain words that follow "I" or "you", for as long as they must be about the same person.
class Agreement {
public:
    Agreement(bool isYou, Pronouns pronouns) : m_isYou(isYou), m_pronouns(pronouns) {}

    std::string operator()(std::string_view text, bool wantsVerb)
    {
        std::string agreed;
        m_wantsVerb = m_isSubject = wantsVerb;
        while (!text.empty()) {
            const auto size = static_cast<std::size_t>(std::ranges::find_if_not(text, isWordLetter) - text.begin());
            const std::string word(text.substr(0, std::max<std::size_t>(size, 1)));
            text.remove_prefix(word.size());
            agreed += size == 0 ? word : of(word, text.size() > 1 && text.front() == ' ');
        }
        return agreed;
    }

private:
    std::string of(const std::string& word, bool isFollowed)
    {
        const bool isAdverb = isListed("adverb", word) || isListed("before a verb", word) || word.ends_with("ly");
        m_hasHadAdverb = m_hasHadAdverb || (m_wantsVerb && isAdverb);
        if (m_wantsVerb && !isAdverb) {
            m_wantsVerb = false;
            m_hasBareVerb = word.ends_with('s') && !persons.contains(word);
            for (const std::string_view pair : wordsUnder("going on")) {
                if (pair.starts_with(word + ' ') && !m_hasHadAdverb)
                    return formOf("is") + std::string(pair.substr(word.size()));
            }
            return persons.contains(word) ? formOf(word) : withoutS(word);
        }
        const bool followsVerb = isAdverb ? m_hasBareVerb : std::exchange(m_hasBareVerb, false);
        const bool mayBeVerb = isAdverb ? m_mayBeVerb : std::exchange(m_mayBeVerb, false);
        if (m_isSubject && (word == "and" || word == "but")) {
            std::tie(m_wantsVerb, m_mayBeVerb) = std::pair(followsVerb, true);
            return word;
        }
        if (mayBeVerb && persons.contains(word) && word != "they" && !word.starts_with("the"))
            return formOf(word);
        // After somebody else has been mentioned, "her" may be theirs.
        m_isAlone = m_isAlone && word != "a" && word != "an" && word == lowercase(word) && !isSomebody(word)
                    && !(m_pronouns == Pronouns::They && word.ends_with('s') && !word.starts_with("themsel"));
        for (const char* form : {"they", "themself", "their"}) {
            const bool isOwn = m_pronouns != Pronouns::It && word == inflected(form, m_pronouns);
            if (isOwn && (word.ends_with("self") || (m_isAlone && isFollowed))) {
                m_wantsVerb = form == std::string_view("they");
                return formOf(form);
            }
        }
        return word;
    }

    [[nodiscard]] std::string formOf(std::string_view word) const
    {
        return std::string(persons.find(word)->second[m_isYou ? 1 : 0]);
    }

    bool m_isYou;
    Pronouns m_pronouns;
    bool m_isSubject = false;
    bool m_wantsVerb = false;
    bool m_hasBareVerb = false; ///< As in "drinks and gambles".
    bool m_mayBeVerb = false;
    bool m_hasHadAdverb = false;
    bool m_isAlone = true;
};

bool isName(const Phrase& phrase)
{
    return phrase.blank == Phrase::Blank::Role && !inflected(phrase.form, Pronouns::They);
}

bool isJoinedToNext(const Wording& wording, std::size_t i)
{
    return i + 1 < wording.size() && isName(wording[i]) && isName(wording[i + 1]) && wording[i + 1].text == " and ";
}

/// "You and Cleo", "Cleo and I", "you and I".
void putInPoliteOrder(Wording& wording, const Binding& binding, Address address)
{
    for (std::size_t i = 0; i < wording.size(); ++i) {
        const bool isOwning = i + 2 < wording.size() && wording[i + 2].text.starts_with('\'');
        if (isJoinedToNext(wording, i) && !isOwning
            && ((address.me && binding[wording[i].slot] == address.me)
                || (address.you && binding[wording[i + 1].slot] == address.you))) {
            std::swap(wording[i], wording[i + 1]);
            std::swap(wording[i].text, wording[i + 1].text);
        }
    }
}

} // namespace

Wording withBlankFor(const std::string& name, Slot slot, const Wording& wording)
{
    Wording split;
    for (Phrase rest : wording) {
        for (std::size_t at = rest.text.find(name); at != std::string::npos && !name.empty();) {
            const std::string after = rest.text.substr(at + name.size());
            const bool runsOn =
                (!after.empty() && isWordLetter(after[0]) && !after.starts_with("'s"))
                || (after.size() > 1 && after[0] == ' ' && std::isupper(static_cast<unsigned char>(after[1])) != 0);
            if (runsOn || (at > 0 && isWordLetter(rest.text[at - 1]))) {
                at = rest.text.find(name, at + 1);
                continue;
            }
            split.push_back({rest.text.substr(0, at), Phrase::Blank::Role, slot});
            rest.text = after;
            at = rest.text.find(name);
        }
        split.push_back(std::move(rest));
    }
    return split;
}

Wording inPerson(Wording wording, const Binding& binding, Address address, Pronouns pronouns)
{
    wording.emplace_back();
    putInPoliteOrder(wording, binding, address);
    const Wording original = wording;
    const bool hasOneSubject = !isPerson(binding[1]);
    for (std::size_t i = 0; i + 1 < wording.size(); ++i) {
        const SubjectId person = original[i].blank == Phrase::Blank::Role ? binding[original[i].slot] : SubjectId();
        if (!person || (person != address.me && person != address.you))
            continue;
        const bool isYou = person != address.me;
        const bool isSecond = i > 0 && isJoinedToNext(original, i - 1);
        const std::size_t first = isSecond ? i - 1 : i;
        const bool isSubject = opensClause(original[first].text, first == 0);
        std::string& after = wording[i + 1].text;
        std::string form = isName(original[i]) ? (isSubject ? "they" : "them") : lowercase(original[i].form);
        if (const std::size_t mark = after.starts_with("'s")   ? 2
                                     : after.starts_with("’s") ? 4
                                                               : 0;
            mark > 0 && isName(original[i])) {
            after.erase(0, mark);
            form = "their";
        }
        const bool wantsVerb = form == "they" && !isSecond && !isJoinedToNext(original, i);
        after = Agreement(isYou, hasOneSubject && form == "they" ? pronouns : Pronouns::It)(after, wantsVerb);
        wording[i] = {wording[i].text + std::string(persons.at(form)[isYou ? 1 : 0])};
    }
    return wording;
}

} // namespace hearsay
