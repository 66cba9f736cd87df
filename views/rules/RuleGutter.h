#pragma once

#include "rules/RuleText.h"
#include "story/explaining/Diagnosis.h"
#include "theme/Canvas.h"

#include <QElapsedTimer>

namespace hearsay {

/// Beside each `on` and `when` line, how many candidates pass it as the run stands; and a mark beside each fault.
class RuleGutter : public hearsay::Canvas {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hearsay::RuleText* rules MEMBER m_rules REQUIRED)
    Q_PROPERTY(qreal scroll MEMBER m_scroll NOTIFY viewChanged)
    Q_PROPERTY(int cursorPosition MEMBER m_cursor NOTIFY viewChanged)
    Q_PROPERTY(QString remark READ remark NOTIFY remarkChanged)
    Q_PROPERTY(bool faulty READ isFaulty NOTIFY remarkChanged)

public:
    explicit RuleGutter(QQuickItem* parent = nullptr) : Canvas(parent) {}

    /// On the fault nearest the cursor; failing that, on how the rule under it fares.
    [[nodiscard]] QString remark() const;
    [[nodiscard]] bool isFaulty() const { return nearestFault() != nullptr; }
    /// Unset if the line, from 0, has no count.
    [[nodiscard]] std::optional<std::size_t> passingAt(int line) const;

    void paint(QPainter* painter) override;

signals:
    void viewChanged();
    void remarkChanged();

protected:
    void componentComplete() override;

private:
    using Diagnoses = std::vector<std::pair<Location, Diagnosis>>;

    void countSoon();
    void count();
    void show(const Diagnoses& diagnoses);
    [[nodiscard]] int cursorLine() const;
    [[nodiscard]] const Diagnostic* nearestFault() const;

    RuleText* m_rules = nullptr;
    qreal m_scroll = 0;
    int m_cursor = 0;
    std::map<int, std::optional<std::size_t>> m_passing; ///< By line.
    std::map<int, Diagnosis> m_diagnoses;                ///< By the line that names the rule.
    int m_lineCount = 0;
    QTimer m_pause;
    QElapsedTimer m_clock;
    Job m_job;
};

} // namespace hearsay
