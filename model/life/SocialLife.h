#pragma once

#include "life/Agenda.h"
#include "life/Calls.h"
#include "life/LifeContext.h"
#include "life/Message.h"
#include "life/Perception.h"
#include "scenario/Edit.h"
#include "society/RecycleBin.h"
#include "space/Mover.h"
#include "story/telling/Storyteller.h"

namespace hearsay {

/// All of a run but its bodies: minds, talks, errands, routines and stories. It learns where everybody is from a
/// `Mover`, and asks it for moves. A copy is a snapshot.
class SocialLife {
public:
    static constexpr Tick thinkingPeriod = 12;
    /// In a skip, people move and think once in this many ticks.
    static constexpr Tick stride = ticksPerSecond;

    /// Nobody has a body yet.
    SocialLife(std::shared_ptr<const Scenario> scenario, std::shared_ptr<const RuleBook> rules, Lexicon lexicon,
               std::shared_ptr<const StageMap> map);

    /// People get theirs in cast order. With no person, it is an extra's. The mover must number them alike.
    BeingId addBeing(PersonId person, Random luck);
    void setHabits(BeingId being, Haunt home, bool stays);
    void admit(BeingId being, Mover& mover, Tick now);
    void dismiss(BeingId being);

    void step(Mover& mover, Tick now);
    /// In a skip: does at once all that is due in the stride that ends now.
    void stepInStride(Mover& mover, Tick now);
    /// In a skip: only lets the rules follow up what has just happened.
    void stepBetweenStrides(Mover& mover, Tick now);
    /// In place of all those, where there are no bodies. A tick costs what is told in it, unless there are rules.
    void stepAlongTies(Mover& mover, Tick now);
    /// How many have something left to tell: along ties, to somebody on whom they call. It changes nothing.
    [[nodiscard]] std::size_t tellers(Tick now);
    void take(const Message& message, Mover& mover, Tick now);
    /// The line that would be said next from a set has had its turn.
    void say(const std::string& set, std::span<const std::string> ids, const Mover& mover);
    /// Has bodies show who has died, left or come since the last step, as an edit can bring about.
    void showFates(Mover& mover, Tick now);

    /// Takes up an edit of the scenario, and gives what it has changed in the end.
    Edit takeEdit(const Edit& steps, const RuleLibrary& library, Rewritten rewritten, Tick now);
    void takeUpRules(std::shared_ptr<const RuleBook> rules, Lexicon lexicon, Rewritten rewritten, Tick now);
    /// Also after any edit, since the timetable rests on the map, the schedule and the cast.
    void setMap(std::shared_ptr<const StageMap> map);

    [[nodiscard]] const std::shared_ptr<const Scenario>& scenario() const { return m_scenario; }
    [[nodiscard]] const std::shared_ptr<const StageMap>& map() const { return m_map; }
    [[nodiscard]] const Society& society() const { return m_society; }
    [[nodiscard]] Society& society() { return m_society; }
    [[nodiscard]] const Storyteller& storyteller() const { return m_storyteller; }
    [[nodiscard]] const SharedLog<Story>& stories() const { return m_stories; }
    [[nodiscard]] const Roster& roster() const { return m_roster; }
    [[nodiscard]] const Agenda& agendaOf(BeingId being) const { return m_agendas[being.index()]; }
    [[nodiscard]] Perception perception(const Mover& mover) const;
    /// What a scenario of this moment needs so that its plots go on. It changes nothing.
    [[nodiscard]] UnderWay underWay(const Mover& mover);

    [[nodiscard]] auto state() const
    {
        return std::tie(m_society, m_storyteller, m_stories, m_roster, m_agendas, m_backstory, m_recycleBin, m_thinking,
                        m_fading, m_watching);
    }
    void reindex()
    {
        m_alongTies.reset();
        setMap(m_map);
    }

private:
    /// Worked out from the state, when it is first needed.
    struct AlongTies {
        Calls calls;
        Tick attendsUntil = 0; ///< After this, nobody is in a meeting or on an errand.
        bool fades = true;
    };

    void bringCallsUpToDate(Tick now);
    void letFade(Tick now);
    void watch(const LifeContext& life);
    void releaseBackstory();
    [[nodiscard]] bool keepsSightings() const;
    void tellStories(const LifeContext& life, Polling polling);
    void resume(const UnderWay& underWay);
    [[nodiscard]] LifeContext context(Mover& mover, const Perception& senses, Tick now, bool isSkipping = false);

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const StageMap> m_map;
    Society m_society;
    Storyteller m_storyteller;
    SharedLog<Story> m_stories;
    Roster m_roster;
    std::vector<Agenda> m_agendas; ///< By being.
    Rota<BeingId> m_thinking{thinkingPeriod};
    Rota<PersonId> m_fading{10 * ticksPerSecond};
    std::vector<EventPtr> m_backstory; ///< Held back from the rules until its people are on stage.
    RecycleBin m_recycleBin;
    Rota<PersonId> m_watching{ticksPerSecond};
    std::shared_ptr<const Timetable> m_timetable;
    bool m_hasRooms = false;
    std::optional<AlongTies> m_alongTies;
};

} // namespace hearsay
