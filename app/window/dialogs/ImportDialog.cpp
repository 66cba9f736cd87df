#include "window/dialogs/ImportDialog.h"

#include "core/Text.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/maps/Floors.h"
#include "scenario/checking/Validation.h"
#include "scenario/editing/MapEdits.h"
#include "scenario/editing/Merge.h"
#include "scenario/editing/StageEdits.h"
#include "scenario/editing/StandIn.h"
#include "theme/Theme.h"

#include <QDir>

namespace hearsay {
namespace {

/// A map is imported in order to be used, so it takes the place of the stage unless it is to go beside it.
Scenario withAddition(const Scenario& before, Scenario addition, bool goesBeside, const std::string& file,
                      Diagnostics& diagnostics)
{
    Scenario scenario = before;
    if (goesBeside && hasOwnStage(scenario) && hasOwnStage(addition)) {
        setBeside(scenario, addition);
    } else if (addition.stage && !addition.stage->isStandIn && scenario.stage != addition.stage) {
        if (scenario.stage && !scenario.stage->isStandIn
            && !(scenario.stage->obstacles.empty() && scenario.stage->water.empty() && scenario.stage->places.empty()))
            diagnostics.warn(
                {file},
                "its stage takes the place of the present one, and homes and starting points on that are forgotten");
        edits::replaceStage(scenario, *addition.stage, addition.backdrop);
    }
    mergeInto(scenario, std::move(addition), file, diagnostics);
    edits::keepStandIn(before, scenario);
    return scenario;
}

Scenario merged(const Scenario& before, Imported imported, bool goesBeside, const std::string& file,
                Diagnostics& diagnostics)
{
    Scenario scenario = imported.holdsOpen
                            ? std::move(imported.scenario)
                            : withAddition(before, std::move(imported.scenario), goesBeside, file, diagnostics);
    Diagnostics faults;
    validate(scenario, file, faults);
    faults.throwIfFailed();
    return Workspace::laidOut(std::move(scenario));
}

/// The factions of notes are read as two columns, of ids and of names. The author wrote only the names.
std::vector<ColumnUse> shownColumnsOf(const FileReading& reading)
{
    std::vector<ColumnUse> columns = reading.shape == TableShape::Matrix ? std::vector<ColumnUse>() : reading.columns;
    const auto ids = std::ranges::find(columns, "groups", &ColumnUse::heading);
    const auto names = std::ranges::find(columns, "group names", &ColumnUse::heading);
    if (!reading.shape && ids != columns.end() && names != columns.end()) {
        ids->sample = names->sample;
        columns.erase(names);
    }
    return columns;
}

template <typename Entry>
QString changesOf(const Edit& edit)
{
    std::size_t added = 0, changed = 0, removed = 0;
    forEachSplice<Entry>(edit, [&](const Entry* before, const Entry* after) {
        ++(before == nullptr ? added : after == nullptr ? removed : changed);
    });
    return tr("%1 added, %2 changed, %3 removed")
        .arg(toQt(withThousands(added)), toQt(withThousands(changed)), toQt(withThousands(removed)));
}

} // namespace

void ImportDialog::open()
{
    const QStringList paths =
        dialogs.askWhatToOpen(tr("Import"), readableFilters(), workspace.document()->path(), true);
    if (!paths.isEmpty())
        preview(paths);
}

void ImportDialog::preview(const QStringList& paths)
{
    m_paths.clear();
    std::ranges::transform(paths, std::back_inserter(m_paths), &QString::toStdString);
    m_choices = {.isInWindow = true};
    m_allowsRomance.reset();
    m_goesBeside = false;
    m_outcome = {};
    read();
    setShown(true);
}

void ImportDialog::read()
{
    m_progress.clear();
    const auto work = [this, paths = m_paths, chosen = m_choices, allowsRomance = m_allowsRomance,
                       goesBeside = m_goesBeside, hasFile = !workspace.document()->path().isEmpty(),
                       base = workspace.document()->snapshot()](const std::stop_token& stop) {
        Outcome outcome{base};
        ImportChoices choices = chosen;
        choices.progress = [&](std::size_t done, std::size_t all) { reportProgress(stop, done, all); };
        Diagnostics diagnostics;
        try {
            Imported imported = importFiles(paths, choices, diagnostics, &outcome.readings, base.get());
            outcome.hasPeople = !imported.scenario.people.empty();
            outcome.hasUnknownAges = std::ranges::any_of(imported.scenario.people, &Person::isAgeUnknown);
            outcome.hasMap = hasOwnStage(imported.scenario) && !(imported.holdsOpen && hasOwnStage(*base));
            const bool isUpdate = imported.isUpdate;
            const bool suitsRomance = imported.scenario.society.romance;
            Scenario whole = merged(*base, std::move(imported), goesBeside, paths.front(), diagnostics);
            whole.society.romance = allowsRomance.value_or(base->society.romance && suitsRomance);
            if (whole.title.empty() && !hasFile && outcome.hasPeople) // A file would give it a name.
                whole.title = titleFrom(paths.front());
            if (const Edit edit = isUpdate ? editBetween(*base, whole) : Edit(); isUpdate)
                outcome.changes = tr("It was imported before. People: %1. Relationships: %2.")
                                      .arg(changesOf<Person>(edit), changesOf<Relationship>(edit));
            outcome.merged = std::make_shared<const Scenario>(std::move(whole));
        } catch (const InputError& error) {
            outcome.failure = QString::fromUtf8(error.what());
        }
        outcome.report = diagnostics.warnings();
        return outcome;
    };
    m_reading.start(work, [this](Outcome outcome) {
        m_outcome = std::move(outcome);
        refreshSoon();
    });
}

void ImportDialog::reportProgress(const std::stop_token& stop, std::size_t done, std::size_t all)
{
    if (stop.stop_requested())
        throw InputError({}, "cancelled");
    if (constexpr std::size_t step = 250; done == 0 || done % step != 0)
        return;
    Job::report(stop, [this, done, all] {
        m_progress = tr("Read %1 of %2 notes…").arg(toQt(withThousands(done)), toQt(withThousands(all)));
        refreshSoon();
    });
}

void ImportDialog::accept()
{
    if (m_outcome.base != workspace.document()->snapshot())
        return read();
    const bool isChanged = workspace.document()->change([&](Scenario& scenario) { scenario = *m_outcome.merged; });
    if (isChanged && m_outcome.hasMap
        && !m_goesBeside) // Or people would be left wherever they stood, perhaps in solid rock.
        workspace.restart();
    m_outcome = {};
    setShown(false);
    emit workspace.castImported();
}

QString ImportDialog::summary() const
{
    if (m_reading.isRunning())
        return m_progress.isEmpty() ? tr("Reading…") : m_progress;
    if (!m_outcome.merged)
        return tr("It cannot be imported as it stands. Nothing has been changed.");
    if (!m_outcome.changes.isEmpty())
        return m_outcome.changes;
    const auto more = [](const auto& after, const auto& before) {
        return toQt(withThousands(after.size() - before.size()));
    };
    return tr("People to add: %1. Relationships: %2.")
               .arg(more(m_outcome.merged->people, m_outcome.base->people),
                    more(m_outcome.merged->relationships, m_outcome.base->relationships))
           + (m_outcome.merged->stage && m_outcome.merged->stage != m_outcome.base->stage ? tr(" And a stage.")
                                                                                          : QString());
}

void ImportDialog::describe(Page& page)
{
    page.title(tr("Import"), summary());
    if (m_outcome.merged && !m_reading.isRunning())
        page.button(tr("Import"), [this] { accept(); });
    page.button(tr("Cancel"), [this] {
        m_reading.cancel();
        setShown(false);
    });
    if (!m_outcome.failure.isEmpty())
        page.entry({m_outcome.failure});
    if (m_goesBeside || (m_outcome.hasMap && hasOwnStage(*m_outcome.base))) {
        page.toggle(tr("Keep the present map too"), m_goesBeside,
                    [this](bool isOn) {
                        m_goesBeside = isOn;
                        read();
                    })
            .explained(tr("The new one goes beside it, as another floor. Join them with Build > Passage"));
    }
    describePeople(page);
    for (const FileReading& reading : m_outcome.readings) {
        describeNotes(page, reading);
        describeFile(page, reading);
    }
    describeKinds(page);
    if (!page.section(tr("What is guessed, merged or left out"), true))
        return;
    if (m_outcome.report.empty())
        page.note(tr("Nothing."));
    for (const auto& [severity, where, cause] : m_outcome.report)
        page.entry({toQt(capitalised(cause)), QFileInfo(toQt(where.file)).fileName()
                                                  + (where.line > 0 ? tr(", line %1").arg(where.line) : QString())});
}

void ImportDialog::describePeople(Page& page)
{
    if (m_outcome.merged && m_outcome.hasPeople) {
        page.toggle(tr("Romance"), m_outcome.merged->society.romance, [this](bool isOn) {
            m_allowsRomance = isOn;
            read();
        });
    }
    if (m_outcome.hasUnknownAges || m_choices.takesForAdults) {
        page.toggle(tr("All are adults"), m_choices.takesForAdults, [this](bool isOn) {
            m_choices.takesForAdults = isOn;
            read();
        });
    }
    const bool hasDead = std::ranges::any_of(m_outcome.readings, &FileReading::hasDead);
    if (hasDead || m_choices.livingIn || std::ranges::any_of(m_outcome.readings, &FileReading::hasYears)) {
        const auto chooseYear = [this](std::optional<float> year) {
            m_choices.livingIn = year ? std::optional(static_cast<int>(*year)) : std::nullopt;
            read();
        };
        page.number(tr("Living in"), m_choices.livingIn, -furthestYear, furthestYear, chooseYear,
                    tr("The file's own year"));
    }
    if (hasDead || m_choices.everybodyLives) {
        page.toggle(tr("Everybody lives"), m_choices.everybodyLives, [this](bool isOn) {
            m_choices.everybodyLives = isOn;
            read();
        });
    }
}

void ImportDialog::describeLayout(Page& page, const FileReading& reading)
{
    // The roles that were given to its columns belong to the old layout.
    const auto choose = [this, file = reading.file, columns = reading.columns](const TableChoices& layout) {
        for (const ColumnUse& column : columns)
            m_choices.columns.erase(lowercase(column.heading));
        m_choices.tables[file] = layout;
        read();
    };
    QStringList shapes{tr("A tie in each row"), tr("A person in each row"), tr("A matrix")};
    if (!reading.shape)
        shapes << tr("Please choose");
    page.choice(tr("It holds"), shapes,
                reading.shape ? static_cast<int>(*reading.shape) : static_cast<int>(shapes.size()) - 1,
                [choose](int index) {
                    if (index < std::ssize(tableShapeNames))
                        choose({.shape = static_cast<TableShape>(index)});
                });
    if (reading.shape) {
        page.toggle(
            tr("The first row is a header"), reading.hasHeader,
            [this, choose, file = reading.file](bool hasHeader) { choose({hasHeader, m_choices.tables[file].shape}); });
    }
}

void ImportDialog::describeFile(Page& page, const FileReading& reading)
{
    if (reading.file.empty()
        || !page.section(QDir(toQt(reading.file)).dirName() + "  ·  " + toQt(reading.format), true))
        return;
    if (reading.shape || reading.asksForShape)
        describeLayout(page, reading);
    const std::vector<ColumnUse> columns = shownColumnsOf(reading);
    page.firstOf(columns.size(), [&](std::size_t i) {
        const ColumnUse& column = columns[i];
        std::vector<ColumnRole> roles;
        QStringList names;
        for (std::size_t role = 0; role < hearsay::roleNames.size(); ++role) {
            if (role == 0 || isOfPeople(static_cast<ColumnRole>(role)) == column.isOfPeople) {
                roles.push_back(static_cast<ColumnRole>(role));
                names << (role == 0 ? tr("Left out") : toQt(capitalised(hearsay::roleNames[role])).replace('-', ' '));
            }
        }
        const auto choose = [this, roles, heading = lowercase(column.heading)](int index) {
            std::erase_if(m_choices.columns,
                          [&](const auto& other) { return other.second == roles[index] && !isShared(other.second); });
            m_choices.columns[heading] = roles[index];
            read();
        };
        page.choice(toQt(column.heading + ": " + column.sample.substr(0, 60)), names,
                    static_cast<int>(std::ranges::find(roles, column.role) - roles.begin()), choose);
    });
}

void ImportDialog::describeKinds(Page& page)
{
    std::map<std::string, std::size_t> counts;
    for (const FileReading& reading : m_outcome.readings) {
        for (const auto& [kind, count] : reading.kinds)
            counts[kind] += count;
    }
    if (counts.empty() || !page.section(tr("Kinds"), true))
        return;
    const std::vector kinds(counts.begin(), counts.end());
    page.firstOf(kinds.size(), [&](std::size_t i) {
        const std::string& kind = kinds[i].first;
        const std::string usual = kind == "+" ? "friend" : kind == "-" ? "rival" : kind;
        page.word(toQt(kind + " (" + withThousands(kinds[i].second) + ')'),
                  toQtList(kindsIn(workspace.document()->scenario())),
                  m_choices.kinds.contains(kind) ? m_choices.kinds[kind] : usual,
                  [this, kind](const std::string& chosen) {
                      m_choices.kinds[kind] = lowercase(chosen);
                      read();
                  });
    });
}

} // namespace hearsay
