#include "document/FrameMaker.h"

#include "story/telling/Narrator.h"

namespace hearsay {
namespace {

/// With a `viewer`, only the ties that they know of, and nobody's feelings.
CastView castOf(const Simulation& run, PersonId viewer)
{
    const Society& society = run.society();
    CastView view;
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        const PersonId person(i);
        view.members.push_back({society.cast()[person].id, society.cast()[person].forename, run.roster()[person],
                                viewer ? 0 : society.cast().number(person, words::stress)});
        for (const auto& [other, bond] : society.relationships().bondsOf(person)) {
            for (const Tie& tie : bond->ties) {
                const bool isOneWay = society.lexicon[tie.kind].isOneWay;
                if (!tie.isStated() || !(isOneWay || person < other))
                    continue;
                if (!viewer || !tie.isSecret)
                    view.ties.push_back({person, other, society.lexicon.text(tie.kind), isOneWay, tie.isSecret,
                                         viewer ? 0 : bond->strength,
                                         viewer ? 0 : society.relationships().strength(other, person)});
            }
        }
    }
    for (const Belief& belief : viewer ? society.privateKnowledgeOf(viewer) : std::vector<Belief>()) {
        const Claim& claim = belief.claim;
        if (const Meaning& kind = society.lexicon[claim.kind];
            kind.isRelationship && belief.isHeld() && !claim.negated && isPerson(claim.b))
            view.ties.push_back({claim.a, claim.b, society.lexicon.text(claim.kind), kind.isOneWay, true});
    }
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

std::optional<Bubble> bubbleOf(const Moment& moment, const Simulation& run, PersonId viewer)
{
    using Sign = Bubble::Sign;
    const Lexicon& lexicon = run.society().lexicon;
    if (!moment.event || moment.t == 0 || (viewer && !moment.event->isNoticedBy(viewer))
        || (viewer && moment.event->isChangeOfMind()))
        return std::nullopt;
    const Event& event = *moment.event;
    if (event.type == words::tell && event.about)
        return Bubble{event.actor, Sign::Words,
                      Narrator(run.society(), run.rules().claims).familiar().say(*event.about), moment.t};
    constexpr float startling = 70;
    if (event.type == words::learns && moment.how != How::Own && lexicon[moment.claim.kind].interest >= startling)
        return Bubble{event.actor, moment.how == How::Imagined ? Sign::Wonder : Sign::Shock, {}, moment.t};
    for (const auto& [tag, sign] :
         {std::pair("romantic", Sign::Heart), {"harm", Sign::Anger}, {"shock", Sign::Shock}, {"kind", Sign::Warmth}}) {
        if (event.hasTag(lexicon.find(tag)))
            return Bubble{event.actor, sign, {}, moment.t};
    }
    return std::nullopt;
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
    if (looksAtCast || run.now() >= m_castDueAt || (people < 1000 && hasNewStory)) {
        if (CastView cast = castOf(run, viewer); !m_cast || cast != *m_cast)
            m_cast = std::make_shared<const CastView>(std::move(cast));
        m_castDueAt = run.now() + ticksPerSecond + static_cast<Tick>(people / 50);
    }
    updateBubbles(run);
    const Crowd& crowd = run.crowd();
    Frame frame{.tick = run.now(),
                .terrain = crowd.sharedTerrain(),
                .butterflies = crowd.butterflies(),
                .lure = crowd.lure(),
                .sight = run.scenario().society.sight,
                .cast = m_cast,
                .bubbles = m_bubbles,
                .stoppages = run.stoppages(),
                .scenario = run.sharedScenario(),

                .cut = m_cuts};
    const Beings& beings = crowd.beings();
    frame.figures.reserve(beings.size());
    for (std::size_t i = 0; i < beings.size(); ++i) {
        frame.figures.push_back({beings.position[i], beings.guide[i], beings.facing[i], beings.build[i].size,
                                 beings.doing[i], beings.build[i].colour, run.roster()[BeingId(i)]});
    }
    frame.isNight = run.society().clock && run.society().clock->isNightAt(run.society().now);
    frame.sight *= frame.isNight ? run.society().tuning.nightSight : 1;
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
    m_bubbles.clear();
    m_notebook = {};
    m_momentsSeen = std::numeric_limits<std::size_t>::max();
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

/// It takes the place of the person's last, unless that is words which have only just been begun.
void FrameMaker::addBubble(Bubble bubble)
{
    const auto last = std::ranges::find(m_bubbles, bubble.person, &Bubble::person);
    if (last != m_bubbles.end() && last->sign == Bubble::Sign::Words && last->since >= bubble.since - 0.1)
        return;
    if (last != m_bubbles.end())
        m_bubbles.erase(last);
    m_bubbles.push_back(std::move(bubble));
}

void FrameMaker::updateBubbles(const Simulation& run)
{
    const Chronicle& chronicle = run.society().chronicle;
    if (m_momentsSeen > chronicle.size()) { // After a cut, go back as far as any bubble lasts.
        m_momentsSeen = chronicle.size();
        while (m_momentsSeen > 0 && chronicle[MomentId(m_momentsSeen - 1)].t + Bubble().duration() > run.society().now)
            --m_momentsSeen;
    }
    for (const Moment& moment : chronicle.moments(std::exchange(m_momentsSeen, chronicle.size()))) {
        constexpr Seconds turn = 1.6;
        const PersonId viewer = blindViewerOf(run);
        if (moment.story > 0 && (!viewer || std::ranges::count(run.stories()[moment.story - 1].people, viewer) > 0)) {
            for (Seconds since = moment.t; const Speech& speech : run.stories()[moment.story - 1].speech)
                addBubble({speech.speaker, Bubble::Sign::Words, speech.text, std::exchange(since, since + turn)});
        }
        if (std::optional<Bubble> bubble = bubbleOf(moment, run, viewer))
            addBubble(std::move(*bubble));
    }
    std::erase_if(m_bubbles,
                  [&](const Bubble& bubble) { return bubble.since + bubble.duration() < run.society().now; });
}

} // namespace hearsay
