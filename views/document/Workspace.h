#pragma once

#include "document/Document.h"
#include "document/Playback.h"
#include "document/Selection.h"

namespace hearsay {

/// What all views share: the scenario, its run and the selection. It keeps the three in step.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it")
    Q_PROPERTY(hearsay::Document* document READ document CONSTANT)
    Q_PROPERTY(hearsay::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(hearsay::Selection* selection READ selection CONSTANT)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY noticeChanged)

public:
    explicit Workspace(std::vector<Pack> packs);

    /// Throws `InputError`, and then leaves what is open as it was.
    void open(const QString& path);
    void openNew();

    Q_INVOKABLE void restart();
    Q_INVOKABLE void chooseStory(int id);
    Q_INVOKABLE void deleteSelection();

    [[nodiscard]] Document* document() { return &m_document; }
    [[nodiscard]] Playback* playback() { return &m_playback; }
    [[nodiscard]] Selection* selection() { return &m_selection; }
    void setNotice(const QString& notice);

    /// A larger cast is not laid out as a whole; the graph shows one neighbourhood of it.
    static constexpr std::size_t largestGraph = 1000;

signals:
    void noticeChanged();

private:
    void adopt(Scenario scenario, const QString& path, const std::string& source, Diagnostics& diagnostics);
    void forgetMissingPeople();

    std::vector<Pack> m_packs;
    Production m_production;
    Document m_document;
    Playback m_playback;
    Selection m_selection;
    QString m_notice;
};

} // namespace hearsay
