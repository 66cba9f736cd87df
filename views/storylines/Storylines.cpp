#include "storylines/Storylines.h"

#include "scenario/Looks.h"
#include "storylines/Untangling.h"
#include "theme/Theme.h"

#include <cmath>

namespace hearsay {
namespace {

constexpr std::size_t mostInKnot = 4;

using ChartedStories = std::vector<const Story*>;

/// Far more than a chart has room for are thinned evenly.
ChartedStories storiesIn(const SharedLog<Story>& stories, const StorylineScope& scope, std::size_t latest)
{
    constexpr std::size_t mostLookedAt = 400;
    ChartedStories within;
    for (std::size_t i = toldBy(stories, scope.from - 1e-3), end = toldBy(stories, scope.to); i < end; ++i) {
        if (!scope.passes || scope.passes(stories[i]))
            within.push_back(&stories[i]);
    }
    const std::size_t stride = within.size() / mostLookedAt + 1;
    ChartedStories kept;
    for (std::size_t i = 0; i < within.size(); ++i) {
        if (i % stride == 0 || within[i]->id == latest || within[i]->id == scope.chosenStory)
            kept.push_back(within[i]);
    }
    return kept;
}

std::vector<std::string> thoseWhoMatter(const ChartedStories& stories, const ToldStories& told,
                                        const Scenario& scenario, const StorylineScope& scope, std::size_t latest)
{
    constexpr double ofChosen = 1e6, ofLatest = 1e4, ofShown = 0.6, ofAuthors = 3, ofAnybody = 0.01;
    std::map<std::string, double> claims;
    for (const Person& person : scenario.people | std::views::take(2 * scope.mostLines)) {
        if (!person.absent)
            claims[person.id] = ofAnybody / static_cast<double>(claims.size() + 1);
    }
    for (const std::string& id : scope.before) {
        if (scenario.indexOf(id))
            claims[id] += ofShown;
    }
    for (const std::string& id : scope.chosenPeople | std::views::take(mostInKnot))
        claims[id] += ofChosen;
    for (const Story* story : stories) {
        for (const PersonId person : story->people | std::views::take(mostInKnot))
            claims[told.ids[person.index()]] += story->id == latest ? ofLatest : story->isAuthors ? ofAuthors : 1;
    }
    std::vector<std::string> ids;
    std::ranges::copy(std::views::keys(claims), std::back_inserter(ids));
    std::ranges::stable_sort(ids, std::greater(), [&](const std::string& id) { return claims.at(id); });
    ids.resize(std::min(ids.size(), scope.mostLines));
    return ids;
}

/// Those in none come last.
std::size_t factionOf(const Scenario& scenario, const Person* person)
{
    if (person == nullptr || person->groups.empty())
        return scenario.groups.size();
    return std::ranges::find(scenario.groups, person->groups.front(), &Group::id) - scenario.groups.begin();
}

/// By faction, and otherwise as they stood before, or as in the cast.
std::vector<Storylines::Line> linesFor(const std::vector<std::string>& ids, const Scenario& scenario,
                                       const StorylineScope& scope)
{
    const auto placeBefore = [&](const std::string& id) {
        return static_cast<std::size_t>(std::ranges::find(scope.before, id) - scope.before.begin());
    };
    std::vector<Storylines::Line> lines;
    std::map<std::size_t, std::size_t> factionPlaces;
    for (const std::string& id : ids) {
        const Person* person = scenario.find(id);
        const std::size_t faction = factionOf(scenario, person);
        lines.push_back({id, toQt(person != nullptr ? person->everydayName() : id).simplified(),
                         lineColourOf(scenario, id, scope.isDark), faction});
        std::size_t& place = factionPlaces.try_emplace(faction, scope.before.size()).first->second;
        place = std::min(place, placeBefore(id));
    }
    std::ranges::stable_sort(lines, {}, [&](const Storylines::Line& line) {
        return std::tuple(factionPlaces.at(line.faction), line.faction, placeBefore(line.id),
                          scenario.indexOf(line.id).value_or(scenario.people.size()));
    });
    return lines;
}

Storylines::Rank rankOf(const Story& story, const Story* chosen, std::size_t latest)
{
    using enum Storylines::Rank;
    if (&story == chosen)
        return Storylines::Rank::Chosen;
    return story.id == latest                                    ? Latest
           : chosen != nullptr && story.thread == chosen->thread ? OfChosenPlot
           : story.isAuthors                                     ? Authors
           : story.rule == story.plot && !story.rule.empty()     ? Turning
                                                                 : Plain;
}

} // namespace

Storylines storylinesOf(const ToldStories& told, const Scenario& scenario, const StorylineScope& scope)
{
    const std::size_t latest = toldBy(told.stories, scope.now);
    const bool hasChosen = scope.chosenStory > 0 && scope.chosenStory <= told.stories.size();
    const Story* chosen = hasChosen ? &told.stories[scope.chosenStory - 1] : nullptr;
    const ChartedStories stories = storiesIn(told.stories, scope, latest);
    Storylines chart{scope.from, scope.to, scenario.clock,
                     linesFor(thoseWhoMatter(stories, told, scenario, scope, latest), scenario, scope)};
    chart.isDark = scope.isDark;
    for (Storylines::Line& line : chart.lines)
        line.isBold = scope.chosenPeople.contains(line.id);
    for (const Story* story : stories) {
        std::set<std::size_t> lines;
        for (const PersonId person : story->people | std::views::take(mostInKnot))
            lines.insert(std::ranges::find(chart.lines, told.ids[person.index()], &Storylines::Line::id)
                         - chart.lines.begin());
        lines.erase(chart.lines.size());
        if (lines.empty())
            continue;
        const bool isTitled =
            story->rule == story->plot && !story->rule.empty() && !story->title.empty() && !story->isAuthors;
        chart.meetings.push_back({story->id,
                                  story->thread,
                                  story->t,
                                  {lines.begin(), lines.end()},
                                  isTitled ? toQt(story->title).simplified() : beatNameOf(*story),
                                  rankOf(*story, chosen, latest),
                                  story->isEnding,
                                  story->id > latest});
        if (story->id == latest && scope.chosenPeople.empty()) {
            for (const std::size_t line : lines)
                chart.lines[line].isBold = true;
        }
    }
    // Lines that change places are hard to follow, so a small gain is let go.
    constexpr std::size_t leastGain = 5;
    Storylines tidy = untangled(chart);
    const std::size_t crossings = crossingsOf(chart);
    return scope.before.empty() || crossingsOf(tidy) + std::max(leastGain, crossings / 4) <= crossings ? tidy : chart;
}

std::size_t toldBy(const SharedLog<Story>& stories, Seconds time)
{
    const auto indices = std::views::iota(std::size_t{0}, stories.size());
    return static_cast<std::size_t>(
        std::ranges::partition_point(indices, [&](std::size_t index) { return stories[index].t <= time + 1e-6; })
        - indices.begin());
}

QString beatNameOf(const Story& story)
{
    if (story.rule.empty())
        return toQt(story.text).simplified();
    const QString words = toQt(story.rule).replace('-', ' ').replace('_', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

QColor lineColourOf(const Scenario& scenario, const std::string& id, bool isDark)
{
    const palette::Scheme& colours = isDark ? palette::dark : palette::light;
    const std::optional<std::size_t> index = scenario.indexOf(id);
    if (index && !scenario.people[*index].groups.empty())
        return colours.adapted(colourOfGroup(scenario.people[*index].groups.front(), scenario));
    constexpr std::size_t sample = 40;
    const auto inFactions = std::ranges::count_if(scenario.people | std::views::take(sample),
                                                  [](const Person& person) { return !person.groups.empty(); });
    if (!index || 2 * static_cast<std::size_t>(inFactions) > std::min(sample, scenario.people.size()))
        return colours.muted;
    constexpr double goldenTurn = 0.381966; // Hues that are this far apart take longest to come round again.
    return QColor::fromHslF(static_cast<float>(std::fmod(0.6 + goldenTurn * static_cast<double>(*index), 1)), 0.62F,
                            isDark ? 0.68F : 0.36F);
}

} // namespace hearsay
