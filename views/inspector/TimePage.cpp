#include "inspector/Pages.h"

#include "theme/Theme.h"

namespace hearsay {
namespace {

Control& addTime(Page& page, const PageContext& context, const QString& label, Minutes time,
                 const std::function<void(Scenario&, Minutes)>& alter)
{
    return page.text(label, timeOfDayText(time), [&context, set = context.edit(alter)](const std::string& typed) {
        if (const std::optional<Minutes> read = timeOfDayIn(typed))
            set(*read);
        else
            context.workspace->notice()->show(tr("“%1” is not a time of day. Write 19:00, or 7 pm.").arg(toQt(typed)));
    });
}

void addAppointment(Page& page, const PageContext& context, std::size_t index)
{
    const Appointment& entry = context.scenario().schedule[index];
    const std::vector<Place>& places = context.scenario().stage->places;
    const auto place = std::ranges::find(places, entry.place, &Place::id);
    if (!page.section(tr("Schedule, entry %1").arg(index + 1),
                      context.scenario().schedule.size() <= 4 || index + 1 == context.scenario().schedule.size()))
        return;
    addCompany(page, context, tr("Who"), entry.who,
               context.edit([index](Scenario& scenario, const Ids& who) { scenario.schedule[index].who = who; }))
        .explained(tr("People and groups, with commas between. Of two entries for one time, the earlier counts"))
        .detail = tr("everybody");
    page.choice(tr("Where"), toQtList(places | std::views::transform(&Place::shownName)),
                static_cast<int>(place - places.begin()), context.edit([index](Scenario& scenario, int chosen) {
                    scenario.schedule[index].place = scenario.stage->places[chosen].id;
                }));
    addTime(page, context, tr("From"), entry.hours.from,
            [index](Scenario& scenario, Minutes time) { scenario.schedule[index].hours.from = time; });
    addTime(page, context, tr("To"), entry.hours.to,
            [index](Scenario& scenario, Minutes time) { scenario.schedule[index].hours.to = time; });
    page.button(tr("Remove the entry"), context.edit([index](Scenario& scenario) {
        scenario.schedule.erase(scenario.schedule.begin() + static_cast<std::ptrdiff_t>(index));
    }));
}

} // namespace

void describeTime(Page& page, const PageContext& context)
{
    const std::optional<Clock>& clock = context.scenario().clock;
    page.toggle(tr("There is a clock"), clock.has_value(), context.edit([](Scenario& scenario, bool hasOne) {
            scenario.clock = hasOne ? std::optional(Clock()) : std::nullopt;
            scenario.schedule.clear();
        }))
        .explained(tr("With one, people keep a schedule and sleep at night. Switching it off clears the schedule"));
    if (!clock)
        return;
    addTime(page, context, tr("Starts at"), clock->start,
            [](Scenario& scenario, Minutes time) { scenario.clock->start = time; });
    page.number(tr("A day lasts"), clock->day, 10, 1e7,
                context.edit([](Scenario& scenario, std::optional<float> seconds) { scenario.clock->day = *seconds; }))
        .explained(tr("In seconds of the run. With 1440, each is a minute"));
    addTime(page, context, tr("Night from"), clock->night.from,
            [](Scenario& scenario, Minutes time) { scenario.clock->night.from = time; });
    addTime(page, context, tr("Night to"), clock->night.to,
            [](Scenario& scenario, Minutes time) { scenario.clock->night.to = time; });
    if (!context.scenario().stage || context.scenario().stage->places.empty()) {
        page.note(tr("A schedule needs a place or a room to send people to."));
        return;
    }
    page.button(tr("Add to the schedule"), context.edit([](Scenario& scenario) {
        const Minutes from = scenario.schedule.empty() ? scenario.clock->start : scenario.schedule.back().hours.to;
        scenario.schedule.push_back({{}, {from, (from + 60) % minutesInDay}, scenario.stage->places.front().id});
    }));
    page.firstOf(context.scenario().schedule.size(), [&](std::size_t index) { addAppointment(page, context, index); });
}

} // namespace hearsay
