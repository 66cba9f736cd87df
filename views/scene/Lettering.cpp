#include "scene/Lettering.h"

#include <ranges>

namespace hearsay {
namespace {

constexpr std::size_t mostNames = 150;
constexpr int mostBubbles = 6;

int overlapOf(const QRect& a, const QRect& b)
{
    return (a & b).width() * (a & b).height();
}

/// A name is read as that of whoever stands nearest.
int fromFeet(const QRect& body, const QRect& name)
{
    return (QPoint(body.center().x(), body.bottom()) - name.center()).manhattanLength();
}

QRect centred(QSize size, int x, int top)
{
    return {QPoint(x - size.width() / 2, top), size};
}

/// What somebody says, or else thinks without words. Unset for neither.
std::optional<std::pair<Label, Seconds>> bubbleFor(PersonId person, const Animator& animator, bool isFeatured)
{
    const Frame& frame = *animator.frame();
    const ActorPlacement::Role* role = animator.placement().roleOf(person);
    const bool thinksOfSomebody =
        role != nullptr && role->cue.part == Cue::Part::Lead && isInward(role->cue.clip) && role->cue.other;
    Label label{.kind = Label::Kind::Thought,
                .face = thinksOfSomebody ? std::optional((*frame.looks)[role->cue.other.index()]) : std::nullopt};
    for (const Bubble& bubble : frame.bubbles) {
        if (bubble.person != person || bubble.since > animator.time() + tickLength || bubble.until <= animator.time())
            continue;
        return std::pair(bubble.isThought ? Label{Label::Kind::Thought, toQt(bubble.words), {}, label.face}
                                          : Label{Label::Kind::Speech, toQt(bubble.words)},
                         bubble.since);
    }
    return thinksOfSomebody && (isFeatured || role->cue.isOfStory) ? std::optional(std::pair(label, role->cue.since))
                                                                   : std::nullopt;
}

} // namespace

std::vector<Label> Lettering::layOut(const Animator& animator, const Camera& camera, const Wanted& wanted)
{
    constexpr int margin = 4;
    m_view = QRect(QPoint(), toQt(camera.viewport).toPoint()).adjusted(margin, margin, -margin, -margin);
    m_taken = wanted.keptClear;
    m_people.clear();
    for (const auto& [person, body] : animator.standing()) {
        if (const QRect rect = QRectF(camera.toView(body.low), camera.toView(body.high)).toAlignedRect();
            rect.intersects(m_view))
            m_people.push_back({person, rect});
    }
    if (wanted.captioned != nullptr)
        addCaption(*wanted.captioned);
    addPlaces(animator.frame()->terrain->stage(), camera, !wanted.featured.empty());
    if (wanted.showsBubbles && camera.scale >= 9)
        addBubbles(animator, wanted.featured);
    addNames(*animator.frame(), wanted, wanted.showsNames && camera.scale >= 14);
    return std::exchange(m_labels, {});
}

QSize Lettering::sizeOf(const Label& label)
{
    if (m_sizes.size() > 2000)
        m_sizes.clear();
    QSize& size = m_sizes[label.key()];
    return size.isValid() ? size : size = label.measure();
}

bool Lettering::isFree(const QRect& area) const
{
    return m_view.contains(area)
           && std::ranges::none_of(m_taken, [&](const QRect& taken) { return taken.intersects(area); });
}

QRect Lettering::movedIntoView(QRect area) const
{
    area.moveRight(std::min(area.right(), m_view.right()));
    area.moveLeft(std::max(area.left(), m_view.left()));
    return area;
}

void Lettering::add(Label label)
{
    m_taken.push_back(label.body.adjusted(-2, -2, 2, 2));
    m_labels.push_back(std::move(label));
}

void Lettering::addCaption(const Highlight& highlight)
{
    Label caption{Label::Kind::Caption,
                  toQt(highlight.caption),
                  toQt(highlight.irony),
                  {},
                  std::clamp(m_view.width() - 60, 100, 720)};
    const QSize size = sizeOf(caption);
    caption.body = centred(size, m_view.center().x(), m_view.bottom() - size.height() - 6);
    add(std::move(caption));
}

void Lettering::addPlaces(const Stage& stage, const Camera& camera, bool isShot)
{
    for (const Place& place : stage.places) {
        if (place.radius * camera.scale < 22 || !camera.region().grown(place.radius).contains(place.at))
            continue;
        if (isShot && !place.isRoom() && !place.contains(camera.centre))
            continue; // The edge of the next place would seem to name this one.
        Label label{Label::Kind::Place, toQt(place.shownName()).toUpper()};
        const QSize size = sizeOf(label);
        const float foot = place.isRoom() ? boundsOf(place.outline).high.y - 0.25F
                                          : std::min(place.at.y + place.radius * 0.88F + 8 / camera.scale,
                                                     stage.height - 5 / camera.scale);
        const bool isOutside = place.isRoom() && !place.contains({place.at.x, foot - 0.1F});
        const QPoint at = camera.toView({place.at.x, isOutside ? place.at.y : foot}).toPoint();
        label.body = centred(size, at.x(), at.y() - size.height());
        // A close shot still says where it is, and clear of its people.
        const auto isClear = [&] {
            const auto isUnder = [&](const Bystander& each) { return each.body.intersects(label.body); };
            return isFree(label.body) && (camera.scale < 30 || std::ranges::none_of(m_people, isUnder));
        };
        const bool goesToCorner = (isShot || !isClear()) && place.contains(camera.centre);
        if (goesToCorner)
            label.body.moveTopRight(m_view.topRight() + QPoint(-4, 6));
        if (goesToCorner ? isFree(label.body) : isClear())
            add(std::move(label));
    }
}

void Lettering::addBubbles(const Animator& animator, std::span<const PersonId> featured)
{
    const Frame& frame = *animator.frame();
    std::map<PersonId, bool> isOfStory;
    for (const Bubble& bubble : frame.bubbles)
        isOfStory[bubble.person] |= bubble.isOfStory;
    for (const auto& [person, role] : animator.placement().roles())
        isOfStory[person] |= role.cue.isOfStory;
    std::vector<std::tuple<bool, Seconds, std::size_t, Label>> wanted; // The story's first, and then the earliest.
    for (std::size_t i = 0; i < m_people.size(); ++i) {
        const PersonId person = m_people[i].id;
        const bool isFeatured = std::ranges::count(featured, person) > 0;
        if (!isOfStory.contains(person) || (!featured.empty() && !isFeatured)
            || !m_view.contains(m_people[i].body.center()))
            continue;
        if (auto bubble = bubbleFor(person, animator, isFeatured))
            wanted.emplace_back(!isOfStory[person], bubble->second, i, std::move(bubble->first));
    }
    std::ranges::sort(wanted, {}, [&](const auto& entry) {
        return std::tuple(get<0>(entry), get<1>(entry), m_people[get<2>(entry)].id);
    });
    std::erase_if(m_bubbleSpots, [&](const auto& entry) { return !isOfStory.contains(entry.first); });
    for (auto& [isSmallTalk, since, index, label] : wanted | std::views::take(mostBubbles)) {
        label.scale = animator.isPaused() ? 1 : std::clamp((animator.time() - since) / 0.15, 0.2, 1.0);
        label.widest = std::min(label.widest, m_view.width() / 2);
        addBubble(std::move(label), m_people[index]);
    }
}

/// Above the speaker if it can be, leaning away from others, and on nobody's face.
void Lettering::addBubble(Label label, const Bystander& speaker)
{
    const QSize size = sizeOf(label);
    const QRect& body = speaker.body;
    const int x = body.center().x();
    const int lift = label.kind == Label::Kind::Thought ? 22 : 16;
    std::vector<std::pair<QRect, QPoint>> spots;
    for (const int rise : {0, size.height() + 12}) {
        for (const int side : {0, -1, 1})
            spots.emplace_back(
                centred(size, x + side * (size.width() / 2 - 18), body.top() - lift - size.height() - rise),
                QPoint(x, body.top() - 2));
    }
    const int cheek = body.top() + body.height() / 3;
    spots.emplace_back(QRect(QPoint(body.right() + lift, cheek - size.height() / 2), size),
                       QPoint(body.right() + 2, cheek));
    spots.emplace_back(QRect(QPoint(body.left() - lift - size.width(), cheek - size.height() / 2), size),
                       QPoint(body.left() - 2, cheek));
    spots.emplace_back(centred(size, x, body.bottom() + lift + 4), QPoint(x, body.bottom() + 2));

    const auto last = m_bubbleSpots.find(speaker.id);
    std::optional<std::pair<int, std::size_t>> best;
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const QRect area = spots[i].first = movedIntoView(spots[i].first);
        const QRect tail = QRect(spots[i].second, QPoint(std::clamp(spots[i].second.x(), area.left(), area.right()),
                                                         std::clamp(spots[i].second.y(), area.top(), area.bottom())))
                               .normalized()
                               .adjusted(-4, 0, 4, 0);
        if (!isFree(area) || area.intersects(body)
            || std::ranges::any_of(m_taken, [&](const QRect& taken) { return taken.intersects(tail); }))
            continue;
        int cost = last != m_bubbleSpots.end() && last->second == i ? -2500 : 60 * static_cast<int>(i);
        for (const Bystander& other : m_people) {
            const bool isAlongside = other.id && other.id != speaker.id
                                     && other.body.adjusted(-body.width(), 0, body.width(), 0).intersects(body);
            cost += isAlongside ? 6 * overlapOf(area, other.body.adjusted(-6, -40, 6, 0))
                    : other.id  ? overlapOf(area, other.body)
                                : 0;
        }
        best = std::min(best.value_or(std::pair(cost, i)), std::pair(cost, i));
    }
    if (!best)
        return;
    const auto& [area, tip] = spots[m_bubbleSpots[speaker.id] = best->second];
    label.body = area;
    label.tip = (tip - area.topLeft()) / 2 * 2; // Each tail needs a picture of its own.
    m_taken.push_back(
        QRect(tip - QPoint(4, 0), QPoint(tip.x() + 4, std::clamp(tip.y(), area.top(), area.bottom()))).normalized());
    add(std::move(label));
}

