#include "library/Inputs.h"

#include "formats/json/JsonField.h"
#include "formats/recordings/Ids.h"
#include "formats/recordings/InputCodec.h"
#include "formats/recordings/Repeating.h"

namespace hearsay {
namespace {

void giveUpErrand(JsonField& body, Game& game, Outputs& outputs, Diagnostics& diagnostics)
{
    const PersonId person = outputs.requests().personOn(body.required("errand").count());
    std::ignore = body.unknownKeys(diagnostics);
    if (person)
        game.take(Message{Verb::GiveUp, {game.lastTick().society().cast()[person].id}});
}

void translate(JsonField& body, Game& game, Outputs&, Diagnostics&)
{
    game.translation = Translation(body.text(), game.lastTick().society(), game.lastTick().rules());
}

void wantTalks(JsonField& body, Game&, Outputs& outputs, Diagnostics&)
{
    outputs.hasTalks = body.flag();
}

void resumeRecording(JsonField& body, Game& game, Outputs&, Diagnostics& diagnostics)
{
    game.resume(readRecording(body.json(), {body.location().file}, diagnostics));
}

/// What speaks to the library itself, and not to the run.
struct Order {
    std::string_view key;
    void (*carryOut)(JsonField&, Game&, Outputs&, Diagnostics&);
};

constexpr auto orders = std::to_array<Order>(
    {{"fail", giveUpErrand}, {"translate", translate}, {"talks", wantTalks}, {"record", resumeRecording}});

} // namespace

void takeInput(std::string_view text, Game& game, Outputs& outputs)
{
    static const std::vector<std::string> keys = [] {
        std::vector<std::string> all = inputKeys();
        for (const Order& order : orders)
            all.emplace_back(order.key);
        return all;
    }();
    const Location where{"input"};
    const nlohmann::json json = parseJson(text, where);
    JsonField root(json, where);
    const std::string key = onlyKeyOf(root, keys);
    Diagnostics diagnostics;
    if (const auto order = std::ranges::find(orders, key, &Order::key); order != orders.end()) {
        JsonField body = root.required(key);
        order->carryOut(body, game, outputs, diagnostics);
    } else {
        const Run& run = picksPeople(json) ? game.run() : game.lastTick();
        std::vector<Input> inputs = readInput(root, {run.scenario(), &run, diagnostics});
        if (inputs.empty())
            warnOfEmptyPick(json, where, diagnostics);
        for (Input& input : inputs) {
            const auto* saying = std::get_if<Saying>(std::get_if<Nudge>(&input));
            if (const std::optional<Turn> turn = saying != nullptr ? game.lineFor(*saying) : std::nullopt)
                outputs.addTalk({*turn}, game.run());
            game.take(std::move(input));
        }
    }
    outputs.warn(diagnostics.warnings());
    outputs.noteInput();
}

} // namespace hearsay
