#pragma once

#include "core/Retired.h"
#include "core/SharedLog.h"
#include "scenario/UnderWay.h"
#include "story/matching/Matcher.h"
#include "story/telling/LogAllowance.h"
#include "story/telling/Openings.h"
#include "story/telling/Pacer.h"
#include "story/telling/SpokenLines.h"
#include "story/telling/Story.h"

#include <boost/container/flat_map.hpp>

#include <set>
#include <unordered_set>

namespace hearsay {

/// What becomes of a rule whose text changes in mid-run. Either way it loses the matches that it had begun.
enum class Rewritten : std::uint8_t { StartsAfresh, KeepsResting };

/// The number of each thread, by its root.
using ThreadNumbers = boost::container::flat_map<MomentId, std::uint32_t>;

/// Decides which matches fire and when: `again`, `one of`, `chance`, `delay` and `pick`. A copy is a snapshot.
class Storyteller {
public:
    /// A rule and some people, hashed from their ids: it names a rest, and seeds their luck.
    using Key = std::uint64_t;

    struct RuleState {
        Random luck;
        std::size_t timesFired = 0;
        std::vector<std::size_t> lastUsed; ///< By wording, and then by line: at which firing, from 1.
    };

    struct Rest {
        Key key = 0;
        std::size_t rule = 0;
        SubjectId person; ///< Any one of those it holds for.
    };

    Storyteller(std::shared_ptr<const RuleBook> book, std::uint64_t seed, EventSource source);

    /// Changes the rules in mid-run. One whose text is the same keeps its partial matches, waits and rests.
    void adopt(std::shared_ptr<const RuleBook> book, std::uint64_t seed, Rewritten rewritten, Tick now);

    /// Takes the society's news, fires rules, and gives the stories that they tell.
    [[nodiscard]] std::vector<Story> step(const Situation& situation, Tick now, Polling polling = Polling::InTurn);

    /// The second half of a step, for matches from anywhere. They come rule by rule.
    [[nodiscard]] std::vector<Story> tell(const Situation& situation, std::vector<Match> matches);

    /// Its matches and rests, and the `news` that it has yet to see. `told` helps to find whom the rests are for.
    [[nodiscard]] UnderWay underWay(const Situation& situation, std::span<const EventPtr> news,
                                    const SharedLog<Story>& told) const;
    /// Takes those up at the start of a run, and gives back the news.
    [[nodiscard]] std::vector<EventPtr> resume(const UnderWay& underWay, const Situation& situation);

    /// When something will next happen even if there is no news.
    [[nodiscard]] Seconds nextAlarm() const;

    [[nodiscard]] const Openings& openings() const { return m_openings; }
    [[nodiscard]] const SpokenLines& spokenLines() const { return m_spokenLines; }
    [[nodiscard]] SpokenLines& spokenLines() { return m_spokenLines; }
    /// Of all rules together.
    [[nodiscard]] std::size_t firings() const { return m_firings; }
    [[nodiscard]] const RuleBook& book() const { return *m_book; }
    [[nodiscard]] const std::vector<Diagnostic>& stoppages() const { return m_matcher.stoppages(); }
    [[nodiscard]] bool isStopped(std::size_t rule) const { return m_matcher.isStopped(rule); }
    [[nodiscard]] std::size_t timesFired(std::size_t rule) const { return m_states[rule].timesFired; }
    [[nodiscard]] std::size_t matchesHeld() const
    {
        return m_matcher.openMatches() + m_delayed.size() + m_restEnds.size() + m_resting.size() / 8
               + m_threads.size() / 32 + 4 * m_openings.all().size();
    }
    [[nodiscard]] bool isResting(const Situation& situation, std::size_t rule, const Binding& people) const;
    [[nodiscard]] bool isWaiting(std::size_t rule, const Binding& people) const;

    [[nodiscard]] auto state() const
    {
        return std::tie(m_matcher, m_states, m_resting, m_restEnds, retired<std::vector<Key>>, m_delayed, m_threads,
                        m_threadCount, m_storyCount, m_allowance, m_openings, m_pacer, m_spokenLines);
    }
    void reindex();

private:
    using Wait = std::pair<std::size_t, Binding>;

