#include "formats/notes/Notebook.h"

#include "core/Text.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Names.h"

#include <filesystem>

namespace hearsay::notes {
namespace {

constexpr std::size_t several = -1UL;

std::string keyOfName(std::string_view name)
{
    return nameKeyOf(withoutDeathMark(name).value_or(std::string(name)));
}

std::string keyOfPath(const std::string& path)
{
    return folded(path.substr(0, path.rfind('/') + 1).append(stemOf(path)));
}

/// Where a link may lead: beside its note, or from the top of the folder, which may be only part of a vault.
std::vector<std::string> pathsMeantBy(std::string_view target, const Note* from)
{
    constexpr std::size_t most = 8;
    const std::string folder = from == nullptr ? "" : from->path.substr(0, from->path.rfind('/') + 1);
    std::vector paths{folder + std::string(target)};
    if (target.find("./") != std::string_view::npos)
        paths[0] = std::filesystem::path(paths[0]).lexically_normal().generic_string();
    for (; target.find('/') != std::string_view::npos && paths.size() < most;
         target.remove_prefix(target.find('/') + 1))
        paths.emplace_back(target);
    return paths;
}

} // namespace

/// Of namesakes, a link most likely means the person.
void Notebook::enter(Index& index, std::string key, std::size_t note)
{
    if (key.empty())
        return;
    std::size_t& owner = index.try_emplace(std::move(key), note).first->second;
    if (notes[note].sort == NoteSort::Person && notes[owner].sort != NoteSort::Person)
        owner = note;
}

std::size_t Notebook::add(Note note)
{
    const std::size_t place = notes.size();
    const Note& added = notes.emplace_back(std::move(note));
    const std::string handle = added.path.empty() ? added.id : std::string(stemOf(added.path));
    enter(m_byPath, keyOfPath(added.path), place);
    enter(m_bySpelling, composed(handle), place);
    enter(m_byName, keyOfName(handle), place);
    enter(added.path.empty() ? m_byName : m_byAlias, keyOfName(added.name), place);
    for (const std::string& alias : added.aliases)
        enter(m_byAlias, keyOfName(alias), place);
    if (added.sort == NoteSort::Person) {
        Person person;
        giveName(person, added.name);
        std::size_t& owner = m_byForename.try_emplace(keyOfName(person.shortName()), place).first->second;
        owner = owner == place ? place : several;
    }
    return place;
}

void Notebook::enterAgain()
{
    for (Index* index : {&m_byPath, &m_bySpelling, &m_byName, &m_byAlias, &m_byForename})
        index->clear();
    for (Note& note : std::exchange(notes, {}))
        add(std::move(note));
}

std::optional<std::size_t> Notebook::find(const Link& link, const Note* from) const
{
    const auto in = [](const Index& index, const std::string& key) -> std::optional<std::size_t> {
        const auto found = index.find(key);
        return found == index.end() || found->second == several || key.empty() ? std::nullopt
                                                                               : std::optional(found->second);
    };
    const std::string_view stem = link.isBare ? link.target : stemOf(link.target);
    const std::optional<std::size_t> spelt = in(m_bySpelling, composed(stem));
    for (const std::string& path : link.isBare ? std::vector<std::string>() : pathsMeantBy(link.target, from)) {
        const std::optional<std::size_t> found = in(m_byPath, keyOfPath(path));
        if (found && (!spelt || stemOf(notes[*found].path) == stemOf(notes[*spelt].path)))
            return found;
    }
    if (spelt)
        return spelt;
    const std::string key = keyOfName(stem);
    for (const Index* index : {&m_byName, &m_byAlias}) {
        if (const std::optional<std::size_t> found = in(*index, key))
            return found;
    }
    const std::optional<std::size_t> familiar = link.isBare ? in(m_byForename, key) : std::nullopt;
    return familiar && &notes[*familiar] != from ? familiar : std::nullopt;
}

bool Notebook::knows(std::string_view name) const
{
    return find({.target = std::string(name), .isBare = true}).has_value();
}

void Notebook::addPicture(const std::string& path)
{
    m_pictures[folded(path)] = path;
    m_pictures.try_emplace(folded(stemOf(path)), path);
}

std::string Notebook::pictureCalled(std::string_view name, const Note& from) const
{
    std::vector<std::string> paths = pathsMeantBy(name, &from);
    paths.emplace_back(stemOf(name));
    for (const std::string& path : paths) {
        if (const auto found = m_pictures.find(folded(path)); found != m_pictures.end())
            return found->second;
    }
    return {};
}

} // namespace hearsay::notes
