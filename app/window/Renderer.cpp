#include "window/Renderer.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QScreen>

namespace hearsay {
namespace {

/// Unset if there is no OpenGL.
std::optional<QByteArray> openGlRenderer()
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return std::nullopt;
    return reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
}

bool runsOnProcessor(const QByteArray& renderer)
{
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "Software Rasterizer", "SwiftShader"},
                               [&](const char* name) { return renderer.contains(name); });
}

/// At a scale such as 150%, redrawing a part of the window leaves hairlines at its edges.
bool hasWholePixels()
{
    return std::ranges::all_of(QGuiApplication::screens(), [](const QScreen* screen) {
        return screen->devicePixelRatio() == std::round(screen->devicePixelRatio());
    });
}

} // namespace

void chooseRenderer()
{
    static bool isChosen = false;
    if (std::exchange(isChosen, true) || !qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND")
        || !qEnvironmentVariableIsEmpty("QSG_RHI_BACKEND")
        || QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL)
        return;
    if (const std::optional renderer = openGlRenderer(); !renderer || (runsOnProcessor(*renderer) && hasWholePixels()))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace hearsay
