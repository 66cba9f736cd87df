#include "campaign/NightWords.h"
#include "campaign/Sheet.h"
#include "core/Text.h"

namespace hearsay::campaign {
namespace {

constexpr std::size_t mostOmens = 3; ///< Of each sort.

/// By how near each is to breaking, the nearest first.
using Omens = std::multimap<float, book::Words, std::greater<>>;

class Augur {
public:
    explicit Augur(const Interval& interval)
        : m_interval(interval), m_run(interval.after.run()), m_now(m_run.society()), m_later(interval.ahead.society()),
          m_narrator(Narrator(m_now, m_run.rules().claims).everyday()), m_residents(residentsOf(m_now))
    {
    }

    [[nodiscard]] Omens openPlots() const
    {
        std::map<std::size_t, const Story*> latest, next;
        for (const Story& story : m_interval.ahead.stories().entries()) {
            if (story.id <= m_run.stories().size())
                latest[story.thread] = &story;
            else
                next.try_emplace(story.thread, &story);
        }
        Omens omens;
        for (const Opening& opening : std::views::values(m_run.storyteller().openings().all())) {
            const auto told = opening.cues.empty() ? decltype(latest)::node_type() : latest.extract(opening.thread);
            if (!told)
                continue;
            const Story& last = *told.mapped();
            const Story* coming = next.contains(opening.thread) ? next.at(opening.thread) : nullptr;
            book::Words words{
                book::strong(capitalised(opening.title.empty() ? namesOf(last.people, m_narrator) : opening.title)
                             + '.'),
                {' ' + last.text + ' '}};
            addNext(coming != nullptr ? coming->text : "", words);
            omens.emplace((coming != nullptr ? 1 + stakesOf(*coming) : 0) + (last.isAuthors ? 20.0F : 0)
                              + static_cast<float>(last.t / (m_now.now() + 1)),
                          std::move(words));
        }
        return omens;
    }

    [[nodiscard]] Omens strainedTies() const
    {
        constexpr float cool = 10;
        Omens omens;
        std::set<std::pair<PersonId, PersonId>> told;
        for (const Claim& tie : tiesOf(m_now)) {
            const auto feeling = [&](const Claim& way) { return m_now.relationships().strength(way.a, way.b); };
            const Claim colder =
                std::min(tie, tie.reversed(), [&](const Claim& a, const Claim& b) { return feeling(a) < feeling(b); });
            const float before = m_interval.before.society().relationships().strength(colder.a, colder.b);
            const bool isChosen = countsAs(tie, "partner") || countsAs(tie, "friend") || countsAs(tie, "affair");
            const bool hasFallen = feeling(colder) < before - 1;
            const bool isStrained =
                isChosen ? feeling(colder) < cool
                         : (countsAs(tie, "family") || countsAs(tie, "serves")) && feeling(colder) < -cool && hasFallen;
            if (!isStrained || !m_now.cast().isOnStage(tie.a) || !m_now.cast().isOnStage(tie.b)
                || !told.insert(std::minmax(tie.a, tie.b)).second)
                continue;
            const bool ends = m_later.relationships().tie(tie) == nullptr;
            book::Words words{book::strong(capitalised(m_narrator.say(tie)) + '.'),
                              {' '
                               + phrase("omens", hasFallen ? "strain" : "low",
                                        {{"who", m_narrator.nameOf(colder.a)},
                                         {"whom", m_narrator.nameOf(colder.b)},
                                         {"now", feelingText(feeling(colder))},
                                         {"before", feelingText(before)}})
                               + ' '}};
            addNext(ends ? phrase("omens", "ends") : "", words);
            omens.emplace((ends ? 500.0F : 0) + (isChosen ? 50.0F : 0) + before - 2 * feeling(colder),
                          std::move(words));
        }
        return omens;
    }

    [[nodiscard]] Omens leakingSecrets() const
    {
        Omens omens;
        for (const Secret& secret : m_run.scenario().secrets) {
            std::vector<PersonId> wronged;
            std::ranges::copy_if(m_residents, std::back_inserter(wronged), [&](PersonId person) {
                const Identity& identity = m_now.cast()[person];
                return std::ranges::count(secret.wrongs, identity.id) > 0
                       || std::ranges::find_first_of(identity.groups, secret.wrongs) != identity.groups.end();
            });
            if (!secret.isFalse)
                addLeak(m_now.claimOf(secret), wronged, omens);
        }
        for (const Claim& tie : tiesOf(m_now)) {
            if (m_now.relationships().tie(tie)->isSecret)
                addLeak(tie, countsAs(tie, "affair") ? partnersOf(tie) : std::vector<PersonId>{tie.b}, omens);
        }
        return omens;
    }

private:
    [[nodiscard]] bool countsAs(const Claim& tie, std::string_view kind) const
    {
        const Word word = m_now.lexicon().find(kind);
        return word && m_now.lexicon().countsAs(tie.kind, word);
    }

