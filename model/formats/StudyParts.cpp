#include "formats/StudyParts.h"

#include "core/Text.h"
#include "formats/Files.h"

#include <QDir>

namespace hearsay {
namespace {

std::string differenceBetween(const Prospectus& one, const Prospectus& other)
{
    if (one.release != other.release)
        return "Hearsay " + one.release + " made it, and not " + other.release;
    if (one.plan != other.plan)
        return "it is from \"" + one.command + "\", and not \"" + other.command + '"';
    return "its scenario, its rules or its pointer track differ";
}

} // namespace

AllParts gatherParts(const std::vector<std::string>& paths)
{
    const Part first = readPartHeader(paths.front());
    std::vector<std::string> inOrder(first.shard.count);
    for (const std::string& path : paths) {
        const auto [prospectus, shard] = readPartHeader(path);
        const auto essenceOf = [](const Prospectus& study) {
            return std::tie(study.identity, study.plan, study.rules, study.people);
        };
        if (essenceOf(prospectus) != essenceOf(first.prospectus))
            throw InputError({path}, "this is of another study than " + paths.front() + ": "
                                         + differenceBetween(prospectus, first.prospectus));
        if (shard.count != first.shard.count)
            throw InputError({path}, "this is shard " + shard.text() + ", and " + paths.front() + " is shard "
                                         + first.shard.text() + ". Shards of different divisions overlap");
        if (const std::string twin = std::exchange(inOrder[shard.number - 1], path); !twin.empty())
            throw InputError({path}, "this overlaps " + twin + ": both are shard " + shard.text());
    }

    constexpr std::size_t mostListed = 20;
    std::vector<std::string> missing;
    for (std::size_t i = 0; i < inOrder.size() && missing.size() <= mostListed; ++i) {
        if (inOrder[i].empty())
            missing.push_back(missing.size() < mostListed ? Shard{i + 1, inOrder.size()}.text() : "more");
    }
    if (!missing.empty())
        throw InputError({paths.front()}, missing.size() == 1
                                              ? "shard " + missing.front() + " of its study is missing"
                                              : "shards " + listed(missing) + " of its study are missing");
    return {readPartHeader(inOrder.front()).prospectus, inOrder};
}

Journal::Journal(const std::string& output, Part part, const std::function<void(const Row&)>& take)
    : m_output(output), m_part(std::move(part))
{
    const Shard& shard = m_part.shard;
    m_file.setFileName(QString::fromStdString(
        output + '.' + m_part.prospectus.identity.substr(0, 8)
        + (shard.count > 1 ? '-' + std::to_string(shard.number) + "of" + std::to_string(shard.count) : "")
        + ".partial"));

    OutputFile sound(path());
    sound.write(partHeader(m_part));
    try {
        if (readPartHeader(path()).prospectus.identity == m_part.prospectus.identity)
            readPartRows(path(), [&](const Row& row) { sound.write(partLine(m_part.prospectus, row)); });
    } catch (const InputError&) { // There was none, or it ends where its study was cut off.
    }
    sound.commit();
    readPartRows(path(), take, Extent::SoFar);
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        fail();
}

void Journal::add(const Row& row)
{
    const std::string line = partLine(m_part.prospectus, row);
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
