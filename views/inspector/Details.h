#pragma once

#include "document/Workspace.h"

#include <QQmlParserStatus>

namespace hearsay {

/// Something that describes the selection, and is kept fresh as the selection, the scenario and the run change.
class Details : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ANONYMOUS
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)

public:
    void classBegin() override {}
    void componentComplete() override
    {
        connect(m_workspace->selection(), &Selection::changed, this, &Details::refresh);
        connect(m_workspace->document(), &Document::edited, this, &Details::refresh);
        connect(m_workspace->playback(), &Playback::castChanged, this, &Details::refresh);
        connect(m_workspace->playback(), &Playback::clockChanged, this, &Details::refresh);
    }

protected:
    virtual void refresh() = 0;

    [[nodiscard]] Document& document() const { return *m_workspace->document(); }
    [[nodiscard]] const Scenario& scenario() const { return document().scenario(); }
    [[nodiscard]] Playback& playback() const { return *m_workspace->playback(); }
    [[nodiscard]] Selection& selection() const { return *m_workspace->selection(); }

private:
    Workspace* m_workspace = nullptr;
};

} // namespace hearsay
