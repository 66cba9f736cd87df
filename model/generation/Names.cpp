#include "generation/Names.h"

#include "core/Text.h"

#include <ranges>

namespace hearsay {

Names Names::fromText(std::string_view text)
{
    Names names;
    const std::map<std::string_view, std::vector<std::string>*> lists{{"surname", &names.surnames},
                                                                      {"workplace", &names.workplaces},
                                                                      {"role", &names.roles},
                                                                      {"square", &names.squares},
                                                                      {"house", &names.houses}};
    for (const std::string_view line : linesOf(text)) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos)
            continue;
        for (const auto part : std::views::split(line.substr(colon + 1), ',')) {
            const std::string name(trimmed({part.begin(), part.end()}));
            if (const auto pronouns = named<Pronouns>(line.substr(0, colon), pronounNames))
                names.forenames.emplace_back(name, *pronouns);
            else
                lists.at(line.substr(0, colon))->push_back(name);
        }
    }
    return names;
}

} // namespace hearsay
