#pragma once

#include "core/SharedLog.h"
#include "society/Society.h"
#include "story/rules/Rule.h"
#include "story/telling/Story.h"

namespace hearsay {

/// Some stories, retold as one.
struct Tale {
    std::string title;
    std::string text;
    float score = 0;
    std::vector<PersonId> people;
    std::vector<std::size_t> stories; ///< The ids of those that it draws on, in order.
};

/// One for each opening of a plot, and each other thread that has a title or an ending, in the order of
/// `rankedThreads`.
[[nodiscard]] std::vector<Tale> talesOf(const SharedLog<Story>& stories, const Society& society,
                                        const ClaimWordings& claims, const Chosen& chosen = {});
/// One for each of the people, titled with their name.
[[nodiscard]] std::vector<Tale> biographiesOf(std::span<const PersonId> people, const SharedLog<Story>& stories,
                                              const Society& society, const ClaimWordings& claims,
                                              const Chosen& chosen = {});

} // namespace hearsay
