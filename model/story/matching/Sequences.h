#pragma once

#include "story/matching/Solver.h"

#include <boost/container/small_vector.hpp>
#include <tuple>
#include <unordered_map>

namespace hearsay {

/// One opening of a plot. They count from 1.
using OpeningId = std::uint32_t;

/// The events that a rule's steps have matched so far, and the people whom they bind.
struct Sequence {
    Binding binding;
    std::vector<EventPtr> trail;
    Seconds deadline = eternity;

    /// An `unless` event matched, with people in roles that were still open: they must not end up in those roles.
    std::vector<Binding> vetoes;
    OpeningId opening = 0; ///< Of a beat.

    [[nodiscard]] bool isVetoed(const Binding& full) const;
};

/// Whether an event is of a pattern's type, tags and kind of claim, whoever its people are.
[[nodiscard]] bool isOfSort(const Event& event, const EventPattern& pattern, const Lexicon& lexicon);

using Bindings = boost::container::small_vector<Binding, 2>;

/// Each way in which an event fits a pattern, as extensions of `seed`.
[[nodiscard]] Bindings waysToMatch(const Rule& rule, const EventPattern& pattern, const Event& event,
                                   const Binding& seed, const Lexicon& lexicon);

/// One rule's partial matches, indexed by their people so that an event finds only those that it can affect.
class Sequences {

public:
    /// Appends the sequences that the event completes. One that must now wait out an `unless` is kept instead, if
    /// `when` allows it.
    void feed(const Rule& rule, const EventPtr& event, const Binding& seed, const Situation& situation,
              TrialBudget& budget, std::vector<Sequence>& complete);

    /// Drops what has run out of time, and appends what was waiting for just that.
    void expire(const Rule& rule, Seconds now, std::vector<Sequence>& complete);

    /// Takes up one that was open when a moment was saved.
    void resume(const Rule& rule, Sequence sequence);
    /// Those of a beat in one opening.
    [[nodiscard]] std::vector<const Sequence*> of(OpeningId opening) const;
    [[nodiscard]] bool hasAnyOf(OpeningId opening) const;
    void dropCued(OpeningId opening, const Event* cue);

    /// Oldest first.
    [[nodiscard]] std::vector<Sequence> open() const;

    [[nodiscard]] Seconds nextDeadline() const { return m_deadlines.empty() ? eternity : m_deadlines.begin()->first; }
    [[nodiscard]] std::size_t size() const { return m_open.size(); }

    [[nodiscard]] auto state() const { return std::tie(m_open, m_lastSerial); }
    void reindex();

    struct Open {
        Sequence sequence;
        Seconds expiry = eternity;
    };

private:
    using Serial = std::uint64_t;

    [[nodiscard]] std::vector<Serial> concernedBy(const Rule& rule, std::size_t stepsDone, const Binding& way) const;
    void applyVeto(const Rule& rule, std::size_t stepsDone, const Binding& way);
    void keep(Sequence sequence, Seconds expiry);
    Sequence drop(Serial serial);
    void noteInIndex(std::size_t stepsDone, SubjectId subject, bool isThere);
    void index(Serial serial, const Sequence& sequence, Seconds expiry);

    std::map<Serial, Open> m_open;
    std::unordered_map<std::uint64_t, std::set<Serial>> m_index; ///< By steps done, and one of its people or nobody.
    /// By `bitFor`. Most events concern nothing, and unlike the index this stays in the cache.
    std::vector<bool> m_isInIndex;
    std::set<std::pair<Seconds, Serial>> m_deadlines;
    Serial m_lastSerial = 0;
};

} // namespace hearsay