    [[nodiscard]] Key keyOf(const Situation& situation, std::size_t rule, const Binding& people) const;
    [[nodiscard]] Wait waitOf(std::size_t rule, const Binding& people) const
    {
        return {rule, m_book->rules[rule].eitherWay ? unordered(m_book->rules[rule], people) : people};
    }
    [[nodiscard]] Random luckOf(const Situation& situation, const Match& match, std::string_view purpose) const;
    /// Whether it is an ending, and another has been told of the same first event.
    [[nodiscard]] bool hasEnded(const Match& match) const;
    /// Whether neither its plot, nor a rest, nor the pace holds it back.
    [[nodiscard]] bool isFree(const Situation& situation, const Match& match, bool hasWaited);
    /// Of a beat: tells its people from others for whom it repeats.
    [[nodiscard]] Key turnKeyOf(const Situation& situation, const Match& match) const
    {
        return keyOf(situation, match.rule, match.people.only(m_book->rules[match.rule].againFor));
    }
    [[nodiscard]] static Random luckOfClaim(Random luck, const Claim& claim, const Society& society);
    /// What an opening is about: those for whom its rule counts `again`, whichever rule that is.
    [[nodiscard]] static Key subjectOf(const Rule& rule, const Binding& people, const Society& society);
    /// How readily, up to 1, the lead takes a made-up part. Each leans to a third of them, or in time all would be
    /// alike.
    [[nodiscard]] static float habitOf(const Rule& rule, const Binding& people, const Society& society);
    [[nodiscard]] Openings::Context contextOf(const Situation& situation)
    {
        return {*m_book, m_matcher, situation.society};
    }

    [[nodiscard]] Key turnKeyOf(std::size_t rule) const { return m_states[rule].luck.with("turn").bits(); }

    void sendToMeetings(const Situation& situation);
    /// Adds the match of a paced rule, if it is time for one.
    void giveTurn(const Situation& situation, bool isSkipping, std::vector<Match>& matches);
    [[nodiscard]] float claimToTurn(const Situation& situation, const Match& match, Pacer::Lane lane);
    void threadStory(Story& story, Opening* opening, const Chronicle& chronicle);

    void endRests(const Situation& situation);
    void noteEnding(const Situation& situation, const Match& match);
    void beginRest(const Situation& situation, const Match& match, Seconds length);
    [[nodiscard]] std::vector<Binding> castsThatMayRest(const Situation& situation, std::size_t rule,
                                                        const SharedLog<Story>& told) const;
    void chooseBranches(const Situation& situation, std::vector<Match>& matches);
    void consider(const Situation& situation, const Match& match, bool hasWaited, TrialBudget& budget,
                  std::vector<Story>& told);
    [[nodiscard]] std::optional<Binding> pick(const Situation& situation, const Match& match, TrialBudget& budget);
    /// Of the wordings, or of one speaker's lines. Null if none fits.
    [[nodiscard]] const Variant* chooseVariant(const Situation& situation, const Match& match, const Binding& binding,
                                               Slot speaker);
    void fire(const Situation& situation, const Match& match, const Binding& binding, std::vector<Story>& told);

    std::shared_ptr<const RuleBook> m_book;
    EventSource m_source;
    Matcher m_matcher;
    std::vector<RuleState> m_states;
    std::unordered_set<Key> m_resting;
    std::multimap<Seconds, Rest> m_restEnds;
    std::set<Wait> m_waiting; ///< An index of the delayed matches that no event began.
    std::multimap<Seconds, Match> m_delayed;
    ThreadNumbers m_threads;
    std::size_t m_threadCount = 0;
    std::size_t m_storyCount = 0;
    LogAllowance m_allowance;
    Openings m_openings;
    Pacer m_pacer;
    SpokenLines m_spokenLines;
    std::vector<std::size_t> m_paced; ///< The rules that are.
    std::size_t m_firings = 0;
};

} // namespace hearsay
