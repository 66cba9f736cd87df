#pragma once

#include "core/Diagnostics.h"
#include "scenario/Scenario.h"

#include <set>
#include <unordered_map>

// What every reader of a cast is told, and tells back.
namespace hearsay {

/// What a column or an attribute is taken for.
enum class ColumnRole : std::uint8_t {
    Nothing,
    Source,
    Target,
    SourceName,
    TargetName,
    Kind,
    Label,
    Strength,
    StrengthBack,
    Weight,
    Secret,
    OneWay,
    Direction,
    CountsAs,
    Reversed,
    SourceDetail, ///< Such as "source_age".
    TargetDetail,
    Id,
    Name,
    Forename,
    Surname,
    Pronouns,
    Trait,
    Title,
    Age,
    Born,
    Role,
    Notes,
    Portrait,
    Secrets,
    Groups,
    GroupNames,
    Relation, ///< It names other people, as "Mother" does.
    Status,   ///< Such as "alive" or "deceased".
    Alive,
    Dead,
    Died,
    Entity,      ///< Whether the row is a person at all.
    UnstatedAge, ///< What an export says of somebody who has no age.
    Want,
};
inline constexpr std::array<std::string_view, 40> roleNames{
    "nothing",       "source", "target", "source-name", "target-name", "kind",     "label",        "strength",
    "strength-back", "weight", "secret", "one-way",     "direction",   "is",       "reversed",     "source-detail",
    "target-detail", "id",     "name",   "forename",    "surname",     "pronouns", "trait",        "title",
    "age",           "born",   "role",   "notes",       "portrait",    "secrets",  "groups",       "group-names",
    "relation",      "status", "alive",  "dead",        "died",        "entity",   "unstated-age", "want"};

[[nodiscard]] constexpr bool isOfPeople(ColumnRole role)
{
    return role >= ColumnRole::Id;
}

/// Whether it says who a row is.
[[nodiscard]] constexpr bool namesPerson(ColumnRole role)
{
    return role >= ColumnRole::Id && role <= ColumnRole::Forename;
}

/// Whether several columns may have it at once.
[[nodiscard]] constexpr bool isShared(ColumnRole role)
{
    using enum ColumnRole;
    return role == Nothing || role == SourceDetail || role == TargetDetail || role == Name || role == Trait
           || role == Notes || role == Secrets || role == Groups || (role >= Relation && role <= Entity);
}

enum class TableShape : std::uint8_t { Ties, People, Matrix };
inline constexpr std::array<std::string_view, 3> tableShapeNames{"ties", "people", "matrix"};

inline constexpr double furthestYear = 100'000; ///< Before or after year 0.

/// What a note, a card or a box in a chart is taken for.
enum class NoteSort : std::uint8_t { Person, Group, Secret, Place, Thing, Diary, Template, Other };
inline constexpr std::array<std::string_view, 8> noteSortNames{"person", "group", "secret",   "place",
                                                               "thing",  "diary", "template", "other"};

struct TableChoices {
    std::optional<bool> hasHeader;
    std::optional<TableShape> shape;
};

/// The author's say, in place of a guess.
struct ImportChoices {
    std::map<std::string, ColumnRole> columns; ///< By heading, in lower case.
    std::map<std::string, std::string> kinds;  ///< By the file's word, in lower case.
    std::optional<bool> hasHeader;
    std::optional<TableShape> shape;
    bool takesForAdults = false;                ///< Whoever has no readable age.
    std::optional<int> livingIn;                ///< The year in which the cast is taken, in place of the file's own.
    bool everybodyLives = false;                ///< Whatever the file says of their deaths.
    std::map<std::string, TableChoices> tables; ///< For one file or sheet, by its path or its name.
    std::map<std::string, NoteSort> notes;      ///< By the path or the name of a note, or of a folder of them.
    std::optional<std::set<std::string>> onlyNotes; ///< The paths to read within a folder, if not all.
    /// Told how many notes have been read, and of how many. It may throw, to stop.
    std::function<void(std::size_t, std::size_t)> progress;
    bool isInWindow = false; ///< So that a message names a switch, and not an option.
};

struct ColumnUse {
    std::string heading;
    std::string sample;
    ColumnRole role = ColumnRole::Nothing;
    bool isOfPeople = false;
};

struct NoteUse {
    std::string path;
    NoteSort sort = NoteSort::Other;
    std::string ground; ///< Such as "its folder".
};

/// What a row or a node may be, other than one of the cast.
enum class Entity : std::uint8_t { Group, Place, Thing, Animal, Section, Unborn };

/// Ids by the other things that a table of people calls them, so that ties may go by name.
using Aliases = std::unordered_map<std::string, std::string>;

/// How one file was read, for a preview to show.
struct FileReading {
    std::string file;
    std::string format;
    std::optional<TableShape> shape;
    bool hasHeader = true;
    std::vector<ColumnUse> columns;
    std::map<std::string, std::size_t> kinds; ///< The file's own words, and how often each came.
    bool asksForShape = false;                ///< It could hold people or ties, and was refused.
    bool isExport = false;                    ///< Hearsay wrote it, so all in it are people.
    bool hasDead = false;
    bool hasYears = false;                  ///< Of birth or of death.
    Aliases takenFor;                       ///< The ids that its people have in the cast, where its own differ.
    std::map<std::string, Entity> entities; ///< By id.
    std::vector<std::string> agelessAdults; ///< Their ids.
    std::vector<NoteUse> notes;
    std::multimap<std::string, std::string> otherNames; ///< By id. One of them may be what a note was called before.
    std::set<std::string> damaged;                      ///< The ids of those whose notes could not be read whole.
};

/// One file on its way in. Whatever is guessed, merged or left out is a warning in `diagnostics`.
struct Import {
    const ImportChoices& choices;
    const Aliases& aliases;
    Diagnostics& diagnostics;
    FileReading& reading;
    const SharedList<Person>* listed = nullptr; ///< Those in the scenarios and the lists of people read before it.

    [[nodiscard]] const std::string& file() const { return reading.file; }
    void note(std::string text, std::size_t line = 0) const { diagnostics.warn({file(), line}, std::move(text)); }
};

} // namespace hearsay
