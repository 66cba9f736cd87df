#include "story/explaining/Adoptions.h"

#include "story/explaining/Rumours.h"

#include <unordered_map>

namespace hearsay {
namespace {

constexpr std::string_view bySlip = "misremembered";

/// Those of one claim.
class Adopters {
public:
    /// Each person's earliest counts. A slip keeps the evidence for the old version, which says nothing of the new.
    void note(PersonId holder, Seconds t, std::string_view how, PersonId from)
    {
        const Adoption adoption{holder, t, how, from == holder ? PersonId() : from};
        if (const auto [known, isNew] = m_indexOf.try_emplace(holder.index(), m_all.size()); isNew)
            m_all.push_back(adoption);
        else if (Adoption& earlier = m_all[known->second]; t < earlier.t && earlier.how != bySlip)
            earlier = adoption;
    }

    std::vector<Adoption> traced() &&
    {
        std::vector<Adoption*> chain;
        for (Adoption& each : m_all) {
            Adoption* teller = &each;
            for (; teller != nullptr && !teller->root; teller = tellerOf(*teller)) {
                teller->root = teller->from ? teller->from : teller->holder;
                teller->depth = teller->from ? 1 : 0;
                chain.push_back(teller);
            }
            for (; !chain.empty(); chain.pop_back()) {
                if (teller != nullptr)
                    std::tie(chain.back()->root, chain.back()->depth) = std::pair(teller->root, teller->depth + 1);
                teller = chain.back();
            }
        }
        std::ranges::stable_sort(m_all, {}, [](const Adoption& each) { return std::pair(each.t, each.depth); });
        return std::move(m_all);
    }

private:
    /// Null for one who had not come to believe it by then, such as a liar.
    Adoption* tellerOf(const Adoption& adoption)
    {
        const auto found = adoption.from ? m_indexOf.find(adoption.from.index()) : m_indexOf.end();
        return found != m_indexOf.end() && m_all[found->second].t <= adoption.t ? &m_all[found->second] : nullptr;
    }

    std::vector<Adoption> m_all;
    std::unordered_map<std::size_t, std::size_t> m_indexOf;
};

} // namespace

std::map<Claim, std::vector<Adoption>> adoptionsIn(const Society& society)
{
    std::map<Claim, Adopters> adopters;
    const auto wordFor = [](How how) { return howNames[static_cast<std::size_t>(how)]; };
    for (const Moment& moment : society.chronicle().moments()) {
        if (moment.kind == Moment::Kind::Evidence && moment.event)
            adopters[society.lexicon().canonical(moment.claim)].note(moment.who, moment.t, wordFor(moment.how),
                                                                     moment.from);
        else if (moment.kind == Moment::Kind::Misremembered)
            adopters[society.lexicon().canonical(moment.claim)].note(moment.who, moment.t, bySlip, {});
    }
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        for (const Belief& belief : society.minds().of(PersonId(i))) {
            if (const std::optional<Evidence> piece = convincingEvidence(belief, society))
                adopters[belief.claim].note(PersonId(i), piece->t, wordFor(piece->how), piece->from);
        }
    }
    std::map<Claim, std::vector<Adoption>> adoptions;
    for (auto& [claim, each] : adopters)
        adoptions.emplace(claim, std::move(each).traced());
    return adoptions;
}

} // namespace hearsay
