#include "editions/LocalTalk.h"

#include "life/Reticence.h"
#include "run/Run.h"
#include "society/Witnessing.h"

namespace hearsay {
namespace {

constexpr std::size_t leastTongues = 3;

/// Follows a belief back through those who told it.
LocalRumour::Origin originOf(const Claim& claim, MomentId from, const Society& society)
{
    LocalRumour::Origin origin{society.isTrue(claim)};
    if (!origin.isTrue && !claim.negated && society.lexicon()[claim.kind].hasOneCulprit) {
        if (const std::optional<Deed> deed = society.deeds().find({claim.kind, {}, claim.b, claim.c, claim.d});
            deed && deed->latest && society.chronicle()[deed->latest].event)
            origin.truth = society.chronicle()[deed->latest].event->deed();
    }
    while (from) {
        const Moment& moment = society.chronicle()[from];
        const Verdict verdict = moment.kind == Moment::Kind::Happened ? moment.event->verdict : moment.verdict;
        if (const Claim said =
                moment.kind == Moment::Kind::Happened ? moment.event->about.value_or(Claim()) : moment.claim;
            said.kind && society.lexicon().canonical(said) == claim)
            origin.wasTrue = origin.wasTrue || verdict == verdictOn(true, isFounded(verdict));
        if (moment.kind == Moment::Kind::Happened) {
            std::tie(origin.person, origin.how, origin.isLie) =
                std::tuple(moment.event->actor, How::Own, moment.event->hasTag(words::lie));
            if (origin.isLie)
                break;
        } else if (moment.kind == Moment::Kind::Evidence) {
            std::tie(origin.person, origin.how) = std::pair(moment.from ? moment.from : moment.who, moment.how);
            if (!moment.from)
                break;
        } else if (moment.kind == Moment::Kind::Misremembered) {
            origin.garbler = origin.garbler ? origin.garbler : moment.who;
        } else {
            break;
        }
        from = moment.causes.empty() ? MomentId() : moment.causes.back();
    }
    return origin;
}

class TalkGatherer {
public:
    TalkGatherer(const Society& society, bool isForAuthor) : m_society(society), m_isForAuthor(isForAuthor) {}

    void add(SubjectId place, const Claim& said, PersonId teller, float share, MomentId moment)
    {
        const Claim claim = m_society.lexicon().canonical(said);
        const float interest = m_society.lexicon()[claim.kind].interest;
        if (claim.negated || interest <= 0)
            return;
        const auto [entry, isNew] = m_talk.try_emplace({place, claim}, LocalRumour{place, claim});
        LocalRumour& rumour = entry->second;
        if (isNew && m_isForAuthor)
            rumour.origin = originOf(claim, moment, m_society);
        if (std::ranges::count(rumour.tellers, teller) == 0) {
            rumour.tellers.push_back(teller);
            rumour.weight += share * interest * interest / static_cast<float>(rumour.tellers.size());
        }
    }

    void addWhatWouldBeTold(const Run& run)
    {
        const Cast& cast = m_society.cast();
        const Perception senses = run.perception();
        for (const Person& written : run.scenario().people) {
            const PersonId person = cast.find(written.id);
            if (!cast.isOnStage(person) || m_society.isInfant(person))
                continue;
            const Place* here = placeAround(m_society, senses, person);
            const SubjectId home = cast.find(written.home, sorts::place);
            const float looseness = cast.number(person, words::gossip) / 100;
            for (const Belief& belief : m_society.minds().of(person)) {
                if (!isGossip(belief, person, m_society))
                    continue;
                add(here != nullptr ? cast.find(here->id, sorts::place) : SubjectId(), belief.claim, person, looseness,
                    belief.moment);
                if (home)
                    add(home, belief.claim, person, looseness / 2, belief.moment);
            }
        }
    }

    [[nodiscard]] std::vector<LocalRumour> inOrder() const
    {
        std::vector<LocalRumour> talk;
        std::ranges::copy(std::views::values(m_talk), std::back_inserter(talk));
        std::ranges::stable_sort(
            talk, {}, [](const LocalRumour& each) { return std::tuple(!each.place, each.place, -each.weight); });
        return talk;
    }

private:
    const Society& m_society;
    bool m_isForAuthor;
    std::map<std::pair<SubjectId, Claim>, LocalRumour> m_talk;
};

} // namespace

std::vector<LocalRumour> localTalkOf(const Run& run, const Reader& reader)
{
    const Society& society = run.society();
    const PersonId listener = society.cast().find(reader.id);
    std::vector<const Event*> tellings;
    std::map<Claim, std::set<PersonId>> tongues;
    for (const Moment& moment : society.chronicle().moments(society.chronicle().firstSinceSave())) {
        if (moment.kind != Moment::Kind::Happened || moment.event->type != words::tell || !moment.event->about)
            continue;
        // To confide one's own secret is not to spread it.
        if (const Claim& said = *moment.event->about;
            society.isOwnAffair(said, moment.event->actor) && !moment.event->hasTag(words::lie))
            continue;
        tongues[society.lexicon().canonical(*moment.event->about)].insert(moment.event->actor);
        if (society.now() - moment.t <= lately)
            tellings.push_back(moment.event.get());
    }
    TalkGatherer talk(society, reader.isAuthor());
    for (const Event* event : tellings) {
        const bool isHeard = listener ? event->isNoticedBy(listener) && event->actor != listener
                                      : tongues.at(society.lexicon().canonical(*event->about)).size() >= leastTongues;
        if (reader.isAuthor() ? society.cast().isOnStage(event->actor) : isHeard)
            talk.add(event->place ? society.cast().find(society.lexicon().text(event->place), sorts::place)
                                  : SubjectId(),
                     *event->about, event->actor, 1, event->moment);
    }
    if (reader.isAuthor())
        talk.addWhatWouldBeTold(run);
    return talk.inOrder();
}

} // namespace hearsay
