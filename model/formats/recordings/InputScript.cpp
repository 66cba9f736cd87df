#include "formats/recordings/InputScript.h"

#include "core/Text.h"
#include "formats/json/JsonField.h"
#include "formats/recordings/InputCodec.h"
#include "formats/recordings/Repeating.h"
#include "run/Run.h"

namespace hearsay {
namespace {

bool isEdit(const Input& input)
{
    return std::holds_alternative<Edit>(input);
}

Seconds timeOf(const InputLine& line)
{
    JsonField field(line.json, line.where);
    const JsonField t = field.required("t");
    if (t.number() < 0 || t.number() > limits::runSeconds)
        t.fail("a time is in seconds from the start, from 0 to " + withThousands(limits::runSeconds));
    return t.number();
}

std::vector<Input> readLine(const InputLine& line, const Run& run, Diagnostics& diagnostics)
{
    JsonField field(line.json, line.where);
    std::ignore = field.find("t");
    std::vector<Input> inputs = readInput(field, {run.scenario(), &run, diagnostics});
    std::ignore = field.unknownKeys(diagnostics);
    return inputs;
}

} // namespace

std::vector<InputLine> inputLinesOf(std::string_view text, const std::string& file)
{
    std::vector<InputLine> lines;
    for (Location where{file}; const std::string_view line : linesOf(text)) {
        if (++where.line; !trimmed(line).empty())
            timeOf(lines.emplace_back(InputLine{parseJson(line, where), where}));
    }
    return lines;
}

InputScript::InputScript(const std::vector<InputLine>& lines, Run& rehearsal, std::vector<TimedInput> recorded,
                         Diagnostics& diagnostics)
{
    std::multimap<Seconds, const InputLine*> byTime;
    for (const InputLine& line : lines)
        byTime.emplace(timeOf(line), &line);
    auto next = recorded.begin();
    bool isCastKnown = true; // An edit goes by positions in the cast, which are unknown once a pick has removed some.
    for (const auto& [t, line] : byTime) {
        for (; next != recorded.end() && next->t <= t; ++next) {
            if (isEdit(m_inputs.emplace_back(std::move(*next)).input))
                rehearsal.take(m_inputs.back().input);
        }
        std::vector<Input> inputs = readLine(*line, rehearsal, diagnostics);
        const bool picks = picksPeople(line->json);
        const bool edits = std::ranges::any_of(inputs, isEdit);
        if (edits && std::any_of(next, recorded.end(), [](const TimedInput& later) { return isEdit(later.input); }))
            throw InputError(line->where, "the recording edits the scenario later on, so it cannot change before that");
        if (edits && !picks) {
            rehearsal.take(inputs.front());
            forEachSplice<Person>(std::get<Edit>(inputs.front()), [&](const Person* before, const Person* after) {
                if (before == nullptr && after != nullptr)
                    m_newcomers.emplace_back(after->id, after->fullName());
            });
        }
        isCastKnown = isCastKnown && !(edits && picks);
        if (picks || (edits && !isCastKnown)) {
            m_waiting.push_back({t, m_inputs.size(), *line});
            continue;
        }
        for (Input& input : inputs)
            m_inputs.push_back({t, std::move(input)});
    }
    std::move(next, recorded.end(), std::back_inserter(m_inputs));
}

void InputScript::giveWhatIsDue(Run& run, Diagnostics& diagnostics)
{
    for (const Seconds now = secondsAt(run.now());;) {
        if (!m_waiting.empty() && m_waiting.front().position + m_readLate == m_given) {
            const auto& [t, position, line] = m_waiting.front();
            if (!isDue(t, now))
                return;
            Diagnostics toldAtTheStart;
            std::vector<TimedInput> read;
            for (Input& input : readLine(line, run, toldAtTheStart))
                read.push_back({t, std::move(input)});
            if (read.empty())
                warnOfEmptyPick(line.json, line.where, diagnostics);
            m_readLate += read.size();
            m_inputs.insert(m_inputs.begin() + static_cast<std::ptrdiff_t>(m_given), std::move_iterator(read.begin()),
                            std::move_iterator(read.end()));
            m_waiting.pop_front();
        } else if (m_given < m_inputs.size() && isDue(m_inputs[m_given].t, now)) {
            run.take(m_inputs[m_given++].input);
        } else {
            return;
        }
    }
}

} // namespace hearsay
