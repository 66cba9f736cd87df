#include "window/dialogs/ExportDialog.h"

#include "formats/books/BookWriters.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/catalogue/NoteFolders.h"
#include "formats/files/OutputFile.h"
#include "formats/handouts/Dossiers.h"
#include "formats/handouts/RumourTables.h"
#include "formats/handouts/RunNotes.h"
#include "formats/recordings/Recording.h"
#include "formats/stories/Screenplay.h"
#include "formats/stories/StoryFormats.h"
#include "graph/GraphFile.h"
#include "graph/GraphView.h"
#include "printing/ChartSvg.h"
#include "running/PlayersView.h"
#include "scene/Film.h"
#include "scene/Stills.h"
#include "simulation/RunHistory.h"
#include "theme/Theme.h"
#include "window/dialogs/TalksDialog.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>

namespace hearsay {
namespace {

book::Book bookOf(const Edition& edition, bool isOfPeople)
{
    return isOfPeople ? dossiersOf(edition, chartSvg) : rumourTablesOf(edition);
}

QString asFileName(QString title)
{
    static const QRegularExpression unfit(R"([/\\:*?"<>|])");
    return title.remove(unfit).left(80);
}

GraphSheet lightSheetOf(const Scenario& scenario)
{
    GraphSheet sheet = GraphSheet::of(scenario);
    sheet.scheme = palette::light;
    return sheet;
}

} // namespace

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

QString ExportDialog::suggestedName() const
{
    const Document& document = *workspace.document();
    const Reader wanted = reader();
    return asFileName(document.title()
                      + (m_subject == Subject::Dossiers  ? tr(" dossiers")
                         : m_subject == Subject::Rumours ? tr(" rumours")
                                                         : QString())
                      + (wanted.isAuthor()
                             ? QString()
                             : tr(" for %1").arg(wanted.id.empty() ? tr("all") : document.nameOf(wanted.id))));
}

void ExportDialog::save()
{
    std::vector<Format> offered = formats();
    if (offered[m_format].extension.isEmpty())
        return saveNotes();
    std::rotate(offered.begin(), offered.begin() + m_format, offered.end());
    std::erase_if(offered, [](const Format& each) { return each.extension.isEmpty(); });
    QStringList filters;
    for (const auto& [description, extension] : offered)
        filters << description + " (*" + extension + ')';
    const Document& document = *workspace.document();
    const QString path =
        dialogs.askWhereToSave(tr("Export"), filters, document.path(), suggestedName() + offered.front().extension);
    if (path.isEmpty())
        return;
    const std::string file = path.toStdString();
    if (std::ranges::count(offered, toQt(extensionOf(file)), &Format::extension) == 0) {
        dialogs.attempt(tr("Nothing was exported."), [&] {
            throw InputError({file}, "its name must end in " + offered.front().extension.toStdString());
        });
        return;
    }
    setShown(false);
    if (reader().isAuthor() && !isBook())
        return saveWholeTruth(path);
    const std::string mark(m_marksCsv && extensionOf(file) == ".csv" ? byteOrderMark : "");
    withEdition([=, this, subject = m_subject, paper = m_paper, options = logOptions(), wanted = reader(),
                 dressing = document.snapshot()](const auto& run, const EditionMaker& make) {
        write(path, [=] {
            if (subject == Subject::Scene)
                return scenePng(frameFor(wanted, *run, dressing));
            const Edition edition = make();
            switch (subject) {
            case Subject::Stories: return storyFormatOf(file)->write(edition.log(options));
            case Subject::Cast: return mark + castFormatFor(file)->write(edition.scenario);
            case Subject::Graph: return graphFile(lightSheetOf(edition.scenario), extensionOf(file));
            default:
                return book::fileOf(bookOf(edition, subject == Subject::Dossiers), extensionOf(file), paper,
                                    book::pdfOf);
            }
        });
    });
}

void ExportDialog::withEdition(
    const std::function<void(const std::shared_ptr<const Simulation>&, const EditionMaker&)>& use)
{
    workspace.sendHeldEdit();
    workspace.playback()->ask(
        this, [](const RunHistory& history) { return std::make_shared<const Simulation>(history.run()); },
        [use, wanted = reader(), written = workspace.document()->snapshot()](const auto& run) {
            use(run, [=] { return Edition(*run, *written, wanted); });
        });
}

void ExportDialog::saveNotes()
{
    const QString parent = dialogs.askForFolder(tr("Where to Make the Folder of Notes"), workspace.document()->path());
    if (parent.isEmpty())
        return;
    setShown(false);
    withEdition([=, this, name = suggestedName()](const auto&, const EditionMaker& make) {
        dialogs.attempt(tr("Nothing was exported."), [&] {
            const QString folder = newFolderIn(parent, name);
            std::ignore = dialogs.await(tr("Exporting…"), false, [=] {
                const Edition edition = make();
                writeNotes(edition.scenario, folder.toStdString(), notesOfRun(edition));
                return true;
            });
            workspace.notice()->show(tr("Exported to %1.").arg(folder));
        });
    });
}

