#pragma once

#include "document/Workspace.h"
#include "drawing/GraphPicture.h"
#include "graph/RunNews.h"
#include "graph/ShownTies.h"

#include <QQmlParserStatus>

namespace hearsay {

/// Keeps the graph's picture in step with the scenario, the run, the viewpoint, the selection and the filters.
class GraphContent : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    Q_PROPERTY(QColor talkColour READ talkColour CONSTANT)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QStringList kinds MEMBER m_kinds NOTIFY kindsChanged)
    Q_PROPERTY(QStringList chosenKinds MEMBER m_chosenKinds NOTIFY filterChanged)
    Q_PROPERTY(bool sizesByCentrality MEMBER m_sizesByCentrality NOTIFY sizingChanged)
    Q_PROPERTY(bool tidying READ isTidying NOTIFY tidyingChanged)

public:
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }
    [[nodiscard]] const GraphPicture& picture() const { return m_picture; }
    [[nodiscard]] bool isEmpty() const
    {
        return m_picture.nodes.empty() && m_picture.frames.empty() && m_picture.cards.empty();
    }
    /// The cast is too large to show whole. There are then no frames and no cards, and nothing can be moved.
    [[nodiscard]] bool isPartial() const { return m_isPartial; }
    [[nodiscard]] bool isTidying() const { return m_tidying.isRunning(); }
    /// How to read the picture, or what to do next.
    [[nodiscard]] QString caption() const;
    [[nodiscard]] static QColor talkColour() { return QColor::fromRgb(0x2fc4b2); }

    /// With none chosen, all are shown.
    Q_INVOKABLE void toggleKind(const QString& kind);
    Q_INVOKABLE static bool isAmong(const QString& kind, const QStringList& kinds) { return kinds.contains(kind); }
    Q_INVOKABLE void tidy();
    Q_INVOKABLE void stopTidying();

signals:
    void changed();
    /// All of it should be brought into view.
    void rearranged();
    void kindsChanged();
    void filterChanged();
    void sizingChanged();
    void tidyingChanged();

private:
    void takeScenario();
    /// To lay it out again at every edit would be slow, and would move people about.
    [[nodiscard]] Scenario laidOutAsBefore(Scenario part);
    void followSelection();
    void takeTies();
    void showTies(std::vector<ShownTie> ties);
    void takeNews();
    void measure();
    /// Puts the picture together, and tells of it if it differs.
    void compose();
    void addRun(GraphPicture& picture) const;
    void addSelection(GraphPicture& picture) const;
    void addRumour(GraphPicture& picture) const;

    Workspace* m_workspace = nullptr;
    GraphPicture m_plain; ///< With the ties that are shown, and otherwise as written.
    GraphPicture m_picture;
    std::optional<RunNews> m_news;
    bool m_isPartial = false;
    Scenario m_lastPart;
    std::string m_focus;
    QStringList m_kinds;
    QStringList m_chosenKinds;
    bool m_sizesByCentrality = false;
    std::map<std::string, float> m_sizes;
    Job m_imagining;
    Job m_measuring;
    Job m_tidying;
};

} // namespace hearsay
