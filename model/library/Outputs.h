#pragma once

#include "formats/json/JsonText.h"
#include "library/Game.h"
#include "library/Requests.h"

namespace hearsay {

/// What a game has yet to be told. It reads the run's own log, so what is never polled costs nothing.
class Outputs {
public:
    /// Nothing if there is no more.
    [[nodiscard]] std::optional<std::string> next(Game& game);

    void add(std::string_view key, const JsonText& value);
    /// What is being said now, already translated.
    void addTalk(std::vector<Turn> turns, const Run& run);
    void warn(std::span<const Diagnostic> warnings);
    /// For what a game may ask every frame.
    void warnOnce(std::span<const Diagnostic> warnings);
    /// Errands may have changed, though no time has passed.
    void noteInput() { m_announcedAt = -1; }

    [[nodiscard]] const Requests& requests() const { return m_requests; }

    bool hasTalks = false; ///< Greetings and replies are wanted too.

private:
    void addTalkAt(MomentId moment, Game& game);

    std::deque<std::string> m_waiting;
    std::size_t m_momentsRead = 0;
    std::size_t m_stoppagesRead = 0;
    Tick m_announcedAt = -1;
    Requests m_requests;
    std::set<std::string> m_warned;
};

} // namespace hearsay
