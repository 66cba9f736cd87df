#include "graph/GraphContent.h"

#include "generation/Layout.h"
#include "generation/Network.h"
#include "scenario/editing/OwnWords.h"
#include "simulation/RunHistory.h"
#include "society/Populating.h"
#include "theme/Theme.h"

#include <unordered_set>

namespace hearsay {
namespace {

/// The people nearest to one, by ties, with no places in the graph.
Scenario neighbourhoodOf(const Scenario& scenario, const std::string& focus)
{
    constexpr std::size_t mostShown = 60;
    // With nobody chosen, a run along ties is best watched from where its first rumour starts.
    const std::string& first =
        scenario.isOnTies() && !scenario.beliefs.empty() ? scenario.beliefs.front().holder : scenario.people.front().id;
    std::unordered_set<std::string_view> members{scenario.indexOf(focus) ? focus : first};
    for (int ring = 0; ring < 3; ++ring) {
        for (const std::size_t index :
             members.size() < mostShown ? scenario.relationships.indicesOf(members) : std::vector<std::size_t>()) {
            if (const Relationship& relationship = scenario.relationships[index]; members.size() < mostShown)
                members.insert({relationship.from, relationship.to});
        }
    }
    Scenario part = excerptOf(scenario, {members.begin(), members.end()});
    part.groups.clear();
    part.secrets.clear();
    for (Person& person : part.people.editAll()) {
        person.graph.reset();
        person.groups.clear();
    }
    return part;
}

/// Frames and secrets find their own places again, and each note the free place nearest to its old one.
void takeLayout(Scenario& scenario, const std::map<std::string, Vec2>& places)
{
    for (Person& person : scenario.people.editAll())
        person.graph = places.contains(person.id) ? places.at(person.id) : person.graph;
    for (Group& group : scenario.groups)
        group.graph.reset();
    for (Secret& secret : scenario.secrets)
        secret.graph.reset();
    std::vector<StickyNote> notes = std::exchange(scenario.stickyNotes, {});
    GraphPicture picture = GraphPicture::of(scenario);
    for (StickyNote& note : notes) {
        note.graph = picture.roomFor(GraphPicture::cardSize, note.graph);
        picture.cards.push_back({.at = note.graph});
    }
    scenario.stickyNotes = std::move(notes);
}

} // namespace

void GraphContent::componentComplete()
{
    const auto startAfresh = [this] {
        m_focus.clear();
        m_chosenKinds.clear();
        m_news.reset();
        stopTidying();
        emit filterChanged();
        emit rearranged();
    };
    connect(m_workspace->document(), &Document::replaced, this, startAfresh);
    connect(m_workspace->document(), &Document::edited, this, &GraphContent::takeScenario);
    connect(m_workspace, &Workspace::viewpointChanged, this, &GraphContent::takeScenario);
    connect(m_workspace->play(), &Play::changed, this, &GraphContent::takeScenario);
    connect(this, &GraphContent::filterChanged, this, &GraphContent::takeScenario);
    connect(this, &GraphContent::sizingChanged, this, &GraphContent::measure);
    connect(m_workspace->selection(), &Selection::changed, this, &GraphContent::followSelection);
    connect(m_workspace->lens(), &RumourLens::changed, this, &GraphContent::compose);
    connect(m_workspace->playback(), &Playback::castChanged, this, [this] {
        if (m_workspace->showsNow())
            takeTies();
    });
    connect(m_workspace->playback(), &Playback::clockChanged, this, [this] {
        if (m_workspace->showsNow() && m_workspace->showsBeliefs())
            takeTies();
        takeNews();
    });
    connect(m_workspace->playback(), &Playback::storiesAdded, this, &GraphContent::takeNews);
    connect(m_workspace, &Workspace::castImported, this, &GraphContent::rearranged);
    startAfresh();
}

void GraphContent::takeScenario()
{
    const Scenario& scenario = m_workspace->document()->scenario();
    std::vector<ShownTie> meanwhile;
    std::ranges::transform(m_plain.edges, std::back_inserter(meanwhile), &GraphPicture::Edge::tie);
    m_isPartial = scenario.people.size() > Workspace::largestGraph;
    m_plain = m_isPartial ? GraphPicture::of(laidOutAsBefore(neighbourhoodOf(scenario, m_focus)))
                          : GraphPicture::of(scenario);
    m_plain.setTies(meanwhile, scenario);
    if (m_workspace->play()->isBlind())
        m_plain.cards.clear();
    m_news.reset();
    takeTies();
    measure();
    takeNews();
}

Scenario GraphContent::laidOutAsBefore(Scenario part)
{
    const auto isSameTie = [](const Relationship& a, const Relationship& b) {
        return a.from == b.from && a.to == b.to;
    };
    if (!std::ranges::equal(part.people, m_lastPart.people, {}, &Person::id, &Person::id)
        || !std::ranges::equal(part.relationships, m_lastPart.relationships, isSameTie))
        m_lastPart = Workspace::laidOut(part);
    for (std::size_t i = 0; i < part.people.size(); ++i)
        part.people.edit(i).graph = m_lastPart.people[i].graph;
    return part;
}

void GraphContent::followSelection()
{
    takeNews();
    if (!m_isPartial || !m_workspace->selection()->isPerson() || m_focus == m_workspace->selection()->person())
        return compose();
    m_focus = m_workspace->selection()->person();
    takeScenario();
    emit rearranged();
}

void GraphContent::takeTies()
{
    const std::shared_ptr<const Frame> frame = m_workspace->showsNow() ? m_workspace->playback()->frame() : nullptr;
    const std::shared_ptr<const Scenario> scenario = m_workspace->document()->snapshot();
    const ShownPeople people = m_plain.people();
    for (GraphPicture::Node& node : m_plain.nodes) {
        if (const PersonId person = frame ? frame->personCalled(node.id) : PersonId())
            node.mood = frame->cast->members[person.index()].mood;
    }
    const std::string viewer = m_workspace->viewer();
    const auto showAsSeen = [this, viewer, showsNow = m_workspace->showsNow()](std::vector<ShownTie> ties) {
        if (viewer == m_workspace->viewer() && showsNow == m_workspace->showsNow())
            showTies(std::move(ties));
    };
    if (m_workspace->play()->isBlind() && !(frame && frame->isBlind))
        showTies({});
    else if (viewer.empty())
        showTies(frame ? presentTies(*frame, people) : writtenTies(*scenario, people));
    else if (frame)
        m_workspace->playback()->ask(
            this, [=](const RunHistory& history) { return believedTies(history.run().society(), viewer, people); },
            showAsSeen);
    else
        m_imagining.start(
            [=](const std::stop_token&) {
                return believedTies(societyOf(*scenario, lexiconOf(*scenario)), viewer, people);
            },
            showAsSeen);
}

void GraphContent::showTies(std::vector<ShownTie> ties)
{
    std::set<std::string> kinds;
    for (const ShownTie& tie : ties)
        kinds.insert(tie.kind);
    QStringList names = toQtList(kinds | std::views::take(24) | std::views::transform(wordsOfKind)) + m_chosenKinds;
    names.removeDuplicates();
    if (std::exchange(m_kinds, names) != names)
        emit kindsChanged();
    std::erase_if(ties, [&](const ShownTie& tie) {
        return !m_chosenKinds.isEmpty() && !m_chosenKinds.contains(toQt(wordsOfKind(tie.kind)));
    });
    m_plain.setTies(ties, m_workspace->document()->scenario());
    compose();
}

void GraphContent::takeNews()
{
    if (!m_workspace->showsNow() || m_workspace->play()->isBlind() || !m_workspace->playback()->isReady())
        return;
    const std::shared_ptr<const Scenario> scenario = m_workspace->document()->snapshot();
    std::vector<Secret> secrets;
    for (const GraphPicture::Card& card : m_plain.cards) {
        if (card.isSecret && card.index < scenario->secrets.size())
            secrets.push_back(scenario->secrets[card.index]);
    }
    const auto question = [secrets, people = m_plain.people(), story = m_workspace->selection()->story()](
                              const RunHistory& history) { return RunNews::of(history.run(), people, secrets, story); };
    m_workspace->playback()->ask(this, question, [this, scenario](const RunNews& news) {
        if (scenario != m_workspace->document()->snapshot() || !m_workspace->showsNow()
            || m_workspace->play()->isBlind())
            return;
        m_news = news;
        compose();
    });
}

void GraphContent::compose()
{
    GraphPicture picture = m_plain;
    for (GraphPicture::Node& node : picture.nodes)
        node.size = m_sizesByCentrality && m_sizes.contains(node.id) ? m_sizes[node.id] : 1;
    if (m_news)
        addRun(picture);
    if (m_workspace->lens()->isActive())
        addRumour(picture);
    addSelection(picture);
    if (picture == m_picture)
        return;
    m_picture = std::move(picture);
    emit changed();
}

void GraphContent::addRun(GraphPicture& picture) const
{
    for (GraphPicture::Node& node : picture.nodes) {
        const auto groups = m_news->groups.find(node.id);
        if (groups == m_news->groups.end() || picture.frames.empty())
            continue;
        node.isLeader = m_news->leaders.contains(node.id);
        if (node.frame && std::ranges::count(groups->second, picture.frames[*node.frame].id) > 0)
            continue;
        const auto frame = std::ranges::find_first_of(picture.frames, groups->second, {}, &GraphPicture::Frame::id);
        node.colour = frame == picture.frames.end() ? std::nullopt : std::optional(frame->colour);
    }
    for (GraphPicture::Edge& edge : picture.edges)
        edge.isLit = !m_news->lit.empty() && m_news->lit.contains(edge.tie.key());
    for (const auto& [teller, listener] : m_news->talking) {
        if (const auto from = picture.indexOf(teller), to = picture.indexOf(listener); from && to)
            picture.talks.push_back({*from, *to, talkColour().rgb() & 0xffffffU});
    }
    const std::vector<Secret>& secrets = m_workspace->document()->scenario().secrets;
    for (GraphPicture::Card& card : picture.cards) {
        if (!card.isSecret || card.index >= secrets.size())
            continue;
        card.isLit = m_news->lit.contains(secrets[card.index].id);
        const auto believers = m_news->believers.find(secrets[card.index].id);
        for (const std::string& id : believers == m_news->believers.end() ? Ids() : believers->second) {
            if (const auto node = picture.indexOf(id); node && std::ranges::count(card.knownTo, *node) == 0)
                card.foundOut.push_back(*node);
        }
    }
}

void GraphContent::addRumour(GraphPicture& picture) const
{
    picture.tellings.emplace();
    for (const RumourSpread::Holder& holder : m_workspace->lens()->spread().holders) {
        const std::uint32_t colour = colourOf(holder.kind).rgb() & 0xffffffU;
        const std::optional<std::size_t> from = picture.indexOf(holder.fromId);
        const std::optional<std::size_t> to = picture.indexOf(holder.id);
        if (to)
            picture.nodes[*to].badge = drawingOf(markOf(holder.kind), colour);
        if (from && to)
            picture.tellings->push_back({*from, *to, colour});
    }
}

void GraphContent::addSelection(GraphPicture& picture) const
{
    const Selection& selection = *m_workspace->selection();
    for (GraphPicture::Node& node : picture.nodes)
        node.isChosen = selection.highlights(node.id);
    for (GraphPicture::Edge& edge : picture.edges) {
        const int ends = (picture.nodes[edge.from].isChosen ? 1 : 0) + (picture.nodes[edge.to].isChosen ? 1 : 0);
        edge.isInFocus = ends >= (selection.headcount() == 1 && !selection.isStory() ? 1 : 2);
    }
    for (std::size_t i = 0; GraphPicture::Frame & frame : picture.frames)
        frame.isChosen = selection.item() == GraphItem{GraphItem::Sort::Faction, i++};
    for (GraphPicture::Card& card : picture.cards)
        card.isChosen =
            selection.item() == GraphItem{card.isSecret ? GraphItem::Sort::Secret : GraphItem::Sort::Note, card.index};
}

void GraphContent::measure()
{
    compose();
    if (!m_sizesByCentrality)
        return;
    const auto work = [scenario = m_workspace->document()->snapshot(),
                       people = m_plain.people()](const std::stop_token&) {
        const Scenario shown = excerptOf(*scenario, {people.begin(), people.end()});
        const float growth = shown.people.size() < 150 ? 0.8F : 2.4F;
        std::map<std::string, float> sizes;
        for (std::size_t i = 0; const float centrality : Network(shown).centralities())
            sizes[shown.people[i++].id] = 0.65F + growth * std::sqrt(centrality);
        return sizes;
    };
    m_measuring.start(work, [this](std::map<std::string, float> sizes) {
        m_sizes = std::move(sizes);
        compose();
    });
}

void GraphContent::toggleKind(const QString& kind)
{
    if (!m_chosenKinds.removeOne(kind))
        m_chosenKinds << kind;
    emit filterChanged();
}

void GraphContent::tidy()
{
    if (m_isPartial)
        return emit rearranged();
    const auto work = [scenario = m_workspace->document()->snapshot()](const std::stop_token&) {
        std::map<std::string, Vec2> places;
        for (std::size_t i = 0; const Vec2 place : layOut(*scenario, false))
            places[scenario->people[i++].id] = place;
        return places;
    };
    m_tidying.start(work, [this](const std::map<std::string, Vec2>& places) {
        m_workspace->document()->change([&](Scenario& scenario) { takeLayout(scenario, places); });
        emit tidyingChanged();
        emit rearranged();
    });
    emit tidyingChanged();
}

void GraphContent::stopTidying()
{
    m_tidying.cancel();
    emit tidyingChanged();
}

QString GraphContent::caption() const
{
    if (m_workspace == nullptr || m_workspace->play()->isBlind() || isEmpty())
        return {};
    if (m_workspace->showsBeliefs())
        return tr("As %1 sees it. Drag one person onto another to give %1 a belief about them.")
            .arg(m_workspace->viewerName());
    if (m_isPartial)
        return tr("A large cast: these are the nearest to the selected person.");
    if (!m_chosenKinds.isEmpty())
        return tr("Only these ties are shown: %1.").arg(m_chosenKinds.join(", "));
    if (m_kinds.size() < 3 && m_picture.nodes.size() > 1 && m_picture.edges.size() < 3)
        return tr("Drag from one person to another, and type what they are to each other.");
    if (const auto isUnknown =
            [](const GraphPicture::Card& card) { return card.isSecret && card.knownTo.empty() && card.isChosen; };
        std::ranges::any_of(m_picture.cards, isUnknown))
        return tr("Drag people onto the secret to let them in on it.");
    return m_workspace->showsNow() ? QString() : tr("As you wrote it, without what the stories have changed.");
}

} // namespace hearsay