void ExportDialog::print()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(book::sizeOf(m_paper));
    printer->setDocName(workspace.document()->title());
    if (QPrintDialog dialog(printer.get()); dialogs.show(dialog) != QDialog::Accepted)
        return;
    printer->setFullPage(true);
    setShown(false);
    withEdition([=, this, isOfPeople = m_subject == Subject::Dossiers](const auto&, const EditionMaker& make) {
        dialogs.attempt(tr("Nothing was printed."), [&] {
            if (!*dialogs.await(tr("Printing…"), false,
                                [=] { return book::print(bookOf(make(), isOfPeople), *printer); }))
                throw InputError({}, "the printer did not take it");
            workspace.notice()->show(tr("Sent to the printer."));
        });
    });
}

void ExportDialog::saveWholeTruth(const QString& path)
{
    const std::string file = path.toStdString();
    Playback& playback = *workspace.playback();
    const std::shared_ptr<const Frame> frame = playback.frame();
    const auto scenario = workspace.document()->snapshot();
    if (m_subject == Subject::Stories) {
        playback.ask(
            this, [](const RunHistory& history) { return std::make_shared<const Simulation>(history.wholeRun()); },
            [=, this, options = logOptions()](const auto& run) {
                write(path, [=] {
                    return storyFormatOf(file)->write(
                        StoryLog(*scenario, run->society(), run->stories(), run->rules().claims, options));
                });
            });
    } else if (m_subject == Subject::Recording) {
        workspace.sendHeldEdit();
        const auto record = [stars = playback.stars()](const RunHistory& history) {
            Recording recording{*history.setup().scenario, history.inputs(), history.wholeRun().now(), stars};
            recording.noteStories(history.wholeRun().stories(), history.wholeRun().society());
            return std::make_shared<const Recording>(std::move(recording));
        };
        playback.ask(this, record,
                     [=, this](const auto& recording) { write(path, [=] { return recordingText(*recording); }); });
    } else if (m_subject == Subject::Scene && frame) {
        write(path, [frame] { return scenePng(frame); });
    } else if (m_subject == Subject::Graph) {
        write(path, [sheet = m_graph->sheet(), file] { return graphFile(sheet, extensionOf(file)); });
    } else if (m_subject == Subject::Cast) {
        const std::string mark(m_marksCsv && extensionOf(file) == ".csv" ? byteOrderMark : "");
        write(path, [=] { return mark + castFormatFor(file)->write(*scenario); });
    }
}

void ExportDialog::saveAs(const QString& description, const QString& extension, const std::string& bytes)
{
    const Document& document = *workspace.document();
    const QString path = dialogs.askWhereToSave(tr("Export"), {description + " (*" + extension + ')'}, document.path(),
                                                tr("%1 study").arg(document.title()) + extension);
    if (!path.isEmpty())
        write(path, [bytes] { return bytes; });
}

void ExportDialog::saveFilm(const QString& title, const Reel& reel)
{

    const QString path = dialogs.askWhereToSave(tr("Save Film"), {tr("Animated WebP (*.webp)")},
                                                workspace.document()->path(), asFileName(title) + ".webp");
    if (path.isEmpty())
        return;
    const auto record = [](const RunHistory& history) { return std::pair(history.setup(), history.inputs()); };
    workspace.playback()->ask(this, record, [=, this](const auto& run) {
        std::stop_source abandon;
        write(path, [=, dressing = workspace.document()->snapshot(), stop = abandon.get_token()] {
            if (extensionOf(path.toStdString()) != ".webp")
                throw InputError({path.toStdString()}, "its name must end in .webp");
            return filmOf(run.first, run.second, reel, dressing, stop);
        });
        abandon.request_stop();
    });
}

void ExportDialog::saveScreenplay(const QString& title, const Reel& reel)
{
    constexpr Seconds margin = 20;
    const QString path = dialogs.askWhereToSave(tr("Save Screenplay"), {tr("Fountain (*.fountain)")},
                                                workspace.document()->path(), asFileName(title) + ".fountain");
    if (path.isEmpty() || reel.stories.empty())
        return;
    const auto question = [ids = reel.stories](const RunHistory& history) {
        const SharedLog<Story>& told = history.wholeRun().stories();
        const auto timeOf = [&](std::size_t id) { return id <= told.size() ? told[id - 1].t : 0; };
        return std::pair(talksBetween(timeOf(ids.front()) - margin, timeOf(ids.back()) + margin, history),
                         std::make_shared<const Simulation>(history.wholeRun()));
    };
    workspace.playback()->ask(this, question, [=, this](const auto& answer) {
        write(path, [=] {
            const Simulation& run = *answer.second;
            Tale tale{.title = title.toStdString(), .stories = reel.stories};
            std::erase_if(tale.stories, [&](std::size_t id) { return id > run.stories().size(); });
            return screenplayOf(tale.title, {&tale, 1}, run.stories(), answer.first(),
                                {run.scenario(), run.society(), run.stories(), run.rules().claims, {}});
        });
    });
}

void ExportDialog::write(const QString& path, const std::function<std::string()>& make)
{
    dialogs.attempt(tr("Nothing was exported."), [&] {
        if (std::optional<std::string> bytes = dialogs.await(tr("Exporting…"), true, make)) {
            writeWhole(path.toStdString(), *bytes);
            workspace.notice()->show(tr("Exported to %1.").arg(path));
        }
    });
}

} // namespace hearsay
