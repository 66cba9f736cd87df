#include "story/syntax/Part.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace hearsay::syntax {
namespace {

// clang-format off
constexpr auto partSorts = std::to_array<PartSort>({
    {Part::Person, "person", "a person", "A", sorts::person},
    {Part::Thing, "thing", "a thing", "T", sorts::thing},
    {Part::Body, "body", "a person", "A", sorts::person | sorts::thing},
    {Part::Subject, "subject", "a person", "X", sorts::any},
    {Part::Argument, "argument", "a person", "X", sorts::any},
    {Part::Variable, "variable", "a variable", "A", sorts::anyRole},
    {Part::ClaimVariable, "claim-variable", "a claim variable, such as ?News", "?News"},
    {Part::Role, "role", "a variable", "A", sorts::anyRole},
    {Part::Faction, "faction", "a group, such as G or @guild", "G", sorts::group},
    {Part::Place, "place", "a place's id, such as mill or \"Old Mill\"", "PLACE", sorts::place},

    {Part::Kind, "kind", "a kind or an event, such as theft(A, B)"},
    {Part::Type, "type", "an event, such as kiss(A, B)"},
    {Part::Tag, "tag", "a tag"},
    {Part::Trait, "trait", "a trait", "temper"},
    {Part::Group, "group", "a group's id", "servants"},
    {Part::ThingTag, "thing-tag", "a thing's tag", "poison"},
    {Part::Want, "want", "a kind of want, such as revenge", "love"},
    {Part::Name, "name", "a name of one word, such as jealous-suspicion"},
    {Part::Word, "word", "a name in lower case"},
    {Part::Clip, "clip", "a clip, such as whispers or weeps"},
    {Part::Keyword, "how"},
    {Part::Comparison, "comparison", "a comparison, such as \"> 50\"", ">"},
    {Part::Change, "change", R"("=", "+=" or "-=")", "+="},
    {Part::Number, "number", "a number", "50"},
    {Part::Time, "time", "a time, such as 40s or 5m", "2m"},
    {Part::TimeOfDay, "time-of-day", "a time of day", "19:00"},
    {Part::End, "end", "the end of the line"},

    {Part::Text, "text", "a text in double quotes"},
    {Part::Plain, "plain"},
    {Part::Blank, "blank"},

    {Part::Claim, "claim", "a claim, such as affair(B, C) or ?News", "CLAIM"},
    {Part::Fact, "fact", "a claim, such as affair(B, C) or ?News", "CLAIM"},
    {Part::Tie, "tie", "a kind and two people, such as friend(A, B)", "rival(A, B)"},
    {Part::Deed, "deed", "an event, such as kiss(A, B)", "kiss(A, B)"},
    {Part::Tags, "tags", "", "[harm]"},
    {Part::Manner, "manner", "", "slyly"},
    {Part::Quantity, "quantity", "a number, such as 50 or stress(A)", "stress(A)"},
    {Part::Sum, "sum", "a number, such as 50 or stress(A)", "SUM"},
    {Part::Event, "event", "an event, such as kiss(A, B)", "EVENT"},
    {Part::Test, "test", "a condition, such as friend(A, B)"},
    {Part::Condition, "condition", "a condition, such as friend(A, B)"},
    {Part::Effect, "effect", "an effect"},
    {Part::Variant, "variant"},
    {Part::Option, "option"},
    {Part::Limit, "limit"},
    {Part::Clause, "clause"},
});
// clang-format on

static_assert(std::ranges::is_sorted(partSorts, {}, &PartSort::part)
              && partSorts.size() == static_cast<std::size_t>(Part::Clause) + 1);

} // namespace

const PartSort& sortOfPart(Part part)
{
    return partSorts[static_cast<std::size_t>(part)];
}

Part partCalled(std::string_view name)
{
    const auto found = std::ranges::find(partSorts, name, &PartSort::name);
    if (found == partSorts.end())
        throw std::logic_error("no part is called " + std::string(name));
    return found->part;
}

} // namespace hearsay::syntax
