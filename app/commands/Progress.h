#pragma once

#include "commands/Commands.h"
#include "study/Pace.h"

namespace hearsay {

/// A line that is written over and over, if somebody is watching. Clear it before anything else is printed.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : m_console(console) {}
    ProgressLine(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void show(const std::string& text);
    void clear();
    [[nodiscard]] bool isShown() const { return m_isShown; }

private:
    const Console& m_console;
    bool m_isShown = false;
};

/// Shows how far a run has got, once it has kept somebody waiting for `patience` seconds.
class RunProgress {
public:
    /// It shows nothing if one of the `outputs` is the terminal, where it may write at any tick.
    RunProgress(const Console& console, const std::vector<std::string>& outputs, Tick length, Seconds patience = 1);

    /// After each tick. The last one clears the line.
    void reach(Tick now);
    void clear() { m_line.clear(); }

private:
    ProgressLine m_line;
    bool m_isWanted;
    Tick m_length;
    Pace m_pace;
    Seconds m_patience;
    Seconds m_lastShown = 0;
};

} // namespace hearsay
