#include "formats/syntax/Compression.h"

#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

#include <memory>

namespace hearsay {
namespace {

enum class Progress : std::uint8_t { More, Done, Damaged };

/// `fill(room, size, filled)` decompresses into some room, and says how much it used.
std::string gather(std::size_t most, const Location& where, const auto& fill)
{
    constexpr std::size_t step = 1 << 18;
    std::string whole;
    for (Progress progress = Progress::More; progress == Progress::More && whole.size() < most;) {
        const std::size_t done = whole.size();
        whole.resize(std::min(most, done + step));
        std::size_t filled = 0;
        progress = fill(whole.data() + done, whole.size() - done, filled);
        if (progress == Progress::Damaged || (progress == Progress::More && filled == 0))
            throw InputError(where, "the compressed data is damaged or cut short");
        whole.resize(done + filled);
    }
    return whole;
}

} // namespace

std::string decompressed(std::string_view bytes, std::size_t most, const Location& where)
{
    if (bytes.starts_with("\x28\xb5\x2f\xfd")) {
        const std::unique_ptr<ZSTD_DStream, std::size_t (*)(ZSTD_DStream*)> stream(ZSTD_createDStream(),
                                                                                   ZSTD_freeDStream);
        ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
        return gather(most, where, [&](char* room, std::size_t size, std::size_t& filled) {
            ZSTD_outBuffer output{room, size, 0};
            const std::size_t left = ZSTD_decompressStream(stream.get(), &output, &input);
            filled = output.pos;
            return ZSTD_isError(left) != 0 ? Progress::Damaged : left == 0 ? Progress::Done : Progress::More;
        });
    }
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size())};
    constexpr int eitherHeader = MAX_WBITS + 32;
    inflateInit2(&stream, eitherHeader);
    const std::unique_ptr<z_stream, int (*)(z_stream*)> release(&stream, inflateEnd);
    return gather(most, where, [&](char* room, std::size_t size, std::size_t& filled) {
        stream.next_out = reinterpret_cast<Bytef*>(room);
        stream.avail_out = static_cast<uInt>(size);
        const int status = inflate(&stream, Z_NO_FLUSH);
        filled = size - stream.avail_out;
        return status == Z_STREAM_END ? Progress::Done : status == Z_OK ? Progress::More : Progress::Damaged;
    });
}

} // namespace hearsay
