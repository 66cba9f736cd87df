#include "story/tales/Tales.h"

#include "core/Letters.h"
#include "core/Text.h"
#include "story/tales/Plots.h"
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

class Teller {
public:
    Teller(const Society& society, const ClaimWordings& claims, const Plots& plots, const Plot& beats)
        : m_society(society), m_claims(claims), m_plots(plots), m_beats(beats), m_prose(society, claims)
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
            m_prose.add(capitalised(m_prose.subject(m_misled->holder)) + " is none the wiser.");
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
            m_prose.add("Word goes round that " + m_prose.say(*story.claim) + '.');
        const bool isAllTold = std::ranges::count(chain, How::Overheard, &Moment::how) == 0;
        std::string sentence = isAllTold ? "" : "The story passes from ";
        sentence += m_prose.nameOf(chain.front()->who);
        for (const Moment* piece : chain | std::views::drop(1)) {
            const bool isFirst = piece == chain[1];
            sentence += isAllTold               ? (isFirst ? " tells " : ", who tells ")
                        : isFirst               ? " to "
                        : piece == chain.back() ? ", and so to "
                                                : ", to ";
            sentence += m_prose.nameOf(piece->who);
        }
        m_prose.add(sentence + '.');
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
        if (truth.negated
            && m_plots.wasCutBefore(story, std::string(m_society.lexicon().text(truth.kind)), {truth.a, truth.b}))
            m_prose.add("In fact it is all over by now.");
        else if (truth.negated)
            m_prose.add(wording == m_claims.end() || !wording->second.denial
                            ? "None of it is true."
                            : (story.id % 2 == 0 ? "In fact " : "As it happens, ") + m_prose.say(truth) + '.');
        else if (std::ranges::none_of(m_beats, toldOfIt)) // The reader knows already.
            addTruthOf(story);
    }

    void addTruthOf(const Story& story)
    {
        const std::string holder = m_prose.subject(story.holder);
        m_prose.add("What " + holder + " does not know is that " + m_prose.say(*story.truth, story.holder) + '.');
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
    std::string_view linkBetween(const Story& before, const Story& after)
    {
        constexpr Seconds atOnce = 45, muchLater = 240;
        const bool follows = m_plots.leadsTo(before, after);
        const Seconds gap = after.t - before.t;
        const bool isElsewhere = std::ranges::find_first_of(after.people, before.people) == after.people.end();
        const std::string_view link = gap < atOnce                           ? ""
                                      : after.isEnding && m_beats.size() > 3 ? "In the end, "
                                      : !follows                             ? (gap > muchLater ? "Later, "
                                                                                : isElsewhere   ? "Meanwhile, "
                                                                                                : "After that, ")
                                      : gap > muchLater                      ? "Some time later, "
                                      : isReversal(after)                    ? "Then "
                                                                             : "Before long, ";
        return m_links.insert(link).second ? link : "";
    }

    const Society& m_society;
    const ClaimWordings& m_claims;
    const Plots& m_plots;
    const Plot& m_beats;
    Prose m_prose;
    const Story* m_misled = nullptr;
    bool m_hasGrapevine = false;
    std::set<std::string_view> m_links;
};

/// A tale needs a beginning, a middle and an end. Past that, length earns nothing.
float scoreOf(const Plot& beats, std::size_t people, const Plots& plots)
{
    constexpr std::size_t mostToFollow = 4; // A paragraph with more names than this is hard to read.
    const auto share = [&](const auto& test) {
        return static_cast<float>(std::min<std::ptrdiff_t>(std::ranges::count_if(beats, test), 2));
    };
    float rarest = 0;
    for (const Story* story : beats)
        rarest = std::max(rarest, plots.rarityOf(*story));
    const bool isWhole = beats.size() >= 4 && !beats.front()->title.empty();
    return 3 * share([](const Story* story) { return isReversal(*story); })
           + 4 * std::sqrt(share([](const Story* story) { return story->truth.has_value(); }))
           + (beats.back()->isEnding ? 5.0F : 0) + (isWhole ? 6.0F : 0) + rarest / 2
           - static_cast<float>(people - std::min(people, mostToFollow));
}

std::vector<Plot> chosenPartsOf(const Plots& plots, const Chosen& chosen)
{
    std::vector<Plot> parts = plots.all();
    for (Plot& part : parts)
        std::erase_if(part, [&](const Story* story) { return chosen && !chosen(story->id); });
    std::erase(parts, Plot());
    return parts;
}

Tale taleOf(std::string title, const Prose& prose, const Plot& beats)
{
    Tale tale{std::move(title), prose.text(), 0, prose.people()};
    std::ranges::transform(beats, std::back_inserter(tale.stories), &Story::id);
    return tale;
}

