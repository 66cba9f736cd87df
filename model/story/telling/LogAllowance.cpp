#include "story/telling/LogAllowance.h"

#include "core/Limits.h"
#include "story/matching/Conditions.h"

namespace hearsay {
namespace {

constexpr double bytesAPersonASecond = 1000; // The village as a whole writes about 60.
constexpr double burstAPerson = 4000;

/// Reckoned in round figures and not by `sizeof`, so that a rule stops at the same tick on every platform.
std::size_t bytesOf(const Chronicle& chronicle, std::size_t firstMoment, const Story& story)
{
    std::size_t bytes = story.id == 0 ? 0
                                      : 600 + story.text.size() + story.title.size() + story.figures.size()
                                            + 150 * (story.outcomes.size() + story.speech.size());
    for (const Moment& moment : chronicle.moments(firstMoment))
        bytes += 150 + (moment.event ? 200 + 4 * (moment.event->witnesses.size() + moment.event->tags.size()) : 0);
    return bytes;
}

} // namespace

void LogAllowance::charge(const std::string& rule, const Society& society, std::size_t firstMoment, const Story& story)
{
    const auto people = static_cast<double>(society.cast().size());
    const auto leftOf = [&](const Excess& excess) {
        return std::max(0.0, excess.bytes - (society.now() - excess.asOf) * people * bytesAPersonASecond);
    };
    Excess& own = m_byRule[rule];
    own = {leftOf(own) + static_cast<double>(bytesOf(society.chronicle(), firstMoment, story)), society.now()};

    const double limit = (limits::logMegabytes << 20) + people * burstAPerson;
    if (own.bytes < limit / 64) // It is not to blame, whatever the others have done.
        return;
    double total = 0;
    for (const Excess& excess : std::views::values(m_byRule))
        total += leftOf(excess);
    if (total > limit)
        throw Explosion(limits::logMegabytes, "MB added to the run's record in a rush");
}

} // namespace hearsay
