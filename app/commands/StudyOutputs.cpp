#include "commands/StudyOutputs.h"

#include "core/Text.h"
#include "formats/studies/StudyReport.h"
#include "formats/studies/StudyTable.h"

#include <ostream>

namespace hearsay {

StudyOutputs::StudyOutputs(const StudyOptions& options, const StudyDescription& description, const Console& console)
    : m_console(console), m_summary(description), m_isPart(options.shard.has_value())
{
    if (const std::string& rule = options.plan.sought.rule; !rule.empty()) {
        m_sought = named<std::size_t>(rule, description.rules);
        if (!m_sought)
            throw UsageError("no rule in force is named " + inQuotes(rule) + didYouMean(rule, description.rules));
        if (const Sought& theirs = description.plan.sought; options.merges && theirs.rule != rule)
            console.errors << "The parts were made without --find " << rule << ", so they hold only its times.\n";
        else if (options.merges && !theirs.people.empty())
            console.errors << "The parts hold only its stories with " << listed(theirs.people) << ".\n";
    }
    if (!options.series.empty()) {
        if (description.measures.empty())
            throw UsageError("--series needs a measure among the rules");
        m_series.emplace(options.series, console.errors);
        m_series->write(std::string(options.marksCsv ? byteOrderMark : "") + seriesHeader(description));
    }
    if (!options.report.empty())
        m_report.emplace(options.report, console.errors);
    if (!options.out.empty() || (!m_report && !m_series && !m_sought)) {
        m_table.emplace(options.out.empty() ? "-" : options.out, console.errors);
        m_table->write(options.marksCsv ? byteOrderMark : "");
        m_table->write(m_isPart ? partHeader({description, *options.shard}) : tableHeader(description));
    }
}

void StudyOutputs::write(const Row& row)
{
    m_summary.add(row);
    if (m_table)
        m_table->write((m_isPart ? partLine : tableLine)(m_summary.description(), row));
    if (m_series)
        m_series->write(seriesLines(m_summary.description(), row));
    if (m_sought)
        printIfFound(row);
}

void StudyOutputs::printIfFound(const Row& row)
{
    // Parts that did not seek this rule still know when it first fired.
    const Plan& plan = m_summary.description().plan;
    const Firings& firings = row.rules[*m_sought];
    const bool wasSought = plan.sought.rule == m_summary.description().rules[*m_sought];
    if (wasSought ? !row.discovery : firings.count == 0)
        return;
    const Discovery discovery = wasSought ? *row.discovery : Discovery{firings.first};
    ++m_finds;
    m_console.out << plan.seedOf(row.run) << '\t' << clockText(secondsAt(discovery.at));
    for (const std::string& more : {plan.settingsOf(row.run), oneLine(discovery.text)})
        m_console.out << (more.empty() ? "" : "\t") << more;
    m_console.out << std::endl;
}

void StudyOutputs::commit()
{
    if (m_report) {
        m_report->write(studyHtml(m_summary));
        m_report->commit();
    }
    if (m_table)
        m_table->commit();
    if (m_series)
        m_series->commit();
    if (m_sought && m_finds == 0) {
        const std::optional<Hindrance>& hindrance = m_summary.recordOf(*m_sought).hindrance;
        m_console.errors << "Not found in " << counted(rowsWritten(), "run", "runs");
        if (hindrance && m_summary.recordOf(*m_sought).firings == 0)
            m_console.errors << (hindrance->line.empty() ? "" : ". It stops at: ") << hindrance->line << ". "
                             << capitalised(hindrance->explanation);
        else if (m_summary.recordOf(*m_sought).firings > 0)
            m_console.errors << ". It fires, but never with " << listed(m_summary.description().plan.sought.people);
        m_console.errors << ".\n";
    }
}

} // namespace hearsay
