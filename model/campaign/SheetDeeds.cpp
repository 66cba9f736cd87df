#include "campaign/NightWords.h"
#include "campaign/Sheet.h"
#include "core/Text.h"
#include "story/explaining/Rumours.h"

namespace hearsay::campaign {
namespace {

/// How far one deed has got.
class Spread {
public:
    Spread(const PlayersDeed& deed, const Interval& interval)
        : m_deed(deed), m_event(*deed.event), m_interval(interval), m_society(interval.after.society()),
          m_narrator(Narrator(m_society, interval.after.run().rules().claims).everyday()),
          m_claim(m_society.lexicon().canonical(m_event.deed()))
    {
        for (const PersonId person : residentsOf(m_society)) {
            if (person != m_event.actor)
                place(person);
        }
        for (const auto& [since, person, teller] : m_heard) {
            const int day = std::min(static_cast<int>(since / dayOf(m_society)) + 1, std::max(interval.days, 1));
            const auto row = std::ranges::find(m_hearers, std::pair(day, teller), &Hearers::first);
            (row != m_hearers.end() ? *row : m_hearers.emplace_back(std::pair(day, teller), std::vector<PersonId>()))
                .second.push_back(person);
        }
    }

    [[nodiscard]] std::string sentence() const
    {
        const SubjectId place =
            m_event.place ? m_society.cast().find(m_society.lexicon().text(m_event.place), sorts::place) : SubjectId();
        const std::string deed = capitalised(m_narrator.say(m_event.deed()));
        return deed
               + (place && deed.find(m_narrator.nameOf(place)) == std::string::npos ? m_narrator.whereAndWhen({place})
                                                                                    : "");
    }

    void addInFull(std::vector<book::Block>& blocks) const
    {
        constexpr std::size_t mostRows = 6;
        blocks.insert(blocks.end(), {book::Heading{sentence()}, book::Paragraph{book::plain(scene())}});
        book::Table table{{{phrase("table", "day"), 0.6F}, {phrase("table", "who"), 4}, {phrase("table", "from"), 2}}};
        std::vector<PersonId> later;
        for (const auto& [when, people] : m_hearers) {
            if (table.rows.size() == mostRows)
                later.insert(later.end(), people.begin(), people.end());
            else
                table.rows.push_back(
                    {book::plain(std::to_string(when.first)), book::plain(namesOf(people, m_narrator)),
                     book::plain(when.second ? m_narrator.nameOf(when.second) : phrase("table", "guessed"))});
        }
        if (!table.rows.empty())
            blocks.emplace_back(std::move(table));
        blocks.emplace_back(book::Paragraph{book::plain(about("more", later, 12) + standing())});
        for (const auto& [version, people] : m_versions)
            blocks.emplace_back(
                book::Paragraph{{book::strong(phrase("deeds", "garbled")), {' ' + garbling(version, people)}}});
    }

    /// Unset if nothing has come of it since last time.
    [[nodiscard]] std::optional<book::Words> inBrief() const
    {
        std::vector<PersonId> all;
        for (const std::vector<PersonId>& people : std::views::values(m_hearers))
            all.insert(all.end(), people.begin(), people.end());
        std::string news = about("reached", all);
        for (const auto& [version, people] : m_versions) {
            if (!std::ranges::all_of(
                    people, [&, claim = version](PersonId person) { return m_interval.wasHeld(person, claim); }))
                news += garbling(version, people) + ' ';
        }
        return news.empty() ? std::nullopt
                            : std::optional(book::Words{book::strong(sentence() + '.'), {' ' + news + tally()}});
    }

private:
    void place(PersonId person)
    {
        bool hasOtherVersion = false;
        for (const Belief& other : m_society.minds().of(person)) {
            if (m_society.isHeld(other) && other.claim != m_claim && m_deed.hasVersion(other.claim, m_society)) {
                m_versions[other.claim].push_back(person);
                hasOtherVersion = true;
            }
        }
        const Belief* belief = m_society.minds().find(person, m_claim);
        if (belief == nullptr || !m_society.isHeld(*belief)) {
            if (!hasOtherVersion)
                (belief != nullptr ? m_doubters : m_ignorant).push_back(person);
            return;
        }
        ++m_believers;
        const Evidence evidence = convincingEvidence(*belief, m_society).value_or(Evidence());
        const Seconds since = std::max(0.0, evidence.t - secondsAt(m_interval.before.now()));
        if (!m_event.isNoticedBy(person) && !m_interval.wasHeld(person, m_claim))
            m_heard.emplace(since, person, evidence.from);
    }

