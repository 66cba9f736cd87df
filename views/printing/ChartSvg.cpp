#include "printing/ChartSvg.h"

#include "storylines/StorylinePainter.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace hearsay {

std::string chartSvg(const Edition& edition)
{
    constexpr int width = 820, lane = 27;
    ToldStories told{edition.stories};
    for (std::size_t i = 0; i < edition.society.cast().size(); ++i)
        told.ids.push_back(edition.society.cast()[PersonId(i)].id);
    Storylines chart =
        storylinesOf(told, edition.scenario, {.to = std::max(1.0, edition.society.now()), .isDark = false});
    for (Storylines::Line& line : chart.lines)
        line.isBold = line.id == edition.reader.id;
    for (Storylines::Meeting& meeting : chart.meetings)
        meeting.rank = meeting.rank == Storylines::Rank::Latest ? Storylines::Rank::Plain : meeting.rank;
    const QSize size(width, lane * static_cast<int>(chart.lines.size() + 1) + 10);
    const StorylineLayout layout(std::move(chart), size, storyLabelWidth);

    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setTitle("Storylines");
    svg.setDescription("Who shares a story with whom, and when");
    svg.setViewBox(QRect({}, size));
    {
        QPainter painter(&svg);
        paintStorylines(painter, layout);
        paintStoryKnots(painter, layout);
    }
    return bytes.data().sliced(bytes.data().indexOf("<svg")).toStdString();
}

} // namespace hearsay
