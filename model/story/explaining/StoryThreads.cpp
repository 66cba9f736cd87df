#include "story/explaining/StoryThreads.h"

#include "core/Maths.h"

#include <map>
#include <set>

namespace hearsay {
namespace {

constexpr float bitsPerReversal = 4;

/// A relationship ends, a strong feeling changes sides, or a belief is given up.
bool isReversal(const Outcome& outcome)
{
    switch (outcome.kind) {
    case Outcome::Kind::Unlink: return true;
    case Outcome::Kind::Strength:
        return outcome.before * outcome.after < 0 && std::abs(outcome.after - outcome.before) >= 30;
    case Outcome::Kind::Doubt: return outcome.before > outcome.after && outcome.after < 20;
    default: return outcome.kind == Outcome::Kind::Belief && outcome.claim->negated;
    }
}

/// In bits. Each rule counts once, so that a thread cannot climb by repeating itself.
float surpriseOf(const Thread& thread, const SharedLog<Story>& stories,
                 const std::map<std::string_view, std::size_t>& timesTold)
{
    double surprise = 2 * binaryLogarithm(static_cast<double>(std::max<std::size_t>(thread.people.size(), 1)));
    std::set<std::string_view> rules;
    for (const std::size_t id : thread.stories) {
        const Story& story = stories[id - 1];
        if (!rules.insert(story.rule).second)
            continue;
        surprise +=
            binaryLogarithm(static_cast<double>(stories.size()) / static_cast<double>(timesTold.at(story.rule)));
        surprise += std::ranges::any_of(story.outcomes, isReversal) ? bitsPerReversal : 0;
    }
    return static_cast<float>(surprise);
}

} // namespace

std::vector<Thread> rankedThreads(const SharedLog<Story>& stories)
{
    std::vector<Thread> threads;
    std::map<std::string_view, std::size_t> timesTold;
    for (const Story& story : stories.entries()) {
        ++timesTold[story.rule];
        threads.resize(std::max(threads.size(), story.thread));
        Thread& thread = threads[story.thread - 1];
        thread.id = story.thread;
        thread.title = thread.title.empty() ? story.title : thread.title;
        thread.stories.push_back(story.id);
        std::ranges::copy_if(story.people, std::back_inserter(thread.people),
                             [&](PersonId person) { return std::ranges::count(thread.people, person) == 0; });
    }
    for (Thread& thread : threads) {
        thread.surprise = surpriseOf(thread, stories, timesTold);
        if (thread.title.empty())
            thread.title = stories[thread.stories.front() - 1].text;
    }
    std::ranges::stable_sort(threads, std::greater(), &Thread::surprise);
    return threads;
}

} // namespace hearsay
