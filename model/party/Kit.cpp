#include "party/Kit.h"

#include "core/Text.h"
#include "party/PartyWords.h"
#include "scenario/WordLists.h"

namespace hearsay::party {
namespace {

book::Book cardsOf(const Voice& voice)
{
    book::Chapter cards{voice.say("card", "title"), voice.say("card", "lead")};
    for (std::size_t card = 0; card < voice.mystery.testimony.clues.size(); ++card)
        cards.blocks.emplace_back(voice.card(card));
    return {voice.title(), voice.say("cover", "lead"), {}, {std::move(cards)}};
}

} // namespace

std::vector<Handout> kitOf(const Case& mystery, const Scenario& written)
{
    constexpr std::size_t longestName = 40;
    std::vector<Handout> kit;
    for (book::Book& booklet : bookletsOf(mystery, written)) {
        const Identity& guest = mystery.evening.society().cast()[mystery.evening.guests[kit.size()]];
        const std::string stem =
            std::string(bookletPrefix) + joined(plainWordsOf(folded(firstLetters(guest.fullName, longestName))), "-");
        std::string name = stem;
        for (int namesake = 2; std::ranges::count(kit, name, &Handout::name) > 0; ++namesake)
            name = stem + '-' + std::to_string(namesake);
        kit.push_back({name, std::move(booklet)});
    }
    kit.push_back({"clue-cards", cardsOf(Voice(mystery, written))});
    kit.push_back({"host-guide", guideOf(mystery, written)});
    return kit;
}

} // namespace hearsay::party
