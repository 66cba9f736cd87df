#pragma once

#include "document/Workspace.h"
#include "theme/Canvas.h"

namespace hearsay {

/// A track for each person, in order of their first story, with a mark for each story that they hold or lead.
/// A drag anywhere but on a mark moves the playhead.
class PersonTracks : public hearsay::Canvas {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(qreal playhead READ playhead NOTIFY playheadMoved)
    Q_PROPERTY(qreal end READ end NOTIFY playheadMoved)

public:
    explicit PersonTracks(QQuickItem* parent = nullptr);

    /// In pixels from the left.
    [[nodiscard]] qreal xOf(Seconds time) const;
    [[nodiscard]] qreal playhead() const;
    [[nodiscard]] qreal end() const;

    void paint(QPainter* painter) override;

signals:
    void playheadMoved();

protected:
    void componentComplete() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Spot {
        Seconds t = 0;
        std::size_t story = 0;
        Verdict verdict = Verdict::Fact;
    };

    struct Track {
        std::string person;
        std::vector<Spot> spots;
    };

    void rebuild();
    void addStories(std::size_t first);
    void listOthers();
    void followClock();
    void revealSelection();
    void scrollTo(qreal offset);
    void scrubTo(qreal x);
    void paintAxis(QPainter& painter) const;
    void paintTrack(QPainter& painter, std::size_t index, qreal y) const;
    [[nodiscard]] std::size_t trackCount() const { return m_tracks.size() + m_others.size(); }
    [[nodiscard]] const std::string& personIn(std::size_t track) const;

    Workspace* m_workspace = nullptr;
    std::vector<Track> m_tracks;
    std::map<std::string, std::size_t> m_trackOf;
    Ids m_others; ///< Those with no story yet, whose tracks come last.
    Seconds m_span = 60;
    qreal m_scroll = 0;
    std::optional<Seconds> m_scrubbedTo;
};

} // namespace hearsay
