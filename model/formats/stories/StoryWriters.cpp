#include "formats/stories/StoryWriters.h"

#include "core/Text.h"
#include "formats/json/JsonText.h"
#include "formats/logs/RunLogs.h"
#include "formats/syntax/MarkdownText.h"
#include "formats/syntax/Table.h"

namespace hearsay {
namespace {

Cells cellsOf(const Story& story, const Society& society)
{
    const auto idsOf = [&](std::span<const PersonId> people) {
        std::vector<std::string> ids;
        for (const PersonId person : people) {
            if (person)
                ids.push_back(society.cast()[person].id);
        }
        return joined(ids, ", ");
    };
    const std::string claim = !story.claim
                                  ? ""
                                  : (story.claim->negated ? "not " : "") + society.lexicon().text(story.claim->kind)
                                        + '(' + idsOf(std::array{story.claim->a, story.claim->b}) + ')';
    return {std::to_string(story.id),
            numberText(story.t, 3),
            clockText(story.t),
            verdictNameOf(story),
            story.text,
            story.rule,
            std::to_string(story.thread),
            idsOf(story.people),
            idsOf(std::array{story.holder}),
            claim,
            story.place ? society.lexicon().text(story.place) : ""};
}

} // namespace

std::string storiesText(const StoryLog& log)
{
    const std::string indent(22, ' ');
    std::string text;
    for (const StoryLog::Group& group : log.groups()) {
        if (!group.title.empty())
            text += (text.empty() ? "" : "\n") + oneLine(group.title) + '\n';
        for (const Story* story : group.stories) {
            text += storyTextLine(*story, log.society);
            for (const std::string& event : log.eventTexts(*story))
                text += indent + "event: " + oneLine(event) + '\n';
            for (const std::string& belief : log.beliefTexts(*story))
                text += indent + "belief: " + oneLine(belief) + '\n';
        }
    }
    return text;
}

std::string storiesMarkdown(const StoryLog& log)
{
    std::string text = "# " + markdownText(log.title()) + '\n';
    for (const StoryLog::Group& group : log.groups()) {
        text += group.title.empty() ? "\n" : "\n## " + markdownText(group.title) + "\n\n";
        for (const Story* story : group.stories) {
            text += "- **" + clockText(story->t) + "** " + markdownText(story->text)
                    + (story->rule.empty() ? "\n" : " *(" + verdictNameOf(*story) + ")*\n");
            for (const std::string& event : log.eventTexts(*story))
                text += "  - Event: " + markdownText(event) + '\n';
            for (const std::string& belief : log.beliefTexts(*story))
                text += "  - Belief: " + markdownText(belief) + '\n';
        }
    }
    return text;
}

std::string talesAs(std::string_view extension, std::span<const Tale> tales, const Society& society)
{
    std::string text;
    for (const Tale& tale : tales) {
        if (extension == ".txt") {
            text += oneLine(tale.title) + '\n' + oneLine(tale.text) + "\n\n";
        } else if (extension == ".md") {
            text += "## " + markdownText(tale.title) + "\n\n" + markdownParagraph(tale.text) + "\n\n";
        } else {
            JsonText json = JsonText::object()
                                .add("title", tale.title)
                                .add("text", tale.text)
                                .add("score", JsonText::rounded(tale.score, 1));
            json.add("people", JsonText::list(tale.people, [&](PersonId person) { return society.cast()[person].id; }));
            text += json.add("stories", JsonText::list(tale.stories)).text() + '\n';
        }
    }
    return text;
}

std::string storyCsvLine(const Story& story, const Society& society)
{
    return csvRow(cellsOf(story, society));
}

std::string storiesCsv(const StoryLog& log)
{
    const bool isGrouped = log.options.order.value_or(StoryOrder::Time) != StoryOrder::Time;
    std::string text = std::string(trimmed(storyCsvHeader)) + (isGrouped ? ",group" : "")
                       + (log.options.withEvents ? ",events" : "") + (log.options.withBeliefs ? ",beliefs" : "") + '\n';
    for (const StoryLog::Group& group : log.groups()) {
        for (const Story* story : group.stories) {
            Cells cells = cellsOf(*story, log.society);
            if (isGrouped)
                cells.push_back(group.title);
            if (log.options.withEvents)
                cells.push_back(joined(log.eventTexts(*story), "; "));
            if (log.options.withBeliefs)
                cells.push_back(joined(log.beliefTexts(*story), "; "));
            text += csvRow(cells);
        }
    }
    return text;
}

} // namespace hearsay
