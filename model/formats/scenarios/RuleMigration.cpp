#include "formats/scenarios/RuleMigration.h"

#include "core/Text.h"
#include "scenario/ReservedWords.h"
#include "story/syntax/Renaming.h"
#include <ranges>

namespace hearsay {
namespace {

using syntax::Clause;
using syntax::Line;
using syntax::Node;
using syntax::Respelling;
using syntax::Token;
using syntax::Tree;

/// Calls `visit(tokens, index)` for each word before a bracket, but for `member(A, cooks)` and its like.
void forEachCall(const Line& line, const auto& visit)
{
    const std::span tokens(line.tokens);
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const bool isMembership = (tokens[i].is("member") || tokens[i].is("tagged")) && i + 4 < tokens.size()
                                  && tokens[i + 3].is(",") && !tokens[i + 4].isRole();
        if (tokens[i].kind == Token::Kind::Word && tokens[i + 1].is("(") && !isMembership)
            visit(tokens, i);
    }
}

bool beginsWithVariable(const Line& line)
{
    const std::span tokens(line.tokens);
    if (tokens[0].kind != Token::Kind::Variable || tokens.size() <= 2)
        return false;
    const std::string word = lowercase(tokens[0].text);
    if (word == "measure")
        return tokens[2].offset > tokens[1].end || tokens[1].is("dies") || tokens[1].is("departs")
               || tokens[1].is("arrives");
    constexpr auto neverClauses =
        std::to_array<std::string_view>({"ending", "guarded", "after", "wait", "lapses", "paced", "invented"});
    return std::ranges::count(neverClauses, word) > 0 || (word == "say" && tokens[1].kind == Token::Kind::Word)
           || (word == "act" && !tokens[1].isRole());
}

void spellFullNames(const Node& text, const std::set<std::string>& claimVariables, bool areNamesFull,
                    std::vector<Respelling>& changes)
{
    const auto isClaim = [&](const Node& role) {
        return role.text.starts_with('?') || claimVariables.contains('?' + role.text);
    };
    // The people within a claim went by their everyday names if anybody in the sentence did.
    bool hasEverydayName = false;
    std::vector<const Node*> bare;
    for (const Node& blank : text.parts) {
        const Node* role = blank.find("A");
        const Node* form = blank.find("form");
        if (role == nullptr || blank.text == "place" || blank.text == "time")
            continue;
        if (blank.parts.size() == 1)
            bare.push_back(role);
        hasEverydayName |=
            blank.find("B") != nullptr || (form != nullptr ? form->text == "name" : !areNamesFull && !isClaim(*role));
    }
    for (const Node* role : bare) {
        if (isClaim(*role) ? !hasEverydayName : areNamesFull)
            changes.push_back({role->end, role->end, ".full"});
    }
}

} // namespace

std::set<std::string> wordsCalledIn(const std::vector<std::string>& rules)
{
    std::set<std::string> words;
    for (const Tree tree(rules); const Line& line : tree.lines())
        forEachCall(line, [&](std::span<const Token> tokens, std::size_t i) { words.insert(tokens[i].text); });
    return words;
}

std::set<std::string> wordsMadeBy(const std::vector<std::string>& rules)
{
    std::set<std::string> words;
    for (const Tree tree(rules); const Line& line : tree.lines()) {
        forEachCall(line, [&](std::span<const Token> tokens, std::size_t i) {
            const std::string& word = tokens[i].text;
            const bool isMade =
                i > 0 && (tokens[i - 1].is("do") || tokens[i - 1].is("link") || tokens[i - 1].is("unlink"));
            // Within a claim or an event, these could never have had their built-in meanings.
            const bool isTest = line.context.clause != Clause::On && line.context.clause != Clause::Unless
                                && (i == 0
                                    || std::ranges::count(std::array<std::string, 5>{"when", "not", "or", "if", "and"},
                                                          lowercase(tokens[i - 1].text))
                                           > 0);
            const bool isMisused =
                std::ranges::count(conditionWords, word) > 0 && (!isTest || word == "member" || word == "tagged");
            if (isMade || isMisused)
                words.insert(word);
        });
    }
    return words;
}

std::set<std::string> wordsLinkedBy(const std::vector<std::string>& rules)
{
    std::set<std::string> words;
    for (const Tree tree(rules); const Line& line : tree.lines()) {
        forEachCall(line, [&](std::span<const Token> tokens, std::size_t i) {
            if (i > 0 && (tokens[i - 1].is("link") || tokens[i - 1].is("unlink")))
                words.insert(tokens[i].text);
        });
    }
    return words;
}

std::vector<std::string> withWordsRenamed(const std::vector<std::string>& rules, const Renamings& renamings)
{
    return Tree(rules).entries([&](const Line& line, std::vector<Respelling>& changes) {
        forEachCall(line, [&](std::span<const Token> tokens, std::size_t i) {
            if (const auto found = renamings.find(tokens[i].text); found != renamings.end())
                changes.push_back({tokens[i].offset, tokens[i].end, found->second});
        });
    });
}

std::set<std::string> variablesThatOpenClauses(const std::vector<std::string>& rules)
{
    std::set<std::string> variables;
    for (const Tree tree(rules); const Line& line : tree.lines()) {
        if (beginsWithVariable(line))
            variables.insert(line.tokens.front().text);
    }
    return variables;
}

std::vector<std::string> withVariableRenamed(const std::vector<std::string>& rules, const std::string& variable,
                                             const std::string& newName)
{
    return Tree(rules).entries([&](const Line& line, std::vector<Respelling>& changes) {
        for (const Token& token :
             std::span(line.tokens).subspan(line.opensClause && !beginsWithVariable(line) ? 1 : 0)) {
            if (token.kind == Token::Kind::Variable && token.text == variable)
                changes.push_back({token.offset, token.end, newName});
        }
        renameInBlanks(line, variable, newName, changes);
    });
}

std::vector<std::string> withFullNamesSpelt(const std::vector<std::string>& rules)
{
    const Tree tree(rules);
    std::map<const Line*, std::vector<Respelling>> changesByLine;
    std::set<std::size_t> emptied;
    bool areNamesFull = true;
    for (const syntax::Block block : tree.blocks()) {
        if (const Line& head = block.front(); head.context.block == Clause::Names && head.node) {
            areNamesFull = false;
            changesByLine[&head].push_back({0, head.tokens.back().end, ""});
            emptied.insert(head.entry);
        }
        std::set<std::string> claimVariables;
        for (const Line& line : block) {
            for (const Token& token : line.tokens) {
                if (token.kind == Token::Kind::ClaimVariable)
                    claimVariables.insert(token.text);
            }
        }
        for (const Line& line : block.front().context.block == Clause::Rule ? block : syntax::Block()) {
            forEachNode(line, [&](const Node& node) {
                if (node.part == syntax::Part::Text)
                    spellFullNames(node, claimVariables, areNamesFull, changesByLine[&line]);
            });
        }
    }
    std::vector<std::string> lines =
        tree.entries([&](const Line& line, std::vector<Respelling>& changes) { changes = changesByLine[&line]; });
    for (const std::size_t entry : emptied | std::views::reverse) {
        if (lines[entry].empty())
            lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(entry));
    }
    return lines;
}

} // namespace hearsay
