#include "commands/Progress.h"

#include "formats/files/OutputFile.h"

#include <ostream>
#include <utility>

namespace hearsay {
namespace {

constexpr std::string_view wipeLine = "\r\x1b[K";

} // namespace

void ProgressLine::show(const std::string& text)
{
    // The cursor goes back, so that whatever comes through a pipe to the same terminal begins a line.
    if (m_console.isTerminal)
        m_console.errors << std::string(wipeLine) + text + '\r' << std::flush;
    m_isShown = true;
}

void ProgressLine::clear()
{
    if (std::exchange(m_isShown, false) && m_console.isTerminal)
        m_console.errors << wipeLine << std::flush;
}

RunProgress::RunProgress(const Console& console, const std::vector<std::string>& outputs, Tick length, Seconds patience)
    : m_line(console), m_isWanted(console.isTerminal && std::ranges::none_of(outputs, isTerminal)), m_length(length),
      m_pace(0, static_cast<std::size_t>(length)), m_patience(patience)
{
}

void RunProgress::reach(Tick now)
{
    constexpr Seconds betweenUpdates = 0.2;
    if (!m_isWanted || now >= m_length)
        return clear();
    const Seconds spent = m_pace.spent();
    if (spent < m_patience || (m_line.isShown() && spent < m_lastShown + betweenUpdates))
        return;
    m_lastShown = spent;
    m_line.show(clockText(secondsAt(now)) + " of " + clockText(secondsAt(m_length)) + " played"
                + m_pace.timeLeftAfter(static_cast<std::size_t>(now)));
}

} // namespace hearsay
