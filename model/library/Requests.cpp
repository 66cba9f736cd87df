#include "library/Requests.h"

#include "formats/json/JsonText.h"

namespace hearsay {

Requests::Request Requests::requestOf(const Run& run, PersonId person, const Trip& trip)
{
    const Agenda& agenda = run.agendaOf(person);
    if (agenda.talk)
        return {0, "talks", agenda.talk->with, {}, trip};
    if (const Task* task = agenda.tasks.empty() ? nullptr : &agenda.tasks.front(); task != nullptr && task->deadline)
        return {0, task->isUrgent ? actOf(task->errand.kind).errandName : "visits", task->errand.whom,
                task->errand.place, trip};
    return {0, agenda.due || agenda.isBedtime ? "keeps hours" : "strolls", {}, {}, trip};
}

std::string Requests::outputOf(const Request& request, PersonId person, const Cast& cast)
{
    const Trip& trip = request.trip;
    const auto centimetres = [](float metres) { return JsonText::rounded(metres, 2); };
    JsonText errand = JsonText::object().add("id", request.id).add("who", cast[person].id).add("kind", request.kind);
    if (request.whom)
        errand.add("whom", cast[request.whom].id);
    errand.addIfAny("place", request.place).add("to", JsonText::list(std::array{trip.to.x, trip.to.y}, centimetres));
    errand.add("within", trip.closeEnough).add("urgent", trip.isUrgent);
    errand.add("pace", trip.fastest == Gait::Run ? "run" : trip.fastest == Gait::Jog ? "jog" : "walk");
    return JsonText::object().add("errand", errand).text();
}

void Requests::announce(const Run& run, std::deque<std::string>& outputs)
{
    const Cast& cast = run.society().cast();
    m_byPerson.resize(run.host() && !run.society().isOnTies() ? cast.size() : 0);
    for (std::size_t i = 0; i < m_byPerson.size(); ++i) {
        const PersonId person(i);
        Request& open = m_byPerson[i];
        const std::optional<Trip>& trip = run.host()->tripOf(run.roster()[person]);
        if (!trip || run.isUnplaced(run.roster()[person])) {
            if (const std::uint64_t id = std::exchange(open.id, 0))
                outputs.push_back(JsonText::object()
                                      .add("free", JsonText::object().add("who", cast[person].id).add("errand", id))
                                      .text());
            continue;
        }
        Request fresh = requestOf(run, person, *trip);
        const bool isSame =
            open.id != 0 && open.kind == fresh.kind && open.whom == fresh.whom && open.place == fresh.place;
        // The host is not troubled with a move that leaves its goal good enough.
        if (isSame && isWithin(open.trip.to, trip->to, trip->closeEnough / 4) && open.trip.fastest == trip->fastest)
            continue;
        fresh.id = isSame && fresh.kind != "strolls" ? open.id : ++m_lastId;
        open = std::move(fresh);
        outputs.push_back(outputOf(open, person, cast));
    }
}

PersonId Requests::personOn(std::uint64_t errand) const
{
    if (errand == 0 || errand > m_lastId)
        throw UsageError("there has been no errand " + std::to_string(errand));
    const auto found = std::ranges::find(m_byPerson, errand, &Request::id);
    return found != m_byPerson.end() ? PersonId(static_cast<std::size_t>(found - m_byPerson.begin())) : PersonId();
}

} // namespace hearsay
