#include "campaign/NightWords.h"
#include "campaign/Sheet.h"
#include "core/Text.h"

namespace hearsay::campaign {
namespace {

struct Swing {
    PersonId from;
    PersonId to;
    float before = 0;
    float after = 0;

    [[nodiscard]] float size() const { return std::abs(after - before); }
};

class TurnFinder {
public:
    explicit TurnFinder(const Interval& interval)
        : m_interval(interval), m_before(interval.before.society()), m_after(interval.after.society()),
          m_narrator(Narrator(m_after, interval.after.run().rules().claims).everyday())
    {
        for (const PlayersDeed& deed : interval.after.deeds())
            m_players.insert(deed.event->actor);
        for (const PersonId person : residentsOf(m_after)) {
            for (const auto& [other, bond] : m_after.relationships().bondsOf(person))
                m_swings.push_back({person, other, m_before.relationships().strength(person, other), bond->strength});
        }
        std::ranges::stable_sort(m_swings, std::greater(), &Swing::size);
    }

    [[nodiscard]] book::List turns() const
    {
        constexpr std::size_t mostTurns = 5;
        constexpr float sharpFall = 20, enmity = -50;
        book::List list;
        for (const PersonId player : m_players) {
            addFeelingsFor(player, "against", -1, list);
            addFeelingsFor(player, "toward", 1, list);
        }
        std::set<std::pair<PersonId, PersonId>> told;
        for (const Swing& swing : m_swings) {
            if (told.size() == mostTurns || swing.after > swing.before - sharpFall || swing.after >= 0
                || swing.before <= enmity || m_players.contains(swing.to)
                || !told.insert(std::minmax(swing.from, swing.to)).second)
                continue;
            list.items.push_back(
                {{book::strong(capitalised(
                      phrase("turns", "turned",
                             {{"who", m_narrator.nameOf(swing.from)}, {"whom", m_narrator.nameOf(swing.to)}}))),
                  {' '
                   + phrase("turns", "swing",
                            {{"before", feelingText(swing.before)}, {"after", feelingText(swing.after)}})
                   + ' ' + reasonFor(swing)}}});
        }
        return list;
    }

    /// Deaths and departures, and then the ties that have ended or begun.
    [[nodiscard]] book::List otherChanges() const
    {
        constexpr std::size_t mostTies = 5;
        book::List list;
        for (const PersonId person : residentsOf(m_before)) {
            if (m_after.cast().fateOf(person) != Fate::Living)
                list.items.push_back(
                    {{book::strong(capitalised(phrase("turns", m_after.cast().isDead(person) ? "died" : "left",
                                                      {{"name", m_narrator.nameOf(person)}})))}});
        }
        const std::set<Claim> were = tiesOf(m_before), are = tiesOf(m_after);
        std::vector<Claim> changed;
        std::ranges::set_symmetric_difference(were, are, std::back_inserter(changed));
        std::ranges::stable_sort(changed, std::greater(), [&](const Claim& tie) {
            const Lexicon& lexicon = m_after.lexicon();
            return std::tuple(!lexicon[tie.kind].isOneWay, lexicon[tie.kind].isRomantic, were.contains(tie));
        });
        for (const Claim& tie : changed | std::views::take(mostTies)) {
            const bool isSecret = (are.contains(tie) ? m_after : m_before).relationships().tie(tie)->isSecret;
            list.items.push_back({book::plain(
                capitalised(phrase("turns", are.contains(tie) ? "begun" : "ended", {{"claim", m_narrator.say(tie)}}))
                + (isSecret ? ' ' + phrase("turns", "secret") : ""))});
        }
        if (changed.size() > mostTies)
            list.items.push_back({{book::quiet(phrase(
                "turns", "more", {{"count", counted(changed.size() - mostTies, "more tie has", "more ties have")}}))}});
        return list;
    }

private:
    void addFeelingsFor(PersonId player, std::string_view key, float way, book::List& list) const
    {
        constexpr std::size_t mostNamed = 6;
        constexpr float slight = 5;
        std::vector<std::string> names;
        for (const Swing& swing : m_swings) {
            if (swing.to == player && way * (swing.after - swing.before) >= slight)
                names.push_back(m_narrator.nameOf(swing.from) + " (" + feelingText(swing.after) + ')');
        }
        if (const std::size_t all = names.size(); all > mostNamed) {
            names.resize(mostNamed - 1);
            names.push_back(counted(all - names.size(), "other", "others"));
        }
        if (!names.empty())
            list.items.push_back({{book::strong(phrase("turns", key, {{"name", m_narrator.nameOf(player)}})),
                                   {' ' + listed(names) + '.'}}});
    }

    /// The story that did most to it, or else the gravest thing that the one has come to believe of the other.
    [[nodiscard]] std::string reasonFor(const Swing& swing) const
    {
        std::string reason;
        float worst = 0;
        for (const Story& story : m_interval.after.run().stories().entries(m_interval.before.stories().size())) {
            for (const Outcome& outcome : story.outcomes) {
                if (outcome.kind == Outcome::Kind::Strength && outcome.people == std::vector{swing.from, swing.to}
                    && outcome.after - outcome.before < worst)
                    std::tie(reason, worst) = std::pair(story.text, outcome.after - outcome.before);
            }
        }
        const Belief* gravest = nullptr;
        const auto gravity = [&](const Belief* belief) {
            return std::pair(belief->claim.b == swing.from, m_after.lexicon()[belief->claim.kind].interest);
        };
        for (const Belief& belief : m_after.minds().of(swing.from)) {
            if (m_after.isHeld(belief) && !belief.claim.negated && belief.claim.a == swing.to
                && !m_interval.wasHeld(swing.from, belief.claim)
                && m_after.lexicon()[belief.claim.kind].interest > Meaning().interest
                && (gravest == nullptr || gravity(&belief) > gravity(gravest)))
                gravest = &belief;
        }
        if (reason.empty() && gravest != nullptr)
            reason = capitalised(
                phrase("turns", gravest->isTrue ? "believes" : "blames",
                       {{"who", m_narrator.nameOf(swing.from)}, {"claim", m_narrator.say(gravest->claim)}}));
        return reason;
    }

    const Interval& m_interval;
    const Society& m_before;
    const Society& m_after;
    Narrator m_narrator;
    std::set<PersonId> m_players;
    std::vector<Swing> m_swings; ///< The largest first.
};

} // namespace

book::Chapter turnsChapter(const Interval& interval)
{
    const TurnFinder finder(interval);
    book::Chapter chapter{phrase("turns", "title"), phrase("turns", "lead"), {finder.turns()}};
    if (std::get<book::List>(chapter.blocks.front()).items.empty())
        chapter = {chapter.title, {}, {book::Paragraph{book::plain(phrase("turns", "none"))}}};
    if (book::List others = finder.otherChanges(); !others.items.empty())
        chapter.blocks.insert(chapter.blocks.end(), {book::Heading{phrase("turns", "other")}, std::move(others)});
    return chapter;
}

} // namespace hearsay::campaign
