#pragma once

#include "formats/recordings/Recording.h"
#include "formats/translations/Translation.h"
#include "library/Holds.h"
#include "speech/Voices.h"

namespace hearsay {

struct Restored;

/// A run as a game holds it: stepped by any length, told where people are in the order of its scenario, and perhaps
/// recorded. Whatever throws `InputError` leaves it as it was.
class Game {
public:
    Game(std::unique_ptr<Run> run, bool records);
    explicit Game(Restored& restored);

    /// Whoever is at NaN is left to Hearsay to move.
    void place(std::span<const float> xy);
    [[nodiscard]] std::span<const float> positions();
    /// A skip is over when this returns.
    void take(Input input);
    void step(double seconds);
    [[nodiscard]] std::string save();

    /// With everybody where they were last placed.
    [[nodiscard]] const Run& run();
    /// Without taking up where they were placed since.
    [[nodiscard]] const Run& lastTick() const { return *m_run; }
    [[nodiscard]] Measurement read(const Measure& measure);
    [[nodiscard]] std::size_t tellers();
    /// What would be said, translated. Its set and all that it names must be there.
    [[nodiscard]] std::optional<Turn> lineFor(const Saying& saying);
    /// In the order of the scenario.
    [[nodiscard]] const std::vector<PersonId>& cast() const { return m_cast; }

    [[nodiscard]] Recording recording();
    /// Takes up one that ends where this run was restored.
    void resume(Recording earlier);

    Translation translation;
    Voices voices;
    Holds holds;

private:
    void listCast();
    void standInTheOpen(std::size_t firstNewcomer);
    void takePlacements();
    void perform(Input input);

    std::unique_ptr<Run> m_run;
    double m_spareTicks = 0;
    std::vector<PersonId> m_cast;
    std::vector<float> m_xy; ///< As they were last placed. Empty if that no longer holds.
    std::vector<float> m_positions;
    bool m_isPlaced = false; ///< `m_xy` is newer than what the run has. There may be many frames to a tick.
    std::optional<Recording> m_recording;
    bool m_canResume = false;
};

} // namespace hearsay
