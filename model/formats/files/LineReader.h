#pragma once

#include "formats/files/Descriptor.h"
#include "formats/files/Encoding.h"

namespace hearsay {

/// Streams a text file of any length.
class LineReader {
public:
    explicit LineReader(const std::string& path);

    /// False at the end.
    bool next();
    [[nodiscard]] std::string_view text() const { return m_text; }
    /// From 1.
    [[nodiscard]] std::size_t number() const { return m_where.line; }

private:
    /// Reads on until it has a line feed, and gives its place; or else that of the file's end.
    std::size_t findEndOfLine();

    Descriptor m_file;
    Location m_where;
    Encoding m_encoding;
    std::string m_bytes;
    std::size_t m_start = 0; ///< Of the next line, among the bytes.
    std::string m_text;
};

} // namespace hearsay
