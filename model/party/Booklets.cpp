#include "core/Text.h"
#include "formats/books/BookText.h"
#include "party/Accounts.h"
#include "party/Kit.h"
#include "party/PartyWords.h"
#include "story/explaining/Clues.h"

namespace hearsay::party {
namespace {

using book::plain;

constexpr std::size_t privateChapter = 2;

class BookletWriter {
public:
    BookletWriter(const Case& mystery, const Scenario& written, const Account& account)
        : m_voice(mystery, written, account.guest), m_evening(mystery.evening), m_society(m_evening.society()),
          m_account(account), m_guest(account.guest), m_own(mystery.confidences.at(m_guest))
    {
    }

    [[nodiscard]] book::Book booklet() const
    {
        return {m_voice.title(), m_voice.say("cover", "lead"), {}, {cover(), company(), confidences(), account()}};
    }

private:
    [[nodiscard]] book::Heading heading(std::string_view part, std::string_view key) const
    {
        return {m_voice.say(part, key)};
    }

    [[nodiscard]] book::Chapter cover() const
    {
        book::List rules = m_voice.list("rule");
        rules.isNumbered = true;
        if (m_voice.mystery.testimony.suspects.size() < m_evening.guests.size())
            rules.items.push_back({plain(m_voice.say("child", "rule"))});
        return {m_voice.fullName(m_guest),
                m_voice.roleAndAge(m_guest),
                {m_voice.paragraph("cover", "private", {{"name", m_voice.name(m_guest)}}),
                 book::Card{m_voice.say("cover", "happened"), {plain(m_voice.story())}}, heading("cover", "rules"),
                 rules},
                m_voice.face(m_guest)};
    }

    [[nodiscard]] std::string publicTiesOf(PersonId person) const
    {
        const Lexicon& lexicon = m_society.lexicon();
        std::map<std::string, std::vector<std::string>> relations;
        std::string others;
        for (const PersonId other : std::views::keys(m_evening.tracks)) {
            const std::string relation(m_voice.narrator.relationOf(person, other));
            const std::string role = m_voice.roleOf(person);
            bool isRelated = false;
            for (const Claim& tie : m_society.statedTiesBetween(person, other)) {
                if (m_society.relationships().tie(tie)->isSecret || !isFitFor(m_guest, tie, m_evening))
                    continue;
                if (!relation.empty()
                    && (lexicon.countsAs(tie.kind, lexicon.find("family"))
                        || lexicon.countsAs(tie.kind, lexicon.find("partner"))))
                    isRelated = true;
                else if (tie.a == person || (person == m_guest && lexicon.isSymmetric(tie.kind)))
                    others += ' ' + m_voice.sentence(tie);
            }
            if (isRelated && other == m_guest)
                others.insert(0, " Your " + relation + '.');
            else if (isRelated && !(role.starts_with(m_voice.name(other)) && role.ends_with(relation)))
                relations[relation].push_back(m_voice.name(other));
        }
        std::string text;
        for (const auto& [relation, names] : relations)
            text += ' ' + capitalised(relation) + " of " + listed(names) + '.';
        return text + others;
    }

    [[nodiscard]] book::Table notes() const
    {
        book::Table table{{{m_voice.say("column", "who")}}};
        for (const char* key : {"motive", "alibi", "odd"})
            table.columns.push_back({m_voice.say("notes", key), 1.6F});
        for (const PersonId suspect : m_voice.mystery.testimony.suspects)
            table.rows.push_back({plain(m_voice.name(suspect)), {}, {}, {}});
        return table;
    }

    [[nodiscard]] book::Chapter company() const
    {
        std::vector<PersonId> people{m_evening.victim()};
        people.insert(people.end(), m_evening.guests.begin(), m_evening.guests.end());
        book::List list;
        for (const PersonId person : people) {
            const std::string role = m_voice.roleAndAge(person);
            const std::string note = person == m_guest ? "you" : person == m_evening.victim() ? "victim" : "";
            const bool isPlain = m_voice.fullName(person).find(m_voice.name(person)) != std::string::npos
                                 || std::ranges::count(people, m_society.cast()[person].surname, [&](PersonId each) {
                                        return m_society.cast()[each].surname;
                                    }) == 1;
            const std::string called = isPlain ? "" : " (" + m_voice.name(person) + ')';
            list.items.push_back({{book::strong(m_voice.fullName(person) + called + '.'),
                                   {(note.empty() ? "" : ' ' + m_voice.say("company", note))
                                    + (role.empty() ? "" : ' ' + role + '.') + publicTiesOf(person)}},
                                  m_voice.face(person)});
        }
        return {m_voice.say("company", "title"),
                m_voice.say("company", "lead"),
                {list, heading("notes", "title"), notes()}};
    }

