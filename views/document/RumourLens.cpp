#include "document/RumourLens.h"

#include "core/Text.h"
#include "simulation/RunHistory.h"
#include "society/Populating.h"
#include "story/wording/Narrator.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

QString textOf(const Claim& claim, const Simulation& run)
{
    return toQt(capitalised(Narrator(run.society(), run.rules().claims).everyday().say(claim)));
}

RumourSpread spreadOf(const WrittenClaim& rumour, const Simulation& run)
{
    const Society& society = run.society();
    const std::optional<Claim> claim = claimFrom(rumour, society);
    if (!claim)
        return {};
    RumourSpread spread{textOf(*claim, run), society.isTrue(*claim)};
    const std::vector<Attitude> attitudes = attitudesTo(*claim, society);
    for (std::size_t i = 0; i < attitudes.size(); ++i) {
        if (const Attitude& attitude = attitudes[i]; attitude.kind != Attitude::Kind::Unaware)
            spread.holders.push_back({PersonId(i), attitude.kind, attitude.from, society.cast()[PersonId(i)].id,
                                      attitude.from ? society.cast()[attitude.from].id : ""});
    }
    return spread;
}

} // namespace

QColor colourOf(Attitude::Kind kind)
{
    // Belief is violet, as green and pink mean true and false in the grid and the timeline.
    constexpr std::array<QRgb, 4> colours{0x8a90a2, 0xa866f5, 0x3d8bfd, 0xf5a623};
    return colours[static_cast<std::size_t>(kind)];
}

std::string markOf(Attitude::Kind kind)
{
    return nameOf(kind, std::array{"", "mark-believes", "mark-denies", "mark-garbled"});
}

RumourLens::RumourLens(Playback& playback) : m_playback(playback)
{
    connect(&playback, &Playback::clockChanged, this, &RumourLens::refresh);
    connect(&playback, &Playback::castChanged, this, &RumourLens::refresh);
}

void RumourLens::follow(std::optional<WrittenClaim> rumour)
{
    m_awaitsFirst = false;
    m_rumour = std::move(rumour);
    m_spread = {};
    emit changed();
    refresh();
}

void RumourLens::followFirst()
{
    stop();
    m_awaitsFirst = true;
}

void RumourLens::refresh()
{
    if (m_awaitsFirst && m_playback.isReady())
        listOffers();
    if (!m_rumour || m_playback.isWinding())
        return;
    m_playback.ask(
        this, [rumour = *m_rumour](const RunHistory& history) { return spreadOf(rumour, history.run()); },
        [this, rumour = m_rumour](const RumourSpread& spread) {
            if (rumour == m_rumour && std::exchange(m_spread, spread) != spread)
                emit changed();
        });
}

void RumourLens::listOffers()
{
    using Offers = std::pair<std::vector<WrittenClaim>, QStringList>;
    const auto question = [](const RunHistory& history) {
        Offers offers;
        for (const Claim& claim : rumoursIn(history.run().society(), 12)) {
            offers.first.push_back(writtenFormOf(claim, history.run().society()));
            offers.second << textOf(claim, history.run());
        }
        return offers;
    };
    m_playback.ask(this, question, [this](const Offers& offers) {
        std::tie(m_offers, m_offerTexts) = offers;
        emit offersChanged();
        if (m_awaitsFirst && !m_offers.empty())
            followOffer(0);
    });
}

QStringList RumourLens::tallies() const
{
    const auto count = [this](int kind) {
        return std::ranges::count(m_spread.holders, static_cast<Attitude::Kind>(kind), &RumourSpread::Holder::kind);
    };
    return {tr("✓ believed by %1").arg(count(1)), tr("× denied by %1").arg(count(2)),
            tr("~ garbled by %1").arg(count(3))};
}

QString RumourLens::title() const
{
    return m_spread.text.isEmpty() ? tr("Nobody has heard of it")
                                   : tr("%1 (%2)").arg(m_spread.text, m_spread.isTrue ? tr("true") : tr("false"));
}

} // namespace hearsay
