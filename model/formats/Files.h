#pragma once

#include "core/Diagnostics.h"

#include <QFile>
#include <QTextStream>

#include <memory>
#include <string_view>

namespace hearsay {

[[nodiscard]] std::string readBytes(const std::string& path);
/// As UTF-8. A byte order mark may say that it is UTF-16.
[[nodiscard]] std::string decodeText(std::string_view bytes, const std::string& path);
[[nodiscard]] std::string readText(const std::string& path);

/// Streams a text file of any length.
class LineReader {
public:
    explicit LineReader(std::string path);

    /// False at the end.
    bool next();
    [[nodiscard]] std::string_view text() const
    {
        return {m_text.constData(), static_cast<std::size_t>(m_text.size())};
    }
    /// From 1.
    [[nodiscard]] std::size_t number() const { return m_number; }

private:
    std::string m_path;
    QFile m_file;
    QTextStream m_stream;
    QString m_line;
    QByteArray m_text;
    std::size_t m_number = 0;
};

/// In lower case, with its dot.
[[nodiscard]] std::string extensionOf(const std::string& path);

/// Atomic: a failure leaves an earlier file whole.
void writeWhole(const std::string& path, std::string_view bytes);

/// A file that takes the place of any earlier one only on `commit`, and then whole. A path of `-` is standard output.
class OutputFile {
public:
    explicit OutputFile(std::string path);
    ~OutputFile();

    void write(std::string_view text);
    void commit();

private:
    void flush();
    [[noreturn]] void fail() const;

    std::string m_path;
    std::unique_ptr<QFileDevice> m_file;
    std::string m_pending;
};

} // namespace hearsay
