#include "story/rules/RuleExcerpts.h"

#include "core/Text.h"

namespace hearsay {

std::vector<RuleExcerpt> excerptsOf(std::string_view text)
{
    constexpr std::string_view opening = "rule ";
    std::vector<RuleExcerpt> paragraphs(1);
    for (std::size_t number = 1; const std::string_view line : linesOf(text)) {
        if (trimmed(line).empty()) {
            paragraphs.emplace_back();
        } else {
            RuleExcerpt& paragraph = paragraphs.back();
            paragraph.firstLine = paragraph.lines.empty() ? number : paragraph.firstLine;
            paragraph.lines.emplace_back(line);
            if (line.starts_with(opening))
                paragraph.name = trimmed(line.substr(opening.size()));
        }
        ++number;
    }
    std::erase_if(paragraphs, [](const RuleExcerpt& paragraph) { return paragraph.name.empty(); });
    return paragraphs;
}

} // namespace hearsay