std::string introductionOf(PersonId person, Prose& prose, const Society& society, const Narrator& narrator)
{
    const std::string role = narrator.nameOf(person, "role");
    const Fate fate = society.cast().fateOf(person);
    return prose.nameOf(person)
           + (role.starts_with("the ") && !society.cast()[person].role.empty() ? ", " + role + ',' : "")
           + (society.cast().isDead(person) ? " is dead."
              : fate == Fate::Absent        ? " is away."
                                            : " wants " + narrator.wantOf(person) + '.');
}

/// A tale that opens as a better one did has been heard before. One with no ending of its own is a loose end, and goes,
/// if a better one has its opening, or others tell most of it.
void favourVariety(std::vector<Tale>& tales, const SharedLog<Story>& stories)
{
    constexpr float sameOpening = 0.6F, sameKindOfOpening = 0.9F;
    std::ranges::stable_sort(tales, std::greater(), &Tale::score);
    std::set<std::size_t> openings;
    std::set<std::size_t> told;
    const auto isFinished = [&](const Tale& tale) { return stories[tale.stories.back() - 1].isEnding; };
    for (const Tale& tale : tales | std::views::filter(isFinished))
        told.insert(tale.stories.begin(), tale.stories.end());
    std::set<std::string_view> rules;
    for (Tale& tale : tales) {
        const Story& first = stories[tale.stories.front() - 1];
        const bool isFresh = openings.insert(first.id).second;
        const auto retold = std::ranges::count_if(tale.stories, [&](std::size_t id) { return told.contains(id); });
        if ((!isFresh || 2 * retold > std::ssize(tale.stories)) && !isFinished(tale))
            tale.stories.clear();
        told.insert(tale.stories.begin(), tale.stories.end());
        tale.score *= (isFresh ? 1 : sameOpening) * (rules.insert(first.rule).second ? 1 : sameKindOfOpening);
    }
    std::erase_if(tales, [](const Tale& tale) { return tale.stories.empty(); });
    std::ranges::stable_sort(tales, std::greater(), &Tale::score);
}

} // namespace

std::vector<Tale> talesOf(const SharedLog<Story>& stories, const Society& society, const ClaimWordings& claims,
                          const Chosen& chosen)
{
    const Plots plots(stories, society.chronicle());
    std::vector<Tale> tales;
    for (Plot plot : chosenPartsOf(plots, chosen)) {
        while (!plot.empty() && !plot.back()->isEnding && plot.back()->outcomes.empty()) // It trails off in talk.
            plot.pop_back();
        const Plot beats = plot.size() > 1 && plot.front()->moment ? plots.beatsOf(plot) : Plot();
        if (beats.empty())
            continue;
        Teller teller(society, claims, plots, beats);
        const Prose& prose = teller.tell(!chosen);
        std::vector<std::string> leads;
        for (const PersonId person : prose.people() | std::views::take(2))
            leads.push_back(society.cast().calledBy(person));
        const auto titled = std::ranges::find_if(beats, [](const Story* story) { return !story->title.empty(); });
        tales.push_back(taleOf(titled != beats.end() ? (*titled)->title : listed(leads), prose, beats));
        tales.back().score = scoreOf(beats, prose.people().size(), plots);
    }
    favourVariety(tales, stories);
    return tales;
}

std::vector<Tale> biographiesOf(std::span<const PersonId> people, const SharedLog<Story>& stories,
                                const Society& society, const ClaimWordings& claims, const Chosen& chosen)
{
    constexpr std::size_t mostChapters = 3;
    const Plots plots(stories, society.chronicle());
    std::map<PersonId, std::vector<Plot>> chapters; // How each plot that they lead began, and how it stands.
    for (const PersonId person : people)
        chapters[person];
    for (const Plot& plot : chosenPartsOf(plots, chosen)) {
        for (const PersonId person : plot.front()->people | std::views::take(2)) {
            const auto last = std::ranges::find_if(plot | std::views::reverse, [&](const Story* story) {
                return std::ranges::count(story->people, person) > 0;
            });
            if (chapters.contains(person) && !plot.front()->title.empty())
                chapters[person].push_back(*last == plot.front() ? Plot{*last} : Plot{plot.front(), *last});
        }
    }
    std::vector<Tale> lives;
    for (const PersonId person : people) {
        std::vector<Plot>& life = chapters[person];
        std::ranges::stable_sort(life, std::greater(), [&](const Plot& chapter) {
            return plots.weightOf(*chapter.front()) + (chapter.size() > 1 ? plots.weightOf(*chapter.back()) : 0);
        });
        life.resize(std::min(life.size(), mostChapters));
        std::ranges::sort(life, {}, [](const Plot& chapter) { return chapter.front()->id; });
        Prose prose(society, claims);
        if (!chosen)
            prose.add(introductionOf(person, prose, society, Narrator(society, claims).everyday()));
        Plot beats;
        for (const Plot& chapter : life) {
            prose.changeSubject();
            for (const Story* story : chapter) {
                prose.add(*story, story != chapter.front()
                                      ? (story->isEnding && story->t - chapter.front()->t > 60 ? "Later, " : "")
                                  : beats.empty() ? ""
                                                  : "Another time, ");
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
