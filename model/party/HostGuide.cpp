#include "core/Text.h"
#include "party/Kit.h"
#include "party/PartyWords.h"
#include "story/explaining/Clues.h"

namespace hearsay::party {
namespace {

class GuideWriter {
public:
    GuideWriter(const Case& mystery, const Scenario& written)
        : m_voice(mystery, written), m_case(mystery), m_evening(mystery.evening), m_clues(mystery.testimony.clues),
          m_detective(m_evening.society().cast().find(written.player))
    {
    }

    [[nodiscard]] book::Book guide() const
    {
        return {m_voice.say("guide", "title", {{"title", m_voice.title()}}),
                m_voice.say("cover", "lead"),
                {},
                {preparations(), rounds(), solution(), truth(), particulars()}};
    }

private:
    using Blocks = std::vector<book::Block>;

    [[nodiscard]] bool hasTrail() const { return m_evening.traces.size() > 1; }

    /// What the victim did before most of the guests, which is no secret and sets the scene.
    [[nodiscard]] std::string announcements() const
    {
        std::string text;
        for (const EventPtr& event : m_evening.deeds()) {
            const TimedDeed deed = m_evening.timed(*event);
            if (event->actor == m_evening.victim() && !event->target
                && 2 * event->witnesses.size() > m_evening.guests.size())
                text = ' ' + m_voice.sentence(deed, " at " + m_voice.time(deed.minute));
        }
        return text;
    }

    [[nodiscard]] book::Chapter preparations() const
    {
        book::List steps = m_voice.list("prepare", {{"minutes", hasTrail() ? "75" : "60"}});
        steps.isNumbered = true;
        if (m_detective && !m_evening.tracks.contains(m_detective))
            steps.items.push_back(
                {book::plain(m_voice.say("guide", "detective", {{"name", m_voice.fullName(m_detective)}}))});
        book::List parts;
        for (const PersonId guest : m_evening.guests)
            parts.items.push_back({{book::strong(m_voice.fullName(guest) + '.'), {' ' + m_voice.roleAndAge(guest)}},
                                   m_voice.face(guest)});
        book::Card opening{m_voice.say("guide", "opening")};
        for (const book::List::Item& line : m_voice.list("opening", {{"story", m_voice.story()}}).items)
            opening.paragraphs.push_back(line.words);
        if (const std::string news = announcements(); !news.empty())
            opening.paragraphs.insert(opening.paragraphs.end() - 1,
                                      book::plain(m_voice.say("guide", "earlier") + news));
        return {m_voice.say("guide", "before"),
                m_voice.say("guide", "safe"),
                {steps, book::Heading{m_voice.say("guide", "parts")}, parts, opening}};
    }

    [[nodiscard]] book::Chapter rounds() const
    {
        using enum Clue::Kind;
        Blocks blocks;
        int number = 0;
        const auto addRound = [&](std::string_view name, std::initializer_list<Clue::Kind> kinds) {
            blocks.emplace_back(book::Heading{m_voice.say(
                "round", "heading", {{"number", std::to_string(++number)}, {"name", m_voice.say("round", name)}})});
            book::List steps = m_voice.list(name);
            Blocks cards;
            for (std::size_t card = 0; card < m_clues.size(); ++card) {
                if (std::ranges::count(kinds, m_clues[card].kind) == 0)
                    continue;
                steps.items.insert(steps.items.end() - 1,
                                   {book::plain(m_voice.say("round", "read", {{"number", std::to_string(card + 1)}}))});
                cards.emplace_back(m_voice.card(card));
            }
            blocks.emplace_back(std::move(steps));
            blocks.insert(blocks.end(), cards.begin(), cards.end());
        };
        addRound("people", {Grudges});
        addRound("hour", {Death, Sleepers});
        if (hasTrail())
            addRound("trail", {Taking, Hiding});
        addRound("charge", {});
        return {m_voice.say("guide", "rounds"), {}, std::move(blocks)};
    }

    [[nodiscard]] book::Span bookletsOfWitnesses(std::span<const PersonId> witnesses, std::string_view part) const
    {
        return book::quiet(m_voice.say("solution", witnesses.size() > 1 ? "booklets" : "booklet",
                                       {{"names", m_voice.names(witnesses)}, {"part", m_voice.say("account", part)}}));
    }

