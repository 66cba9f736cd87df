#include "story/forms/RuleForm.h"

namespace hearsay {

std::span<const RuleForm> eventForms()
{
    // clang-format off
    static const std::vector<RuleForm> forms{
        {.syntax = "<deed> {<tags>} {about <claim>} {<tags>}", .sentence = "{deed} happens[, tagged {tags}][, and it is said that {claim}]",
         .note = "`any(A, B)` is of any type, and `[not harm]` lacks that tag. A `mutual` event matches in either order"},
        {.syntax = "<A:person?> sees <event>", .sentence = "{A} witnesses {event}", .note = "once for each witness"},
        {.syntax = "<A:person?> tells <B:person?> <claim> {<tags>}", .sentence = "{A} tells {B} that {claim}[, tagged {tags}]",
         .note = "believed or not. It may be tagged `lie`, `gossip`, `garbled` or `answer`", .event = words::tell},
        {.syntax = "<A:person?> learns <claim> {from <B:person?>}", .sentence = "{A} comes to believe that {claim}[, on the word of {B}]",
         .event = words::learns},
        {.syntax = "<A:person?> doubts <claim>", .sentence = "contrary evidence ends {A}'s belief that {claim}", .event = words::doubts},
    };
    // clang-format on
    return forms;
}

} // namespace hearsay
