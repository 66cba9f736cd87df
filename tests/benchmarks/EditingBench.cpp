#include "benchmarks/Bench.h"
#include "builtin/BuiltIn.h"
#include "formats/catalogue/CastFormats.h"
#include "generation/Town.h"
#include "scenario/editing/CastEdits.h"
#include "support/Sketch.h"
#include "window/MainWindow.h"

#include <QTemporaryDir>
#include <QTest>

namespace hearsay::bench {
namespace {

void measureMovingAWall()
{
    Stage stage = *generateTown(10'000, 1, builtIn::names()).stage;
    stage.width = stage.height = 500;
    std::erase_if(stage.places, [&](const Place& place) { return !Box{{}, stage.extent()}.contains(place.at); });
    std::erase_if(stage.obstacles,
                  [&](const Obstacle& each) { return !Box{{}, stage.extent()}.contains(each.outline[0]); });
    constexpr int turns = 10;
    double whole = 0;
    double moved = 0;
    for (int turn = 0; turn < turns; ++turn) {
        std::optional<Terrain> before;
        std::optional<Terrain> after;
        whole += millisecondsOf([&] { before.emplace(stage); }) / turns;
        for (Vec2& corner : stage.obstacles[stage.obstacles.size() * turn / turns].outline)
            corner.x += 1;
        moved += millisecondsOf([&] { after.emplace(stage, &*before); }) / turns;
    }
    report("building a stage of 500 m with " + std::to_string(stage.obstacles.size()) + " obstacles", whole, "ms");
    report("moving one of them", moved, "ms");
    reportAtMost("  against building it", moved / whole, "times", 0.05);
}

double threadMilliseconds()
{
    return millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
}

/// Milliseconds of processor time.
struct EditCost {
    double window = 0;
    double worker = 0; ///< The run's thread, which also makes a frame of all the beings.
    double run = 0;    ///< Of a run by itself.
};

/// A paused town in a window that is not shown, since drawing costs the same with an edit or without.
class OpenTown {
public:
    explicit OpenTown(std::size_t people)
    {
        const std::string file = m_folder.filePath("town.hearsay").toStdString();
        saveScenario(generateTown(people, 1, builtIn::names()), file);
        m_main.emplace(file);
        m_main->window().hide();
        workspace().playback()->setPlaying(false);
        settle();
    }

    Workspace& workspace() { return m_main->workspace(); }

    /// Until the run has taken the action up and all has gone quiet.
    EditCost costOf(const std::function<void()>& action)
    {
        const EditCost start{threadMilliseconds(), m_workerTime};
        action();
        settle();
        return {threadMilliseconds() - start.window, m_workerTime - start.worker};
    }

private:
    void settle()
    {
        QEventLoop loop;
        while (workspace().notice()->property("remedy") == "Cancel")
            loop.processEvents(QEventLoop::WaitForMoreEvents);
        workspace().playback()->ask(
            &loop, [](const RunHistory&) { return threadMilliseconds(); },
            [&](double time) {
                m_workerTime = time;
                QTimer::singleShot(400, &loop, &QEventLoop::quit);
            });
        loop.exec();
    }

    QTemporaryDir m_folder;
    std::optional<MainWindow> m_main;
    double m_workerTime = 0;
};

constexpr std::array editNames{"changing a person", "changing a tie", "adding a person", "deleting a person"};

/// The inspector shows what is changed. Adding and deleting are all done on the window's thread here, though in a large
/// town the window leaves them to another.
std::array<EditCost, editNames.size()> costsOfEdits(std::size_t people)
{
    OpenTown town(people);
    Document& document = *town.workspace().document();
    Simulation alone(test::setupOf(document.scenario()));
    Edit latest;
    const QObject listener;
    QObject::connect(&document, &Document::edited, &listener, [&](const Edit& edit) { latest = edit; });
    const auto medianCostOf = [&](const std::function<void(Scenario&, std::size_t)>& alter) {
        constexpr std::size_t turns = 5;
        std::vector<EditCost> costs;
        for (std::size_t turn = 0; turn < turns; ++turn) {
            costs.push_back(town.costOf([&] { document.change([&](Scenario& scenario) { alter(scenario, turn); }); }));
            const Input input = std::exchange(latest, {});
            const double start = threadMilliseconds();
            alone.take(input);
            costs.back().run = threadMilliseconds() - start;
        }
        EditCost median;
        for (const auto part : {&EditCost::window, &EditCost::worker, &EditCost::run}) {
            std::ranges::sort(costs, {}, part);
            median.*part = costs[turns / 2].*part;
        }
        return median;
    };
    const Relationship tie = document.scenario().relationships[document.scenario().relationships.size() / 2];
    town.workspace().selection()->choosePair(tie.from, tie.to);
    const EditCost ofTie = medianCostOf([&](Scenario& scenario, std::size_t turn) {
        edits::changeStrength(scenario, tie.from, tie.to, static_cast<float>(turn));
    });
    town.workspace().selection()->choosePerson(tie.from);
    const EditCost ofPerson = medianCostOf([&](Scenario& scenario, std::size_t turn) {
        scenario.people.edit(*scenario.indexOf(tie.from)).stress = static_cast<float>(turn);
    });
    // Before adding, so that the graph still shows all of the smaller town.
    const EditCost ofDeleting = medianCostOf([&](Scenario& scenario, std::size_t turn) {
        edits::removePeople(scenario, {scenario.people[people / 3 + 9 * turn].id});
    });
    return {ofPerson, ofTie,
            medianCostOf([](Scenario& scenario, std::size_t) { edits::addPeople(scenario, Ids{"New Comer"}, {}); }),
            ofDeleting};
}

void measureEdits()
{
    const std::array small = costsOfEdits(1'000);
    const std::array large = costsOfEdits(100'000);
    for (std::size_t i = 0; const std::string what : editNames) {
        for (const auto& [whose, part] : {std::pair("the window's thread", &EditCost::window),
                                          {"the run's thread", &EditCost::worker},
                                          {"the run alone", &EditCost::run}}) {
            report(what + " among 1,000: " + whose, small[i].*part, "ms");
            report("  among 100,000", large[i].*part, "ms");
        }
        reportAtMost("  on the window's thread, 100,000 against 1,000", large[i].window / small[i].window, "times", 2);
        ++i;
    }
}

} // namespace

void benchBulk()
{
    OpenTown town(25'000);
    CastActions& cast = *town.workspace().cast();
    Document& document = *town.workspace().document();
    const auto measure = [&](const std::string& name, const std::function<void()>& action) {
        reportAtMost("with 25,000 people: " + name, town.costOf(action).window, "ms", 1000);
    };
    measure("select all", [&] { cast.selectAll(); });
    const auto connectAs = [&](const std::string& kind) {
        document.changeInBulk("Connecting", [kind, people = town.workspace().selection()->people()](
                                                Scenario& scenario) { edits::connectAll(scenario, people, kind); });
    };
    measure("connect", [&] { connectAs("rival"); });
    measure("connect again, as another kind", [&] { connectAs("colleague"); });
    for (const bool isOneWay : {true, false})
        measure(isOneWay ? "make a kind one-way" : "and two-way", [&] {
            document.changeInBulk("Turning",
                                  [=](Scenario& scenario) { edits::setOneWay(scenario, "friend", isOneWay); });
        });
    measure("pin", [&] { cast.togglePinned(); });
    measure("copy", [&] { cast.copy(); });
    measure("duplicate", [&] { cast.duplicate(); });
    measure("delete", [&] { cast.remove(); });
    measure("undo", [&] { document.undo(); });
    measure("redo", [&] { document.redo(); });
    measure("paste", [&] { cast.paste(); });
}

void benchEditing()
{
    measureMovingAWall();
    measureEdits();
}

} // namespace hearsay::bench
