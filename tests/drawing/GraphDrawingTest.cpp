#include "drawing/GraphPlan.h"
#include "formats/pages/CastSvg.h"
#include "generation/Layout.h"
#include "scenario/checking/Validation.h"
#include "scenario/editing/GroupEdits.h"
#include "scenario/editing/OwnWords.h"
#include "support/Checks.h"
#include "support/Sketch.h"
#include "support/Suite.h"

#include <QTest>

namespace graphDrawingTest {

using namespace hearsay;
using namespace hearsay::test;
using namespace std::string_literals;

Scenario worldAtRandom(Random random)
{
    const Texts kinds{"friend", "owes", "sworn-to", "mother-of", "would-do-anything-at-all-for", "rival", "spies-for"};
    Scenario world;
    for (std::size_t i = 0, count = random.below(5); i < count; ++i)
        world.groups.push_back({.id = "group" + std::to_string(i), .rivals = i > 0 ? Texts{"group0"} : Texts()});
    for (std::size_t i = 0, count = 2 + random.below(16); i < count; ++i)
        world.people.push_back(
            {.id = "p" + std::to_string(i),
             .forename = random.oneOf(Texts{"Bo", "Kasimir", "Wilhelmina", "二世", "Zoë"}),
             .role = random.oneOf(Texts{"", "cook", "keeper of the seed vault"}),
             .groups = world.groups.empty() || random.chance(0.15F) ? Texts() : Texts{random.oneOf(world.groups).id}});
    for (std::size_t i = 0; i < world.people.size() * 5 / 4; ++i) {
        const std::string kind = random.oneOf(kinds);
        edits::introduceWords(world, kind);
        edits::connect(world, random.oneOf(world.people).id, random.oneOf(world.people).id, kind, random.chance(0.2F));
    }
    for (std::size_t i = 0, count = random.below(4); i < count; ++i)
        edits::addSecret(world, {.text = "{A} sank the ferry, and let another hang for it",
                                 .about = {random.oneOf(world.people).id}});
    return world;
}

std::size_t crossingsIn(const GraphPicture& picture)
{
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    for (const GraphPicture::Edge& edge : picture.edges)
        pairs.insert(std::minmax(edge.from, edge.to));
    std::size_t crossings = 0;
    for (const auto& [a, b] : pairs) {
        for (const auto& [c, d] : pairs) {
            if (a < c && b != c && b != d
                && Segment{picture.nodes[a].at, picture.nodes[b].at}.meets({picture.nodes[c].at, picture.nodes[d].at}))
                ++crossings;
        }
    }
    return crossings;
}

class GraphDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void noWordsLieOverOthersAFaceOrAnArrowhead()
    {
        std::size_t ties = 0;
        std::size_t worded = 0;
        QVERIFY(holdsForRandom(25, [&](Random random) {
            const GraphPicture picture = GraphSheet::of(worldAtRandom(random)).picture;
            const float scale = random.between(0.7F, 2.2F);
            const GraphPlan plan = GraphPlan::of(picture, Projection::whole(picture, scale), palette::dark);
            std::vector<Box> words;
            std::vector<Box> others;
            for (const Vec2 spot : plan.spots)
                others.push_back(boxAround(spot, Vec2{2, 2} * plan.radius));
            std::ranges::transform(plan.names, std::back_inserter(words), &GraphPlan::Name::box);
            for (const GraphPlan::Frame& frame : plan.frames) {
                if (!frame.title.text.empty())
                    words.push_back(frame.title.box);
            }
            for (const GraphPlan::Strand& strand : plan.strands) {
                if (strand.edge && picture.edges[*strand.edge].tie.isOneWay && strand.arrowheads.size() != 1)
                    return false;
                ties += strand.edge && scale > 1.4F ? 1 : 0;
                worded += strand.edge && scale > 1.4F && strand.pill ? 1 : 0;
                const auto hidesHead = [&](const GraphPlan::Strand& other) {
                    return other.pill && std::ranges::any_of(strand.arrowheads, [&](const Outline& head) {
                               return other.pill->overlaps(boundsOf(head));
                           });
                };
                if (std::ranges::any_of(plan.strands, hidesHead))
                    return false;
                if (strand.pill)
                    words.push_back(*strand.pill);
            }
            return std::ranges::all_of(words, [&](const Box& box) {
                const auto overlaps = [&](const Box& other) { return other.overlaps(box); };
                return std::ranges::count_if(words, overlaps) == 1 && std::ranges::none_of(others, overlaps);
            });
        }));
        QVERIFY(ties > 50 && worded * 100 >= ties * 97);
    }

    void framesAndCardsAreKeptApart()
    {
        QVERIFY(holdsForRandom(25, [](Random random) {
            const GraphPicture picture = GraphSheet::of(worldAtRandom(random)).picture;
            for (std::size_t i = 0; i < picture.frames.size(); ++i) {
                const Box box = picture.boxOf(i);
                for (std::size_t other = 0; other < i; ++other) {
                    if (box.overlaps(picture.boxOf(other)))
                        return false;
                }
                if (std::ranges::any_of(picture.nodes,
                                        [&](const auto& node) { return box.contains(node.at) != (node.frame == i); })
                    || std::ranges::any_of(picture.cards, [&](const auto& card) {
                           return box.overlaps(boxAround(card.at, GraphPicture::cardSize));
                       }))
                    return false;
            }
            return true;
        }));
    }

