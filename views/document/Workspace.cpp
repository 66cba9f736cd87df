#include "document/Workspace.h"

#include "generation/Layout.h"
#include "theme/Faces.h"

namespace hearsay {

namespace {

std::optional<Shape> shapeOf(const Location& where)
{
    for (const auto& [list, kind] : {std::pair("stage.places", Shape::Kind::Place),
                                     {"stage.doors", Shape::Kind::Door},
                                     {"things", Shape::Kind::Thing}}) {
        if (const std::optional<std::size_t> index = Problems::entryOf(where, list))
            return Shape{kind, *index};
    }
    return std::nullopt;
}

template <auto list>
bool resizes(const Edit& edit)
{
    return std::ranges::any_of(edit, [](const Alteration& each) {
        const auto* setting = std::get_if<Setting<list>>(&each);
        return setting != nullptr && setting->before->size() != setting->after->size();
    });
}

bool altersLooks(const Edit& edit)
{
    bool altersSomebody = false;
    forEachSplice<Person>(edit, [&](const Person* before, const Person* after) {
        altersSomebody = altersSomebody || before == nullptr || after == nullptr || before->portrait != after->portrait
                         || bearsOnRun({Splice<Person>{0, sideOf(*before), sideOf(*after)}});
    });
    return altersSomebody || alters<&Scenario::groups>(edit) || alters<&Scenario::setting>(edit)
           || alters<&Scenario::figures>(edit) || alters<&Scenario::tokens>(edit) || alters<&Scenario::backdrop>(edit);
}

/// An item is known by its place in a list.
bool shiftsItems(const Edit& edit, GraphItem::Sort sort)
{
    return sort == GraphItem::Sort::Faction  ? resizes<&Scenario::groups>(edit)
           : sort == GraphItem::Sort::Secret ? resizes<&Scenario::secrets>(edit)
                                             : resizes<&Scenario::stickyNotes>(edit);
}

} // namespace

Workspace::Workspace(std::vector<Pack> packs, std::string ruleTemplates)
    : m_packs(std::move(packs)), m_ruleTemplates(std::move(ruleTemplates))
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(1000);
    connect(&m_typingPause, &QTimer::timeout, this, &Workspace::sendHeldEdit);
    const auto showFaces = [this] { Faces::shared().adopt(m_document.snapshot()); };
    connect(&m_document, &Document::replaced, this, showFaces);
    connect(&m_document, &Document::edited, this, showFaces);
    connect(&m_playback, &Playback::castChanged, this, &Workspace::showMoods);
    connect(&m_document, &Document::edited, this, &Workspace::takeEdit);
    connect(&m_document, &Document::nudged, this, [this](const Nudge& nudge) { m_playback.send(nudge); });
    connect(&m_document, &Document::redirected, this, [this](const std::shared_ptr<const Course>& course) {
        m_heldEdit.clear();
        m_playback.follow(course);
    });
    connect(&m_document, &Document::refused, this, [this](const QString& reason) { m_notice.show(reason); });
    connect(&m_document, &Document::busy, this, [this](const QString& doing) {
        doing.isEmpty() ? m_notice.dismiss()
                        : m_notice.show(doing, tr("Cancel"), [this] { m_document.cancelBulkChange(); });
    });
    connect(&m_playback, &Playback::storiesReplaced, this, [this] {
        if (m_selection.story() > m_playback.stories().size())
            m_selection.choosePerson(m_selection.person());
    });
    connect(&m_playback, &Playback::started, this, [this] { m_isAwaited = nullptr; });
    connect(&m_play, &Play::changed, this, [this] {
        setShowsNow(showsNow());
        setShowsBeliefs(false);
        m_lens.stop();
    });
    connect(&m_playback, &Playback::storiesAdded, this, &Workspace::chooseAwaitedStory, Qt::QueuedConnection);
    connect(&m_playback, &Playback::ruleStopped, this, [this] {
        if (const std::vector<Diagnostic>& stoppages = m_playback.frame()->stoppages; !stoppages.empty())
            m_notice.show(QString::fromStdString(stoppages.back().text()));
    });
    connect(&m_playback, &Playback::partedFromRecording, this, [this] {
        m_notice.show(tr("From here the stories are not those recorded. Compare lists the recorded ones, with "
                         "their stars."));
    });
    connect(&m_playback, &Playback::failed, this, [this](const QString& reason) {
        m_notice.show(tr("The run has stopped: %1. The scenario is as it was.").arg(reason), tr("Restart"),
                      [this] { restart(); });
    });
    connect(&Failures::instance(), &Failures::reported, this,
            [this](const QString& reason) { m_notice.show(tr("Something could not be worked out: %1.").arg(reason)); });
    connect(&m_selection, &Selection::changed, this, [this] {
        m_document.endGesture();
        if (showsBeliefs() && m_selection.isPerson())
            setShowsBeliefs(true);
        emit viewerNameChanged();
    });
}

