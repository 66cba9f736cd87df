#include "formats/cells/Wants.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Names.h"
#include "scenario/WordLists.h"

#include <unordered_map>

namespace hearsay {
namespace {

/// Null where several go by one name.
using WantedPeople = std::unordered_map<std::string, const Person*>;

WantedPeople byEveryName(std::span<Person* const> cast)
{
    WantedPeople index;
    for (const Person* person : cast) {
        if (person == nullptr)
            continue;
        for (const std::string& name : {person->id, person->fullName(), person->shortName()}) {
            const Person*& owner = index.try_emplace(nameKeyOf(name), person).first->second;
            owner = owner == person ? owner : nullptr;
        }
    }
    return index;
}

/// Only if the words say nothing else.
std::optional<WrittenWant> wantIn(std::string_view wish, const Person& wisher, const WantedPeople& people)
{
    constexpr std::size_t longestPhrase = 6;
    const std::string key = nameKeyOf(wish);
    std::vector<std::string_view> words = partsOf(key, " ");
    while (words.size() > 1 && isListed("opens a want", words.front()))
        words.erase(words.begin());
    std::string phrase;
    for (std::size_t i = 0; i < std::min(words.size(), longestPhrase); ++i) {
        phrase.append(i == 0 ? "" : " ").append(words[i]);
        const std::string kind(listOf(phrase, "wanting "));
        if (i + 1 == words.size() && !kind.empty() && !isListed("wanted of somebody", kind))
            return WrittenWant{kind};
        // The name is all the rest of the key.
        const auto whom = i + 1 < words.size() && isListed("wanted of somebody", kind)
                              ? people.find(words[i + 1].data())
                              : people.end();
        if (whom == people.end() || whom->second == nullptr || whom->second == &wisher)
            continue;
        if (kind != "love" || std::min(wisher.age.value_or(0), whom->second->age.value_or(0)) >= adultAge)
            return WrittenWant{kind, whom->second->id};
    }
    return std::nullopt;
}

} // namespace

void giveWants(std::span<Person* const> cast, std::span<const std::string_view> wishes)
{
    const WantedPeople people = byEveryName(cast);
    for (std::size_t i = 0; i < cast.size(); ++i) {
        if (cast[i] == nullptr || wishes[i].empty())
            continue;
        Person& person = *cast[i];
        const std::vector<std::string_view> parts = partsOf(wishes[i].substr(0, 1000), ";\n");
        for (const std::string_view part : parts)
            person.want = person.want ? person.want : wantIn(part, person, people);
        if (!person.want || parts.size() > 1)
            person.notes.append(person.notes.empty() ? "" : "\n").append("Wants: ").append(wishes[i]);
    }
}

} // namespace hearsay
