#pragma once

#include "scenario/SettingWords.h"
#include "story/rules/Mention.h"
#include "story/rules/Rule.h"
#include "story/rules/RuleLibrary.h"
#include "story/rules/Succession.h"
#include "story/syntax/Tree.h"

namespace hearsay {

/// Where rules are built from, and what they add their words to.
struct BuildContext {
    const RuleSource& source;
    Lexicon& lexicon;
    std::vector<Mention>& mentions;
    const SettingWords& words;
    const std::map<std::string, std::string>& rewordings;
    const Succession& succession;

    [[nodiscard]] Location locationOf(const syntax::Line& line, std::size_t offset) const;
    [[noreturn]] void fail(const syntax::Line& line, std::size_t offset, const std::string& cause) const;
};

/// Gives the parts of one line their meaning: a slot for each role, and a `Word` for each word.
class PartBuilder {
public:
    /// With `isExact`, as in an effect, every person must be one whom the rule has found.
    PartBuilder(const BuildContext& context, const syntax::Line& line, Rule& rule, bool isExact)
        : m_context(context), m_line(line), m_rule(rule), m_isExact(isExact)
    {
    }

    Slot role(const syntax::Node& node);
    Sum sum(const syntax::Node& node);
    EventPattern event(const syntax::Node& node);
    Condition condition(const syntax::Node& node);
    Effect effect(const syntax::Node& node);
    /// A bare blank gets `usualForm`.
    [[nodiscard]] Wording wording(const syntax::Node& text, const std::string& usualForm) const;
    Variant variant(const syntax::Node& node);
    /// The author's words for a line, if they have given any.
    [[nodiscard]] std::optional<Wording> reworded(const std::string& id) const;

    [[noreturn]] void fail(const syntax::Node& node, const std::string& cause) const
    {
        m_context.fail(m_line, node.offset, cause);
    }

private:
    [[nodiscard]] Slot slotOf(const std::string& name, const syntax::Node& at, bool mustBeFound) const;
    Slot plainRole(const syntax::Node& node);
    void mention(Mention::Kind kind, const syntax::Node& node, bool produces = false);
    ClaimPattern subjectsOf(const syntax::Node& call, Word kind);
    ClaimPattern claim(const syntax::Node& node, bool isMade);
    void addDeed(const syntax::Node& node, EventPattern& event);
    void addTags(const syntax::Node& node, EventPattern& event);
    Quantity quantity(const syntax::Node& node);
    void addPart(const syntax::Node& part, Parts& parts);
    void addPartOfEffect(const syntax::Node& part, Effect& effect);
    Test test(const syntax::Node& node);
    void fillIn(Phrase& phrase, const syntax::Node& blank, const std::string& usualForm) const;

    const BuildContext& m_context;
    const syntax::Line& m_line;
    Rule& m_rule;
    bool m_isExact;
};

} // namespace hearsay
