#include "graph/GraphView.h"

#include "graph/GraphPainter.h"
#include "theme/Faces.h"

namespace hearsay {

GraphView::GraphView(QQuickItem* parent) : Canvas(parent)
{
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::AllButtons);
    setActiveFocusOnTab(true);
}

void GraphView::componentComplete()
{
    Canvas::componentComplete();
    connect(m_content, &GraphContent::rearranged, this, &GraphView::fit);
    connect(m_content, &GraphContent::changed, this, [this] {
        const Box region = m_camera.region().grown(-10 / m_camera.scale);
        const auto isOutOfView = [&](const GraphPicture::Node& node) { return !region.contains(node.at); };
        m_keepsAllInView&& std::ranges::any_of(picture().nodes, isOutOfView) ? fit() : redraw();
    });
    connect(&Faces::shared(), &Faces::changed, this, [this] { update(); });
    connect(m_content->workspace().lens(), &RumourLens::changed, this, [this] { update(); });
    connect(&selection(), &Selection::changed, this, &GraphView::followSelection);
    connect(&selection(), &Selection::namingRequested, this, [this] {
        if (const GraphPicture::Node* node = picture().find(selection().person()))
            beginNaming({node->at, node->id});
    });
    fit();
}

void GraphView::redraw()
{
    update();
    emit viewChanged();
}

void GraphView::followSelection()
{
    m_editsPair = false;
    if (const GraphPicture::Node* node = picture().find(selection().person());
        node != nullptr && !m_camera.region().contains(node->at))
        m_camera.centre = node->at;
    redraw();
}

void GraphView::fit()
{
    m_keepsAllInView = true;
    if (m_content != nullptr)
        m_camera.fill(picture().bounds(), picture().nodes.size() < 150 ? 38 : 14, 1,
                      picture().nodes.size() > 4 ? 2.2F : 1);
    redraw();
}

void GraphView::geometryChange(const QRectF& now, const QRectF& before)
{
    Canvas::geometryChange(now, before);
    m_camera.viewport = toVec2({now.width(), now.height()});
    if (m_keepsAllInView && isComponentComplete())
        fit();
}

void GraphView::addPerson()
{
    const Vec2 room = roomInGraph(document().scenario());
    beginNaming({picture().isPartial ? m_camera.centre : room});
}

void GraphView::beginNaming(Naming naming)
{
    const Person* person = document().scenario().find(naming.renamed);
    m_naming = std::move(naming);
    redraw();
    emit namingChanged();
    emit nameWanted(person != nullptr ? toQt(person->fullName()) : QString());
}

void GraphView::finishNaming(const QString& typed)
{
    const std::optional<Naming> naming = std::exchange(m_naming, std::nullopt);
    if (!naming)
        return;
    emit namingChanged();
    Ids added;
    const bool isDone = document().change([&](Scenario& scenario) {
        if (const std::optional<std::size_t> index = scenario.indexOf(naming->renamed))
            edits::setName(scenario.people.edit(*index), typed.toStdString());
        else
            added = edits::addPeople(scenario, namesIn(typed.toStdString()), naming->at);
        for (const std::string& id : added)
            edits::connectAnew(scenario, naming->tiedTo, id);
    });
    if (isDone && added.size() == 1 && document().scenario().indexOf(naming->tiedTo))
        editPair(naming->tiedTo, added.front());
    else if (isDone && !added.empty())
        selection().choosePeople(std::move(added));
    redraw();
}

void GraphView::editPair(const std::string& first, const std::string& second)
{
    selection().choosePair(first, second);
    m_editsPair = true;
    redraw();
}

QRectF GraphView::pairArea() const
{
    if (m_content == nullptr || !isComponentComplete() || !selection().isPair())
        return {};
    const qreal margin = GraphPicture::usualRadius(m_camera) + 6;
    return QRectF(centreOf(selection().person()), centreOf(selection().other()))
        .normalized()
        .adjusted(-margin, -margin, margin, margin + 16);
}

QPointF GraphView::centreOf(const std::string& id) const
{
    const GraphPicture::Node* node = picture().find(id);
    return node == nullptr ? QPointF(-100, -100) : m_camera.toView(node->at);
}

QPointF GraphView::handleOf(const std::string& id) const
{
    const GraphPicture::Node* node = picture().find(id);
    return centreOf(id) + QPointF(0.75, -0.75) * (node == nullptr ? 0 : GraphPicture::radiusOf(*node, m_camera) + 6);
}

void GraphView::paint(QPainter* painter)
{
    const bool isDragging = m_drag && m_drag->hasMoved;
    std::optional<GraphPicture> moved;
    if (isDragging && m_drag->kind == Drag::Kind::Move && !connects(*m_drag)) {
        for (GraphPicture::Node& node : moved.emplace(picture()).nodes)
            node.at += carries(*m_drag, node.id) ? m_camera.stepOf(m_drag->to - m_drag->from) : Vec2();
    }
    GraphPainter graph(*painter, moved ? *moved : picture(), m_camera, selection());
    const RumourLens& lens = *m_content->workspace().lens();
    graph.paintAll(lens.isActive() ? &lens.spread() : nullptr);
    if (isDragging && connects(*m_drag))
        graph.paintDraftTie({centreOf(m_drag->person), m_drag->to});
    else if (isDragging && m_drag->kind == Drag::Kind::Band)
        graph.paintBand(QRectF(m_drag->from, m_drag->to).normalized());
    else if (m_naming && !m_naming->tiedTo.empty())
        graph.paintDraftTie({centreOf(m_naming->tiedTo), namingAt()});
    else if (!isDragging && !m_hovered.empty())
        graph.paintHandle(handleOf(m_hovered));
}

} // namespace hearsay
