// How a family tree becomes a cast.

#include "formats/genealogy/Gedcom.h"

#include "core/Limits.h"
#include "formats/casts/Attributes.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/cells/Labels.h"
#include "formats/genealogy/TreeTies.h"
#include "scenario/editing/FreeIds.h"

namespace hearsay {
namespace {

/// "Dr Ada Mary /Reed/ Jr" has a title, two forenames, and a surname with a suffix.
void nameAfter(const Individual& individual, Person& person)
{
    std::string name = individual.name.empty() ? individual.given + " /" + individual.surname + '/' : individual.name;
    std::ranges::replace(name, '_', ' ');
    const std::size_t opening = std::min(name.find('/'), name.size());
    const std::size_t closing = std::min(name.find('/', opening + 1), name.size());
    std::ranges::replace(name, '/', ' ');
    giveName(person, simplified(name));
    if (opening < name.size()) {
        std::string given = simplified(name.substr(0, opening));
        std::string surname = simplified(name.substr(opening));
        if (given.empty() && closing < name.size()) { // The surname came first.
            given = simplified(name.substr(closing));
            surname = simplified(name.substr(0, closing));
        }
        if (!given.starts_with(person.title))
            person.title.clear();
        person.forename = trimmed(std::string_view(given).substr(person.title.size()));
        person.surname = surname;
    }
    if (person.title.empty() && !person.fullName().starts_with(individual.title))
        person.title = simplified(individual.title);
    if (person.forename == "" && person.surname.empty())
        person.forename = "Unknown";
}

/// One for each individual, born yet or not.
SharedList<Person> peopleOf(const FamilyTree& tree, const Import& import)
{
    SharedList<Person> people;
    FreeIds ids(std::vector<std::string>{});
    Tally undescribed;
    for (const Individual& individual : tree.individuals) {
        Person& person = people.emplace_back();
        nameAfter(individual, person);
        person.id = ids.take(idFrom(person.fullName()));
        const std::string sex = lowercase(trimmed(individual.sex));
        person.pronouns = sex.starts_with('f') ? Pronouns::She : sex.starts_with('m') ? Pronouns::He : Pronouns::They;
        person.role = simplified(individual.occupation.empty() ? individual.rank : individual.occupation);
        person.notes = trimmed(individual.notes);
        if (!individual.isDescribed)
            undescribed.add(individual.line, [&] {
                return inQuotes(individual.key) + " has a tie but is not among the people, and is added";
            });
    }
    undescribed.report(import);
    return people;
}

void applyLives(const FamilyTree& tree, const Lives& lives, SharedList<Person>& people, const Import& import)
{
    Tally dead, tooOld, unborn;
    for (std::size_t i = 0; i < people.size(); ++i) {
        const Life& life = lives.each[i];
        Person& person = people.edit(i);
        const auto say = [&](Tally& tally, std::string_view text) {
            tally.add(tree.individuals[i].line, [&] { return inQuotes(person.fullName()) + std::string(text); });
        };
        if (life.age)
            person.age = std::min(static_cast<float>(*life.age), oldestAge);
        person.isAgeUnknown = life.mayBeChild;
        person.dead = person.absent = life.state == Life::State::Dead || life.state == Life::State::TooOld;
        if (life.state == Life::State::Dead)
            say(dead, " has died, and is only remembered");
        else if (life.state == Life::State::TooOld)
            say(tooOld, " would be too old to be alive, and is only remembered");
        else if (life.state == Life::State::Unborn)
            say(unborn, " is not yet born, and is left out");
    }
    if (lives.present)
        import.note("reckoned ages as of " + std::to_string(lives.present->year)
                    + (import.choices.livingIn       ? ""
                       : lives.present == tree.saved ? ", when the file was saved"
                                                     : ", the year of its latest event"));
    for (const Tally& tally : {dead, tooOld, unborn})
        tally.report(import);
}

/// Siblings multiply, so the ties are counted before any is made.
void requireFewTies(const FamilyTree& tree, const Import& import)
{
    std::size_t ties = 0;
    for (const Family& family : tree.families) {
        const std::size_t members = family.spouses.size() + family.children.size();
        ties += members * (members - 1) / 2;
        if (ties > limits::relationships)
            throw InputError({import.file(), family.line},
                             "this is " + overLimit(limits::relationships, "relationships"));
    }
}

} // namespace

Scenario parseGedcom(std::string_view bytes, const Import& import)
{
    const FamilyTree tree = readFamilyTree(gedcomText(bytes, import.file()), import);
    requireFewTies(tree, import);
    SharedList<Person> people = peopleOf(tree, import);
    const Lives lives = livesIn(tree, import.choices);
    applyLives(tree, lives, people, import);
    if (!people.empty() && std::ranges::none_of(lives.each, &Life::isBorn))
        throw InputError({import.file()}, "nobody in it is born by " + std::to_string(lives.present->year));
    NetworkBuilder network(import);
    network.weighsOneUnlessSaid = network.putsParentsFirst = true;
    std::vector<std::uint32_t> nodes(people.size());
    for (std::size_t i = 0; i < people.size(); ++i)
        nodes[i] = lives.each[i].isBorn() ? network.people.mention(people[i].id, 0) : 0;
    const std::size_t kindColumn = network.columns.called("kind");
    for (const TreeTie& tie : tiesIn(tree, lives))
        network.addTie(nodes[tie.from], nodes[tie.to], tie.isDirected, std::array{Cell{kindColumn, tie.kind}},
                       tie.line);
    Scenario scenario = network.finish();
    for (std::size_t i = 0; i < people.size(); ++i) {
        if (!lives.each[i].isBorn())
            continue;
        Person& person = scenario.people.edit(nodes[i]);
        people.edit(i).id = person.id;
        person = std::move(people.edit(i));
    }
    return scenario;
}

} // namespace hearsay
