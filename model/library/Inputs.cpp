#include "library/Inputs.h"

#include "core/Text.h"
#include "formats/json/JsonField.h"
#include "formats/recordings/Messages.h"
#include "formats/scenarios/ScenarioFile.h"
#include "library/Ids.h"
#include "scenario/checking/Validation.h"
#include "scenario/editing/CastEdits.h"

namespace hearsay {
namespace {

/// One input, while it is read. Nothing reaches the run until all of it has been.
struct Reading {
    Game& game;
    const Outputs& outputs;
    Diagnostics diagnostics;
    std::vector<Input> inputs;

    [[nodiscard]] const Run& run() const { return game.lastTick(); }
    [[nodiscard]] std::string person(const JsonField& field) const
    {
        return run().society().cast()[subjectIn(field, run())].id;
    }
};

/// Some parts of a scenario, spelt as its file spells them.
Scenario partsIn(nlohmann::json parts, const JsonField& field, Diagnostics& diagnostics)
{
    parts["format"] = scenarioFormat;
    parts["version"] = scenarioVersion;
    const Location where{field.location().file};
    JsonField holder(parts, where);
    return readScenarioFields(holder, diagnostics);
}

void readSet(JsonField& body, Reading& reading)
{
    const std::string who = reading.person(body.required("who"));
    const Lexicon& lexicon = reading.run().society().lexicon();
    for (const auto& [name, value] : body.members()) {
        if (name == "who")
            continue;
        if (name == "age")
            value.fail("an age is part of the scenario. Patch that");
        if (!lexicon.find(name))
            reading.diagnostics.warn(value.location(), "no rule reads this trait" + didYouMean(name, builtInTraits));
        reading.inputs.emplace_back(NumberNudge{who, name, body.required(name).number(0, 100)});
    }
}

void readTie(JsonField& body, Reading& reading)
{
    const std::string from = reading.person(body.required("from"));
    const std::string to = reading.person(body.required("to"));
    if (from == to)
        body.fail(inQuotes(from) + " is at both ends");
    const auto flag = [&](std::string_view key, bool usual) {
        return body.find(key) ? body.required(key).flag() : usual;
    };
    if (const auto kind = body.find("kind")) {
        const TieNudge tie{from, to, kind->id(), flag("holds", true), flag("secret", false)};
        const Society& society = reading.run().society();
        if (const Word word = society.lexicon().find(tie.kind);
            tie.holds && word && !society.allows({word, society.cast().find(from), society.cast().find(to)}))
            kind->fail("this tie is romantic, and these two are kept from romance");
        reading.inputs.emplace_back(tie);
    }
    if (const auto strength = body.find("strength"))
        reading.inputs.emplace_back(StrengthNudge{from, to, strength->number(-100, 100)});
    if (reading.inputs.empty())
        body.fail(R"(this needs a "kind", a "strength" or both)");
}

void readBelief(JsonField& body, Reading& reading)
{
    std::ignore = subjectIn(body.required("holder"), reading.run());
    JsonField claim = body.required("claim");
    std::ignore = claimIn(claim, reading.run());
    const Scenario parts = partsIn({{"beliefs", nlohmann::json::array({body.json()})}}, body, reading.diagnostics);
    reading.inputs.emplace_back(BeliefNudge{parts.beliefs.at(0)});
    body.takeAsRead();
}

void edit(Reading& reading, const Scenario& after)
{
    validate(after, "input", reading.diagnostics);
    reading.inputs.emplace_back(editBetween(reading.run().scenario(), after));
}

void readAddition(JsonField& body, Reading& reading)
{
    nlohmann::json lists = nlohmann::json::object();
    for (const char* key : {"people", "relationships", "history", "beliefs"}) {
        if (const auto list = body.find(key))
            lists[key] = list->json();
    }
    if (lists.empty())
        body.fail(R"(this needs "people", "relationships", "history" or "beliefs")");
    const Scenario parts = partsIn(std::move(lists), body, reading.diagnostics);
    Scenario after = reading.run().scenario();
    std::ranges::copy(parts.people, std::back_inserter(after.people));
    std::ranges::copy(parts.relationships, std::back_inserter(after.relationships));
    std::ranges::copy(parts.history, std::back_inserter(after.history));
    std::ranges::copy(parts.beliefs, std::back_inserter(after.beliefs));
    edit(reading, after);
}

void readRemoval(JsonField& body, Reading& reading)
{
    Scenario after = reading.run().scenario();
    edits::removePeople(after, {reading.person(body.required("who"))});
    edit(reading, after);
}

void readFailure(JsonField& body, Reading& reading)
{
    if (const PersonId person = reading.outputs.requests().personOn(body.required("errand").count()))
        reading.inputs.emplace_back(Message{Message::Verb::GiveUp, {reading.run().society().cast()[person].id}});
}

void readLure(JsonField& body, Reading& reading)
{
    if (reading.run().host())
        body.fail("only the crowd follows a lure, and you move the people of this run");
    PointerMove move;
    if (const auto at = body.find("at")) {
        const Vec2 extent = reading.run().scenario().stageInUse().extent();
        move.to = {std::clamp(at->point().x, 0.0F, extent.x), std::clamp(at->point().y, 0.0F, extent.y)};
    }
    const auto only = body.find("only");
    for (std::size_t i = 0; only && i < only->listSize(); ++i)
        move.only.push_back(reading.person((*only)[i]));
    reading.inputs.emplace_back(std::move(move));
}

void readTranslation(JsonField& body, Reading& reading)
{
    reading.game.translation = Translation(body.text(), reading.run().society(), reading.run().rules());
}

void readRecording(JsonField& body, Reading& reading)
{
    reading.game.resume(readRecording(body, reading.diagnostics));
    body.takeAsRead();
}

struct Reader {
    std::string_view key;
    void (*read)(JsonField&, Reading&);
};

constexpr std::array<Reader, 9> readers{{{"set", readSet},
                                         {"tie", readTie},
                                         {"believe", readBelief},
                                         {"add", readAddition},
                                         {"remove", readRemoval},
                                         {"fail", readFailure},
                                         {"lure", readLure},
                                         {"translate", readTranslation},
                                         {"record", readRecording}}};

} // namespace

void takeInput(std::string_view text, Game& game, Outputs& outputs)
{
    const Location where{"input"};
    const nlohmann::json json = parseJson(text, where);
    JsonField root(json, where);
    std::vector<std::string> keys(verbNames.begin(), verbNames.end());
    std::ranges::copy(readers | std::views::transform([](const Reader& each) { return std::string(each.key); }),
                      std::back_inserter(keys));
    const std::string key = onlyKeyOf(root, keys);

    Reading reading{game, outputs};
    if (const std::optional<Message> message = readMessage(root, reading.diagnostics)) {
        checkMessage(*message, root, reading.run());
        reading.inputs.emplace_back(*message);
    } else {
        JsonField body = root.required(key);
        std::ranges::find(readers, key, &Reader::key)->read(body, reading);
        if (body.json().is_object())
            std::ignore = body.unknownKeys(reading.diagnostics);
    }
    reading.diagnostics.throwIfFailed();
    for (Input& input : reading.inputs)
        game.take(std::move(input));
    outputs.warn(reading.diagnostics.warnings());
    outputs.noteInput();
}

} // namespace hearsay
