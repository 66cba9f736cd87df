#pragma once

#include "knowledge/BeliefTable.h"
#include "knowledge/KnowledgeView.h"

namespace hearsay {

/// A grid of people by claims. A click on a claim follows it, and one on a cell lists its evidence.
class WhoKnows : public hearsay::KnowledgeView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hearsay::RowModel* evidence READ evidence CONSTANT)
    Q_PROPERTY(QString evidenceTitle MEMBER m_evidenceTitle NOTIFY evidenceChanged)

public:
    explicit WhoKnows(QQuickItem* parent = nullptr) : KnowledgeView(parent) {}

    /// Goes to the moment of a piece of evidence.
    Q_INVOKABLE void visit(int row);
    Q_INVOKABLE void closeEvidence();

    [[nodiscard]] RowModel* evidence() { return &m_evidence; }
    [[nodiscard]] const BeliefTable& table() const { return m_table; }
    /// Row -1 is that of the claims.
    [[nodiscard]] QRectF cellAt(int row, int column) const;

    void paint(QPainter* painter) override;

signals:
    void evidenceChanged();

protected:
    void componentComplete() override;
    void mousePressEvent(QMouseEvent* event) override;
    void refresh() override;
    [[nodiscard]] QSizeF overflow() const override;

private:
    void explainCell(const std::string& person, const BeliefTable::Column& column);
    void paintColumn(QPainter& painter, int index) const;

    BeliefTable m_table;
    bool m_isAsking = false;
    bool m_isStale = false;
    RowList m_evidence;
    QString m_evidenceTitle;
    std::pair<std::string, WrittenClaim> m_explained;
};

} // namespace hearsay
