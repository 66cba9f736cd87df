#include "story/explaining/StoryThreads.h"

#include "core/Maths.h"

#include <map>
#include <set>

namespace hearsay {
namespace {

constexpr float bitsPerReversal = 4;

/// In bits: its rarest turn, and its first two reversals. Length counts for nothing past the third story.
float surpriseOf(const Thread& thread, const SharedLog<Story>& stories, const Rarity& rarity)
{
    float rarest = 0;
    int reversals = 0;
    bool isIronic = false;
    for (const std::size_t id : thread.stories) {
        const Story& story = stories[id - 1];
        rarest = std::max(rarest, rarity.of(story));
        reversals += isReversal(story) ? 1 : 0;
        isIronic = isIronic || story.truth;
    }
    return rarest + bitsPerReversal * static_cast<float>(std::min(reversals, 2) + (isIronic ? 1 : 0))
           + static_cast<float>(std::min<std::size_t>(thread.stories.size(), 3));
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
        thread.surprise = surpriseOf(thread, stories, rarity);
        if (thread.title.empty())
            thread.title = stories[thread.stories.front() - 1].text;
    }
    std::ranges::stable_sort(threads, std::greater(), &Thread::surprise);
    return threads;
}

} // namespace hearsay
