#include "rules/BoardWatch.h"

#include "board/Odds.h"
#include "board/Progress.h"
#include "rules/BoardPage.h"
#include "simulation/Simulation.h"
#include "theme/Theme.h"

#include <QScopeGuard>

namespace hearsay {
namespace {

using BeatState = board::BeatProgress::State;

constexpr int betweenLooks = 300; ///< Milliseconds.

board::BeatProgress progressAt(const board::Progress* progress, const std::string& beat)
{
    return progress != nullptr && progress->beats.contains(beat) ? progress->beats.at(beat) : board::BeatProgress();
}

} // namespace

void BoardWatch::componentComplete()
{
    Workspace& workspace = m_board->workspace();
    m_lookingPause.setSingleShot(true);
    m_lookingPause.setInterval(betweenLooks);
    m_countingPause.setSingleShot(true);
    m_countingPause.setInterval(800);
    connect(&m_lookingPause, &QTimer::timeout, this, &BoardWatch::look);
    connect(&m_countingPause, &QTimer::timeout, this, &BoardWatch::count);
    for (const auto signal :
         {&Playback::clockChanged, &Playback::started, &Playback::storiesReplaced, &Playback::modeChanged})
        connect(workspace.playback(), signal, this, &BoardWatch::lookSoon);
    connect(workspace.playback(), &Playback::storiesAdded, this, &BoardWatch::lookSoon);
    const auto forgetOdds = [this] {
        m_areOddsStale = true;
        m_odds.reset();
        m_counting.cancel();
        takeBoard();
    };
    connect(workspace.document(), &Document::replaced, this, forgetOdds);
    connect(workspace.document(), &Document::edited, this, [forgetOdds](const Edit& edit) {
        if (bearsOnRun(edit) && !(edit.size() == 1 && alters<&Scenario::seed>(edit)))
            forgetOdds();
    });
    connect(workspace.play(), &Play::changed, this, &BoardWatch::takeBoard);
    connect(m_board, &Board::changed, this, &BoardWatch::takeBoard);
    connect(m_board, &Board::activeChanged, this, &BoardWatch::takeBoard);
    takeBoard();
}

bool BoardWatch::isWatching() const
{
    return m_board->isActive() && m_board->hasPlot() && !m_board->workspace().play()->isBlind();
}

void BoardWatch::takeBoard()
{
    const std::shared_ptr<const BoardPage>& page = m_board->page();
    const bool isBlind = m_board->workspace().play()->isBlind();
    const std::string opener = page && !isBlind ? page->script.plot.beats.front().name : "";
    if (std::exchange(m_opener, opener) != opener) {
        m_progress.reset();
        m_odds.reset();
        m_counting.cancel();
        m_areOddsStale = true;
    }
    m_looking.cancel();
    if (!isWatching() && isCounting()) {
        m_counting.cancel();
        m_countingPause.stop();
        m_areOddsStale = true;
    }
    if (isWatching() && m_areOddsStale && std::ranges::any_of(page->script.plot.beats, &board::Beat::isEnding))
        m_countingPause.start();
    if (!m_board->isActive())
        return;
    showProgress();
    showOdds();
    lookSoon();
}

void BoardWatch::lookSoon()
{
    if (isWatching() && !m_lookingPause.isActive())
        m_lookingPause.start();
}

void BoardWatch::look()
{
    if (m_looking.isRunning() || !isWatching())
        return lookSoon();
    m_clock.start();
    m_board->workspace().playback()->askForCopy(this, [this](const std::shared_ptr<Simulation>& run) {
        if (!isWatching())
            return;
        m_looking.start(
            [run, page = m_board->page()](const std::stop_token&) { return progressOf(page->script, *run); },
            [this](board::Progress progress) {
                constexpr int restPerWork = 4; // A look at a large town must leave time for the run.
                m_lookingPause.setInterval(
                    std::clamp(restPerWork * static_cast<int>(m_clock.elapsed()), betweenLooks, 5000));
                if (m_progress && *m_progress == progress)
                    return;
                m_progress = std::make_shared<const board::Progress>(std::move(progress));
                showProgress();
            });
    });
}

void BoardWatch::showProgress()
{
    const BoardPage* page = m_board->page().get();
    m_beats.clear();
    QVariantList players;
    std::size_t latest = 0;
    for (const BoardPage::Card& card : page != nullptr ? std::span(page->cards) : std::span<const BoardPage::Card>())
        latest = std::max(latest, progressAt(m_progress.get(), card.beat->name).story);
    for (const BoardPage::Card& card : page != nullptr ? std::span(page->cards) : std::span<const BoardPage::Card>()) {
        const board::BeatProgress beat = progressAt(m_progress.get(), card.beat->name);
        m_beats << QVariantMap{
            {"hasHappened", beat.state == BeatState::Happened},
            {"isWaiting", beat.state == BeatState::Waiting},
            {"isLatest", beat.story > 0 && beat.story == latest},
            {"isHeldUp", beat.isHeldUp},
            {"story", static_cast<int>(beat.story)},
            {"time", beat.story > 0 ? m_board->workspace().playback()->timeText(beat.at) : QString()},
            {"waitsFor", toQt(beat.waitsFor)}};
    }
    for (const board::Role* role : page != nullptr ? page->cast : std::vector<const board::Role*>()) {
        const bool isFilled = role->person.empty() && m_progress && m_progress->players.contains(role->name);
        const std::string id = isFilled ? m_progress->players.at(role->name) : role->person;
        const QString name = toQt(page->desk->glossary.entity(id).name);
        players << QVariantMap{{"id", toQt(id)},
                               {"name", id.empty() ? tr("anybody")
                                        : isFilled ? tr("%1, this time").arg(name)
                                                   : name}};
    }
    m_isStalled = false;
    m_summary = page != nullptr && m_progress ? summaryOfProgress() : QString();
    emit progressChanged();
    if (std::exchange(m_players, players) != players)
        emit playersChanged();
}

QString BoardWatch::summaryOfProgress()
{
    const board::Plot& plot = m_board->page()->script.plot;
    int happened = 0;
    int waiting = 0;
    for (const board::Beat& beat : plot.beats) {
        const board::BeatProgress progress = progressAt(m_progress.get(), beat.name);
        if (beat.isEnding && progress.state == BeatState::Happened)
            return tr("It has ended: %1").arg(toQt(beat.title));
        if (beat.onlyCasts && progress.state == BeatState::Waiting)
            return toQt(progress.waitsFor);
        happened += progress.state == BeatState::Happened && !beat.onlyCasts ? 1 : 0;
        waiting += progress.state == BeatState::Waiting ? 1 : 0;
    }
    const bool hasBegun = progressAt(m_progress.get(), plot.beats.front().name).state == BeatState::Happened;
    if (!hasBegun && happened == 0)
        return tr("It has not begun");
    m_isStalled = !m_progress->isOpen && happened < std::ssize(m_board->page()->cards);
    if (m_isStalled)
        return tr("This run has left it behind");
    const QString past = happened == 0   ? tr("It has begun")
                         : happened == 1 ? tr("One beat has happened")
                                         : tr("%1 beats have happened").arg(happened);
    return waiting == 0   ? past
           : waiting == 1 ? tr("%1, and one is waiting").arg(past)
                          : tr("%1, and %2 are waiting").arg(past).arg(waiting);
}

void BoardWatch::count()
{
    const std::shared_ptr<const Frame> frame = m_board->workspace().playback()->frame();
    if (!isWatching())
        return;
    if (!frame) // Its stage is still being built, and need not be built twice.
        return m_countingPause.start();
    m_areOddsStale = false;
    const auto take = [this](board::Odds odds) {
        m_odds = std::make_shared<const board::Odds>(std::move(odds));
        showOdds();
    };
    const auto work = [take, page = m_board->page(), terrain = frame->terrain](const std::stop_token& stop) {
        constexpr int patience = 120'000; // Milliseconds. A large town gets fewer runs.
        Job::pool().releaseThread();      // Or short jobs would queue behind this one.
        const auto reserve = qScopeGuard([] { Job::pool().reserveThread(); });
        QElapsedTimer clock;
        clock.start();
        std::stop_source enough;
        const std::stop_callback passOn(stop, [&] { enough.request_stop(); });
        const auto report = [&](const board::Odds& odds) {
            Job::report(stop, [take, odds] { take(odds); });
            if (clock.hasExpired(patience))
                enough.request_stop();
        };
        return oddsOf(*page->desk, page->script.plot, board::Odds::usualRuns, terrain, report, enough.get_token());
    };
    m_counting.start(work, take);
    showOdds();
}

void BoardWatch::showOdds()
{
    const BoardPage* page = m_board->page().get();
    m_tallies.clear();
    for (const BoardPage::Card& card : page != nullptr ? std::span(page->cards) : std::span<const BoardPage::Card>())
        m_tallies << (m_odds && m_odds->beats.contains(card.beat->name)
                          ? static_cast<int>(m_odds->beats.at(card.beat->name).runs)
                          : 0);
    m_runs = m_odds ? static_cast<int>(m_odds->runs) : 0;
    m_oddsRemark = !m_odds || m_odds->unended == 0 ? QString()
                                                   : tr("In %1 of %2 runs it reaches no ending within %3 minutes.")
                                                         .arg(m_odds->unended)
                                                         .arg(m_runs)
                                                         .arg(board::Odds::longestRun / 60);
    emit oddsChanged();
}

void BoardWatch::visit(int card)
{
    const std::string name = m_board->page()->cards.at(card).beat->name;
    if (!m_odds || !m_odds->beats.contains(name))
        return;
    const board::Odds::Tally tally = m_odds->beats.at(name);
    Scenario scenario = m_board->workspace().document()->scenario();
    scenario.seed = tally.seed;
    m_board->workspace().visit(scenario, tally.moment, [name](const Story& story) { return story.rule == name; });
}

void BoardWatch::replay()
{
    m_board->workspace().restart();
    m_board->workspace().playback()->setPlaying(true);
}

} // namespace hearsay
