#include "story/rules/RuleBuilder.h"

#include "core/Random.h"
#include "core/Text.h"
#include "story/syntax/Grammar.h"

#include <ranges>
#include <set>

namespace hearsay {
namespace {

using syntax::Clause;
using syntax::Node;

/// A rule's digest changes with what its text means, as well as with the text.
constexpr int languageEdition = 1;

class RuleBuilder {
public:
    RuleBuilder(syntax::Block block, const BuildContext& context) : m_block(block), m_context(context)
    {
        m_rule.name = nameOfBlock(block);
        m_rule.where = context.locationOf(block.front(), block.front().tokens.front().offset);
        m_rule.isBuiltIn = m_rule.isGuarded = context.source.isBuiltIn;
        Random digest;
        for (const syntax::Line& line : block)
            digest = line.isEmpty() ? digest : digest.with(line.statement());
        const Succession::Inheritance inheritance = context.succession.of(block);
        for (const std::string& variable : inheritance.certain)
            digest = digest.with(variable);
        m_rule.digest = digest.with(languageEdition).bits();
        numberRoles(inheritance.certain);
        addCue(inheritance);
    }

    Rule rule()
    {
        makeRoom();
        for (const syntax::Line& line : m_block.subspan(1))
            add(line);
        if (m_rule.isInvented && m_rule.steps.empty() && !m_rule.paced)
            m_rule.paced = Sum(1);
        m_rule.plot.repeats =
            m_rule.isBeat() && m_rule.againAfter && (m_rule.againAfter != eternity || m_againFor.value_or(0) != 0);
        if (!m_rule.againAfter && m_rule.steps.empty())
            m_rule.againAfter = eternity;
        m_rule.againFor = m_againFor.value_or(m_rule.needed & m_rule.variables & ~m_rule.picked);
        pickWhoIsLeftOpen();
        checkWhole();
        return std::move(m_rule);
    }

    Measure measure()
    {
        Measure::Kind kind = Measure::Kind::Count;
        for (const syntax::Line& line : m_block.subspan(1)) {
            const Clause clause = line.context.clause;
            if (line.opensClause && (clause == Clause::Sum || clause == Clause::Average)) {
                if (m_rule.branch)
                    failAt(line, R"(a measure has only one "sum" or "average")");
                kind = clause == Clause::Sum ? Measure::Kind::Total : Measure::Kind::Average;
                m_rule.branch = {"", PartBuilder(m_context, line, m_rule, true).sum(line.node->parts.front())};
            } else if (line.opensClause && clause != Clause::When && clause != Clause::EitherWay) {
                failAt(line, R"(expected "when", "sum", "average" or "either way", which are all that a measure has)");
            } else {
                add(line);
            }
        }
        if (m_rule.conditions.empty())
            throw InputError(m_rule.where,
                             "the measure " + inQuotes(m_rule.name) + R"( needs a "when" line to say whom it counts)");
        checkClaimVariables();
        m_rule.isGuarded = false;
        return {std::move(m_rule), kind};
    }

private:
    /// These entries are large, and the packs have thousands.
    void makeRoom()
    {
        const auto linesOf = [&](Clause clause) {
            return static_cast<std::size_t>(std::ranges::count_if(
                m_block, [&](const syntax::Line& line) { return line.context.clause == clause && line.node; }));
        };
        m_rule.steps.reserve(m_rule.steps.size() + linesOf(Clause::On));
        m_rule.conditions.reserve(linesOf(Clause::When));
        m_rule.effects.reserve(linesOf(Clause::Then));
        m_rule.wordings.reserve(linesOf(Clause::Tell));
        m_rule.lines.reserve(linesOf(Clause::Say));
    }

