#include "inspector/PairDetails.h"

#include "theme/Theme.h"

namespace hearsay {

void PairDetails::refresh()
{
    const std::string& a = selection().person();
    const std::string& b = selection().other();
    if (!scenario().indexOf(a) || !scenario().indexOf(b))
        return;
    m_first = toQt(scenario().people[*scenario().indexOf(a)].shortName());
    m_second = toQt(scenario().people[*scenario().indexOf(b)].shortName());
    listKinds();
    std::vector<ListRow> rows;
    std::set<std::string> writtenKinds;
    for (std::size_t i = 0; i < scenario().relationships.size(); ++i) {
        const Relationship& each = scenario().relationships[i];
        if (!joins(each, a, b))
            continue;
        const QString direction = each.from == a ? m_first + " → " + m_second : m_second + " → " + m_first;
        rows.push_back({.title = toQt(each.kind),
                        .detail = scenario().isOneWay(each.kind) ? direction : QString(),
                        .key = QString::number(i),
                        .isMarked = each.secret});
        writtenKinds.insert(each.kind);
    }
    m_ties.setRows(std::move(rows));
    emit changed();
    compareWithRun(writtenKinds);
}

void PairDetails::listKinds()
{
    std::set<std::string_view> kinds(commonKinds.begin(), commonKinds.end());
    for (const Relationship& relationship : scenario().relationships)
        kinds.insert(relationship.kind);
    QStringList names;
    std::ranges::transform(kinds, std::back_inserter(names), [](std::string_view kind) { return toQt(kind); });
    if (std::exchange(m_kinds, names) != names)
        emit kindsChanged();
}

void PairDetails::compareWithRun(const std::set<std::string>& writtenKinds)
{
    const auto question = [a = selection().person(), b = selection().other(), writtenKinds](const Simulation& run) {
        const Society& society = run.society();
        const PersonId first = society.cast().find(a);
        const PersonId second = society.cast().find(b);
        std::set<std::string> kinds;
        if (const Bond* bond = society.relationships().bond(first, second)) {
            for (const Tie& tie : bond->ties)
                kinds.insert(society.lexicon.text(tie.kind));
        }
        QStringList changes;
        for (const auto& [some, others, change] :
             {std::tuple(&std::as_const(kinds), &writtenKinds, tr("In this run, a story has added “%1”.")),
              std::tuple(&writtenKinds, &std::as_const(kinds), tr("In this run, a story has ended “%1”."))}) {
            for (const std::string& kind : *some) {
                if (!others->contains(kind))
                    changes << change.arg(toQt(kind));
            }
        }
        return std::tuple(society.relationships().strength(first, second),
                          society.relationships().strength(second, first), changes.join('\n'));
    };
    playback().ask(this, question, [this](const auto& answer) {
        std::tie(m_strength, m_strengthBack, m_storyChanges) = answer;
        emit changed();
    });
}

bool PairDetails::isShown(int index) const
{
    return index >= 0 && index < std::ssize(scenario().relationships)
           && joins(scenario().relationships[index], selection().person(), selection().other());
}

void PairDetails::setStrength(bool isBack, qreal value)
{
    const std::string& from = isBack ? selection().other() : selection().person();
    const std::string& to = isBack ? selection().person() : selection().other();
    document().commit(edits::changeStrength(scenario(), from, to, static_cast<float>(value)),
                      QStringLiteral("strength"));
}

void PairDetails::setKind(int index, const QString& kind)
{
    if (isShown(index))
        document().commit(edits::changeKind(scenario(), index, kind.trimmed().toLower().toStdString()));
}

void PairDetails::setSecret(int index, bool isSecret)
{
    if (isShown(index))
        document().commit(edits::changeSecrecy(scenario(), index, isSecret));
}

void PairDetails::remove(int index)
{
    if (isShown(index))
        document().commit(edits::removeRelationship(scenario(), index));
}

void PairDetails::addTie()
{
    document().commit(edits::connectAnew(scenario(), selection().person(), selection().other()));
}

} // namespace hearsay
