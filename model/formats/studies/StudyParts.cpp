#include "formats/studies/StudyParts.h"

#include "core/Text.h"
#include "formats/studies/PartReader.h"

#include <utility>

namespace hearsay {
namespace {

std::string differenceBetween(const StudyDescription& one, const StudyDescription& other)
{
    if (one.release != other.release)
        return "Hearsay " + one.release + " made it, and not " + other.release;
    if (one.plan != other.plan)
        return "it is from \"" + one.command + "\", and not \"" + other.command + '"';
    return "its scenario, its rules, its inputs or its pointer track differ";
}

} // namespace

AllParts gatherParts(const std::vector<std::string>& paths)
{
    const Part first = readPartHeader(paths.front());
    std::vector<std::string> inOrder(first.shard.count);
    for (const std::string& path : paths) {
        const auto [description, shard] = readPartHeader(path);
        const auto essenceOf = [](const StudyDescription& study) {
            return std::tie(study.identity, study.plan, study.rules, study.people);
        };
        if (essenceOf(description) != essenceOf(first.description))
            throw InputError({path}, "this is of another study than " + paths.front() + ": "
                                         + differenceBetween(description, first.description));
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
    return {readPartHeader(inOrder.front()).description, inOrder};
}

} // namespace hearsay
