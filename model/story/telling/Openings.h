#pragma once

#include "story/matching/Matcher.h"
#include "story/telling/Story.h"

#include <functional>
#include <map>
#include <set>

namespace hearsay {

/// A beat that a plot has come to.
struct BeatCue {
    std::size_t rule = 0;
    Binding people;
    EventPtr event; ///< Shared by all that follow one firing. Its witnesses have had a part in the plot so far.
    Seconds opensAt = 0;
    bool isOpen = false;
    std::vector<std::uint64_t> delayed; ///< The keys of its matches that are waiting out their delay.
};

/// A plot that is under way.
struct Opening {
    std::size_t opener = 0;
    std::uint64_t subject = 0; ///< What it is about, hashed.
    Random luck;
    std::string title;
    MomentId root;
    std::size_t thread = 0;
    Seconds quietSince = 0;
    Seconds looksAt = 0;
    std::vector<PersonId> people; ///< Those on stage.
    std::vector<Claim> ties;      ///< Those that it has bound, and that hold.
    std::vector<BeatCue> cues;
    std::vector<std::size_t> done;
    std::map<std::uint64_t, Seconds> rests; ///< Of beats that say `again`: until when.
};

/// Keeps each plot's order and its people: which beats may fire, for whom, and when it closes.
class Openings {
public:
    /// All that it reads and changes besides itself.
    struct Context {
        const RuleBook& book;
        Matcher& matcher;
        const Society& society;
    };

    /// Opens the beats whose time has come, and closes what is over. Gives the matches that wait for a meeting.
    [[nodiscard]] std::vector<Match> look(const Context& context);
    /// Whether a beat may fire for a match. `key` tells its people from others for whom it repeats.
    [[nodiscard]] bool allows(const Match& match, std::uint64_t key, bool hasWaited, const Context& context);
    void setDelayed(const Match& match, std::uint64_t key, bool isDelayed);
    /// It has had its turn for these people, or has missed its chance.
    void rest(const Match& match, std::uint64_t key, const Context& context);

    [[nodiscard]] OpeningId begin(Opening opening, const Context& context);
    /// After a rule of the plot has fired.
    void advance(OpeningId id, const Match& match, const Binding& binding, const Story& story, const Context& context);
    /// Keeps only the rules that are in `newIndex`. The matcher has kept their sequences.
    void renumber(const std::map<std::size_t, std::size_t>& newIndex, Matcher& matcher);

    [[nodiscard]] Opening& operator[](OpeningId id) { return m_open.at(id); }
    [[nodiscard]] const std::map<OpeningId, Opening>& all() const { return m_open; }
    [[nodiscard]] bool isAnyAbout(std::uint64_t subject) const { return m_subjects.contains(subject); }
    [[nodiscard]] std::size_t countWith(PersonId person) const { return m_people.count(person); }
    [[nodiscard]] Seconds nextLook() const { return m_agenda.empty() ? eternity : m_agenda.begin()->first; }

    [[nodiscard]] auto state() const { return std::tie(m_open, m_lastId); }
    void reindex();

private:
    [[nodiscard]] BeatCue* cueOf(const Match& match);
    /// Takes in who has gone, and which ties have ended. False if that closes it.
    bool review(OpeningId id, const Context& context);
    void attend(OpeningId id, BeatCue& cue, const Context& context, std::vector<Match>& meetings);
    void cueFollowers(OpeningId id, const Match& match, const Binding& binding, const Story& story,
                      const Context& context);
    void dropCues(OpeningId id, Matcher& matcher, const std::function<bool(const BeatCue&)>& isOver);
    void close(OpeningId id, Matcher& matcher);
    void setPeople(Opening& opening, std::vector<PersonId> people);
    void schedule(OpeningId id, Seconds at);

    std::map<OpeningId, Opening> m_open;
    OpeningId m_lastId = 0;
    std::set<std::pair<Seconds, OpeningId>> m_agenda;
    std::multiset<std::uint64_t> m_subjects;
    std::multiset<PersonId> m_people;
};

} // namespace hearsay
