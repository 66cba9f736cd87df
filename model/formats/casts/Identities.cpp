#include "formats/casts/Identities.h"

#include "formats/cells/Headings.h"
#include "formats/cells/Names.h"
#include "formats/importing/Tally.h"

#include <unordered_set>

namespace hearsay {
namespace {

/// Null where several go by one name.
using PeopleByName = std::unordered_map<std::string, const Person*>;

PeopleByName indexBy(const SharedList<Person>& people, const auto& namesOf)
{
    PeopleByName index;
    for (const Person& person : people) {
        for (const std::string& name : namesOf(person)) {
            const Person*& owner = index.try_emplace(nameKeyOf(name), &person).first->second;
            if (owner != nullptr && owner->id != person.id)
                owner = nullptr;
        }
    }
    index.erase("");
    return index;
}

/// Two files may each number their own people from 1.
bool shareOnlyNumber(const Person& one, const Person& other)
{
    if (one.id.find_first_of("0123456789") == std::string::npos || one.fullName() == one.id
        || other.fullName() == other.id)
        return false;
    const std::string first = ' ' + nameKeyOf(one.fullName()) + ' ';
    const std::string second = ' ' + nameKeyOf(other.fullName()) + ' ';
    return first.find(second) == std::string::npos && second.find(first) == std::string::npos;
}

class Identifier {
public:
    Identifier(SharedList<Person>& people, const Import& import)
        : m_people(people), m_import(import), m_isFound(people.size())
    {
        for (const Person& person : *import.listed)
            m_known.emplace(person.id, &person);
    }

    void matchIds()
    {
        for (std::size_t i = 0; i < m_people.size(); ++i) {
            const auto known = m_known.find(m_people[i].id);
            if (known != m_known.end() && !shareOnlyNumber(m_people[i], *known->second)) {
                m_isFound[i] = true;
                m_taken.insert(known->first);
            }
        }
    }

    void matchNames(const PeopleByName& index, const std::vector<bool>& areBarred = {})
    {
        for (std::size_t i = 0; i < m_people.size(); ++i) {
            if (m_isFound[i] || (!areBarred.empty() && areBarred[i]))
                continue;
            const auto known = index.find(nameKeyOf(m_people[i].fullName()));
            if (known != index.end() && known->second != nullptr && m_taken.insert(known->second->id).second) {
                m_isFound[i] = true;
                become(m_people.edit(i), *known->second);
            }
        }
    }

    /// Whoever is somebody new needs an id that is free.
    void finish()
    {
        std::unordered_set<std::string> ids;
        for (const Person& person : m_people)
            ids.insert(person.id);
        for (std::size_t i = 0; i < m_people.size(); ++i) {
            Person& person = m_people.edit(i);
            if (m_isFound[i] || !m_known.contains(person.id))
                continue;
            m_parted.add(0, [&] {
                return inQuotes(person.fullName()) + " has the id that " + inQuotes(m_known[person.id]->fullName())
                       + " has elsewhere, and is taken for somebody else";
            });
            std::string id = person.id;
            while (m_known.contains(id) || !ids.insert(id).second)
                id += "-2";
            giveId(person, id);
        }
        m_matched.report(m_import);
        m_parted.report(m_import);
    }

private:
    void giveId(Person& person, const std::string& id) const { person.id = m_import.reading.takenFor[person.id] = id; }

    void become(Person& person, const Person& known)
    {
        if (composed(person.fullName()) != composed(known.fullName()))
            m_matched.add(0,
                          [&] { return "took " + inQuotes(person.fullName()) + " for " + inQuotes(known.fullName()); });
        giveId(person, known.id);
        if (known.forename)
            std::tie(person.title, person.forename, person.surname) =
                std::tie(known.title, known.forename, known.surname);
    }

    SharedList<Person>& m_people;
    const Import& m_import;
    std::vector<bool> m_isFound;
    std::unordered_map<std::string_view, const Person*> m_known;
    std::unordered_set<std::string_view> m_taken;
    Tally m_matched, m_parted;
};

} // namespace

void identify(SharedList<Person>& people, const std::vector<bool>& haveRows, const Import& import)
{
    if (import.listed == nullptr || import.listed->empty())
        return;
    const auto wholeNames = [](const Person& person) { return std::array{person.fullName(), untitledName(person)}; };
    const auto shortNames = [](const Person& person) {
        return std::array{person.shortName(), person.everydayName(), person.fullName().substr(person.title.size())};
    };
    Identifier identifier(people, import);
    identifier.matchIds();
    identifier.matchNames(indexBy(*import.listed, wholeNames));
    identifier.matchNames(indexBy(*import.listed, [](const Person& person) { return std::array{person.id}; }));
    identifier.matchNames(indexBy(*import.listed, shortNames), haveRows);
    identifier.finish();
}

} // namespace hearsay
