#include "life/Answers.h"

#include "life/Reticence.h"
#include "society/Learning.h"
#include "society/Witnessing.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace hearsay {
namespace {

class Answerer {
public:
    Answerer(Society& society, const Whereabouts& whereabouts, const Question& question)
        : m_society(society), m_whereabouts(whereabouts), m_question(question), m_tuning(society.tuning().answers),
          m_self(question.asked), m_honesty(society.cast().number(m_self, words::honesty) / 100),
          m_liking(society.relationships().strength(m_self, question.asker) / 100)
    {
    }

    void answer()
    {
        std::vector<Belief> known = m_society.privateKnowledgeOf(m_self);
        std::erase_if(known, [this](const Belief& belief) { return !bearsOnQuestion(belief); });
        std::ranges::stable_sort(known, std::greater(),
                                 [this](const Belief& belief) { return interestOf(belief, m_society.lexicon()); });
        for (const Belief& belief : known)
            isOwnSecret(belief) ? guard(belief.claim) : share(belief);
        if (m_society.sightings().areUsed && !m_society.isInfant(m_self)
            && (!m_hasSomethingToHide || m_question.about == m_self))
            shareSightings();
        if (m_hasSpoken)
            return;
        const bool isKeepingQuiet = m_hasSomethingToHide || m_hasHeldBack;
        if (isKeepingQuiet && !isLiar())
            say({.tags = {words::refusal}});
        else
            say({.tags = isKeepingQuiet ? std::vector{words::ignorance, words::lie} : std::vector{words::ignorance}});
    }

private:
    [[nodiscard]] bool isLiar() const { return 100 * m_honesty < m_tuning.liarsBelow; }

    [[nodiscard]] bool bearsOnQuestion(const Belief& belief) const
    {
        const Meaning& meaning = m_society.lexicon()[belief.claim.kind];
        const RomanceGuard& guard = m_society.guard();
        return m_society.isHeld(belief) && !m_society.isInfant(m_self)
               && (belief.claim.involves(m_question.about) || belief.circumstances.place == m_question.about)
               && (meaning.interest > 0 || belief.isLasting)
               && (!meaning.isRomantic || (guard.isAdult(m_self.index()) && guard.isAdult(m_question.asker.index())));
    }

    [[nodiscard]] bool isDamaging(const Claim& claim) const { return hearsay::isDamaging(claim, m_society.lexicon()); }

    /// Somebody with no honesty at all takes anything that they have done for a secret.
    [[nodiscard]] bool isOwnSecret(const Belief& belief) const
    {
        return isGuiltySecret(belief, m_self, m_society)
               || (!belief.claim.negated && m_society.isOwnAffair(belief.claim, m_self)
                   && (m_honesty == 0
                       || (belief.circumstances.when
                           && putsAtTheScene(belief.circumstances.place, *belief.circumstances.when,
                                             *belief.circumstances.when))));
    }

    /// Of a misdeed of their own.
    [[nodiscard]] bool putsAtTheScene(SubjectId place, float from, float to) const
    {
        return place && std::ranges::any_of(m_society.minds().of(m_self), [&](const Belief& deed) {
                   const auto& [where, when] = deed.circumstances;
                   return deed.isLasting && deed.claim.a == m_self && where == place && when
                          && *when > from - m_tuning.aboutThen && *when < to + m_tuning.aboutThen;
               });
    }

    /// When they last learnt of a death, or else now.
    [[nodiscard]] float timeOfAlarm() const
    {
        auto alarm = static_cast<float>(m_society.now());
        for (const Belief& belief : m_society.minds().of(m_self)) {
            if (m_society.isHeld(belief) && m_society.lexicon().answers(belief.claim, {words::dead}))
                alarm = static_cast<float>(belief.evidence.front().t);
        }
        return alarm;
    }

    [[nodiscard]] bool passes(const Claim& claim, std::string_view test, float chance) const
    {
        const Cast& cast = m_society.cast();
        Random luck =
            cast[m_self].luck.with(test).with(cast[m_question.asker].luck).with(m_society.lexicon().text(claim.kind));
        for (const SubjectId subject : claim.subjects())
            luck = subject ? luck.with(cast[subject].luck) : luck;
        return luck.chance(chance);
    }

    /// `hurt` is whom it would hurt, if anybody.
    [[nodiscard]] float willingness(PersonId hurt) const
    {
        const float dearness = std::max(0.0F, m_society.relationships().strength(m_self, hurt)) / 100;
        const float looseness =
            m_tuning.openness + m_tuning.byGossip * m_society.cast().number(m_self, words::gossip) / 100;
        return mix(looseness - m_tuning.byLoyalty * dearness, 1.0F, m_honesty) + m_tuning.byLiking * m_liking;
    }

