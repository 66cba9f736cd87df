#include "drawing/GraphPlan.h"

#include "core/Text.h"
#include "generation/Layout.h"

namespace hearsay {
namespace {

using Edge = GraphPicture::Edge;
using Status = ShownTie::Status;
using Strand = GraphPlan::Strand;

/// More ties than this in view are straight hairlines.
constexpr std::size_t mostInDetail = 250;
constexpr int piecesOfLine = 24;

Vec2 pointAlong(const Outline& line, float share)
{
    const float place = share * static_cast<float>(line.size() - 1);
    const std::size_t piece = std::min(static_cast<std::size_t>(place), line.size() - 2);
    return mix(line[piece], line[piece + 1], place - static_cast<float>(piece));
}

Outline curveOf(const Segment& chord, float bend, float begins = 0, float ends = 1)
{
    Outline line;
    for (int i = 0, pieces = bend == 0 ? 1 : piecesOfLine; i <= pieces; ++i)
        line.push_back(alongTie(chord, bend, mix(begins, ends, static_cast<float>(i) / static_cast<float>(pieces))));
    return line;
}

/// Lines one under another, each in the middle.
std::vector<GraphPlan::Words> stacked(const std::vector<std::string>& lines, Type type, Vec2 top)
{
    std::vector<GraphPlan::Words> words;
    for (Vec2 at = top + Vec2{0, type.lineHeight() / 2}; const std::string& line : lines) {
        words.push_back({boxAround(at, {type.widthOf(line), type.lineHeight()}), line, type});
        at.y += type.lineHeight();
    }
    return words;
}

float widestOf(const std::vector<std::string>& lines, Type type)
{
    float widest = 0;
    for (const std::string& line : lines)
        widest = std::max(widest, type.widthOf(line));
    return widest;
}

class Planner {
public:
    Planner(const GraphPicture& picture, const Projection& projection, const palette::Scheme& scheme)
        : m_picture(picture), m_projection(projection), m_scheme(scheme), m_nameBoxes(picture.nodes.size())
    {
        m_plan.radius = std::clamp(14.5F * projection.scale, 3.0F, 32.0F);
        m_plan.zoom = std::clamp(projection.scale / Projection::roomyScale, 0.92F, 1.12F);
        m_plan.wordOpacity = std::clamp((projection.scale - 0.6F) / 0.3F, 0.0F, 1.0F);
        m_plan.view = {{}, projection.viewport};
    }

    GraphPlan finish()
    {
        placeFaces();
        placeCards();
        placeNames();
        placeFrames();
        addTies();
        addOtherStrands();
        std::ranges::stable_sort(m_plan.strands, {}, [](const Strand& strand) {
            return std::tuple(!strand.isInFront, !strand.terms, distance(strand.line.front(), strand.line.back()));
        });
        for (const Strand& strand : m_plan.strands)
            std::ranges::transform(strand.arrowheads, std::back_inserter(m_taken),
                                   [](const Outline& head) { return boundsOf(head); });
        for (Strand& strand : m_plan.strands) {
            if (!strand.text.empty() && (m_plan.wordOpacity > 0 || strand.isInFront))
                placePill(strand);
        }
        return std::move(m_plan);
    }

private:
    [[nodiscard]] bool isInView(const Box& box) const { return m_plan.view.grown(60).overlaps(box); }
    [[nodiscard]] float radiusOf(std::size_t node) const { return m_plan.radius * m_picture.nodes[node].size; }
    [[nodiscard]] Box faceOf(std::size_t node) const
    {
        return boxAround(m_plan.spots[node], Vec2{2, 2} * radiusOf(node));
    }

    [[nodiscard]] bool isFree(const Box& box) const
    {
        return std::ranges::none_of(m_taken, [&](const Box& taken) { return taken.overlaps(box); });
    }

    bool claim(const Box& box)
    {
        const bool wasFree = isFree(box);
        if (wasFree)
            m_taken.push_back(box);
        return wasFree;
    }

    void placeFaces()
    {
        for (std::size_t i = 0; i < m_picture.nodes.size(); ++i) {
            m_plan.spots.push_back(m_projection.toView(m_picture.nodes[i].at));
            if (!isInView(faceOf(i)))
                continue;
            m_inView.push_back(i);
            m_taken.push_back(faceOf(i));
            if (m_picture.nodes[i].isLeader)
                m_taken.push_back(m_plan.crownOf(i, m_picture.nodes[i].size));
        }
    }

