#include "core/Limits.h"
#include "core/Text.h"
#include "inspector/Pages.h"
#include "scenario/editing/MapEdits.h"
#include "scenario/editing/RuleEdits.h"
#include "theme/Theme.h"

#include <QRandomGenerator>

#include "scenario/Tunables.h"

#include <QRegularExpression>

namespace hearsay {
namespace {

using Number = std::optional<float>;

constexpr std::size_t shownElsewhere = 3; ///< The first tunables: invent, pace and memory.

void addSeed(Page& page, const PageContext& context)
{
    const auto setSeed = context.edit([](Scenario& scenario, std::uint64_t seed) { scenario.seed = seed; });
    const auto takeTyped = [&context, setSeed](const std::string& typed) {
        bool isNumber = false;
        if (const qulonglong seed = toQt(typed).toULongLong(&isNumber); isNumber)
            setSeed(seed);
        else
            context.workspace->notice()->show(
                tr("A run number is a whole number, and “%1” is not one.").arg(toQt(typed)));
    };
    page.text(tr("Run number"), std::to_string(context.scenario().seed), takeTyped)
        .explained(tr("The seed from which all luck comes. Changing it restarts the run"))
        .with(tr("Roll"), [setSeed] { setSeed(QRandomGenerator::global()->bounded(1U, 10'000U)); });
}

void addCrowd(Page& page, const PageContext& context)
{
    const CrowdSettings& crowd = context.scenario().crowd;
    page.number(tr("Extras"), crowd.extras, 0, limits::beings, context.edit([](Scenario& scenario, Number count) {
            scenario.crowd.extras = static_cast<std::size_t>(*count);
        }))
        .explained(tr("Nameless beings, with a body and no mind"));
    page.choice(
            tr("Arrival"), labelsOf(arrivalNames), static_cast<int>(crowd.arrival),
            context.edit([](Scenario& scenario, int index) { scenario.crowd.arrival = static_cast<Arrival>(index); }))
        .explained(tr("How they come on at the start"));
    page.choice(
        tr("Walk"), labelsOf(steeringNames), static_cast<int>(crowd.steering),
        context.edit([](Scenario& scenario, int index) { scenario.crowd.steering = static_cast<Steering>(index); }));
    page.toggle(tr("They avoid each other"), crowd.avoidance,
                context.edit([](Scenario& scenario, bool isOn) { scenario.crowd.avoidance = isOn; }));
}

/// Such as "Dull half life", from "dullHalfLife".
QString labelOfKey(std::string_view key)
{
    static const QRegularExpression capital("([A-Z])");
    return toQt(capitalised(toQt(std::string(key)).replace(capital, " \\1").toLower().toStdString()));
}

void addTunable(Page& page, const PageContext& context, const Tunable& tunable, const QString& label)
{
    page.number(label, tunable.of(context.scenario().society.tuning), tunable.lowest, tunable.highest,
                context.edit([&tunable](Scenario& scenario, Number value) {
                    tunable.set(scenario.society.tuning, value ? *value : tunable.of({}));
                }),
                toQt(numberText(tunable.of({}), 3)))
        .explained(
            toQt(std::string(tunable.meaning) + ". In a file or a study it is society." + std::string(tunable.key)));
}

void addInterests(Page& page, const PageContext& context)
{
    const auto set = context.edit([](Scenario& scenario, const std::string& kind, Number interest) {
        if (interest)
            scenario.society.interest[kind] = *interest;
        else
            scenario.society.interest.erase(kind);
    });
    for (const auto& [kind, interest] : context.scenario().society.interest)
        page.number(
            toQt(kind), interest, 0, 100, [set, kind = kind](Number value) { set(kind, value); },
            tr("as its rules say"));
    page.text(tr("Another claim"), "",
              [set](const std::string& kind) { set(kind, kind.empty() ? Number() : Number(Meaning().interest)); })
        .explained(tr("A kind of claim, such as affair, whose interest to set: from 0, never passed on, to 100"));
}

/// Each group has a section of its own.
void addModel(Page& page, const PageContext& context)
{
    std::string_view group;
    for (bool isOpen = true; const Tunable& tunable : tunables().subspan(shownElsewhere)) {
        if (std::exchange(group, tunable.group()) != tunable.group())
            isOpen = page.section(tr("Minds: %1").arg(toQt(std::string(group))), false);
        if (isOpen)
            addTunable(page, context, tunable, labelOfKey(tunable.name()));
    }
    if (page.section(tr("Minds: interest"), false))
        addInterests(page, context);
}

void addSenses(Page& page, const PageContext& context)
{
    const SocietySettings& society = context.scenario().society;
    page.number(tr("Sight"), society.sight, 0, 1e4,
                context.edit([](Scenario& scenario, Number metres) { scenario.society.sight = *metres; }))
        .explained(tr("How many metres people can see"));
    page.number(tr("Earshot"), society.earshot, 0, 1e4,
                context.edit([](Scenario& scenario, Number metres) { scenario.society.earshot = *metres; }))
        .explained(tr("From how many metres people overhear"));
    addTunable(page, context, tunables()[shownElsewhere - 1], tr("Beliefs kept"));
}

void addSociety(Page& page, const PageContext& context)
{
    const SocietySettings& society = context.scenario().society;
    page.choice(tr("They meet"), {tr("On the stage"), tr("Along their ties")}, static_cast<int>(society.contacts),
                context.edit(
                    [](Scenario& scenario, int chosen) { scenario.society.contacts = static_cast<Contacts>(chosen); }))
        .explained(tr("Along their ties there is no stage: each calls on those whom they are tied to. To change this "
                      "starts the run again"));
    page.toggle(tr("They pass on gossip"), society.gossip,
                context.edit([](Scenario& scenario, bool isOn) { scenario.society.gossip = isOn; }));
    page.toggle(tr("Romance"), society.romance,
                context.edit([](Scenario& scenario, bool isOn) { scenario.society.romance = isOn; }))
        .explained(tr("If off, nothing romantic happens, is believed or is told"));
}

void addBuilder(Page& page, const PageContext& context, const QString& label, Scenery scenery)
{
    page.button(label, [&context, scenery] {
        Shape shape;
        const auto build = [&](Scenario& scenario) {
            const Vec2 centre = edits::stageOf(scenario).extent() / 2;
            shape = edits::addScenery(
                scenario, scenery,
                outlineOfDrag(scenario, scenery, centre,
                              centre + Vec2{scenery == Scenery::Wall || scenery == Scenery::Passage ? 3.0F : 0.1F, 0}));
        };
        if (context.document().change(build))
            context.selection().chooseShape(shape);
    });
}

void addStage(Page& page, const PageContext& context)
{
    const Stage stage = context.scenario().stageInUse();
    for (const auto& [label, side] : {std::pair(tr("Width"), &Stage::width), std::pair(tr("Height"), &Stage::height)})
        page.number(label, stage.*side, 1, limits::stageSide,
                    context.edit(
                        [side = side](Scenario& scenario, Number metres) { edits::stageOf(scenario).*side = *metres; }))
            .explained(tr("In metres"));

    if (const std::optional<Backdrop>& backdrop = context.scenario().backdrop) {
        page.toggle(tr("Show what is traced"), backdrop->showsTracing,
                    context.edit([](Scenario& scenario, bool shows) { scenario.backdrop->showsTracing = shows; }));
        page.button(tr("Remove the map picture"), context.edit([](Scenario& scenario) { scenario.backdrop.reset(); }));
    }
    page.button(tr("Clear the stage"), context.edit([extent = stage.extent()](Scenario& scenario) {
        edits::replaceStage(scenario, {extent.x, extent.y}, scenario.backdrop);
    }));
    page.endLine();
    addBuilder(page, context, tr("+ Place"), Scenery::Place);
    addBuilder(page, context, tr("+ Wall"), Scenery::Wall);
    addBuilder(page, context, tr("+ Water"), Scenery::Water);
    addBuilder(page, context, tr("+ Room"), Scenery::Room);
    addBuilder(page, context, tr("+ Passage"), Scenery::Passage);
    page.firstOf(stage.places.size() + stage.water.size() + stage.obstacles.size(), [&](std::size_t i) {
        const std::size_t water = i - stage.places.size();
        const Shape shape = i < stage.places.size()      ? Shape{Shape::Kind::Place, i}
                            : water < stage.water.size() ? Shape{Shape::Kind::Water, water}
                                                         : Shape{Shape::Kind::Obstacle, water - stage.water.size()};
        const Vec2 centre = boundsOf(shape.outlineIn(context.scenario())).centre();
        const QString name = shape.kind == Shape::Kind::Place   ? toQt(stage.places[i].shownName())
                             : shape.kind == Shape::Kind::Water ? tr("water")
                                                                : tr("an obstacle");
        page.entry({name, {}, toQt(numberText(centre.x, 0) + ", " + numberText(centre.y, 0))},
                   [&context, shape] { context.selection().chooseShape(shape); });
    });
}

void addThings(Page& page, const PageContext& context)
{
    const std::vector<Thing>& things = context.scenario().things;
    page.firstOf(things.size(), [&](std::size_t i) {
        page.entry({toQt(things[i].shownName()),
                    {},
                    things[i].firstHolder().empty() ? QString() : context.document().nameOf(things[i].firstHolder())},
                   [&context, i] { context.selection().chooseShape({Shape::Kind::Thing, i}); });
    });
    addBuilder(page, context, tr("+ Thing"), Scenery::Thing);
}

void addPacks(Page& page, const PageContext& context)
{
    Ids all;
    std::ranges::transform(context.workspace->packs(), std::back_inserter(all), &Pack::name);
    const Ids usual = usualAmong(context.workspace->packs());
    const Ids inForce = context.scenario().packs.value_or(usual);
    Ids known = all;
    std::ranges::copy_if(inForce, std::back_inserter(known),
                         [&](const std::string& pack) { return std::ranges::count(all, pack) == 0; });
    for (const std::string& pack : known) {
        page.toggle(
            toQt(capitalised(pack)), std::ranges::count(inForce, pack) > 0,
            context.edit([=](Scenario& scenario, bool isOn) { edits::switchPack(scenario, pack, isOn, usual); }));
    }
    page.button(tr("See the plots"), [&context] { emit context.workspace->ruleRequested({}); });
}

} // namespace

void describeScenario(Page& page, PageContext& context)
{
    page.title(context.document().title(), tr("Your world. Click a person, a tie or a story to see more."),
               context.edit([](Scenario& scenario, const std::string& title) { scenario.title = title; }));
    describeSetting(page, context);
    addSociety(page, context);
    if (page.section(tr("Factions"), false))
        listGroups(page, context);
    if (page.section(tr("Secrets"), false))
        listSecrets(page, context);
    if (!context.scenario().isOnTies() && page.section(tr("Stage"), false))
        addStage(page, context);
    if (page.section(tr("Things"), false))
        addThings(page, context);
    if (page.section(tr("Clock and schedule"), false))
        describeTime(page, context);
    if (page.section(tr("Backstory: events"), false))
        listHistory(page, context);
    if (page.section(tr("Backstory: beliefs"), false))
        listBeliefs(page, context, [](const PriorBelief&) { return true; }, {{}, {"affair"}});
    if (page.section(tr("Words of the setting"), false))
        listWords(page, context);
    if (!context.scenario().rewordings.empty() && page.section(tr("Reworded lines"), false)) {
        for (const auto& [id, words] : context.scenario().rewordings)
            addRewording(page, context, toQt(id.substr(0, id.find('/'))), id, words);
    }
    if (page.section(tr("Kinds of tie"), false))
        listKinds(page, context);
    if (page.section(tr("Kinds of story"), false))
        addPacks(page, context);
    if (page.section(tr("Player"), false))
        addPersonChoice(page, context, tr("Opens as"), context.scenario().player,
                        context.edit([](Scenario& scenario, const std::string& id) { scenario.player = id; }),
                        tr("The author"))
            .explained(tr("Whoever opens the file plays this person, and knows only what they do"));
    if (!page.section(tr("For researchers and programmers"), false))
        return;
    addSeed(page, context);
    addCrowd(page, context);
    addSenses(page, context);
    if (page.section(tr("Minds"), false))
        addModel(page, context);
}

} // namespace hearsay
