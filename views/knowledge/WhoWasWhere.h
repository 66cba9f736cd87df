#pragma once

#include "knowledge/KnowledgeView.h"
#include "simulation/Movements.h"

namespace hearsay {

/// Places by time, with a bar for each stay: as it was, or as one person can swear to it. A click goes to that moment.
class WhoWasWhere : public hearsay::KnowledgeView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool sworn MEMBER m_isSworn NOTIFY settingsChanged)
    Q_PROPERTY(int minutes MEMBER m_minutes NOTIFY settingsChanged)
    Q_PROPERTY(QString witnessName READ witnessName NOTIFY witnessChanged)

public:
    struct Bar {
        Stay stay;
        qreal top = 0;
    };

    explicit WhoWasWhere(QQuickItem* parent = nullptr) : KnowledgeView(parent) {}

    [[nodiscard]] QString witnessName() const;
    [[nodiscard]] const std::vector<Bar>& bars() const { return m_bars; }
    [[nodiscard]] QRectF areaOf(const Bar& bar) const;

    void paint(QPainter* painter) override;

signals:
    void settingsChanged();
    void witnessChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void refresh() override;
    [[nodiscard]] QSizeF overflow() const override { return {0, m_bottom - height()}; }

private:
    /// Empty for the truth.
    [[nodiscard]] std::string witness() const;
    [[nodiscard]] qreal xOf(Seconds time) const;
    void forget();
    void replay(const RunSetup& setup, const std::vector<TimedInput>& inputs, Tick end);
    void arrange();
    void paintBar(QPainter& painter, const Bar& bar) const;

    bool m_isSworn = false;
    std::string m_witness;
    int m_minutes = 5; ///< Of the run, up to the playhead. 0 for all of it.
    Job m_replaying;
    bool m_isBusy = false;
    std::shared_ptr<Movements> m_movements; ///< Null while a job has it.
    std::vector<Stay> m_stays;
    Seconds m_from = 0;
    Seconds m_to = 1;
    std::vector<Bar> m_bars;
    std::vector<std::pair<QString, qreal>> m_headings;
    qreal m_bottom = 0;
};

} // namespace hearsay
