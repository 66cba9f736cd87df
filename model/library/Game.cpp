#include "library/Game.h"

#include "core/Text.h"
#include "formats/scenarios/ScenarioFile.h"
#include "saves/Saves.h"

namespace hearsay {

Game::Game(std::unique_ptr<Run> run, bool records) : m_run(std::move(run))
{
    listCast();
    if (records)
        m_recording = Recording{m_run->scenario()};
    standInTheOpen(0);
}

Game::Game(Restored& restored)
    : m_run(std::move(restored.run)), m_spareTicks(restored.spareTicks), m_canResume(!restored.isPatched)
{
    listCast();
}

/// As inputs, since a recording's moves are reckoned from where people were first put.
void Game::standInTheOpen(std::size_t firstNewcomer)
{
    for (const PersonId person : m_run->host() && !m_run->society().isOnTies() ? m_cast : std::vector<PersonId>()) {
        const Vec2 at = m_run->positions()[m_run->roster()[person].index()];
        if (const Vec2 open = person.index() < firstNewcomer ? at : m_run->map().openSpotNear(at); open != at)
            perform(Placement{m_run->society().cast()[person].id, open});
    }
}

void Game::listCast()
{
    m_cast.clear();
    for (const Person& person : m_run->scenario().people)
        m_cast.push_back(m_run->society().cast().find(person.id));
}

void Game::place(std::span<const float> xy)
{
    if (m_run->society().isOnTies())
        throw UsageError(R"(the people of this run have no bodies to place, as its society has "contacts": "ties")");
    if (!m_run->host())
        throw UsageError(
            R"(the crowd moves the people of this run. To move them yourself, open it with "moves": "host")");
    if (xy.size() != 2 * m_cast.size())
        throw UsageError("the cast has " + counted(m_cast.size(), "person", "people") + ", not "
                         + withThousands(xy.size() / 2));
    for (std::size_t i = 0; i < xy.size(); i += 2) {
        if (!(std::isfinite(xy[i]) && std::isfinite(xy[i + 1])) && !(std::isnan(xy[i]) && std::isnan(xy[i + 1])))
            throw UsageError("the position of " + inQuotes(m_run->scenario().people[i / 2].id)
                             + " is no finite number. To have Hearsay move them, give NaN for both x and y");
    }
    if (!std::ranges::equal(xy, m_xy)) {
        m_xy.assign(xy.begin(), xy.end());
        m_isPlaced = true;
    }
}

void Game::takePlacements()
{
    if (!std::exchange(m_isPlaced, false))
        return;
    Shifts shifts;
    Unplaced unplaced;
    for (std::size_t i = 0; i < m_cast.size(); ++i) {
        const BeingId being = m_run->roster()[m_cast[i]];
        if (std::isnan(m_xy[2 * i]))
            unplaced.beings.push_back(being);
        else if (const Shift shift = m_run->host()->shiftTo(being, {m_xy[2 * i], m_xy[2 * i + 1]});
                 shift.x != 0 || shift.y != 0)
            shifts.push_back(shift);
    }
    std::ranges::sort(unplaced.beings);
    if (unplaced.beings != m_run->unplaced())
        perform(std::move(unplaced));
    if (!shifts.empty())
        perform(std::move(shifts));
}

const Run& Game::run()
{
    takePlacements();
    return *m_run;
}

Measurement Game::read(const Measure& measure)
{
    takePlacements();
    return m_run->read(measure);
}

std::size_t Game::tellers()
{
    return m_run->tellers();
}

std::optional<Turn> Game::lineFor(const Saying& saying)
{
    const Society& society = run().society();
    std::vector<SubjectId> about;
    for (const std::string& id : saying.about)
        about.push_back(society.cast().find(id, sorts::anyRole));
    const std::optional<Turn> turn =
        nextLineOf(*std::ranges::find(m_run->rules().lineSets, saying.set, &LineSet::name), about, *m_run);
    return turn ? std::optional(translation.of(*turn, society, m_run->rules().claims)) : std::nullopt;
}

std::span<const float> Game::positions()
{
    m_positions.clear();
    if (m_run->society().isOnTies()) {
        m_positions.resize(2 * m_cast.size(), std::numeric_limits<float>::quiet_NaN());
        return m_positions;
    }
    for (std::size_t i = 0; i < m_cast.size(); ++i) {
        const Vec2 at = m_xy.empty() || std::isnan(m_xy[2 * i]) ? m_run->positions()[m_run->roster()[m_cast[i]].index()]
                                                                : Vec2{m_xy[2 * i], m_xy[2 * i + 1]};
        m_positions.insert(m_positions.end(), {at.x, at.y});
    }
    return m_positions;
}

void Game::take(Input input)
{
    takePlacements();
    const bool isEdit = std::holds_alternative<Edit>(input);
    const std::size_t known = m_run->society().cast().size();
    perform(std::move(input));
    if (isEdit) {
        listCast();
        standInTheOpen(known);
        m_xy.clear();
    }
    for (; m_run->isSkipping(); m_run->step())
        m_xy.clear();
}

void Game::perform(Input input)
{
    m_canResume = false;
    m_run->take(input);
    if (m_recording)
        m_recording->inputs.push_back({secondsAt(m_run->now()), std::move(input)});
}

void Game::step(double seconds)
{
    constexpr double longest = 3600;
    if (std::isnan(seconds) || seconds < 0 || seconds > longest)
        throw UsageError("a step lasts from 0 to 3,600 seconds");
    if (secondsAt(m_run->now()) + seconds > limits::runSeconds)
        throw UsageError("the run would be " + overLimit(limits::runSeconds, "seconds"));
    // A sixtieth of a second may have been a float, and two must still make a tick.
    constexpr double rounding = 1e-6;
    for (m_spareTicks += seconds * ticksPerSecond; m_spareTicks > 1 - rounding; m_spareTicks -= 1) {
        takePlacements();
        m_canResume = false;
        m_run->step();
    }
    m_spareTicks = std::abs(m_spareTicks) < rounding ? 0 : m_spareTicks;
}

std::string Game::save()
{
    return saveOf(run(), m_spareTicks);
}

Recording Game::recording()
{
    if (!m_recording)
        throw UsageError(
            R"(this run is not recorded. Open it with "record": true, or after a restore send {"record": …})");
    takePlacements();
    Recording whole = *m_recording;
    whole.length = m_run->now();
    whole.noteStories(m_run->stories(), m_run->society());
    return whole;
}

void Game::resume(Recording earlier)
{
    if (!m_canResume)
        throw UsageError("a recording can go on only right after a restore, and not across a patch or another release");
    if (earlier.length != m_run->now() || !earlier.told || earlier.told->stories.size() != m_run->stories().size()
        || earlier.scenario.isHosted != m_run->scenario().isHosted
        || bearsOnRun(editBetween(earlier.finalScenario(), m_run->scenario())))
        throw UsageError("this recording does not end where the save was made");
    m_recording = std::move(earlier);
    m_canResume = false;
}

} // namespace hearsay
