#include "studies/StudyRunner.h"

#include "formats/scenarios/ScenarioFile.h"
#include "formats/studies/StudyTable.h"
#include "formats/studies/Studying.h"
#include "theme/Theme.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace hearsay {

StudyRunner::StudyRunner(Workspace& workspace) : m_workspace(workspace)
{
    connect(workspace.document(), &Document::edited, this, &StudyRunner::noteStaleness);
    connect(workspace.document(), &Document::replaced, this, [this] {
        m_findings.reset();
        stop();
    });
}

void StudyRunner::start(const Plan& plan)
{
    const Document& document = *m_workspace.document();
    const QString file = document.path().isEmpty() ? document.title() + ".hearsay" : document.path();
    launch([this, plan, scenario = document.snapshot(),
            library = RuleLibrary{QFileInfo(file).fileName().toStdString(), m_workspace.packs()}](
               const std::stop_token& stop, std::size_t threads) {
        Diagnostics shownElsewhere;
        const auto study = std::make_shared<const Study>(
            prepareStudy(plan, {*scenario, library, scenarioText(*scenario)}, shownElsewhere, stop));
        Job::report(stop, [=, this] { begin(study); });
        study->perform(
            0, plan.runs(), threads, [&](const Row& row) { Job::report(stop, [=, this] { add(row); }); }, stop);
    });
}

void StudyRunner::resume()
{
    if (!canResume())
        return;
    launch([this, study = m_findings->study, first = m_findings->summary.all().runs()](const std::stop_token& stop,
                                                                                       std::size_t threads) {
        study->perform(
            first, study->plan().runs(), threads, [&](const Row& row) { Job::report(stop, [=, this] { add(row); }); },
            stop);
    });
}

void StudyRunner::launch(const std::function<void(const std::stop_token&, std::size_t)>& play)
{
    const auto work = [play](const std::stop_token& stop) {
        // It is long, so it takes none of the pool's places, and leaves the window a core.
        Job::pool().releaseThread();
        const QScopeGuard reserve([] { Job::pool().reserveThread(); });
        try {
            play(stop, static_cast<std::size_t>(std::max(QThread::idealThreadCount() - 1, 1)));
            return QString();
        } catch (const std::runtime_error& fault) {
            return toQt(fault.what()).section('\n', 0, 0);
        }
    };
    m_job.start(work, [this](const QString& fault) {
        if (!fault.isEmpty())
            m_workspace.notice()->show(tr("The study cannot go on: %1").arg(fault));
        emit changed();
    });
    m_workspace.notice()->dismissIfMerelyTold();
    emit changed();
}

void StudyRunner::stop()
{
    m_job.cancel();
    emit changed();
}

void StudyRunner::begin(const std::shared_ptr<const Study>& study)
{
    m_findings.emplace(Findings{study, Summary(study->description()), StudyProgress(0, study->plan().runs()),
                                tableHeader(study->description())});
    m_variantsVisited.clear();
    noteStaleness();
    emit changed();
}

void StudyRunner::add(const Row& row)
{
    m_findings->summary.add(row);
    m_findings->progress.advance();
    m_findings->table += tableLine(m_findings->study->description(), row);
    if (row.discovery)
        m_findings->discoveries.emplace_back(row.run, *row.discovery);
    emit rowAdded();
}

void StudyRunner::noteStaleness()
{
    if (!m_findings)
        return;
    const Scenario& now = m_workspace.document()->scenario();
    const auto playsAlike = [&](Scenario studied) {
        studied.seed = now.seed;
        return !bearsOnRun(editBetween(studied, now));
    };
    const Study& study = *m_findings->study;
    const bool isStale = !playsAlike(study.scenario()) && std::ranges::none_of(m_variantsVisited, [&](std::size_t run) {
        return playsAlike(study.scenarioOf(run));
    });
    if (std::exchange(m_isStale, isStale) != isStale)
        emit changed();
}

void StudyRunner::visit(std::size_t run, Tick moment, const std::string& rule, const std::string& text)
{
    const auto open = [=, this, study = m_findings->study] {
        Scenario wanted = study->scenarioOf(run);
        const Scenario& now = m_workspace.document()->scenario();
        wanted.title = now.title;
        for (std::size_t i = 0; i < std::min(wanted.people.size(), now.people.size()); ++i) {
            if (Person& person = wanted.people.edit(i); person.id == now.people[i].id)
                std::tie(person.graph, person.graphPinned) = std::tie(now.people[i].graph, now.people[i].graphPinned);
        }
        if (m_findings && m_findings->study == study)
            m_variantsVisited.insert(run % study->plan().variants());
        m_workspace.visit(wanted, moment, [=](const Story& story) {
            return story.rule == rule && (text.empty() || story.text == text);
        });
        if (const std::string settings = study->plan().settingsOf(run); !settings.empty())
            m_workspace.notice()->show(tr("The scenario now has %1. Undo takes that back.").arg(toQt(settings)));
    };
    if (m_isStale)
        m_workspace.notice()->show(tr("That run is of the scenario before your latest changes."), tr("Go back to it"),
                                   open);
    else
        open();
}

} // namespace hearsay