    /// Slots follow the alphabet, so that the order of lines changes nothing.
    void numberRoles(const Succession::Variables& inherited)
    {
        using enum syntax::Token::Kind;
        std::map<std::string, bool> isNeeded;
        for (const std::string& variable : inherited)
            isNeeded[variable] = true;
        for (const syntax::Line& line : m_block.subspan(1)) {
            const bool binds = line.context.clause == Clause::On || line.context.clause == Clause::When;
            for (const syntax::Token& token : std::span(line.tokens).subspan(line.opensClause ? 1 : 0)) {
                const bool isVariable = token.kind == Variable || token.kind == ClaimVariable;
                const bool isUnit = &token != line.tokens.data() && (&token - 1)->kind == Number;
                if (token.kind == Named || (isVariable && !isUnit && (binds || line.context.clause == Clause::Unless)))
                    isNeeded[token.text] |= binds || token.kind == Named;
            }
        }
        for (const auto& [name, needed] : isNeeded) {
            std::vector<std::string>& names = name.starts_with('?') ? m_rule.claimVariables : m_rule.roles;
            names.push_back(name);
            checkRoleCount();
            const SlotSet slot = setOf(static_cast<Slot>(names.size()) - 1 + (name.starts_with('?') ? personSlots : 0));
            m_rule.needed |= needed ? slot : 0;
            m_rule.variables |= name.starts_with('?') || name.starts_with('@') ? 0 : slot;
            m_rule.plot.inherited |= inherited.contains(name) ? slot : 0;
        }
        m_rule.mentioned = m_rule.needed & ~m_rule.plot.inherited;
    }

    /// Makes the first step of a beat, wherever its `after` line stands.
    void addCue(const Succession::Inheritance& inheritance)
    {
        const auto after = std::ranges::find_if(
            m_block, [](const syntax::Line& line) { return line.context.clause == Clause::After && line.node; });
        if (after == m_block.end())
            return;
        m_rule.plot.where = m_context.locationOf(*after, 0);
        for (const Node& name : after->node->parts) {
            if (!m_context.succession.has(name.text)
                && !m_rule.isBuiltIn) // A pack may follow one that is not in force.
                m_context.fail(*after, name.offset,
                               "no rule is named " + inQuotes(name.text)
                                   + didYouMean(name.text, m_context.succession.names()));
        }
        m_rule.plot.after = m_context.succession.rulesBefore(m_block);
        if (!inheritance.isReachable)
            failAt(*after, R"(this plot has no beginning: one of its rules must have no "after")");
        m_rule.steps.push_back({.on = {.type = m_context.lexicon.intern("(after)")},
                                .text = joined(m_rule.plot.after, " or "),
                                .where = m_rule.plot.where});
        for (const syntax::Line& line : m_block) {
            forEachNode(line, [&](const Node& node) {
                if (node.isRole)
                    noteMention(line, node, inheritance);
            });
        }
    }

    void noteMention(const syntax::Line& line, const Node& role, const Succession::Inheritance& inheritance)
    {
        // The author cannot mend a built-in beat, which keeps its own variable whatever their rule before it binds.
        const bool keepsItsOwn = m_rule.isBuiltIn && m_context.succession.hasReplacements();
        if (const auto binder = inheritance.doubtful.find(role.text);
            binder != inheritance.doubtful.end() && !keepsItsOwn)
            m_context.fail(
                line, role.offset,
                role.text + " is bound by " + inQuotes(binder->second)
                    + ", but not on every way to this beat. Bind it on each of them, or use another name here");
        if (const std::optional<Slot> slot = named<Slot>(role.text, m_rule.roles))
            m_rule.mentioned |= setOf(*slot) & m_rule.needed;
        else if (const std::optional<Slot> claim =
                     named<Slot>(role.text.starts_with('?') ? role.text : '?' + role.text, m_rule.claimVariables))
            m_rule.mentioned |= setOf(*claim + personSlots);
    }

    /// What fires only once goes to any who fit, and not always to the first in the cast.
    void pickWhoIsLeftOpen()
    {
        const SlotSet open =
            m_rule.needed & m_rule.variables & ~m_rule.picked & ~m_rule.inSteps & ~m_rule.plot.inherited;
        const SlotSet toPick = m_rule.paced || m_rule.plot.repeats ? open & ~m_rule.againFor
                               : m_rule.isBeat()                   ? open
                                                                   : 0;
        forEachSlot(toPick, [&](Slot slot) { m_rule.picks.push_back({slot}); });
        m_rule.picked |= toPick;
        m_rule.againFor &= m_rule.isBeat() && !m_rule.plot.repeats ? 0 : ~toPick;
    }

