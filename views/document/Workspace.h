#pragma once

#include "document/CastActions.h"
#include "document/Notice.h"
#include "document/Problems.h"
#include "document/StoryFilter.h"

#include "document/Play.h"
#include "document/RumourLens.h"
#include "document/Trial.h"
#include <QTimer>

namespace hearsay {

/// What all views share: the scenario, its run and the selection. It keeps them in step.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it")
    Q_PROPERTY(hearsay::Document* document READ document CONSTANT)
    Q_PROPERTY(hearsay::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(hearsay::Selection* selection READ selection CONSTANT)
    Q_PROPERTY(hearsay::CastActions* cast READ cast CONSTANT)
    Q_PROPERTY(hearsay::StoryFilter* filter READ filter CONSTANT)
    Q_PROPERTY(hearsay::Problems* problems READ problems CONSTANT)
    Q_PROPERTY(hearsay::Notice* notice READ notice CONSTANT)
    Q_PROPERTY(hearsay::Play* play READ play CONSTANT)
    Q_PROPERTY(hearsay::Trial* trial READ trial CONSTANT)
    Q_PROPERTY(hearsay::RumourLens* lens READ lens CONSTANT)
    Q_PROPERTY(bool showsNow READ showsNow WRITE setShowsNow NOTIFY viewpointChanged)
    Q_PROPERTY(bool showsBeliefs READ showsBeliefs WRITE setShowsBeliefs NOTIFY viewpointChanged)
    Q_PROPERTY(QString viewerName READ viewerName NOTIFY viewerNameChanged)

public:
    /// A larger cast is not laid out as a whole; the graph shows one neighbourhood of it.
    static constexpr std::size_t largestGraph = 1000;

    Workspace(std::vector<Pack> packs, std::string ruleTemplates);

    /// Gives a place in the graph to those who have none. It can be slow, and is safe on any thread.
    [[nodiscard]] static Scenario laidOut(Scenario scenario);

    /// With a `recording`, the run replays it, and the scenario is what its edits leave.
    void open(Scenario scenario, const QString& path, std::optional<Recording> recording = {});
    /// Takes on a scenario as one undo step, plays it with no lure up to a moment, and chooses the story meant.
    void visit(const Scenario& scenario, Tick moment, const std::function<bool(const Story&)>& isMeant);
    /// Rules that are still being typed enter the run now.
    void sendHeldEdit();

    Q_INVOKABLE void restart(bool keepsLureTrack = false);
    Q_INVOKABLE void chooseStory(int id);
    Q_INVOKABLE void watchStoryAgain();
    /// Plays some stories as a film. Their ids have commas between.
    Q_INVOKABLE void watchTale(const QString& stories);
    Q_INVOKABLE void exportTale(const QString& title, const QString& stories)
    {
        emit filmRequested(title, reelOf(stories));
    }
    Q_INVOKABLE void exportScreenplay(const QString& title, const QString& stories)
    {
        emit screenplayRequested(title, reelOf(stories));
    }
    /// Pauses at a moment, with some people chosen.
    void showMoment(Seconds time, Ids people);
    /// Pauses a little before the chosen story, where a change can still alter it, and begins a trial.
    Q_INVOKABLE void askWhatIf();
    Q_INVOKABLE void revealProblem(int index);

    [[nodiscard]] Document* document() { return &m_document; }
    [[nodiscard]] Playback* playback() { return &m_playback; }
    [[nodiscard]] Selection* selection() { return &m_selection; }
    [[nodiscard]] CastActions* cast() { return &m_cast; }
    [[nodiscard]] StoryFilter* filter() { return &m_filter; }
    [[nodiscard]] Problems* problems() { return &m_problems; }
    [[nodiscard]] Notice* notice() { return &m_notice; }
    Play* play() { return &m_play; }
    [[nodiscard]] Trial* trial() { return &m_trial; }
    [[nodiscard]] RumourLens* lens() { return &m_lens; }
    [[nodiscard]] const std::vector<Pack>& packs() const { return m_packs; }
    [[nodiscard]] const std::string& ruleTemplates() const { return m_ruleTemplates; }

    /// The world at the playhead, as opposed to the scenario as written.
    [[nodiscard]] bool showsNow() const { return m_showsNow; }
    void setShowsNow(bool showsNow);
    /// Whose beliefs the graph shows in place of the truth. Empty for nobody's.
    [[nodiscard]] const std::string& viewer() const { return m_viewer; }
    [[nodiscard]] bool showsBeliefs() const { return !m_viewer.empty(); }
    void setShowsBeliefs(bool showsBeliefs);
    /// The viewer, or who would become it.
    [[nodiscard]] QString viewerName() const;

signals:
    void viewpointChanged();
    void viewerNameChanged();
    void castImported();
    /// The author wants to choose a picture, for the stage or for somebody.
    void backdropRequested();
    void portraitRequested(const QString& id);
    void watchRequested();
    void whatIfRequested();
    void filmRequested(const QString& title, const hearsay::Reel& reel);
    void screenplayRequested(const QString& title, const hearsay::Reel& reel);
    /// Of a story; or with 0, the latest.
    void talksRequested(int story);
    void saveRequested(const QString& description, const QString& extension, const std::string& bytes);
    void ruleRequested(const QString& name);
    /// From 0, among the author's own rules.
    void ruleLineRequested(int line);
    /// A new plot is to begin with what happened in a story.
    void plotFromStoryRequested(int story);
    /// The smallest changes are wanted that bring a rule about, or that would have stopped a story.
    void makeItHappenRequested(const QString& rule);
    void preventionRequested(int story);
    /// The menu of somebody, or of a story, is to open at the pointer.
    void personMenuRequested(const QString& id);
    void storyMenuRequested(int story);

private:
    void takeEdit(const Edit& edit);
    void start(Playback::Start how, std::vector<TimedInput> script = {});
    void chooseAwaitedStory(std::size_t first);
    void forgetWhatIsGone();
    void showMoods();
    [[nodiscard]] Reel reelOf(const QString& stories) const;

    std::vector<Pack> m_packs;
    std::string m_ruleTemplates;
    Document m_document;
    Playback m_playback;
    Selection m_selection{m_document};
    CastActions m_cast{m_document, m_selection};
    StoryFilter m_filter{m_playback, m_selection};
    Problems m_problems{m_document, m_playback, m_packs};
    Notice m_notice;
    Play m_play{m_document, m_playback, m_selection, m_notice};
    Trial m_trial{m_document};
    RumourLens m_lens{m_playback};
    bool m_showsNow = true;
    std::string m_viewer;
    Edit m_heldEdit; ///< Rules reach the run only at a pause in the typing, so that `> 5` does not fire on the way to
                     ///< `> 50`.
    QTimer m_typingPause;
    std::function<bool(const Story&)> m_isAwaited;
};

} // namespace hearsay
