#include "window/FileActions.h"

#include "builtin/BuiltIn.h"
#include "campaign/Campaign.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/catalogue/Importing.h"
#include "scenario/editing/Merge.h"
#include "scenario/editing/StandIn.h"
#include "simulation/Freezing.h"
#include "simulation/RunHistory.h"
#include "theme/Theme.h"

#include <QDateTime>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace hearsay {

FileActions::FileActions(Workspace& workspace, Preferences& preferences, Dialogs& dialogs)
    : m_workspace(workspace), m_preferences(preferences), m_dialogs(dialogs),
      m_autosave(*workspace.document(), [this] { return Origin{document().path(), m_digest}; })
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(200); // Another program may take several writes to save.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &FileActions::noticeDiskChange);
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& reason) {
        m_workspace.notice()->show(tr("No copy of your unsaved work can be kept against a crash. %1").arg(reason));
    });
}

void FileActions::load(const QString& path)
{
    auto read = m_dialogs.await(tr("Opening %1…").arg(QFileInfo(path).fileName()), true, [path] {
        const QByteArray digest = digestOf(path);
        Diagnostics diagnostics;
        Imported imported = importFiles({path.toStdString()}, {.isInWindow = true}, diagnostics);
        imported.scenario =
            Workspace::laidOut(imported.recording ? imported.recording->finalScenario() : std::move(imported.scenario));
        if (imported.scenario.title.empty() && !imported.isScenario && !imported.recording)
            imported.scenario.title = titleFrom(path.toStdString());
        imported.scenario.isHosted = false; // On a restart there is no game to move anybody.
        return std::tuple(std::move(imported), digest, diagnostics.warnings());
    });
    if (!read)
        return;
    auto& [imported, digest, warnings] = *read;
    // An import or a built-in example must not be saved over.
    const bool isBuiltIn = path.startsWith(':');
    const bool isOwnFile = imported.isScenario && extensionOf(path.toStdString()) == ".hearsay" && !isBuiltIn;
    const Tick campaignEnd =
        imported.recording && campaign::isCampaign(imported.recording->inputs) ? imported.recording->length : 0;
    m_workspace.open(std::move(imported.scenario), isOwnFile ? QFileInfo(path).absoluteFilePath() : QString(),
                     std::move(imported.recording));
    if (campaignEnd > 0) { // An edit that was made while it replayed would rewrite the nights that are past.
        m_workspace.playback()->setPlaying(false);
        m_workspace.playback()->windTo(secondsAt(campaignEnd));
    }
    watch(digest);
    if (!isBuiltIn)
        m_preferences.noteFile(path);
    constexpr std::size_t mostShown = 4;
    const std::size_t more = warnings.size() - std::min(warnings.size(), mostShown);
    warnings.resize(warnings.size() - more);
    m_workspace.notice()->show(
        toQt(textOf(warnings))
        + (more > 0 ? tr("\n…and %1 more. File > Import shows them all.").arg(more) : QString()));
}

void FileActions::offerRecovery()
{
    for (const std::unique_ptr<RecoveryFolder>& recovery : RecoveryFolder::abandoned()) {
        const QString when =
            QLocale().toString(QFileInfo(recovery->scenarioPath()).lastModified(), QLocale::ShortFormat);
        const int answer =
            m_dialogs.ask(tr("Hearsay stopped before the changes to “%1” were saved. A copy of them was kept at %2.")
                              .arg(recovery->title(), when),
                          {tr("Recover"), tr("Discard"), tr("Not Now")});
        const auto recover = [&] {
            m_workspace.open(recovery->load(), recovery->origin().path);
            document().setSaved(nullptr, document().path());
            watch(recovery->origin().digest);
            if (m_autosave.flush())
                recovery->clear();
        };
        if (answer == 1)
            recovery->clear();
        else if (answer == 0 && mayDiscard() && m_dialogs.attempt(tr("The copy could not be read."), recover))
            return;
    }
}

bool FileActions::mayDiscard()
{
    emit m_workspace.selection()->aboutToChange();
    if (!document().isModified())
        return true;
    const int answer =
        m_dialogs.ask(tr("Save the changes to %1?").arg(document().title()), {tr("Save"), tr("Discard"), tr("Cancel")});
    return answer == 1 || (answer == 0 && save());
}

void FileActions::newScenario(const QString& setting)
{
    if (!mayDiscard())
        return;
    Scenario world;
    world.setting = setting.toStdString();
    world.stage = *standInFor(world);
    m_workspace.open(std::move(world), {});
    watch({});
}

void FileActions::open()
{
    for (const QString& path : m_dialogs.askWhatToOpen(tr("Open"), readableFilters(), document().path(), false))
        openFile(path);
}

void FileActions::importFolder()
{
    if (const QString folder = m_dialogs.askForFolder(tr("Import a Folder of Notes"), document().path());
        !folder.isEmpty())
        emit importRequested({folder});
}

void FileActions::openFile(const QString& path)
{
    if (mayDiscard())
        m_dialogs.attempt(tr("The file could not be opened."), [this, path] { load(path); });
}

