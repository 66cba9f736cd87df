#pragma once

#include "story/telling/Storyteller.h"

#include <functional>

namespace hearsay {

/// Matches rules on a log of events from anywhere, with no stage, in memory that does not grow with the log.
class Sifter {
public:
    using Listener = std::function<void(const Story&)>;

    Sifter(Society society, std::shared_ptr<const RuleBook> book, std::uint64_t seed, Listener listener);

    /// The person with this id, who joins the cast if the log is the first to mention them.
    [[nodiscard]] PersonId person(const std::string& id);
    /// The same, for whatever stands at a position of a claim.
    [[nodiscard]] SubjectId subject(const std::string& id, Word kind, std::size_t position);
    [[nodiscard]] Society& society() { return m_society; }

    /// Events come in order of time. Throws `InputError` if a rule explodes.
    void feed(Event event);

private:
    void step(Seconds now);

    Society m_society;
    Whereabouts m_nowhere;
    Storyteller m_storyteller;
    std::uint64_t m_seed;
    Listener m_listener;
    bool m_readsClaims;
};

} // namespace hearsay
