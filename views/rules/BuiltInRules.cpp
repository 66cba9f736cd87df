#include "rules/BuiltInRules.h"

#include "core/Text.h"
#include "scenario/editing/RuleEdits.h"
#include "story/syntax/Excerpts.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

/// Its first wording, or a note that it works silently.
QString gistOf(const RuleExcerpt& rule)
{
    const QString gist = rule.gist.empty() ? QObject::tr("Tells nothing itself") : toQt(rule.gist);
    return rule.after.empty() ? gist : QObject::tr("After %1: %2").arg(toQt(listed(rule.after, "or")), gist);
}

} // namespace

void BuiltInRules::componentComplete()
{
    connect(this, &BuiltInRules::searchChanged, this, &BuiltInRules::list);
    connect(m_workspace->document(), &Document::replaced, this, &BuiltInRules::list);
    connect(m_workspace->document(), &Document::edited, this, [this](const Edit& edit) {
        if (alters<&Scenario::packs>(edit) || alters<&Scenario::rulesOff>(edit))
            list();
    });
    list();
}

void BuiltInRules::list()
{
    const Scenario& scenario = m_workspace->document()->scenario();
    std::vector<ListRow> rows;
    for (const Pack& pack : m_workspace->packs()) {
        const bool isInForce = scenario.packs ? std::ranges::count(*scenario.packs, pack.name) > 0 : pack.isUsual;
        const std::size_t earlier = rows.size();
        rows.push_back({.title = toQt(pack.name), .key = toQt(pack.name + ".rules"), .isMarked = isInForce});
        for (const RuleExcerpt& rule : excerptsOf(pack.text)) {
            if (toQtList(rule.lines).join(' ').contains(m_search, Qt::CaseInsensitive))
                rows.push_back({.title = toQt(rule.name),
                                .detail = gistOf(rule),
                                .note = isInForce ? QString() : tr("its pack is off"),
                                .key = toQt(rule.name),
                                .isMarked = isInForce && std::ranges::count(scenario.rulesOff, rule.name) == 0});
        }
        if (rows.size() == earlier + 1)
            rows.pop_back();
    }
    m_rows.setRows(std::move(rows));
}

void BuiltInRules::switchPack(const QString& pack, bool isOn)
{

    m_workspace->document()->change([&](Scenario& scenario) {
        edits::switchPack(scenario, pack.toStdString(), isOn, usualAmong(m_workspace->packs()));
    });
}

void BuiltInRules::switchRule(const QString& rule, bool isOn)
{
    m_workspace->document()->change([&](Scenario& scenario) { edits::switchRule(scenario, rule.toStdString(), isOn); });
}

} // namespace hearsay
