#include "document/Workspace.h"

#include "casting/Layout.h"
#include "formats/Formats.h"

namespace hearsay {

Workspace::Workspace(std::vector<Pack> packs) : m_packs(std::move(packs))
{
    connect(&m_document, &Document::edited, this, [this](const Edit& edit) {
        m_playback.send(edit);
        forgetMissingPeople();
    });
    connect(&m_playback, &Playback::ruleStopped, this, &Workspace::setNotice);
}

void Workspace::open(const QString& path)
{
    const std::string source = path.toStdString();
    Diagnostics diagnostics;
    // An import or a built-in example must not be saved over.
    const bool isOwnFile = extensionOf(source) == ".hearsay" && !path.startsWith(':');
    adopt(loadScenario(source, diagnostics), isOwnFile ? path : QString(), source, diagnostics);
}

void Workspace::openNew()
{
    Diagnostics diagnostics;
    adopt({.stage = Stage{30, 22}}, {}, {}, diagnostics);
}

void Workspace::adopt(Scenario scenario, const QString& path, const std::string& source, Diagnostics& diagnostics)
{
    if (scenario.people.size() <= largestGraph) {
        const std::vector<Vec2> places = layOut(scenario, true);
        for (std::size_t i = 0; i < places.size(); ++i)
            scenario.people[i].graph = places[i];
    }
    Production production = produce(scenario, source, m_packs, {}, diagnostics);
    diagnostics.throwIfFailed();

    m_selection.clear();
    m_production = std::move(production);
    m_playback.start(m_production);
    m_document.reset(std::move(scenario), path);
    const std::vector<Diagnostic>& warnings = diagnostics.warnings();
    setNotice(QString::fromStdString(
        textOf({warnings.begin(), warnings.begin() + std::min<std::ptrdiff_t>(std::ssize(warnings), 4)})));
}

void Workspace::restart()
{
    if (m_selection.isStory())
        m_selection.choosePerson(QString::fromStdString(m_selection.person()));
    if (*m_production.scenario != m_document.scenario()) {
        Diagnostics alreadyShown;
        m_production = produce(m_document.scenario(), m_document.path().toStdString(), m_packs, {}, alreadyShown);
    }
    m_playback.start(m_production);
}

void Workspace::chooseStory(int id)
{
    if (id < 1 || static_cast<std::size_t>(id) > m_playback.stories().size())
        return;
    const Story& story = m_playback.stories()[id - 1];
    std::vector<std::string> people;
    for (const PersonId person : story.people) {
        const std::string& personId = m_playback.frame()->cast->members[person.index()].id;
        if (m_document.scenario().indexOf(personId))
            people.insert(person == story.holder ? people.begin() : people.end(), personId);
    }
    m_selection.chooseStory(story.id, people);
}

void Workspace::deleteSelection()
{
    const Scenario& scenario = m_document.scenario();
    if (m_selection.isPair()) {
        m_document.commit(edits::disconnect(scenario, m_selection.person(), m_selection.other()));
        m_selection.clear();
    } else if (const auto index = scenario.indexOf(m_selection.person()); index && !m_selection.isStory()) {
        m_document.commit(edits::removePerson(scenario, *index));
    }
}

void Workspace::forgetMissingPeople()
{
    for (const std::string& id : {m_selection.person(), m_selection.other()}) {
        if (!id.empty() && !m_document.scenario().indexOf(id))
            m_selection.clear();
    }
}

void Workspace::setNotice(const QString& notice)
{
    m_notice = notice;
    emit noticeChanged();
}

} // namespace hearsay