    void placeCards()
    {
        const float zoom = m_plan.zoom;
        for (const GraphPicture::Card& card : m_picture.cards) {
            const Vec2 at = m_projection.toView(card.at);
            GraphPlan::Card& placed = m_plan.cards.emplace_back(
                GraphPlan::Card{boxAround(at, Vec2{26, 18} * std::max(0.6F, m_projection.scale))});
            if ((m_projection.scale >= 0.95F || card.isChosen) && isInView(placed.box.grown(60))) {
                const Type type{12.5F * zoom, false, !card.isSecret};
                const float width =
                    170 * std::min(zoom, std::max(0.7F, m_projection.scale * m_projection.stretch.x / 1.62F));
                const float head = (card.isSecret ? 27.0F : 12.0F) * zoom;
                const float rows = !card.isSecret ? 0 : card.foundOut.empty() ? 1.0F : 2.0F;
                const float foot = rows * m_plan.rowHeight() + (card.isSecret ? 9.0F : 14.0F) * zoom;
                const float room = GraphPicture::cardSize.y * m_projection.scale * m_projection.stretch.y - head - foot;
                const auto most =
                    static_cast<std::size_t>(card.isChosen ? 12 : std::clamp(room / type.lineHeight(), 2.0F, 8.0F));
                const std::vector<std::string> lines =
                    type.wrapped(card.text.empty() ? "…" : card.text, width - 16 * zoom, most);
                const float height = static_cast<float>(lines.size()) * type.lineHeight();
                placed.box = boxAround(at, {width, head + height + foot});
                placed.lines = stacked(lines, type, {at.x, placed.box.low.y + head});
                placed.rowsFrom = placed.box.low.y + head + height + 4 * zoom;
            }
            m_taken.push_back(placed.box);
        }
    }

    /// Where names would collide, those in focus come first, and then the best connected.
    void placeNames()
    {
        std::vector<int> weights(m_picture.nodes.size());
        for (const Edge& edge : m_picture.edges) {
            for (const std::size_t end : {edge.from, edge.to})
                weights[end] += edge.isInFocus || edge.isLit ? 1000 : 1;
        }
        std::vector<std::size_t> order = m_inView;
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::size_t i) { return std::pair(m_picture.nodes[i].isChosen, weights[i]); });
        for (const std::size_t node : order | std::views::take(m_plan.radius < 7 ? 40 : order.size())) {
            const bool hasRole = !m_picture.nodes[node].role.empty() && m_projection.scale >= 0.95F;
            std::ignore = (hasRole
                           && (placeName(node, true, 88 * m_projection.scale * m_projection.stretch.x)
                               || placeName(node, true, 80)))
                          || placeName(node, false, 170) || placeName(node, false, 70);
        }
    }

    bool placeName(std::size_t node, bool withRole, float widest)
    {
        const GraphPicture::Node& person = m_picture.nodes[node];
        const Type type{13 * m_plan.zoom, true};
        const Type small{11.5F * m_plan.zoom};
        const Vec2 top = m_plan.spots[node] + Vec2{0, radiusOf(node) + 3};
        GraphPlan::Name name{node, {}, stacked({type.elided(person.name, std::max(widest, 70.0F))}, type, top)};
        if (withRole)
            name.lines.push_back(
                stacked({small.elided(capitalised(person.role), widest)}, small, top + Vec2{0, type.lineHeight()})
                    .front());
        name.box = boundsOf(std::array{name.lines.front().box.low, name.lines.front().box.high,
                                       name.lines.back().box.low, name.lines.back().box.high})
                       .grown(1);
        if (!claim(name.box))
            return false;
        m_nameBoxes[node] = name.box;
        m_plan.names.push_back(std::move(name));
        return true;
    }

    /// Along an edge of a frame, as far to the left as there is room. It has no text if there is none.
    GraphPlan::Words placeAlong(const Box& frame, float y, const std::string& text, Type type)
    {
        const float inset = 12 * m_plan.zoom;
        const std::string shown = type.elided(text, frame.size().x - 2 * inset);
        const Vec2 size{type.widthOf(shown), type.lineHeight()};
        for (float x = frame.low.x + inset; x + size.x <= frame.high.x; x += 14) {
            if (const Box box = boxAround({x + size.x / 2, y}, size); claim(box))
                return {box, shown, type};
        }
        return {};
    }

