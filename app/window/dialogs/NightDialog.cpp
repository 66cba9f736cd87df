#include "window/dialogs/NightDialog.h"

#include "campaign/Sheet.h"
#include "core/Text.h"
#include "formats/files/Files.h"
#include "formats/files/OutputFile.h"
#include "simulation/RunHistory.h"
#include "theme/Theme.h"

#include <QFileInfo>

namespace hearsay {

/// The run as the dialog found it.
struct NightDialog::Outset {
    campaign::Campaign campaign;
    std::shared_ptr<const Scenario> first;
    Course course;
};

struct NightDialog::Outcome {
    std::optional<campaign::Interval> interval;
    book::Book sheet;
    QString fault;
};

namespace {

const std::string usualDoer = "The party";

QStringList peopleIn(const Scenario& scenario, QStringList first)
{
    constexpr std::size_t mostListed = 300; // Any other can be typed.
    for (const Person& person : scenario.people | std::views::take(mostListed))
        first << toQt(person.fullName());
    first.removeDuplicates();
    return first;
}

} // namespace

NightDialog::NightDialog(Workspace& shared, Dialogs& asker) : FormDialog(shared, asker), m_draft{usualDoer}
{
    connect(this, &FormDialog::shownChanged, this, [this] {
        if (!isShown()) {
            m_passing.cancel();
            m_share.reset();
        }
    });
    connect(workspace.document(), &Document::replaced, this, [this] {
        m_sheet.reset();
        m_campaignPath.clear();
    });
}

void NightDialog::open()
{
    workspace.play()->reveal([this] {
        workspace.playback()->setPlaying(false);
        m_showsSheet = false;
        m_fault.clear();
        setShown(true);
    });
}

void NightDialog::describe(Page& page)
{
    if (m_showsSheet)
        return describeSheet(page);
    page.title(tr("Between game nights"), tr("What did the players do? Days pass from the end of this run."));
    if (m_share) {
        page.bar(tr("Passing"), toQt(percentText(*m_share)), *m_share);
    } else {
        describeDeeds(page);
        describeDraft(page);
        page.number(tr("Days that pass"), m_days, 0, campaign::mostDays,
                    [this](std::optional<float> days) { m_days = qRound(days.value_or(0)); })
            .explained(tr("By the world's clock. With no clock, a day is two minutes of the run."));
        if (!m_fault.isEmpty())
            page.note(m_fault);
        page.button(tr("Let the Days Pass"), [this] { QTimer::singleShot(0, this, [this] { pass(); }); });
        if (m_sheet)
            page.button(tr("The Last Sheet"), [this] { m_showsSheet = true; });
    }
    page.button(tr("Cancel"), [this] { setShown(false); });
}

void NightDialog::describeDeeds(Page& page)
{
    for (std::size_t i = 0; i < m_deeds.size(); ++i) {
        const campaign::TypedDeed& deed = m_deeds[i];
        std::vector details{deed.where, deed.how,
                            deed.seenBy.empty() ? "" : tr("seen by %1").arg(toQt(deed.seenBy)).toStdString()};
        std::erase(details, "");
        const auto drop = [this, i] { m_deeds.erase(m_deeds.begin() + static_cast<std::ptrdiff_t>(i)); };
        const auto reopen = [this, deed, drop] {
            drop();
            keepDraft();
            m_draft = deed;
        };
        page.entry({toQt(std::to_string(i + 1) + ". " + deed.who + ' ' + deed.did + ' ' + deed.whom),
                    toQt(joined(details, ", "))},
                   reopen)
            .with(QStringLiteral("×"), drop);
    }
}

void NightDialog::describeDraft(Page& page)
{
    const Scenario& scenario = workspace.document()->scenario();
    const auto word = [&](const QString& label, const QStringList& options, std::string& value) -> Control& {
        return page.word(label, options, value, [&value](const std::string& typed) { value = typed; });
    };
    QStringList targets = peopleIn(scenario, {QString()}), places{QString()};
    for (const Group& group : scenario.groups)
        targets << toQt(group.shownName());
    for (const Thing& thing : scenario.things)
        targets << toQt(thing.shownName());
    for (const Place& place : scenario.stage->places)
        places << toQt(place.shownName());
    const QString bystanders = QStringLiteral("Whoever is there"); // These are read as a table's cells are.
    word(tr("Who"), peopleIn(scenario, {toQt(usualDoer)}), m_draft.who)
        .explained(tr("A new name joins the cast, as somebody who is away."));
    word(tr("Did what"), {"robbed", "threatened", "attacked", "insulted", "killed", "helped", "rescued", "bribed"},
         m_draft.did)
        .explained(tr("In your own words, such as “paid the debts of”."));
    word(tr("To whom"), targets, m_draft.whom);
    word(tr("Where"), places, m_draft.where);
    page.word(tr("Seen by"), peopleIn(scenario, {bystanders, "Nobody", "Everybody"}),
              m_draft.seenBy.empty() ? bystanders.toStdString() : m_draft.seenBy,
              [=, this](const std::string& typed) { m_draft.seenBy = toQt(typed) == bystanders ? "" : typed; })
        .explained(tr("Type several names with commas between."));
    static const std::array<std::string, 4> effects{"", "harm", "help", "neither"};
    page.choice(tr("People take it"), {tr("As it sounds"), tr("For harm"), tr("For help"), tr("For neither")},
                named<int>(m_draft.effect, effects).value_or(0),
                [this](int index) { m_draft.effect = nameOf(index, effects); });
    page.toggle(tr("The one to whom it is done does not notice"), !m_draft.how.empty(),
                [this](bool isOn) { m_draft.how = isOn ? "slyly" : ""; });
    page.button(tr("Add Another Deed"), [this] {
        emit aboutToLeave();
        keepDraft();
    });
}

void NightDialog::describeSheet(Page& page)
{
    page.title(tr("The days have passed"),
               tr("The sheet says who has heard, who has turned, and what is about to break."));
    page.note(tr("The campaign is kept in %1. Open that next time, and go on from there.").arg(m_campaignPath));
    m_file.describe(page);
    page.button(tr("Save the Sheet…"), [this] { QTimer::singleShot(0, this, [this] { saveSheet(); }); });
    page.button(tr("Close"), [this] { setShown(false); });
}

void NightDialog::keepDraft()
{
    if (!m_draft.did.empty() || !m_draft.whom.empty())
        m_deeds.push_back(std::exchange(m_draft, {m_draft.who}));
}

void NightDialog::pass()
{
    emit aboutToLeave();
    keepDraft();
    m_fault.clear();
    m_share = 0;
    refreshSoon();
    workspace.sendHeldEdit();
    const auto outsetOf = [](const RunHistory& history) {
        // A recording that has just been opened has yet to reach its end, which its last input marks.
        const Tick end =
            std::max(history.wholeRun().now(), history.inputs().empty() ? 0 : ticksIn(history.inputs().back().t));
        return std::make_shared<const Outset>(Outset{
            {history.rerunBefore(end), history.inputs()}, history.setup().scenario, {history.inputs(), end, end}});
    };
    workspace.playback()->ask(this, outsetOf, [this](const auto& outset) {
        if (m_share)
            passFrom(outset);
    });
}

void NightDialog::passFrom(const std::shared_ptr<const Outset>& outset)
{
    for (std::size_t i = 0; i < m_deeds.size(); ++i)
        m_deeds[i].origin = {tr("Deed %1").arg(i + 1).toStdString()};
    const auto work = [this, outset, deeds = m_deeds, days = m_days](const std::stop_token& stop) {
        const auto outcome = std::make_shared<Outcome>();
        const auto report = [&](double share) {
            Job::report(stop, [this, share] {
                m_share = share;
                refreshSoon();
            });
        };
        try {
            outcome->interval = campaign::passDays(outset->campaign, outset->course.end, deeds, days, report, stop);
            outcome->sheet = outcome->interval ? campaign::sheetOf(*outcome->interval) : book::Book();
        } catch (const std::exception& failure) {
            *outcome = {.fault = toQt(reasonOf(failure))};
        }
        return outcome;
    };
    m_passing.start(work, [this, outset](const std::shared_ptr<Outcome>& outcome) {
        m_share.reset();
        m_fault = outcome->fault;
        if (outcome->interval)
            dialogs.attempt(tr("The campaign could not be kept, so no days have passed."),
                            [&] { adopt(*outset, *outcome); });
        refreshSoon();
    });
}

/// The file comes first, so that the window never shows a night that is kept nowhere.
void NightDialog::adopt(const Outset& outset, const Outcome& outcome)
{
    Document& document = *workspace.document();
    const campaign::Campaign& after = outcome.interval->after;
    const Tick end = after.run().now();
    const QString name =
        tr("%1, day %2.recording")
            .arg(document.title(), QString::number(std::lround(secondsAt(end) / campaign::dayOf(after.society()))));
    const QString path = dialogs.askWhereToSave(tr("Keep the Campaign"), {tr("Recording (*.recording)")},
                                                m_campaignPath.isEmpty() ? document.path() : m_campaignPath, name);
    if (path.isEmpty()) {
        m_fault = tr("No days have passed, as the campaign was not kept.");
        return;
    }
    if (extensionOf(path.toStdString()) != ".recording")
        throw InputError({path.toStdString()}, "its name must end in .recording");

    Recording recording =
        after.recordingFrom(withPicturesOf(document.scenario(), *outset.first), workspace.playback()->stars());
    const Edit additions = editBetween(Recording{*outset.first, outset.course.inputs}.finalScenario(),
                                       Recording{*outset.first, after.inputs()}.finalScenario());
    Scenario edited = document.scenario();
    applyEdit(additions, edited);
    // Notes, the title and the graph's layout never reach a run, but belong to the campaign.
    if (Edit rest = editBetween(withoutPictures(recording.finalScenario()), withoutPictures(edited)); !rest.empty())
        recording.inputs.push_back({secondsAt(end), std::move(rest)});
    writeWhole(path.toStdString(), recordingText(recording));
    document.redirect([&](Scenario& scenario) { scenario = edited; }, outset.course, {after.inputs(), end, end});
    m_deeds.clear();
    m_campaignPath = path;
    m_sheet = outcome.sheet;
    m_showsSheet = true;
}

void NightDialog::saveSheet()
{
    const QString extension = toQt(m_file.extension());
    const QString path =
        dialogs.askWhereToSave(tr("Save the Sheet"), {tr("Sheet (*%1)").arg(extension)}, m_campaignPath,
                               QFileInfo(m_campaignPath).completeBaseName() + extension);
    if (path.isEmpty() || !m_sheet)
        return;
    dialogs.attempt(tr("The sheet was not written."), [&] {
        if (extensionOf(path.toStdString()) != m_file.extension())
            throw InputError({path.toStdString()}, "its name must end in " + m_file.extension());
        if (const auto bytes = dialogs.await(tr("Setting the sheet…"), true,
                                             [sheet = *m_sheet, file = m_file] { return file.fileOf(sheet); })) {
            writeWhole(path.toStdString(), *bytes);
            setShown(false);
            workspace.notice()->show(tr("The sheet is in %1.").arg(path));
        }
    });
}

} // namespace hearsay
