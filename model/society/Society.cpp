#include "society/Society.h"
#include "scenario/Scenario.h"

#include <ranges>

namespace hearsay {
namespace {

/// A tie that holds both ways is there twice.
std::vector<std::pair<Claim, Tie>> tiesBetween(const Relationships& relationships, PersonId a, PersonId b)
{
    std::vector<std::pair<Claim, Tie>> ties;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
        const Bond* bond = relationships.bond(from, to);
        for (const Tie& tie :
             bond != nullptr ? std::span(bond->ties.data(), bond->ties.size()) : std::span<const Tie>()) {
            if (tie.isOutward)
                ties.emplace_back(Claim{tie.kind, from, to}, tie);
        }
    }
    return ties;
}

KinSense kinSenseOf(Word kind, const Lexicon& m_lexicon)
{
    std::vector<BroaderKind> lineage;
    Word root;
    for (bool isReversed = false; kind; kind = m_lexicon[kind].is) {
        lineage.push_back({m_lexicon.text(kind), isReversed});
        isReversed = isReversed != m_lexicon[kind].isReversed;
        root = kind;
    }
    return hearsay::kinSenseOf(std::move(lineage), m_lexicon[root].isExplained);
}

void addKinship(Kinship& kinship, const Claim& relationship, const KinSense& sense)
{
    if (sense.relation)
        kinship.addTie(relationship.a.index(), relationship.b.index(), *sense.relation, sense.proof);
    if (sense.makesCouple)
        kinship.addPartners(relationship.a.index(), relationship.b.index());
}

} // namespace

Society::Society() = default;
Society::Society(const Society& other) = default;
Society::Society(Society&& other) noexcept = default;
Society& Society::operator=(const Society& other) = default;
Society& Society::operator=(Society&& other) noexcept = default;
Society::~Society() = default;

bool Society::isTrue(const Claim& question) const
{
    if (question.negated)
        return !isTrue(question.opposite());
    if (const Secret* secret = secretThatAnswers(question))
        return !secret->isFalse;
    return m_deeds.find(question) || (words::isState(question.kind) && stateThatAnswers(question))
           || (m_lexicon[question.kind].isRelationship
               && m_relationships.anyTie(question, [](const Claim&, const Tie&) { return true; }));
}

bool Society::isRecent(const Claim& question, Seconds within) const
{
    if (const std::optional<Deed> deed = m_deeds.find(question))
        return m_now - deed->when <= within;
    return m_lexicon[question.kind].isRelationship
           && m_relationships.anyTie(question, [&](const Claim&, const Tie& tie) {
                  return tie.origin && m_chronicle[tie.origin].kind == Moment::Kind::Fired
                         && m_now - m_chronicle[tie.origin].t <= within;
              });
}

std::optional<Stance> Society::certainty(PersonId holder, const Claim& question) const
{
    std::optional<Stance> certain;
    if (question.negated) {
        if (isOwnAffair(question, holder) && isTrue(question))
            certain = {100, question, Verdict::Correct};
    } else if (m_lexicon[question.kind].isRelationship) {
        m_relationships.anyTie(question, [&](const Claim& claim, const Tie& tie) {
            if (!tie.isSecret || isPartyTo(holder, claim))
                certain = {100, claim, Verdict::Correct, tie.origin};
            return certain.has_value();
        });
    }
    if (question.kind == words::dead && !question.negated && m_cast.fateOf(question.a) == Fate::Remembered)
        certain = {100, question, Verdict::Correct};
    if (!certain && !question.negated && (question.kind == words::owns || question.kind == words::has)) {
        const bool isOwn = question.kind == words::has && (!question.a || question.a == holder);
        if (const auto state = isOwn                          ? stateThatAnswers({question.kind, holder, question.b})
                               : question.kind == words::owns ? stateThatAnswers(question)
                                                              : std::nullopt)
            certain = {100, *state, Verdict::Correct};
    }
    return certain;
}

Stance Society::stance(PersonId holder, const Claim& question) const
{
    if (const auto certain = certainty(holder, question))
        return *certain;
    if (question.kind == words::sighting && question.a == holder && !question.negated && stateThatAnswers(question))
        return {100, question, Verdict::Correct};
    Stance firmest{.claim = question, .threshold = threshold()};
    for (const Belief& belief : m_minds.of(holder)) {
        if (m_lexicon.countsAs(belief.claim.kind, question.kind) && m_lexicon.answers(belief.claim, question)
            && belief.confidence > firmest.confidence) {
            const bool isAsAsked =
                (!question.a || question.a == belief.claim.a) && (!question.b || question.b == belief.claim.b);
            firmest = {belief.confidence,    isAsAsked ? belief.claim : belief.claim.reversed(),
                       belief.verdict(),     belief.moment,
                       belief.circumstances, threshold()};
        }
    }
    return firmest;
}

