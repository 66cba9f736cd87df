#pragma once

#include "document/Workspace.h"

#include <QQuickPaintedItem>

namespace hearsay {

/// A lane for each person, in order of their first story, with a mark for each story that they hold or lead.
class Lanes : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(qreal playhead READ playhead NOTIFY playheadMoved)

public:
    explicit Lanes(QQuickItem* parent = nullptr);

    /// In pixels from the left.
    [[nodiscard]] qreal playhead() const;
    void paint(QPainter* painter) override;

signals:
    void playheadMoved();

protected:
    void componentComplete() override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Lane {
        PersonId person;
        std::vector<std::size_t> stories; ///< Indices into the log.
    };

    void addStories(std::size_t first);
    void followClock();
    void revealSelection();
    void scrollTo(qreal offset);
    void paintAxis(QPainter& painter) const;
    void paintLane(QPainter& painter, const Lane& lane, qreal y) const;
    [[nodiscard]] qreal xOf(Seconds time) const;
    [[nodiscard]] const CastView::Member& memberOf(const Lane& lane) const;

    Workspace* m_workspace = nullptr;
    std::vector<Lane> m_lanes;
    std::map<PersonId, std::size_t> m_laneOf;
    Seconds m_span = 60;
    qreal m_scroll = 0;
};

} // namespace hearsay
