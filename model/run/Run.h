#pragma once

#include "life/SocialLife.h"
#include "run/Host.h"
#include "run/RunBasis.h"
#include "space/Travel.h"
#include "story/matching/Measuring.h"

namespace hearsay {

/// Social life, with a host to move it. It is a pure function of its basis and of the inputs that it gets between
/// ticks. `Simulation` adds the crowd.
class Run {
public:
    /// The scenario must need no crowd.
    explicit Run(const RunBasis& basis);
    virtual ~Run();

    void take(const Input& input);
    /// Like an edit, but for a game in progress: a rule that has been rewritten does not forget that it has fired.
    void takePatch(const Edit& steps) { takeEdit(steps, Rewritten::KeepsResting); }
    /// One tick. In a skip, most of them cost next to nothing.
    void step();
    /// Takes a `Skip`, and steps to its end. Everybody but the player is moved.
    void skip(Seconds length);
    /// The two halves of a step in space, apart so that each can be timed.
    void stepBodies();
    void stepLife() { m_life.step(mover(), m_now); }

    [[nodiscard]] Tick now() const { return m_now; }
    /// Whether the next step is part of a skip.
    [[nodiscard]] bool isSkipping() const { return m_now < m_skipsUntil; }
    [[nodiscard]] Tick skipsUntil() const { return m_skipsUntil; }
    /// Those whom Hearsay moves, though there is a host.
    [[nodiscard]] const std::vector<BeingId>& unplaced() const { return m_unplaced; }
    [[nodiscard]] bool isUnplaced(BeingId being) const { return std::ranges::binary_search(m_unplaced, being); }
    [[nodiscard]] const Scenario& scenario() const { return *m_life.scenario(); }
    [[nodiscard]] const std::shared_ptr<const Scenario>& sharedScenario() const { return m_life.scenario(); }
    [[nodiscard]] const Society& society() const { return m_life.society(); }
    [[nodiscard]] const StageMap& map() const { return *m_life.map(); }
    [[nodiscard]] const Roster& roster() const { return m_life.roster(); }
    [[nodiscard]] const Storyteller& storyteller() const { return m_life.storyteller(); }
    [[nodiscard]] const RuleBook& rules() const { return m_life.storyteller().book(); }
    [[nodiscard]] const SharedLog<Story>& stories() const { return m_life.stories(); }
    [[nodiscard]] const Agenda& agendaOf(PersonId person) const { return m_life.agendaOf(roster()[person]); }
    [[nodiscard]] Perception perception() const { return m_life.perception(mover()); }
    [[nodiscard]] std::size_t timesFired(std::size_t rule) const { return m_life.storyteller().timesFired(rule); }
    /// The rules that exploded, and were switched off.
    [[nodiscard]] const std::vector<Diagnostic>& stoppages() const { return m_life.storyteller().stoppages(); }
    /// It is in the scenario still, though a person may have yet to come on stage.
    [[nodiscard]] bool has(SubjectId subject) const
    {
        return subject
               && (isPerson(subject) ? !m_removed.contains(roster()[subject]) : society().cast().isAdmitted(subject));
    }
    /// Along ties there is one too, and it is never asked for a move.
    [[nodiscard]] const std::optional<Host>& host() const { return m_host; }
    [[nodiscard]] std::span<const Vec2> positions() const { return mover().positions(); }
    /// Such as "walk". Only the crowd knows.
    [[nodiscard]] virtual std::string_view actionOf(BeingId) const { return {}; }

    /// It changes nothing. Throws `InputError` if it would try too many casts.
    [[nodiscard]] Measurement read(const Measure& measure)
    {
        return readingOf(measure, {m_life.society(), perception()});
    }

    /// How many have something left to tell. It changes nothing.
    [[nodiscard]] std::size_t tellers() { return m_life.tellers(m_now); }
    void stopLoggingTalk() { m_life.society().stopLoggingTalk(); }

    /// It changes nothing.
    [[nodiscard]] UnderWay underWay() { return m_life.underWay(mover()); }
    /// Goes on under other rules than those that it was restored with.
    virtual void takeUpRules(std::shared_ptr<const RuleBook> rules, Lexicon lexicon);

    /// All but what it was given: the scenario, the rules and the map.
    [[nodiscard]] auto state() const
    {
        return std::tie(m_now, m_life, m_removed, m_host, m_skipsUntil, m_unplaced, m_travel);
    }

protected:
    /// Nobody has a body yet. A hosted run makes a map of its own.
    Run(const RunBasis& basis, std::shared_ptr<const StageMap> map);
    // Not inline, as each takes seconds to compile.
    Run(const Run& other);
    Run(Run&& other) noexcept;
    Run& operator=(Run&& other) noexcept;

    [[nodiscard]] virtual Carriable& mover() { return m_host.value(); }
    [[nodiscard]] virtual const Carriable& mover() const { return m_host.value(); }
    virtual void moveBodies() {}
    virtual void admitArrivals() {}
    /// A skip is over.
    virtual void resumeBodies() {}
    virtual void takeLure(const PointerMove&) {}
    [[nodiscard]] virtual std::shared_ptr<const StageMap> rebuildStage();
    virtual void refitCrowd() {}
    /// Has the crowd, if there is one, show what the host has done.
    virtual void showHost() {}

    /// An extra has no person, and nothing is written of it.
    BeingId addBeing(Mover& bodies, PersonId person, const Person* written, Random luck);
    void addPeople(Mover& bodies);
    /// Gives a being the body and home that are written for it, and returns where it would start.
    Vec2 refit(Mover& bodies, BeingId being, const Person* written);

    void dismiss(BeingId being);

    std::shared_ptr<const RuleLibrary> m_library;
    Tick m_now = 0;
    SocialLife m_life;
    std::set<BeingId> m_removed;
    std::optional<Host> m_host;

private:
    void takeNudge(const Nudge& nudge);
    void takeEdit(const Edit& steps, Rewritten rewritten);
    void updatePeople(const Edit& edit);
    void takeUnplaced(std::vector<BeingId> beings);
    void skipTick();
    void endSkip();
    void travel(BeingId being, bool mayMove, Tick ticks);

    Tick m_skipsUntil = 0;           ///< Kept until the first ordinary step, so that one skip can run on into another.
    std::vector<BeingId> m_unplaced; ///< In order.
    Travel m_travel;
};

} // namespace hearsay