    void aLadderIsLaidOutWithNoCrossing()
    {
        Sketch ladder;
        const auto idOf = [](int i) { return "p" + std::to_string(i * 7 % 12); };
        for (int i = 0; i < 12; ++i)
            ladder.with({.id = "p" + std::to_string(i)});
        for (int i = 0; i < 12; ++i) {
            if (i % 2 == 0)
                ladder.tie(idOf(i), "friend", idOf(i + 1));
            if (i >= 2)
                ladder.tie(idOf(i), "friend", idOf(i - 2));
        }
        QCOMPARE(crossingsIn(GraphSheet::of(ladder.scenario).picture), 0U);
    }

    void aPictureHasTheAuthorsWordsAsText()
    {
        Scenario world = Sketch()
                             .with({.id = "jun", .role = "<apprentice>", .groups = {"guild"}})
                             .with({.id = "ilse"})
                             .secret("jun", "spies-for", "ilse")
                             .scenario;
        world.groups = {{.id = "guild", .name = "the Guild"}};
        world.secrets = {{.id = "charts", .text = "{A} & co lied", .about = {"ilse"}}};
        world.stickyNotes = {{"Act <two>", {400, 400}}};
        const std::string svg = castSvg(world);
        for (const char* words :
             {">spies for<", ">&#60;apprentice&#62;<", ">The Guild<", " &#38; co lied<", ">Act &#60;two&#62;<"})
            VERIFY_CONTAINS(svg, words);
    }

    void typedWordsMakeATieThatReadsAsASentence()
    {
        using Case = std::tuple<std::string, std::string, bool>;
        for (const auto& [typed, sentence, isOneWay] :
             {Case{"Spies  for", "Jun spies for Ilse", true}, Case{"is sworn to", "Jun is sworn to Ilse", true},
              Case{"the mother of", "Jun is the mother of Ilse", true}, Case{"hates", "Jun hates Ilse", true},
              Case{"haunts", "Jun haunts Ilse", true},
              Case{"taught the stars to", "Jun taught the stars to Ilse", true},
              Case{"estranged father", "Jun is Ilse's estranged father", true},
              Case{"cousins", "Jun and Ilse are cousins", false}, Case{"wife", "Jun is Ilse's wife", false},
              Case{"friend", "Jun and Ilse are friends", false}}) {
            Scenario world;
            world.people = {{.id = "jun", .forename = "Jun"}, {.id = "ilse", .forename = "Ilse"}};
            const std::string kind = kindFromWords(typed);
            edits::introduceWords(world, kind);
            QCOMPARE(sentenceOf({"jun", "ilse", kind}, world), sentence);
            QCOMPARE(world.isOneWay(kind), isOneWay);
            QCOMPARE(isUnexplained(kind, world), kind == "haunts" || kind.starts_with("taught"));
        }
    }

    void aSecretIsAboutThoseWhomItNames()
    {
        Scenario world;
        world.people = {{.id = "y", .forename = "Ysolde", .surname = "Marr"},
                        {.id = "w", .forename = "Will", .role = "abbot"}};
        const auto read = [&](std::string_view sentence, const std::string& keeper = {}) {
            const Secret secret = secretFrom(sentence, world, keeper).value_or(Secret());
            return std::pair(secret.text, secret.about);
        };
        QVERIFY(read("ysolde forged the will.") == std::pair("{A} forged the will"s, Texts{"y"}));
        QVERIFY(read("Will is Ysolde Marr's son, and Will knows")
                == std::pair("{A} is {B}'s son, and {A} knows"s, Texts{"w", "y"}));
        QVERIFY(read("Poisoned Will's dog", "y") == std::pair("{A} poisoned {B}'s dog"s, Texts{"y", "w"}));
        QVERIFY(read("Will cheats", "y") == std::pair("{A} cheats"s, Texts{"w"}));
        QVERIFY(read("The abbot sold Marr's ring") == std::pair("{A} sold {B}'s ring"s, Texts{"w", "y"}));
        QVERIFY(!secretFrom("Willow bark was in the tea", world));
    }

    void editsOfGroupsKeepAScenarioValid()
    {
        QVERIFY(holdsForRandom(20, [](Random random) {
            Scenario world = example(random.oneOf(Texts{"court", "manor", "starship"}));
            while (!world.groups.empty()) {
                const std::string group = random.oneOf(world.groups).id;
                const std::string person = random.oneOf(world.people).id;
                edits::moveToGroup(world, person, group);
                edits::setTerms(world, group, random.oneOf(world.groups).id,
                                random.chance(0.5F) ? &Group::rivals : &Group::allies);
                edits::setMembers(world, std::string(random.oneOf(world.groups).id),
                                  {person, random.oneOf(world.people).id});
                edits::removeGroup(world, random.oneOf(world.groups).id);
                Diagnostics found;
                validate(world, {}, found);
                if (!found.errors().empty())
                    return false;
            }
            return true;
        }));
    }
};

const Suite<GraphDrawingTest> suite;

} // namespace graphDrawingTest

#include "GraphDrawingTest.moc"
