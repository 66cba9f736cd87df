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

/// A game's own variables would collide even with the parameters of these functions, so every name takes the prefix.
class InkWriter {
public:
    explicit InkWriter(const StoryLog& log)
        : m_log(log), m_society(log.society), m_prefix(log.options.inkPrefix.empty() ? "" : log.options.inkPrefix + '_')
    {
    }

    [[nodiscard]] std::string text() const
    {
        const std::vector<StoryLog::Group> threads = m_log.groups(StoryOrder::Thread);
        std::string ink = isForIncluding() ? listOf(threads) : menuOf(threads);
        for (const StoryLog::Group& thread : threads)
            ink += knotOf(thread);
        return ink + beliefFunctions();
    }

private:
    [[nodiscard]] bool isForIncluding() const { return !m_prefix.empty(); }

    /// Puts the prefix in place of each $.
    [[nodiscard]] std::string code(std::string_view pattern) const
    {
        std::string prefixed;
        for (const char letter : pattern)
            prefixed += letter == '$' ? m_prefix : std::string(1, letter);
        return prefixed;
    }

    [[nodiscard]] std::string menuOf(const std::vector<StoryLog::Group>& threads) const
    {
        std::string menu = "# title: " + inkText(m_log.title()) + "\n-> contents\n\n=== contents ===\n";
        for (const StoryLog::Group& thread : threads)
            menu += "* [" + inkText(trimmed(thread.title).empty() ? thread.key : thread.title) + "] -> thread_"
                    + thread.key + '\n';
        return menu + "* -> END\n";
    }

    [[nodiscard]] std::string listOf(const std::vector<StoryLog::Group>& threads) const
    {
        std::string list =
            "// " + oneLine(m_log.title()) + ". INCLUDE this file. Each thread is a tunnel, and returns:\n";
        for (const StoryLog::Group& thread : threads)
            list += code("//   -> $thread_") + thread.key + " ->   " + oneLine(thread.title) + '\n';
        return list;
    }

    [[nodiscard]] std::string knotOf(const StoryLog::Group& thread) const
    {
        std::string knot = code("\n=== $thread_") + thread.key + " ===\n";
        for (const Story* story : thread.stories) {
            knot += inkText(story->text) + " # time: " + clockText(story->t);
            if (!story->rule.empty())
                knot += " # verdict: " + verdictNameOf(*story) + " # rule: " + inkText(story->rule);
            for (const std::string& event : m_log.eventTexts(*story))
                knot += " # event: " + inkText(event);
            for (const std::string& belief : m_log.beliefTexts(*story))
                knot += " # belief: " + inkText(belief);
            knot += '\n';
        }
        return knot + (isForIncluding() ? "->->\n" : "-> contents\n");
    }

    [[nodiscard]] std::string isAbout(const Claim& claim) const
    {
        const auto ends = [&](PersonId a, PersonId b) {
            return code("$a == ") + inkString(m_society.cast()[a].id) + code(" and $b == ")
                   + inkString(b ? m_society.cast()[b].id : "");
        };
        const bool isEitherWay = claim.b && m_society.lexicon().isSymmetric(claim.kind);
        return code("$kind == ") + inkString((claim.negated ? "not " : "") + m_society.lexicon().text(claim.kind))
               + " and "
               + (isEitherWay ? "((" + ends(claim.a, claim.b) + ") or (" + ends(claim.b, claim.a) + "))"
                              : ends(claim.a, claim.b));
    }

    [[nodiscard]] std::string beliefFunctions() const
    {
        const std::string otherwise = code("~ return $common_knowledge($kind, $a, $b)\n");
        std::string dispatch;
        std::string minds;
        std::string known;
        for (std::size_t i = 0; i < m_society.cast().size(); ++i) {
            const PersonId person(i);
            for (const auto& [other, bond] : m_society.relationships().bondsOf(person)) {
                for (const Tie& tie : bond->ties) {
                    if (!tie.isSecret && tie.isOutward && (m_society.lexicon()[tie.kind].isOneWay || person < other)
                        && m_log.maySay({tie.kind, person, other}))
                        known += returnIf(isAbout({tie.kind, person, other}), "100");
                }
            }
            std::string answers;
            for (const Belief& belief : m_society.privateKnowledgeOf(person)) {
                if (m_log.maySay(belief.claim))
                    answers += returnIf(isAbout(belief.claim), std::to_string(static_cast<int>(belief.confidence)));
            }
            if (answers.empty())
                continue;
            const std::string mind = code("$mind_" + std::to_string(i + 1) + "($kind, $a, $b)");
            dispatch += returnIf(code("$holder == ") + inkString(m_society.cast()[person].id), mind);
            minds += "\n=== function " + mind + " ===\n" + answers + otherwise;
        }
        return code("\n// What people believe as the run ends. People go by their ids, and $b is \"\" in a claim about "
                    "one.\n"
                    "// For a denial, ask for \"not affair\".\n"
                    "=== function $believes($holder, $kind, $a, $b) ===\n~ return $confidence($holder, $kind, $a, $b) "
                    ">= ")
               + numberText(m_society.threshold())
               + code("\n\n// From 0 to 100.\n=== function $confidence($holder, $kind, $a, $b) ===\n") + dispatch
               + otherwise + minds + code("\n=== function $common_knowledge($kind, $a, $b) ===\n") + known
               + "~ return 0\n";
    }

    const StoryLog& m_log;
    const Society& m_society;
    std::string m_prefix;
};

} // namespace

std::string storiesInk(const StoryLog& log)
{
    return InkWriter(log).text();
}

} // namespace hearsay