Scenario Workspace::laidOut(Scenario scenario)
{
    if (scenario.people.size() <= largestGraph) {
        const std::vector<Vec2> places = layOut(scenario, true);
        for (std::size_t i = 0; i < places.size(); ++i)
            scenario.people.edit(i).graph = places[i];
    }
    return scenario;
}

void Workspace::open(Scenario scenario, const QString& path, std::optional<Recording> recording)
{
    m_selection.clear();
    m_filter.clear();
    m_notice.dismiss();
    setShowsBeliefs(false);
    setShowsNow(true);
    m_lens.stop();
    m_playback.setSpeed(1);
    m_document.reset(std::move(scenario), path);
    m_play.playAs(recording ? "" : m_document.scenario().player, true);
    if (const Scenario& opened = m_document.scenario();
        opened.isOnTies() && opened.packs && opened.packs->empty() && !m_play.isBlind())
        m_lens.followFirst(); // With no plots and no stage, a rumour is all that there is to watch.
    if (recording) {
        m_heldEdit.clear();
        m_playback.start(std::move(*recording), {m_document.title().toStdString(), m_packs});
    } else {
        start(Playback::Start::NewScenario);
        m_playback.setPlaying(true);
    }
}

void Workspace::restart(bool keepsLureTrack)
{
    start(keepsLureTrack ? Playback::Start::AgainWithSameLure : Playback::Start::Again);
}

void Workspace::visit(const Scenario& scenario, Tick moment, const std::function<bool(const Story&)>& isMeant)
{
    m_play.reveal([=, this] {
        m_play.playAs({}, false);
        m_document.change([&](Scenario& open) { open = scenario; });
        m_playback.setPlaying(false);
        start(Playback::Start::Again, {Playback::holdingLureUntil(moment)});
        m_isAwaited = isMeant;
        m_playback.windTo(secondsAt(moment));
    });
}

void Workspace::chooseAwaitedStory(std::size_t first)
{
    const auto stories = m_playback.stories().entries(std::min(first, m_playback.stories().size()));
    if (const auto story = m_isAwaited ? std::ranges::find_if(stories, m_isAwaited) : stories.end();
        story != stories.end()) {
        m_isAwaited = nullptr;
        chooseStory(static_cast<int>((*story).id));
        emit watchRequested();
    }
}

void Workspace::start(Playback::Start how, std::vector<TimedInput> script)
{
    m_trial.lapse();
    m_heldEdit.clear();
    m_document.forgetNudges();
    m_playback.start(m_document.snapshot(), {m_document.title().toStdString(), m_packs}, how, std::move(script));
    if (const Person* player = m_document.scenario().find(m_play.player());
        m_play.isBlind() && player != nullptr && player->absent)
        m_playback.skipToEntrance();
}

void Workspace::takeEdit(const Edit& edit)
{
    if (alters<&Scenario::seed>(edit) || altersContacts(edit)) {
        restart(); // These are where a run comes from, not something that can happen in one.
    } else if (bearsOnRun(edit) && !m_document.isRedirecting()) {
        m_heldEdit.insert(m_heldEdit.end(), edit.begin(), edit.end());
        if (edit.size() == 1 && alters<&Scenario::rules>(edit))
            m_typingPause.start();
        else
            sendHeldEdit();
    }
    if (altersLooks(edit))
        m_playback.setDressing(m_document.snapshot());
    m_notice.dismissIfMerelyTold();
    if (const std::optional<GraphItem> item = m_selection.item(); item && shiftsItems(edit, item->sort))
        m_selection.clear();
    forgetWhatIsGone();
    emit viewerNameChanged();
}

