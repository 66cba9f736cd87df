#include "commands/StandardOutput.h"

#include <utility>

namespace hearsay {

StandardOutput::StandardOutput() : std::ostream(this)
{
    exceptions(badbit);
}

std::streamsize StandardOutput::xsputn(const char* text, std::streamsize size)
{
    m_line.append(text, static_cast<std::size_t>(size));
    if (m_line.ends_with('\n'))
        sync();
    return size;
}

int StandardOutput::overflow(int letter)
{
    const auto text = static_cast<char>(letter);
    xsputn(&text, letter == EOF ? 0 : 1);
    return 0;
}

int StandardOutput::sync()
{
    if (!m_line.empty())
        (m_file ? *m_file : m_file.emplace("-")).write(std::exchange(m_line, {}));
    return 0;
}

} // namespace hearsay
