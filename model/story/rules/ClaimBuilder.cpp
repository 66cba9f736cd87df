#include "story/rules/ClaimBuilder.h"

#include "core/Text.h"
#include "scenario/ReservedWords.h"

namespace hearsay {
namespace {

using syntax::Node;

void addOption(const Node& option, const PartBuilder& parts, Word kind, ClaimWording& claim, Lexicon& lexicon)
{
    const Node& first = option.parts.front();
    const Node& last = option.parts.back();
    if (claim.wording.empty() != (first.part == syntax::Part::Text))
        parts.fail(option, claim.wording.empty() ? "expected the claim's wording, in double quotes"
                                                 : "a claim has one wording");
    if (first.part == syntax::Part::Text) {
        claim.wording = parts.wording(first, "");
    } else if (first.text == "denied") {
        claim.denial = parts.wording(last, "");
    } else if (first.text == "interest") {
        if (last.value > 100)
            parts.fail(last, "interest runs from 0 to 100");
        lexicon[kind].interest = static_cast<float>(last.value);
    } else if (first.text == "remembered") {
        if (last.value <= 0)
            parts.fail(last, "a claim is remembered for more than no time");
        lexicon[kind].rememberedFor = static_cast<float>(last.value);
    } else if (first.text == "romantic") {
        lexicon.markRomantic(kind);
    } else {
        Meaning& meaning = lexicon[kind];
        (first.text == "lasting"   ? meaning.isLasting
         : first.text == "misdeed" ? meaning.isMisdeed
                                   : meaning.hasOneCulprit) = true;
    }
}

} // namespace

std::pair<Word, ClaimWording> buildClaim(syntax::Block block, const BuildContext& context)
{
    const syntax::Line& head = block.front();
    const Node& name = head.node->parts.front();
    if (std::ranges::count(conditionWords, name.text) > 0)
        context.fail(head, name.offset, mendFor(name.text));
    const Word kind = context.lexicon.intern(name.text);
    Rule roles{.needed = setOf(0, 1, 2, 3)};
    std::array<Sorts, limits::subjects> signature{};
    for (const Node& part : head.node->parts) {
        if (roles.roles.size() == limits::subjects && (part.isRole || part.part == syntax::Part::Keyword))
            context.fail(head, part.offset,
                         "this is " + overLimit(limits::subjects, "people, things and places in one claim"));
        if (part.part == syntax::Part::Keyword)
            signature[roles.roles.size()] = part.text == "person"  ? sorts::person
                                            : part.text == "thing" ? sorts::thing
                                                                   : sorts::place;
        else if (part.isRole)
            roles.roles.push_back(part.text);
    }
    if (context.lexicon[kind].isRelationship && signature != decltype(signature)())
        context.fail(head, name.offset, "a relationship is between two people");
    context.lexicon[kind].signature = signature;

    ClaimWording claim;
    for (const syntax::Line& line : block) {
        for (const Node& part : line.node ? std::span(line.node->parts) : std::span<const Node>()) {
            if (part.part == syntax::Part::Option)
                addOption(part, PartBuilder(context, line, roles, true), kind, claim, context.lexicon);
        }
    }
    if (claim.wording.empty())
        context.fail(head, head.tokens.back().offset, "expected the claim's wording, in double quotes");
    return {kind, std::move(claim)};
}

} // namespace hearsay
