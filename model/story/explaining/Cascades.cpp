#include "story/explaining/Cascades.h"

namespace hearsay {

std::size_t Cascade::tellings() const
{
    return static_cast<std::size_t>(
        std::ranges::count_if(links, [](const Link& link) { return link.teller.has_value(); }));
}

std::vector<Cascade> widestCascades(const Society& society, std::size_t most)
{
    std::map<Claim, Cascade> cascades;
    std::map<std::pair<Claim, PersonId>, std::size_t> linkOf;
    for (const Moment& moment : society.chronicle().moments()) {
        if (moment.kind != Moment::Kind::Evidence || !moment.event
            || society.lexicon()[moment.claim.kind].interest == 0)
            continue;
        const Claim claim = society.lexicon().canonical(moment.claim);
        if (linkOf.contains({claim, moment.who}))
            continue;
        Cascade& cascade = cascades.try_emplace(claim, Cascade{claim, moment.verdict}).first->second;
        cascade.lastVerdict = moment.verdict;
        Cascade::Link link{moment.who, moment.t, moment.how};
        if (moment.from && moment.from != moment.who) {
            const auto [teller, isNew] = linkOf.try_emplace({claim, moment.from}, cascade.links.size());
            if (isNew)
                cascade.links.push_back({.who = moment.from, .t = moment.t, .isConvinced = false});
            link.teller = teller->second;
        }
        linkOf[{claim, moment.who}] = cascade.links.size();
        cascade.links.push_back(link);
    }
    std::vector<Cascade> widest;
    for (Cascade& cascade : std::views::values(cascades)) {
        if (cascade.tellings() >= 3)
            widest.push_back(std::move(cascade));
    }
    std::ranges::stable_sort(widest, std::greater(), &Cascade::tellings);
    widest.resize(std::min(widest.size(), most));
    return widest;
}

} // namespace hearsay
