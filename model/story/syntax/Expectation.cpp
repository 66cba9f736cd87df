#include "story/syntax/Expectation.h"

#include "core/Text.h"
#include "story/forms/Clip.h"
#include "story/syntax/Grammar.h"
#include <ranges>

namespace hearsay::syntax {
namespace {

std::string descriptionOf(std::span<const Expectation> expected)
{
    std::vector<std::string> all;
    for (const Expectation& each : expected) {
        const Part part = each.opens.value_or(each.part);
        std::string text = part == Part::Keyword ? inQuotes(each.word) : std::string(sortOfPart(part).description);
        const bool goesWithoutSaying =
            part == Part::Keyword && (each.word == "+" || each.word == "-" || each.word == "_");
        if (!goesWithoutSaying && std::ranges::count(all, text) == 0)
            all.push_back(std::move(text));
    }
    return listed(all, "or");
}

std::string hintFor(const Token& token, std::span<const Expectation> expected)
{
    const auto expects = [&](Part part) {
        return std::ranges::any_of(expected,
                                   [&](const Expectation& each) { return each.opens.value_or(each.part) == part; });
    };
    if (token.kind == Token::Kind::Word
        && (expects(Part::Person) || expects(Part::Body) || expects(Part::Subject) || expects(Part::Argument)
            || expects(Part::Thing)))
        return ". Write " + capitalised(token.text) + " for a variable, or @" + token.text + " for an id";
    if (token.is("and"))
        return ". Give each part a line of its own";
    if (expects(Part::Clip))
        return didYouMean(token.text, clipVerbs);
    return token.text.size() > 1 ? didYouMean(token.text, expected | std::views::transform(&Expectation::word)) : "";
}

std::string expecting(const std::string& what, const Token& token)
{
    return "expected " + what
           + (token.kind == Token::Kind::End ? ", but the line ends" : ", not " + inQuotes(token.text));
}

} // namespace

Fault faultAt(const Line& line, std::size_t index, std::span<const Expectation> expected)
{
    const Token& token = line.tokens[index];
    const Token& first = line.tokens.front();
    const Token& before = line.tokens[index > 0 ? index - 1 : 0];
    const bool isAtBareWord = index <= 1 && first.kind == Token::Kind::Word && !line.tokens[1].is("(");
    if (line.context.block == Clause::None || (line.context.block == Clause::Names && !line.opensClause))
        return {first.offset, expecting(R"("rule" and a name, or "claim". A note starts with "#")", first)
                                  + didYouMean(first.text, std::array{"rule", "claim", "measure"})};
    if (!line.opensClause && line.context.block != Clause::Claim && (expected.empty() || isAtBareWord)) {
        std::vector<std::string_view> known{"link", "unlink"};
        std::ranges::transform(clauses(), std::back_inserter(known), &ClauseSyntax::word);
        if (expected.empty()
            || std::ranges::count(std::array<std::string_view, 7>{"not", "do", "link", "unlink", "_", "time", "day"},
                                  first.text)
                   == 0)
            return {first.offset,
                    expecting("a clause word, such as when, then or tell", first) + didYouMean(first.text, known)};
    }
    if (token.is(",") && before.kind == Token::Kind::Number && line.tokens[index + 1].kind == Token::Kind::Number)
        return {token.offset, "a number takes a decimal point, not a comma"};
    const Token& called = token.is("(") ? before : token;
    if (called.kind == Token::Kind::Variable && (&called + 1)->is("("))
        return {called.offset, "a capital letter marks a person. Write " + inQuotes(lowercase(called.text))};
    Fault fault{token.offset, expecting(descriptionOf(expected), token) + hintFor(token, expected)};
    if (line.opensClause && first.kind == Token::Kind::Variable && index <= 2 && token.kind != Token::Kind::End
        && line.tokens[1].kind == Token::Kind::Word)
        fault.cause += ". " + inQuotes(first.text) + " opens a clause, so call a variable " + first.text + '_';
    return fault;
}

} // namespace hearsay::syntax
