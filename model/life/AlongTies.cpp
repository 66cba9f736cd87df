// The part of social life that plays a tick where people meet only along their ties.
#include "life/Answers.h"
#include "life/Gossip.h"
#include "life/Meetings.h"
#include "life/SocialLife.h"

namespace hearsay {
namespace {

Meeting meetingIn(const RuleBook& book, const Lexicon& lexicon)
{
    return !book.rules.empty() ? Meeting::Occasion : lexicon[words::meet].isMeasured ? Meeting::Deed : Meeting::Nothing;
}

bool anyCanFade(const Society& society)
{
    bool found = society.tuning().memory.fade > 0;
    for (std::size_t i = 0; i < society.lexicon().size(); ++i)
        found = found || society.lexicon()[Word(i)].rememberedFor > 0;
    return found;
}

} // namespace

void SocialLife::bringCallsUpToDate(Tick now)
{
    if (m_alongTies) {
        m_alongTies->calls.heed(m_society, m_society.news().changes);
        return;
    }
    const bool allMatter = meetingIn(m_storyteller.book(), m_society.lexicon()) != Meeting::Nothing;
    m_alongTies = {.attendsUntil = now + 2 * thinkingPeriod, .fades = anyCanFade(m_society)};
    m_alongTies->calls.restart(m_society, allMatter ? Calls::Callers::Everybody : Calls::Callers::ThoseWithNews,
                               secondsAt(now));
}

void SocialLife::stepAlongTies(Mover& mover, Tick now)
{
    bringCallsUpToDate(now - 1);
    auto& [calls, attendsUntil, fades] = m_alongTies.value();
    const std::vector<Change>& changes = m_society.news().changes;
    std::size_t heeded = changes.size();
    const auto heedChanges = [&, &queue = calls] {
        queue.heed(m_society, std::span(changes).subspan(std::exchange(heeded, changes.size())));
    };

    m_society.setNow(secondsAt(now));
    const Perception senses = perception(mover);
    LifeContext life = context(mover, senses, now);
    const Meeting meeting = meetingIn(m_storyteller.book(), m_society.lexicon());
    life.hasEngagements = meeting == Meeting::Occasion || now <= attendsUntil;
    for (const BeingId being : life.hasEngagements ? m_thinking.dueAt(now) : std::span<const BeingId>()) {
        if (m_agendas[being.index()].isOnStage && attendToMeetings(life, m_roster[being]))
            attendsUntil = now + thinkingPeriod;
    }
    heedChanges();
    while (const std::optional<Calls::Call> call = calls.takeNext(m_society, secondsAt(now))) {
        payCall(life, *call, meeting);
        heedChanges();
    }
    if (fades)
        letFade(now);
    if (meeting == Meeting::Occasion)
        watch(life);
    answerQuestions(m_society, senses); // The storyteller would not leave what that changes to be heeded.
    heedChanges();
    tellStories(life, Polling::InTurn);
}

std::size_t SocialLife::tellers(Tick now)
{
    if (!m_scenario->society.gossip)
        return 0;
    if (m_society.isOnTies()) {
        bringCallsUpToDate(now);
        return m_alongTies.value().calls.tellers(m_society);
    }
    std::size_t count = 0;
    for (std::size_t i = 0; i < m_society.cast().size(); ++i)
        count += m_society.cast().isOnStage(PersonId(i)) && hasNews(m_society, PersonId(i)) ? 1 : 0;
    return count;
}

} // namespace hearsay
