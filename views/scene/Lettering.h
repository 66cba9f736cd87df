#pragma once

#include "scene/Animator.h"
#include "scene/Labels.h"
#include "theme/Camera.h"

#include <QHash>

namespace hearsay {

/// Finds room for every label. None overlaps another or leaves the view, and no name lies on or nearer to anybody else.
/// One for which there is no room is left out.
class Lettering {
public:
    struct Wanted {
        bool showsNames = true;
        bool showsBubbles = true;
        std::function<bool(const std::string&)> isChosen = [](const std::string&) {
            return false;
        }; ///< They are named in any case.
        std::span<const PersonId> featured; ///< If there are any, nobody else speaks or is named.
        const Highlight* captioned = nullptr;
        std::vector<QRect> keptClear;
    };

    /// After the animator has stamped the scene.
    [[nodiscard]] std::vector<Label> layOut(const Animator& animator, const Camera& camera, const Wanted& wanted);

private:
    struct Bystander {
        PersonId id;
        QRect body;
    };

    void addCaption(const Highlight& highlight);
    void addPlaces(const Stage& stage, const Camera& camera, bool isShot);
    void addBubbles(const Animator& animator, std::span<const PersonId> featured);
    void addBubble(Label label, const Bystander& speaker);
    void addNames(const Frame& frame, const Wanted& wanted, bool showsAll);
    [[nodiscard]] QSize sizeOf(const Label& label);
    [[nodiscard]] bool isFree(const QRect& area) const;
    [[nodiscard]] QRect movedIntoView(QRect area) const;
    void add(Label label);

    QRect m_view;
    std::vector<Bystander> m_people; ///< With extras, who have no id.
    std::vector<QRect> m_taken;
    std::vector<Label> m_labels;
    QHash<QString, QSize> m_sizes;
    /// Which of its possible spots each had last time, so that it does not flit about.
    std::map<PersonId, std::size_t> m_bubbleSpots, m_nameSpots;
};

} // namespace hearsay
