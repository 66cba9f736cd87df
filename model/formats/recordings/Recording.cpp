#include "formats/recordings/Recording.h"

#include "core/Limits.h"
#include "formats/json/JsonField.h"
#include "formats/recordings/InputCodec.h"
#include "formats/recordings/RecordingMigration.h"
#include "formats/recordings/Summaries.h"
#include "formats/scenarios/ScenarioFile.h"
#include "scenario/checking/Validation.h"
#include "society/Society.h"

namespace hearsay {

Scenario Recording::finalScenario() const
{
    Scenario edited = scenario;
    for (const TimedInput& timed : inputs) {
        if (const auto* edit = std::get_if<Edit>(&timed.input))
            applyEdit(*edit, edited);
    }
    return withPicturesOf(scenario, std::move(edited)); // An edit is stored without them.
}

ToldStories Recording::toldWithStars() const
{
    ToldStories marked{{}, told.value().ids, told->end};
    for (Story story : told->stories.entries()) {
        story.text.insert(0, stars.contains(story.id) ? "★ " : "");
        marked.stories.append(std::move(story));
    }
    return marked;
}

void Recording::noteStories(const SharedLog<Story>& stories, const Society& society)
{
    if (!told)
        told.emplace();
    told->end = secondsAt(length);
    for (const Story& story : stories.entries(told->stories.size()))
        addSummary(*told, story, [&](PersonId person) { return society.cast()[person].id; });
}

std::string recordingText(const Recording& recording)
{
    const JsonText head = JsonText::object()
                              .add("format", recordingFormat)
                              .add("version", recordingVersion)
                              .add("release", HEARSAY_VERSION)
                              .add("moves", moverNames[recording.scenario.isHosted ? 1 : 0])
                              .add("ticks", recording.length)
                              .add("stars", JsonText::list(recording.stars));
    std::string text = head.text().substr(0, head.text().size() - 1) + ",\n\"inputs\": [";
    for (const TimedInput& timed : recording.inputs) {
        JsonText json = JsonText::object().add("tick", static_cast<Tick>(std::ceil(timed.t * ticksPerSecond - 1e-4)));
        addInput(json, timed.input);
        text += (&timed == recording.inputs.data() ? "\n  " : ",\n  ") + json.text();
    }
    if (recording.told) {
        text += "\n],\n\"stories\": [";
        for (const Story& story : recording.told->stories.entries())
            text += (story.id == 1 ? "\n  " : ",\n  ") + summaryOf(story, recording.told->ids).text();
    }
    return text + "\n],\n\"scenario\": " + scenarioText(recording.scenario) + "}\n";
}

Recording parseRecording(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    const Location where{file};
    return readRecording(parseJson(text, where), where, diagnostics);
}

Recording readRecording(nlohmann::json json, const Location& where, Diagnostics& diagnostics)
{
    migrateRecording(json, where, diagnostics);
    const std::string& file = where.file;
    JsonField root(json, where);
    if (const auto release = root.find("release"); release && release->text() != HEARSAY_VERSION)
        diagnostics.warn({file}, "it was recorded by Hearsay " + release->text()
                                     + ", whose rules or crowd may have told other stories");
    const auto tickOf = [](const JsonField& field) {
        if (field.count() > limits::runSeconds * ticksPerSecond)
            field.fail("this is " + overLimit(limits::runSeconds, "seconds"));
        return static_cast<Tick>(field.count());
    };
    JsonField start = root.required("scenario");
    Recording recording{readScenarioFields(start, diagnostics), {}, tickOf(root.required("ticks"))};
    validate(recording.scenario, file, diagnostics);
    diagnostics.throwIfFailed();
    const auto stars = root.find("stars");
    for (std::size_t i = 0; stars && i < stars->listSize(); ++i)
        recording.stars.insert((*stars)[i].count());

    if (const auto moves = root.find("moves"))
        recording.scenario.isHosted = moves->choice<bool>(moverNames);
    if (const auto stories = root.find("stories")) {
        recording.told = summariesIn(*stories);
        recording.told->end = secondsAt(recording.length);
    }
    Scenario edited = recording.scenario;
    const JsonField inputs = root.required("inputs");
    for (std::size_t i = 0; i < inputs.listSize(); ++i) {
        JsonField input = inputs[i];
        const Seconds time = secondsAt(tickOf(input.required("tick")));
        if (!recording.inputs.empty() && time < recording.inputs.back().t)
            input.fail("its tick is before that of the input above");
        for (Input& each : readInput(input, {edited, nullptr, diagnostics})) {
            if (const auto* edit = std::get_if<Edit>(&each))
                applyEdit(*edit, edited);
            recording.inputs.push_back({time, std::move(each)});
        }
    }
    return recording;
}

} // namespace hearsay
