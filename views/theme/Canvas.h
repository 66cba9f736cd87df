#pragma once

#include "theme/Theme.h"

#include <QQuickPaintedItem>

namespace hearsay {

/// A painted item that fills its part of a panel, and follows the theme.
class Canvas : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit Canvas(QQuickItem* parent) : QQuickPaintedItem(parent)
    {
        setAntialiasing(true);
        setFillColor(Theme::panel);
        setOpaquePainting(true);
        setSmooth(false);
        connect(&Theme::shared(), &Theme::changed, this, [this] { setFillColor(Theme::panel); });
    }
};

} // namespace hearsay
