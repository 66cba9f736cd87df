#include "scene/ActorPlacement.h"

namespace hearsay {
namespace {

bool isUp(const Frame& frame, PersonId person)
{
    return frame.shows(person) && frame.figures[frame.beingOf(person)].doing.action < Action::Sleep;
}

Vec2 spotOf(const Frame& frame, PersonId person)
{
    return frame.figures[frame.beingOf(person)].at;
}

} // namespace

void ActorPlacement::update(const Frame& frame, Seconds time)
{
    const auto isOn = [&](const Cue& cue) {
        return cue.since <= time + tickLength && time < cue.until && isUp(frame, cue.person);
    };
    std::erase_if(m_roles, [&](const auto& entry) { return !isOn(entry.second.cue); });
    for (const Cue::Part part : {Cue::Part::Onlooker, Cue::Part::Partner, Cue::Part::Lead}) {
        for (const Cue& cue : frame.cues) {
            const Role* role = roleOf(cue.person);
            if (cue.part == part && isOn(cue)
                && (role == nullptr || role->cue.since != cue.since || role->cue.clip != cue.clip))
                cast(cue, frame);
        }
    }
    m_grounds.clear();
    for (auto& [person, role] : m_roles) {
        const Vec2 at = spotOf(frame, person);
        if (role.mark && (!isWithin(*role.mark, at, farthestStray) || frame.terrain->solid().separate(at, *role.mark)))
            role.mark.reset();
        if (role.mark && role.cue.isOfStory && role.cue.part == Cue::Part::Lead) {
            const Role* partner = role.isPaired ? roleOf(role.cue.other) : nullptr;
            const Box feet =
                boundsOf(std::array{*role.mark, partner != nullptr ? partner->mark.value_or(*role.mark) : *role.mark});
            m_grounds.push_back({feet.low - Vec2{1.3F, 1.5F}, feet.high + Vec2{1.3F, 1.6F}});
        }
    }
}

Vec2 ActorPlacement::stepAside(Vec2 at) const
{
    const auto ground = std::ranges::find_if(m_grounds, [&](const Box& each) { return each.contains(at); });
    if (ground == m_grounds.end())
        return {};
    const float edge = at.x < ground->centre().x ? ground->low.x : ground->high.x;
    return {0.9F * (edge - at.x), 0}; // Short of the edge, so that they do not all end in one file.
}

void ActorPlacement::cast(const Cue& cue, const Frame& frame)
{
    Role& role = m_roles[cue.person];
    const bool wasJustPaired = role.isPaired && role.cue.since == cue.since;
    role.cue = cue;
    if (wasJustPaired)
        return;
    const Vec2 at = spotOf(frame, cue.person);
    const bool seesOther = frame.shows(cue.other) && !frame.terrain->opaque().separate(at, spotOf(frame, cue.other));
    const Vec2 other = seesOther ? spotOf(frame, cue.other) : at;
    role = {cue,
            cue.part == Cue::Part::Lead && cue.isOfStory && cue.clip != Clip::Spy ? std::optional(at) : std::nullopt,
            other == at ? 0 : std::copysign(1.0F, other.x - at.x)};
    const float gap = stagingOf(cue.clip).gap;
    if (const float apart = cue.clip == Clip::Spy ? 2.4F : 1.5F;
        cue.part == Cue::Part::Lead && cue.isOfStory && gap == 0 && other != at && isWithin(at, other, apart))
        role.mark = Vec2{other.x - role.side * apart, at.y};
    if (cue.part != Cue::Part::Lead || gap == 0 || other == at || !isUp(frame, cue.other)
        || !isWithin(at, other, 2 * farthestStray - 2))
        return;
    const Vec2 middle = mix(at, other, 0.5F);
    const Vec2 half{role.side * gap / 2, 0};
    role.mark = middle - half + Vec2{0, 0.02F}; // Whoever leads is in front.
    role.isPaired = true;
    const auto theirs = std::ranges::find(frame.cues, cue.other, &Cue::person);
    if (theirs != frame.cues.end() && theirs->since == cue.since)
        m_roles[cue.other] = {*theirs, middle + half, -role.side, true};
}

const ActorPlacement::Role* ActorPlacement::roleOf(PersonId person) const
{
    const auto found = m_roles.find(person);
    return found != m_roles.end() ? &found->second : nullptr;
}

} // namespace hearsay
