#include "benchmarks/Bench.h"
#include "benchmarks/DetourPeer.h"
#include "builtin/BuiltIn.h"
#include "formats/scenarios/ScenarioFile.h"
#include "generation/Town.h"
#include "library/Player.h"

#include <numeric>

namespace hearsay::bench {
namespace {

constexpr int hostFrameRate = 60;

/// The milliseconds that the library takes of each frame: placing, stepping and polling. The game's own are left out.
std::vector<double> playFrames(test::Player& player, int seconds)
{
    std::vector<double> times;
    std::vector<std::string> outputs;
    for (int frame = 0; frame < seconds * hostFrameRate; ++frame) {
        const std::vector<float> xy = player.stride(1.0F / hostFrameRate);
        times.push_back(millisecondsOf([&] {
            player.place(xy);
            hearsay_step(player.run(), 1.0 / hostFrameRate);
            while (const char* output = hearsay_next(player.run()))
                outputs.emplace_back(output);
        }));
        for (const std::string& output : std::exchange(outputs, {}))
            player.heed(test::Json::parse(output));
    }
    return times;
}

double meanOf(const std::vector<double>& times)
{
    return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
}

double medianOfFive(const auto& work)
{
    std::array<double, 5> times{};
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    std::ranges::sort(times);
    return times[2];
}

/// Microseconds for each question, in a town that has gossiped for ten minutes.
std::array<double, 3> costsOfDialogue(std::size_t people)
{
    Scenario town = generateTown(people, 1, builtIn::names());
    town.rules = {"lines greeting(A, B)", "\"Welcome.\"", "\"Thief!\" if A believes theft(B, _)",
                  "\"My own kin!\" if A believes theft(B, C) and family(A, C)"};
    test::Player player(scenarioText(town), {{"moves", "host"}});
    player.walk(600);
    std::array<std::vector<std::string>, 3> questions;
    for (std::size_t i = 0; i < 24; ++i) {
        const std::string &id = town.people[i].id, &other = town.people[i + 1].id;
        questions[0].push_back(test::Json{{"line", {{"for", "greeting"}, {"about", {id, other}}}}}.dump());
        questions[1].push_back(test::Json{{"holds", '@' + id + " believes theft(@" + other + ", V)"}}.dump());
        questions[2].push_back(test::Json{{"view", id}}.dump());
    }
    std::array<double, 3> costs{};
    constexpr int rounds = 50;
    std::ranges::transform(questions, costs.begin(), [&](const std::vector<std::string>& some) {
        return 1000.0 / rounds / static_cast<double>(some.size()) * medianOfFive([&] {
                   for (int round = 0; round < rounds; ++round) {
                       for (const std::string& question : some) {
                           if (hearsay_query(player.run(), question.c_str()) == nullptr)
                               throw std::runtime_error(hearsay_error());
                       }
                   }
               });
    });
    return costs;
}

void benchDialogue()
{
    const std::array<double, 3> small = costsOfDialogue(25), large = costsOfDialogue(1'000);
    for (std::size_t i = 0; const std::string question : {"line", "holds", "view"}) {
        report(question + ", in a town of 25", small[i], "µs");
        reportAtMost("in one of 1,000, against that", large[i] / small[i], "times", 2);
        ++i;
    }
}

} // namespace

void benchLibrary()
{
    benchDialogue();
    test::Player player(scenarioText(generateTown(1'000, 1, builtIn::names())), {{"moves", "host"}});
    const test::Chase chase(1'000);
    DetourPeer peer(chase);
    player.walk(60);
    peer.play(ticksPerSecond);

    // Over the town's second and third minutes, taking turns.
    constexpr int turns = 30;
    constexpr Tick peerTurnLength = 10;
    std::vector<double> frames;
    double peerStep = 0;
    for (int turn = 0; turn < turns; ++turn) {
        std::ranges::copy(playFrames(player, 4), std::back_inserter(frames));
        peerStep += peer.play(peerTurnLength) / (turns * peerTurnLength);
    }
    std::ranges::sort(frames);
    report("a 60 Hz frame of 1,000 hosted minds", meanOf(frames), "ms");
    report("DetourCrowd, a step at 1,000", peerStep, "ms");
    reportAtMost("a frame, against that", 100 * meanOf(frames) / peerStep, "%", 10);
    reportAtMost("the 999th frame in 1,000, against the mean", frames[frames.size() * 999 / 1000] / meanOf(frames),
                 "times", 10);

    player.walk(3600 - 190);
    const double tenSeconds = meanOf(playFrames(player, 10)) * 10 * hostFrameRate;
    const std::string save = player.save();
    report("playing ten seconds, after an hour", tenSeconds, "ms");
    reportAtMost("saving then", medianOfFive([&] { std::ignore = player.save(); }), "ms", tenSeconds);
    std::vector<test::Player> restored;
    reportAtMost("restoring", medianOfFive([&] { restored.push_back(test::Player::restored(save)); }), "ms",
                 tenSeconds);
    reportAtMost("the save", static_cast<double>(save.size()) / 1e6, "MB", 5);
}

} // namespace hearsay::bench
