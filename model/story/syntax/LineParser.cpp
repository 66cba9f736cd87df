#include "story/syntax/LineParser.h"

#include "core/Text.h"
#include "scenario/Clock.h"
#include "story/forms/Clip.h"
#include "story/forms/RuleForm.h"
#include "story/syntax/Blanks.h"
#include "story/syntax/Grammar.h"

#include <boost/container/small_vector.hpp>

#include <ranges>

namespace hearsay::syntax {
namespace {

std::optional<double> secondsIn(const Token& unit)
{
    constexpr auto units = std::to_array<std::pair<std::string_view, double>>({{"s", 1},
                                                                               {"sec", 1},
                                                                               {"second", 1},
                                                                               {"seconds", 1},
                                                                               {"m", 60},
                                                                               {"min", 60},
                                                                               {"minute", 60},
                                                                               {"minutes", 60},
                                                                               {"h", 3600},
                                                                               {"hour", 3600},
                                                                               {"hours", 3600}});
    const auto found = std::ranges::find(units, lowercase(unit.text), &decltype(units)::value_type::first);
    return found != units.end() && unit.kind != Token::Kind::Text ? std::optional(found->second) : std::nullopt;
}

bool isAnyOf(const Token& token, std::span<const std::string_view> words)
{
    return std::ranges::any_of(words, [&](std::string_view word) { return token.is(word); });
}

bool isAmong(const Token& token, std::initializer_list<std::string_view> words)
{
    return isAnyOf(token, words);
}

/// Of the parts that are one token.
bool fits(Part part, const Token& token)
{
    using enum Token::Kind;
    switch (part) {
    case Part::Variable: return token.kind == Variable;
    case Part::ClaimVariable: return token.kind == ClaimVariable;
    case Part::Role: return token.isRole() || token.kind == ClaimVariable;
    case Part::Place: return token.isRole() || token.kind == Word || token.kind == Text;
    case Part::Group:
    case Part::ThingTag: return !token.isRole() && (token.kind == Word || token.kind == Text);
    case Part::Trait: return !token.isRole() && token.kind == Word && !isAmong(token, {"strength", "confidence"});
    case Part::Kind:
    case Part::Type: return (!token.isRole() && token.kind == Word) || (token.kind == Text && (&token + 1)->is("("));
    case Part::Clip: return token.kind != Text && std::ranges::count(clipVerbs, lowercase(token.text)) > 0;
    case Part::Comparison: return isAmong(token, {"<", "<=", ">", ">=", "=", "==", "!="});
    case Part::Change: return isAmong(token, {"=", "+=", "-="});
    case Part::Number:
    case Part::Time: return token.kind == Number;
    case Part::TimeOfDay:
        return token.kind == Number
               && (token.text.find(':') != std::string::npos || isAmong(*(&token + 1), {"am", "pm"}));
    case Part::Text: return token.kind == Text;
    case Part::Name: return token.kind != End && token.kind != Text && token.kind != Stray && !token.is("(");
    case Part::End: return token.kind == End;
    default: return sortOfPart(part).allowed != 0 ? token.isRole() : token.kind == Word;
    }
}

/// Tries each form in turn, and keeps what was wanted at the furthest token that any reached. Throws `Fault` where
/// no other form could help.
class Parser {
public:
    /// Only one that `explains` keeps what was wanted, which takes longer than the parsing does.
    Parser(const Line& line, std::size_t first, bool explains)
        : m_line(line), m_next(first), m_furthest(first), m_explains(explains)
    {
    }

    std::optional<Node> parse(std::span<const Pattern> patterns)
    {
        Node node;
        return matchAny(patterns, node) ? std::optional(std::move(node)) : std::nullopt;
    }

    [[nodiscard]] Fault fault() const { return faultAt(m_line, m_furthest, m_expected); }
    [[nodiscard]] std::vector<Expectation> expectationsAt(std::size_t index) const
    {
        return index == m_furthest ? m_expected : std::vector<Expectation>();
    }

private:
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const
    {
        return m_line.tokens[std::min(m_next + ahead, m_line.tokens.size() - 1)];
    }

    bool lacks(const Expectation& wanted)
    {
        if (!m_explains)
            return false;
        if (m_next > m_furthest) {
            m_furthest = m_next;
            m_expected.clear();
        }
        if (m_next == m_furthest)
            m_expected.push_back(wanted);
        return false;
    }

    /// A form that leaves some of its part over is not the one.
    bool isWhole(Part part)
    {
        const bool endsTest =
            part == Part::Test && (isAmong(peek(), {"or", "and"}) || peek().kind == Token::Kind::Text);
        const bool runsToEnd =
            part == Part::Test || part == Part::Effect || part == Part::Event || part == Part::Clause;
        return !runsToEnd || endsTest || peek().kind == Token::Kind::End || lacks({Part::End});
    }

