#include "formats/stories/Screenplay.h"

#include "core/Text.h"
#include "speech/Scribe.h"

#include <QString>

namespace hearsay {
namespace {

/// Fountain has escapes for emphasis alone. A joiner, which takes no room, breaks up its notes and its boneyard.
std::string fountainText(std::string_view text)
{
    std::string escaped;
    for (const char letter : oneLine(trimmed(text))) {
        const bool opensAside = (letter == '[' && escaped.ends_with('[')) || (letter == '*' && escaped.ends_with('/'));
        const bool opensLine = escaped.empty() && std::string_view("(~#=>.!@").find(letter) != std::string_view::npos;
        escaped += opensAside || opensLine ? "\u2060" : "";
        escaped += std::string(letter == '*' || letter == '_' ? "\\" : "") + letter;
    }
    return escaped;
}

std::string inCapitals(const std::string& text)
{
    return fountainText(QString::fromStdString(text).toUpper().toStdString());
}

class Screenwriter {
public:
    Screenwriter(const StoryLog& log, std::span<const Dialogue> talks) : m_log(log), m_talks(talks) {}

    void addTale(const Tale& tale, const SharedLog<Story>& stories)
    {
        text += "\n# " + fountainText(tale.title) + '\n';
        m_heading.clear();
        m_played.clear();
        for (const std::size_t id : tale.stories)
            addStory(stories[id - 1]);
    }

    std::string text;

private:
    void addStory(const Story& story)
    {
        constexpr Seconds sameScene = 20, longestLeadUp = 120;
        if (const std::string heading = headingOf(story);
            std::exchange(m_heading, heading) != heading || story.t - m_last > sameScene)
            text += '\n' + heading + '\n';
        m_last = story.t;
        std::vector<Turn> after;
        for (auto talk = std::ranges::lower_bound(m_talks, story.t - longestLeadUp, {}, &Dialogue::t);
             talk != m_talks.end() && talk->t <= story.t; ++talk) {
            if (!belongsTo(*talk, story) || story.t - talk->t > sameScene)
                continue;
            for (const Turn& turn : talk->turns) {
                if (turn.story == story.id || !m_played.insert(&turn).second || turn.story != 0)
                    continue;
                const bool isOutcome = turn.part != Turn::Part::Greeting && turn.t >= story.t;
                isOutcome ? after.push_back(turn) : addSpeech(turn.speech, false);
            }
        }
        if (!story.line.empty())
            text += "\n!" + fountainText(story.text) + '\n';
        for (const Speech& speech : story.speech)
            addSpeech(speech, isThought(speech.speaker, story));
        for (const Turn& turn : after)
            addSpeech(turn.speech, false);
    }

    void addSpeech(const Speech& speech, bool isThought)
    {
        std::string name = inCapitals(m_log.society.cast().calledBy(speech.speaker));
        std::erase(name, '^'); // At the end, it would set the speech beside the last.
        text += "\n@" + name + (isThought ? " (V.O.)\n" : "\n") + fountainText(speech.text) + '\n';
    }

    [[nodiscard]] std::string headingOf(const Story& story) const
    {
        const std::vector<Place>& places = m_stage.places;
        const auto place =
            std::ranges::find(places, story.place ? m_log.society.lexicon().text(story.place) : "", &Place::id);
        const std::optional<Clock>& clock = m_log.scenario.clock;
        std::string name = place == places.end() ? "IN THE OPEN" : inCapitals(place->shownName());
        std::erase(name, '#'); // A pair of them would number the scene.
        return (place != places.end() && place->isRoom() ? "INT. " : "EXT. ") + name
               + (clock && clock->isNightAt(story.t) ? " - NIGHT" : " - DAY");
    }

    const StoryLog& m_log;
    const Stage m_stage = m_log.scenario.stageInUse();
    std::span<const Dialogue> m_talks;
    std::set<const Turn*> m_played;
    std::string m_heading;
    Seconds m_last = 0;
};

} // namespace

std::string screenplayOf(const std::string& title, std::span<const Tale> tales, const SharedLog<Story>& stories,
                         std::span<const Dialogue> talks, const StoryLog& log)
{
    Screenwriter writer(log, talks);
    for (const Tale& tale : tales)
        writer.addTale(tale, stories);
    return "Title: " + fountainText(title) + '\n' + writer.text;
}

} // namespace hearsay
