#include "packs/Packs.h"

#include "core/Random.h"

#include <map>

namespace hearsay::builtIn {

const std::vector<Pack>& packs()
{
    // Never destroyed: to take their trees apart would add a tenth to a short command.
    static const std::vector<Pack>* const all = new std::vector([] {
        const std::map<std::string, std::string_view> files{
#include <Packs.inc>
        };
        std::vector<Pack> read;
        for (const std::string name :
             {"classic",  "romance",     "rumour",     "feud",   "crime",     "friendship", "wants", "debt",
              "ambition", "inheritance", "reputation", "family", "occasions", "service",    "care",  "intrigue",
              "unease",   "secrets",     "factions",   "loss",   "ties",      "mystery"})
            read.push_back({name, std::string(files.at(":/resources/packs/" + name + ".rules")), name != "mystery"});
        return read;
    }());
    return *all;
}

std::uint64_t edition()
{
    static const std::uint64_t digest = [] {
        Random hash = Random().with(HEARSAY_VERSION);
        for (const Pack& pack : packs())
            hash = hash.with(pack.text);
        return hash.bits();
    }();
    return digest;
}

} // namespace hearsay::builtIn