    /// A sentence and a space, or nothing.
    [[nodiscard]] std::string about(std::string_view key, std::span<const PersonId> people, std::size_t most = 8) const
    {
        return people.empty() ? "" : phrase("deeds", key, {{"names", namesOf(people, m_narrator, most)}}) + ' ';
    }

    [[nodiscard]] std::string scene() const
    {
        std::string text =
            m_event.witnesses.empty() ? phrase("deeds", "unseen") + ' ' : about("seen", m_event.witnesses);
        if (m_event.target && isPerson(m_event.target) && m_society.cast().isOnStage(m_event.target)
            && !m_event.targetNotices)
            text += capitalised(phrase("deeds", "unaware", {{"name", m_narrator.nameOf(m_event.target)}})) + ' ';
        return text + phrase("deeds", m_deed.effect < 0 ? "harm" : m_deed.effect > 0 ? "help" : "neither");
    }

    [[nodiscard]] std::string tally() const
    {
        const std::size_t all = residentsOf(m_society).size() - (m_society.cast().isOnStage(m_event.actor) ? 1 : 0);
        return phrase("deeds",
                      m_believers == all ? "all"
                      : m_believers == 0 ? "unknown"
                                         : "tally",
                      {{"count", withThousands(m_believers)}, {"all", withThousands(all)}});
    }

    [[nodiscard]] std::string standing() const
    {
        constexpr std::size_t fewEnoughToName = 8;
        return tally() + ' ' + about("doubting", m_doubters)
               + (m_believers > 0 && m_ignorant.size() <= fewEnoughToName ? about("ignorant", m_ignorant) : "");
    }

    [[nodiscard]] std::string garbling(const Claim& version, std::span<const PersonId> people) const
    {
        const std::string text =
            phrase("deeds", "version", {{"names", namesOf(people, m_narrator)}, {"claim", m_narrator.say(version)}});
        for (const Moment& moment : m_society.chronicle().moments(m_event.moment.index())) {
            const bool isSlip = moment.kind == Moment::Kind::Misremembered;
            if ((isSlip || moment.kind == Moment::Kind::Evidence)
                && m_society.lexicon().canonical(moment.claim) == version)
                return text + ' '
                       + phrase("deeds",
                                isSlip        ? "slip"
                                : moment.from ? "told"
                                              : "guess",
                                {{"name", m_narrator.nameOf(moment.from ? moment.from : moment.who)}});
        }
        return text;
    }

    const PlayersDeed& m_deed;
    const Event& m_event;
    const Interval& m_interval;
    const Society& m_society;
    Narrator m_narrator;
    Claim m_claim;

    using Hearers = std::pair<std::pair<int, PersonId>, std::vector<PersonId>>;
    std::set<std::tuple<Seconds, PersonId, PersonId>> m_heard; ///< Since last time: how long after, who, and from whom.
    std::vector<Hearers> m_hearers;                            ///< The same, by day and teller, in order of time.
    std::map<Claim, std::vector<PersonId>> m_versions;
    std::vector<PersonId> m_doubters;
    std::vector<PersonId> m_ignorant;
    std::size_t m_believers = 0;
};

} // namespace

book::Chapter deedsChapter(const Interval& interval)
{
    constexpr std::size_t mostEarlier = 5;
    book::Chapter chapter{phrase("deeds", "title")};
    book::List earlier;
    for (const PlayersDeed& deed : interval.after.deeds()) {
        const Spread spread(deed, interval);
        if (deed.event->moment.index() >= interval.before.society().chronicle().size())
            spread.addInFull(chapter.blocks);
        else if (std::optional<book::Words> news = spread.inBrief())
            earlier.items.insert(earlier.items.begin(), {std::move(*news)});
    }
    earlier.items.resize(std::min(earlier.items.size(), mostEarlier));
    if (chapter.blocks.empty())
        chapter.blocks.emplace_back(book::Paragraph{book::plain(phrase("deeds", "none"))});
    if (!earlier.items.empty())
        chapter.blocks.insert(chapter.blocks.end(), {book::Heading{phrase("deeds", "earlier")}, std::move(earlier)});
    return chapter;
}

} // namespace hearsay::campaign
