#include "formats/importing/Tally.h"

#include "core/Text.h"

namespace hearsay {

void Tally::report(const Import& import) const
{
    if (m_count > 0)
        import.note(m_first + (m_count > 1 ? " (and " + withThousands(m_count - 1) + " more like it)" : ""), m_line);
}

} // namespace hearsay
