#pragma once

#include "formats/pages/CastSvg.h"

class QPainter;

namespace hearsay {

/// At its own size, and with no ground.
void paintSheet(QPainter& painter, const GraphSheet& sheet);

/// The bytes of an `.svg`, a `.png` or a `.pdf`. The last two need a `QGuiApplication`, but no window.
[[nodiscard]] std::string graphFile(const GraphSheet& sheet, std::string_view extension);

} // namespace hearsay