    [[nodiscard]] book::List stepsFrom(std::size_t card) const
    {
        const Clue& clue = m_clues[card];
        const Inference& inference = m_case.chain[card];
        book::List steps;
        std::vector<PersonId> unlisted;
        for (const auto& [who, place, witnesses] : inference.cleared) {
            if (witnesses.empty())
                unlisted.push_back(who);
            else
                steps.items.push_back({{{m_voice.say("solution", "alibi",
                                                     {{"name", m_voice.name(who)},
                                                      {"time", m_voice.time(clue.minute)},
                                                      {"place", m_voice.at(place)}})
                                         + ' '},
                                        bookletsOfWitnesses(witnesses, "where")}});
        }
        if (!unlisted.empty())
            steps.items.push_back(
                {book::plain(m_voice.say("solution", clue.kind == Clue::Kind::Grudges ? "unlisted" : "slept",
                                         {{"names", m_voice.names(unlisted)}}))});
        if (!steps.items.empty())
            steps.items.push_back(
                {{book::strong(m_voice.say("solution", "left", {{"names", m_voice.names(inference.left)}}))}});
        else
            steps.items.push_back(
                {book::plain(m_voice.say("solution", inference.left.size() > 1 ? "nobody" : "no alibi",
                                         {{"name", m_voice.names(inference.left)}}))});
        return steps;
    }

    /// What else the innocent can tell against whoever is left.
    [[nodiscard]] book::List corroboration(PersonId accused) const
    {
        const Testimony& testimony = m_case.testimony;
        const Account& story = *std::ranges::find(testimony.accounts, accused, &Account::guest);
        book::List list;
        for (const Clue& clue : m_clues | std::views::filter(&Clue::isTimed)) {
            if (const std::vector<PersonId> others = whoContradicts(story, clue.minute, testimony); !others.empty())
                list.items.push_back({{{m_voice.say("solution", "lie",
                                                    {{"name", m_voice.name(accused)},
                                                     {"place", m_voice.at(story.spellAt(clue.minute)->place)},
                                                     {"time", m_voice.time(clue.minute)},
                                                     {"witnesses", m_voice.names(others)}})
                                        + ' '},
                                       bookletsOfWitnesses(others, "where")}});
        }
        std::map<std::pair<Minute, Claim>, std::pair<TimedDeed, std::vector<PersonId>>> sights;
        for (const Account& account : testimony.accounts) {
            for (const TimedDeed& seen : account.seen) {
                if (seen.deed.a == accused && isSuspicious(seen.deed, m_evening.society().lexicon()[seen.deed.kind]))
                    sights.try_emplace({seen.minute, seen.deed}, seen, std::vector<PersonId>())
                        .first->second.second.push_back(account.guest);
            }
        }
        for (const auto& [seen, witnesses] : std::views::values(sights)) {
            book::Words words = m_voice.line(seen);
            words.back().text += ' ';
            words.push_back(bookletsOfWitnesses(witnesses, "seen"));
            list.items.push_back({std::move(words)});
        }
        return list;
    }

    [[nodiscard]] std::string motiveOf(PersonId person) const
    {
        const Confidences& own = m_case.confidences.at(person);
        std::vector<std::string> sentences;
        for (const Confidences::Grudge& grudge : own.grudges)
            sentences.push_back(m_voice.sentence(grudge.wrong));
        return !sentences.empty() ? joined(sentences, " ")
                                  : m_voice.say("solution", own.hatesVictim ? "hatred" : "no motive",
                                                {{"name", m_voice.name(person)}});
    }

    [[nodiscard]] book::Chapter solution() const
    {
        Blocks blocks{m_voice.paragraph("solution", "start", {{"names", m_voice.names(m_case.testimony.suspects)}})};
        for (std::size_t card = 0; card < m_clues.size(); ++card) {
            const book::Card printed = m_voice.card(card);
            blocks.insert(blocks.end(),
                          {book::Heading{printed.title}, book::Paragraph{printed.paragraphs.front()}, stepsFrom(card)});
        }
        const PersonId accused = m_case.chain.back().left.front();
        blocks.emplace_back(book::Card{m_voice.say("solution", "verdict", {{"name", m_voice.fullName(accused)}}),
                                       {book::plain(motiveOf(accused))}});
        if (book::List more = corroboration(accused); !more.items.empty())
            blocks.insert(blocks.end(), {book::Heading{m_voice.say("solution", "more")}, std::move(more)});
        return {m_voice.say("solution", "title"), m_voice.say("solution", "lead"), std::move(blocks)};
    }

