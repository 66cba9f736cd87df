#pragma once

#include "formats/files/OutputFile.h"

#include <optional>
#include <ostream>

namespace hearsay {

/// Like `std::cout`, but each line goes out at once, and one that cannot throws `InputError` with the system's reason.
class StandardOutput : private std::streambuf, public std::ostream {
public:
    StandardOutput();

private:
    std::streamsize xsputn(const char* text, std::streamsize size) override;
    int overflow(int letter) override;
    int sync() override;

    std::optional<OutputFile> m_file; ///< Opened when first needed, as the window may have been started without one.
    std::string m_line;
};

} // namespace hearsay