void Lettering::addNames(const Frame& frame, const Wanted& wanted, bool showsAll)
{
    showsAll = showsAll && static_cast<std::size_t>(std::ranges::count_if(m_people, [](const Bystander& each) {
                               return static_cast<bool>(each.id);
                           })) <= mostNames;
    std::vector<std::pair<bool, const Bystander*>> named; // The chosen first.
    for (const Bystander& each : m_people) {
        const bool isChosen = each.id && wanted.isChosen(frame.cast->members[each.id.index()].id);
        if (isChosen
            || (each.id && showsAll && (wanted.featured.empty() || std::ranges::count(wanted.featured, each.id) > 0)))
            named.emplace_back(!isChosen, &each);
    }
    std::ranges::sort(named, {}, [](const auto& entry) { return std::pair(entry.first, entry.second->id); });
    for (const auto& [isPlain, person] : named | std::views::take(mostNames)) {
        Label label{.kind = isPlain ? Label::Kind::Name : Label::Kind::ChosenName,
                    .text = toQt(frame.cast->members[person->id.index()].forename),
                    .widest = 110};
        const QSize size = sizeOf(label);
        const QRect& body = person->body;
        const int x = body.center().x();
        const int knee = body.bottom() - size.height();
        const std::array spots{centred(size, x, body.bottom() + 3),
                               centred(size, x - size.width() / 3, body.bottom() + 3),
                               centred(size, x + size.width() / 3, body.bottom() + 3),
                               QRect(QPoint(body.left() - size.width() - 1, knee), size),
                               QRect(QPoint(body.right() + 2, knee), size),
                               centred(size, x, body.top() - size.height() - 2)};
        const auto fits = [&, owner = person](const QRect& area) {
            return isFree(area) && std::ranges::none_of(m_people, [&](const Bystander& other) {
                       return &other != owner
                              && (other.body.intersects(area)
                                  || (other.id && fromFeet(other.body, area) < fromFeet(body, area)));
                   });
        };
        std::size_t& spot = m_nameSpots[person->id];
        if (fits(spots[0]) || !fits(spots[spot]))
            spot = static_cast<std::size_t>(std::ranges::find_if(spots, fits) - spots.begin()) % spots.size();
        if (label.body = spots[spot]; fits(label.body))
            add(std::move(label));
    }
}

} // namespace hearsay
