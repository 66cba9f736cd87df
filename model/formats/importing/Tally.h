#pragma once

#include "core/Text.h"
#include "formats/importing/Import.h"

namespace hearsay {

/// Something that may happen on many lines, and is reported once.
class Tally {
public:
    /// `describe` is called only the first time.
    void add(std::size_t line, const auto& describe)
    {
        if (m_count++ == 0) {
            m_line = line;
            m_first = describe();
        }
    }

    void report(const Import& import) const;

private:
    std::size_t m_count = 0;
    std::size_t m_line = 0;
    std::string m_first;
};

} // namespace hearsay
