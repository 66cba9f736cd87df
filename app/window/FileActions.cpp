#include "window/FileActions.h"

#include "commands/BuiltIn.h"
#include "formats/Formats.h"
#include "theme/Theme.h"

#include <QFileDialog>
#include <QMessageBox>

namespace hearsay {
namespace {

QString filterOf(const auto& format)
{
    return toQt(format.description) + " (*" + toQt(format.extension) + ')';
}

QString suffixOf(const QString& filter)
{
    return filter.section('.', -1).chopped(1);
}

} // namespace

int FileActions::show(QDialog& dialog)
{
    dialog.winId(); // Gives it a window, which can then be kept above ours.
    dialog.windowHandle()->setTransientParent(m_window);
    return dialog.exec();
}

bool FileActions::attempt(const QString& failure, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const InputError& error) {
        const QStringList faults = QString::fromUtf8(error.what()).split('\n');
        constexpr int mostShown = 5;
        QMessageBox box(QMessageBox::Warning, QStringLiteral("Hearsay"),
                        failure + "\n\n" + faults.mid(0, mostShown).join("\n\n"));
        box.setTextFormat(Qt::PlainText);
        box.setDetailedText(faults.size() > mostShown ? faults.join('\n') : QString());
        show(box);
        return false;
    }
}

bool FileActions::mayDiscard()
{
    if (!m_workspace.document()->isModified())
        return true;
    QMessageBox box(QMessageBox::Question, QStringLiteral("Hearsay"),
                    tr("Save the changes to %1?").arg(m_workspace.document()->title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setTextFormat(Qt::PlainText);
    const int answer = show(box);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::newScenario()
{
    if (mayDiscard())
        m_workspace.openNew();
}

void FileActions::open()
{
    QStringList patterns;
    for (const CastFormat& format : castFormats())
        patterns << '*' + toQt(format.extension);
    QFileDialog dialog(nullptr, tr("Open"), QFileInfo(m_workspace.document()->path()).path());
    dialog.setNameFilters({tr("Scenarios, edge lists and maps (%1)").arg(patterns.join(' ')), tr("All files (*)")});
    dialog.setFileMode(QFileDialog::ExistingFile);
    if (mayDiscard() && show(dialog) == QDialog::Accepted)
        attempt(tr("The file could not be opened."), [&] { m_workspace.open(dialog.selectedFiles().front()); });
}

void FileActions::openExample(const QString& name)
{
    if (mayDiscard())
        m_workspace.open(toQt(builtIn::examplePath(name.toStdString())));
}

QString FileActions::askWhereToSave(const QString& title, const QStringList& filters, const QString& name)
{
    QFileDialog dialog(nullptr, title, QFileInfo(m_workspace.document()->path()).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixOf(filters.front()));
    dialog.selectFile(QString(name).replace('/', '-'));
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    return show(dialog) == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

bool FileActions::save()
{
    Document& document = *m_workspace.document();
    if (document.path().isEmpty())
        return saveAs();
    return attempt(tr("The scenario could not be saved."), [&] { document.saveAs(document.path()); });
}

bool FileActions::saveAs()
{
    Document& document = *m_workspace.document();
    const QString path =
        askWhereToSave(tr("Save As"), {filterOf(castFormats().front())}, document.title() + ".hearsay");
    return !path.isEmpty() && attempt(tr("The scenario could not be saved."), [&] {
        if (extensionOf(path.toStdString()) != ".hearsay")
            throw InputError({path.toStdString()}, "a scenario's name ends in .hearsay");
        document.saveAs(path);
    });
}

void FileActions::exportStories()
{
    QStringList filters;
    for (const StoryFormat& format : storyFormats())
        filters << filterOf(format);
    const std::string path =
        askWhereToSave(tr("Export Stories"), filters, m_workspace.document()->title() + tr(" stories")).toStdString();
    if (path.empty())
        return;
    const StoryFormat* format = storyFormatOf(path);
    const auto wholeLog = [format](const Simulation& run) {
        std::string text;
        for (const Story& story : run.stories().entries())
            text += format != nullptr ? format->line(story, run.society()) : "";
        return text;
    };
    m_workspace.playback()->ask(this, wholeLog, [=, this](const std::string& text) {
        attempt(tr("The stories could not be exported."), [&] {
            if (format == nullptr)
                throw InputError({path}, "stories are exported as " + filters.join(" or ").toStdString());
            OutputFile file(path);
            file.write(text);
            file.commit();
        });
    });
}

} // namespace hearsay