    /// Most forms are ruled out by their first words, and this spares making nodes for those that come before.
    [[nodiscard]] bool isPlainlyNot(std::span<const Item> items) const
    {
        for (std::size_t ahead = 0; const Item& item : items) {
            const Token& token = peek(ahead++);
            if (item.kind == Item::Kind::Words) {
                if (!isAnyOf(token, item.words))
                    return true;
            } else if (item.kind != Item::Kind::Part || item.part > Part::Want) {
                return false; // It may take any number of tokens.
            } else if (!fits(item.part, token)) {
                return true;
            }
        }
        return false;
    }

    bool matchAny(std::span<const Pattern> patterns, Node& node)
    {
        const std::size_t first = m_next;
        const std::size_t firstPart = m_parts.size();
        node.offset = peek().offset;
        for (const Pattern& pattern : patterns) {
            if (!m_explains && isPlainlyNot(pattern.items))
                continue;
            if (pattern.form != nullptr && !pattern.form->mistake.empty()) {
                if (Parser aside(m_line, first, false); aside.match(pattern.items))
                    throw Fault{node.offset, std::string(pattern.form->mistake)};
            } else if (match(pattern.items) && isWhole(node.part)) {
                node.parts.assign(std::make_move_iterator(m_parts.data() + firstPart),
                                  std::make_move_iterator(m_parts.data() + m_parts.size()));
                m_parts.resize(firstPart);
                node.form = pattern.form;
                node.pattern = &pattern;
                node.end = m_next > first ? m_line.tokens[m_next - 1].end : node.offset;
                return true;
            }
            m_next = first;
            m_parts.resize(firstPart);
        }
        return false;
    }

    bool match(std::span<const Item> items)
    {
        return std::ranges::all_of(items, [&](const Item& item) {
            if (item.kind == Item::Kind::Words)
                return matchWords(item);
            if (item.kind == Item::Kind::Part)
                return patternsOf(item.part).empty() ? matchToken(item) : matchForms(item);
            while (attempt(item.items) && item.kind == Item::Kind::Repeated) {
            }
            return true;
        });
    }

    bool attempt(std::span<const Item> items)
    {
        const std::size_t first = m_next;
        const std::size_t parts = m_parts.size();
        if (match(items))
            return true;
        m_next = first;
        m_parts.resize(parts);
        return false;
    }

    Node& take(const Item& item)
    {
        const Token& token = peek();
        ++m_next;
        return m_parts.emplace_back(
            Node{.part = item.part, .name = item.name, .offset = token.offset, .end = token.end, .text = token.text});
    }

    bool matchWords(const Item& item)
    {
        if (!isAnyOf(peek(), item.words)) {
            for (const std::string_view word : item.words)
                lacks({Part::Keyword, word, item.isCall});
            return false;
        }
        item.isNoted ? void(take(item)) : void(++m_next);
        return true;
    }

    bool matchForms(const Item& item)
    {
        constexpr int deepest = 12;
        const std::size_t first = m_next;
        const std::size_t known = m_furthest == first ? m_expected.size() : 0;
        const Token& word = peek(peek().is("not") ? 1 : 0);
        if (m_depth == deepest
            || (item.part == Part::Fact && word.kind != Token::Kind::Text && opensOwnForm(word.text)))
            return false;
        Node node{.part = item.part, .name = item.name};
        ++m_depth;
        const bool isFound = matchAny(patternsOf(item.part), node);
        --m_depth;
        if (isFound)
            m_parts.push_back(std::move(node));
        else if (m_furthest == first && !sortOfPart(item.part).description.empty())
            std::ranges::for_each(m_expected | std::views::drop(known),
                                  [&](Expectation& each) { each.opens = item.part; });
        return isFound;
    }

    bool matchToken(const Item& item)
    {
        const Token& token = peek();
        if (!fits(item.part, token))
            return lacks({item.part, {}, item.isCall});
        if (item.part == Part::End)
            return true;
        Node& node = take(item);
        node.isRole =
            (sortOfPart(item.part).allowed != 0 && token.isRole()) || token.kind == Token::Kind::ClaimVariable;
        node.mayBeAnybody = item.mayBeAnybody || item.part == Part::Place;
        if (item.part == Part::Text)
            node.parts = piecesOf(token, m_line.text);
        else if (item.part == Part::Name)
            finishName(node);
        else if (item.part == Part::TimeOfDay)
            finishTimeOfDay(node);
        else if (token.kind == Token::Kind::Number)
            finishNumber(node);
        return true;
    }

    /// It may be several tokens, as "1st" is.
    void finishName(Node& node)
    {
        for (; peek().offset == node.end && fits(Part::Name, peek()); ++m_next)
            node.end = peek().end;
        node.text = m_line.textOf(node);
    }

    void finishTimeOfDay(Node& node)
    {
        if (isAmong(peek(), {"am", "pm"})) {
            node.text += peek().text;
            node.end = m_line.tokens[m_next++].end;
        }
        const std::optional<Minutes> time = timeOfDayIn(node.text);
        if (!time)
            throw Fault{node.offset, inQuotes(node.text) + " is not a time of day, such as 19:00"};
        node.value = node.text == "24:00" ? minutesInDay : *time;
    }

