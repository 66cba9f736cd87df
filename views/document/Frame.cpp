#include "document/Frame.h"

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
                if (tie.isOutward && (isOneWay || person < other)) {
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

PersonId Frame::personCalled(const std::string& id) const
{
    const auto found = std::ranges::find(cast->members, id, &CastView::Member::id);
    return found == cast->members.end() ? PersonId()
                                        : PersonId(static_cast<std::size_t>(found - cast->members.begin()));
}

std::shared_ptr<const Frame> FrameMaker::capture(const Simulation& run, bool wasEdited)
{
    const std::size_t people = run.society().cast().size();
    if (wasEdited || run.now() >= m_castDueAt || (people < 1000 && m_storiesSent < run.stories().size())) {
        if (CastView cast = castOf(run); !m_cast || cast != *m_cast)
            m_cast = std::make_shared<const CastView>(std::move(cast));
        m_castDueAt = run.now() + ticksPerSecond + static_cast<Tick>(people / 50);
    }
    updateBubbles(run);

    const Crowd& crowd = run.crowd();
    Frame frame{
        run.now(), {}, crowd.sharedTerrain(), crowd.butterflies(), crowd.lure(), run.scenario().society.sight, m_cast,
        m_bubbles, {}, run.stoppages()};
    const Beings& beings = crowd.beings();
    frame.figures.reserve(beings.size());
    for (std::size_t i = 0; i < beings.size(); ++i) {
        frame.figures.push_back({beings.position[i], beings.guide[i], beings.facing[i], beings.build[i].size,
                                 beings.doing[i], beings.build[i].colour, run.roster()[BeingId(i)]});
    }
    for (; m_storiesSent < run.stories().size(); ++m_storiesSent)
        frame.newStories.push_back(run.stories()[m_storiesSent]);
    return std::make_shared<const Frame>(std::move(frame));
}

void FrameMaker::updateBubbles(const Simulation& run)
{
    const Chronicle& chronicle = run.society().chronicle;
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