void Workspace::sendHeldEdit()
{
    if (!m_heldEdit.empty())
        m_playback.send(std::exchange(m_heldEdit, {}));
}

void Workspace::forgetWhatIsGone()
{
    const Scenario& scenario = m_document.scenario();
    const auto stillHere = std::ssize(scenario.people.indicesOf(m_selection.highlighted()));
    const bool isShapeGone = m_selection.isShape() && !m_selection.shape()->isIn(scenario);
    if (stillHere < m_selection.headcount() || isShapeGone)
        m_selection.clear();
    if (showsBeliefs() && !scenario.indexOf(m_viewer))
        setShowsBeliefs(false);
}

void Workspace::setShowsNow(bool showsNow)
{
    m_showsNow = showsNow || m_play.isBlind();
    emit viewpointChanged();
}

void Workspace::setShowsBeliefs(bool showsBeliefs)
{
    m_viewer = showsBeliefs && !m_play.isBlind() ? m_selection.person() : "";
    emit viewpointChanged();
    emit viewerNameChanged();
}

QString Workspace::viewerName() const
{
    return m_document.nameOf(showsBeliefs() ? m_viewer : m_selection.person());
}

void Workspace::chooseStory(int id)
{
    if (id < 1 || static_cast<std::size_t>(id) > m_playback.stories().size())
        return;
    const Story& story = m_playback.stories()[id - 1];
    Ids people;
    for (const PersonId person : story.people) {
        const std::string& personId = m_playback.told().ids[person.index()];
        if (std::ranges::count(people, personId) == 0)
            people.insert(person == story.holder ? people.begin() : people.end(), personId);
    }
    m_selection.chooseStory(story.id, people);
}

void Workspace::watchStoryAgain()
{
    if (!m_selection.isStory())
        return;
    m_playback.play(Reel::of({m_selection.story()}, m_playback.stories()));
}

Reel Workspace::reelOf(const QString& stories) const
{
    std::vector<std::size_t> ids;
    for (const QString& id : stories.split(','))
        ids.push_back(id.toULongLong());
    return Reel::of(std::move(ids), m_playback.stories());
}

void Workspace::watchTale(const QString& stories)
{
    m_playback.play(reelOf(stories));
}

void Workspace::showMoment(Seconds time, Ids people)
{
    std::erase_if(people, [&](const std::string& id) { return !m_document.scenario().indexOf(id); });
    m_playback.setPlaying(false);
    m_playback.windTo(std::clamp(time, 0.0, m_playback.end()));
    m_selection.choosePeople(std::move(people));
    emit watchRequested();
}

void Workspace::showMoods()
{
    std::map<std::string, Mood> moods;
    for (const CastView::Member& member : m_playback.frame()->cast->members | std::views::take(largestGraph))
        moods[member.id] = member.mood;
    Faces::shared().setMoods(std::move(moods));
}

void Workspace::askWhatIf()
{
    constexpr Seconds headStart = 20;
    if (m_play.asksFirst())
        return;
    m_trial.begin();
    m_playback.setPlaying(false);
    if (m_selection.isStory())
        m_playback.windTo(m_playback.stories()[m_selection.story() - 1].t - headStart);
    emit whatIfRequested();
}

void Workspace::revealProblem(int index)
{
    if (index < 0 || index >= std::ssize(m_problems.all()) || m_play.asksFirst())
        return;
    const Location where = m_problems.all()[index].where;
    const Scenario& scenario = m_document.scenario();
    if (const auto line = Problems::entryOf(where, "rules"))
        emit ruleLineRequested(static_cast<int>(*line));
    else if (const auto person = Problems::entryOf(where, "people"); person && *person < scenario.people.size())
        m_selection.choosePerson(scenario.people[*person].id);
    else if (const std::optional<Shape> shape = shapeOf(where); shape && shape->isIn(scenario))
        m_selection.chooseShape(*shape);
    else if (where.field.starts_with("stage") && scenario.stage && !scenario.stage->obstacles.empty())
        m_selection.chooseShape({Shape::Kind::Obstacle, scenario.stage->obstacles.size() - 1});
    else if (where.field.empty() || where.field == "rulesOff")
        emit ruleRequested({});
    else
        m_selection.clear();
}

} // namespace hearsay
