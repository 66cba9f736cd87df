#include "party/PartyWords.h"

#include "core/Text.h"
#include "scenario/WordLists.h"

namespace hearsay::party {
namespace {

constexpr std::array<std::string_view, 5> clueNames{"grudges", "death", "taking", "hiding", "sleepers"};

const Phrasebook& partyWords()
{
    static const Phrasebook all(":/resources/table/party.txt");
    return all;
}

} // namespace

std::string phrase(std::string_view heading, std::string_view key, const Phrasebook::Fillings& fillings)
{
    return filledIn(partyWords().find(heading, key), fillings);
}

Voice::Voice(const Case& told, const Scenario& written, PersonId reader)
    : mystery(told), narrator(Narrator(told.evening.society(), told.evening.run->rules().claims).everyday()),
      m_written(written), m_wardrobe(written), m_reader(reader)
{
}

std::string Voice::say(std::string_view heading, std::string_view key, Phrasebook::Fillings fillings) const
{
    const Evening& evening = mystery.evening;
    fillings.insert({{"victim", name(evening.victim())},
                     {"scene", at(evening.traces.front().place)},
                     {"weapon", name(evening.weapon)},
                     {"guests", std::to_string(evening.guests.size())},
                     {"seed", std::to_string(mystery.seed())}});
    const std::string text = phrase(heading, key, fillings);
    return heading == "source" ? text : capitalised(text);
}

book::List Voice::list(std::string_view heading, const Phrasebook::Fillings& fillings) const
{
    book::List all;
    for (const Phrasebook::Entry& entry : partyWords().under(heading))
        all.items.push_back({book::plain(say(heading, entry.key, fillings))});
    return all;
}

std::string Voice::names(std::span<const PersonId> people) const
{
    std::vector<std::string> all;
    for (const PersonId person : people)
        all.push_back(name(person));
    return listed(all);
}

std::string Voice::at(SubjectId place) const
{
    return mystery.evening.society().cast()[place].preposition + ' ' + name(place);
}

std::string Voice::times(Stretch stretch) const
{
    return time(stretch.from) + (stretch.to > stretch.from ? "–" + time(stretch.to) : "");
}

std::string Voice::clause(Claim claim) const
{
    return capitalised(narrator.speaking({.you = m_reader}).say(claim));
}

std::string Voice::sentence(const TimedDeed& deed, const std::string& more) const
{
    // After a long clause, a place would seem to belong to its last words.
    constexpr std::size_t shortClause = 7;
    const std::string what = clause(deed.deed);
    const std::string where = narrator.whereAndWhen({deed.place}, {}, deed.deed) + more;
    return what + (where.empty() || plainWordsOf(what).size() <= shortClause ? where : " (" + where.substr(1) + ')')
           + '.';
}

book::Words Voice::line(const TimedDeed& deed) const
{
    return {book::strong(time(deed.minute)), {' ' + sentence(deed)}};
}

std::string Voice::title() const
{
    return m_written.title.empty() ? "The death of " + name(mystery.evening.victim()) : m_written.title;
}

std::string Voice::story() const
{
    const Evening& evening = mystery.evening;
    return say(
        "story", evening.finder ? "found" : "unfound",
        {{"victim", fullName(evening.victim())}, {"finder", name(evening.finder)}, {"found", time(evening.foundAt)}});
}

std::string Voice::nameOfCard(std::size_t card) const
{
    return say("name", nameOf(mystery.testimony.clues[card].kind, clueNames));
}

book::Card Voice::card(std::size_t card) const
{
    const Clue& clue = mystery.testimony.clues[card];
    const std::string kind = nameOf(clue.kind, clueNames);
    const Phrasebook::Fillings facts =
        clue.isTimed() ? Phrasebook::Fillings{{"place", at(clue.place)}, {"time", time(clue.minute)}}
                       : Phrasebook::Fillings{{"names", names(clue.named)}};
    return {say("card", "heading", {{"number", std::to_string(card + 1)}, {"name", nameOfCard(card)}}),
            {book::plain(say("says", kind + (clue.kind == Clue::Kind::Death && clue.thing ? " with" : ""), facts)),
             {book::strong(say("means", kind))}}};
}

std::optional<Looks> Voice::face(PersonId person) const
{
    const Person* written = m_written.find(mystery.evening.society().cast()[person].id);
    return written != nullptr ? std::optional(m_wardrobe.of(*written)) : std::nullopt;
}

std::string Voice::roleOf(PersonId person) const
{
    const Society& society = mystery.evening.society();
    const std::string& role = society.cast()[person].role;
    const PersonId victim = mystery.evening.victim();
    if (!role.starts_with("his ") && !role.starts_with("her "))
        return role;
    // "His son" is written for a list, and on a cover would leave the reader asking whose.
    const bool isVictims = role.starts_with(narrator.nameOf(victim, "their") + ' ')
                           && std::ranges::any_of(society.statedTiesBetween(person, victim), [&](const Claim& tie) {
                                  return !society.relationships().tie(tie)->isSecret;
                              });
    return isVictims ? name(victim) + "'s" + role.substr(3) : role.substr(4);
}

std::string Voice::roleAndAge(PersonId person) const
{
    const Person* written = m_written.find(mystery.evening.society().cast()[person].id);
    const std::string age = written != nullptr && written->age ? "aged " + numberText(*written->age, 0) : "";
    const std::string role = roleOf(person);
    return capitalised(role + (role.empty() || age.empty() ? "" : ", ") + age);
}

} // namespace hearsay::party