Stance Society::insight(PersonId holder, PersonId believer, const Claim& question) const
{
    for (const Insight& each : m_minds.insightsOf(holder) | std::views::reverse) {
        if ((!believer || each.believer == believer) && m_lexicon.answers(each.claim, question))
            return {100, each.claim, verdictOn(stance(each.believer, each.claim).isHeld(), true), each.moment};
    }
    return {.claim = question};
}

bool Society::carriesNews(const Tie& tie) const
{
    for (Word kind = tie.kind; kind && !tie.isOutward; kind = m_lexicon[kind].is) {
        if (isBuiltInKind(m_lexicon.text(kind)))
            return true;
    }
    return tie.isOutward;
}

bool Society::isAgainstArrow(PersonId teller, SubjectId listener) const
{
    const Bond* bond = m_isOnTies ? m_relationships.bond(teller, listener) : nullptr;
    return bond != nullptr && !bond->ties.empty()
           && std::ranges::none_of(bond->ties, [this](const Tie& tie) { return carriesNews(tie); });
}

bool Society::allowsRomance(const Claim& claim) const
{
    const Subjects all = claim.subjects();
    for (std::size_t second = 1; second < all.size() && (second == 1 || all[second]); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (!m_guard.allows(all[first].index(), all[second].index()))
                return false;
        }
    }
    return true;
}

std::vector<Belief> Society::privateKnowledgeOf(PersonId holder) const
{
    std::vector<Belief> known;
    for (const Claim& tie : secretTiesOf(holder)) {
        const MomentId origin = m_relationships.tie(tie)->origin;
        known.push_back({.claim = tie,
                         .confidence = 100,
                         .isTrue = true,
                         .isFounded = true,
                         .isFirstHand = true,
                         .moment = origin});
        known.back().addEvidence({.t = origin ? m_chronicle[origin].t : 0});
    }
    for (const Belief& belief : m_minds.of(holder)) {
        if (!certainty(holder, belief.claim))
            known.push_back(belief);
    }
    return known;
}

PersonId Society::addPerson(Identity identity)
{
    m_relationships.addPerson();
    m_deeds.addPerson();
    m_minds.addPerson();
    return m_cast.add(std::move(identity));
}

void Society::setNumber(PersonId person, Word name, float value)
{
    value = std::clamp(value, 0.0F, 100.0F);
    if (value == m_cast.number(person, name))
        return;
    m_cast.setNumber(person, name, value);
    m_news.changes.push_back({Change::Kind::Number, name, person});
}

void Society::setStrength(PersonId from, PersonId to, float strength)
{
    strength = std::clamp(strength, -100.0F, 100.0F);
    if (from == to || strength == m_relationships.strength(from, to))
        return;
    m_relationships.setStrength(from, to, strength);
    m_news.changes.push_back({Change::Kind::Strength, {}, from, to});
}

void Society::link(const Claim& relationship, bool isSecret, MomentId origin)
{
    const auto& [kind, a, b, c, d, negated] = relationship;
    const Tie* existing = m_relationships.tie(relationship);
    if (a == b || (existing != nullptr && !existing->isImplied && existing->isSecret == isSecret))
        return;
    m_lexicon[kind].isRelationship = true;
    m_relationships.link(a, b,
                         {kind, true, isSecret, origin, false, existing != nullptr ? existing->weight : std::nullopt},
                         m_lexicon[kind].isOneWay);
    m_news.changes.push_back({Change::Kind::Truth, kind, a, b});
    if (m_lexicon[kind].is)
        implyTies(a, b);
}

void Society::setWeight(const Claim& relationship, std::optional<float> weight)
{
    if (const Tie* tie = m_relationships.tie(relationship); tie != nullptr && tie->weight != weight)
        m_relationships.setWeight(relationship, m_lexicon[relationship.kind].isOneWay, weight);
}

void Society::unlink(const Claim& relationship)
{
    const auto& [kind, a, b, c, d, negated] = relationship;
    if (m_relationships.tie(relationship) == nullptr)
        return;
    m_relationships.unlink(a, b, kind, m_lexicon[kind].isOneWay);
    m_news.changes.push_back({Change::Kind::Truth, kind, a, b});
    implyTies(a, b);
}

void Society::dissolve(const Claim& relationship)
{
    for (const auto& [claim, tie] : tiesBetween(m_relationships, relationship.a, relationship.b)) {
        if (!tie.isImplied && m_lexicon.answers(claim, relationship))
            unlink(claim);
    }
}

