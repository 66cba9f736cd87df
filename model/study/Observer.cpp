#include "study/Observer.h"

#include "core/Text.h"

#include <utility>

namespace hearsay {

Observer::Observer(Simulation& simulation, const StudyDescription& description,
                   const std::map<std::string, std::size_t>& columnOfPerson, std::size_t run)
    : m_simulation(simulation), m_description(description), m_columnOfPerson(columnOfPerson),
      m_sampleTicks(description.plan.sampleTicks()), m_row{.run = run,
                                                           .rules = std::vector<Firings>(description.rules.size()),
                                                           .figures = std::vector<bool>(description.people.size())}
{
    for (const Rule& rule : simulation.rules().rules)
        m_columnOf.push_back(*named<std::size_t>(rule.name, description.rules));
    m_row.series.assign(description.measures.size(), std::vector<Measurement>(m_sampleTicks.size()));
}

void Observer::takeReadings()
{
    if (m_samplesTaken == m_sampleTicks.size() || m_sampleTicks[m_samplesTaken] != m_simulation.now())
        return;
    for (const Measure& measure : m_simulation.rules().measures)
        m_row.series[named<std::size_t>(measure.rule.name, m_description.measures).value()][m_samplesTaken] =
            m_simulation.read(measure);
    ++m_samplesTaken;
}

void Observer::look()
{
    takeReadings();
    for (; m_storiesSeen < m_simulation.stories().size(); ++m_storiesSeen)
        note(m_simulation.stories()[m_storiesSeen]);
    if (const std::size_t firings = m_simulation.storyteller().firings();
        std::exchange(m_firingsSeen, firings) == firings)
        return;
    const Sought& sought = m_description.plan.sought;
    for (std::size_t rule = 0; rule < m_columnOf.size(); ++rule) {
        Firings& firings = m_row.rules[m_columnOf[rule]];
        if (std::exchange(firings.count, m_simulation.timesFired(rule)) > 0 || firings.count == 0)
            continue;
        firings.first = m_simulation.now();
        if (!m_row.discovery && sought.people.empty() && m_description.rules[m_columnOf[rule]] == sought.rule)
            m_row.discovery = Discovery{m_simulation.now()};
    }
}

void Observer::note(const Story& story)
{
    ++m_row.verdicts[static_cast<std::size_t>(story.verdict)];
    m_row.firstStory = m_row.firstStory.value_or(m_simulation.now());
    for (const PersonId person : story.people)
        m_row.figures[m_columnOfPerson.at(m_simulation.society().cast()[person].id)] = true;

    const Sought& sought = m_description.plan.sought;
    const auto isInIt = [&](const std::string& id) {
        return std::ranges::count(story.people, m_simulation.society().cast().find(id)) > 0;
    };
    if (!m_row.discovery && story.rule == sought.rule && std::ranges::all_of(sought.people, isInIt))
        m_row.discovery = Discovery{m_simulation.now(), story.text};
}

void Observer::askWhyNot(const std::function<bool()>& isAbandoned)
{
    for (std::size_t index = 0; index < m_columnOf.size() && !isAbandoned(); ++index) {
        if (m_simulation.timesFired(index) > 0)
            continue;
        const Rule& rule = m_simulation.rules().rules[index];
        Hindrance hindrance{.rule = m_columnOf[index], .explanation = "it names somebody who is not in the cast"};
        if (const std::optional<Binding> named = namedPeopleOf(rule, m_simulation.society().cast())) {
            const Diagnosis diagnosis = m_simulation.diagnose(rule, *named);
            hindrance.linesPassed = diagnosis.failingLine.value_or(diagnosis.lines.size());
            hindrance.line = diagnosis.failingLine ? trimmed(diagnosis.lines[*diagnosis.failingLine].text) : "";
            hindrance.explanation = diagnosis.explanation;
        }
        m_row.hindrances.push_back(std::move(hindrance));
    }
}

} // namespace hearsay
