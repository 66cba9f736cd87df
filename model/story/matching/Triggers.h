#pragma once

#include "story/matching/Conditions.h"
#include "story/rules/RuleBook.h"

#include <boost/container/flat_map.hpp>
#include <boost/container/flat_set.hpp>

namespace hearsay {

/// Which rules an event or a change can affect. Built once for a rule book.
class Triggers {
public:
    /// A rule with an `on` or `unless` line of some type of event.
    struct Listener {
        std::size_t rule = 0;
        bool begins = false; ///< Its first step is of that type. Otherwise only its open sequences can care.
        Word about;          ///< The kind of claim that this step wants, if it names one.

        [[nodiscard]] bool mayBeginWith(const Event& event) const
        {
            return begins
                   && (!about || (event.about && (event.about->kind == about || event.about->kind == words::die)));
        }
    };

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

    /// In order.
    [[nodiscard]] std::span<const Listener> listenersTo(const Event& event) const;

    void forEachReader(const Change& change, const auto& visit) const
    {
        for (const Word word : {change.word, Word()}) {
            if (const auto found = m_readers.find(keyOf(change.kind, word)); found != m_readers.end())
                std::ranges::for_each(found->second, visit);
            if (!word)
                break;
        }
    }

private:
    /// No word stands for every word.
    [[nodiscard]] static std::uint64_t keyOf(Change::Kind kind, Word word)
    {
        return static_cast<std::uint64_t>(kind) << 32 | word.index();
    }

    void gatherListeners(const RuleBook& book);
    void add(Change::Kind kind, Word word, const Reader& reader) { m_readers[keyOf(kind, word)].insert(reader); }
    void read(std::size_t rule, const Test& test);
    void readClaim(std::size_t rule, const ClaimPattern& claim, Slot holder);

    boost::container::flat_map<Word, std::vector<Listener>> m_listeners;
    boost::container::flat_map<std::uint64_t, boost::container::flat_set<Reader>> m_readers;
};

} // namespace hearsay