    [[nodiscard]] book::Card guiltOrInnocence() const
    {
        if (m_guest != m_evening.culprit())
            return {m_voice.say("own", "innocent"),
                    {plain(m_voice.say("own", m_evening.isChild(m_guest) ? "child" : "innocence")),
                     plain(m_voice.say("own", "innocent duty"))}};
        book::Card card{m_voice.say("own", "guilty"),
                        {plain(m_voice.say("own", m_evening.weapon ? "guilt with" : "guilt",
                                           {{"time", m_voice.time(m_evening.traces.front().minute)}})),
                         plain(m_voice.say("own", "guilty duty"))}};
        std::map<Minute, const Clue*> inOrder;
        for (const Clue& trace : m_evening.traces)
            inOrder[trace.minute] = &trace;
        for (const auto& [minute, trace] : inOrder) {
            const Spell* claimed = m_account.spellAt(minute);
            if (claimed == nullptr || claimed->place != trace->place)
                card.paragraphs.push_back(
                    plain(m_voice.say("own", claimed != nullptr ? "cover" : "no cover",
                                      {{"cover", claimed != nullptr ? m_voice.at(claimed->place) : ""},
                                       {"time", m_voice.time(minute)},
                                       {"place", m_voice.at(trace->place)}})));
        }
        return card;
    }

    [[nodiscard]] book::List orElse(book::List list, std::string_view part, std::string_view key) const
    {
        if (list.items.empty())
            list.items.push_back({plain(m_voice.say(part, key))});
        return list;
    }

    [[nodiscard]] book::List motives() const
    {
        book::List list;
        for (const auto& [wrong, words] : m_own.grudges)
            list.items.push_back(
                {plain(m_voice.sentence(wrong)
                       + (words.empty() ? "" : ' ' + m_voice.say("own", "said", {{"words", words}})))});
        return orElse(std::move(list), "own", m_own.hatesVictim ? "hatred" : "no motive");
    }

    /// They took it and never put it down, so the murderer must have had it from their pocket.
    [[nodiscard]] bool hasLostWeapon() const
    {
        const auto latestFirst = m_own.doings | std::views::reverse;
        const auto last = std::ranges::find_if(latestFirst, [&](const TimedDeed& each) {
            return m_evening.weapon && each.deed.involves(m_evening.weapon);
        });
        return m_guest != m_evening.culprit() && last != latestFirst.end() && last->deed.kind == words::take
               && m_society.things()[m_evening.weapon].holder != m_guest;
    }

    [[nodiscard]] book::List secrets() const
    {
        book::List list;
        for (const Claim& secret : m_own.secrets)
            list.items.push_back({plain(m_voice.sentence(secret))});
        for (const TimedDeed& deed : m_own.doings)
            list.items.push_back({m_voice.line(deed)});
        if (hasLostWeapon())
            list.items.push_back({plain(m_voice.say("own", "lost"))});
        if (!m_own.doings.empty() && m_guest != m_evening.culprit())
            list.items.push_back({{book::quiet(m_voice.say("own", "excuse"))}});
        return orElse(std::move(list), "own", "no secrets");
    }

    [[nodiscard]] book::List hearsay() const
    {
        book::List list;
        for (const auto& [claim, how, from] : m_own.heard) {
            const std::string source = m_voice.say("source",
                                                   from                    ? "told"
                                                   : how <= How::Seen      ? "known"
                                                   : how <= How::Overheard ? "rumoured"
                                                                           : "guessed",
                                                   {{"name", m_voice.name(from)}});
            list.items.push_back({{{m_voice.sentence(claim) + ' '}, book::quiet('(' + source + ')')}});
        }
        return orElse(std::move(list), "own", "no news");
    }

