#include "simulation/RunHistory.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace hearsay {
namespace {

template <typename Kind>
bool isA(const TimedInput& timed)
{
    return std::holds_alternative<Kind>(timed.input);
}

} // namespace

void putNext(TimedInput timed, std::vector<TimedInput>& inputs, std::size_t& taken)
{
    const auto ahead = [&] { return inputs.begin() + static_cast<std::ptrdiff_t>(taken); };
    if (auto* edit = std::get_if<Edit>(&timed.input)) {
        for (const TimedInput& later :
             inputs | std::views::drop(taken) | std::views::reverse | std::views::filter(isA<Edit>))
            edit->insert(edit->begin(), std::get<Edit>(later.input).begin(), std::get<Edit>(later.input).end());
        inputs.erase(std::remove_if(ahead(), inputs.end(), isA<Edit>), inputs.end());
    } else if (isA<PointerMove>(timed)) {
        if (taken > 0 && isA<PointerMove>(inputs[taken - 1]) && inputs[taken - 1].t == timed.t)
            --taken; // Only a tick's last move counts.
        // An edit of nothing is there only to keep the pointer waiting.
        const auto isOfTrack = [](const TimedInput& later) {
            return isA<PointerMove>(later) || later.input == Input(Edit());
        };
        inputs.erase(std::remove_if(ahead(), inputs.end(), isOfTrack), inputs.end());
    }
    inputs.insert(ahead(), std::move(timed));
}

RunHistory::RunHistory(RunSetup setup, std::vector<TimedInput> script, std::size_t budget)
    : m_setup(std::move(setup)), m_inputs(std::move(script)), m_budget(budget), m_now{Simulation(m_setup)}
{
    takeDueInputs();
}

void RunHistory::step()
{
    m_now.run.step();
    if (!m_end)
        m_measures.look(m_now.run);
    if (m_end && m_now.run.now() == m_end->run.now())
        m_end.reset();
    keepSnapshot();
    takeDueInputs();
}

void RunHistory::takeDueInputs()
{
    auto& [run, taken] = m_now;
    for (; taken < m_inputs.size() && isDue(m_inputs[taken].t, secondsAt(run.now())); ++taken)
        run.take(m_inputs[taken].input);
}

void RunHistory::take(Input input)
{
    if (m_end)
        branch();
    putNext({secondsAt(m_now.run.now()), std::move(input)}, m_inputs, m_now.inputsTaken);
    takeDueInputs();
}

void RunHistory::branch()
{
    m_end.reset();
    m_snapshots.erase(m_snapshots.upper_bound(m_now.run.now()), m_snapshots.end());
    ++m_timesBranched;
    m_measures.forgetAfter(m_now.run.now());
}

void RunHistory::rewrite(std::vector<TimedInput> inputs)
{
    const auto [old, fresh] = std::ranges::mismatch(m_inputs, inputs);
    const auto shared = static_cast<std::size_t>(old - m_inputs.begin());
    const Seconds parting =
        std::min(old != m_inputs.end() ? old->t : eternity, fresh != inputs.end() ? fresh->t : eternity);
    const auto isPast = [&](const Snapshot& state) {
        return state.inputsTaken > shared || isDue(parting, secondsAt(state.run.now() - 1));
    };
    m_inputs = std::move(inputs);
    const Tick playhead = m_now.run.now();
    if (isPast(m_end ? *m_end : m_now)) {
        std::erase_if(m_snapshots, [&](const auto& entry) { return isPast(entry.second); });
        if (isPast(m_now))
            m_now = snapshotBefore(playhead);
        branch();
    }
    takeDueInputs();
    while (m_now.run.now() < playhead && !isDue(parting, secondsAt(m_now.run.now())))
        step();
}

RunHistory::Snapshot RunHistory::snapshotBefore(Tick tick) const
{
    const auto later = m_snapshots.upper_bound(tick);
    return later == m_snapshots.begin() ? Snapshot{Simulation(m_setup)} : std::prev(later)->second;
}

Rerun RunHistory::rerunBefore(Tick tick) const
{
    Snapshot snapshot = snapshotBefore(tick);
    return Rerun(std::move(snapshot.run), snapshot.inputsTaken);
}

void RunHistory::jumpToward(Tick tick)
{
    if (m_end && tick >= m_end->run.now()) {
        m_now = *std::exchange(m_end, std::nullopt);
        return;
    }
    const auto later = m_snapshots.upper_bound(tick);
    const Tick nearest = later == m_snapshots.begin() ? 0 : std::prev(later)->first;
    if (nearest <= m_now.run.now() && m_now.run.now() <= tick)
        return;
    if (!m_end)
        m_end = std::move(m_now);
    m_now = snapshotBefore(tick);
    takeDueInputs();
}

void RunHistory::keepSnapshot()
{
    // Copying a large run takes long enough to be seen, so it is done less often. A skip is quick to play again.
    const Tick seconds = m_now.run.isSkipping() ? 120 : m_now.run.society().cast().size() < 1000 ? 10 : 20;
    const Tick now = m_now.run.now();
    if (now % (seconds * ticksPerSecond) != 0 || m_now.run.bytesInCopy() > largestSnapshot
        || !m_snapshots.try_emplace(now, m_now).second)
        return;
    const auto bytesHeld = [&] {
        std::size_t bytes = 0;
        for (const Snapshot& snapshot : std::views::values(m_snapshots))
            bytes += snapshot.run.bytesInCopy();
        return bytes;
    };
    while (m_snapshots.size() > 2 && bytesHeld() > m_budget)
        dropLeastMissedSnapshot();
}

/// The gap that a snapshot leaves matters less the farther it is from the playhead. The newest and the one before it
/// stay whatever they cost, so that a short rewind is always quick.
void RunHistory::dropLeastMissedSnapshot()
{
    const Tick now = m_now.run.now();
    const std::vector<Tick> ticks = snapshotTicks();
    const auto lossOf = [&](std::size_t i) {
        constexpr Tick recent = 300 * ticksPerSecond;
        const Tick next = i + 1 < ticks.size() ? ticks[i + 1] : wholeRun().now();
        const Tick gap = next - (i > 0 ? ticks[i - 1] : 0);
        return std::pair(ticks[i] <= now && next >= now,
                         static_cast<double>(gap) / (std::abs(now - ticks[i]) + recent));
    };
    m_snapshots.erase(ticks[std::ranges::min(std::views::iota(std::size_t{0}, ticks.size()), {}, lossOf)]);
}

std::vector<TimedInput> RunHistory::lureTrack() const
{
    std::vector<TimedInput> track;
    std::ranges::copy_if(m_inputs, std::back_inserter(track), isA<PointerMove>);
    return track;
}

std::vector<Tick> RunHistory::snapshotTicks() const
{
    const auto ticks = std::views::keys(m_snapshots);
    return {ticks.begin(), ticks.end()};
}

} // namespace hearsay