    void placeFrames()
    {
        for (std::size_t i = 0; i < m_picture.frames.size(); ++i) {
            const GraphPicture::Frame& frame = m_picture.frames[i];
            GraphPlan::Frame& placed =
                m_plan.frames.emplace_back(GraphPlan::Frame{m_projection.toView(m_picture.boxOf(i))});
            const Type type{13 * m_plan.zoom, true};
            for (const float down : {std::min(17 * m_plan.zoom, 9.5F * m_projection.scale), -9.0F}) {
                if (placed.title.text.empty())
                    placed.title = placeAlong(placed.box, placed.box.low.y + down, capitalised(frame.name), type);
            }
            if (!frame.also.empty() && m_plan.wordOpacity > 0)
                placed.also =
                    placeAlong(placed.box, placed.box.high.y - 9, "Also " + listed(frame.also), {10.5F * m_plan.zoom});
        }
    }

    /// The faces and the names of everybody else.
    [[nodiscard]] Outline peopleBut(std::size_t one, std::size_t other) const
    {
        Outline obstacles;
        for (const std::size_t node : m_inView) {
            if (node == one || node == other)
                continue;
            obstacles.push_back(m_plan.spots[node]);
            if (m_nameBoxes[node])
                obstacles.push_back(m_nameBoxes[node]->centre());
        }
        return obstacles;
    }

    /// From rim to rim, clear of their names. It bows round anybody who is in its way.
    [[nodiscard]] Outline courseBetween(std::size_t from, std::size_t to, float lane) const
    {
        const Segment chord{m_plan.spots[from], m_plan.spots[to]};
        Outline obstacles = peopleBut(from, to);
        for (const GraphPlan::Card& card : m_plan.cards | std::views::take(60))
            obstacles.insert(obstacles.end(), {card.box.centre(), mix(card.box.low, card.box.high, 0.2F),
                                               mix(card.box.low, card.box.high, 0.8F)});
        const float bend = bendClearOf(chord, obstacles, 1.2F * m_plan.radius + 3,
                                       lane * std::max(m_plan.radius, 24 * m_plan.wordOpacity));
        const float step = 2 / (std::hypot(distance(chord.from, chord.to), 4 * bend) + 1e-3F);
        const auto rim = [&](std::size_t node, float end) {
            const auto isCovered = [&](Vec2 at) {
                return isWithin(at, m_plan.spots[node], radiusOf(node) + 4)
                       || (m_nameBoxes[node] && m_nameBoxes[node]->grown(3).contains(at))
                       || (m_picture.nodes[node].isLeader
                           && m_plan.crownOf(node, m_picture.nodes[node].size).grown(2).contains(at));
            };
            float clear = 0;
            for (float share = 0; share < std::min(0.47F, 75 * step); share += step)
                clear = isCovered(alongTie(chord, bend, std::abs(end - share))) ? std::min(0.47F, share + step) : clear;
            return std::abs(end - clear);
        };
        const float begins = rim(from, 0);
        const float ends = rim(to, 1);
        return curveOf(chord, bend, begins, ends);
    }

    /// At its end. The line then stops short of the tip.
    void addArrowhead(Strand& strand) const
    {
        const Vec2 tip = strand.line.back();
        const Vec2 back = direction(pointAlong(strand.line, 0.92F) - tip) * std::min(12.0F, 4 + 0.3F * m_plan.radius);
        strand.arrowheads.push_back(
            {tip, tip + back + rightOf(back) * 0.5F, tip + back * 0.8F, tip + back - rightOf(back) * 0.5F});
        while (strand.line.size() > 2 && isWithin(strand.line[strand.line.size() - 2], tip, length(back)))
            strand.line.pop_back();
        strand.line.back() = tip + back * 0.7F;
    }

    [[nodiscard]] Stroke strokeOf(const Edge& edge, float opacity) const
    {
        const ShownTie& tie = edge.tie;
        const float feeling = tie.isOneWay ? tie.strength : std::min(tie.strength, tie.strengthBack);
        const bool isAbsent = tie.status == Status::Ended || tie.status == Status::Unknown;
        std::uint32_t colour = edge.colour    ? m_scheme.adapted(*edge.colour)
                               : tie.isSecret ? m_scheme.secret
                               : feeling < 0  ? m_scheme.stress
                                              : m_scheme.muted;
        colour = edge.isLit                    ? m_scheme.star
                 : tie.status == Status::False ? m_scheme.stress
                 : isAbsent                    ? m_scheme.muted
                                               : colour;
        return {{colour, opacity},
                (edge.isLit ? 2.8F : 1.3F + std::abs(feeling) / 90) * std::clamp(m_plan.radius / 18, 0.7F, 1.0F),
                isAbsent       ? Stroke::Dash::Dotted
                : tie.isSecret ? Stroke::Dash::Dashed
                               : Stroke::Dash::Solid};
    }