    /// Nobody volunteers a denial. It comes when the asker has heard something, and puts it to them.
    void denyIfPutToThem(const Claim& claim)
    {
        if (isLiar() && m_society.stance(m_question.asker, claim).confidence > 0)
            say({.tags = {words::lie}, .about = claim.opposite()});
    }

    void guard(const Claim& secret)
    {
        if (passes(secret, "confession", m_tuning.confession * square(m_honesty) * m_liking)) {
            say({.about = secret});
            return;
        }
        m_hasSomethingToHide = true;
        denyIfPutToThem(secret);
        if (isLiar() && m_society.lexicon()[secret.kind].hasOneCulprit && m_question.about != m_self)
            blameAnother(secret);
    }

    void blameAnother(Claim deed)
    {
        float lowest = 0;
        const Claim truth = deed;
        for (const auto& [other, bond] : m_society.relationships().bondsOf(m_self)) {
            if (bond->strength < lowest && other != m_question.asker && !truth.involves(other)
                && m_society.cast().isOnStage(other)) {
                lowest = bond->strength;
                deed.a = other;
            }
        }
        if (deed != truth)
            say({.about = deed});
    }

    void share(const Belief& belief)
    {
        if (!passes(belief.claim, "telling", willingness(isDamaging(belief.claim) ? belief.claim.a : PersonId()))) {
            m_hasHeldBack = true;
            if (isDamaging(belief.claim) && m_society.relationships().strength(m_self, belief.claim.a) > 0)
                denyIfPutToThem(belief.claim);
            return;
        }
        const PersonId source =
            belief.isFirstHand || belief.evidence.empty() ? PersonId() : belief.evidence.front().from;
        say({.about = belief.claim,
             .source = source && passes(belief.claim, "source", willingness(source)) ? source : PersonId()});
    }

    /// Of a person, where they were seen; of a place, who was seen there; of oneself, whom one was with. The last
    /// before
    /// the alarm are the ones that come to mind.
    void shareSightings()
    {
        std::vector<Sighting> seen;
        std::ranges::copy_if(m_society.sightings().of(m_self), std::back_inserter(seen), [this](const Sighting& each) {
            return each.place && each.saw != m_question.asker && !putsAtTheScene(each.place, each.from, each.to)
                   && (each.saw == m_question.about || each.place == m_question.about || m_question.about == m_self);
        });
        if (seen.empty()
            || !passes({words::sighting, m_question.about}, "telling", willingness({}) + m_tuning.openness)) {
            m_hasHeldBack = m_hasHeldBack || !seen.empty();
            return;
        }
        const float alarm = timeOfAlarm();
        std::erase_if(seen, [&](const Sighting& each) { return each.from >= alarm; });
        std::ranges::stable_sort(seen, std::greater(), [&](const Sighting& each) { return std::min(each.to, alarm); });
        seen.resize(std::min(seen.size(), m_tuning.mostSightings));
        std::ranges::stable_sort(seen, {}, &Sighting::from);
        for (const Sighting& each : seen)
            say({.about = Claim{words::sighting, m_self, each.saw, each.place},
                 .told = {each.place, each.from},
                 .toldUntil = each.to});
    }

    void say(Event event)
    {
        event.type = words::tell;
        event.actor = m_self;
        event.target = m_question.asker;
        event.tags.insert(event.tags.begin(), words::answer);
        if (canHappen(m_society, event)) {
            enact(m_society, m_whereabouts, std::move(event), Discretion::Openly, m_question.moment);
            m_hasSpoken = true;
        }
    }

    Society& m_society;
    const Whereabouts& m_whereabouts;
    Question m_question;
    const Tuning::Answers& m_tuning;
    PersonId m_self;
    float m_honesty;
    float m_liking;
    bool m_hasSpoken = false;
    bool m_hasHeldBack = false;
    bool m_hasSomethingToHide = false;
};

} // namespace

void answerQuestions(Society& society, const Whereabouts& whereabouts)
{
    std::vector<Question> waiting;
    for (const Question& question : society.takeQuestions()) {
        if (!isDue(question.t + society.tuning().answers.pause, society.now()))
            waiting.push_back(question);
        else if (society.cast().isOnStage(question.asked))
            Answerer(society, whereabouts, question).answer();
    }

    for (const Question& question : waiting)
        society.ask(question);
}

} // namespace hearsay
