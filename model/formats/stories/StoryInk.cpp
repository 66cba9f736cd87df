#include "core/Text.h"
#include "formats/stories/StoryWriters.h"

namespace hearsay {
namespace {

/// For a line, a choice, a tag or a string alike.
std::string inkText(std::string_view text)
{
    const std::string plain = oneLine(text);
    std::string escaped;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        const std::string_view marks = i == 0 ? R"(\{}[]|#<>/*"+-=~():&!$)" : R"(\{}[]|#<>/*")";
        const bool isSyntax = marks.find(plain[i]) != std::string_view::npos;
        const bool mayBeKeyword = i == 0 && plain.size() > 1 && std::isupper(static_cast<unsigned char>(plain[1])) != 0
                                  && (plain[0] & 0x80) == 0;
        const bool mayBeArrow = plain[i] == '-' && plain.substr(i + 1, 1) == ">";
        escaped += (isSyntax || mayBeKeyword || mayBeArrow ? "\\" : "") + plain.substr(i, 1);
    }
    return escaped;
}

std::string inkString(std::string_view text)
{
    return '"' + inkText(text) + '"';
}

std::string returnIf(const std::string& condition, const std::string& value)
{
    return '{' + condition + ":\n    ~ return " + value + "\n}\n";
}

std::string isAbout(const Claim& claim, const Society& society)
{
    const auto ends = [&](PersonId a, PersonId b) {
        return "a == " + inkString(society.cast()[a].id) + " and b == " + inkString(b ? society.cast()[b].id : "");
    };
    const bool isEitherWay = claim.b && society.lexicon.isSymmetric(claim.kind);
    return "kind == " + inkString((claim.negated ? "not " : "") + society.lexicon.text(claim.kind)) + " and "
           + (isEitherWay ? "((" + ends(claim.a, claim.b) + ") or (" + ends(claim.b, claim.a) + "))"
                          : ends(claim.a, claim.b));
}

std::string beliefFunctions(const Society& society)
{
    std::string dispatch;
    std::string minds;
    std::string known;
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        const PersonId person(i);
        for (const auto& [other, bond] : society.relationships().bondsOf(person)) {
            for (const Tie& tie : bond->ties) {
                if (!tie.isSecret && tie.isOutward && (society.lexicon[tie.kind].isOneWay || person < other))
                    known += returnIf(isAbout({tie.kind, person, other}, society), "100");
            }
        }
        std::string answers;
        for (const Belief& belief : society.privateKnowledgeOf(person))
            answers += returnIf(isAbout(belief.claim, society), std::to_string(static_cast<int>(belief.confidence)));
        if (answers.empty())
            continue;
        const std::string mind = "mind_" + std::to_string(i + 1) + "(kind, a, b)";
        dispatch += returnIf("holder == " + inkString(society.cast()[person].id), mind);
        minds += "\n=== function " + mind + " ===\n" + answers + "~ return common_knowledge(kind, a, b)\n";
    }
    return "\n// What people believe as the run ends. People go by their ids, and b is \"\" in a claim about one.\n"
           "// For a denial, ask for \"not affair\".\n"
           "=== function believes(holder, kind, a, b) ===\n~ return confidence(holder, kind, a, b) >= "
           + numberText(believable) + "\n\n// From 0 to 100.\n=== function confidence(holder, kind, a, b) ===\n"
           + dispatch + "~ return common_knowledge(kind, a, b)\n" + minds
           + "\n=== function common_knowledge(kind, a, b) ===\n" + known + "~ return 0\n";
}

} // namespace

std::string storiesInk(const StoryLog& log)
{
    std::string contents = "# title: " + inkText(log.title()) + "\n-> contents\n\n=== contents ===\n";
    std::string knots;
    for (const StoryLog::Group& thread : log.groups(StoryOrder::Thread)) {
        contents += "* [" + inkText(trimmed(thread.title).empty() ? thread.key : thread.title) + "] -> thread_"
                    + thread.key + '\n';
        knots += "\n=== thread_" + thread.key + " ===\n";
        for (const Story* story : thread.stories) {
            knots += inkText(story->text) + " # time: " + clockText(story->t)
                     + " # verdict: " + nameOf(story->verdict, verdictNames) + " # rule: " + inkText(story->rule);
            for (const std::string& event : log.eventTexts(*story))
                knots += " # event: " + inkText(event);
            for (const std::string& belief : log.beliefTexts(*story))
                knots += " # belief: " + inkText(belief);
            knots += '\n';
        }
        knots += "-> contents\n";
    }
    return contents + "* -> END\n" + knots + beliefFunctions(log.society);
}

} // namespace hearsay
