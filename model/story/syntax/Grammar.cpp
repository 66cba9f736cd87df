#include "story/syntax/Grammar.h"

#include "scenario/Person.h"
#include "story/forms/RuleForm.h"

#include <map>
#include <ranges>
#include <set>

namespace hearsay::syntax {
namespace {

std::vector<std::string_view> choicesIn(std::string_view text)
{
    std::vector<std::string_view> words;
    for (const auto word : std::views::split(text, '|'))
        words.emplace_back(word.begin(), word.end());
    return words;
}

/// From what stands between angle brackets. A word in quotes is noted as a choice of several would be.
Item itemOfPart(std::string_view text)
{
    if (text.find('|') != std::string_view::npos || text.starts_with('\''))
        return {.words = choicesIn(text.starts_with('\'') ? text.substr(1, text.size() - 2) : text),
                .isNoted = true,
                .name = sortOfPart(Part::Keyword).name};
    Item item{.kind = Item::Kind::Part, .mayBeAnybody = text.ends_with('?')};
    text.remove_suffix(item.mayBeAnybody ? 1 : 0);
    item.name = text.substr(0, text.find(':'));
    item.part = partCalled(text.substr(text.find(':') + 1));
    return item;
}

/// Takes items off the front, as far as a closing brace.
std::vector<Item> takeItems(std::string_view& syntax)
{
    std::vector<Item> items;
    const auto take = [&](std::size_t size) {
        return std::exchange(syntax, syntax.substr(std::min(size, syntax.size()))).substr(0, size);
    };
    while (!syntax.empty() && syntax.front() != '}') {
        if (syntax.front() == ' ') {
            take(1);
        } else if (syntax.front() == '{') {
            take(1);
            std::vector<Item> inner = takeItems(syntax);
            const bool recurs = take(syntax.starts_with("}*") ? 2 : 1).size() == 2;
            items.push_back({.kind = recurs ? Item::Kind::Repeated : Item::Kind::Optional, .items = std::move(inner)});
        } else if (syntax.front() == '<') {
            const std::string_view part = take(syntax.find('>') + 1);
            items.push_back(itemOfPart(part.substr(1, part.size() - 2)));
        } else {
            const bool isBracket = std::string_view("()[]").find(syntax.front()) != std::string_view::npos;
            if (syntax.front() == '(')
                items.back().isCall = true;
            items.push_back({.words = choicesIn(take(isBracket ? 1 : syntax.find_first_of(" ,{}<()[]", 1)))});
        }
    }
    return items;
}

Pattern patternOf(std::string_view syntax, std::string_view sentence, const RuleForm* form = nullptr)
{
    return {form, takeItems(syntax), sentence};
}

std::vector<Pattern> patternsFrom(std::span<const RuleForm> forms)
{
    std::vector<Pattern> patterns;
    for (const RuleForm& form : forms)
        patterns.push_back(patternOf(form.syntax, form.sentence, &form));
    std::ranges::stable_partition(patterns, [](const Pattern& each) { return each.form->mistake.empty(); });
    return patterns;
}

struct Alternative {
    const char* syntax = "";
    const char* sentence = "{parts}";
};

std::vector<Pattern> anyOf(std::initializer_list<Alternative> alternatives)
{
    std::vector<Pattern> patterns;
    for (const auto& [syntax, sentence] : alternatives)
        patterns.push_back(patternOf(syntax, sentence));
    return patterns;
}

std::vector<Pattern> compile(Part part)
{
    // clang-format off
    switch (part) {
    case Part::Claim:
    case Part::Fact: return anyOf({{"{<'not'>} <claim-variable>"}, {"{<'not'>} <kind>(<argument?>{, <argument?>}*)"}});
    case Part::Tie: return anyOf({{"<kind>(<argument>, <argument>)"}});
    case Part::Deed: return anyOf({{"<type>(<argument?>{, <argument?>}*)"}});
    case Part::Tags: return anyOf({{"[{<'not'>} <tag>{, {<'not'>} <tag>}*]"}});
    case Part::Manner: return anyOf({{"<tags>", "tagged {tags}"}, {"<slyly|secretly>"}, {"about <claim>", "saying that {claim}"},
                                     {"size <sum>", "of size {sum}"}});
    case Part::Quantity: return patternsFrom(numberForms());
    case Part::Sum: return anyOf({{"{<+|->}* <quantity> {<+|-> {<+|->}* <quantity>}*"}});
    case Part::Event: return patternsFrom(eventForms());
    case Part::Test: return patternsFrom(conditionForms());
    case Part::Condition: return anyOf({{"{<'not'>} <test> {or {<'not'>} <test>}*", "{test or}"}});
    case Part::Effect: return patternsFrom(effectForms());
    case Part::Variant: return anyOf({{"<text> {if <condition> {and <condition>}*}", "{text}[ if {condition and}]"}});
    case Part::Option:
        return anyOf({{"<text>"}, {"<'interest'> <number>", "with an interest of {number}"}, {"<'denied'> <text>", "denied as {text}"},
                      {"<romantic|lasting|misdeed>"}, {"<'remembered'> <time>", "remembered for {time}"},
                      {"one <'culprit'>", "with one culprit"}});
    case Part::Limit: return anyOf({{"for anyone", "for anybody"}, {"for <role> {,|and <role>}*", "for the same {role and}"}});
    default: return {};
    }
    // clang-format on
}

} // namespace

std::span<const Pattern> patternsOf(Part part)
{
    static const auto all = [] {
        std::array<std::vector<Pattern>, static_cast<std::size_t>(Part::Clause) + 1> byPart;
        for (std::size_t i = 0; i < byPart.size(); ++i)
            byPart[i] = compile(static_cast<Part>(i));
        return byPart;
    }();
    return all[static_cast<std::size_t>(part)];
}

std::span<const ClauseSyntax> clauses()
{
    constexpr bool repeats = true, once = false;
    // clang-format off
    static const std::vector<ClauseSyntax> table{
        {Clause::Rule, "rule", "Beat", once, anyOf({{"<name>"}})},
        {Clause::Measure, "measure", "Count", once, anyOf({{"<name>"}})},
        {Clause::Claim, "claim", "Word", once,
         anyOf({{"<kind>({<person|thing|place>} <variable>{, {<person|thing|place>} <variable>}*) {<option>}*"}})},
        {Clause::Names, "names", "Names", once, anyOf({{"everyday", "are everyday ones"}})}, // Files of rules may have it, though all names now are.
        {Clause::Lines, "lines", "Lines", once, anyOf({{"<name>(<role>{, <role>}*)"}})},
        {Clause::After, "after", "After", once, anyOf({{"<name> {or <name>}*", "{name or}"}})},
        {Clause::Wait, "wait", "Wait", once, anyOf({{"<time> {.. <longest:time>}", "{time}[ to {longest}]"}})},
        {Clause::On, "on", "When", repeats, anyOf({{"<event>"}})},
        {Clause::Unless, "unless", "Unless", repeats, anyOf({{"<event>"}})},
        {Clause::Within, "within", "Within", once, anyOf({{"<time>"}})},
        {Clause::When, "when", "When", repeats, anyOf({{"<condition>"}})},
        {Clause::Pick, "pick", "Cast", repeats,
         anyOf({{"<variable> by <sum>", "{variable} goes to whoever scores most by {sum}"}, {"<variable> at random", "{variable} is picked at random"}})},
        {Clause::Chance, "chance", "Luck", once, anyOf({{"<number> %", "it happens {number} times in 100"}})},
        {Clause::OneOf, "one", "Odds", once, anyOf({{"of <word> {weight <sum>}", "[{sum} shares ]in the draw for {word}"}})},
        {Clause::Delay, "delay", "Delay", once, anyOf({{"<time> {.. <longest:time>}", "by {time}[ to {longest}]"}})},
        {Clause::Again, "again", "Again", once,
         anyOf({{"after <time> {<limit>}", "after {time}[ {limit}]"}, {"<'never'> {<limit>}", "never[ {limit}]"}, {"{<limit>}", "at any time[ {limit}]"}})},
        {Clause::EitherWay, "either", "Note", once, anyOf({{"way", "a pair counts once, either way round"}})},
        {Clause::Then, "then", "Then", repeats, anyOf({{"<effect>"}})},
        {Clause::Tell, "tell", "Tell", repeats, anyOf({{"<variant> {<variant>}*", "{variant or}"}})},
        {Clause::Title, "title", "Title", once, anyOf({{"<text>"}})},
        {Clause::Say, "say", "Say", repeats, anyOf({{"{<A:person>} <variant> {<variant>}*", "[{A} says ]{variant or}"}})},
        {Clause::Act, "act", "Show", repeats,
         anyOf({{"<A:person> <clip> {to|at|on|with|from|for|about|over|against} {<B:person>}", "{A} {clip}[ towards {B}]"}})},
        {Clause::Ending, "ending", "Note", once, anyOf({{"", "it ends the plot"}})},
        {Clause::Guarded, "guarded", "Note", once, anyOf({{"", "it leaves the player free, and keeps children out of romances"}})},
        {Clause::Lapses, "lapses", "Lapse", once, anyOf({{"after <time>", "after {time} with no beat"}})},
        {Clause::Paced, "paced", "Pace", once, anyOf({{"{weight <sum>}", "it waits for its turn[, with {sum} shares]"}})},
        {Clause::Invented, "invented", "Note", once, anyOf({{"", "it rests on nothing that you wrote"}})},
        {Clause::Sum, "sum", "Total", once, anyOf({{"<sum>", "of {sum}"}})},
        {Clause::Average, "average", "Mean", once, anyOf({{"<sum>", "of {sum}"}})},
    };
    // clang-format on
    return table;
}

const ClauseSyntax& syntaxOf(Clause clause)
{
    return *std::ranges::find(clauses(), clause, &ClauseSyntax::clause);
}

std::span<const Pattern> patternsOfMoreOptions()
{
    static const std::vector<Pattern> patterns = anyOf({{"<option> {<option>}*"}});
    return patterns;
}

std::span<const Pattern> patternsOfLineInSet()
{
    static const std::vector<Pattern> patterns = anyOf({{"<variant>"}});
    return patterns;
}

bool opensOwnForm(std::string_view word)
{
    static const auto words = [] {
        std::set<std::string_view> all(builtInTraits.begin(), builtInTraits.end());
        all.insert("stress");
        for (const Part part : {Part::Test, Part::Quantity}) {
            for (const Pattern& pattern : patternsOf(part)) {
                if (const Item& first = pattern.items.front(); first.isCall)
                    all.insert(first.words.begin(), first.words.end());
            }
        }
        return all;
    }();
    return words.contains(word);
}

} // namespace hearsay::syntax
