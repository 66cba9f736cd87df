#pragma once

#include "art/Palette.h"
#include "story/explaining/Divergence.h"

#include "theme/Theme.h"

#include <QColor>
#include <QString>
#include <set>

namespace hearsay {

/// What a storyline chart is of: some people, from the top down, and the stories at which they meet.
struct Storylines {
    struct Line {
        std::string id;
        QString name;
        QColor colour;
        std::size_t faction = 0; ///< The lines of one faction stand together.
        bool isBold = false;
    };

    /// A higher one has the better claim to a label. The last two are never left out.
    enum class Rank : std::uint8_t { Plain, Turning, Authors, OfChosenPlot, Latest, Chosen };

    struct Meeting {
        std::size_t story = 0;
        std::size_t thread = 0;
        Seconds t = 0;
        std::vector<std::size_t> lines; ///< One at least, in order.
        QString label;
        Rank rank = Rank::Plain;
        bool isEnding = false;
        bool isAhead = false; ///< Of the playhead.
    };

    Seconds from = 0;
    Seconds to = 1;
    std::optional<Clock> clock;
    std::vector<Line> lines;
    std::vector<Meeting> meetings; ///< In order of time.
    bool isDark = true;

    [[nodiscard]] const palette::Scheme& colours() const { return isDark ? palette::dark : palette::light; }
};

/// Which part of a run is to be charted.
struct StorylineScope {
    Seconds from = 0;
    Seconds to = 1;
    Seconds now = eternity;
    std::size_t mostLines = 12;
    std::size_t chosenStory = 0;
    std::set<std::string> chosenPeople;
    std::function<bool(const Story&)> passes; ///< Empty for all.
    std::vector<std::string> before;          ///< The lines as they last stood. They move only for good reason.
    bool isDark = Theme::isDark;
};

/// If there is no room for all, the lines are those of the chosen people, and of those who are in most stories.
[[nodiscard]] Storylines storylinesOf(const ToldStories& told, const Scenario& scenario, const StorylineScope& scope);

/// How many have been told by then, which is also the id of the last.
[[nodiscard]] std::size_t toldBy(const SharedLog<Story>& stories, Seconds time);
/// The name of its rule, as words: "The oath". With no rule, its text.
[[nodiscard]] QString beatNameOf(const Story& story);
/// That of their first faction. Somebody in none is grey where that is rare, and otherwise has their own.
[[nodiscard]] QColor lineColourOf(const Scenario& scenario, const std::string& id, bool isDark = Theme::isDark);

} // namespace hearsay
