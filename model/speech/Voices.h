#pragma once

#include "run/Run.h"
#include "speech/Turn.h"

namespace hearsay {

/// Makes all speech: for bubbles, logs, answers and games. It only reads a run. How people speak depends on how they
/// stand, so ask at the tick of the moment.
class Voices {
public:
    /// What is said at a meeting, a telling, a question or a story. The player says only what they chose to.
    [[nodiscard]] std::vector<Turn> turnsAt(MomentId moment, const Run& run);
    /// The words of a `tell` event alone. `society` may be a copy of the run's, in which it has happened.
    [[nodiscard]] std::optional<Turn> tellingOf(const Event& event, const Society& society, const Run& run);

private:
    class Scene;

    /// Made when they are first wanted.
    [[nodiscard]] const std::vector<LineSet>& stockFor(const Society& society);

    std::shared_ptr<const std::vector<LineSet>> m_stock;
    const Canon* m_stockedFor = nullptr;
    std::size_t m_wordsStocked = 0;
};

/// The line of one of the author's sets that would be said next. Unset if none fits.
[[nodiscard]] std::optional<Turn> nextLineOf(const LineSet& set, std::span<const SubjectId> about, const Run& run);
/// Who else is near enough to hear it, in cast order.
[[nodiscard]] std::vector<PersonId> hearersOf(const Turn& turn, const Run& run);

} // namespace hearsay
