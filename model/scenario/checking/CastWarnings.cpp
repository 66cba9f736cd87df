#include "scenario/checking/CastWarnings.h"

#include "core/Text.h"
#include "scenario/EverydayWords.h"
#include "scenario/RomanceGuard.h"

#include <set>
#include <unordered_map>

namespace hearsay {
namespace {

void suggestWhatKindsCountAs(const Scenario& scenario, const std::string& file, Diagnostics& diagnostics)
{
    std::set<std::string_view> seen;
    std::vector<std::string> unexplained;
    for (const Relationship& tie : scenario.relationships) {
        if (!seen.insert(tie.kind).second || scenario.lineageOf(tie.kind).size() > 1)
            continue;
        const std::optional<EverydayKind> word = everydayKind(tie.kind);
        const bool isOwnNamesake = tie.kind == "parent" || tie.kind == "sibling";
        const auto declared = scenario.kinds.find(tie.kind);
        if (isOwnNamesake)
            diagnostics.warn({.file = file, .field = "kinds." + tie.kind},
                             inQuotes(tie.kind)
                                 + " is this file's own word, and does not count as family. For the built-in kind, "
                                   "take it out of \"kinds\" in a file of version 2");
        else if (word && word->is != tie.kind && (declared == scenario.kinds.end() || !declared->second.is))
            diagnostics.warn(
                {.file = file, .field = "kinds." + tie.kind},
                inQuotes(tie.kind) + " counts as no built-in kind, so the packs pass it over. It might count as "
                    + inQuotes(word->is) + ": give it {\"is\": " + inQuotes(word->is)
                    + (word->reversed ? ", \"reversed\": true" : "") + "} in a file of version 2 or later");
        else if (kinSenseOf(scenario, tie.kind).proof == Kinship::Proof::Doubtful && scenario.society.romance)
            unexplained.push_back(inQuotes(tie.kind));
    }
    constexpr std::size_t mostNamed = 5;
    if (const std::size_t count = unexplained.size(); count > mostNamed) {
        unexplained.resize(mostNamed);
        unexplained.push_back(withThousands(count - mostNamed) + " more");
    }
    if (!unexplained.empty())
        diagnostics.warn(
            {.file = file, .field = "kinds"},
            "Hearsay does not know what " + listed(unexplained)
                + R"( is like. In case it means kin, those whom it joins get no romance. Choose "Plays like" on its card, or give it an "is" in the file)");
}

void warnOfBarredRomances(const Scenario& scenario, const std::string& file, Diagnostics& diagnostics)
{
    std::unordered_map<std::string_view, std::size_t> places;
    for (const Person& person : scenario.people)
        places.emplace(person.id, places.size());
    const RomanceGuard guard(scenario, [&](const std::string& id) { return places.at(id); });
    std::map<std::string_view, bool> isRomantic;
    const auto check = [&](const char* list, std::size_t index, const std::string& kind, const std::string& a,
                           const std::string& b, const char* outcome) {
        const auto [known, isNew] = isRomantic.try_emplace(kind);
        if (isNew)
            known->second = scenario.isRomantic(kind);
        if (!known->second || b.empty())
            return;
        const RomanceGuard::Bar bar = guard.barBetween(places.at(a), places.at(b));
        if (bar != RomanceGuard::Bar::None && bar != RomanceGuard::Bar::NoRomance)
            diagnostics.warn({.file = file, .field = list + ('[' + std::to_string(index) + ']')},
                             inQuotes(kind) + " is romantic, and "
                                 + guard.reasonAgainst(places.at(a), places.at(b), inQuotes(a), inQuotes(b)) + ". "
                                 + outcome);
    };
    constexpr const char* stands = "It stands as written, but no pack acts on it";
    for (std::size_t i = 0; const Relationship& tie : scenario.relationships)
        check("relationships", i++, tie.kind, tie.from, tie.to, stands);
    for (std::size_t i = 0; const PastEvent& event : scenario.history)
        check("history", i++, event.type, event.actor, event.target, stands);
    for (std::size_t i = 0; const PriorBelief& belief : scenario.beliefs) {
        if (!belief.ruledOut)
            check("beliefs", i, belief.claim.kind, belief.claim.about.front(), belief.claim.about.back(),
                  "Nobody will believe it");
        ++i;
    }
}

/// Researchers' data often runs from 0 to 1.
void warnOfShares(const Scenario& scenario, const std::string& file, Diagnostics& diagnostics)
{
    std::map<std::string_view, float> highest;
    std::map<std::string_view, float> aShare;
    const auto note = [&](std::string_view name, float value) {
        highest[name] = std::max(highest[name], value);
        if (value > 0 && value < 1)
            aShare.emplace(name, value);
    };
    for (const Person& person : scenario.people) {
        if (person.stress)
            note("stress", *person.stress);
        for (const auto& [name, value] : person.traits)
            note(name, value);
    }
    for (const auto& [name, value] : aShare) {
        const bool isBuiltIn = name == "stress" || std::ranges::count(builtInTraits, name) > 0;
        if (isBuiltIn && highest[name] <= 1)
            diagnostics.warn({.file = file, .field = "people"},
                             "nobody has more " + inQuotes(name) + " than 1, and it runs from 0 to 100. If "
                                 + numberText(value, 2) + " is a share, write " + numberText(100 * value, 0));
    }
}

} // namespace

void warnOfCast(const Scenario& scenario, const std::string& file, Diagnostics& diagnostics)
{
    suggestWhatKindsCountAs(scenario, file, diagnostics);
    warnOfBarredRomances(scenario, file, diagnostics);
    warnOfShares(scenario, file, diagnostics);
}

} // namespace hearsay