    void addTies()
    {
        const auto isInFront = [&](const Edge& edge) {
            return !m_picture.tellings
                   && (edge.isInFocus || edge.isLit || edge.tie.status == Status::False
                       || edge.tie.status == Status::Unknown);
        };
        const auto isSeen = [&](const Edge& edge) {
            return isInView(Segment{m_plan.spots[edge.from], m_plan.spots[edge.to]}.bounds());
        };
        std::array<std::size_t, 2> counts{};
        for (const Edge& edge : m_picture.edges)
            counts.at(isInFront(edge) ? 1 : 0) += isSeen(edge) ? 1 : 0;
        const float behind = m_picture.tellings                                       ? 0.12F
                             : std::ranges::any_of(m_picture.edges, &Edge::isInFocus) ? 0.45F
                                                                                      : 0.9F;
        for (std::size_t i = 0; i < m_picture.edges.size(); ++i) {
            const Edge& edge = m_picture.edges[i];
            if (!isSeen(edge))
                continue;
            Strand& strand = m_plan.strands.emplace_back(Strand{.edge = i,
                                                                .stroke = strokeOf(edge, isInFront(edge) ? 1 : behind),
                                                                .isLit = edge.isLit,
                                                                .isInFront = isInFront(edge)});
            if (counts.at(strand.isInFront ? 1 : 0) > mostInDetail && !edge.isLit) {
                strand.line = {m_plan.spots[edge.from], m_plan.spots[edge.to]};
                strand.stroke = {{strand.stroke.ink.colour, std::max(0.2F, 0.45F * strand.stroke.ink.opacity)}, 0};
                continue;
            }
            constexpr std::array notes{"", "new: ", "ended: ", "false: ", "unaware: "}; // By status.
            strand.line = courseBetween(edge.from, edge.to, edge.lane);
            strand.text = m_picture.tellings ? "" : notes.at(static_cast<std::size_t>(edge.tie.status)) + edge.words;
            strand.hasLock = edge.tie.isSecret;
            if (edge.tie.isOneWay)
                addArrowhead(strand);
        }
    }

    /// Straight across the gap, if the two face each other.
    [[nodiscard]] static Outline lineBetween(const Box& one, const Box& other)
    {
        const auto ends = [&](float Vec2::* axis, float inset) {
            const float low = std::max(one.low.*axis, other.low.*axis);
            const float high = std::min(one.high.*axis, other.high.*axis);
            if (low < high)
                return std::pair(std::min(low + inset, (low + high) / 2), std::min(low + inset, (low + high) / 2));
            return one.low.*axis < other.low.*axis ? std::pair(high, low) : std::pair(low, high);
        };
        if (one.overlaps(other))
            return {one.low, other.low};
        const auto [fromX, toX] = ends(&Vec2::x, 46);
        const auto [fromY, toY] = ends(&Vec2::y, 22);
        return {{fromX, fromY}, {toX, toY}};
    }

    void addOtherStrands()
    {
        for (std::size_t i = 0; const GraphPicture::Terms& terms : m_picture.terms) {
            Strand strand{.terms = i++,
                          .line = lineBetween(m_plan.frames[terms.one].box, m_plan.frames[terms.other].box),
                          .stroke = {{terms.areRivals ? m_scheme.stress : m_scheme.good}, 2.6F},
                          .text = terms.areRivals ? "rivals" : "allies"};
            addArrowhead(strand);
            std::ranges::reverse(strand.line);
            addArrowhead(strand);
            m_plan.strands.push_back(std::move(strand));
        }
        for (std::size_t i = 0; const GraphPicture::Card& card : m_picture.cards) {
            const Box& box = m_plan.cards[i++].box;
            for (const std::size_t node : card.about) {
                const Vec2 at = m_plan.spots[node];
                const Vec2 from{std::clamp(at.x, box.low.x, box.high.x), std::clamp(at.y, box.low.y, box.high.y)};
                const Segment chord{from, at + direction(from - at) * (radiusOf(node) + 3)};
                m_plan.strands.push_back(
                    {.line = curveOf(chord, bendClearOf(chord, peopleBut(node, node), 1.5F * m_plan.radius)),
                     .stroke = {{m_scheme.star, card.isChosen || card.isLit ? 1 : 0.6F}, 1.6F, Stroke::Dash::Dotted},
                     .isLit = card.isLit});
            }
        }
        std::vector<GraphPicture::Telling> tellings = m_picture.tellings.value_or(std::vector<GraphPicture::Telling>());
        tellings.insert(tellings.end(), m_picture.talks.begin(), m_picture.talks.end());
        for (const GraphPicture::Telling& telling : tellings) {
            Strand strand{.line = courseBetween(telling.from, telling.to, 0),
                          .stroke = {{telling.colour}, 2.4F},
                          .isInFront = true};
            addArrowhead(strand);
            m_plan.strands.push_back(std::move(strand));
        }
    }