    [[nodiscard]] book::Table whereabouts() const
    {
        std::vector<Clue> traces = m_evening.traces;
        std::ranges::sort(traces, {}, &Clue::minute);
        book::Table table{{{m_voice.say("column", "who")}}};
        for (const Clue& trace : traces)
            table.columns.push_back({m_voice.time(trace.minute)});
        for (const PersonId guest : m_evening.guests) {
            std::vector<book::Words>& row = table.rows.emplace_back(1, book::Words{book::strong(m_voice.name(guest))});
            for (const Clue& trace : traces) {
                const SubjectId place = m_evening.tracks.at(guest)[static_cast<std::size_t>(trace.minute)].place;
                row.push_back(book::plain(place ? capitalised(m_voice.name(place)) : m_voice.say("truth", "passing")));
            }
        }
        return table;
    }

    /// A story may come a moment after the deed that it tells of, and must not fall in another minute than its card.
    [[nodiscard]] Seconds momentOf(const Story& story) const
    {
        const auto deed = std::ranges::find_if(m_evening.traceTimes, [&](Seconds t) {
            return story.t >= t && story.t < t + 1.5 && std::ranges::count(story.people, m_evening.culprit()) > 0;
        });
        return deed != m_evening.traceTimes.end() ? *deed : story.t;
    }

    /// The latest stories, and all of the murderer's.
    [[nodiscard]] book::Table timeline() const
    {
        constexpr std::size_t mostOfOthers = 18;
        std::multimap<Seconds, book::Span> lines;
        std::size_t others = 0;
        const SharedLog<Story>& stories = m_evening.run->stories();
        for (std::size_t i = stories.size(); i-- > 0;) {
            const Story& story = stories[i];
            const bool isCulprits = std::ranges::count(story.people, m_evening.culprit()) > 0;
            if (story.t >= m_evening.start && m_evening.minuteOf(story.t) < m_evening.foundAt
                && (isCulprits || others++ < mostOfOthers))
                lines.emplace_hint(lines.begin(), momentOf(story), book::Span{story.text});
        }
        lines.emplace(m_evening.killing->t, book::strong(m_voice.sentence(m_evening.timed(*m_evening.killing))));
        book::Table table{{{m_voice.say("column", "when")}, {m_voice.say("column", "what"), 9}}};
        for (const auto& [t, text] : lines)
            table.rows.push_back({book::plain(m_voice.time(m_evening.minuteOf(t))), {text}});
        if (m_evening.finder)
            table.rows.push_back(
                {book::plain(m_voice.time(m_evening.foundAt)),
                 book::plain(m_voice.say("truth", "found", {{"name", m_voice.name(m_evening.finder)}}))});
        return table;
    }

    [[nodiscard]] book::List hidden() const
    {
        book::List list;
        for (const auto& [guest, own] : m_case.confidences) {
            std::string text = own.hasMotive() ? ' ' + motiveOf(guest) : "";
            for (const Claim& secret : own.secrets)
                text += ' ' + m_voice.sentence(secret);
            for (const TimedDeed& deed : own.doings)
                text += ' ' + m_voice.sentence(deed, " at " + m_voice.time(deed.minute));
            if (!text.empty())
                list.items.push_back({{book::strong(m_voice.name(guest) + '.'), {text}}});
        }
        return list;
    }

    [[nodiscard]] book::Chapter truth() const
    {
        return {m_voice.say("truth", "title"), m_voice.say("truth", "lead"), {timeline()}};
    }

    [[nodiscard]] book::Chapter particulars() const
    {
        Blocks blocks{book::Heading{m_voice.say("truth", "where")}, whereabouts()};
        if (book::List secrets = hidden(); !secrets.items.empty())
            blocks.insert(blocks.end(), {book::Heading{m_voice.say("truth", "hidden")}, std::move(secrets)});
        return {m_voice.say("truth", "particulars"), m_voice.say("truth", "dispute"), std::move(blocks)};
    }

    Voice m_voice;
    const Case& m_case;
    const Evening& m_evening;
    const std::vector<Clue>& m_clues;
    PersonId m_detective;
};

} // namespace

book::Book guideOf(const Case& mystery, const Scenario& written)
{
    return GuideWriter(mystery, written).guide();
}

} // namespace hearsay::party
