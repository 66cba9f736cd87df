// How a run takes up what the author or a game does while it runs.

#include "core/Overloaded.h"
#include "run/Run.h"
#include "society/GuardKeeping.h"
#include "society/Populating.h"

#include <utility>

namespace hearsay {

namespace {

void takeMember(Society& society, const GroupNudge& nudge)
{
    const PersonId person = society.cast().find(nudge.person);
    const GroupId group = society.cast().find(nudge.group, sorts::group);
    if (!person || !group)
        return;
    if (nudge.leads && *nudge.leads != (society.factions().leaderOf(group) == person))
        society.setLeader(group, *nudge.leads ? person : PersonId());
    if (nudge.belongs)
        society.setMember(person, group, *nudge.belongs);
    if (nudge.standing)
        society.setStanding(person, group, nudge.standing);
}

void takeTie(Society& society, const TieNudge& tie)
{
    setTie(society, {.from = tie.from, .to = tie.to, .kind = tie.kind, .secret = tie.isSecret}, tie.holds);
    const Claim claim = claimIn(society, {tie.kind, {tie.from, tie.to}});
    if (!tie.holds) {
        society.estrange(claim.a, claim.b);
        return;
    }
    society.reunite(claim.a, claim.b);
    if (society.noteKinship(claim, Kinship::Proof::Doubtful))
        dropWhatIsBarred(society);
}

} // namespace

void Run::take(const Input& input)
{
    std::visit(Overloaded{[&](const PointerMove& move) { takeLure(move); },
                          [&](const Edit& edit) { takeEdit(edit, Rewritten::StartsAfresh); },
                          [&](const Nudge& nudge) { takeNudge(nudge); },
                          [&](const Message& message) { m_life.take(message, mover(), m_now); },
                          [&](const Shifts& shifts) {
                              if (m_host)
                                  m_host->take(shifts);
                          },
                          [&](const Unplaced& unplaced) { takeUnplaced(unplaced.beings); },
                          [&](const Skip& skip) {
                              constexpr Tick last = limits::runSeconds * ticksPerSecond;
                              if (skip.length > 0 || isSkipping())
                                  m_skipsUntil = m_now + std::min(skip.length, last - m_now);
                          }},
               input);
}

void Run::takeUnplaced(std::vector<BeingId> beings)
{
    if (!m_host)
        return;
    for (const BeingId being : std::exchange(m_unplaced, std::move(beings))) {
        if (!isUnplaced(being))
            m_travel.release(being);
    }
}

void Run::takeNudge(const Nudge& nudge)
{
    const Cast& cast = society().cast();
    const Overloaded takeUp{
        [&](const NumberNudge& number) {
            if (const PersonId person = cast.find(number.person))
                m_life.society().setNumber(person, m_life.society().intern(number.name), number.value);
        },
        [&](const StrengthNudge& strength) {
            if (cast.find(strength.from) && cast.find(strength.to))
                m_life.society().setStrength(cast.find(strength.from), cast.find(strength.to), strength.value);
        },
        [&](const TieNudge& tie) {
            if (cast.find(tie.from) && cast.find(tie.to))
                takeTie(m_life.society(), tie);
        },
        [&](const GroupNudge& each) { takeMember(m_life.society(), each); },
        [&](const BeliefNudge& each) { plantBelief(m_life.society(), each.belief); },
        [&](const Saying& saying) { m_life.say(saying.set, saying.about, mover()); },
        [&](const Placement& placement) {
            if (const PersonId person = cast.find(placement.person))
                mover().place(roster()[person], placement.at);
        },
    };
    std::visit(takeUp, nudge);
}

void Run::takeEdit(const Edit& steps, Rewritten rewritten)
{
    const Edit edit = m_life.takeEdit(steps, *m_library, rewritten, m_now);
    for (std::size_t i = roster().beingOf.size(); i < society().cast().size(); ++i)
        addBeing(mover(), PersonId(i), nullptr, society().cast()[PersonId(i)].luck);
    const bool isRestaged = alters<&Scenario::stage>(edit);
    bool altersTimetable = alters<&Scenario::schedule>(edit) || alters<&Scenario::groups>(edit);
    forEachSplice<Person>(edit, [&](const Person* before, const Person* after) {
        altersTimetable = altersTimetable || !before || !after || before->groups != after->groups;
    });
    if (isRestaged || altersTimetable)
        m_life.setMap(isRestaged ? rebuildStage() : m_life.map());
    if (isRestaged) {
        m_travel.forgetWays();
        for (const Person& person : scenario().people)
            refit(mover(), roster()[society().cast().find(person.id)], &person);
        refitCrowd();
    }
    updatePeople(edit);
    m_life.showFates(mover(), m_now);
    if (alters<&Scenario::crowd>(edit))
        refitCrowd();
    showHost();
}

std::shared_ptr<const StageMap> Run::rebuildStage()
{
    return std::make_shared<const StageMap>(scenario().stageOfRun());
}

void Run::updatePeople(const Edit& edit)
{
    const Cast& cast = society().cast();
    forEachSplice<Person>(edit, [&](const Person* before, const Person* after) {
        if (after)
            return;
        const PersonId person = cast.find(before->id);
        for (const ThingId thing : society().things().of(person)) { // What they carried falls where they stood.
            if (ThingState state = society().things()[thing]; std::exchange(state.holder, {}) == person) {
                state.at = positions()[roster()[person].index()];
                m_life.society().setThing(thing, state);
            }
        }
        dismiss(roster()[person]);
    });
    forEachSplice<Person>(edit, [&](const Person* before, const Person* after) {
        if (!after)
            return;
        const BeingId being = roster()[cast.find(after->id)];
        const Vec2 start = refit(mover(), being, after);
        if (!before || before->start != after->start)
            mover().place(being, start);
        if (!before) {
            m_removed.erase(being);
            m_life.admit(being, mover(), m_now);
        }
    });
}

} // namespace hearsay
