#include "life/SocialLife.h"

#include "life/Answers.h"
#include "life/Days.h"
#include "life/Errands.h"
#include "life/Messages.h"
#include "life/Routines.h"
#include "life/Talks.h"
#include "life/Timetable.h"
#include "life/Watching.h"
#include "society/Acts.h"
#include "society/Learning.h"
#include "society/Populating.h"
#include "story/rules/RulesInForce.h"

#include <utility>

namespace hearsay {
namespace {

bool bringsNewKind(const Edit& edit, const Lexicon& lexicon)
{
    bool isNew = false;
    forEachSplice<Relationship>(edit, [&](const Relationship*, const Relationship* is) {
        const Word kind = is ? lexicon.find(is->kind) : Word();
        isNew = isNew || (is && (!kind || !lexicon[kind].isRelationship));
    });
    return isNew;
}

/// A talk comes first, then an errand, then the lure, then the clock, then routine. The player has neither of the last.
/// A large town outgrows the cache. Unless this is inlined at once, GCC drops it as having no effect.
[[gnu::always_inline]] inline void prefetchForThinking(const LifeContext& life, BeingId being)
{
    __builtin_prefetch(&life.agendas[being.index()].isOnStage);
    __builtin_prefetch(&life.agendas[being.index()].isBedtime);
    if (const PersonId person = life.roster[being])
        life.society.cast().prefetch(person);
}

void think(const LifeContext& life, BeingId being)
{
    Agenda& agenda = life.agendas[being.index()];
    const bool isPlayed = life.society.player() && life.roster[being] == life.society.player();
    if (life.society.clock() && !isPlayed)
        heedClock(life, being);
    if (const PersonId person = life.roster[being]) {
        const float calm = life.society.tuning().routine.calm;
        const float stress = life.society.cast().number(person, words::stress);
        life.mover.showAgitation(being, std::max(0.0F, stress - calm) / (100 - calm));
        if (agenda.talk)
            continueTalk(life, person);
        if (!agenda.talk && !agenda.tasks.empty())
            pursueTask(life, person);
        greetNeighbours(life, person);
    }
    const bool isBusy = agenda.talk || !agenda.tasks.empty();
    const bool isFree = !isBusy && !isPlayed && (agenda.stays || !life.lureFor(being));
    if (isBusy)
        agenda.movesOnAt = 0;
    if ((isFree && life.society.clock() && keepHours(life, being))
        || (agenda.talk && agenda.posture == Posture::Seated))
        return;
    life.setPosture(being, Posture::Free);
    if (isFree && !agenda.stays)
        keepRoutine(life, being);
}

void takeTurns(const LifeContext& life, std::span<const BeingId> thinkers)
{
    constexpr std::size_t turnsAhead = 3;
    for (std::size_t turn = 0; const BeingId being : thinkers) {
        prefetchForThinking(life, thinkers[std::min(turn++ + turnsAhead, thinkers.size() - 1)]);
        if (life.agendas[being.index()].isOnStage)
            think(life, being);
        else if (life.agendas[being.index()].posture == Posture::Dead)
            findBody(life.society, life.perception, life.roster[being]);
    }
}

} // namespace

SocialLife::SocialLife(std::shared_ptr<const Scenario> scenario, std::shared_ptr<const RuleBook> rules, Lexicon lexicon,
                       std::shared_ptr<const StageMap> map)
    : m_scenario(std::move(scenario)), m_society(societyOf(*m_scenario, std::move(lexicon))),
      m_storyteller(std::move(rules), m_scenario->seed, EventSource::Run), m_backstory(m_society.news().events)
{
    m_society.dropEventNews();
    std::ignore = m_society.takeTurnsOfFate(); // Each shows when they are admitted.
    if (m_scenario->underWay)
        resume(*m_scenario->underWay);
    setMap(std::move(map));
}

void SocialLife::setMap(std::shared_ptr<const StageMap> map)
{
    m_map = std::move(map);
    m_hasRooms = m_map->stage().hasRooms();
    m_timetable = m_scenario->schedule.empty() || m_scenario->isOnTies()
                      ? nullptr
                      : std::make_shared<const Timetable>(*m_scenario, m_society.cast(), *m_map);
}

LifeContext SocialLife::context(Mover& mover, const Perception& senses, Tick now, bool isSkipping)
{
    return {mover,
            m_society,
            *m_map,
            m_roster,
            senses,
            m_agendas,
            m_scenario->society.gossip,
            now,
            m_timetable.get(),
            m_hasRooms,
            m_scenario->isHosted,
            isSkipping};
}

void SocialLife::take(const Message& message, Mover& mover, Tick now)
{
    const Perception senses = perception(mover);
    deliver(context(mover, senses, now), message);
    if (m_alongTies)
        m_alongTies->attendsUntil = now + thinkingPeriod;
    showFates(mover, now);
}

void SocialLife::say(const std::string& set, std::span<const std::string> ids, const Mover& mover)
{
    const std::vector<LineSet>& sets = m_storyteller.book().lineSets;
    std::vector<SubjectId> about;
    for (const std::string& id : ids)
        about.push_back(m_society.cast().find(id, sorts::anyRole));
    const Perception senses = perception(mover);
    if (const auto found = std::ranges::find(sets, set, &LineSet::name);
        found != sets.end() && std::ranges::count(about, SubjectId()) == 0)
        m_storyteller.spokenLines().say(*found, about, {m_society, senses});
}

void SocialLife::showFates(Mover& mover, Tick now)
{
    for (const PersonId person : m_society.takeTurnsOfFate()) {
        if (m_society.cast().isAdmitted(person))
            admit(m_roster[person], mover, now);
    }
}

void SocialLife::step(Mover& mover, Tick now)
{
    m_society.setNow(secondsAt(now));
    const Perception senses = perception(mover);
    const LifeContext life = context(mover, senses, now);
    takeTurns(life, m_thinking.dueAt(now));
    letFade(now);
    watch(life);
    tellStories(life, Polling::InTurn);
}

void SocialLife::letFade(Tick now)
{
    for (const PersonId person : m_fading.dueAt(now))
        fade(m_society, person, secondsAt(m_fading.period()));
}

void SocialLife::watch(const LifeContext& life)
{
    for (const PersonId person : keepsSightings() ? m_watching.dueAt(life.now) : std::span<const PersonId>())
        noteSightings(life, person);
}

void SocialLife::stepInStride(Mover& mover, Tick now)
{
    m_society.setNow(secondsAt(now));
    const Perception senses = perception(mover);
    const LifeContext life = context(mover, senses, now, true);
    for (Tick turn = 0; turn < m_thinking.period(); ++turn)
        takeTurns(life, m_thinking.dueAt(turn));
    const bool watches = keepsSightings();
    for (Tick tick = now - stride + 1; tick <= now; ++tick) {
        // Fading wakes the rules that read beliefs, so it is done for several turns at once.
        constexpr Tick turnsAtOnce = 3;
        const bool fades = (tick + tick / m_fading.period()) % turnsAtOnce == 0;
        for (const PersonId person : fades ? m_fading.dueAt(tick) : std::span<const PersonId>())
            fade(m_society, person, secondsAt(turnsAtOnce * m_fading.period()));
        // Every other glance is enough to keep a sighting unbroken.
        const bool glances = watches && (tick + now / stride) % 2 == 0;
        for (const PersonId person : glances ? m_watching.dueAt(tick) : std::span<const PersonId>())
            noteSightings(life, person);
    }
    tellStories(life, Polling::AtOnce);
}

void SocialLife::stepBetweenStrides(Mover& mover, Tick now)
{
    m_society.setNow(secondsAt(now));
    if (m_society.news().events.empty())
        return;
    const Perception senses = perception(mover);
    tellStories(context(mover, senses, now, true), Polling::None);
}

bool SocialLife::keepsSightings() const
{
    return m_society.sightings().areUsed || m_society.sightings().areLogged
           || m_society.lexicon()[words::sighting].isMeasured;
}

void SocialLife::tellStories(const LifeContext& life, Polling polling)
{
    answerQuestions(m_society, life.perception);
    releaseBackstory();
    for (Story& story : m_storyteller.step({m_society, life.perception}, life.now, polling))
        m_stories.append(std::move(story));
    for (const Errand& errand : m_society.takeErrands())
        assignErrand(life, errand);
    showFates(life.mover, life.now);
}

Perception SocialLife::perception(const Mover& mover) const
{
    return {*m_map, m_scenario->society, m_society, m_roster, mover, m_agendas};
}

void SocialLife::releaseBackstory()
{
    const auto isAbsent = [&](PersonId person) { return person && !m_society.cast().isAdmitted(person); };
    std::erase_if(m_backstory, [&](const EventPtr& event) {
        const Claim about = event->about.value_or(Claim());
        if (std::ranges::any_of(std::array{event->actor, event->target, about.a, about.b}, isAbsent)
            || std::ranges::any_of(event->witnesses, isAbsent))
            return false;
        m_society.announce(event);
        return true;
    });
}

BeingId SocialLife::addBeing(PersonId person, Random luck)
{
    const BeingId being(m_agendas.size());
    m_agendas.push_back({luck});
    m_thinking.add(being, luck);
    m_roster.personOf.push_back(person);
    if (person) {
        m_roster.beingOf.push_back(being);
        m_fading.add(person, luck);
        m_watching.add(person, luck);
    }
    return being;
}

void SocialLife::setHabits(BeingId being, Haunt home, bool stays)
{
    m_agendas[being.index()].home = home;
    m_agendas[being.index()].stays = stays;
}

void SocialLife::admit(BeingId being, Mover& mover, Tick now)
{
    const PersonId person = m_roster[being];
    const Fate fate = person ? m_society.cast().fateOf(person) : Fate::Living;
    Agenda& agenda = m_agendas[being.index()];
    agenda = {agenda.luck, agenda.home, agenda.stays, fate == Fate::Living};
    agenda.posture = fate == Fate::Living ? Posture::Free : fate == Fate::Dead ? Posture::Dead : Posture::Gone;
    mover.showPosture(being, agenda.posture, now);
    if (person)
        m_society.setAdmitted(person, true);
}

void SocialLife::dismiss(BeingId being)
{
    Agenda& agenda = m_agendas[being.index()];
    agenda = {agenda.luck, agenda.home, agenda.stays};
    if (const PersonId person = m_roster[being]) {
        m_society.setAsleep(person, false);
        m_society.setAdmitted(person, false);
    }
}

void SocialLife::takeUpRules(std::shared_ptr<const RuleBook> rules, Lexicon lexicon, Rewritten rewritten, Tick now)
{
    m_storyteller.adopt(std::move(rules), m_scenario->seed, rewritten, now);
    redefineWords(m_society, std::move(lexicon));
    m_alongTies.reset();
}

Edit SocialLife::takeEdit(const Edit& steps, const RuleLibrary& library, Rewritten rewritten, Tick now)
{
    auto edited = std::make_shared<Scenario>(*m_scenario);
    applyEdit(steps, *edited);
    edited->society.contacts = m_scenario->society.contacts; // A run has bodies from its start, or never.
    edited->close();
    const std::shared_ptr<const Scenario> before = std::exchange(m_scenario, std::move(edited));
    Edit edit = editBetween(*before, *m_scenario); // Steps that cancel out leave no trace.
    if (alters<&Scenario::rules>(edit) || alters<&Scenario::packs>(edit) || alters<&Scenario::rulesOff>(edit)
        || alters<&Scenario::secrets>(edit) || alters<&Scenario::setting>(edit) || alters<&Scenario::words>(edit)
        || alters<&Scenario::rewordings>(edit) || alters<&Scenario::kinds>(edit)
        || bringsNewKind(edit, m_society.lexicon()) || before->society.interest != m_scenario->society.interest) {
        Diagnostics shownElsewhere;
        Lexicon lexicon = lexiconOf(*m_scenario, m_society.lexicon());
        std::shared_ptr<const RuleBook> rules = rulesOf(*m_scenario, library, lexicon, shownElsewhere);
        takeUpRules(std::move(rules), std::move(lexicon), rewritten, now);
    }
    m_alongTies.reset();
    m_recycleBin.amend(m_society, *before, *m_scenario, edit);
    return edit;
}

} // namespace hearsay
