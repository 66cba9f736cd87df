#include "formats/Files.h"

#include "core/Limits.h"
#include "core/Text.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTextStream>

namespace hearsay {
namespace {

constexpr qint64 mostBytes = qint64{limits::fileMegabytes} << 20;

void openToRead(QFile& file, const std::string& path)
{
    file.setFileName(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError({path}, "cannot be read: "
                                     + (QFileInfo(file).isDir() ? "it is a folder" : file.errorString().toStdString()));
}

} // namespace

std::string readBytes(const std::string& path)
{
    QFile file;
    openToRead(file, path);
    const QByteArray bytes =
        file.size() > mostBytes ? QByteArray() : file.read(file.size() > 0 ? file.size() : mostBytes + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > mostBytes)
        throw InputError({path}, "the file is " + overLimit(limits::fileMegabytes, "MB"));
    return bytes.toStdString();
}

std::string readText(const std::string& path)
{
    return decodeText(readBytes(path), path);
}

std::string decodeText(std::string_view raw, const std::string& path)
{
    const QByteArrayView bytes(raw);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null)) {
        const qsizetype fault = text.indexOf(decode.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        throw InputError({path, static_cast<std::size_t>(text.left(fault).count(u'\n')) + 1},
                         "this is not UTF-8 text. Save the file with the UTF-8 encoding");
    }
    return text.toStdString();
}

LineReader::LineReader(std::string path) : m_path(std::move(path))
{
    openToRead(m_file, m_path);
    m_stream.setDevice(&m_file);
}

bool LineReader::next()
{
    constexpr qint64 longestLine = 16 << 20;
    if (!m_stream.readLineInto(&m_line, longestLine))
        return false;
    ++m_number;
    if (m_line.size() >= longestLine)
        throw InputError({m_path, m_number}, "the line is " + overLimit(longestLine, "characters"));
    if (m_line.contains(QChar::ReplacementCharacter) || m_line.contains(QChar::Null))
        throw InputError({m_path, m_number}, "this is not UTF-8 text. Save the file with the UTF-8 encoding");
    m_text = m_line.toUtf8();
    return true;
}

std::string extensionOf(const std::string& path)
{
    return '.' + QFileInfo(QString::fromStdString(path)).suffix().toLower().toStdString();
}

void writeWhole(const std::string& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

OutputFile::OutputFile(std::string path) : m_path(std::move(path))
{
    const QFileInfo existing(QString::fromStdString(m_path));
    if (m_path == "-") {
        auto output = std::make_unique<QFile>();
        output->open(stdout, QIODevice::WriteOnly);
        m_file = std::move(output);
    } else if (existing.exists() && !existing.isFile()) { // A pipe or a device must not be replaced.
        m_file = std::make_unique<QFile>(existing.filePath());
    } else {
        m_file = std::make_unique<QSaveFile>(existing.filePath());
    }
    if (!m_file->isOpen() && !m_file->open(QIODevice::WriteOnly))
        fail();
}

OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view text)
{
    m_pending += text;
    if (m_pending.size() > 1 << 16)
        flush();
}

void OutputFile::flush()
{
    if (m_file->write(m_pending.data(), std::ssize(m_pending)) != std::ssize(m_pending) || !m_file->flush())
        fail();
    m_pending.clear();
}

void OutputFile::commit()
{
    flush();
    if (auto* replacement = qobject_cast<QSaveFile*>(m_file.get()); replacement != nullptr && !replacement->commit())
        fail();
}

void OutputFile::fail() const
{
    throw InputError({m_path}, "cannot be written: " + m_file->errorString().toStdString());
}

} // namespace hearsay
