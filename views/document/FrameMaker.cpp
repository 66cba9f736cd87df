#include "document/FrameMaker.h"

#include "story/telling/Narrator.h"

namespace hearsay {
namespace {

CastView castOf(const Simulation& run)
{
    const Society& society = run.society();
    CastView view;
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        const PersonId person(i);
        view.members.push_back({society.cast()[person].id, society.cast()[person].forename, run.roster()[person],
                                society.cast().number(person, words::stress)});
        for (const auto& [other, bond] : society.relationships().bondsOf(person)) {
            for (const Tie& tie : bond->ties) {
                const bool isOneWay = society.lexicon[tie.kind].isOneWay;
                if (tie.isStated() && (isOneWay || person < other)) {
                    view.ties.push_back({person, other, society.lexicon.text(tie.kind), isOneWay, tie.isSecret,
                                         bond->strength, society.relationships().strength(other, person)});
                }
            }
        }
    }
    return view;
}

std::optional<Bubble> bubbleOf(const Moment& moment, const Simulation& run)
{
    using Sign = Bubble::Sign;
    const Lexicon& lexicon = run.society().lexicon;
    if (!moment.event || moment.t == 0)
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
    frame.told = m_told;
    frame.end = history.wholeRun().now();
    frame.isReplaying = history.isReplaying();
    frame.branch = m_branch;
    return frame;
}

Frame FrameMaker::capture(const Simulation& run, bool looksAtCast)
{
    const std::size_t people = run.society().cast().size();
    const bool hasNewStory = std::exchange(m_storiesSeen, run.stories().size()) != run.stories().size();
    if (looksAtCast || run.now() >= m_castDueAt || (people < 1000 && hasNewStory)) {
        if (CastView cast = castOf(run); !m_cast || cast != *m_cast)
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
    return frame;
}

void FrameMaker::cut()
{
    ++m_cuts;
    m_castDueAt = 0;
    m_bubbles.clear();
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

void FrameMaker::updateBubbles(const Simulation& run)
{
    const Chronicle& chronicle = run.society().chronicle;
    if (m_momentsSeen > chronicle.size()) { // After a cut, go back as far as any bubble lasts.
        m_momentsSeen = chronicle.size();
        while (m_momentsSeen > 0 && chronicle[MomentId(m_momentsSeen - 1)].t + Bubble().duration() > run.society().now)
            --m_momentsSeen;
    }
    for (const Moment& moment : chronicle.moments(std::exchange(m_momentsSeen, chronicle.size()))) {
        if (std::optional<Bubble> bubble = bubbleOf(moment, run)) {
            std::erase_if(m_bubbles, [&](const Bubble& earlier) { return earlier.person == bubble->person; });
            m_bubbles.push_back(std::move(*bubble));
        }
    }
    std::erase_if(m_bubbles,
                  [&](const Bubble& bubble) { return bubble.since + bubble.duration() < run.society().now; });
}

} // namespace hearsay
