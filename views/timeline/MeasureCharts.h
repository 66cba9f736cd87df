#pragma once

#include "document/Workspace.h"
#include "simulation/MeasureLog.h"
#include "theme/Canvas.h"

namespace hearsay {

/// A small chart of each measure over the whole run, with its value at the playhead.
class MeasureCharts : public hearsay::Canvas {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    explicit MeasureCharts(QQuickItem* parent = nullptr) : Canvas(parent) {}

    [[nodiscard]] int count() const { return static_cast<int>(m_curves.size()); }
    /// Such as "believers 12, stress 40.5".
    [[nodiscard]] QString summary() const;

    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    void componentComplete() override;

private:
    void fetch();
    [[nodiscard]] QString valueAtPlayhead(const Curve& curve) const;
    void paintCurve(QPainter& painter, const Curve& curve, const QRectF& box) const;

    Workspace* m_workspace = nullptr;
    std::vector<Curve> m_curves;
    bool m_isFetching = false;
};

} // namespace hearsay
