// Making and writing what the export dialog has been asked for.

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
