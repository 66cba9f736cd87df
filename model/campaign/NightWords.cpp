#include "campaign/NightWords.h"

#include "core/Text.h"

namespace hearsay::campaign {

std::string phrase(std::string_view heading, std::string_view key, const Phrasebook::Fillings& fillings)
{
    static const Phrasebook all(":/resources/table/nights.txt");
    return filledIn(all.find(heading, key), fillings);
}

bool isAmong(std::string_view heading, std::string_view key, std::string_view word)
{
    word.remove_suffix(word.ends_with('.') ? 1 : 0);
    return word.find(',') == std::string_view::npos
           && (", " + phrase(heading, key) + ',').find(", " + folded(word) + ',') != std::string::npos;
}

std::string feelingText(float strength)
{
    const long whole = std::lround(strength);
    return (whole < 0 ? "−" : "") + std::to_string(std::abs(whole));
}

std::string namesOf(std::span<const PersonId> people, const Narrator& narrator, std::size_t most)
{
    std::vector<std::string> names;
    for (const PersonId person : people.first(people.size() > most ? most - 1 : people.size()))
        names.push_back(narrator.nameOf(person));
    if (people.size() > most)
        names.push_back(counted(people.size() - names.size(), "other", "others"));
    return listed(names);
}

} // namespace hearsay::campaign
