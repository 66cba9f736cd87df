#include "formats/updating/Memory.h"

#include "core/Random.h"
#include "formats/files/Encoding.h"

#include <charconv>
#include <filesystem>

namespace hearsay::updating {
namespace {

constexpr std::size_t digitsOfDigest = 16;

std::filesystem::path placeOf(const std::string& path)
{
    std::error_code isOdd;
    const std::filesystem::path place =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, isOdd), isOdd);
    return place.has_filename() ? place : place.parent_path();
}

std::string nameOfPlace(const std::string& path)
{
    return Encoding().decodeLeniently(placeOf(path).filename().string());
}

} // namespace

Memory::Memory(const CastSource& source)
{
    for (std::string_view rest = source.digests; rest.size() >= digitsOfDigest; rest.remove_prefix(digitsOfDigest)) {
        std::uint64_t digest = 0;
        std::from_chars(rest.data(), rest.data() + digitsOfDigest, digest, 16);
        m_digests.insert(digest);
    }
}

std::string Memory::text() const
{
    std::vector<std::uint64_t> sorted(m_digests.begin(), m_digests.end());
    std::ranges::sort(sorted);
    std::string text;
    for (const std::uint64_t digest : sorted) {
        for (int shift = 60; shift >= 0; shift -= 4)
            text += "0123456789abcdef"[digest >> shift & 0xf];
    }
    return text;
}

std::uint64_t Memory::digestOf(Fact fact)
{
    Random digest(0);
    for (const std::string_view part : fact)
        digest = digest.with(part);
    return digest.bits();
}

CastSource movedTo(CastSource source, const std::string& path)
{
    Memory memory(source);
    memory.add({"place", placeOf(path).string()});
    return {nameOfPlace(path), std::move(source.choices), memory.text()};
}

bool wasReadFrom(const std::string& path, const CastSource& source)
{
    return Memory(source).has({"place", placeOf(path).string()});
}

std::vector<const CastSource*> sourcesLike(const std::string& path, const Scenario& scenario)
{
    std::vector<const CastSource*> found;
    for (const CastSource& source : scenario.sources ? std::span(*scenario.sources) : std::span<const CastSource>()) {
        if (source.name == nameOfPlace(path))
            found.insert(wasReadFrom(path, source) ? found.begin() : found.end(), &source);
    }
    return found;
}

} // namespace hearsay::updating
