#include "story/tales/Tales.h"

#include "core/Letters.h"
#include "core/Text.h"
#include "story/explaining/StoryThreads.h"
#include "story/tales/Prose.h"
#include <algorithm>
#include <cmath>
#include <iterator>
#include <ranges>
#include <utility>

namespace hearsay {
namespace {

/// Who passed a belief along, from whoever had it first to its holder. Each moment is a piece of evidence.
std::vector<const Moment*> grapevineOf(const Story& story, const Chronicle& chronicle)
{
    constexpr std::size_t longest = 6;
    const auto evidenceAmong = [&](const Moment& effect, PersonId who) {
        const auto isTheirs = [&](MomentId id) {
            const Moment& moment = chronicle[id];
            return moment.kind == Moment::Kind::Evidence && moment.who == who
                   && (moment.claim == *story.claim || moment.claim == story.claim->reversed());
        };
        const auto found = std::ranges::find_if(effect.causes, isTheirs);
        return found == effect.causes.end() ? nullptr : &chronicle[*found];
    };
    std::vector<const Moment*> chain;
    for (const Moment* piece = evidenceAmong(chronicle[story.moment], story.holder);
         piece != nullptr && chain.size() < longest;) {
        if (std::ranges::count(chain, piece->who, &Moment::who) > 0)
            break;
        chain.insert(chain.begin(), piece);
        piece = piece->from && !piece->causes.empty() ? evidenceAmong(chronicle[piece->causes.back()], piece->from)
                                                      : nullptr;
    }
    return chain;
}

using Beats = std::vector<const Story*>;

class Teller {
public:
    Teller(const Society& society, const ClaimWordings& claims, const Beats& beats)
        : m_society(society), m_claims(claims), m_beats(beats), m_prose(society, claims)
    {
    }

    /// It `mayAdd` what its stories leave unsaid: how word got round, and what is really so.
    const Prose& tell(bool mayAdd)
    {
        for (std::size_t i = 0; i < m_beats.size(); ++i) {
            const Story& story = *m_beats[i];
            const bool hasComeRound = mayAdd && story.claim && addGrapevine(story);
            m_prose.add(story, i == 0 || hasComeRound ? "" : linkBetween(*m_beats[i - 1], story));
            if (mayAdd && story.truth && m_misled == nullptr && !isPutRightAtOnce(i))
                addWhatIsUnknown(story);
        }
        if (m_misled != nullptr && m_misled != m_beats.back() && m_beats.back()->isEnding && isStillWrong(*m_misled))
            m_prose.add(m_prose.phrase("tale-none-the-wiser", {capitalised(m_prose.subject(m_misled->holder))}));
        return m_prose;
    }

private:
    [[nodiscard]] bool isPutRightAtOnce(std::size_t beat) const
    {
        return m_beats[beat]->truth->negated && beat + 1 < m_beats.size() && isReversal(*m_beats[beat + 1]);
    }

    /// A chain of gossip is one sentence.
    bool addGrapevine(const Story& story)
    {
        std::vector<const Moment*> chain = grapevineOf(story, m_society.chronicle());
        if (chain.size() > 1
            && std::ranges::count(story.people, chain.back()->from) > 0) // The story tells of the last step.
            chain.pop_back();
        const bool knewAlready = std::ranges::any_of(m_beats, [&](const Story* earlier) {
            return earlier->id < story.id && earlier->holder == story.holder && earlier->claim == story.claim;
        });
        if (chain.size() < 3 || knewAlready || std::exchange(m_hasGrapevine, true))
            return false;
        const bool isNews = std::ranges::none_of(m_beats, [&](const Story* earlier) {
            return earlier->id < story.id && earlier->claim && earlier->claim->kind == story.claim->kind;
        });
        if (isNews)
            m_prose.add(m_prose.phrase("tale-word-goes-round", {m_prose.say(*story.claim)}));
        std::vector<std::string> names;
        for (const Moment* piece : chain)
            names.push_back(m_prose.nameOf(piece->who));
        m_prose.add(m_prose.phrase(
            "tale-passes", {names.front(), listed(std::span(names).subspan(1, names.size() - 2)), names.back()}));
        return true;
    }

    void addWhatIsUnknown(const Story& story)
    {
        const Claim& truth = *story.truth;
        const auto toldOfIt = [&](const Story* earlier) {
            return earlier->id < story.id
                   && std::ranges::any_of(
                       earlier->outcomes,
                       [&](const Outcome& outcome) {
                           return outcome.name == m_society.lexicon().text(truth.kind)
                                  && outcome.kind == Outcome::Kind::Event;
                       });
        };
        m_misled = &story;
        const auto wording = m_claims.find(truth.kind);
        if (truth.negated && wording != m_claims.end() && wording->second.denial)
            m_prose.add(m_prose.phrase("tale-in-fact", {m_prose.say(truth)}, story.id));
        else if (truth.negated)
            m_prose.add(m_prose.phrase("tale-untrue"));
        else if (std::ranges::none_of(m_beats, toldOfIt)) // The reader knows already.
            addTruthOf(story);
    }

    void addTruthOf(const Story& story)
    {
        const std::string holder = m_prose.subject(story.holder);
        m_prose.add(m_prose.phrase("tale-unknown", {holder, m_prose.say(*story.truth, story.holder)}));
    }

