#include "scene/Overlays.h"

namespace hearsay {
namespace {

const Figure* figureOf(const Frame& frame, const CastView::Member& member)
{
    const Figure& figure = frame.figures[member.being.index()];
    return figure.doing.action == Action::Offstage ? nullptr : &figure;
}

void addNames(const Animator& animator, const Selection& selection, const Camera& camera, bool showsAll,
              std::vector<Label>& labels)
{
    constexpr std::size_t mostNames = 150;
    const Box region = camera.region();
    std::vector<Label> names;
    std::vector<Label> chosen;
    for (const CastView::Member& member : animator.frame()->cast->members) {
        const bool isChosen = selection.highlights(member.id);
        if (!(isChosen || (showsAll && names.size() <= mostNames)) || figureOf(*animator.frame(), member) == nullptr)
            continue;
        if (const Vec2 at = animator.positionOf(member.being.index()); region.contains(at)) {
            (isChosen ? chosen : names)
                .push_back({.kind = isChosen ? Label::Kind::ChosenName : Label::Kind::Name,
                            .text = toQt(member.forename),
                            .anchor = camera.toView(at + Vec2{0, 0.2F})});
        }
    }
    // In a throng, a tag would hide the face of whoever stands just in front.
    const std::vector<Label> all = names;
    std::erase_if(names, [&](const Label& name) {
        return std::ranges::any_of(all, [&](const Label& other) {
            const QPointF apart = other.anchor - name.anchor;
            return apart.y() > 0 && apart.y() < 1.5 * camera.scale && std::abs(apart.x()) < 14 + 0.35 * camera.scale;
        });
    });
    if (all.size() <= mostNames)
        chosen.insert(chosen.end(), names.begin(), names.end());
    // Of two that would overlap, the later steps down.
    const auto areaOf = [](const Label& name) {
        return name.rectFor({12 + 6 * static_cast<qreal>(name.text.size()), 15});
    };
    for (Label& name : chosen | std::views::take(mostNames)) {
        if (std::ranges::any_of(labels, [&](const Label& other) { return areaOf(other).intersects(areaOf(name)); }))
            name.anchor.ry() += 16;
        labels.push_back(name);
    }
}

/// Where two would overlap, the earlier has the room.
void addBubbles(const Animator& animator, const Camera& camera, std::vector<Label>& labels)
{
    constexpr std::size_t mostBubbles = 24;
    const Frame& frame = *animator.frame();
    std::vector<QRectF> taken;
    for (const Bubble& bubble : frame.bubbles) {
        const CastView::Member& member = frame.cast->members[bubble.person.index()];
        const Figure* figure = figureOf(frame, member);
        const Seconds age = animator.time() - bubble.since;
        const Seconds growth = std::min({1.0, age / 0.15, (bubble.duration() - age) / 0.15});
        if (figure == nullptr || growth <= 0 || !camera.region().contains(figure->at) || taken.size() == mostBubbles)
            continue;
        const Vec2 overhead = animator.positionOf(member.being.index()) - Vec2{0, 1.7F * figure->size};
        Label label{Label::Kind::Bubble, bubble.sign, toQt(bubble.words), camera.toView(overhead)};
        const QRectF room = label.rectFor({24 + 6 * static_cast<qreal>(label.text.size()), 26});
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(room); }))
            continue;
        taken.push_back(room);
        label.scale = growth;
        labels.push_back(std::move(label));
    }
}

} // namespace

std::vector<Vec2> fieldOfSight(const Animator& animator, const std::string& id)
{
    constexpr int rays = 150;
    const Frame& frame = *animator.frame();
    const PersonId person = frame.personCalled(id);
    if (!person || figureOf(frame, frame.cast->members[person.index()]) == nullptr)
        return {};
    const Vec2 eye = animator.positionOf(frame.cast->members[person.index()].being.index());
    const auto farthest = [&](int ray) {
        const Segment line{eye, eye + atAngle(fullTurn * static_cast<float>(ray) / rays) * frame.sight};
        float clear = frame.terrain->opaque().clearShare(line);
        std::ignore = frame.terrain->anyDoorIn(line.bounds(), [&](std::uint32_t door) {
            if (!std::ranges::binary_search(frame.openDoors, door))
                clear = std::min(clear, line.meets(frame.terrain->stage().doors[door].span()).value_or(1));
            return false;
        });
        return mix(line.from, line.to, clear);
    };
    std::vector<Vec2> triangles;
    for (int ray = 0; ray < rays; ++ray)
        triangles.insert(triangles.end(), {eye, ray == 0 ? farthest(0) : triangles.back(), farthest(ray + 1)});
    return triangles;
}

