#include "inspector/PlayCase.h"

#include "core/Text.h"
#include "running/Notebook.h"
#include "simulation/Simulation.h"
#include "story/explaining/Clues.h"
#include "story/wording/Narrator.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

QString sentenceOf(const Belief& belief, const Narrator& narrator)
{
    return toQt(capitalised(narrator.say(belief.claim))
                + narrator.whereAndWhen(belief.circumstances, {}, belief.claim));
}

bool isHeardFrom(const Belief& belief, PersonId teller)
{
    return std::ranges::count(belief.evidence, teller, &Evidence::from) > 0;
}

bool isSeen(const Belief& belief)
{
    return std::ranges::any_of(belief.evidence, [](const Evidence& piece) { return piece.how <= How::Seen; });
}

QString sourceOfBelief(const Belief& belief, const Society& society, const Narrator& narrator)
{
    std::vector<std::string> names;
    for (const Evidence& piece : belief.evidence) {
        if (piece.from && society.cast().isAdmitted(piece.from)
            && std::ranges::count(names, narrator.nameOf(piece.from)) == 0)
            names.push_back(narrator.nameOf(piece.from));
    }
    return isSeen(belief)  ? QObject::tr("You saw it")
           : names.empty() ? QString()
                           : QObject::tr("Heard from %1").arg(toQt(listed(names)));
}

class Unraveller {
public:
    Unraveller(const Simulation& run, PersonId player, const Claim& deed)
        : m_run(run), m_society(run.society()), m_narrator(Narrator(m_society, run.rules().claims).everyday()),
          m_player(player), m_deed(deed), m_culprit(deed.a)
    {
        for (const Belief& belief : m_society.minds().of(m_culprit)) {
            if (!belief.claim.negated && m_society.isTrue(belief.claim))
                m_memories.push_back(&belief);
            if (belief.claim.kind == deed.kind && belief.claim.a == m_culprit && m_society.isTrue(belief.claim)
                && !belief.claim.negated)
                m_victims.insert(belief.claim.b);
        }
        m_victims.insert(deed.b);
        m_victims.erase(SubjectId());
        std::ranges::stable_sort(m_memories, {}, [](const Belief* belief) { return belief->circumstances.when; });
    }

    [[nodiscard]] Solution solution() const
    {
        const Identity& culprit = m_society.cast()[m_culprit];
        Solution solution{culprit.id,
                          {{toQt(capitalised(m_narrator.say(m_deed))), toQt(capitalised(culprit.role)), culprit.id}}};
        for (const Belief* memory : m_memories) {
            const Claim& claim = memory->claim;
            const Meaning& meaning = m_society.lexicon()[claim.kind];
            if (m_victims.contains(claim.a) && claim.b == m_culprit && mayBeMotive(claim, meaning))
                solution.why.push_back({sentenceOf(*memory, m_narrator)});
            else if (claim.a == m_culprit
                     && (claim.kind == m_deed.kind || claim.kind == words::take || claim.kind == words::hide))
                solution.how.push_back(
                    {sentenceOf(*memory, m_narrator), claim.kind == m_deed.kind ? storyOf(claim) : QString()});
        }
        for (const Clue& clue : evidenceFor(m_deed, m_culprit, m_player, m_run)) {
            if (clue.claim != m_deed && m_society.isTrue(clue.claim))
                solution.clues.push_back({clue.words, clue.source});
        }
        solution.lies = lies();
        return solution;
    }

private:
    [[nodiscard]] QString storyOf(const Claim& claim) const
    {
        const Chronicle& chronicle = m_society.chronicle();
        const std::optional<Deed> deed = m_society.deeds().find(claim);
        for (const MomentId cause : deed && deed->latest ? chronicle[deed->latest].causes : std::vector<MomentId>()) {
            if (!chronicle.isBeforeSave(cause) && chronicle[cause].story > 0)
                return toQt(m_run.stories()[chronicle[cause].story - 1].text);
        }
        return {};
    }

