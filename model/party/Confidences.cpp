#include "party/Confidences.h"

#include "life/Reticence.h"
#include "party/Accounts.h"
#include "story/explaining/Clues.h"
#include "story/explaining/Rumours.h"

namespace hearsay::party {
namespace {

constexpr std::size_t mostOfEach = 4;
constexpr float hatred = -30;

/// Unset if it did them no harm.
std::optional<Confidences::Grudge> grudgeOver(const Claim& claim, const Evening& evening)
{
    const Society& society = evening.society();
    const Meaning& meaning = society.lexicon()[claim.kind];
    const std::optional<Deed> deed = society.deeds().find(claim);
    const Moment* moment = deed && deed->latest ? &society.chronicle()[deed->latest] : nullptr;
    const Event* event = moment != nullptr ? moment->event.get() : nullptr;
    if (!mayBeMotive(claim, meaning) || !(meaning.isMisdeed || (event != nullptr && event->hasTag(words::harm))))
        return std::nullopt;
    Confidences::Grudge grudge{claim};
    for (const MomentId cause : event != nullptr && event->targetNotices ? moment->causes : std::vector<MomentId>()) {
        const std::uint32_t story = society.chronicle()[cause].story;
        for (const Speech& speech : story > 0 ? evening.run->stories()[story - 1].speech : std::vector<Speech>())
            grudge.words = speech.speaker == claim.a ? speech.text : grudge.words;
    }
    return grudge;
}

std::vector<TimedDeed> doingsOf(PersonId guest, const Evening& evening)
{
    std::vector<TimedDeed> doings;
    for (const EventPtr& event : evening.deeds()) {
        const Claim deed = event->deed();
        const Meaning& meaning = evening.society().lexicon()[deed.kind];
        const bool isTheirs = event->actor == guest || (event->target == guest && event->hasTag(words::mutual));
        const bool looksBad = isSuspicious(deed, meaning) || meaning.isMisdeed || (meaning.isRomantic && event->about)
                              || (evening.weapon && deed.involves(evening.weapon));
        const bool isRepeat = !words::isOfWorld(deed.kind) && std::ranges::count(doings, deed, &TimedDeed::deed) > 0;
        if (isTheirs && looksBad && !isRepeat && isFitFor(guest, deed, evening))
            doings.push_back(evening.timed(*event));
    }
    doings.erase(doings.begin(), doings.end() - static_cast<std::ptrdiff_t>(std::min(doings.size(), mostOfEach + 1)));
    return doings;
}

bool isWorthPassingOn(const Claim& claim, const Evening& evening)
{
    const Meaning& meaning = evening.society().lexicon()[claim.kind];
    return meaning.interest >= Meaning().interest && claim.kind != evening.killing->type
           && (!words::isOfWorld(claim.kind) || isSuspicious(claim, meaning));
}

} // namespace

Confidences confidencesOf(const Account& account, const Evening& evening)
{
    const Society& society = evening.society();
    const PersonId guest = account.guest;
    const Want& want = society.cast().wantOf(guest);
    Confidences own{.hatesVictim = society.relationships().strength(guest, evening.victim()) <= hatred
                                   || (want.kind == "revenge" && want.of == evening.victim()),
                    .doings = doingsOf(guest, evening)};
    for (const Secret* secret : society.canon().secretsAbout(society.cast()[guest].id)) {
        if (!secret->isFalse)
            own.secrets.push_back(society.claimOf(*secret));
    }
    for (const Belief& belief : society.privateKnowledgeOf(guest)) {
        const Claim& claim = belief.claim;
        if (!society.isHeld(belief) || claim.negated || !isFitFor(guest, claim, evening)
            || claim.kind == evening.killing->type
            || std::ranges::count(own.secrets, claim) + std::ranges::count(own.doings, claim, &TimedDeed::deed)
                       + std::ranges::count(account.seen, claim, &TimedDeed::deed)
                   > 0)
            continue;
        const auto grudge = claim.a == evening.victim() && claim.b == guest ? grudgeOver(claim, evening) : std::nullopt;
        if (grudge) {
            own.grudges.push_back(*grudge);
        } else if (society.isOwnAffair(claim, guest)) {
            if (belief.isTrue && isDamaging(claim, society.lexicon()))
                own.secrets.push_back(claim);
        } else if (isWorthPassingOn(claim, evening)) {
            const Evidence evidence = convincingEvidence(belief, society).value_or(Evidence());
            own.heard.push_back({claim, evidence.how, evidence.from});
        }
    }
    std::ranges::stable_sort(own.heard, std::greater(), [&](const Confidences::Hearsay& each) {
        return society.lexicon()[each.claim.kind].interest;
    });
    own.heard.resize(std::min(own.heard.size(), mostOfEach));
    return own;
}

} // namespace hearsay::party
