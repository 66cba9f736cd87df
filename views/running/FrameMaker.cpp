#include "running/FrameMaker.h"

#include "core/Overloaded.h"
#include "editions/Knowing.h"

namespace hearsay {
namespace {

/// A player knows only who is dead.
Mood moodOf(PersonId person, const Society& society, const std::map<PersonId, Cue>& cues, PersonId viewer)
{
    if (society.cast().isDead(person) && (!viewer || society.stance(viewer, {words::dead, person}).isHeld()))
        return Mood::Dead;
    const auto cue = cues.find(person);
    const Mood acted = cue != cues.end() && cue->second.part != Cue::Part::Onlooker ? moodIn(cue->second) : Mood::Calm;
    return viewer                ? Mood::Calm
           : acted != Mood::Calm ? acted
                                 : moodAtStress(society.cast().number(person, words::stress));
}

/// Evening takes four hours to fall, from six at the latest if night is to follow. Dawn takes one to break.
float darknessAt(const Clock& clock, Seconds now)
{
    if (clock.isNightAt(now) || clock.night.from == clock.night.to)
        return clock.isNightAt(now) ? 1 : 0;
    const auto between = [](Minutes from, Minutes to) {
        return static_cast<float>((to - from + minutesInDay) % minutesInDay);
    };
    const Minutes time = clock.timeAt(now);
    const float sixToNight = between(18 * 60, clock.night.from);
    const float evening = sixToNight < 720 ? std::max(sixToNight, 240.0F) : 240;
    return 0.9F
           * std::max({0.0F, std::min(1.0F, (evening - between(time, clock.night.from)) / 240),
                       1 - between(clock.night.to, time) / 60});
}

/// With a `viewer`, only the ties that they know of, and nobody's feelings.
CastView castOf(const Simulation& run, const std::map<PersonId, Cue>& cues, PersonId viewer)
{
    const Society& society = run.society();
    CastView view;
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        const PersonId person(i);
        view.members.push_back({society.cast()[person].id, society.cast()[person].everydayName, run.roster()[person],
                                viewer ? 0 : society.cast().number(person, words::stress),
                                moodOf(person, society, cues, viewer)});
    }
    const Relationships& bonds = society.relationships();
    for (const auto& [tie, isSecret] : viewer ? tiesKnownTo(viewer, society) : trueTies(society))
        view.ties.push_back({tie.a, tie.b, society.lexicon().text(tie.kind), society.lexicon()[tie.kind].isOneWay,
                             isSecret, viewer ? 0 : bonds.strength(tie.a, tie.b),
                             viewer ? 0 : bonds.strength(tie.b, tie.a)});
    return view;
}

std::vector<ShownThing> thingsOf(const Simulation& run, const Perception& senses, PersonId viewer)
{
    const Society& society = run.society();
    std::vector<ShownThing> things;
    for (const Thing& written : run.scenario().things) {
        const ThingId id = society.cast().find(written.id, sorts::thing);
        const ThingState& state = society.things()[id];
        // What another carries is in their pocket.
        const bool isShown =
            !viewer || (state.holder ? state.holder == viewer : senses.reaches(viewer, id, Sense::Sight));
        if (isShown)
            things.push_back({written.id, named<ThingLook>(written.look, thingLookNames).value_or(ThingLook::Box),
                              state.at, state.holder ? run.roster()[state.holder] : BeingId(), state.isHidden});
    }
    return things;
}

void hideWhatIsUnseen(Frame& frame, const Simulation& run, const Perception& senses, PersonId viewer)
{
    const bool isThere = run.society().cast().isPresent(viewer);
    for (Figure& figure : frame.figures) {
        if (figure.person != viewer
            && !(isThere && senses.carries(senses.at(viewer), figure.at, Sense::Sight, frame.sight)))
            figure.doing = {};
    }
    std::erase_if(frame.openDoors, [&](std::uint32_t index) {
        const Door& door = frame.terrain->stage().doors[index];
        return !isThere || !isWithin(senses.at(viewer), door.from, frame.sight);
    });
}

using ScenarioPair = std::array<std::shared_ptr<const Scenario>, 2>;

/// The ids of those who may look different. Unset if anybody may.
std::optional<std::set<std::string>> whoIsRedressed(const ScenarioPair& before, const ScenarioPair& after)
{
    std::set<std::string> ids;
    bool isLocal = true;
    const Overloaded note{
        [&](const Splice<Person>& splice) { ids.insert((splice.after ? splice.after : splice.before)->id); },
        []<typename T>(const Splice<T>&) {}, [&]<auto member>(const Setting<member>&) { isLocal = false; }};
    for (std::size_t i = 0; i < before.size(); ++i) {
        for (const Alteration& alteration : editBetween(*before[i], *after[i]))
            std::visit(note, alteration);
    }
    for (const Scenario* dressing : {before.front().get(), after.front().get()}) {
        for (const Person& person : dressing->people | std::views::take(ids.empty() ? 0 : Wardrobe::mostKeptApart))
            ids.insert(person.id);
    }
    return isLocal ? std::optional(std::move(ids)) : std::nullopt;
}

} // namespace

Frame FrameMaker::capture(const RunHistory& history, bool looksAtCast)
{
    updateTold(history);
    Frame frame = capture(history.run(), looksAtCast);
    frame.told = frame.isBlind ? std::make_shared<const ToldStories>(ToldStories{{}, m_told->ids}) : m_told;
    frame.end = history.wholeRun().now();
    frame.isReplaying = history.isReplaying();
    frame.branch = m_branch;
    return frame;
}