    [[nodiscard]] std::vector<Solution::Line> lies() const
    {
        std::vector<Solution::Line> lines;
        std::set<std::pair<PersonId, Claim>> told;
        for (const Moment& moment : m_society.chronicle().moments()) {
            const Event* event = moment.kind == Moment::Kind::Happened ? moment.event.get() : nullptr;
            if (event == nullptr || event->target != m_player || !event->about || !event->hasTag(words::lie))
                continue;
            const Claim& lie = *event->about;
            const bool isOfCase = lie.involves(m_culprit) || std::ranges::any_of(m_victims, [&](SubjectId victim) {
                                      return lie.involves(victim);
                                  });
            if (isOfCase && !m_society.isTrue(lie) && told.emplace(event->actor, lie).second)
                lines.push_back(
                    {QObject::tr("%1 said that %2")
                         .arg(toQt(m_narrator.nameOf(event->actor)), toQt(m_narrator.after(event->actor).say(lie))),
                     truthBehind(lie, event->actor), m_society.cast()[event->actor].id});
        }
        return lines;
    }

    /// What they knew instead, if they only changed a detail.
    [[nodiscard]] QString truthBehind(const Claim& lie, PersonId liar) const
    {
        const Stance known = m_society.stance(liar, {lie.kind, lie.a, lie.b});
        return !lie.negated && lie.c && known.isHeld() && m_society.isTrue(known.claim)
                   ? QObject::tr("In truth, %1").arg(toQt(m_narrator.after(liar).say(known.claim)))
                   : QString();
    }

    const Simulation& m_run;
    const Society& m_society;
    Narrator m_narrator;
    PersonId m_player;
    Claim m_deed;
    PersonId m_culprit;
    std::set<SubjectId> m_victims;
    std::vector<const Belief*> m_memories; ///< The culprit's true ones, in order of time.
};

} // namespace

std::vector<Clue> evidenceFor(const Claim& charge, PersonId accused, PersonId player, const Simulation& run)
{
    const Society& society = run.society();
    const Narrator narrator = Narrator(society, run.rules().claims).everyday();
    const bool isWhodunit = society.lexicon()[charge.kind].hasOneCulprit;
    std::vector<Clue> clues;
    for (const Belief& belief : society.minds().of(player)) {
        const Claim& claim = belief.claim;
        const QString source = sourceOfBelief(belief, society, narrator);
        if (claim == charge) {
            if (!isWhodunit || isSeen(belief) || belief.circumstances.place)
                clues.push_back({claim, sentenceOf(belief, narrator), source});
        } else if (!isWhodunit || claim.a != accused) {
            continue;
        } else if (!claim.negated) {
            if (isSuspicious(claim, society.lexicon()[claim.kind]))
                clues.push_back({claim, sentenceOf(belief, narrator), source});
        } else if (const Belief* said = society.minds().find(player, claim.opposite());
                   said != nullptr && isHeardFrom(*said, accused) && claim.kind != charge.kind) {
            clues.push_back({claim,
                             QObject::tr("%1, whatever %2 says")
                                 .arg(toQt(capitalised(narrator.say(claim))), toQt(narrator.nameOf(accused))),
                             source});
        }
    }
    return clues;
}

std::optional<Solution> solutionFor(PersonId player, const Simulation& run)
{
    const Society& society = run.society();
    const Chronicle& chronicle = society.chronicle();
    std::size_t first = chronicle.size(); // No confession comes before the player first hears of the deed.
    for (const Belief& belief : society.minds().of(player)) {
        const Meaning& meaning = society.lexicon()[belief.claim.kind];
        const MomentId heard = belief.evidence.empty() ? MomentId() : belief.evidence.front().event;
        if (meaning.isMisdeed && meaning.hasOneCulprit && !belief.claim.negated && belief.isTrue)
            first = std::min<std::size_t>(first, heard ? heard.index() : 0);
    }
    std::optional<Claim> deed;
    for (const Moment& moment : chronicle.moments(std::max(first, chronicle.firstSinceSave()))) {
        if (moment.kind == Moment::Kind::Happened && moment.event->actor != player && moment.event->isNoticedBy(player)
            && isConfession(*moment.event, society))
            deed = moment.event->about;
    }
    return deed ? std::optional(Unraveller(run, player, *deed).solution()) : std::nullopt;
}

} // namespace hearsay
