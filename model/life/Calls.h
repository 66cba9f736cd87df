#pragma once

#include "society/Society.h"

namespace hearsay {

/// Who calls on whom, and when, where people meet only along their ties. Each person's calls are a Poisson process that
/// their luck alone decides. So only the calls that could matter are queued, and the run is the same as if all were.
/// It is worked out from the society, and is no part of a run's state.
class Calls {
public:
    struct Call {
        PersonId caller;
        PersonId callee;
        Random luck;
    };

    /// Whose calls matter.
    enum class Callers : std::uint8_t { ThoseWithNews, Everybody };

    /// Forgets all that it knew, and queues the calls that come after `now`.
    void restart(const Society& society, Callers callers, Seconds now);
    /// Takes up changes to minds, traits and ties. To do so twice is harmless.
    void heed(const Society& society, std::span<const Change> changes);
    /// The next call, if it comes no later than `until`. Once there is none, time has passed until then.
    [[nodiscard]] std::optional<Call> takeNext(const Society& society, Seconds until);
    /// How many could still tell something to somebody on whom they call.
    [[nodiscard]] std::size_t tellers(const Society& society) const;

private:
    /// Somebody whose calls are queued.
    struct Caller {
        std::vector<PersonId> callees;
        std::vector<float> weightsSoFar; ///< Empty if all are alike.
        double rate = 0;                 ///< Calls a second.
        Random luck;
        Seconds due = 0;
        Random luckOfCall;
    };
    using Entry = std::pair<Seconds, PersonId>;

    void wake(const Society& society, PersonId person);
    void release(PersonId person);
    void queueNext(PersonId person);
    [[nodiscard]] bool matters(const Society& society, PersonId person, std::span<const PersonId> callees) const;

    static constexpr std::uint32_t asleep = ~0U;
    Callers m_whose = Callers::ThoseWithNews;
    Seconds m_now = 0;
    std::vector<std::uint32_t> m_slots; ///< By person: their place among the callers.
    std::vector<Caller> m_callers;
    std::vector<std::uint32_t> m_freeSlots;
    std::vector<Entry> m_queue; ///< A heap, soonest first. An entry that is not its caller's `due` is stale.
};

} // namespace hearsay
