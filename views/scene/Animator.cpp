#include "scene/Animator.h"

#include "scene/Clips.h"
#include "scene/Ground.h"

namespace hearsay {
namespace {

constexpr float blendTime = 0.35F;
constexpr float smallestRigged = 10; ///< Pixels a metre.
constexpr std::size_t mostRigged = 700;
constexpr float peeringZoom = 95;

float quirkOf(std::size_t being)
{
    return Random(being).unit();
}

} // namespace

void Animator::receive(std::shared_ptr<const Frame> frame)
{
    const bool isCut = !frame || !m_latest || frame->cut != m_latest->cut;
    const bool hasNewGround = frame && (isCut || frame->terrain != m_latest->terrain);
    if (isCut) {
        *this = {};
        m_previous = frame;
    } else if (frame->tick > m_latest->tick) {
        m_previous = m_latest;
        m_sinceFrame = 0;
    }
    m_latest = std::move(frame);
    if (!m_latest)
        return;
    if (hasNewGround) {
        m_trees.clear();
        for (const Obstacle& obstacle : m_latest->terrain->stage().obstacles) {
            if (lookOf(obstacle) == Look::Tree)
                m_trees.push_back(boundsOf(obstacle.outline).centre());
        }
    }
    m_motions.resize(m_latest->figures.size());
    for (std::size_t i = 0; i < m_motions.size(); ++i) {
        if (m_latest->figures[i].doing.action == Action::Offstage)
            m_motions[i].enteredAt = m_latest->time();
    }
}

bool Animator::advance(Seconds elapsed, double rate)
{
    if (!m_latest)
        return false;
    m_isPaused = rate == 0;
    const Seconds before = m_time;
    const Seconds span = m_latest->time() - m_previous->time();
    m_sinceFrame += elapsed;
    // The clock runs by itself and is only nudged, so that uneven frames do not show.
    const Seconds ideal = m_previous->time() + std::min(m_sinceFrame * rate, span);
    m_time = rate > 0 ? std::lerp(m_time + elapsed * rate, ideal, 0.15) : m_latest->time();
    m_time = std::max(before, std::clamp(m_time, m_previous->time() - span, m_latest->time() + span / 2));
    return m_time != before;
}

Vec2 Animator::positionOf(std::size_t being) const
{
    const Vec2 latest = m_latest->figures[being].at;
    if (being >= m_previous->figures.size() || m_previous->tick == m_latest->tick)
        return latest;
    const Seconds share = (m_time - m_previous->time()) / (m_latest->time() - m_previous->time());
    return mix(m_previous->figures[being].at, latest, static_cast<float>(share));
}

float Animator::timeInAction(const Figure& figure) const
{
    return static_cast<float>(std::max(0.0, m_time - secondsAt(figure.doing.since)));
}

void Animator::stampScene(const Box& region, float pixelsPerMetre, std::vector<Stamp>& stamps)
{
    const Atlas& atlas = Atlas::instance();
    const Box reach = region.grown(3);
    const std::size_t beings = m_latest->figures.size();
    m_byDepth.clear();
    for (std::size_t i = 0; i < beings + m_trees.size(); ++i) {
        const Vec2 at = i < beings ? positionOf(i) : m_trees[i - beings];
        if (reach.contains(at) && (i >= beings || m_latest->figures[i].doing.action != Action::Offstage))
            m_byDepth.emplace_back(at.y, static_cast<std::uint32_t>(i));
    }
    std::ranges::sort(m_byDepth, {}, &std::pair<float, std::uint32_t>::first);

    const bool isRigged = pixelsPerMetre >= smallestRigged && m_byDepth.size() <= mostRigged;
    const Box closeUp = Box{region.centre(), region.centre() + Vec2{0, 1}}.grown(2.2F);
    for (const auto& [depth, index] : m_byDepth) {
        if (index >= beings) {
            stamps.push_back(
                Stamp::upright(atlas.tree, m_trees[index - beings] - Vec2{0, atlas.tree.size.y / 2 - 0.15F}));
            continue;
        }
        if (const Figure& figure = m_latest->figures[index]; pixelsPerMetre < Atlas::speckZoom) {
            const float size = std::max(figure.size, 2.2F / pixelsPerMetre); // Never too small to cover a pixel.
            stamps.push_back(
                Stamp::upright(atlas.skins[figure.colour].speck, positionOf(index) - Vec2{0, 0.8F}, {size, size}));
            continue;
        }
        move(index, pixelsPerMetre >= peeringZoom && closeUp.contains(m_latest->figures[index].at));
        if (isRigged)
            stampRigged(index, stamps);
        else
            stampMiniature(index, stamps);
    }
    for (const Vec2 plot :
         pixelsPerMetre >= smallestRigged ? m_latest->butterflies.plotsIn(reach) : std::vector<Vec2>()) {
        if (m_latest->terrain->isIndoors(m_latest->butterflies.near(plot, m_time)))
            continue;
        const auto colour = static_cast<std::size_t>(plot.x + 3 * plot.y) % colourCount;
        stampButterfly(atlas, m_latest->butterflies.near(plot, m_time), colour,
                       static_cast<float>(std::fmod(m_time, 600)) + plot.x, stamps);
    }
}

void Animator::move(std::size_t being, bool isPeering)
{
    const Figure& figure = m_latest->figures[being];
    const Action action = figure.doing.action;
    Motion& motion = m_motions[being];
    const Vec2 at = positionOf(being);
    const auto elapsed = static_cast<float>(m_time - std::exchange(motion.shownAt, m_time));
    const float covered = distance(std::exchange(motion.at, at), at);
    const bool wasOutOfView = elapsed > 1;
    const auto ease = [&](auto& value, auto target, float time) {
        value = mix(value, target, std::min(1.0F, elapsed / time));
    };

    if (elapsed > 0)
        ease(motion.speed, wasOutOfView ? 0 : covered / elapsed, 0.12F);
    // Someone who would run but is held up by the crowd is drawn at the gait of their real speed.
    const float wanted = action == Action::Run ? 2 : action == Action::Jog ? 1 : 0;
    ease(motion.effort, std::clamp((motion.speed - 1.2F) / 0.9F, 0.0F, wanted), 0.2F);
    ease(motion.facing, figure.facing, 0.12F);
    ease(motion.sink, figure.doing.isWading ? 1.0F : 0.0F, 0.15F);
    ease(motion.peer, isPeering && action == Action::Look ? 1.0F : 0.0F, 0.2F);
    motion.phase = wasOutOfView ? quirkOf(being) : motion.phase + covered / (strideLength(motion.effort) * figure.size);
    motion.phase -= std::floor(motion.phase);
    if (std::exchange(motion.actionSince, figure.doing.since) != figure.doing.since && !wasOutOfView) {
        motion.before = motion.shown;
        motion.changedAt = m_time;
    }
}

Pose Animator::poseOf(std::size_t being) const
{
    const Figure& figure = m_latest->figures[being];
    const Motion& motion = m_motions[being];
    const float time = timeInAction(figure);
    if (!isOnTheMove(figure.doing.action))
        return mix(idlePose(figure.doing.action, time, quirkOf(being)), peeringPose(time), motion.peer);
    const Pose stride =
        figure.doing.action == Action::Stutter ? stutterPose(motion.phase) : gaitPose(motion.effort, motion.phase);
    return mix(standingPose(time), stride, std::min(1.0F, motion.speed / 0.45F));
}

void Animator::stampRigged(std::size_t being, std::vector<Stamp>& stamps)
{
    const Figure& figure = m_latest->figures[being];
    Motion& motion = m_motions[being];
    const auto blended = static_cast<float>(std::min(1.0, (m_time - motion.changedAt) / blendTime));
    Pose pose = motion.shown = mix(motion.before, poseOf(being), smoothStep(blended));
    pose.lift -= motion.sink * (pose.hips.up - 0.02F);
    if (constexpr Seconds blinkEvery = 4.3; std::fmod(m_time + 9 * quirkOf(being), blinkEvery + quirkOf(being)) < 0.12)
        pose.eyes = 0;

    // A newcomer pops up, a little too far and back.
    const float age = !m_isPaused && !m_latest->isBlind && (motion.enteredAt > 0 || m_time > 0)
                          ? static_cast<float>(std::clamp((m_time - motion.enteredAt) / 0.4, 0.05, 1.0))
                          : 1;
    const float growth = smoothStep(age) + 0.3F * std::sin(age * age * fullTurn / 2);
    stampBeing(Atlas::instance(), pose,
               {motion.at, motion.facing, figure.size * growth, figure.colour, timeInAction(figure),
                figure.doing.isWet && !figure.doing.isWading},
               stamps);
}

void Animator::stampMiniature(std::size_t being, std::vector<Stamp>& stamps) const
{
    const Figure& figure = m_latest->figures[being];
    const Motion& motion = m_motions[being];
    const Atlas::Skin& skin = Atlas::instance().skins[figure.colour];
    const Action action = figure.doing.action;
    const Sprite* sprite = action == Action::Sit     ? &skin.sitting
                           : action == Action::Kneel ? &skin.kneeling
                                                     : &skin.standing;
    float lift = 0;
    if (isOnTheMove(action) && motion.speed > 0.25F) {
        const auto& cycle = motion.effort > 0.6F ? skin.running : skin.walking;
        sprite = &cycle[static_cast<std::size_t>(motion.phase * static_cast<float>(cycle.size())) % cycle.size()];
    } else if (action == Action::Jump) {
        lift = idlePose(action, timeInAction(figure), 0).lift;
        sprite = lift > 0 ? &skin.jumping : sprite;
    }
    stamps.push_back(Stamp::upright(*sprite, motion.at - Vec2{0, (Atlas::miniatureRise + lift) * figure.size},
                                    {std::copysign(figure.size, motion.facing.x), figure.size}));
    if (action == Action::Sleep || action == Action::Dead)
        layDown(std::span(stamps).last(1), motion.at, figure.size, 1);
}

} // namespace hearsay
