#pragma once

#include "form/Form.h"
#include "studies/StudyRunner.h"

#include <QQmlParserStatus>

namespace hearsay {

/// Asks what to study, and shows the findings as they come.
class StudyForm : public hearsay::Form, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(bool shown MEMBER m_isShown NOTIFY shownChanged)

public:
    void classBegin() override {}
    void componentComplete() override;

signals:
    void shownChanged();

protected:
    void refresh() override;

private:
    struct TypedAxis {
        std::string path;
        std::string values;
    };

    void describeRuns(Page& page);
    void describeSearch(Page& page);
    void describeProgress(Page& page);
    void start();
    [[nodiscard]] QStringList fieldsToOffer() const;
    [[nodiscard]] const QStringList& ruleNames();

    Workspace* m_workspace = nullptr;
    bool m_isShown = false;
    std::optional<StudyRunner> m_runner;
    std::string m_seeds = "1..50";
    float m_minutes = 10;
    std::vector<TypedAxis> m_axes;
    Sought m_quarry;
    std::optional<QStringList> m_ruleNames;
    std::set<QString> m_toggled;
    QTimer m_pause;
};

} // namespace hearsay
