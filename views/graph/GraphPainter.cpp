#include "graph/GraphPainter.h"

namespace hearsay {

GraphPainter::GraphPainter(QPainter& painter, const GraphPicture& picture, const Camera& camera,
                           const Selection& selection)
    : m_painter(painter), m_picture(picture), m_camera(camera), m_selection(selection),
      m_radius(GraphPicture::nodeRadius(camera))
{
}

void GraphPainter::paintAll()
{
    const float usual = m_picture.edges.size() > 200 ? 0.3F : 0.62F;
    for (const Edge& edge : m_picture.edges) {
        if (!isInFocus(edge))
            paintEdge(edge, m_selection.person().empty() ? usual : 0.55F * usual);
    }
    const auto inFocus = std::views::filter([this](const Edge& edge) { return isInFocus(edge); });
    for (const Edge& edge : m_picture.edges | inFocus)
        paintEdge(edge, 1);
    for (const GraphPicture::Node& node : m_picture.nodes)
        paintNode(node);
    paintNames();
    for (const Edge& edge : m_picture.edges | inFocus)
        paintEdgeLabel(edge);
    paintLegend();
}

bool GraphPainter::isInFocus(const Edge& edge) const
{
    const std::string& from = m_picture.nodes[edge.from].id;
    const std::string& to = m_picture.nodes[edge.to].id;
    if (m_selection.isPerson() && !m_selection.isStory())
        return from == m_selection.person() || to == m_selection.person();
    return m_selection.highlights(from) && m_selection.highlights(to);
}

bool GraphPainter::claim(const QRectF& area)
{
    if (std::ranges::any_of(m_claimed, [&](const QRectF& taken) { return taken.intersects(area); }))
        return false;
    m_claimed.push_back(area);
    return true;
}

void GraphPainter::paintEdge(const Edge& edge, float opacity)
{
    const QLineF line = m_picture.lineOf(edge, m_camera);
    const QColor colour = faded(Theme::ofKind(edge.kind), opacity);
    const qreal feeling =
        edge.isOneWay ? std::abs(edge.strength) : (std::abs(edge.strength) + std::abs(edge.strengthBack)) / 2;
    // Hairlines are drawn many times faster, which a large cast needs.
    const qreal width =
        m_radius < 6 && opacity < 1 ? 1 : std::max(1.0, (1 + feeling / 32) * std::min(1.0, m_radius / 14));
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    if (edge.isSecret)
        pen.setDashPattern({6 / width, 4 / width});
    m_painter.setPen(pen);
    m_painter.drawLine(line);
    if (!edge.isOneWay)
        return;
    const Vec2 back = direction(toVec2(line.p1() - line.p2())) * static_cast<float>(4 + 0.35 * m_radius);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(
        QPolygonF({toQt(-back / 4), toQt(back + rightOf(back) * 0.6F), toQt(back - rightOf(back) * 0.6F)})
            .translated(line.p2()));
}

void GraphPainter::paintEdgeLabel(const Edge& edge)
{
    const bool isSeenFromFarEnd = m_picture.nodes[edge.to].id == m_selection.person() && !edge.isOneWay;
    const QString text =
        edge.kind + ' ' + QString::number(qRound(isSeenFromFarEnd ? edge.strengthBack : edge.strength));
    m_painter.setFont(Theme::font(10));
    QRectF pill(0, 0, m_painter.fontMetrics().horizontalAdvance(text) + 12, 16);
    for (const qreal along : {0.5, 0.65, 0.35}) {
        pill.moveCenter(m_picture.lineOf(edge, m_camera).pointAt(along));
        if (!claim(pill))
            continue;
        m_painter.setPen(Theme::ofKind(edge.kind));
        m_painter.setBrush(Theme::window);
        m_painter.drawRoundedRect(pill, 8, 8);
        m_painter.setPen(Theme::text);
        m_painter.drawText(pill, Qt::AlignCenter, text);
        return;
    }
}

void GraphPainter::paintNode(const GraphPicture::Node& node)
{
    const QPointF centre = m_camera.toView(node.at);
    const qreal ringWidth = 0.17 * m_radius;
    const QRectF ring(centre - QPointF(m_radius, m_radius), centre + QPointF(m_radius, m_radius));
    m_painter.setBrush(Theme::panel);
    m_painter.setPen(QPen(Theme::line, ringWidth));
    m_painter.drawEllipse(ring);
    m_painter.setPen(QPen(Theme::stress, ringWidth, Qt::SolidLine, Qt::FlatCap));
    m_painter.drawArc(ring, 90 * 16, -qRound(node.stress * 3.6 * 16));
    if (m_selection.highlights(node.id)) {
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(Theme::accent, 2));
        m_painter.drawEllipse(centre, m_radius + ringWidth + 2.5, m_radius + ringWidth + 2.5);
    }
    Theme::drawFace(m_painter, centre, 0.82 * m_radius, node.colour);
    if (m_radius > 7) // A face that is large enough to read is not written over.
        m_claimed.push_back(ring.adjusted(3, 3, -3, -3));
}