    void finishNumber(Node& node)
    {
        const std::optional<double> value = numberIn(node.text);
        if (!value || *value > 1e9)
            throw Fault{node.offset, inQuotes(node.text) + " is not a number that a rule can use"};
        node.value = *value;
        if (node.part != Part::Time)
            return;
        const std::optional<double> unit = secondsIn(peek());
        if (!unit)
            throw Fault{peek().offset,
                        peek().is(",") ? "a number takes a decimal point, not a comma" : "expected a unit: s, m or h"};
        node.value *= *unit;
        node.end = m_line.tokens[m_next++].end;
    }

    const Line& m_line;
    std::size_t m_next;
    std::size_t m_furthest;
    bool m_explains;
    std::vector<Expectation> m_expected;
    /// A stack of the parts of unfinished nodes, so that each node's own list is made once, and has no room to spare.
    boost::container::small_vector<Node, 16> m_parts;
    int m_depth = 0;
};

bool beginsBlock(Clause clause)
{
    return clause == Clause::Rule || clause == Clause::Measure || clause == Clause::Claim || clause == Clause::Names
           || clause == Clause::Lines;
}

bool mayOpen(Clause clause, Context context)
{
    if (clause == Clause::Sum || clause == Clause::Average)
        return context.block == Clause::Measure;
    return beginsBlock(clause) || context.block == Clause::Rule || context.block == Clause::Measure;
}

/// With its tokens and its clause, but no more.
Line begunLine(std::string_view text, Context above)
{
    Line line{.text = std::string(text), .tokens = tokensOf(text), .context = above};
    const Token& first = line.tokens.front();
    if ((first.kind != Token::Kind::Word && first.kind != Token::Kind::Variable) || line.tokens[1].is("("))
        return line;
    const auto opened = std::ranges::find(clauses(), lowercase(first.text), &ClauseSyntax::word);
    // "Lines" may also be a variable, at the start of a condition.
    const bool isNoSet = first.kind == Token::Kind::Variable && (line.tokens.size() < 3 || !line.tokens[2].is("("));
    if (opened == clauses().end() || !mayOpen(opened->clause, above) || (opened->clause == Clause::Lines && isNoSet)
        || (opened->clause == Clause::Names && !line.tokens[1].is("everyday")))
        return line;
    line.opensClause = true;
    line.context = {beginsBlock(opened->clause) ? opened->clause : above.block, opened->clause};
    return line;
}

std::span<const Pattern> patternsFor(const Line& line)
{
    const Clause clause = line.context.clause;
    if (clause == Clause::Claim && !line.opensClause)
        return patternsOfMoreOptions();
    if (clause == Clause::Lines && !line.opensClause)
        return patternsOfLineInSet();
    return clause != Clause::None && (line.opensClause || syntaxOf(clause).repeats)
               ? std::span(syntaxOf(clause).patterns)
               : std::span<const Pattern>();
}

void checkTokens(const Line& line)
{
    for (const Token& token : line.tokens) {
        if (token.kind == Token::Kind::OpenText)
            throw Fault{token.offset, "this text has no closing quote on its line"};
        if (token.kind == Token::Kind::Stray)
            throw Fault{token.offset, inQuotes(token.text) + " has no meaning here"
                                          + (token.text == "'" ? ". A text goes in double quotes" : "")};
    }
}

} // namespace

Line parseLine(std::string_view text, Context above)
{
    Line line = begunLine(text, above);
    if (line.isEmpty() || (line.opensClause && line.tokens.size() == 2 && syntaxOf(line.context.clause).repeats))
        return line;
    try {
        checkTokens(line);
        line.node = Parser(line, line.opensClause ? 1 : 0, false).parse(patternsFor(line));
        if (!line.node) {
            Parser parser(line, line.opensClause ? 1 : 0, true);
            std::ignore = parser.parse(patternsFor(line));
            line.fault = parser.fault();
        }
    } catch (const Fault& fault) {
        line.fault = fault;
    }
    return line;
}

std::vector<Expectation> expectationsAfter(std::string_view beginning, Context above)
{
    Line line = begunLine(beginning, above);
    std::vector<Expectation> expected;
    for (const ClauseSyntax& each : line.isEmpty() ? clauses() : std::span<const ClauseSyntax>()) {
        if (mayOpen(each.clause, above) && each.clause != Clause::Names)
            expected.push_back({Part::Keyword, each.word});
    }
    // No form takes this, so each says what it would have taken there.
    line.tokens.insert(line.tokens.end() - 1, {Token::Kind::Stray, "", beginning.size(), beginning.size()});
    try {
        Parser parser(line, line.opensClause ? 1 : 0, true);
        std::ignore = parser.parse(patternsFor(line));
        std::ranges::copy(parser.expectationsAt(line.tokens.size() - 2), std::back_inserter(expected));
    } catch (const Fault&) { // Nothing could mend what came before.
    }
    return expected;
}

} // namespace hearsay::syntax