    [[noreturn]] void failAt(const syntax::Line& line, const std::string& cause) const
    {
        m_context.fail(line, line.tokens.front().offset, cause);
    }

    void add(const syntax::Line& line)
    {
        const Clause clause = line.context.clause;
        if (line.opensClause && !m_clausesSeen.insert(clause).second && !syntaxOf(clause).repeats)
            failAt(line, "a rule can have only one " + inQuotes(syntaxOf(clause).word) + " line");
        if (!line.node)
            return;
        PartBuilder parts(m_context, line, m_rule,
                          clause != Clause::On && clause != Clause::Unless && clause != Clause::When);
        addClause(line, *line.node, parts);
    }

    void addClause(const syntax::Line& line, const Node& node, PartBuilder& parts)
    {
        const Node& first = node.parts.empty() ? node : node.parts.front();
        const Node* sum = node.find("sum");
        switch (line.context.clause) {
        case Clause::On:
            m_rule.steps.push_back({.on = parts.event(first),
                                    .text = std::string(line.textOf(first)),
                                    .where = m_context.locationOf(line, 0)});
            m_rule.inSteps |= m_rule.steps.back().on.slotSet();
            break;
        case Clause::Unless:
            if (m_rule.steps.empty())
                parts.fail(first,
                           R"("unless" needs an "on" line above it. To rule out a state, use "not" under "when")");
            m_rule.steps.back().unless.push_back(parts.event(first));
            break;
        case Clause::Within: m_rule.within = first.value; break;
        case Clause::When: m_rule.conditions.push_back(parts.condition(first)); break;
        case Clause::Pick:
            m_rule.picks.push_back({parts.role(first), sum != nullptr ? std::optional(parts.sum(*sum)) : std::nullopt});
            m_rule.picked |= setOf(m_rule.picks.back().slot);
            break;
        case Clause::Chance:
            m_rule.chance = static_cast<float>(first.value) / 100;
            if (m_rule.chance > 1)
                parts.fail(first, "a chance is at most 100%");
            break;
        case Clause::OneOf: m_rule.branch = {first.text, sum != nullptr ? parts.sum(*sum) : Sum(1)}; break;
        case Clause::Lapses: m_rule.plot.lapse = first.value; break;
        case Clause::Paced: m_rule.paced = sum != nullptr ? parts.sum(*sum) : Sum(1); break;
        case Clause::Invented: m_rule.isInvented = true; break;
        case Clause::Wait:
        case Clause::Delay:
            (line.context.clause == Clause::Wait ? m_rule.plot.wait
                                                 : m_rule.delay.emplace()) = {first.value, node.parts.back().value};
            if (node.parts.back().value < first.value)
                parts.fail(first, "the shorter time comes first, as in 2s..40s");
            break;
        case Clause::Again: addAgain(node, parts); break;
        case Clause::EitherWay: m_rule.eitherWay = true; break;
        case Clause::Then: m_rule.effects.push_back(parts.effect(first)); break;
        case Clause::Tell: addVariants(line, m_rule.wordings, omitted); break;
        case Clause::Title:
            m_rule.title = parts.reworded(m_rule.name + "/title").value_or(parts.wording(first, "name"));
            break;
        case Clause::Say:
            if (!first.isRole && m_rule.lines.empty())
                parts.fail(first, "expected the person who says it");
            addVariants(line, m_rule.lines, first.isRole ? parts.role(first) : m_rule.lines.back().speaker);
            break;
        case Clause::Act:
            m_rule.gestures.push_back({parts.role(first), *named<Clip>(lowercase(node.find("clip")->text), clipVerbs),
                                       node.find("B") != nullptr ? parts.role(*node.find("B")) : omitted});
            break;
        case Clause::Ending: m_rule.isEnding = true; break;
        case Clause::Guarded: m_rule.isGuarded = true; break;
        case Clause::After:
        case Clause::Rule:
        case Clause::Measure:
        case Clause::Claim:
        case Clause::Names:
        case Clause::Lines:
        case Clause::Sum:
        case Clause::Average:
        case Clause::None: break;
        }
    }

