#include "formats/pages/StoryPage.h"

#include "core/Text.h"
#include "formats/files/Files.h"
#include "formats/json/JsonText.h"
#include "formats/pages/CascadeSvg.h"
#include "formats/pages/CastSvg.h"

#include "art/Drawings.h"
#include "formats/pages/WebPage.h"
#include "formats/syntax/Xml.h"
#include "scenario/editing/CastEdits.h"

namespace hearsay {
namespace {

constexpr std::size_t mostPeople = 150;

/// Each face is drawn once, in the list of the cast, and shown elsewhere by this.
std::string facesOf(std::span<const PersonId> people)
{
    std::string html;
    for (const PersonId person : people | std::views::take(4))
        html += svgOf("<use href=\"#face" + std::to_string(person.index()) + "\"/>", faceBounds,
                      R"( class="face" aria-hidden="true")");
    return "<span class=\"faces\">" + html + "</span>";
}

std::string listOf(const char* caption, const std::vector<std::string>& items)
{
    std::string html;
    for (const std::string& item : items)
        html += "<li>" + markupText(item) + "</li>";
    return html.empty() ? html : std::string("<h4>") + caption + "</h4><ul>" + html + "</ul>";
}

std::string storyOf(const Story& story, const StoryLog& log)
{
    const auto idOf = [&](PersonId person) { return log.society.cast()[person].id; };
    const std::string opening = "data-people=\"" + markupText(JsonText::list(story.people, idOf).text())
                                + "\"><summary><time>" + clockText(story.t) + "</time>"
                                + facesOf(std::span(story.people).first(std::min<std::size_t>(story.people.size(), 2)))
                                + "<span class=\"text\" dir=\"auto\">" + markupText(story.text) + "</span>";
    if (!log.options.reader.isAuthor())
        return "<details class=\"story account\" " + opening + "</summary></details>\n";
    std::string why;
    for (const Reason& reason : log.whyOf(story)) {
        const bool isItself = reason.story == story.id;
        why += "<li>" + markOf(reason.verdict) + "<time>" + clockText(reason.t) + "</time><p>"
               + (isItself ? "And so this story." : markupText(reason.text)) + "<small>" + markupText(reason.detail)
               + "</small></p></li>";
    }
    return "<details class=\"story\" data-verdict=\"" + nameOf(story.verdict, verdictNames) + "\" " + opening
           + "<span class=\"verdict\">" + markOf(story.verdict) + nameOf(story.verdict, verdictLabels)
           + "</span></summary><div><h4>Why</h4><ol>"
           + (!why.empty() ? why : "<li><p>The rule " + markupText(story.rule) + " matched.</p></li>") + "</ol>"
           + listOf("Events", log.eventTexts(story)) + listOf("Beliefs", log.beliefTexts(story)) + "</div></details>\n";
}

/// Those in most stories first, with how many.
std::vector<std::pair<PersonId, std::size_t>> leadingPeople(const Society& society,
                                                            const std::vector<const Story*>& stories)
{
    std::vector<std::pair<PersonId, std::size_t>> people;
    for (std::size_t i = 0; i < society.cast().size(); ++i)
        people.emplace_back(PersonId(i), 0);
    for (const Story* story : stories) {
        for (const PersonId person : std::set(story->people.begin(), story->people.end()))
            ++people[person.index()].second;
    }
    std::ranges::stable_sort(people, std::greater(), [](const auto& entry) { return entry.second; });
    people.resize(std::min(people.size(), mostPeople));
    return people;
}

std::string articlesOf(const char* caption, std::span<const Tale> tales, std::size_t shownAtFirst,
                       const Society& society)
{
    std::string html;
    for (std::size_t i = 0; const Tale& tale : tales) {
        if (i++ == shownAtFirst)
            html += "<details><summary>"
                    + (i == 1 ? "Read them" : std::to_string(tales.size() - shownAtFirst) + " more") + "</summary>";
        html +=
            "<article data-people=\""
            + markupText(JsonText::list(tale.people, [&](PersonId person) { return society.cast()[person].id; }).text())
            + "\">" + facesOf(tale.people) + "<h3 dir=\"auto\">" + markupText(tale.title) + "</h3><p dir=\"auto\">"
            + markupText(tale.text) + "</p></article>\n";
    }
    return html.empty()
               ? html
               : std::string("<h2>") + caption + "</h2>" + html + (tales.size() > shownAtFirst ? "</details>" : "");
}

std::string cascadesOf(const StoryLog& log)
{
    constexpr std::size_t most = 3;
    std::string figures;
    for (const Cascade& cascade : log.isWhole() ? widestCascades(log.society, most) : std::vector<Cascade>())
        figures += "<figure><figcaption dir=\"auto\">" + markOf(cascade.verdict)
                   + markupText(capitalised(log.wordsOf(cascade.claim))) + "<small>"
                   + nameOf(cascade.verdict, verdictLabels)
                   + (cascade.lastVerdict == cascade.verdict
                          ? ""
                          : " at first, and in the end " + lowercase(nameOf(cascade.lastVerdict, verdictLabels)))
                   + ". It convinces " + counted(cascade.tellings(), "person", "people")
                   + " by word of mouth. A line joins each to their teller, and is broken if they only "
                     "overheard.</small></figcaption>"
                   + cascadeSvg(cascade, log.society.cast()) + "</figure>\n";
    return figures.empty() ? "" : "<h2>How the rumours got round</h2>" + figures;
}

std::string retellingsOf(const StoryLog& log, const std::vector<const Story*>& stories)
{
    constexpr std::size_t bestTales = 3;
    std::vector<PersonId> people;
    for (const auto& [person, count] : leadingPeople(log.society, stories)) {
        if (count > 0 && log.isWhole())
            people.push_back(person);
    }
    return articlesOf("Tales", log.tales(), bestTales, log.society)
           + articlesOf("Lives", log.biographies(people), 0, log.society) + cascadesOf(log) + "<h2>Every story</h2>";
}

std::string sidebarOf(const StoryLog& log, const std::vector<const Story*>& stories)
{
    const Wardrobe wardrobe(log.scenario);
    Ids ids;
    std::string cast;
    for (const auto& [person, count] : leadingPeople(log.society, stories)) {
        const Identity& who = log.society.cast()[person];
        if (count == 0 && !log.isWhole())
            continue;
        ids.push_back(who.id);
        const Person* written = log.scenario.find(who.id);
        const Cast& people = log.society.cast();
        const Mood mood = !log.isWhole()          ? Mood::Calm
                          : people.isDead(person) ? Mood::Dead
                                                  : moodAtStress(people.number(person, words::stress));
        const std::string face = "<g id=\"face" + std::to_string(person.index()) + "\">"
                                 + drawingOfFace(wardrobe.of(written != nullptr ? *written : Person{who.id}), mood)
                                 + "</g>";
        cast += "<button class=\"person\" aria-pressed=\"false\" data-id=\"" + markupText(who.id) + "\">"
                + svgOf(face, faceBounds, R"( class="face" aria-hidden="true")") + "<bdi>" + markupText(who.fullName)
                + "</bdi> <small>" + std::to_string(count) + "</small></button>\n";
    }
    Scenario drawn = excerptOf(log.scenario, ids);
    if (!log.isWhole() && log.options.reader.isAuthor()) {
        drawn.secrets.clear();
        drawn.relationships.eraseIf([](const Relationship& tie) { return tie.secret; });
        for (Relationship& tie : drawn.relationships.editAll())
            tie.strength = tie.strengthBack = std::nullopt;
    }
    GraphSheet sheet = GraphSheet::of(drawn);
    sheet.dressFrom(log.scenario);
    return (drawn.people.empty()
                ? ""
                : std::string(log.options.reader.isAuthor() ? "<h2>How they began</h2>" : "<h2>How they stand</h2>")
                      + graphSvg(sheet))
           + "<h2>"
           + (ids.size() == mostPeople && ids.size() < log.society.cast().size()
                  ? "The " + std::to_string(ids.size()) + " who figure most"
                  : "The cast")
           + "</h2><div class=\"cast\">" + cast + "</div>";
}

} // namespace

std::string storiesHtml(const StoryLog& log)
{
    const std::vector<StoryLog::Group> inOrder = log.groups(StoryOrder::Time);
    const std::vector<const Story*> stories = inOrder.empty() ? std::vector<const Story*>() : inOrder.front().stories;
    std::string verdicts;
    for (std::size_t i = 0; log.options.reader.isAuthor() && i < verdictNames.size(); ++i) {
        const auto verdict = static_cast<Verdict>(i);
        verdicts += "<button aria-pressed=\"false\" data-verdict=\"" + nameOf(verdict, verdictNames) + "\" title=\""
                    + nameOf(verdict, verdictMeanings) + "\">" + markOf(verdict) + nameOf(verdict, verdictLabels)
                    + " <small>" + std::to_string(std::ranges::count(stories, verdict, &Story::verdict))
                    + "</small></button>";
    }
    std::string sections;
    for (const StoryLog::Group& group : log.groups(log.options.order.value_or(StoryOrder::Thread))) {
        const bool repeatsItsStory = group.title == group.stories.front()->text;
        sections +=
            "<section>"
            + (group.title.empty() || repeatsItsStory ? "" : "<h3 dir=\"auto\">" + markupText(group.title) + "</h3>");
        for (const Story* story : group.stories)
            sections += storyOf(*story, log);
        sections += "</section>\n";
    }
    const PersonId reader = log.society.cast().find(log.options.reader.id);
    const std::string lead =
        counted(stories.size(), "story", "stories") + ", told in " + clockText(log.society.now()) + " of play"
        + (log.options.reader.isAuthor() ? " with seed " + std::to_string(log.scenario.seed)
                                               + ". Each says whether it is true. Open one to see why it was told."
           : reader ? ". They are what " + log.society.cast()[reader].fullName + " saw, heard and thought, true or not."
                    : ". They are what was done in the open.");
    return webPage(log.title(), lead, "stories.css",
                   "<aside>" + sidebarOf(log, stories)
                       + "</aside>\n<main><nav><input id=\"filter\" type=\"search\" placeholder=\"Filter stories\" "
                         "aria-label=\"Filter stories\">"
                       + verdicts + "</nav>\n" + retellingsOf(log, stories) + sections
                       + "<p id=\"none\" hidden>No story matches.</p></main>\n<script>\n"
                       + readText(":/resources/pages/stories.js") + "</script>");
}

} // namespace hearsay
