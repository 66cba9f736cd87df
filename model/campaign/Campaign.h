#pragma once

#include "campaign/Deed.h"
#include "formats/recordings/Recording.h"
#include "simulation/Rerun.h"

#include <stop_token>

namespace hearsay::campaign {

inline constexpr int mostDays = 365;
/// A day of a world with no clock. A rumour takes a few of them to go round, and a scandal a week to half fade.
inline constexpr Seconds dayWithoutClock = 120;

[[nodiscard]] Seconds dayOf(const Society& society);

/// Something that the players have done in the run.
struct PlayersDeed {
    EventPtr event;
    int effect = 0; ///< -1 for harm, and 1 for help.
    GroupId group;  ///< To which it was done, if to any.

    /// As it was, or laid at another door.
    [[nodiscard]] bool hasVersion(const Claim& claim, const Society& society) const;
};

/// A run, and all that it has been given, so that a recording of it is the whole campaign.
class Campaign {
public:
    /// `rerun` is at any point of the run that has those inputs.
    Campaign(Rerun rerun, std::vector<TimedInput> inputs);

    /// Plays what has been played before, and waits for anybody who is still on their way in.
    void catchUp(Tick end, const std::function<void()>& afterTick, const std::stop_token& stop);
    void give(Input input);
    void alter(const std::function<void(Scenario&)>& change);
    /// One tick, and then whoever has come to believe in a deed of the players' takes it to heart.
    void step();

    [[nodiscard]] const Simulation& run() const { return m_rerun.run(); }
    [[nodiscard]] const Society& society() const { return run().society(); }
    [[nodiscard]] const std::vector<TimedInput>& inputs() const { return m_inputs; }
    /// `first` is the scenario as the run began.
    [[nodiscard]] Recording recordingFrom(Scenario first, std::set<std::size_t> stars) const;
    /// Of every night, in order.
    [[nodiscard]] const std::vector<PlayersDeed>& deeds() const { return m_deeds; }

private:
    /// The beliefs in their deeds that have come about for the first time since the last call.
    [[nodiscard]] std::vector<std::tuple<PersonId, Claim, std::size_t>> readNews();
    void takeToHeart(PersonId person, const Claim& claim, const PlayersDeed& deed);

    Rerun m_rerun;
    std::vector<TimedInput> m_inputs;
    std::vector<PlayersDeed> m_deeds;
    std::set<std::tuple<PersonId, Claim, std::size_t>> m_takenToHeart;
    std::size_t m_momentsRead = 0;
};

/// Whether any is a deed of the players'.
[[nodiscard]] bool isCampaign(std::span<const TimedInput> inputs);

/// The tags by which a recording tells the players' deeds from any other.
[[nodiscard]] std::vector<std::string> tagsOfDeed(int effect, const std::string& group);

} // namespace hearsay::campaign
