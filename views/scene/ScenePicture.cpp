#include "scene/ScenePicture.h"

#include "scene/Overlays.h"

#include <ranges>

namespace hearsay {
namespace {

Veil veilOf(const Animator& animator, const Camera& camera, const Director* director)
{
    const float night = animator.frame()->darkness == 1 ? 0.25F : 0;
    Outline feet;
    for (const PersonId person : director != nullptr ? director->featured() : std::span<const PersonId>())
        feet.push_back(animator.positionOf(person));
    if (feet.empty())
        return {.inside = night, .outside = night};
    const Box pool = boundsOf(feet).grown(1.5F);
    const float dimming = smoothStep(director->dimming());
    return {camera.toView(pool.centre() - Vec2{0, 0.5F}), QSizeF(pool.size().x, pool.size().y) * camera.scale * 0.55,
            mix(night, 0.06F, dimming), mix(night, 0.56F, dimming)};
}

} // namespace

void Composer::dress(const Frame& frame)
{
    if (std::exchange(m_dressed, frame.looks) == frame.looks)
        return;
    constexpr std::size_t mostAtOnce = 60;
    const auto dressTheFirst = [&] {
        for (const Looks& looks : *frame.looks | std::views::take(mostAtOnce))
            looks.isToken ? void(m_atlas->tokenOf(looks)) : void(m_atlas->outfitOf(looks));
    };
    // Nothing leaves an atlas, so what is no longer worn may take the room of those who come into view later.
    const bool needsRoom = frame.looks->size() > mostAtOnce && m_atlas->image().height() > 2048;
    if (!needsRoom)
        dressTheFirst();
    if (needsRoom || m_atlas->isFull()) {
        m_atlas = std::make_unique<Atlas>();
        ++m_atlases;
        dressTheFirst();
    }
}

ScenePicture& Composer::compose(Animator& animator, const Camera& camera, Wanted wanted)
{
    dress(*animator.frame());
    m_picture.behind.clear();
    m_picture.inFront.clear();
    if (wanted.director != nullptr) {
        wanted.words.featured = wanted.director->featured();
        wanted.words.captioned = wanted.showsCaptions ? wanted.director->caption() : nullptr;
    }
    wanted.words.showsBubbles = wanted.rumour == nullptr; // They would hide its marks.
    stampFittings(*m_atlas, animator, camera, m_picture.behind);
    stampRings(*m_atlas, animator, wanted.words.isChosen, m_picture.behind);
    if (wanted.rumour != nullptr)
        stampTellings(*m_atlas, animator, *wanted.rumour, camera, m_picture.behind);
    animator.stampScene(*m_atlas, camera.region(), camera.scale, wanted.words.featured, m_picture.behind,
                        m_picture.inFront);
    if (camera.scale >= Atlas::speckZoom)
        stampSigns(*m_atlas, animator, wanted.words.featured, m_picture.behind, m_picture.inFront);
    if (wanted.rumour != nullptr)
        stampAttitudes(*m_atlas, animator, *wanted.rumour, camera, m_picture.inFront);
    m_picture.veil = veilOf(animator, camera, wanted.director);
    m_picture.labels = m_lettering.layOut(animator, camera, wanted.words);
    return m_picture;
}

} // namespace hearsay