std::vector<Vec2> guideLines(const Animator& animator, const Box& region, std::vector<Stamp>& stamps)
{
    const std::vector<Figure>& figures = animator.frame()->figures;
    std::vector<Vec2> ends;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (!isOnTheMove(figures[i].doing.action) || !region.contains(figures[i].at))
            continue;
        const Vec2 body = animator.positionOf(i);
        ends.insert(ends.end(), {body, body + figures[i].guide - figures[i].at});
        stamps.push_back(Stamp::upright(Atlas::instance().skins[figures[i].colour].knob, ends.back(), {1.7F, 1.7F}));
    }
    return ends;
}

std::vector<Vec2> outlineTriangles(const Outline& outline, const Outline& handles, float pixelsPerMetre)
{
    std::vector<Vec2> triangles;
    const auto addQuad = [&](const Outline& quad) {
        triangles.insert(triangles.end(), {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
    };
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const auto [from, to] = edgeOf(outline, i);
        const Vec2 side = rightOf(direction(to - from)) / pixelsPerMetre;
        addQuad({from - side, to - side, to + side, from + side});
    }
    for (std::size_t i = 0; i < handles.size(); ++i)
        addQuad(Box{handles[i], handles[i]}.grown((2 * i < handles.size() ? 4.5F : 2.5F) / pixelsPerMetre).outline());
    return triangles;
}

void stampFittings(const Animator& animator, const Camera& camera, std::vector<Stamp>& stamps)
{
    const Frame& frame = *animator.frame();
    const Atlas& atlas = Atlas::instance();
    const Box region = camera.region().grown(3);
    for (std::uint32_t index = 0; const Door& door : frame.terrain->stage().doors) {
        const Vec2 shut = (door.to - door.from) / 2;
        const Vec2 half =
            std::ranges::binary_search(frame.openDoors, index++) ? shut * 0.2F + rightOf(shut) * 0.8F : shut;
        if (region.contains(door.from))
            stamps.push_back({&atlas.door, door.from + half, half, rightOf(direction(half)) * 0.14F});
    }
    for (const ShownThing& thing : frame.things) {
        const float size = thing.isHidden ? 0.7F : 1.2F;
        if (!thing.holder && region.contains(thing.at)) {
            stamps.push_back(Stamp::upright(atlas.shadow, thing.at + Vec2{0, 0.25F * size}, {size, size}));
            stamps.push_back(
                Stamp::upright(atlas.things[static_cast<std::size_t>(thing.look)], thing.at, {size, size}));
        }
    }
}

void stampCarried(const Animator& animator, const Camera& camera, std::vector<Stamp>& stamps)
{
    std::map<BeingId, float> inHand;
    for (const ShownThing& thing :
         camera.scale >= Atlas::speckZoom ? std::span(animator.frame()->things) : std::span<const ShownThing>()) {
        if (thing.holder && animator.frame()->figures[thing.holder.index()].doing.action != Action::Offstage)
            stamps.push_back(Stamp::upright(Atlas::instance().things[static_cast<std::size_t>(thing.look)],
                                            animator.positionOf(thing.holder.index())
                                                + Vec2{0.42F + 0.15F * inHand[thing.holder]++, -0.42F},
                                            {0.75F, 0.75F}));
    }
}

void stampRings(const Animator& animator, const Selection& selection, std::vector<Stamp>& stamps)
{
    for (const CastView::Member& member : animator.frame()->cast->members) {
        if (selection.highlights(member.id) && figureOf(*animator.frame(), member) != nullptr)
            stamps.push_back(Stamp::upright(Atlas::instance().ring, animator.positionOf(member.being.index())));
    }
}

std::vector<Label> labelsOf(const Animator& animator, const Selection& selection, const Camera& camera, bool showsNames)
{
    std::vector<Label> labels;
    addNames(animator, selection, camera, showsNames && camera.scale >= 14, labels);
    if (camera.scale >= 6)
        addBubbles(animator, camera, labels);
    return labels;
}

} // namespace hearsay