void Society::implyTies(PersonId a, PersonId b)
{
    const std::vector<std::pair<Claim, Tie>> ties = tiesBetween(m_relationships, a, b);
    std::map<Claim, Tie> implied;
    for (const auto& [stated, tie] : ties) {
        for (Claim claim = m_lexicon.broader(stated); claim.kind && !tie.isImplied; claim = m_lexicon.broader(claim)) {
            const Tie wanted{claim.kind, true, tie.isSecret, tie.origin, true};
            if (Tie& known = implied.try_emplace(m_lexicon.canonical(claim), wanted).first->second; !tie.isSecret)
                known = wanted;
        }
    }
    for (const auto& [claim, tie] : ties) {
        if (tie.isImplied && !implied.contains(m_lexicon.canonical(claim))) {
            m_relationships.unlink(claim.a, claim.b, claim.kind, m_lexicon[claim.kind].isOneWay);
            m_news.changes.push_back({Change::Kind::Truth, claim.kind, claim.a, claim.b});
        }
    }
    for (const auto& [claim, tie] : implied) {
        if (const Tie* known = m_relationships.tie(claim);
            known == nullptr || (known->isImplied && known->isSecret != tie.isSecret)) {
            m_relationships.link(claim.a, claim.b, tie, m_lexicon[claim.kind].isOneWay);
            m_news.changes.push_back({Change::Kind::Truth, claim.kind, claim.a, claim.b});
        }
    }
}

void Society::estrange(PersonId a, PersonId b)
{
    if (const Bond* bond = m_relationships.bond(a, b); bond == nullptr || !bond->ties.empty())
        return;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
        if (const float strength = m_relationships.strength(from, to); strength != 0)
            m_formerFeelings[{from, to}] = strength;
        setStrength(from, to, 0);
    }
}

void Society::reunite(PersonId a, PersonId b)
{
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
        if (const auto former = m_formerFeelings.extract({from, to}); former && m_relationships.strength(from, to) == 0)
            setStrength(from, to, former.mapped());
    }
}

void Society::setAge(PersonId person, float years)
{
    m_guard.setAge(person.index(), m_agesByStory[person] = std::clamp(years, 0.0F, oldestAge));
    m_news.changes.push_back({.kind = Change::Kind::Arrival, .a = person});
}

bool Society::noteKinship(const Claim& relationship, Kinship::Proof weakest)
{
    const KinSense sense = kinSenseOf(relationship.kind, m_lexicon);
    if (!(sense.relation || sense.makesCouple) || sense.proof > weakest
        || std::ranges::count(m_kinByStory, relationship) > 0)
        return false;
    m_kinByStory.push_back(relationship);
    addKinship(m_guard.kinship, relationship, sense);
    if (!sense.relation)
        return false;
    for (const std::size_t person : m_guard.kinship.kinOf(relationship.a.index()))
        m_news.changes.push_back({.kind = Change::Kind::Arrival, .a = PersonId(person)});
    return true;
}

bool Society::setGuard(RomanceGuard guard)
{
    for (const Claim& relationship : m_kinByStory)
        addKinship(guard.kinship, relationship, kinSenseOf(relationship.kind, m_lexicon));
    for (const auto& [person, years] : m_agesByStory)
        guard.setAge(person.index(), years);
    const bool differs = guard != m_guard;
    m_guard = std::move(guard);
    return differs;
}

void Society::guardAnew(const Scenario& scenario, const std::set<std::string>& ids)
{
    const auto isAmong = [&](PersonId person) { return ids.contains(m_cast[person].id); };
    m_guard.takeAnew(scenario, ids, [this](const std::string& id) { return m_cast.find(id).index(); });
    for (const Claim& relationship : m_kinByStory) {
        if (isAmong(relationship.a) || isAmong(relationship.b))
            addKinship(m_guard.kinship, relationship, kinSenseOf(relationship.kind, m_lexicon));
    }
    for (const auto& [person, years] : m_agesByStory) {
        if (isAmong(person))
            m_guard.setAge(person.index(), years);
    }
}

void Society::recordDeed(const Event& event, Seconds when, std::uint32_t times)
{
    const bool isMutual = isPerson(event.target) && (event.hasTag(words::mutual) || m_lexicon.isSymmetric(event.type));
    if (m_deeds.record(event.deed(), isMutual, event.moment, when, times) || m_lexicon[event.type].isCounted)
        m_news.changes.push_back({Change::Kind::Truth, event.type, event.actor, event.target});
}

} // namespace hearsay
