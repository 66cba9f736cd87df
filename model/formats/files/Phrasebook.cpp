#include "formats/files/Phrasebook.h"

#include "core/Text.h"
#include "formats/files/Files.h"

namespace hearsay {

Phrasebook::Phrasebook(const std::string& path)
{
    const std::string text = readText(path);
    for (const std::string_view line : linesOf(text)) {
        const std::size_t gap = line.find(' ');
        const std::size_t arrow = line.find(" => ");
        if (arrow != std::string_view::npos && !line.starts_with('#'))
            m_entries[std::string(line.substr(0, gap))].push_back(
                {std::string(trimmed(line.substr(gap, arrow - gap))), std::string(line.substr(arrow + 4))});
    }
}

std::span<const Phrasebook::Entry> Phrasebook::under(std::string_view heading) const
{
    const auto found = m_entries.find(heading);
    return found != m_entries.end() ? std::span(found->second) : std::span<const Entry>();
}

std::string Phrasebook::find(std::string_view heading, std::string_view key) const
{
    const std::span<const Entry> entries = under(heading);
    const auto found = std::ranges::find(entries, key, &Entry::key);
    return found != entries.end() ? found->value : "";
}

std::string filledIn(std::string_view wording, const Phrasebook::Fillings& fillings)
{
    std::string text;
    while (!wording.empty()) {
        const std::size_t close = wording.front() == '{' ? wording.find('}') : std::string_view::npos;
        const auto found =
            close != std::string_view::npos ? fillings.find(wording.substr(1, close - 1)) : fillings.end();
        text += found != fillings.end() ? std::string_view(found->second) : wording.substr(0, 1);
        wording.remove_prefix(found != fillings.end() ? close + 1 : 1);
    }
    return text;
}

} // namespace hearsay
