// The C functions. No exception gets past them.
#include "formats/json/JsonField.h"
#include "formats/scenarios/ScenarioFile.h"
#include "library/Inputs.h"
#include "library/Questions.h"
#include "library/hearsay.h"
#include "packs/Packs.h"
#include "saves/Movers.h"
#include "saves/Saves.h"

struct hearsay_run { // NOLINT(readability-identifier-naming): it is C's.
    hearsay::Game game;
    hearsay::Outputs outputs;
    std::string returned;
};

namespace hearsay {
namespace {

/// Not a `std::string`: a thread's own object with a destructor would keep the library from being unloaded.
std::array<char, 4096>& lastError()
{
    thread_local std::array<char, 4096> error{};
    return error;
}

void noteError(std::string_view text)
{
    std::size_t size = std::min(text.size(), lastError().size() - 1);
    while (size < text.size() && size > 0 && (static_cast<unsigned char>(text[size]) & 0xc0U) == 0x80)
        --size; // Not in the middle of a letter.
    *std::copy_n(text.begin(), size, lastError().begin()) = '\0';
}

template <typename Result>
Result attempt(Result failure, const auto& work) noexcept
{
    try {
        noteError("");
        return work();
    } catch (const std::bad_alloc&) {
        noteError("there is not enough memory");
    } catch (const std::exception& error) {
        noteError(error.what());
    }
    return failure;
}

template <typename T>
T* given(T* pointer, const char* name)
{
    if (pointer == nullptr)
        throw UsageError(std::string(name) + " is NULL");
    return pointer;
}

std::string_view textOf(const char* pointer, const char* name)
{
    std::string_view text = given(pointer, name);
    if (text.size() > limits::fileMegabytes << 20)
        throw UsageError(std::string(name) + " is " + overLimit(limits::fileMegabytes, "MB"));
    return text;
}

hearsay_run* open(std::string_view scenarioText, std::string_view optionsText)
{
    Diagnostics diagnostics;
    const Location where{"options"};
    const nlohmann::json json =
        parseJson(trimmed(optionsText).empty() || optionsText == "null" ? "{}" : optionsText, where);
    JsonField options(json, where);
    Scenario scenario = parseScenario(scenarioText, "scenario", diagnostics);
    if (const auto seed = options.find("seed"))
        scenario.seed = seed->count();
    if (const auto moves = options.find("moves"))
        scenario.isHosted = moves->choice<bool>(moverNames);
    const auto record = options.find("record");
    const auto translation = options.find("translation");
    const auto log = options.find("log");
    std::ignore = options.unknownKeys(diagnostics);

    RunBasis basis = basisOf(std::move(scenario), {"scenario", builtIn::packs()}, diagnostics);
    diagnostics.throwIfFailed();
    std::unique_ptr<Run> started = startRun(std::move(basis), diagnostics);
    if (log && !log->flag())
        started->stopLoggingTalk();
    Game game(std::move(started), record && record->flag());
    if (translation)
        game.translation = Translation(translation->text(), game.run().society(), game.run().rules());
    auto run = std::make_unique<hearsay_run>(hearsay_run{std::move(game)});
    run->outputs.warn(diagnostics.warnings());
    return run.release();
}

hearsay_run* reopen(std::string_view save, const char* scenario)
{
    Diagnostics diagnostics;
    std::optional<Scenario> patch;
    if (scenario != nullptr)
        patch = parseScenario(textOf(scenario, "the scenario"), "scenario", diagnostics);
    Restored restored = restore(save, std::move(patch), diagnostics);
    auto run = std::make_unique<hearsay_run>(hearsay_run{Game(restored)});
    for (const auto& [what, id] : restored.dropped)
        run->outputs.add("dropped", JsonText::object().add("what", what).add("id", id));
    run->outputs.warn(diagnostics.warnings());
    return run.release();
}

} // namespace
} // namespace hearsay

// NOLINTBEGIN(readability-identifier-naming): these are C's.

hearsay_run* hearsay_open(const char* scenario, const char* options)
{
    using namespace hearsay;
    return attempt<hearsay_run*>(nullptr, [&] {
        return hearsay::open(textOf(scenario, "the scenario"),
                             options != nullptr ? textOf(options, "the options") : "");
    });
}

void hearsay_close(hearsay_run* run)
{
    delete run;
}

const char* hearsay_error()
{
    return hearsay::lastError().data();
}

int hearsay_place(hearsay_run* run, const float* xy, size_t people)
{
    using namespace hearsay;
    return attempt(1, [&] {
        given(run, "the run")
            ->game.place({people > 0 ? given(xy, "xy") : xy, 2 * std::min(people, limits::beings + 1)});
        return 0;
    });
}

const float* hearsay_positions(hearsay_run* run, size_t* people)
{
    using namespace hearsay;
    return attempt<const float*>(nullptr, [&] {
        static constexpr float nobody = 0;
        const std::span<const float> xy = given(run, "the run")->game.positions();
        if (people != nullptr)
            *people = xy.size() / 2;
        return xy.empty() ? &nobody : xy.data();
    });
}

int hearsay_input(hearsay_run* run, const char* message)
{
    using namespace hearsay;
    return attempt(1, [&] {
        hearsay_run& open = *given(run, "the run");
        takeInput(textOf(message, "the message"), open.game, open.outputs);
        return 0;
    });
}

int hearsay_step(hearsay_run* run, double seconds)
{
    using namespace hearsay;
    return attempt(1, [&] {
        given(run, "the run")->game.step(seconds);
        return 0;
    });
}

const char* hearsay_next(hearsay_run* run)
{
    using namespace hearsay;
    return attempt<const char*>(nullptr, [&] {
        hearsay_run& open = *given(run, "the run");
        std::optional<std::string> output = open.outputs.next(open.game);
        return output ? (open.returned = *std::move(output)).c_str() : nullptr;
    });
}

const char* hearsay_query(hearsay_run* run, const char* question)
{
    using namespace hearsay;
    return attempt<const char*>(nullptr, [&] {
        hearsay_run& open = *given(run, "the run");
        Diagnostics diagnostics;
        open.returned = answerTo(textOf(question, "the question"), open.game, diagnostics);
        open.outputs.warnOnce(diagnostics.warnings());
        return open.returned.c_str();
    });
}

const void* hearsay_save(hearsay_run* run, size_t* size)
{
    using namespace hearsay;
    return attempt<const void*>(nullptr, [&] {
        hearsay_run& open = *given(run, "the run");
        std::size_t& length = *given(size, "size");
        open.returned = open.game.save();
        length = open.returned.size();
        return open.returned.data();
    });
}

hearsay_run* hearsay_restore(const void* save, size_t size, const char* scenario)
{
    using namespace hearsay;
    return attempt<hearsay_run*>(
        nullptr, [&] { return reopen({static_cast<const char*>(given(save, "the save")), size}, scenario); });
}

// NOLINTEND(readability-identifier-naming)
