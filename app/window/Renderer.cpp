#include "window/Renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

namespace hearsay {
namespace {

bool hasFastOpenGl()
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return false;
    const QByteArray renderer(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return std::ranges::none_of(std::array{"llvmpipe", "softpipe", "Software Rasterizer", "SwiftShader"},
                                [&](const char* name) { return renderer.contains(name); });
}

} // namespace

void chooseRenderer()
{
    static bool isChosen = false;
    if (std::exchange(isChosen, true) || !qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND")
        || !qEnvironmentVariableIsEmpty("QSG_RHI_BACKEND"))
        return;
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL && !hasFastOpenGl())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace hearsay
