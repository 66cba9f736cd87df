#include "builtin/BuiltIn.h"
#include "commands/Support.h"
#include "society/Populating.h"
#include "story/rules/RuleWarnings.h"

#include <ostream>

namespace hearsay {
namespace {

std::string tallied(std::size_t count, const std::string& one, const std::string& many)
{
    return std::to_string(count) + ' ' + (count == 1 ? one : many);
}

std::string checkRules(const std::string& file, Diagnostics& diagnostics)
{
    // The packs are read first, as a file of rules may build on the events that they make.
    std::vector<RuleSource> sources;
    for (const Pack& pack : builtIn::packs())
        sources.push_back(pack.source());
    sources.push_back(RuleSource::fromText(file, readText(file)));
    Lexicon lexicon = lexiconOf({});
    const RuleBook book = readRules(sources, lexicon, diagnostics);
    warnOfSlips(book, nullptr, diagnostics);
    return tallied(static_cast<std::size_t>(std::ranges::count(book.rules, false, &Rule::isBuiltIn)), "rule", "rules");
}

std::string checkScenario(const std::string& file, Diagnostics& diagnostics)
{
    const RunSetup setup = setUpRun(loadScenario(file, diagnostics), {file, builtIn::packs()}, diagnostics);
    return tallied(setup.scenario->people.size(), "person", "people") + ", "
           + tallied(setup.scenario->relationships.size(), "relationship", "relationships") + ", "
           + tallied(setup.rules->rules.size(), "rule", "rules");
}

} // namespace

void checkCommand(const std::string& file, const Console& console)
{
    std::string summary;
    reporting(console, [&](Diagnostics& diagnostics) {
        summary = (extensionOf(file) == ".rules" ? checkRules : checkScenario)(file, diagnostics);
    });
    console.out << file << ": " << summary << ", no errors\n";
}

} // namespace hearsay
