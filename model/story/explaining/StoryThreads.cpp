#include "story/explaining/StoryThreads.h"

#include "core/Maths.h"

#include <cmath>
#include <map>
#include <ranges>
#include <set>

namespace hearsay {
namespace {

/// All that its plot tells, but for a beat that comes again and again, and a few of the asides up to its ending.
std::vector<const Story*> beatsOf(const Thread& thread, const SharedLog<Story>& stories, const Rarity& rarity)
{
    constexpr std::size_t enough = 7;
    std::vector<const Story*> beats;
    std::vector<const Story*> asides;
    const auto isInPlot = [&](std::size_t id) { return !stories[id - 1].plot.empty(); };
    const auto isLast = [&](std::size_t id) {
        return stories[id - 1].isEnding && (isInPlot(id) || std::ranges::none_of(thread.stories, isInPlot));
    };
    const auto ending = std::ranges::find_if(thread.stories | std::views::reverse, isLast);
    const std::size_t last = ending == thread.stories.rend() ? thread.stories.back() : *ending;
    if (thread.title.empty() && ending == thread.stories.rend() && std::ranges::none_of(thread.stories, isInPlot))
        return {};
    std::map<std::string_view, int> timesTold;
    for (const std::size_t id :
         thread.stories | std::views::take_while([&](std::size_t each) { return each <= last; })) {
        const Story& story = stories[id - 1];
        const bool isEssential =
            id == thread.stories.front() || isLast(id) || (isInPlot(id) && ++timesTold[story.rule] <= 2);
        (isEssential ? beats : asides).push_back(&story);
    }
    std::ranges::stable_sort(asides, std::greater(), [&](const Story* story) {
        return rarity.of(*story) / 2 + (isReversal(*story) ? 3.0F : 0) + (story->truth ? 3.0F : 0)
               + (story->title.empty() ? 0 : 5.0F);
    });
    asides.resize(std::min(asides.size(), enough - std::min(enough, beats.size())));
    beats.insert(beats.end(), asides.begin(), asides.end());
    std::ranges::sort(beats, {}, &Story::id);
    return beats;
}

/// A tale needs a beginning, a middle and an end. Past that, length earns nothing.
float surpriseOf(const Thread& thread, const SharedLog<Story>& stories, const Rarity& rarity)
{
    constexpr std::size_t mostToFollow = 4; // A paragraph with more names than this is hard to read.
    const Story& last = thread.beats.empty() ? stories[thread.stories.back() - 1] : *thread.beats.back();
    const bool hasReversal = std::ranges::any_of(thread.beats, [](const Story* story) { return isReversal(*story); });
    const bool hasIrony =
        std::ranges::any_of(thread.beats, [](const Story* story) { return story->truth.has_value(); });
    return (hasReversal ? 4.0F : 0) + (hasIrony ? 3.0F : 0) + (last.isEnding ? 4.0F : 0)
           + (thread.beats.size() >= 4 ? 5.0F : 0) + (thread.stories.size() > 1 ? 1.0F : 0) + rarity.of(last)
           - static_cast<float>(std::clamp(thread.people.size(), mostToFollow, 2 * mostToFollow) - mostToFollow);
}

} // namespace

Rarity::Rarity(const SharedLog<Story>& stories) : m_total(stories.size())
{
    for (const Story& story : stories.entries())
        ++m_timesTold[story.rule];
}

float Rarity::of(const Story& story) const
{
    return static_cast<float>(
        binaryLogarithm(static_cast<double>(m_total) / static_cast<double>(m_timesTold.at(story.rule))));
}

bool isReversal(const Story& story)
{
    return std::ranges::any_of(story.outcomes, [](const Outcome& outcome) {
        switch (outcome.kind) {
        case Outcome::Kind::Unlink: return true;
        case Outcome::Kind::Strength:
            return outcome.before * outcome.after < 0 && std::abs(outcome.after - outcome.before) >= 30;
        case Outcome::Kind::Doubt: return outcome.before >= 20 && outcome.after < 20;
        default: return outcome.kind == Outcome::Kind::Belief && outcome.claim->negated;
        }
    });
}

std::vector<Thread> rankedThreads(const SharedLog<Story>& stories, const Chosen& chosen)
{
    std::vector<Thread> threads;
    const Rarity rarity(stories);
    for (const Story& story : stories.entries()) {
        if (chosen && !chosen(story.id))
            continue;
        threads.resize(std::max(threads.size(), story.thread));
        Thread& thread = threads[story.thread - 1];
        thread.id = story.thread;
        thread.title = thread.title.empty() ? story.title : thread.title;
        thread.stories.push_back(story.id);
        std::ranges::copy_if(story.people, std::back_inserter(thread.people),
                             [&](PersonId person) { return std::ranges::count(thread.people, person) == 0; });
    }
    std::erase_if(threads, [](const Thread& thread) { return thread.stories.empty(); });
    for (Thread& thread : threads) {
        thread.beats = beatsOf(thread, stories, rarity);
        thread.surprise = surpriseOf(thread, stories, rarity);
        if (thread.title.empty())
            thread.title = stories[thread.stories.front() - 1].text;
    }
    std::ranges::stable_sort(threads, std::greater(), &Thread::surprise);
    constexpr float heardBefore = 0.8F, ofAuthor = 100;
    std::set<std::string_view> openers;
    for (Thread& thread : threads) {
        const Story& first = stories[thread.stories.front() - 1];
        thread.surprise *= openers.insert(first.rule).second || thread.surprise < 0 ? 1 : heardBefore;
        thread.surprise += first.isAuthors && !thread.beats.empty() ? ofAuthor : 0;
    }
    std::ranges::stable_sort(threads, std::greater(), &Thread::surprise);
    return threads;
}

} // namespace hearsay
