#pragma once

#include "story/matching/Sequences.h"
#include "story/matching/Triggers.h"

#include <boost/container/flat_set.hpp>
#include <tuple>

namespace hearsay {

/// A rule could fire for these people. Whom it picks is left open until it does.
struct Match {
    std::size_t rule = 0;
    Binding people; ///< Without the picked ones.
    /// All with one trail. None for a rule without `on`; more than one only if a step binds someone who is picked.
    std::vector<Sequence> sequences;

    [[nodiscard]] const std::vector<EventPtr>& trail() const
    {
        static const std::vector<EventPtr> none;
        return sequences.empty() ? none : sequences.front().trail;
    }
    [[nodiscard]] OpeningId opening() const { return sequences.empty() ? 0 : sequences.front().opening; }
};

/// How the rules that read the stage are tried: for those whose turn it is; or in a skip, for everybody or nobody.
enum class Polling : std::uint8_t { InTurn, AtOnce, None };

/// Finds matches incrementally: a change wakes only the rules that read it, and only for the people it touches.
class Matcher {
public:
    Matcher(std::shared_ptr<const RuleBook> book, bool pollsStage);

    /// Carries on with one of the rules of a matcher whose book this one's replaces.
    void inherit(std::size_t rule, Matcher& earlier, std::size_t earlierRule);

    /// The matches that the news brings, rule by rule, in an order that does not depend on how they were found.
    [[nodiscard]] std::vector<Match> find(const Situation& situation, const News& news, Tick now, bool mayInvent = true,
                                          Polling polling = Polling::InTurn);

    /// Those of a paced rule in which one of these people has the lead.
    [[nodiscard]] std::vector<Match> findTurns(std::size_t rule, std::span<const PersonId> people,
                                               const Situation& situation);

    /// Looks again at the matches in which a subject has one of these roles, or at all if there is no such role.
    void wake(std::size_t rule, SlotSet roles, SubjectId subject, const Cast& cast);

    /// Has a rule wait for its next event. One that waits for none is tried once, at the next `find`.
    void resume(std::size_t rule, Sequence sequence);
    void dropCued(std::size_t rule, OpeningId opening, const Event* cue);
    [[nodiscard]] std::vector<const Sequence*> sequencesOf(std::size_t rule, OpeningId opening) const
    {
        return m_states[rule].sequences.of(opening);
    }
    [[nodiscard]] bool hasSequences(std::size_t rule, OpeningId opening) const
    {
        return m_states[rule].sequences.hasAnyOf(opening);
    }
    [[nodiscard]] std::vector<Sequence> openSequences(std::size_t rule) const
    {
        return m_states[rule].sequences.open();
    }
    /// For one of its rules.
    [[nodiscard]] Solver solverFor(std::size_t rule, const Situation& situation, TrialBudget& budget,
                                   SlotSet distinct = ~SlotSet{0})
    {
        return {m_book->rules[rule], situation, budget, distinct, &m_tactics[rule]};
    }
    /// Switches off a rule that has exploded.
    void stop(std::size_t rule, const Explosion& explosion);
    [[nodiscard]] bool isStopped(std::size_t rule) const { return m_states[rule].isStopped; }
    [[nodiscard]] const std::vector<Diagnostic>& stoppages() const { return m_stoppages; }

    [[nodiscard]] Seconds nextDeadline() const { return m_nextDeadline; }
    [[nodiscard]] std::size_t openMatches() const { return m_openMatches; }

    [[nodiscard]] auto state() const { return std::tie(m_states, m_stoppages, m_openMatches); }

    void reindex();

    struct RuleState {
        Sequences sequences;
        std::vector<Sequence> complete;
        std::vector<Binding> seeds;
        bool needsFullLook = true;
        bool isPolled = false;
        bool isStopped = false;
    };

private:
    void feed(const Situation& situation, const EventPtr& event, bool mayInvent,
              std::map<std::size_t, TrialBudget>& budgets);
    void expire(Seconds now);
    void noteDeadline(std::size_t rule);
    void noteChanges(const std::vector<Change>& changes, const Society& society);
    void matchSequences(std::size_t rule, const Situation& situation, std::vector<Match>& matches);
    void matchState(std::size_t rule, const Situation& situation, Tick now, Polling polling,
                    std::vector<Match>& matches);

    std::shared_ptr<const RuleBook> m_book;
    std::shared_ptr<const Triggers> m_triggers;
    bool m_pollsStage;
    std::vector<RuleState> m_states;
    boost::container::flat_set<std::size_t> m_awake; ///< The only rules that the next `find` looks at.
    boost::container::flat_set<std::size_t> m_timed; ///< All that have a sequence with a deadline, and perhaps others.
    Seconds m_nextDeadline = eternity;               ///< Of any sequence, or earlier.
    std::size_t m_openMatches = 0;
    std::vector<Diagnostic> m_stoppages;
    TacticsByRule m_tactics;
};

} // namespace hearsay