    [[nodiscard]] book::Paragraph manner() const
    {
        constexpr float marked = 20, strongFeeling = 25;
        std::vector<std::string> sentences;
        for (const std::string_view trait : builtInTraits) {
            const float lean = m_society.cast().number(m_guest, m_society.lexicon().find(trait)) - 50;
            if (std::abs(lean) >= marked)
                sentences.push_back(m_voice.say("manner", std::string(trait) + (lean > 0 ? " high" : " low")));
        }
        for (const auto& [key, sign] : {std::pair("fond", 1.0F), {"averse", -1.0F}}) {
            std::vector<PersonId> people;
            std::ranges::copy_if(m_evening.guests, std::back_inserter(people), [&, way = sign](PersonId other) {
                return way * m_society.relationships().strength(m_guest, other) >= strongFeeling;
            });
            if (!people.empty())
                sentences.push_back(m_voice.say("own", key, {{"names", m_voice.names(people)}}));
        }
        for (const TimedDeed& seen : m_account.seen | std::views::reverse) {
            if (isSuspicious(seen.deed, m_society.lexicon()[seen.deed.kind])
                && m_voice.mystery.confidences.contains(seen.deed.a)) {
                sentences.push_back(m_voice.say(
                    "own", "aim", {{"name", m_voice.name(seen.deed.a)}, {"time", m_voice.time(seen.minute)}}));
                break;
            }
        }
        std::erase(sentences, "");
        return {plain(sentences.empty() ? m_voice.say("manner", "plain") : joined(sentences, " "))};
    }

    /// It ends in a list for the tips.
    [[nodiscard]] book::Chapter confidences() const
    {
        return {m_voice.say("own", "title"),
                {},
                {guiltOrInnocence(), heading("own", "motive"), motives(), heading("own", "secrets"), secrets(),
                 heading("own", "heard"), book::Paragraph{{book::quiet(m_voice.say("own", "heard lead"))}}, hearsay(),
                 heading("own", "playing"), manner(), book::List()}};
    }

    [[nodiscard]] book::Words companyIn(const Spell& spell) const
    {
        std::map<PersonId, std::vector<std::string>> timesOf;
        for (const auto& [who, when] : spell.company)
            timesOf[who].push_back(when == spell.when ? "" : m_voice.times(when));
        std::map<std::string, std::vector<PersonId>> byTimes;
        for (const auto& [who, times] : timesOf)
            byTimes[joined(times, ", ")].push_back(who);
        book::Words words;
        for (const auto& [times, people] : byTimes) {
            words.push_back({(words.empty() ? "" : "; ") + m_voice.names(people) + (times.empty() ? "" : " ")});
            if (!times.empty())
                words.push_back(book::quiet('(' + times + ')'));
        }
        if (words.empty())
            words = plain(m_voice.say("account", spell.isAsleep ? "asleep" : "nobody"));
        if (spell.isObscure)
            words.insert(words.end(), {{" "}, book::quiet(m_voice.say("account", "obscure"))});
        return words;
    }

    [[nodiscard]] book::Chapter account() const
    {
        book::Table table{{{m_voice.say("column", "when"), 1.1F},
                           {m_voice.say("column", "where"), 1.7F},
                           {m_voice.say("column", "with"), 4.4F}}};
        for (const Spell& spell : m_account.spells)
            table.rows.push_back({{book::strong(m_voice.times(spell.when))},
                                  plain(capitalised(m_voice.name(spell.place))),
                                  companyIn(spell)});
        book::List seen;
        for (const TimedDeed& deed : m_account.seen)
            seen.items.push_back({m_voice.line(deed)});
        return {m_voice.say("account", "title"),
                m_voice.say("account", "lead"),
                {heading("account", "where"), table, heading("account", "seen"),
                 orElse(std::move(seen), "account", "nothing")}};
    }

    Voice m_voice;
    const Evening& m_evening;
    const Society& m_society;
    const Account& m_account;
    PersonId m_guest;
    const Confidences& m_own;
};

/// The murderer has more to be told, or less company to list. Tips fill up the shorter booklets, so that it does not
/// show.
void evenOut(std::vector<book::Book>& booklets, const book::List& tips)
{
    constexpr std::size_t fewestTips = 2;
    const auto tipsIn = [](book::Book& booklet) -> auto& {
        return std::get<book::List>(booklet.chapters[privateChapter].blocks.back()).items;
    };
    std::size_t longest = 0;
    for (book::Book& booklet : booklets) {
        tipsIn(booklet).assign(tips.items.begin(), tips.items.begin() + fewestTips);
        longest = std::max(longest, book::textOf(booklet).size());
    }
    for (book::Book& booklet : booklets) {
        for (auto tip = tips.items.begin() + fewestTips;
             tip != tips.items.end() && book::textOf(booklet).size() < longest; ++tip)
            tipsIn(booklet).push_back(*tip);
    }
}

} // namespace

std::vector<book::Book> bookletsOf(const Case& mystery, const Scenario& written)
{
    std::vector<book::Book> booklets;
    for (const Account& account : mystery.testimony.accounts)
        booklets.push_back(BookletWriter(mystery, written, account).booklet());
    evenOut(booklets, Voice(mystery, written).list("tip"));
    return booklets;
}

} // namespace hearsay::party
