#include "story/explaining/Rumours.h"

#include <map>
#include <ranges>

namespace hearsay {
namespace {

/// Whether a belief's evidence leads back through a slip of memory to the rumour.
bool descendsFrom(const Belief& belief, const Claim& rumour, const Society& society)
{
    std::set<MomentId> unvisited{belief.moment};
    bool hasSlipped = false;
    for (int left = 200; left > 0 && !unvisited.empty(); --left) {
        const Moment& moment = society.chronicle()[unvisited.extract(std::prev(unvisited.end())).value()];
        if (hasSlipped && moment.kind == Moment::Kind::Evidence && society.lexicon().canonical(moment.claim) == rumour)
            return true;
        hasSlipped = hasSlipped || moment.kind == Moment::Kind::Misremembered;
        if (moment.claim.kind == rumour.kind || (moment.event && moment.event->type == words::tell))
            unvisited.insert(moment.causes.begin(), moment.causes.end());
    }
    return false;
}

Attitude::Kind kindOf(const Belief& belief, const Claim& rumour, const Society& society)
{
    using enum Attitude::Kind;
    if (!society.isHeld(belief) || belief.claim.kind != rumour.kind)
        return Unaware;
    if (belief.claim == rumour || belief.claim == rumour.opposite())
        return belief.claim.negated ? Denies : Believes;
    return !belief.claim.negated
                   && (society.lexicon().areRivals(rumour, belief.claim)
                       || (belief.moment && descendsFrom(belief, rumour, society)))
               ? Garbled
               : Unaware;
}

Attitude attitudeOf(PersonId person, const Claim& rumour, const Society& society)
{
    Attitude attitude;
    for (const Belief& belief : society.minds().of(person)) {
        const Attitude::Kind kind = kindOf(belief, rumour, society);
        if (kind == Attitude::Kind::Unaware || (attitude.kind != Attitude::Kind::Unaware && attitude.kind < kind))
            continue;
        const Evidence convincing = convincingEvidence(belief, society).value_or(Evidence());
        attitude = {kind, convincing.how, convincing.from, belief.moment, belief.claim};
    }
    if (attitude.kind != Attitude::Kind::Unaware || !rumour.involves(person))
        return attitude;
    for (const Claim& version : {rumour, rumour.opposite()}) {
        if (const std::optional<Stance> sure = society.certainty(person, version); sure && sure->isHeld())
            return {version.negated ? Attitude::Kind::Denies : Attitude::Kind::Believes,
                    How::Own,
                    {},
                    sure->moment,
                    version};
    }
    return attitude;
}

/// Whoever lied to bring somebody to this belief.
PersonId liarBehind(const Belief& belief, const Society& society)
{
    for (const Evidence& piece : belief.evidence) {
        const Event* event = piece.event ? society.chronicle()[piece.event].event.get() : nullptr;
        if (event != nullptr && event->hasTag(words::lie))
            return event->actor;
    }
    return {};
}

} // namespace

std::optional<Evidence> convincingEvidence(const Belief& belief, const Society& society)
{
    if (belief.evidence.empty())
        return std::nullopt;
    const Evidence& first = belief.evidence.front();
    if (!first.conviction) // One's own secret has no such moment.
        return society.isHeld(belief) ? std::optional(first) : std::nullopt;
    const Moment& moment = society.chronicle()[first.conviction];
    return Evidence{moment.t, {}, moment.from, moment.how};
}

std::vector<Claim> rumoursIn(const Society& society, std::size_t most)
{
    std::map<Claim, float> talk;
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        for (const Belief& belief :
             society.cast().isAdmitted(PersonId(i)) ? society.privateKnowledgeOf(PersonId(i)) : std::vector<Belief>()) {
            if (const float interest = society.lexicon()[belief.claim.kind].interest;
                society.isHeld(belief) && interest > 0)
                talk[society.lexicon().canonical(belief.claim.negated ? belief.claim.opposite() : belief.claim)] +=
                    interest;
        }
    }
    std::vector<std::pair<Claim, float>> ranked(talk.begin(), talk.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<Claim, float>::second);
    const auto best = ranked | std::views::take(most) | std::views::keys;
    return {best.begin(), best.end()};
}

std::vector<Attitude> attitudesTo(const Claim& rumour, const Society& society)
{
    const Claim claim = society.lexicon().canonical(rumour);
    std::vector<Attitude> attitudes(society.cast().size());
    for (std::size_t i = 0; i < attitudes.size(); ++i)
        attitudes[i] = society.cast().isAdmitted(PersonId(i)) ? attitudeOf(PersonId(i), claim, society) : Attitude();
    for (std::size_t i = 0; i < attitudes.size(); ++i) {
        for (const Belief& belief : society.minds().of(PersonId(i))) {
            const PersonId liar = belief.claim == claim ? liarBehind(belief, society) : PersonId();
            if (liar && attitudes[liar.index()].kind != Attitude::Kind::Believes) {
                attitudes[liar.index()].hasInvented = true;
                attitudes[liar.index()].moment = belief.moment;
            }
        }
    }
    return attitudes;
}

std::optional<Claim> claimFrom(const WrittenClaim& written, const Society& society)
{
    const Word kind = society.lexicon().find(written.kind);
    Subjects subjects;
    for (std::size_t i = 0; kind && i < written.about.size(); ++i) {
        subjects[i] = society.cast().find(written.about[i], society.lexicon().sortsAt(kind, i));
        if (!subjects[i] && !written.about[i].empty())
            return std::nullopt;
    }
    return kind ? std::optional(Claim::about(kind, subjects, written.negated)) : std::nullopt;
}

} // namespace hearsay
