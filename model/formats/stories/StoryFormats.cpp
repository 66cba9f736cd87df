#include "formats/stories/StoryFormats.h"

#include "formats/files/Files.h"
#include "formats/logs/RunLogs.h"
#include "formats/pages/StoryPage.h"
#include "formats/stories/StoryWriters.h"

namespace hearsay {

std::span<const StoryFormat> storyFormats()
{
    static constexpr std::array formats{
        StoryFormat{".html", "Web page", storiesHtml},
        StoryFormat{".md", "Markdown", storiesMarkdown},
        StoryFormat{".txt", "Plain text", storiesText, storyTextLine},
        StoryFormat{".csv", "Table", storiesCsv, storyCsvLine, storyCsvHeader},
        StoryFormat{".jsonl", "JSON Lines", storiesJson, storyJsonLine},
        StoryFormat{".ink", "ink", storiesInk},
    };
    return formats;
}

const StoryFormat* storyFormatOf(const std::string& path)
{
    const auto found =
        std::ranges::find(storyFormats(), path == "-" ? ".jsonl" : extensionOf(path), &StoryFormat::extension);
    return found == storyFormats().end() ? nullptr : &*found;
}

} // namespace hearsay