void FileActions::openDropped(const QList<QUrl>& urls)
{
    QStringList paths;
    std::ranges::transform(urls, std::back_inserter(paths), &QUrl::toLocalFile);
    if (paths.isEmpty() || paths.contains(QString()))
        return m_workspace.notice()->show(tr("Only files from this computer can be dropped here."));
    // The program that it was dragged from waits until this returns, so any question comes later.
    QTimer::singleShot(0, this, [this, paths] {
        const std::string extension = extensionOf(paths.front().toStdString());
        if (paths.size() == 1 && (extension == ".hearsay" || extension == ".recording"))
            openFile(paths.front());
        else
            emit importRequested(paths);
    });
}

void FileActions::openExample(const QString& name)
{
    openFile(toQt(builtIn::examplePath(name.toStdString())));
}

bool FileActions::save()
{
    if (document().path().isEmpty())
        return saveAs();
    const int answer =
        !hasChangedOnDisk()
            ? 1
            : m_dialogs.ask(tr("Another program has changed %1 since it was opened here.").arg(document().path()),
                            {tr("Save As…"), tr("Overwrite"), tr("Cancel")});
    return answer == 0 ? saveAs() : answer == 1 && saveTo(document().path());
}

bool FileActions::saveAs()
{
    const QString path = askForScenarioPath(tr("Save As"), document().title());
    return !path.isEmpty() && saveTo(path);
}

QString FileActions::askForScenarioPath(const QString& title, const QString& name)
{
    return m_dialogs.askWhereToSave(title, {tr("Scenario (*.hearsay)")}, document().path(), name + ".hearsay");
}

QByteArray FileActions::write(const std::shared_ptr<const Scenario>& scenario, const QString& path)
{
    const QScopedValueRollback saving(m_isSaving, true);
    QByteArray digest;
    m_dialogs.attempt(tr("The scenario could not be saved. Any earlier file is as it was."), [&] {
        if (extensionOf(path.toStdString()) != ".hearsay")
            throw InputError({path.toStdString()}, "a scenario's name ends in .hearsay");
        digest = *m_dialogs.await(tr("Saving…"), false, [scenario, path] {
            saveScenario(*scenario, path.toStdString());
            return digestOf(path);
        });
        m_preferences.noteFile(path);
    });
    return digest;
}

bool FileActions::settleTrial()
{
    Trial& trial = *m_workspace.trial();
    const int answer = !trial.isPending() ? 0
                                          : m_dialogs.ask(tr("The changes since “What if” are a trial. Save them too?"),
                                                          {tr("Keep Them"), tr("Discard Them"), tr("Cancel")});
    if (answer == 0)
        trial.keep();
    else if (answer == 1)
        trial.discard();
    return answer != 2;
}

bool FileActions::saveTo(const QString& path)
{
    emit m_workspace.selection()->aboutToChange();
    if (!settleTrial())
        return false;
    const std::shared_ptr<const Scenario> scenario = document().snapshot();
    const QByteArray digest = write(scenario, path);
    if (digest.isEmpty())
        return false;
    document().setSaved(scenario, QString(path));
    watch(digest);
    return true;
}

void FileActions::saveMoment()
{
    Playback& playback = *m_workspace.playback();
    const QString title = tr("%1 at %2").arg(document().title(), playback.clock());
    playback.ask(
        this, [](const RunHistory& history) { return frozen(history.run()); },
        [this, title](Scenario moment) {
            moment.title = title.toStdString();
            moment = withDrawingOf(document().scenario(), std::move(moment));
            const QString path = askForScenarioPath(tr("Save This Moment"), QString(title).replace(':', '-'));
            if (!path.isEmpty() && !write(std::make_shared<const Scenario>(std::move(moment)), path).isEmpty())
                m_workspace.notice()->show(tr("This moment is saved as %1.").arg(path), tr("Open it"),
                                           [this, path] { openFile(path); });
        });
}

void FileActions::watch(const QByteArray& digest)
{
    m_digest = m_digestNoticed = digest;
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    if (QFile::exists(document().path()))
        m_watcher.addPath(document().path());
}

bool FileActions::hasChangedOnDisk() const
{
    return QFile::exists(document().path()) && digestOf(document().path()) != m_digest;
}

void FileActions::noticeDiskChange()
{
    if (m_isSaving)
        return m_settling.start();
    const QString path = document().path();
    const QByteArray digest = digestOf(path);
    if (!digest.isEmpty() && m_watcher.files().isEmpty()) // A file that is replaced is no longer watched.
        m_watcher.addPath(path);
    if (path.isEmpty() || std::exchange(m_digestNoticed, digest) == digest || digest == m_digest)
        return;
    if (digest.isEmpty()) {
        document().setSaved(nullptr, path);
        m_workspace.notice()->show(tr("%1 is no longer on the disk.").arg(path), tr("Save it again"),
                                   [this] { save(); });
    } else {
        m_workspace.notice()->show(tr("Another program has changed %1.").arg(path), tr("Reload"),
                                   [this, path] { openFile(path); });
    }
}

} // namespace hearsay