Frame FrameMaker::capture(const Simulation& run, bool looksAtCast)
{
    const std::size_t people = run.society().cast().size();
    const PersonId viewer = blindViewerOf(run);
    const bool hasNewStory = std::exchange(m_storiesSeen, run.stories().size()) != run.stories().size();
    m_cueMaker.update(run, viewer, m_pace);
    updateLooks(run);
    if (looksAtCast || !m_cast || m_cast->members.size() != people || run.now() >= m_castDueAt
        || (people < 1000 && hasNewStory)) {
        if (CastView cast = castOf(run, m_cueMaker.cues(), viewer); !m_cast || cast != *m_cast)
            m_cast = std::make_shared<const CastView>(std::move(cast));
        m_castDueAt = run.now() + ticksPerSecond + static_cast<Tick>(people / 50);
    }

    const Crowd& crowd = run.crowd();
    Frame frame{.tick = run.now(),
                .terrain = crowd.sharedTerrain(),
                .butterflies = crowd.butterflies(),
                .lure = crowd.lure(),
                .sight = run.scenario().society.sight,
                .cast = m_cast,
                .bubbles = m_cueMaker.bubbles(),
                .looks = m_looks,
                .dressing = m_dressed.front(),
                .stoppages = run.stoppages(),
                .scenario = run.sharedScenario(),

                .cut = m_cuts};
    std::ranges::copy_if(std::views::values(m_cueMaker.cues()), std::back_inserter(frame.cues),
                         [&](const Cue& cue) { return cue.until > frame.time() - 0.2; });
    const Beings& beings = crowd.beings();
    frame.figures.reserve(beings.size());
    for (std::size_t i = 0; i < beings.size(); ++i) {
        frame.figures.push_back({beings.position[i], beings.guide[i], beings.facing[i], beings.build[i].size,
                                 beings.doing[i], beings.build[i].colour, run.roster()[BeingId(i)]});
    }
    frame.darkness = run.society().clock() ? darknessAt(*run.society().clock(), run.society().now()) : 0;
    frame.sight *= frame.darkness == 1 ? run.society().tuning().nightSight : 1;
    frame.isBlind = static_cast<bool>(viewer);
    if (viewer || !run.scenario().things.empty() || !frame.terrain->stage().doors.empty()) {
        const Perception senses = run.perception();
        frame.things = thingsOf(run, senses, viewer);
        frame.openDoors = senses.openDoors();
        if (viewer)
            hideWhatIsUnseen(frame, run, senses, viewer);
    }
    if (const PersonId player = run.society().cast().find(m_viewpoint.player))
        frame.notes = m_notebook.keep(run, player);
    return frame;
}

PersonId FrameMaker::blindViewerOf(const Simulation& run) const
{
    return m_viewpoint.isBlind ? run.society().cast().find(m_viewpoint.player) : PersonId();
}

void FrameMaker::setViewpoint(Viewpoint viewpoint)
{
    m_viewpoint = std::move(viewpoint);
    cut();
}

void FrameMaker::cut()
{
    ++m_cuts;
    m_castDueAt = 0;
    m_cueMaker = {};
    m_notebook = {};
}

void FrameMaker::updateTold(const RunHistory& history)
{
    const Simulation& whole = history.wholeRun();
    const Cast& cast = whole.society().cast();
    if (std::exchange(m_branch, history.timesBranched()) == history.timesBranched() && m_told
        && m_told->stories.size() == whole.stories().size() && m_told->ids.size() == cast.size())
        return;
    ToldStories told{whole.stories()};
    for (std::size_t i = 0; i < cast.size(); ++i)
        told.ids.push_back(cast[PersonId(i)].id);
    m_told = std::make_shared<const ToldStories>(std::move(told));
}

void FrameMaker::updateLooks(const Simulation& run)
{
    const Cast& cast = run.society().cast();
    const std::array sources{m_dressing ? m_dressing : run.sharedScenario(), run.sharedScenario()};
    const std::array former = std::exchange(m_dressed, sources);
    const bool followsOn = std::exchange(m_cutsDressed, m_cuts) == m_cuts; // Else people may be numbered anew.
    if (former == sources && m_looks->size() == cast.size())
        return;
    const Scenario& dressing = *sources.front();
    const SharedList<Person>& people = run.scenario().people;
    const Wardrobe wardrobe(dressing);
    const std::optional redressed = m_looks && followsOn ? whoIsRedressed(former, sources) : std::nullopt;
    std::vector<Looks> looks = redressed ? *m_looks : std::vector<Looks>();
    looks.resize(cast.size());
    const auto dress = [&](std::size_t index) {
        const Person& person = people[index];
        const bool isInStep = index < dressing.people.size() && dressing.people[index].id == person.id;
        const Person* latest = isInStep ? &dressing.people[index] : dressing.find(person.id);
        if (const PersonId id = cast.find(person.id))
            looks[id.index()] = wardrobe.of(latest != nullptr ? *latest : person);
    };
    if (redressed)
        std::ranges::for_each(people.indicesOf(*redressed), dress);
    else
        std::ranges::for_each(std::views::iota(std::size_t{0}, people.size()), dress);
    if (!m_looks || looks != *m_looks)
        m_looks = std::make_shared<const std::vector<Looks>>(std::move(looks));
}

} // namespace hearsay
