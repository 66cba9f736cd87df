#include "story/tales/Prose.h"

#include "core/Letters.h"
#include "scenario/WordLists.h"
#include <algorithm>
#include <tuple>

namespace hearsay {

namespace {

/// Whether a name is followed by a plain verb, as in " takes", and not by " has", " is" or " knows".
bool goesOnToAct(std::string_view rest)
{
    const std::string_view word = rest.starts_with(' ') ? rest.substr(1, rest.find_first_of(" ,.", 1) - 1) : "";
    return word.ends_with('s') && !isListed("state", word);
}

} // namespace

std::string Prose::phrase(std::string_view word, std::initializer_list<std::string> fillings, std::size_t luck) const
{
    const std::string wording = m_society.canon().words().oneFor(word, Random(luck));
    std::string text;
    for (std::size_t at = 0; at < wording.size(); ++at) {
        const bool isBlank = wording[at] == '{' && wording.substr(at + 1, 2).ends_with('}');
        const auto index = isBlank ? static_cast<std::size_t>(wording[at + 1] - '1') : fillings.size();
        text += index < fillings.size() ? *(fillings.begin() + index) : wording.substr(at, 1);
        at += index < fillings.size() ? 2 : 0;
    }
    return text;
}

std::string Prose::say(const Claim& claim, PersonId justNamed)
{
    for (const SubjectId subject : claim.subjects()) {
        if (isPerson(subject))
            std::ignore = nameOf(subject);
    }
    return (justNamed ? m_narrator.after(justNamed) : m_narrator).say(claim);
}

std::string Prose::nameOf(PersonId person)
{
    const Cast& cast = m_society.cast();
    if (std::ranges::count(m_people, person) > 0)
        return m_narrator.shortNameOf(person);
    // Somebody who shares a surname with one who has been named needs no more than their own name.
    const bool isOfFamily =
        std::ranges::any_of(m_people, [&](PersonId other) { return cast[other].surname == cast[person].surname; });
    m_people.push_back(person);
    return m_narrator.nameOf(person, isOfFamily ? "name" : "full");
}

std::string Prose::subject(PersonId person)
{
    const Pronouns pronouns = m_society.cast()[person].pronouns;
    const bool isPlain = person == m_lastSubject && (pronouns == Pronouns::She || pronouns == Pronouns::He)
                         && std::ranges::none_of(m_lastNamed, [&](PersonId other) {
                                return other != person && m_society.cast()[other].pronouns == pronouns;
                            });
    return isPlain ? m_narrator.nameOf(person, "they") : nameOf(person);
}

void Prose::add(const Story& story, std::string_view link)
{
    const std::vector<Naming>& namings = story.namings;
    const bool opensWithName = !namings.empty() && namings.front().offset == 0;
    const bool takesLink =
        !link.empty() && opensWithName && goesOnToAct(std::string_view(story.text).substr(namings.front().length));
    std::string sentence = takesLink ? std::string(link) + ' ' : "";
    m_lastNamed.insert(m_lastNamed.end(), story.people.begin(), story.people.end());
    bool usesPronoun = false;
    std::size_t copied = 0;
    for (const Naming& naming : namings) {
        sentence += story.text.substr(copied, naming.offset - copied);
        copied = naming.offset + naming.length;
        const std::string_view rest = std::string_view(story.text).substr(copied);
        const bool isLoneSubject = naming.offset == 0 && rest.starts_with(' ') && !rest.starts_with(" and ");
        const std::string name = isLoneSubject ? subject(naming.person) : nameOf(naming.person);
        usesPronoun = usesPronoun || (isLoneSubject && (name == "she" || name == "he"));
        sentence += sentence.empty() && usesPronoun ? capitalised(name) : name;
    }
    add(sentence + story.text.substr(copied));
    m_lastNamed = story.people;
    // After a second sentence, it is no longer plain who is meant.
    const bool isOneSentence = story.text.find(". ") == std::string::npos;
    m_lastSubject = opensWithName && isOneSentence && !usesPronoun ? namings.front().person : PersonId();
}

void Prose::add(const std::string& sentence)
{
    m_text += (m_text.empty() || sentence.empty() ? "" : " ") + sentence;
    changeSubject();
}

} // namespace hearsay
