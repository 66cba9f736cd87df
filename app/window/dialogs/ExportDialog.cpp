#include "window/dialogs/ExportDialog.h"

#include "formats/catalogue/CastFormats.h"
#include "formats/stories/StoryFormats.h"
#include "theme/Theme.h"

#include <QTimer>

namespace hearsay {

std::vector<ExportDialog::Format> ExportDialog::formats() const
{
    std::vector<Format> all;
    const auto add = [&](const auto& format) { all.push_back({toQt(format.description), toQt(format.extension)}); };
    switch (m_subject) {
    case Subject::Stories: std::ranges::for_each(storyFormats(), add); break;
    case Subject::Dossiers:
    case Subject::Rumours: all = {{tr("PDF"), ".pdf"}, {tr("Web page"), ".html"}, {tr("Markdown"), ".md"}}; break;
    case Subject::Cast:
        for (const CastFormat& format : castFormats().subspan(1)) {
            if (format.parse != nullptr && format.write != nullptr)
                add(format);
        }
        all.push_back({tr("Linked notes and a canvas, with this run"), {}});
        break;
    case Subject::Graph:
        all = {{tr("SVG picture"), ".svg"}, {tr("PNG picture"), ".png"}, {tr("PDF page"), ".pdf"}};
        break;
    case Subject::Scene: all.push_back({tr("PNG picture"), ".png"}); break;
    case Subject::Recording: all.push_back({tr("Recording"), ".recording"});
    }
    return all;
}

Reader ExportDialog::reader() const
{
    if (workspace.play()->isBlind())
        return Reader::person(workspace.play()->player());
    // Somebody who has been deleted must not leave the author's edition in their place.
    const bool isGone = m_reader.kind == Reader::Kind::Person && !workspace.document()->scenario().indexOf(m_reader.id);
    return isGone ? Reader{Reader::Kind::Public} : m_reader;
}

LogOptions ExportDialog::logOptions() const
{
    if (!reader().isAuthor())
        return {.order = m_log.order, .inkPrefix = m_log.inkPrefix};
    LogOptions options = m_log;
    if (m_share == Share::Filtered)
        options.query = workspace.filter()->query();
    else if (m_share == Share::Starred)
        options.query.stories = workspace.playback()->stars();
    return options;
}

void ExportDialog::openToPrint()
{
    if (!isBook())
        std::tie(m_subject, m_format) = std::pair(Subject::Dossiers, 0);
    open();
}

void ExportDialog::describe(Page& page)
{
    const std::array hints{tr("All that this run has told."),
                           tr("A page for each person, at the playhead."),
                           tr("What is being said in each place, numbered for a die."),
                           tr("The people and their relationships, as written."),
                           tr("As the window shows it, with its secrets and notes."),
                           tr("The whole stage, at the playhead."),
                           tr("This run, with your pointer and your edits. Open it to replay it exactly.")};
    QStringList subjects{tr("Stories"),
                         tr("Dossiers"),
                         tr("Rumour tables"),
                         tr("The cast"),
                         tr("A picture of the graph"),
                         tr("A picture of the scene"),
                         tr("A recording of this run")};
    const Reader wanted = reader();
    if (!wanted.isAuthor()) // A recording holds the whole truth.
        subjects.removeLast();
    if (static_cast<int>(m_subject) >= subjects.size())
        std::tie(m_subject, m_format) = std::pair(Subject::Stories, 0);
    page.title(tr("Export"),
               wanted.isAuthor() ? hints[static_cast<std::size_t>(m_subject)]
               : wanted.id.empty()
                   ? tr("Only what is known to all, at the playhead.")
                   : tr("Only what %1 knows, at the playhead.").arg(workspace.document()->nameOf(wanted.id)));
    page.choice(tr("What"), subjects, static_cast<int>(m_subject), [this](int index) {
        m_subject = static_cast<Subject>(index);
        m_format = 0;
    });
    if (!workspace.play()->isBlind() && m_subject != Subject::Recording)
        describeReader(page);
    QStringList names;
    for (const auto& [description, extension] : formats())
        names << (extension.isEmpty() ? description : description + " (" + extension + ')');
    page.choice(tr("As"), names, m_format, [this](int index) { m_format = index; });
    if (m_subject == Subject::Stories)
        describeStories(page);
    else if (formats()[m_format].extension == ".csv")
        page.toggle(tr("With a byte order mark, for Excel"), m_marksCsv, [this](bool isOn) { m_marksCsv = isOn; });
    else if (isBook() && formats()[m_format].extension == ".pdf")
        page.choice(tr("Paper"), {tr("A4"), tr("Letter")}, static_cast<int>(m_paper),
                    [this](int index) { m_paper = static_cast<book::Paper>(index); });
    page.button(tr("Save…"), [this] { QTimer::singleShot(0, this, [this] { save(); }); });
    if (isBook())
        page.button(tr("Print…"), [this] { QTimer::singleShot(0, this, [this] { print(); }); });
    page.button(tr("Cancel"), [this] { setShown(false); });
}

void ExportDialog::describeReader(Page& page)
{
    std::vector<Reader> readers{{}, {Reader::Kind::Public}};
    QStringList names{tr("The author: the whole truth"), tr("The public: no secrets")};
    for (const Person& person : workspace.document()->scenario().people) {
        readers.push_back(Reader::person(person.id));
        names << toQt(person.fullName());
    }
    const auto chosen = static_cast<int>(std::ranges::find(readers, reader()) - readers.begin());
    page.choice(tr("For"), names, chosen,
                [this, readers = std::move(readers)](int index) { m_reader = readers[index]; });
}

void ExportDialog::describeStories(Page& page)
{
    const Playback& playback = *workspace.playback();
    if (reader().isAuthor())
        page.choice(tr("Which"), {tr("All"), tr("As filtered"), tr("Starred (%1)").arg(playback.stars().size())},
                    static_cast<int>(m_share), [this](int index) { m_share = static_cast<Share>(index); });
    if (const QString extension = formats()[m_format].extension; extension != ".ink") {
        const StoryOrder usual = extension == ".html" ? StoryOrder::Thread : StoryOrder::Time;
        page.choice(tr("By"), {tr("Time"), tr("Person"), tr("Plot")}, static_cast<int>(m_log.order.value_or(usual)),
                    [this](int index) { m_log.order = static_cast<StoryOrder>(index); });
    } else {
        page.toggle(tr("For a game to INCLUDE"), !m_log.inkPrefix.empty(),
                    [this](bool isOn) { m_log.inkPrefix = isOn ? "hearsay" : ""; });
    }
    if (!reader().isAuthor())
        return;
    page.toggle(tr("With each story's events"), m_log.withEvents, [this](bool isOn) { m_log.withEvents = isOn; });
    page.toggle(tr("With what its people end up believing"), m_log.withBeliefs,
                [this](bool isOn) { m_log.withBeliefs = isOn; });
}

} // namespace hearsay