    [[nodiscard]] bool isStillWrong(const Story& story) const
    {
        const auto learnsBetter = [&](const Story* later) {
            return later->id > story.id && (isReversal(*later) || later->verdict == Verdict::Correct);
        };
        return !story.truth->negated && m_society.stance(story.holder, *story.truth).confidence == 0
               && std::ranges::none_of(m_beats, learnsBetter);
    }

    /// None is used twice.
    std::string linkBetween(const Story& before, const Story& after)
    {
        constexpr Seconds atOnce = 45, muchLater = 240;
        const Seconds gap = after.t - before.t;
        const bool isElsewhere = std::ranges::find_first_of(after.people, before.people) == after.people.end();
        const std::string_view link = after.isEnding && m_beats.size() > 3 ? "tale-at-last"
                                      : gap > muchLater                    ? "tale-later"
                                      : isElsewhere                        ? "tale-meanwhile"
                                      : isReversal(after)                  ? "tale-then"
                                                                           : "tale-soon";
        return gap >= atOnce && m_links.insert(link).second ? m_prose.phrase(link, {}, after.id) : "";
    }

    const Society& m_society;
    const ClaimWordings& m_claims;
    const Beats& m_beats;
    Prose m_prose;
    const Story* m_misled = nullptr;
    bool m_hasGrapevine = false;
    std::set<std::string_view> m_links;
};

Tale taleOf(std::string title, const Prose& prose, const Beats& beats)
{
    Tale tale{std::move(title), prose.text(), 0, prose.people()};
    std::ranges::transform(beats, std::back_inserter(tale.stories), &Story::id);
    return tale;
}

std::string introductionOf(PersonId person, Prose& prose, const Society& society, const Narrator& narrator)
{
    const std::string role = narrator.nameOf(person, "role");
    const Fate fate = society.cast().fateOf(person);
    const std::string name =
        prose.nameOf(person)
        + (role.starts_with("the ") && !society.cast()[person].role.empty() ? ", " + role + ',' : "");
    return prose.phrase(society.cast().isDead(person) ? "tale-is-dead"
                        : fate == Fate::Absent        ? "tale-is-away"
                                                      : "tale-wants",
                        {name, narrator.wantOf(person)});
}

} // namespace

std::vector<Tale> talesOf(const SharedLog<Story>& stories, const Society& society, const ClaimWordings& claims,
                          const Chosen& chosen)
{
    std::vector<Tale> tales;
    for (const Thread& thread : rankedThreads(stories, chosen)) {
        if (thread.beats.empty())
            continue;
        Teller teller(society, claims, thread.beats);
        const Prose& prose = teller.tell(!chosen && thread.beats.front()->moment);
        std::vector<std::string> leads;
        for (const PersonId person : prose.people() | std::views::take(2))
            leads.push_back(society.cast().calledBy(person));
        const bool isTitled = leads.empty() || thread.title != stories[thread.stories.front() - 1].text;
        tales.push_back(taleOf(isTitled ? thread.title : listed(leads), prose, thread.beats));
        tales.back().score = thread.surprise;
    }
    return tales;
}

std::vector<Tale> biographiesOf(std::span<const PersonId> people, const SharedLog<Story>& stories,
                                const Society& society, const ClaimWordings& claims, const Chosen& chosen)
{
    constexpr std::size_t mostChapters = 3;
    std::map<PersonId, std::vector<Beats>>
        chapters; // How each of the best plots that they lead began, and how it stands.
    for (const PersonId person : people)
        chapters[person];
    for (const Thread& thread : rankedThreads(stories, chosen)) {
        const Story* first = thread.beats.empty() ? nullptr : thread.beats.front();
        for (const PersonId person :
             std::span(first != nullptr ? first->people : std::span<const PersonId>()) | std::views::take(2)) {
            const Story* last = *std::ranges::find_if(thread.beats | std::views::reverse, [&](const Story* story) {
                return std::ranges::count(story->people, person) > 0;
            });
            const auto life = chapters.find(person);
            const auto opensAlike = [&](const Beats& chapter) { return chapter.front()->rule == first->rule; };
            if (life != chapters.end() && life->second.size() < mostChapters
                && std::ranges::none_of(life->second, opensAlike))
                life->second.push_back(last == first ? Beats{first} : Beats{first, last});
        }
    }

    std::vector<Tale> lives;
    for (const PersonId person : people) {
        std::vector<Beats>& life = chapters[person];
        std::ranges::sort(life, {}, [](const Beats& chapter) { return chapter.front()->id; });
        Prose prose(society, claims);
        if (!chosen)
            prose.add(introductionOf(person, prose, society, Narrator(society, claims).everyday()));
        Beats beats;
        for (const Beats& chapter : life) {
            prose.changeSubject();
            for (const Story* story : chapter) {
                prose.add(*story, story != chapter.front() ? (story->isEnding && story->t - chapter.front()->t > 60
                                                                  ? prose.phrase("tale-later")
                                                                  : "")
                                  : beats.empty()          ? ""
                                                           : prose.phrase("tale-another-time"));
                beats.push_back(story);
            }
        }
        std::ranges::sort(beats, {}, &Story::id);
        if (!chosen || !beats.empty())
            lives.push_back(taleOf(society.cast()[person].fullName, prose, beats));
    }
    return lives;
}

} // namespace hearsay
