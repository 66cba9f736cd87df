// What the graph shows besides people and their ties: groups, homes and a rumour.

#include "graph/GraphPainter.h"
#include "theme/Faces.h"

#include <QPainterPath>

namespace hearsay {
namespace {

QColor colourOfRegion(std::size_t index)
{
    return QColor::fromHslF(std::fmod(0.58F + 0.382F * static_cast<float>(index), 1.0F), 0.6F,
                            Theme::isDark ? 0.68F : 0.42F);
}

/// The shortest tree that joins some points, which takes in fewer strangers than their hull would.
QPainterPath treeThrough(const std::vector<std::size_t>& members, const Outline& spots)
{
    QPainterPath tree;
    std::vector<std::pair<Vec2, Vec2>> left; // Each with the nearest that has been joined.
    for (const std::size_t member : members)
        left.emplace_back(spots[member], spots[members.front()] + Vec2{0.1F, 0});
    while (!left.empty()) {
        const auto next =
            std::ranges::min_element(left, {}, [](const auto& link) { return distance(link.first, link.second); });
        const Vec2 joined = next->first;
        tree.moveTo(toQt(next->second));
        tree.lineTo(toQt(joined));
        left.erase(next);
        for (auto& [spot, nearest] : left)
            nearest = distance(spot, joined) < distance(spot, nearest) ? joined : nearest;
    }
    return tree;
}

} // namespace

void GraphPainter::paintRegions()
{
    for (std::size_t i = 0; const GraphPicture::Region& region : m_picture.regions | std::views::take(24)) {
        m_painter.strokePath(treeThrough(region.nodes, m_spots),
                             QPen(region.isGroup ? faded(colourOfRegion(i), 0.2F) : faded(Theme::muted, 0.1F),
                                  3.5 * m_radius, Qt::SolidLine, Qt::RoundCap));
        ++i;
    }
}

void GraphPainter::paintRegionNames()
{
    m_painter.setFont(Theme::font(9, QFont::Bold));
    for (std::size_t i = 0; const GraphPicture::Region& region : m_picture.regions | std::views::take(24)) {
        const QString name = m_painter.fontMetrics().elidedText(region.name.toUpper(), Qt::ElideRight, 130);
        std::vector<std::size_t> members = region.nodes;
        std::ranges::sort(members, {}, [&](std::size_t member) { return m_spots[member].y; });
        m_painter.setPen(region.isGroup ? colourOfRegion(i) : Theme::muted);
        ++i;
        for (const std::size_t member : members | std::views::take(8)) {
            QRectF area(0, 0, m_painter.fontMetrics().horizontalAdvance(name) + 4, 11);
            area.moveCenter(toQt(m_spots[member]) - QPointF(0, 1.6 * m_radius + 6));
            area.moveLeft(std::max(2.0, std::min(area.left(), m_camera.viewport.x - area.width() - 2)));
            if (area.top() >= 0 && m_region.contains(m_picture.nodes[member].at) && claim(area)) {
                m_painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, name);
                break;
            }
        }
    }
}

void GraphPainter::paintTellings(const RumourSpread& rumour)
{
    const auto indexOf = [&](const GraphPicture::Node* node) {
        return static_cast<std::size_t>(node - m_picture.nodes.data());
    };
    for (const RumourSpread::Holder& holder : rumour.holders) {
        const GraphPicture::Node* from = m_picture.find(holder.fromId);
        const GraphPicture::Node* to = m_picture.find(holder.id);
        if (from == nullptr || to == nullptr)
            continue;
        const Course course = m_picture.courseOf({.from = indexOf(from), .to = indexOf(to)}, m_camera, m_spots);
        for (const qreal end : {0, 1})
            paintHalf(course, end, 50, QPen(colourOf(holder.kind), 1, Qt::SolidLine, Qt::FlatCap), false);
        paintArrowhead(course, colourOf(holder.kind));
    }
}

void GraphPainter::paintAttitudes(const RumourSpread& rumour)
{
    for (const RumourSpread::Holder& holder : rumour.holders) {
        const GraphPicture::Node* node = m_picture.find(holder.id);
        if (node == nullptr)
            continue;
        const qreal radius = GraphPicture::radiusOf(*node, m_camera);
        m_painter.save();
        m_painter.translate(m_camera.toView(node->at) + QPointF(-0.95, -0.55) * radius);
        m_painter.scale(std::max(0.25, radius / 34), std::max(0.25, radius / 34));
        paintDrawing(m_painter, drawingOf(markOf(holder.kind), colourOf(holder.kind).rgb() & 0xffffff));
        m_painter.restore();
    }
}

} // namespace hearsay
