#include "window/dialogs/PartyDialog.h"

#include "formats/files/OutputFile.h"
#include "party/CaseSearch.h"
#include "party/Kit.h"
#include "theme/Theme.h"

#include <QDir>

namespace hearsay {

PartyDialog::PartyDialog(Workspace& shared, Dialogs& asker) : FormDialog(shared, asker)
{
    connect(this, &FormDialog::shownChanged, this, [this] {
        if (!isShown())
            m_search.cancel();
    });
}

void PartyDialog::open()
{
    // The guide to the run that is being played blind would spoil it.
    search(workspace.document()->scenario().seed + (workspace.play()->isBlind() ? 1 : 0));
    setShown(true);
}

void PartyDialog::search(std::uint64_t firstSeed)
{
    m_findings.reset();
    m_played = 0;
    m_chosen = 0;
    const RuleLibrary library{workspace.document()->title().toStdString(), workspace.packs()};
    m_search.start(
        [=, this, scenario = workspace.document()->snapshot()](const std::stop_token& stop) {
            Diagnostics shownElsewhere;
            const auto report = [&](std::size_t played) {
                Job::report(stop, [this, played] {
                    m_played = played;
                    refreshSoon();
                });
            };
            return std::make_shared<const party::Findings>(
                party::findCases(withSeed(setUpRun(*scenario, library, shownElsewhere), firstSeed), {},
                                 party::usualTries, report, stop));
        },
        [this](std::shared_ptr<const party::Findings> findings) {
            m_findings = std::move(findings);
            setShown(m_findings != nullptr);
        });
}

void PartyDialog::describe(Page& page)
{
    page.title(tr("A mystery party"), tr("A booklet for each guest, clue cards, and a guide for the host."));
    if (!m_findings) {
        page.note(tr("Looking for cases that can be solved from the booklets…"));
        page.bar(tr("Seeds played"), tr("%1 of %2").arg(m_played).arg(party::usualTries),
                 static_cast<double>(m_played) / party::usualTries);
    } else if (m_findings->best.empty()) {
        page.note(toQt(m_findings->whyNone()));
    } else {
        QStringList cases;
        for (const party::Case& each : m_findings->best)
            cases << tr("Seed %1: %2").arg(each.seed()).arg(toQt(party::summaryOf(each)));
        page.note(tr("Of seeds %1 to %2, %3 can be solved. The best comes first.")
                      .arg(m_findings->firstSeed)
                      .arg(m_findings->firstSeed + m_findings->tries - 1)
                      .arg(m_findings->solvable));
        page.choice(tr("Case"), cases, m_chosen, [this](int index) { m_chosen = index; });
        if (const std::string advice = party::adviceOn(m_findings->best[static_cast<std::size_t>(m_chosen)]);
            !advice.empty())
            page.note(toQt(advice));
        m_file.describe(page);
        page.button(tr("Save…"), [this] { QTimer::singleShot(0, this, [this] { save(); }); });
    }
    if (m_findings && m_findings->obstacle.empty())
        page.button(tr("Try Other Seeds"), [this, next = m_findings->firstSeed + m_findings->tries] { search(next); });
    page.button(tr("Cancel"), [this] { setShown(false); });
}

void PartyDialog::save()
{
    const Document& document = *workspace.document();
    const QString parent = dialogs.askForFolder(tr("Where to Make the Party's Folder"), document.path());
    if (!m_findings || m_findings->best.empty() || parent.isEmpty())
        return;
    const party::Case& chosen = m_findings->best[static_cast<std::size_t>(m_chosen)];
    const auto make = [chosen, written = document.snapshot(), file = m_file] {
        std::map<std::string, std::string> files;
        for (const auto& [name, book] : party::kitOf(chosen, *written))
            files[name + file.extension()] = file.fileOf(book);
        return files;
    };
    dialogs.attempt(tr("The party was not written."), [&] {
        const auto files = dialogs.await(tr("Setting the booklets…"), true, make);
        if (!files)
            return;
        const QDir folder(newFolderIn(
            parent,
            tr("%1, case %2").arg(document.title().replace('/', '-').left(60), QString::number(chosen.seed()))));
        for (const auto& [name, bytes] : *files)
            writeWhole(folder.filePath(toQt(name)).toStdString(), bytes);
        setShown(false);
        workspace.notice()->show(tr("The party is in %1.").arg(folder.path()));
    });
}

} // namespace hearsay