    void addAgain(const Node& node, PartBuilder& parts)
    {
        m_rule.againAfter = node.find("time") != nullptr  ? node.find("time")->value
                            : node.find("how") != nullptr ? eternity
                                                          : 0;
        if (const Node* limit = node.find("limit")) {
            m_againFor = 0;
            for (const Node& role : limit->parts)
                *m_againFor |= setOf(parts.role(role));
        }
    }

    void addVariants(const syntax::Line& line, std::vector<Variant>& variants, Slot speaker)
    {
        PartBuilder parts(m_context, line, m_rule, false);
        for (const Node& node : line.node->parts | std::views::drop(line.node->parts.front().isRole ? 1 : 0))
            variants.emplace_back(parts.variant(node)).speaker = speaker;
    }

    void checkRoleCount() const
    {
        const auto variables =
            std::ranges::count_if(m_rule.roles, [](const std::string& role) { return role[0] != '@'; });
        if (static_cast<std::size_t>(variables) > limits::variables)
            fail("is " + overLimit(limits::variables, "variables"));
        if (std::ssize(m_rule.roles) > personSlots)
            fail("is " + overLimit(personSlots, "variables and named people together"));
        if (std::ssize(m_rule.claimVariables) > claimSlots)
            fail("is " + overLimit(claimSlots, "claim variables"));
    }

    [[noreturn]] void fail(const std::string& cause) const
    {
        throw InputError(m_rule.where, "the rule " + inQuotes(m_rule.name) + " " + cause);
    }

    void checkWhole() const
    {
        if (m_rule.steps.empty() && m_rule.conditions.empty())
            fail("needs an \"on\" or a \"when\" line to say when it fires");
        const bool isSilent = m_rule.wordings.empty() && m_rule.lines.empty();
        if (m_rule.effects.empty() && isSilent && !m_rule.branch && !m_rule.isEnding
            && !m_context.succession.isFollowed(m_rule.name))
            fail("does nothing: it needs a \"then\" or a \"tell\" line");
        if (isSilent && m_rule.isEnding && !m_rule.isBeat())
            fail(R"(needs a "tell" line for its "ending")");
        if (isSilent && !m_rule.gestures.empty())
            fail("needs a \"tell\" line for its \"act\"");
        if (m_rule.steps.empty() && (m_rule.branch || m_rule.within != eternity))
            fail(std::string("needs an \"on\" line for its ") + (m_rule.branch ? "\"one of\"" : "\"within\""));
        if (!m_rule.steps.empty() && !m_rule.steps.back().unless.empty() && m_rule.within == eternity)
            fail("ends in \"unless\", so it needs \"within\" to say how long to wait");
        if (m_rule.isBeat() ? m_clausesSeen.contains(Clause::Lapses) || m_rule.paced || m_rule.isInvented
                            : m_clausesSeen.contains(Clause::Wait))
            fail(m_rule.isBeat()
                     ? R"(follows another, and only one that opens a plot can have "lapses", "paced" or "invented")"
                     : R"(needs an "after" line for its "wait". Otherwise, use "delay")");
        if (m_rule.paced && !m_rule.steps.empty())
            fail(R"(waits for a turn, as it is "paced", and so cannot have an "on" line)");
        if ((m_rule.picked & m_rule.plot.inherited) != 0)
            fail("picks somebody whom an earlier beat has chosen");
        if ((m_rule.againFor & m_rule.picked) != 0)
            fail("counts \"again\" for someone whom it picks. Name one of the other people");
        checkClaimVariables();
    }

    void checkClaimVariables() const
    {
        const SlotSet found = m_rule.inSteps | m_rule.plot.inherited | claimsFoundBy(m_rule.conditions);
        if (!includes(found, m_rule.needed & ~allPeople))
            fail("has a claim variable that nothing supplies. Match it under \"on\", or by a plain \"A believes "
                 "?News\"");
    }

    syntax::Block m_block;
    const BuildContext& m_context;
    Rule m_rule;
    std::set<Clause> m_clausesSeen;
    std::optional<SlotSet> m_againFor;
};

} // namespace

Rule buildRule(syntax::Block block, const BuildContext& context)
{
    return RuleBuilder(block, context).rule();
}

Measure buildMeasure(syntax::Block block, const BuildContext& context)
{
    return RuleBuilder(block, context).measure();
}

} // namespace hearsay
