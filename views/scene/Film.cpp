#include "scene/Film.h"

#include "running/FrameMaker.h"
#include "running/HighlightFinder.h"
#include "scene/ScenePainter.h"
#include "scene/ground/Ground.h"

#include <webp/encode.h>
#include <webp/mux.h>

namespace hearsay {
namespace {

constexpr QSize frameSize(720, 450);
constexpr Tick ticksAFrame = 2;
constexpr qreal oversampling = 2;

class WebpWriter {
public:
    WebpWriter()
    {
        WebPConfigPreset(&m_config, WEBP_PRESET_DRAWING, 65);
        m_config.method = 2;
    }

    void add(const QImage& frame, Seconds length)
    {
        QImage pixels = frame.convertToFormat(QImage::Format_ARGB32);
        WebPPicture picture{.use_argb = 1, .width = pixels.width(), .height = pixels.height()};
        picture.argb = reinterpret_cast<std::uint32_t*>(pixels.bits());
        picture.argb_stride = pixels.width();
        check(WebPAnimEncoderAdd(m_encoder.get(), &picture, milliseconds(), &m_config));
        m_time += length;
    }

    std::string finish()
    {
        WebPData data{};
        check(WebPAnimEncoderAdd(m_encoder.get(), nullptr, milliseconds(), nullptr));
        check(WebPAnimEncoderAssemble(m_encoder.get(), &data));
        std::string bytes(data.bytes, data.bytes + data.size);
        WebPDataClear(&data);
        return bytes;
    }

private:
    [[nodiscard]] int milliseconds() const { return qRound(1000 * m_time); }

    void check(int isDone) const
    {
        if (isDone == 0)
            throw std::runtime_error(WebPAnimEncoderGetError(m_encoder.get()));
    }

    /// Every frame is whole: one that builds on the last keeps what has changed only a little, which smears each fade.
    static WebPAnimEncoder* newEncoder()
    {
        WebPAnimEncoderOptions options;
        WebPAnimEncoderOptionsInit(&options);
        options.kmax = 1;
        return WebPAnimEncoderNew(frameSize.width(), frameSize.height(), &options);
    }

    std::unique_ptr<WebPAnimEncoder, decltype(&WebPAnimEncoderDelete)> m_encoder{newEncoder(), WebPAnimEncoderDelete};
    WebPConfig m_config{};
    Seconds m_time = 0;
};

/// What the window does for each frame, but to an image.
class Cameraman {
public:
    QImage shoot(std::shared_ptr<const Frame> frame, Seconds elapsed)
    {
        Camera rest{.viewport = toVec2(QPointF(frameSize.width(), frameSize.height()))};
        rest.fit({{}, frame->terrain->stage().extent()}, 0, 100);
        m_camera = m_camera.viewport == Vec2() ? rest : m_camera;
        const GroundView ground = GroundView::of(*frame);
        m_animator.receive(std::move(frame));
        m_animator.advance(elapsed, 1);
        m_director.watch(m_animator, 1, elapsed);
        m_director.steer(m_camera, m_director.shot() != nullptr ? rest : m_camera, m_animator, elapsed);
        if (std::exchange(m_painted, {ground, m_camera}) != std::pair(ground, m_camera))
            m_ground = paintGround(ground, m_camera, oversampling);
        QImage image = m_ground;
        const ScenePicture& picture = m_composer.compose(m_animator, m_camera, {.director = &m_director});
        m_painter.paint(image, picture, m_composer.atlas(), m_camera);
        return image.scaled(frameSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

private:
    Animator m_animator;
    Director m_director;
    Composer m_composer;
    ScenePainter m_painter;
    Camera m_camera;
    std::pair<GroundView, Camera> m_painted;
    QImage m_ground;
};

} // namespace

std::string filmOf(const RunSetup& setup, const std::vector<TimedInput>& inputs, const Reel& reel,
                   const std::shared_ptr<const Scenario>& dressing, const std::stop_token& stop)
{
    RunHistory history(setup, inputs, 0);
    FrameMaker frames;
    frames.setDressing(dressing);
    Cameraman cameraman;
    WebpWriter film;
    for (const auto& [from, to] : reel.stretches) {
        HighlightFinder finder;
        frames.cut();
        for (; history.run().now() < to; history.step()) {
            if (stop.stop_requested())
                return {};
            if (history.run().now() < from || history.run().now() % ticksAFrame != 0)
                continue;
            Frame frame = frames.capture(history.run(), false);
            finder.update(history, true);
            frame.highlights = finder.among(reel.stories);
            frame.isOfReel = true;
            film.add(cameraman.shoot(std::make_shared<const Frame>(std::move(frame)), secondsAt(ticksAFrame)),
                     secondsAt(ticksAFrame));
        }
    }
    return film.finish();
}

} // namespace hearsay
