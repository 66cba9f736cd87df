#pragma once

namespace hearsay {

/// With no graphics card, OpenGL has the processor draw the whole window for each frame. Qt Quick's software renderer
/// draws only what has changed, so it is chosen then, unless the environment names a renderer. Call this before there
/// is a window.
void chooseRenderer();

} // namespace hearsay
