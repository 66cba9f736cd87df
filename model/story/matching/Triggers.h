#pragma once

#include "story/matching/Conditions.h"
#include "story/rules/RuleBook.h"

namespace hearsay {

/// Which rules an event or a change can affect. Built once for a rule book.
class Triggers {
public:
    /// A place in a rule's `when` that reads something, with the slots that a change to it fills.
    struct Reader {
        std::size_t rule = 0;
        Slot a = omitted;
        Slot b = omitted;
        Slot holder = omitted;

        friend auto operator<=>(const Reader&, const Reader&) = default;
    };

    /// If the stage is polled, no change need wake a rule that reads it.
    Triggers(const RuleBook& book, bool pollsStage);

    /// The rules with an `on` or `unless` line that might match, in order.
    [[nodiscard]] const std::set<std::size_t>& listenersTo(const Event& event) const;

    void forEachReader(const Change& change, const auto& visit) const
    {
        for (const Word word : {change.word, Word()}) {
            if (const auto found = m_readers.find({change.kind, word}); found != m_readers.end())
                std::ranges::for_each(found->second, visit);
            if (!word)
                break;
        }
    }

private:
    void listen(std::size_t rule, const EventPattern& pattern);
    void read(std::size_t rule, const Test& test);
    void readClaim(std::size_t rule, const ClaimPattern& claim, Slot holder);

    std::map<Word, std::set<std::size_t>> m_listeners{{Word(), {}}, {words::learns, {}}, {words::doubts, {}}};
    std::map<std::pair<Change::Kind, Word>, std::set<Reader>> m_readers; ///< No word stands for every word.
};

} // namespace hearsay
