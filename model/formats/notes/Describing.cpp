#include "formats/notes/Describing.h"

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Names.h"
#include "pictures/Pictures.h"
#include "scenario/WordLists.h"

namespace hearsay::notes {
namespace {

constexpr std::size_t longestCell = 200;
constexpr std::size_t mostTraits = 200;

/// Few of a sheet's headings can be trusted to open a line of a note.
bool mayOpenLine(ColumnRole role, std::string_view key, std::string_view value)
{
    using enum ColumnRole;
    if (tellsOfDeath(role) && role != Status)
        return yesOrNo(value) || value.find_first_of("0123456789") != std::string_view::npos;
    if (role == Entity)
        return isKeyOf("key species", key);
    const bool isShort = value.size() <= longestCell / 2;
    return role == Age || role == Secrets || role == Want
           || (isShort && (role == Pronouns || role == Born || role == Status || role == Role || role == Title));
}

/// Short enough, and with no braces that a wording would take for a person.
std::string asSentence(std::string_view text)
{
    std::string sentence(firstLetters(oneLine(text), limits::lettersInName / 2));
    std::erase_if(sentence, [](char letter) { return letter == '{' || letter == '}'; });
    return sentence;
}

} // namespace

std::optional<Secret> secretIn(const Note& note, const Notebook& notebook,
                               const std::function<std::string(std::size_t)>& idOf)
{
    Secret secret{note.isOwn ? note.id : groupIdFor(std::string(firstLetters(note.name, longestCell))) + "-secret"};
    std::string sentence;
    Person subject;
    for (const Remark& remark : note.remarks) {
        const std::string key = runTogether(remark.key);
        std::vector<std::string>* ids = key == "about"     ? &secret.about
                                        : key == "knownto" ? &secret.knownTo
                                        : key == "wrongs"  ? &secret.wrongs
                                                           : nullptr;
        for (const Links::Piece& piece : note.links.piecesOf(ids != nullptr ? remark.value : "")) {
            const std::optional<std::size_t> found = notebook.find(piece.link, &note);
            const bool fits = found && (ids == &secret.wrongs || notebook.notes[*found].sort == NoteSort::Person);
            if (const std::string id = fits ? idOf(*found) : "";
                !id.empty() && std::ranges::count(*ids, id) == 0
                && (ids != &secret.about || ids->size() < limits::subjects)) {
                if (ids->push_back(id); ids == &secret.about && ids->size() == 1)
                    giveName(subject, notebook.notes[*found].name);
            }
        }
        secret.isFalse = secret.isFalse || (key == "false" && yesOrNo(remark.value).value_or(false));
        if (key == "text" || (sentence.empty() && key.empty()))
            sentence = note.links.plain(remark.value);
    }
    bool namesTooMany = false;
    for (std::size_t i = secret.about.size(); i < limits::subjects; ++i)
        namesTooMany =
            namesTooMany || sentence.find(std::string{'{', static_cast<char>('A' + i), '}'}) != std::string::npos;
    secret.text = note.isOwn && !sentence.empty() && !namesTooMany
                      ? sentence
                      : secretTextFrom(asSentence(sentence.empty() ? note.name : sentence), subject);
    return secret.about.empty() || secret.text.empty() ? std::nullopt : std::optional(secret);
}

ColumnRole Describer::roleOf(const Remark& remark, const std::string& value) const
{
    if (remark.isDoubtful) // Such as the age in `mother: {age: 70}`.
        return ColumnRole::Nothing;
    const bool isOwnField = remark.form == Remark::Form::Field && !remark.key.empty() && remark.subject.empty();
    if (remark.form == Remark::Form::Prose || (isOfTies(remark.topic) && !isOwnField))
        return remark.form == Remark::Form::Field && remark.key.empty() ? ColumnRole::Trait : ColumnRole::Notes;
    if (remark.topic == Topic::Secrets && !listOfAnyIn(remark.key, "openly ").empty())
        return ColumnRole::Notes;
    if (remark.form != Remark::Form::Field && (remark.topic == Topic::Secrets || remark.topic == Topic::Wants))
        return remark.topic == Topic::Secrets ? ColumnRole::Secrets : ColumnRole::Want;
    if (const auto chosen = m_import.choices.columns.find(lowercase(remark.key));
        chosen != m_import.choices.columns.end())
        return chosen->second;
    const ColumnRole role =
        topicOf(remark.key) == Topic::Secrets ? ColumnRole::Secrets : personRoleOf(joined(wordsOfKey(remark.key), " "));
    if (remark.form != Remark::Form::Field)
        return mayOpenLine(role, remark.key, value) ? role : ColumnRole::Notes;
    if (isKeyOf("housekeeping", remark.key) || isKeyOf("key portrait", remark.key) || role == ColumnRole::Id
        || role == ColumnRole::Name)
        return ColumnRole::Nothing;
    const bool isTrait = role == ColumnRole::Relation || role == ColumnRole::Groups || role == ColumnRole::GroupNames
                         || (role == ColumnRole::Entity && !isKeyOf("key species", remark.key));
    const bool isProse = value.size() > longestCell / 4 && std::ranges::count(value, ' ') > 5;
    return isTrait || role == ColumnRole::Trait ? (isProse ? ColumnRole::Notes : ColumnRole::Trait) : role;
}

/// Notes differ in their headings, so most roles get one column. Where a note says a thing twice, the first stands.
void Describer::add(const std::string& heading, ColumnRole role, std::string_view text)
{
    using enum ColumnRole;
    const bool isOfLines = role == Notes || role == Secrets || role == Want;
    const bool keepsHeading = role == Trait || role == Age || role == Entity || (role == Pronouns && yesOrNo(text))
                              || m_import.choices.columns.contains(heading);
    const bool isHeadingTaken = role == Trait && (named<ColumnRole>(heading, roleNames) || heading == "group names");
    if (text.empty() || isHeadingTaken
        || (keepsHeading && m_traits.size() == mostTraits && !m_traits.contains(heading) && heading != "age"))
        return;
    if (keepsHeading && m_traits.size() < mostTraits)
        m_traits.insert(heading);
    const std::size_t column = m_columns.called(keepsHeading ? heading : nameOf(role, roleNames), role);
    const std::size_t held = m_cells[column].size();
    const std::size_t room = role == Notes ? limits::lettersInNotes / 2 : limits::lettersInName * 20;
    if (isOfLines && held < room)
        m_cells.append(column, (held > 0 ? "\n" : "") + std::string(firstLetters(text, room - held)));
    else if (held == 0)
        m_cells.set(column, firstLetters(text, role == Portrait ? limits::lettersInName : longestCell));
}

/// As a field names it, or else the picture that opens the note or bears their name.
void Describer::addPortrait(const Note& note)
{
    for (const Remark& remark : note.remarks) {
        if (remark.key.empty()
            || !(isKeyOf("key portrait", remark.key) || personRoleOf(remark.key) == ColumnRole::Portrait))
            continue;
        const std::vector<Links::Piece> pieces = note.links.piecesOf(remark.value);
        const std::string& name = pieces.empty() ? remark.value : pieces.front().link.target;
        const std::string path = m_notebook.pictureCalled(name, note);
        if (isCalledPicture(name))
            return add("", ColumnRole::Portrait, path.empty() ? name : path);
    }
    constexpr std::size_t opening = 2;
    const std::string forename = lowercase(note.name.substr(0, note.name.find(' ')));
    std::size_t lines = 0;
    for (const Remark& remark : note.remarks) {
        for (const auto& [link, after] : note.links.piecesOf(remark.value)) {
            const bool isTheirs =
                lowercase(stemOf(link.target)).find(forename) != std::string::npos
                || (lines < opening && listOfAnyIn(nameKeyOf(stemOf(link.target)), "pictured ").empty());
            if (link.isEmbedded && isCalledPicture(link.target) && isTheirs)
                return add("", ColumnRole::Portrait,
                           m_notebook.isFolder ? m_notebook.pictureCalled(link.target, note) : link.target);
        }
        lines += remark.form == Remark::Form::Field ? 0 : 1;
    }
}

Attributes Describer::cellsOf(const Note& note)
{
    add("", ColumnRole::Name, note.name);
    for (const Remark& remark : note.remarks) {
        const std::string value = note.links.plain(remark.value);
        const ColumnRole role = roleOf(remark, value);
        const bool isField = remark.form == Remark::Form::Field;
        const std::string heading =
            lowercase(firstLetters(remark.key.empty() ? remark.heading : remark.key, longestCell / 4));
        const bool isUnderKey = (remark.topic == Topic::Secrets || remark.topic == Topic::Wants)
                                && topicOf(remark.key) != remark.topic && listOfAnyIn(remark.key, "privately ").empty();
        const bool isOnlyValue = isField ? personRoleOf(remark.key) == ColumnRole::Notes || role != ColumnRole::Notes
                                         : role != ColumnRole::Notes && !isUnderKey;
        const std::string text = isOnlyValue ? value : note.links.plain(remark.whole());
        if (role == ColumnRole::Secrets)
            add(heading, role, asSentence(text));
        else if (!value.empty()
                 && ((role != ColumnRole::Nothing && role != ColumnRole::Portrait)
                     || m_import.choices.columns.contains(heading)))
            add(heading, role, text);
    }
    for (const std::string& tag : note.tags) {
        if (isListed("tag of a child", lowercase(tag)))
            add("age", ColumnRole::Age, tag);
        else if (isListed("of the dead", lowercase(tag.substr(tag.rfind('/') + 1))))
            add("", ColumnRole::Dead, "yes");
    }
    addPortrait(note);
    return std::exchange(m_cells, {});
}

} // namespace hearsay::notes