    /// Words that lie on another's line could be taken for that one's.
    [[nodiscard]] float linesThrough(const Box& box, const Strand& own) const
    {
        const Segment rising{{box.low.x, box.high.y}, {box.high.x, box.low.y}};
        const auto crosses = [&](const Strand& strand) {
            for (std::size_t i = 1; &strand != &own && i < strand.line.size(); ++i) {
                const Segment piece{strand.line[i - 1], strand.line[i]};
                if (piece.bounds().overlaps(box) && (piece.meets({box.low, box.high}) || piece.meets(rising)))
                    return true;
            }
            return false;
        };
        return m_plan.strands.size() > 90 ? 0 : static_cast<float>(std::ranges::count_if(m_plan.strands, crosses));
    }

    void placePill(Strand& strand)
    {
        const Type type{11.5F * m_plan.zoom, strand.isLit};
        const float lock = strand.hasLock ? 12 * m_plan.zoom : 0;
        const float whole = std::min(type.widthOf(strand.text), 150 * m_plan.zoom);
        const Vec2 aside = rightOf(direction(strand.line.back() - strand.line.front()));
        float least = std::numeric_limits<float>::max();
        for (const float width : {whole + 1, std::max(0.68F * whole, 56.0F)}) {
            const std::vector<std::string> lines = type.wrapped(strand.text, width, 3);
            if (width < whole && joined(lines, " ") != strand.text)
                continue;
            const Vec2 size{widestOf(lines, type) + lock + 14 * m_plan.zoom,
                            static_cast<float>(lines.size()) * type.lineHeight() + 5};
            const float clearOfLine = (std::abs(aside.x) * size.x + std::abs(aside.y) * size.y) / 2;
            for (const float off : {0.0F, 0.6F, -0.6F, 1.15F, -1.15F, 1.7F, -1.7F}) {
                for (const float along : {0.5F, 0.42F, 0.58F, 0.34F, 0.66F, 0.26F, 0.74F, 0.18F, 0.82F, 0.1F, 0.9F}) {
                    const Box box = boxAround(pointAlong(strand.line, along) + aside * (off * clearOfLine), size);
                    float cost = std::abs(along - 0.5F) + 1.6F * square(off) + (width < whole ? 0.5F : 0);
                    if (cost >= least || !isFree(box.grown(1)))
                        continue;
                    cost += 0.45F * linesThrough(box, strand);
                    if (cost >= least)
                        continue;
                    least = cost;
                    strand.pill = box;
                    strand.lines = stacked(lines, type, {box.centre().x + lock / 2, box.low.y + 2.5F});
                }
            }
        }
        if (strand.pill)
            m_taken.push_back(*strand.pill);
    }

    const GraphPicture& m_picture;
    const Projection& m_projection;
    const palette::Scheme& m_scheme;
    GraphPlan m_plan;
    std::vector<std::size_t> m_inView;
    std::vector<std::optional<Box>> m_nameBoxes; ///< By node.
    std::vector<Box> m_taken;
};

} // namespace

Projection Projection::whole(const GraphPicture& picture, float scale, Vec2 stretch)
{
    const Box box = Projection{{}, scale, stretch}.toView(picture.bounds()).grown(36);
    return {-box.low, scale, stretch, box.size()};
}

GraphPlan GraphPlan::of(const GraphPicture& picture, const Projection& projection, const palette::Scheme& scheme)
{
    return Planner(picture, projection, scheme).finish();
}

} // namespace hearsay
