#include "builtin/BuiltIn.h"
#include "core/Text.h"
#include "formats/files/Files.h"
#include "formats/files/OutputFile.h"
#include "story/syntax/Completion.h"
#include "story/syntax/Grammar.h"
#include "story/syntax/Renaming.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace syntaxTest {

using namespace hearsay;
using namespace hearsay::test;
using syntax::Item;
using syntax::Tree;

/// Its parts lie within it, in order.
bool isSound(const syntax::Node& node)
{
    std::size_t done = node.offset;
    return node.offset <= node.end && std::ranges::all_of(node.parts, [&](const syntax::Node& part) {
               return std::exchange(done, part.end) <= part.offset && part.end <= node.end && isSound(part);
           });
}

/// The text, with each smallest part written back from its own span.
std::string rewritten(const Tree& tree)
{
    return tree
        .entries([](const syntax::Line& line, std::vector<syntax::Respelling>& changes) {
            forEachNode(line, [&](const syntax::Node& node) {
                if (node.parts.empty())
                    changes.push_back({node.offset, node.end, std::string(line.textOf(node))});
            });
        })
        .front();
}

std::string exampleOf(const Item& part)
{
    if (part.part == syntax::Part::Word)
        return "WORD";
    return std::string(part.name.size() == 1 && part.part != syntax::Part::Thing ? part.name
                                                                                 : sortOfPart(part.part).example);
}

/// With each part that may be left out, but for a second of one sort.
std::string exampleOf(std::span<const Item> items, std::map<std::string, std::string>& parts)
{
    std::string text;
    for (const Item& item : items) {
        std::string next = !item.items.empty()  ? exampleOf(item.items, parts)
                           : item.words.empty() ? exampleOf(item)
                                                : std::string(item.words.front());
        if (!item.name.empty() && !parts.try_emplace(std::string(item.name), next).second)
            continue;
        const bool isTight = text.empty() || next.empty() || text.ends_with('(')
                             || std::string_view("(),").find(next.front()) != std::string_view::npos;
        text += (isTight ? "" : " ") + next;
    }
    return text;
}

std::string referenceOf(syntax::Part part)
{
    std::string table = "|---|---|---|\n";
    for (const syntax::Pattern& pattern : patternsOf(part)) {
        if (!pattern.form->mistake.empty())
            continue;
        std::map<std::string, std::string> parts;
        const std::string example = exampleOf(pattern.items, parts);
        const std::string sentence =
            sentenceOf(*pattern.form, true, [&](std::string_view name) { return parts.at(std::string(name)); });
        table += "| `" + example + "` | " + sentence + " | " + std::string(pattern.form->note) + " |\n";
    }
    return table;
}

Texts completions(const std::string& text)
{
    return syntax::completionOf("rule r\n" + text,
                                [](syntax::Part part) {
                                    return part == syntax::Part::Kind     ? Texts{"seeks-out", "theft"}
                                           : part == syntax::Part::Person ? Texts{"ann", "Al Reed"}
                                           : part == syntax::Part::Place  ? Texts{"mill"}
                                                                          : Texts();
                                })
        .words;
}

std::string faultsOf(std::string_view rules)
{
    Lexicon lexicon;
    Diagnostics diagnostics;
    std::ignore = readRules(std::array{RuleSource::fromText("r", rules)}, lexicon, diagnostics);
    return textOf(diagnostics.errors());
}

class SyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void everyPackComesBackByteForByte()
    {
        for (const Pack& pack : builtIn::packs()) {
            const Tree tree(pack.text);
            QVERIFY2(rewritten(tree) == pack.text, pack.name.c_str());
            for (const syntax::Line& line : tree.lines())
                QVERIFY2(!line.fault
                             && (!line.node || (isSound(*line.node) && line.node->end >= line.tokens.back().end)),
                         line.text.c_str());
            const std::vector<std::string> renamed = withRoleRenamed(tree, "B", "Other-One");
            QVERIFY(renamed.front().find("{B}") == std::string::npos
                    && withRoleRenamed(Tree(renamed), "Other-One", "B").front() == pack.text);
        }
    }

    void soDoesAnyText()
    {
        const std::string sound = builtIn::ruleTemplates();
        QVERIFY(holdsForRandom(300, [&](Random random) {
            std::string text = sound.substr(random.below(sound.size()), 400);
            for (int slip = 0; slip < 4; ++slip)
                text.insert(random.below(text.size()), random.oneOf(std::array{"\"", "{", "}", "\r\n", "\r", "#", "(",
                                                                               "“", "\\", " sees A", "@", "\t"}));
            const Tree tree(text);
            std::ignore = syntax::completionOf(text, [](syntax::Part) { return Texts(); });
            return rewritten(tree) == text && std::ranges::all_of(tree.lines(), [](const syntax::Line& line) {
                       return !line.node || isSound(*line.node);
                   });
        }));
    }

    void renamingTouchesOnlyWhatNamesIt()
    {
        const Texts rules{"rule r # @ann at mill", "when at(@ann, mill) or mill(@ann, @anna)", "then @ann goes to mill",
                          R"(tell "@ann, at mill: { @ann.they } {B.of @ann}")"};
        QCOMPARE(withPlaceRenamed(Tree(withRoleRenamed(Tree(rules), "@ann", "@Al Reed")), "mill", "Old Mill"),
                 (Texts{"rule r # @ann at mill", R"(when at(@"Al Reed", "Old Mill") or mill(@"Al Reed", @anna))",
                        R"(then @"Al Reed" goes to "Old Mill")",
                        R"(tell "@ann, at mill: { @Al Reed.they } {B.of @Al Reed}")"}));
    }

    void completionOffersWhatCanStandThere()
    {
        QCOMPARE(completions("then A se"), (Texts{"seeks", "searches"}));
        QCOMPARE(completions("when se"), (Texts{"sees(", "seeks-out("}));
        QCOMPARE(completions("when stress(A) > 1\n  A believes th"), Texts{"theft("});
        QCOMPARE(completions("then A goes to m"), Texts{"mill"});
        QCOMPARE(completions("then A seeks @"), (Texts{"@ann", "@\"Al Reed\""}));
        QCOMPARE(completions("de"), Texts{"delay"});
        QCOMPARE(completions("act A whi"), Texts{"whispers"});
        QCOMPARE(completions("tell \"{A.for"), Texts{"{A.forename}"});
        QCOMPARE(completions("when A # beli"), Texts());
    }

    void aBuiltInWordIsRefusedWithItsMend()
    {
        for (const auto& [line, mend] : {std::pair("then do take(A, B)", "\"take_\""),
                                         {"then link owns(A, B)", "\"owns_\""},
                                         {"then A imagines kin(A, B)", "\"kin_\""},
                                         {"Act believes theft(A, B)", "Act_"}})
            VERIFY_CONTAINS(faultsOf(std::string("rule r\nwhen friend(A, B)\n") + line), mend);
        QCOMPARE(faultsOf("names everyday\nrule r\nwhen friend(A, B)\ntell \"{A}\""), "");
    }

    /// With HEARSAY_REWRITE set, it brings the manual up to date.
    void theManualHasEveryForm()
    {
        const std::string path = PROJECT_ROOT "/docs/rules.md";
        std::string manual = readText(path);
        using enum syntax::Part;
        for (const auto& [part, heading] :
             {std::pair(Event, "Event"), {Test, "Condition"}, {Quantity, "Number"}, {Effect, "Effect"}}) {
            const std::string mark = std::string("| ") + heading + " | Reads as | Note |\n";
            QVERIFY2(manual.find(mark) != std::string::npos, heading);
            const std::size_t first = manual.find(mark) + mark.size();
            manual.replace(first, manual.find("\n\n", first) + 1 - first, referenceOf(part));
        }
        if (qEnvironmentVariableIsSet("HEARSAY_REWRITE"))
            writeWhole(path, manual);
        QVERIFY2(manual == readText(path), "Run this test with HEARSAY_REWRITE=1");
    }
};

const Suite<SyntaxTest> suite;

} // namespace syntaxTest

#include "SyntaxTest.moc"
