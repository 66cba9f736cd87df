#pragma once

#include "formats/logs/LogOptions.h"
#include "scenario/Scenario.h"
#include "story/explaining/Why.h"

#include "story/tales/Tales.h"
#include <unordered_map>

namespace hearsay {

/// Empty for an account in somebody's edition, which no rule told.
[[nodiscard]] std::string verdictNameOf(const Story& story);

/// The stories of a run that are to be exported, and what can be said about each.
class StoryLog {
public:
    struct Group {
        std::string key; ///< A person's id or a thread's number. Empty when by time.
        std::string title;
        std::vector<const Story*> stories;
    };

    struct Held {
        PersonId holder;
        Belief belief;
    };

    StoryLog(const Scenario& scenario, const Society& society, const SharedLog<Story>& stories,
             const ClaimWordings& claims, LogOptions options);

    /// By person, a story comes under each of its people. Threads come most surprising first.
    [[nodiscard]] std::vector<Group> groups(StoryOrder order) const;
    [[nodiscard]] std::vector<Group> groups() const { return groups(options.order.value_or(StoryOrder::Time)); }
    /// Those that its rule matched, and then those that it made happen. None unless they are wanted.
    [[nodiscard]] std::vector<const Event*> eventsOf(const Story& story) const;
    /// What its people believe of its claim by the end. None unless they are wanted.
    [[nodiscard]] std::vector<Held> beliefsOf(const Story& story) const;
    [[nodiscard]] std::vector<std::string> eventTexts(const Story& story) const;
    [[nodiscard]] std::vector<std::string> beliefTexts(const Story& story) const;
    /// If not, it must hold nothing that its stories do not say.
    [[nodiscard]] bool isWhole() const { return options.query == StoryQuery() && options.reader.isAuthor(); }
    [[nodiscard]] Chosen chosen() const;
    /// Whether it may say who believes a claim.
    [[nodiscard]] bool maySay(const Claim& claim) const;
    /// A log that was sifted has none.
    [[nodiscard]] std::vector<Tale> tales() const;
    [[nodiscard]] std::vector<Tale> biographies(std::span<const PersonId> people) const
    {
        return biographiesOf(people, m_all, society, m_claims, chosen());
    }
    /// Empty for a log that was sifted, which keeps no causes.
    [[nodiscard]] std::vector<Reason> whyOf(const Story& story) const;
    [[nodiscard]] std::string wordsOf(const Claim& claim) const
    {
        return Narrator(society, m_claims).everyday().say(claim);
    }
    [[nodiscard]] std::string title() const { return scenario.title.empty() ? "Stories" : scenario.title; }

    const Scenario& scenario;
    const Society& society;
    const LogOptions options;

private:
    const SharedLog<Story>& m_all;
    const ClaimWordings& m_claims;
    std::vector<const Story*> m_wanted;
    std::set<Claim> m_claimsTold;
    std::unordered_map<EventId, const Event*> m_events;
};

} // namespace hearsay
