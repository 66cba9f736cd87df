// The part of social life that carries what is under way from a run into a scenario, and back.
#include "life/SocialLife.h"

namespace hearsay {
namespace {

constexpr std::array<std::string_view, 3> discretionNames{"", "slyly", "secretly"};

} // namespace

UnderWay SocialLife::underWay(const Mover& mover)
{
    std::vector<EventPtr> news = m_backstory;
    news.insert(news.end(), m_society.news().events.begin(), m_society.news().events.end());
    UnderWay written = m_storyteller.underWay({m_society, perception(mover)}, news, m_stories);

    const Cast& cast = m_society.cast();
    std::set<std::pair<PersonId, PersonId>> meetings; // Each is a task for both, and one errand.
    for (std::size_t i = 0; i < cast.size(); ++i) {
        const PersonId person(i);
        for (const Task& task : agendaOf(m_roster[person]).tasks) {
            const Errand& errand = task.errand;
            if (!task.isUrgent || errand.isStanding || person == m_society.player()
                || (errand.kind == Verb::MeetInPrivate && !meetings.insert(std::minmax(person, errand.whom)).second))
                continue;
            const std::optional<Seconds> left =
                task.deadline ? std::max(0.0, std::round(secondsAt(*task.deadline) - m_society.now()))
                              : errand.duration;
            written.errands.push_back({cast[person].id, std::string(actOf(errand.kind).errandName),
                                       errand.whom ? cast[errand.whom].id : "", errand.place, left,
                                       nameOf(errand.discretion, discretionNames)});
        }
        for (const auto& [other, bond] : m_society.relationships().bondsOf(person)) {
            if (bond->ties.empty() && bond->strength != 0)
                written.feelings.push_back({cast[person].id, cast[other].id, bond->strength});
        }
    }
    return written;
}

void SocialLife::resume(const UnderWay& underWay)
{
    std::ranges::move(m_storyteller.resume(underWay, {m_society, Whereabouts()}), std::back_inserter(m_backstory));
    const Cast& cast = m_society.cast();
    for (const UnderWay::Errand& written : underWay.errands) {
        const auto act = std::ranges::find(acts(), written.kind, &Act::errandName);
        const auto kind = act != acts().end() && act->way == Act::Way::Errand ? std::optional(act->verb) : std::nullopt;
        if (!kind)
            continue;
        const bool isFetch = kind == Verb::Fetch;
        const bool needsWhom = kind && act->parties.size() > 1 && !act->positionOf(Sort::Place);
        const Errand errand{*kind,
                            cast.find(written.who),
                            needsWhom ? cast.find(written.whom, isFetch ? sorts::thing : sorts::person) : SubjectId(),
                            written.place,
                            written.seconds,
                            {},
                            named<Discretion>(written.discretion, discretionNames).value_or(Discretion::Openly)};
        if (errand.who && (errand.whom || !needsWhom))
            m_society.send(errand);
    }
}

} // namespace hearsay
