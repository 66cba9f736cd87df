#include "campaign/Sheet.h"

#include "campaign/NightWords.h"
#include "core/Text.h"
#include "editions/Knowing.h"

namespace hearsay::campaign {
namespace {

std::string_view truthOf(const Claim& claim, const Interval& interval)
{
    const Society& society = interval.after.society();
    const auto wasSo = [&](PersonId person) {
        const Belief* belief = society.minds().find(person, claim);
        return belief != nullptr && belief->isTrue;
    };
    const Society& before = interval.before.society();
    const bool heldBefore = claim.kind.index() < before.lexicon().size() && before.isTrue(claim);
    return society.isTrue(claim)                                            ? "true"
           : heldBefore || std::ranges::any_of(residentsOf(society), wasSo) ? "over"
                                                                            : "false";
}

/// The rumours that most have come to believe on somebody's word, other than those of the players.
book::Chapter talkChapter(const Interval& interval)
{
    constexpr std::size_t mostRumours = 3;
    const Society& society = interval.after.society();
    const Narrator narrator = Narrator(society, interval.after.run().rules().claims).everyday();
    std::map<Claim, std::vector<PersonId>> hearers;
    for (const PersonId person : residentsOf(society)) {
        for (const Belief& belief : society.minds().of(person)) {
            const bool isPlayers = std::ranges::any_of(interval.after.deeds(), [&](const PlayersDeed& deed) {
                return deed.hasVersion(belief.claim, society);
            });
            if (society.isHeld(belief) && !belief.claim.negated && !isPlayers && !belief.evidence.empty()
                && belief.evidence.front().from && !interval.wasHeld(person, belief.claim))
                hearers[belief.claim].push_back(person);
        }
    }
    std::vector<std::pair<Claim, std::vector<PersonId>>> ranked(hearers.begin(), hearers.end());
    std::erase_if(ranked, [](const auto& each) { return each.second.size() < 2; });
    std::ranges::stable_sort(ranked, std::greater(), [&](const auto& each) {
        return static_cast<float>(each.second.size()) * society.lexicon()[each.first.kind].interest;
    });
    book::List list;
    for (const auto& [claim, people] : ranked | std::views::take(mostRumours))
        list.items.push_back({{book::strong(capitalised(narrator.say(claim)) + '.'),
                               {' ' + phrase("talk", truthOf(claim, interval)) + ' '
                                + phrase("talk", "heard", {{"names", namesOf(people, narrator, 6)}})}}});
    return {
        phrase("talk", "title"), {}, list.items.empty() ? std::vector<book::Block>() : std::vector<book::Block>{list}};
}

} // namespace

std::vector<PersonId> residentsOf(const Society& society)
{
    std::vector<PersonId> people;
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        if (society.cast().isOnStage(PersonId(i)))
            people.emplace_back(i);
    }
    return people;
}

std::set<Claim> tiesOf(const Society& society)
{
    std::set<Claim> ties;
    for (const KnownTie& each : trueTies(society))
        ties.insert(each.tie);
    return ties;
}

book::Book sheetOf(const Interval& interval)
{
    const std::string& title = interval.after.run().scenario().title;
    const auto days = static_cast<std::size_t>(interval.days);
    book::Book sheet{phrase("sheet", title.empty() ? "untitled" : "title", {{"title", title}}),
                     phrase("sheet", days > 0 ? "lead" : "no days", {{"days", counted(days, "day has", "days have")}}),
                     {},
                     {deedsChapter(interval), turnsChapter(interval), talkChapter(interval), omensChapter(interval)}};
    std::erase_if(sheet.chapters, [](const book::Chapter& chapter) { return chapter.blocks.empty(); });
    for (book::Chapter& chapter : sheet.chapters)
        chapter.startsPage = false;
    return sheet;
}

} // namespace hearsay::campaign
