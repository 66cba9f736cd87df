#include "run/Run.h"
#include "society/GuardKeeping.h"
#include "society/Populating.h"

namespace hearsay {

Run::Run(const RunBasis& basis) : Run(basis, nullptr) {}

Run::Run(const RunBasis& basis, std::shared_ptr<const StageMap> map)
    : m_library(basis.library),
      m_life(basis.scenario, basis.rules, basis.lexicon,
             basis.scenario->needsCrowd() ? std::move(map)
                                          : std::make_shared<const StageMap>(basis.scenario->stageOfRun()))
{
    if (scenario().needsCrowd())
        return;
    Host& host = m_host.emplace();
    addPeople(host);
    for (const BeingId being : roster().beingOf)
        m_life.admit(being, host, m_now);
}

Run::Run(const Run& other) = default;
Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

void Run::step()
{
    if (society().isOnTies()) { // Time passes as quickly as it can, so a skip is no different.
        m_life.stepAlongTies(mover(), ++m_now);
        return;
    }
    if (isSkipping()) {
        skipTick();
        return;
    }
    stepBodies();
    stepLife();
}

void Run::skip(Seconds length)
{
    for (take(Skip{ticksIn(length)}); isSkipping();)
        step();
}

/// Strides fall on the same ticks wherever a skip begins, so it does not matter how one is sliced.
void Run::skipTick()
{
    if (++m_now % SocialLife::stride != 0) {
        m_life.stepBetweenStrides(mover(), m_now);
        return;
    }
    if (m_host)
        m_host->step(m_now);
    admitArrivals();
    const BeingId player = society().player() ? roster()[society().player()] : BeingId();
    for (std::size_t i = 0; i < roster().personOf.size(); ++i)
        travel(BeingId(i), BeingId(i) != player, SocialLife::stride);
    showHost();
    m_life.stepInStride(mover(), m_now);
}

void Run::endSkip()
{
    m_skipsUntil = 0;
    for (std::size_t i = 0; i < roster().personOf.size(); ++i) {
        if (!isUnplaced(BeingId(i)))
            m_travel.release(BeingId(i));
    }
    resumeBodies();
}

void Run::travel(BeingId being, bool mayMove, Tick ticks)
{
    if (being.index() < roster().personOf.size() && m_life.agendaOf(being).isOnStage)
        m_travel.advance(mover(), being, mayMove && !m_life.agendaOf(being).stays, m_life.map(), ticks, m_now);
}

void Run::stepBodies()
{
    if (m_skipsUntil != 0)
        endSkip();
    ++m_now;
    if (m_host)
        m_host->step(m_now);
    for (const BeingId being : m_unplaced)
        travel(being, true, 1);
    moveBodies();
}

void Run::takeUpRules(std::shared_ptr<const RuleBook> rules, Lexicon lexicon)
{
    m_life.takeUpRules(std::move(rules), std::move(lexicon), Rewritten::KeepsResting, m_now);
    renewGuard(m_life.society(), scenario());
}

void Run::addPeople(Mover& bodies)
{
    for (const Person& person : scenario().people)
        addBeing(bodies, PersonId(roster().beingOf.size()), &person, luckOf(scenario().seed, person.luckKey()));
}

BeingId Run::addBeing(Mover& bodies, PersonId person, const Person* written, Random luck)
{
    const BeingId being = m_life.addBeing(person, luck);
    refit(bodies, being, written);
    return being;
}

Vec2 Run::refit(Mover& bodies, BeingId being, const Person* written)
{
    static const Person extra;
    const Person& person = written != nullptr ? *written : extra;
    const StageMap& map = *m_life.map();
    const Vec2 start = bodies.fit(being, {m_life.agendaOf(being).luck, person, scenario(), map});
    const PlaceId home = map.placeCalled(person.home);
    m_life.setHabits(being, home ? hauntOf(map, home) : Haunt{start}, person.stays);
    return start;
}

void Run::dismiss(BeingId being)
{
    m_removed.insert(being);
    mover().dismiss(being);
    m_life.dismiss(being);
}

} // namespace hearsay