/// Where names would collide, those in focus come first, and then the best connected.
void GraphPainter::paintNames()
{
    std::vector<std::pair<int, std::size_t>> order;
    for (const GraphPicture::Node& node : m_picture.nodes)
        order.emplace_back(m_selection.highlights(node.id) ? 1'000'000 : 0, order.size());
    for (const Edge& edge : m_picture.edges) {
        for (const std::size_t end : {edge.from, edge.to})
            order[end].first += isInFocus(edge) ? 1000 : 1;
    }
    std::ranges::sort(order, std::greater());
    m_painter.setFont(Theme::font(m_radius > 11 ? 11 : 9));
    const QFontMetrics metrics = m_painter.fontMetrics();
    for (const auto& [weight, index] : order) {
        const GraphPicture::Node& node = m_picture.nodes[index];
        const QString name = metrics.elidedText(node.name, Qt::ElideRight, 100);
        QRectF area(0, 0, metrics.horizontalAdvance(name) + 4, metrics.height() - 2);
        area.moveCenter(m_camera.toView(node.at) + QPointF(0, 1.15 * m_radius + 2 + area.height() / 2));
        if (!m_camera.region().grown(100).contains(node.at) || !claim(area))
            continue;
        m_painter.fillRect(area, faded(Theme::panel, 0.6F));
        m_painter.setPen(Theme::text);
        m_painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, name);
    }
}

void GraphPainter::paintLegend()
{
    std::set<QString> kinds;
    for (const Edge& edge : m_picture.edges)
        kinds.insert(edge.kind);
    const QRectF strip(0, m_camera.viewport.y - 40, m_camera.viewport.x, 40);
    m_painter.fillRect(strip, Theme::panel);
    m_painter.setFont(Theme::font(11));
    QPointF at(14, strip.top() + 11);
    for (const QString& kind : kinds) {
        const qreal width = 20 + m_painter.fontMetrics().horizontalAdvance(kind);
        if (at.x() + width > strip.right() - 6)
            break;
        m_painter.setPen(QPen(Theme::ofKind(kind), 3, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(at, at + QPointF(11, 0));
        m_painter.setPen(Theme::muted);
        m_painter.drawText(at + QPointF(17, 4), kind);
        at.rx() += width + 8;
    }
    m_painter.setPen(Theme::muted);
    m_painter.drawText(QPointF(13, strip.bottom() - 8),
                       m_picture.isPartial ? QObject::tr("A large cast: showing those nearest the selected person")
                                           : QObject::tr("dashed: secret   ·   width: strength   ·   ring: stress"));
}

void GraphPainter::paintHandle(QPointF centre)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(Theme::accent);
    m_painter.drawEllipse(centre, 7.5, 7.5);
    m_painter.setPen(QPen(Theme::window, 1.8));
    for (const QPointF arm : {QPointF(4, 0), QPointF(0, 4)})
        m_painter.drawLine(centre - arm, centre + arm);
}

void GraphPainter::paintDraftTie(const QLineF& line)
{
    m_painter.setPen(QPen(Theme::accent, 2, Qt::DotLine, Qt::RoundCap));
    m_painter.drawLine(line);
    paintHandle(line.p2());
}

} // namespace hearsay
