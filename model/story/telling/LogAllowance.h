#pragma once

#include "society/Society.h"
#include "story/telling/Story.h"

namespace hearsay {

/// Keeps rules from filling memory with their record. Each may add as fast as a very busy cast would, for ever, and
/// all of them together may go over that by `limits::logMegabytes`.
class LogAllowance {
public:
    struct Excess {
        double bytes = 0;
        Seconds asOf = 0;
    };

    /// Charges a rule for the moments from `firstMoment` on, and for its story. Throws `Explosion` if that is too much.
    void charge(const std::string& rule, const Society& society, std::size_t firstMoment, const Story& story);

    [[nodiscard]] auto state() const { return std::tie(m_byRule); }

private:
    std::map<std::string, Excess> m_byRule;
};

} // namespace hearsay
