#include "formats/markup/FrontMatter.h"

#include "core/Text.h"
#include "formats/json/JsonText.h"

namespace hearsay::notes {
namespace {

/// After the key, or the dash of an item.
std::string_view valueOnLine(std::string_view line)
{
    line = trimmed(line);
    while (line.starts_with("- "))
        line = trimmed(line.substr(2));
    const std::size_t colon = line.starts_with('[') || line.starts_with('"') ? std::string_view::npos : line.find(": ");
    return colon == std::string_view::npos ? line : trimmed(line.substr(colon + 2));
}

std::string withLinksQuoted(std::string_view line)
{
    const std::string_view value = valueOnLine(line);
    const bool isTag = value.size() > 1 && value[0] == '#' && value[1] != ' ' && !trimmed(line).starts_with('#');
    const bool isListOfLinks = value.starts_with("[[[") || value.starts_with("[ [[") || value.starts_with("[#");
    const bool isLink = value.starts_with("[[") || value.starts_with("![[");
    const bool isBlank = value.starts_with("{{"); // Left by a template.
    std::string mended(
        line.substr(0, isTag || isListOfLinks || isLink || isBlank ? value.data() - line.data() : line.size()));
    for (std::size_t at = 0;
         at < std::min<std::size_t>(mended.size(), 200) && (mended[at] == '\t' || mended[at] == ' '); ++at)
        mended[at] = ' ';
    if (isListOfLinks && value.ends_with(']'))
        return mended + JsonText(value.substr(1, value.size() - 2)).text();
    return isTag || isListOfLinks || isLink || isBlank ? mended + JsonText(value).text() : mended;
}

/// Each field alone, and one that is at fault as the rest of its first line.
DataTree fieldsOneByOne(std::span<const std::string> lines)
{
    DataTree fields{DataTree::Shape::Map};
    const auto goesOn = [](const std::string& line) { return line.empty() || line[0] == ' ' || line[0] == '-'; };
    while (!lines.empty()) {
        const auto count = static_cast<std::size_t>(std::ranges::find_if_not(lines.subspan(1), goesOn) - lines.begin());
        DataTree field;
        try {
            field = yamlTreeOf(joined(lines.first(count), "\n"), {});
        } catch (const InputError&) { // It has been reported.
        }
        const std::size_t colon = lines[0].find(':');
        if (field.isMap())
            std::ranges::move(field.items, std::back_inserter(fields.items));
        else if (colon != std::string::npos)
            fields.items.push_back({.key = lines[0].substr(0, colon),
                                    .text = std::string(trimmed(std::string_view(lines[0]).substr(colon + 1)))});
        lines = lines.subspan(count);
    }
    return fields;
}

} // namespace

FrontMatter frontMatterOf(std::string_view text, const std::string& file)
{
    FrontMatter matter{.rest = text};
    if (!trimmed(text).starts_with("---"))
        return matter;
    const std::vector<std::string_view> all = linesOf(trimmed(text));
    if (trimmed(all.front()) != "---")
        return matter;
    const auto closes = [](std::string_view line) { return trimmed(line) == "---" || line == "..."; };
    auto end = std::find_if(all.begin() + 1, all.end(), closes);
    if (end == all.end()) {
        end = std::find_if(all.begin() + 1, all.end(), [](std::string_view line) { return trimmed(line).empty(); });
        matter.fault = {Severity::Warning, {file, 1}, "no line of \"---\" closes its front matter"};
    }
    matter.rest =
        end == all.end() ? "" : text.substr(static_cast<std::size_t>(end->data() - text.data()) + end->size());
    std::vector<std::string> lines;
    std::transform(all.begin() + 1, end, std::back_inserter(lines), withLinksQuoted);
    try {
        matter.fields = yamlTreeOf(joined(lines, "\n"), {file, 2});
    } catch (const InputError& error) {
        matter.fault = error.errors().front();
    }
    if (!matter.fields.isMap())
        matter.fields = fieldsOneByOne(lines);
    return matter;
}

} // namespace hearsay::notes
