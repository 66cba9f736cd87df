#include "support/Sketch.h"

#include "builtin/BuiltIn.h"
#include "core/Text.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/scenarios/ScenarioFile.h"
#include "scenario/checking/Validation.h"
#include <boost/algorithm/string/replace.hpp>
#include <regex>

namespace hearsay::test {

Sketch::Sketch(float width, float height)
{
    scenario.stage = Stage{width, height};
    scenario.crowd.arrival = Arrival::AtOnce;
    scenario.society.gossip = false;
    scenario.packs = Texts();
}

Sketch& Sketch::with(Person person)
{
    person.forename = person.forename.value_or(capitalised(person.id));
    person.stress = person.stress.value_or(0);
    scenario.people.push_back(std::move(person));
    return *this;
}

Sketch& Sketch::tie(const std::string& from, const std::string& kind, const std::string& to, float strength)
{
    scenario.relationships.push_back({from, to, kind, strength});
    return *this;
}

Sketch& Sketch::secret(const std::string& from, const std::string& kind, const std::string& to)
{
    scenario.relationships.push_back({.from = from, .to = to, .kind = kind, .secret = true});
    return *this;
}

Sketch& Sketch::wall(const Box& box, bool blocksSight)
{
    scenario.stage.edit().obstacles.push_back({box.outline(), blocksSight});
    return *this;
}

Sketch& Sketch::rules(std::string_view text)
{
    for (const std::string_view line : linesOf(text))
        scenario.rules.emplace_back(line);
    return *this;
}

Simulation Sketch::begin() const
{
    return Simulation(setupOf(scenario));
}

Simulation Sketch::play(Seconds duration, std::optional<Vec2> lure) const
{
    Simulation run = begin();
    run.take(PointerMove{lure});
    test::play(run, duration);
    return run;
}

Sketch uneasyCouple()
{
    Sketch sketch = Sketch(30, 20).with({"ann"}).with({"bram"}).with({"cleo"});
    sketch.scenario.packs = {"classic"};
    return sketch.tie("ann", "partner", "bram", 20).tie("bram", "friend", "cleo", 70);
}

Scenario crew()
{
    Sketch sketch(24, 16);
    for (const auto& [id, age] : {std::pair("ann", 40.F), {"bram", 44.F}, {"cleo", 31.F}, {"pip", 9.F}})
        sketch.with({.id = id, .age = age});
    sketch.with(
        {.id = "Dov Reed", .forename = "Dov", .surname = "Reed", .pronouns = Pronouns::He, .age = 50, .role = "cook"});
    Scenario scenario =
        sketch.tie("cleo", "sworn to", "bram").tie("bram", "rival", "ann", -40).tie("ann", "parent", "pip").scenario;
    scenario.kinds["sworn to"].is = "serves";
    scenario.groups = {{.id = "deck hands", .name = "the deck hands"}, {.id = "guild"}};
    scenario.secrets = {{.id = "charts", .text = "{A} forged the charts", .about = {"ann"}}};
    scenario.things = {{.id = "key", .name = "the key", .owner = "ann", .tags = {"metal"}}};
    scenario.stage.edit().places = {{.id = "Old Hold", .name = "the hold", .at = {5, 5}}};
    return scenario;
}

RunSetup setupOf(Scenario scenario)
{
    Diagnostics diagnostics;
    validate(scenario, "sketch", diagnostics);
    RunSetup setup = setUpRun(std::move(scenario), {"sketch", builtIn::packs()}, diagnostics);
    diagnostics.throwIfFailed();
    return setup;
}

Scenario example(std::string_view name)
{
    Diagnostics diagnostics;
    return loadScenario(builtIn::examplePath(name), diagnostics);
}

void play(Simulation& run, Seconds duration, const std::function<void()>& afterTick)
{
    for (Tick left = ticksIn(duration); left > 0; --left) {
        run.step();
        afterTick();
    }
}

void edit(Simulation& run, const std::function<void(Scenario&)>& alter)
{
    Scenario edited = run.scenario();
    alter(edited);
    run.take(editBetween(run.scenario(), edited));
}

std::size_t beingOf(const Simulation& run, const std::string& id)
{
    return run.roster()[run.society().cast().find(id)].index();
}

Vec2 positionOf(const Simulation& run, const std::string& id)
{
    return run.crowd().beings().position[beingOf(run, id)];
}

Stance stanceOf(const Simulation& run, const std::string& holder, const std::string& kind, const std::string& a,
                const std::string& b)
{
    const Cast& cast = run.society().cast();
    return run.society().stance(cast.find(holder), {run.society().lexicon().find(kind), cast.find(a), cast.find(b)});
}

std::size_t timesHappened(const Simulation& run, const std::string& type)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(run.society().chronicle().moments(), [&](const Moment& moment) {
            return moment.event && run.society().lexicon().text(moment.event->type) == type;
        }));
}

Texts storiesOf(const Simulation& run)
{
    Texts texts;
    std::ranges::transform(run.stories().entries(), std::back_inserter(texts), &Story::text);
    return texts;
}

std::string errorFrom(const std::function<void()>& action)
{
    try {
        action();
        return "";
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string asCurrentVersion(std::string text)
{
    constexpr std::string_view key = "\"version\": ";
    boost::replace_all(text, "{A} owes {B}.", "{A.full} owes {B.full}.");
    boost::replace_all(text, R"(-5.5, "secret": true})", R"(-5.5, "secret": true, "knownTo": ["007"]})");
    boost::replace_all(text, R"("portrait": {)",
                       R"("portrait-v)" + text.substr(text.find(key) + key.size(), 1) + R"(": {)");
    text = std::regex_replace(text, std::regex(R"re(\n( +)"stage": )re"), "\n$1\"setting\": \"village\",$&");
    text = std::regex_replace(text, std::regex(R"re("society": .*"(gossip|romance)": \w+)re"), R"($&, "invent": 100)");
    return text.replace(text.find(key) + key.size(), 1, std::to_string(scenarioVersion));
}

} // namespace hearsay::test
