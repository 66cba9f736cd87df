#pragma once

#include "document/Playback.h"
#include "scenario/Backstory.h"
#include "story/explaining/Rumours.h"

#include <QColor>

namespace hearsay {

/// How far one rumour has got.
struct RumourSpread {
    struct Holder {
        PersonId person;
        Attitude::Kind kind = Attitude::Kind::Unaware;
        PersonId from;
        std::string id;
        std::string fromId;

        bool operator==(const Holder&) const = default;
    };

    QString text;
    bool isTrue = false;
    std::vector<Holder> holders;

    bool operator==(const RumourSpread&) const = default;
};

[[nodiscard]] QColor colourOf(Attitude::Kind kind);
/// The name of its badge's drawing.
[[nodiscard]] std::string markOf(Attitude::Kind kind);

/// The rumour that is being followed, as it stands at the playhead.
class RumourLens : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace makes it")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// Believing, denying and garbling: how many do each, in words.
    Q_PROPERTY(QStringList tallies READ tallies NOTIFY changed)
    Q_PROPERTY(QStringList offers MEMBER m_offerTexts NOTIFY offersChanged)

public:
    explicit RumourLens(Playback& playback);

    void follow(std::optional<WrittenClaim> rumour);
    Q_INVOKABLE void stop() { follow(std::nullopt); }
    /// The most talked of, as soon as there is one.
    void followFirst();
    /// Looks for the rumours that are going round, to offer.
    Q_INVOKABLE void listOffers();
    Q_INVOKABLE void followOffer(int index) { follow(m_offers.at(static_cast<std::size_t>(index))); }
    /// Of an `Attitude::Kind`.
    Q_INVOKABLE static QColor tintOf(int kind) { return colourOf(static_cast<Attitude::Kind>(kind)); }

    [[nodiscard]] bool isActive() const { return m_rumour.has_value(); }
    [[nodiscard]] const std::optional<WrittenClaim>& rumour() const { return m_rumour; }
    [[nodiscard]] const RumourSpread& spread() const { return m_spread; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QStringList tallies() const;

signals:
    void changed();
    void offersChanged();

private:
    void refresh();

    Playback& m_playback;
    std::optional<WrittenClaim> m_rumour;
    bool m_awaitsFirst = false;
    RumourSpread m_spread;
    std::vector<WrittenClaim> m_offers;
    QStringList m_offerTexts;
};

} // namespace hearsay