    [[nodiscard]] static float stakesOf(const Story& story)
    {
        float stakes = 0;
        for (const Outcome& outcome : story.outcomes) {
            const bool isOfTie = outcome.kind == Outcome::Kind::Link || outcome.kind == Outcome::Kind::Unlink;
            stakes += isOfTie                                   ? 40
                      : outcome.kind == Outcome::Kind::Strength ? std::max(0.0F, outcome.before - outcome.after)
                                                                : 3;
        }
        return stakes;
    }

    static void addNext(const std::string& sentence, book::Words& words)
    {
        if (!sentence.empty())
            words.insert(words.end(), {book::strong(phrase("omens", "next")), {' ' + sentence}});
    }

    [[nodiscard]] std::vector<PersonId> partnersOf(const Claim& affair) const
    {
        std::vector<PersonId> partners;
        const Word partner = m_now.lexicon().find("partner");
        std::ranges::copy_if(m_residents, std::back_inserter(partners), [&](PersonId person) {
            return partner && !affair.involves(person)
                   && (m_now.isTrue({partner, person, affair.a}) || m_now.isTrue({partner, person, affair.b}));
        });
        return partners;
    }

    /// It is near to getting out if somebody who is not in it knows, and somebody who would mind does not.
    void addLeak(const Claim& secret, std::vector<PersonId> wronged, Omens& omens) const
    {
        const auto knows = [&](const Society& society, PersonId person) {
            return society.stance(person, secret).isHeld();
        };
        std::vector<PersonId> knowers, soon;
        for (const PersonId person : m_residents) {
            if (!secret.involves(person) && (knows(m_now, person) || knows(m_later, person)))
                (knows(m_now, person) ? knowers : soon).push_back(person);
        }
        std::erase_if(wronged, [&](PersonId person) {
            return m_now.isOwnAffair(secret, person) || !m_now.cast().isOnStage(person);
        });
        const bool hasVictims = !wronged.empty();
        std::erase_if(wronged, [&](PersonId person) { return knows(m_now, person); });
        if (knowers.empty() || (hasVictims ? wronged.empty() : 2 * knowers.size() > m_residents.size()))
            return;
        std::string text = ' ' + phrase("omens", "known", {{"names", namesOf(knowers, m_narrator, 6)}}) + ' ';
        std::string next = soon.empty() ? "" : phrase("omens", "spreads", {{"names", namesOf(soon, m_narrator, 4)}});
        auto nearness = static_cast<float>(knowers.size() + 3 * soon.size());
        if (hasVictims) {
            const PersonId victim =
                std::ranges::max(wronged, {}, [&](PersonId person) { return knows(m_later, person); });
            std::erase_if(knowers,
                          [&](PersonId knower) { return m_now.relationships().strength(knower, victim) <= 0; });
            const Phrasebook::Fillings names{{"name", m_narrator.nameOf(victim)},
                                             {"names", namesOf(knowers, m_narrator, 3)}};
            text += capitalised(phrase("omens", knowers.empty() ? "minds" : "near", names)) + ' ';
            next = knows(m_later, victim) ? capitalised(phrase("omens", "learns", names)) : next;
            nearness += knows(m_later, victim) ? 500.0F : knowers.empty() ? 5 : 20;
        }
        book::Words words{book::strong(phrase("omens", "secret", {{"claim", m_narrator.say(secret)}})), {text}};
        addNext(next, words);
        omens.emplace(nearness, std::move(words));
    }

    const Interval& m_interval;
    const Simulation& m_run;
    const Society& m_now;
    const Society& m_later;
    Narrator m_narrator;
    std::vector<PersonId> m_residents;
};

} // namespace

book::Chapter omensChapter(const Interval& interval)
{
    const Augur augur(interval);
    book::List list;
    for (const Omens& omens : {augur.openPlots(), augur.strainedTies(), augur.leakingSecrets()}) {
        for (const book::Words& words : omens | std::views::values | std::views::take(mostOmens))
            list.items.push_back({words});
    }
    if (list.items.empty())
        return {phrase("omens", "title"), {}, {book::Paragraph{book::plain(phrase("omens", "none"))}}};
    return {phrase("omens", "title"),
            phrase("omens", "lead",
                   {{"days", interval.daysAhead > 1 ? std::to_string(interval.daysAhead) + " days" : "day"}}),
            {list}};
}

} // namespace hearsay::campaign
