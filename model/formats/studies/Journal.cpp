#include "formats/studies/Journal.h"

#include "formats/files/OutputFile.h"
#include "formats/studies/PartReader.h"

#include <QDir>

namespace hearsay {

Journal::Journal(const std::string& output, Part part, const std::function<void(const Row&)>& take)
    : m_output(output), m_part(std::move(part))
{
    const Shard& shard = m_part.shard;
    m_file.setFileName(QString::fromStdString(
        output + '.' + m_part.description.identity.substr(0, 8)
        + (shard.count > 1 ? '-' + std::to_string(shard.number) + "of" + std::to_string(shard.count) : "")
        + ".partial"));

    OutputFile sound(path());
    sound.write(partHeader(m_part));
    try {
        if (readPartHeader(path()).description.identity == m_part.description.identity)
            readPartRows(path(), [&](const Row& row) { sound.write(partLine(m_part.description, row)); });
    } catch (const InputError&) { // There was none, or it ends where its study was cut off.
    }
    sound.commit();
    readPartRows(path(), take, Extent::SoFar);
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        fail();
}

void Journal::add(const Row& row)
{
    const std::string line = partLine(m_part.description, row);
    if (m_file.write(line.data(), std::ssize(line)) != std::ssize(line))
        fail();
}

std::vector<std::string> Journal::strays() const
{
    const QFileInfo output(QString::fromStdString(m_output));
    std::vector<std::string> paths;
    for (const QFileInfo& file : output.dir().entryInfoList({"*.partial"}, QDir::Files)) {
        if (file.completeBaseName().section('.', 0, -2) == output.fileName() && file != QFileInfo(m_file))
            paths.push_back(file.filePath().toStdString());
    }
    return paths;
}

void Journal::fail() const
{
    throw InputError({path()}, "cannot be written: " + m_file.errorString().toStdString());
}

} // namespace hearsay
