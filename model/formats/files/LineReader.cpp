#include "formats/files/LineReader.h"

#include "core/Letters.h"

#include <utility>

namespace hearsay {
namespace {

constexpr std::size_t bytesInARead = 1 << 16;
constexpr std::size_t longestLine = 16 << 20;

} // namespace

LineReader::LineReader(const std::string& path) : m_file(Descriptor::toRead(path)), m_where{path}
{
    constexpr std::size_t longestMark = 4;
    while (m_bytes.size() < longestMark && m_file.readInto(m_bytes, bytesInARead)) {
    }
    m_encoding = Encoding::of(m_bytes);
    m_start = m_encoding.mark.size();
}

std::size_t LineReader::findEndOfLine()
{
    const std::size_t width = m_encoding.lineFeed.size();
    for (std::size_t from = m_start;;) {
        if (const std::size_t found = m_bytes.find(m_encoding.lineFeed, from); found != std::string::npos) {
            if ((found - m_start) % width == 0)
                return found;
            from = found + 1;
            continue;
        }
        m_bytes.erase(0, std::exchange(m_start, 0));
        from = m_bytes.size() - m_bytes.size() % width;
        constexpr std::size_t widestLetter = 4;
        if (m_bytes.size() >= widestLetter * longestLine || !m_file.readInto(m_bytes, bytesInARead))
            return m_bytes.size();
    }
}

bool LineReader::next()
{
    const std::size_t end = findEndOfLine();
    if (m_start == m_bytes.size())
        return false;
    ++m_where.line;
    const std::string_view line = std::string_view(m_bytes).substr(m_start, end - m_start);
    if (line.size() >= longestLine && lettersIn(m_encoding.decodeLeniently(line)) >= longestLine)
        throw InputError(m_where, "the line is " + overLimit(longestLine, "characters"));
    m_text = m_encoding.decode(line, m_where);
    if (m_text.ends_with('\r'))
        m_text.pop_back();
    m_start = std::min(end + m_encoding.lineFeed.size(), m_bytes.size());
    return true;
}

} // namespace hearsay
