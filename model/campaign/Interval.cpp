#include "campaign/Interval.h"

#include "campaign/Enacting.h"

namespace hearsay::campaign {

std::optional<Interval> passDays(Campaign campaign, Tick end, std::span<const TypedDeed> deeds, int days,
                                 const std::function<void(double)>& report, const std::stop_token& stop)
{
    if (campaign.run().scenario().isHosted)
        throw UsageError("a game moves the people of this run, so no days can pass without it");
    const Tick first = campaign.run().now();
    const auto reportFor = [&](const Campaign& playing) {
        const Seconds all = secondsAt(std::max(end - first, 1)) + (days + 1) * dayOf(playing.society());
        if (report && playing.run().now() % (10 * ticksPerSecond) == 0)
            report(std::min(1.0, secondsAt(playing.run().now() - first) / all));
    };
    const auto playUntil = [&](Campaign& playing, Seconds until) {
        while (!isDue(until, secondsAt(playing.run().now())) && !stop.stop_requested()) {
            playing.step();
            reportFor(playing);
        }
    };
    campaign.catchUp(end, [&] { reportFor(campaign); }, stop);
    if (stop.stop_requested())
        return std::nullopt;
    const Seconds day = dayOf(campaign.society());
    const int daysAhead = day > 2 * dayWithoutClock ? 1 : 2;
    const Seconds until = secondsAt(campaign.run().now()) + days * day;
    if (until + daysAhead * day > limits::runSeconds)
        throw UsageError("so many days would take the run " + overLimit(limits::runSeconds, "seconds"));

    Diagnostics faults;
    std::vector<std::string> newcomers = admitNewcomers(deeds, campaign, faults);
    Simulation before = campaign.run();
    enactDeeds(deeds, campaign, faults);
    faults.throwIfFailed();
    playUntil(campaign, until);
    Campaign ahead = campaign;
    playUntil(ahead, until + daysAhead * day);
    if (stop.stop_requested())
        return std::nullopt;
    return Interval{std::move(before), std::move(campaign), ahead.run(), days, daysAhead, std::move(newcomers)};
}

} // namespace hearsay::campaign
