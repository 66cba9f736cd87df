#include "builtin/BuiltIn.h"

#include "formats/files/Files.h"

namespace hearsay::builtIn {

const std::vector<Pack>& packs()
{
    static const std::vector<Pack> all = [] {
        std::vector<Pack> read;
        for (const std::string name : {"classic", "romance", "rumour", "feud", "crime", "friendship", "wants", "debt",
                                       "ambition", "inheritance", "reputation", "family", "occasions", "mystery"})
            read.push_back({name, readText(":/resources/packs/" + name + ".rules"), name != "mystery"});
        return read;
    }();
    return all;
}

std::string ruleTemplates()
{
    return readText(":/resources/templates.rules");
}

const Names& names()
{
    static const Names all = Names::fromText(readText(":/resources/names.txt"));
    return all;
}

std::string examplePath(std::string_view name)
{
    return ":/examples/" + std::string(name) + ".hearsay";
}

} // namespace hearsay::builtIn
