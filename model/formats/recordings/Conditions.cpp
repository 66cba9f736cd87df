#include "formats/recordings/Conditions.h"

#include "core/Text.h"
#include "formats/recordings/Ids.h"
#include "story/rules/LineSetBuilder.h"
#include "story/rules/Roles.h"
#include "story/syntax/LineParser.h"

namespace hearsay {

/// They are read as the conditions of a line with no words.
Rule conditionsIn(const JsonField& field, std::string_view opening, const Run& run, Lexicon& lexicon,
                  Diagnostics& diagnostics)
{
    constexpr std::size_t longest = 4000;
    std::vector<std::string> conditions;
    for (const std::string text = field.text(); const std::string_view each : linesOf(text)) {
        if (!trimmed(each).empty())
            conditions.emplace_back(each);
    }
    if (conditions.empty() || field.text().size() > longest)
        field.fail(conditions.empty() ? "this needs a condition" : "this is " + overLimit(longest, "bytes"));
    const syntax::Line line = syntax::parseLine("\"\" if " + std::string(opening) + joined(conditions, " and "),
                                                {syntax::Clause::Lines, syntax::Clause::Lines});
    if (line.fault)
        field.fail(line.fault->cause);
    std::vector<Mention> mentions;
    LineSet::Line built;
    try {
        built = buildLine(line, {}, {{}, lexicon, mentions, run.society().canon().words(), {}, Succession({})});
        settleRoles(built, lexicon);
    } catch (const InputError& error) {
        field.fail(error.errors().front().cause);
    }
    for (const Mention& mention : mentions) {
        const auto isOf = [&](Mention::Kind kind) { return mention.kind == kind; };
        if (isOf(Mention::Kind::Claim))
            checkKind(mention.word, field, run, diagnostics);
        else if (isOf(Mention::Kind::Person) || isOf(Mention::Kind::Place) || isOf(Mention::Kind::Group))
            checkId(mention.word.substr(mention.word.starts_with('@') ? 1 : 0), sorts::anyRole, field, run);
        else if (isOf(Mention::Kind::Trait) && !run.society().lexicon().find(mention.word))
            diagnostics.warn(field.location(), "nobody has the trait " + inQuotes(mention.word)
                                                   + didYouMean(mention.word, builtInTraits));
    }
    const auto isUntracked = [&](const Test& test) {
        const Lexicon& own = run.society().lexicon();
        const bool isKept = own.tracksKnowingOfAll
                            || (!test.claim.isVariable() && test.claim.kind.index() < own.size()
                                && own[test.claim.kind].isKnowingAskedAbout);
        return (test.form->test.reads == Reads::Sightings && !run.society().sightings().areUsed)
               || (test.form->test.reads == Reads::Belief && test.b != omitted && !isKept);
    };
    for (const Condition& condition : built.rule.conditions) {
        if (std::ranges::any_of(condition.anyOf, isUntracked))
            field.fail("people keep track of " + inQuotes(condition.text)
                       + " only if a rule or a set of lines asks the same");
    }
    return std::move(built.rule);
}

} // namespace hearsay
