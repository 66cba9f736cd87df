#pragma once

#include "core/Diagnostics.h"
#include "run/Input.h"

#include <nlohmann/json.hpp>

#include <deque>

namespace hearsay {

class Run;

/// One line of a file of inputs.
struct InputLine {
    nlohmann::json json;
    Location where;
};

/// Those that are not blank. Throws `InputError`.
[[nodiscard]] std::vector<InputLine> inputLinesOf(std::string_view text, const std::string& file);

/// The timed inputs of one run. A line that picks its people is read only when its time comes.
class InputScript {
public:
    explicit InputScript(std::vector<TimedInput> inputs = {}) : m_inputs(std::move(inputs)) {}
    /// Puts the lines among `recorded` in order of time. `rehearsal` is a run at its start, which is given the edits,
    /// so that each line is checked against the cast as it then is. Throws `InputError`.
    InputScript(const std::vector<InputLine>& lines, Run& rehearsal, std::vector<TimedInput> recorded,
                Diagnostics& diagnostics);

    /// Before each step. Throws `InputError`.
    void giveWhatIsDue(Run& run, Diagnostics& diagnostics);

    /// Without the lines that still wait to be read.
    [[nodiscard]] const std::vector<TimedInput>& inputs() const { return m_inputs; }
    [[nodiscard]] bool isAllRead() const { return m_waiting.empty(); }
    /// The ids of those whom its lines add to the cast, with their full names.
    [[nodiscard]] const std::vector<std::pair<std::string, std::string>>& newcomers() const { return m_newcomers; }

private:
    struct Waiting {
        Seconds t = 0;
        std::size_t position = 0; ///< How many inputs come before it, not counting those of other such lines.
        InputLine line;
    };

    std::vector<TimedInput> m_inputs;
    std::deque<Waiting> m_waiting;
    std::vector<std::pair<std::string, std::string>> m_newcomers;
    std::size_t m_given = 0;
    std::size_t m_readLate = 0;
};

} // namespace hearsay
