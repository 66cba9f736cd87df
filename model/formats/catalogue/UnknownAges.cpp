#include "formats/catalogue/UnknownAges.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "scenario/WordLists.h"

namespace hearsay {
namespace {

struct AdultEnds {
    bool from = false;
    bool to = false;
};

/// Parents and the married are adults. A girlfriend or a fiancé may be a child.
AdultEnds adultEndsOf(const Source& source, const std::string& kind)
{
    for (const BroaderKind& broader : source.part.lineageOf(kind)) {
        if (broader.name == "parent")
            return {!broader.isReversed, broader.isReversed};
    }
    const std::string word = runTogether(kind);
    const auto isInWord = [&](std::string_view part) { return word.find(part) != std::string::npos; };
    const bool isWedded = source.format->extension == ".ged" ? kind == "ex" // In a family tree, that is a divorce.
                                                             : std::ranges::any_of(wordsUnder("wedded"), isInWord);
    const bool areAdults = source.part.isRomantic(kind) && (isWedded || isListed("grown couple", word));
    return {areAdults, areAdults};
}

std::string remedyFor(const ImportChoices& choices)
{
    if (choices.takesForAdults)
        return "What is said of their ages may mean a child, so give those as numbers";
    return std::string("Give their ages, or if all are adults, ")
           + (choices.isInWindow ? "switch on \"All are adults\" in File > Import" : "convert with --adults");
}

} // namespace

void UnknownAges::hear(const Source& source, const FileReading& reading)
{
    if (source.isScenario())
        return;
    m_adults.insert(reading.agelessAdults.begin(), reading.agelessAdults.end());
    for (const Person& person : source.part.people) {
        if (person.isAgeUnknown)
            m_doubted.insert(person.id);
    }
    std::map<std::string_view, AdultEnds> byKind;
    for (const Relationship& tie : source.part.relationships) {
        const auto [ends, isNew] = byKind.try_emplace(tie.kind);
        if (isNew)
            ends->second = adultEndsOf(source, tie.kind);
        if (ends->second.from)
            m_adults.insert(tie.from);
        if (ends->second.to)
            m_adults.insert(tie.to);
    }
}

void UnknownAges::mark(Scenario& cast, const std::set<std::string>& written, const ImportChoices& choices,
                       const std::string& file, Diagnostics& diagnostics) const
{
    std::size_t count = 0;
    std::string first;
    for (Person& person : cast.people.editAll()) {
        const bool isDoubted = m_doubted.contains(person.id);
        if (person.age)
            person.isAgeUnknown = false;
        else if (isDoubted || !written.contains(person.id)) {
            person.isAgeUnknown = isDoubted || !(choices.takesForAdults || m_adults.contains(person.id));
            if (person.isAgeUnknown && count++ == 0)
                first = inQuotes(person.fullName());
        }
    }
    if (count > 0)
        diagnostics.warn(
            {file}, (count == 1 ? "1 person, " + first + ", is of unknown age, and gets"
                                : withThousands(count) + " people, such as " + first + ", are of unknown age, and get")
                        + " no romance. " + remedyFor(choices));
}

} // namespace hearsay
