#include "formats/Formats.h"

#include "formats/EdgeList.h"
#include "formats/GridMap.h"
#include "formats/RunLogs.h"
#include "formats/ScenarioFile.h"

namespace hearsay {

std::span<const CastFormat> castFormats()
{
    static constexpr std::array formats{
        CastFormat{".hearsay", "Scenario", parseScenario},
        CastFormat{".csv", "Edge list", parseEdgeList},
        CastFormat{".tsv", "Edge list", parseEdgeList},
        CastFormat{".map", "Moving AI map", parseGridMap},
    };
    return formats;
}

std::span<const StoryFormat> storyFormats()
{
    static constexpr std::array formats{
        StoryFormat{".jsonl", "JSON Lines", storyJsonLine},
        StoryFormat{".txt", "Plain text", storyTextLine},
    };
    return formats;
}

const StoryFormat* storyFormatOf(const std::string& path)
{
    const auto found =
        std::ranges::find(storyFormats(), path == "-" ? ".jsonl" : extensionOf(path), &StoryFormat::extension);
    return found == storyFormats().end() ? nullptr : &*found;
}

Scenario loadScenario(const std::string& path, Diagnostics& diagnostics)
{
    const auto found = std::ranges::find(castFormats(), extensionOf(path), &CastFormat::extension);
    return (found == castFormats().end() ? parseScenario : found->parse)(readText(path), path, diagnostics);
}

void saveScenario(const Scenario& scenario, const std::string& path)
{
    OutputFile file(path);
    file.write(scenarioText(scenario));
    file.commit();
}

} // namespace hearsay
