#pragma once

#include "inspector/Details.h"
#include "theme/RowList.h"

namespace hearsay {

/// The selected pair: the relationships that the author gave them, and what stories have made of those.
class PairDetails : public hearsay::Details {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString first MEMBER m_first NOTIFY changed)
    Q_PROPERTY(QString second MEMBER m_second NOTIFY changed)
    Q_PROPERTY(qreal strength MEMBER m_strength NOTIFY changed)
    Q_PROPERTY(qreal strengthBack MEMBER m_strengthBack NOTIFY changed)
    Q_PROPERTY(QString storyChanges MEMBER m_storyChanges NOTIFY changed)
    Q_PROPERTY(QStringList kinds MEMBER m_kinds NOTIFY kindsChanged)
    Q_PROPERTY(hearsay::RowModel* ties READ ties CONSTANT)

public:
    /// A row's title is its kind, its key its index in the scenario, and it is marked if secret.
    [[nodiscard]] RowModel* ties() { return &m_ties; }

    Q_INVOKABLE void setStrength(bool isBack, qreal value);
    Q_INVOKABLE void setKind(int index, const QString& kind);
    Q_INVOKABLE void setSecret(int index, bool isSecret);
    Q_INVOKABLE void remove(int index);
    Q_INVOKABLE void addTie();

signals:
    void changed();
    void kindsChanged();

protected:
    void refresh() override;

private:
    void listKinds();
    void compareWithRun(const std::set<std::string>& writtenKinds);
    [[nodiscard]] bool isShown(int index) const;

    QString m_first;
    QString m_second;
    qreal m_strength = 0;
    qreal m_strengthBack = 0;
    QString m_storyChanges;
    QStringList m_kinds;
    RowList m_ties;
};

} // namespace hearsay
