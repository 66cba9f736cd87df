// The tweaks that change people, ties and groups.

#include "scenario/editing/CastEdits.h"
#include "whatif/Tweaker.h"

namespace hearsay {
namespace {

auto onPerson(std::string id, std::function<void(Person&)> alter)
{
    return [id = std::move(id), alter = std::move(alter)](Scenario& scenario) {
        if (const std::optional<std::size_t> index = scenario.indexOf(id))
            alter(scenario.people.edit(*index));
    };
}

} // namespace

Tweaks Tweaker::tie(const Claim& tie) const
{
    if (!isHere(tie.a) || !isHere(tie.b) || tie.a == tie.b || !isSeemly(tie) || isOfKinship(tie.kind))
        return {};
    const Meaning& meaning = m_society.lexicon()[tie.kind];
    const std::string kind = m_society.lexicon().text(tie.kind);
    const bool isNoun = kind == "friend" || kind == "rival" || kind == "colleague";
    Tweak tweak = about({tie.a, tie.b}, meaning.isRomantic ? 2 : 1.5F,
                        isNoun ? "make " + name(tie.a) + " a " + kind + " of " + name(tie.b)
                               : "make it so that " + m_narrator.say(tie));
    const TieNudge nudge{id(tie.a), id(tie.b), kind, true, kind == "affair" || kind == "crush"};
    tweak.alter = [nudge](Scenario& scenario) {
        edits::introduceKind(scenario, nudge.kind);
        edits::connect(scenario, nudge.from, nudge.to, nudge.kind, nudge.isSecret);
    };
    const Scenario& scenario = m_run.scenario();
    if (std::ranges::any_of(scenario.entriesBetween(nudge.from, nudge.to),
                            [&](std::size_t index) { return scenario.relationships[index].kind == kind; }))
        tweak.inputs = {nudge}; // It is written already, and a story has ended it.
    return {tweak};
}

Tweaks Tweaker::untie(const Claim& stated) const
{
    if (m_society.isFixed(stated) || isOfKinship(stated.kind))
        return {};
    Tweak tweak = about({stated.a, stated.b}, 1.7F, "make it no longer so that " + m_narrator.say(stated));
    const TieNudge nudge{id(stated.a), id(stated.b), m_society.lexicon().text(stated.kind), false};
    tweak.alter = [nudge](Scenario& scenario) { edits::disconnect(scenario, nudge.from, nudge.to, nudge.kind); };
    tweak.inputs = {nudge};
    return {tweak};
}

// The scenario's edit reaches a run only if it differs from what was written, so a nudge goes with it.
Tweaks Tweaker::setNumber(PersonId who, Word name, float value) const
{
    if (!isAlterable(who))
        return {};
    const float now = m_society.cast().number(who, name);
    const std::string trait = m_society.lexicon().text(name);
    Tweak tweak = moving({who}, this->name(who) + "'s " + trait, now, value);
    if (name != words::stress) // That is a passing mood.
        tweak.alter = onPerson(id(who), [=](Person& person) { person.traits[trait] = value; });
    tweak.inputs = {NumberNudge{id(who), trait, value}};
    return {tweak};
}

Tweaks Tweaker::setFeeling(PersonId who, PersonId whom, float value) const
{
    const auto isFixed = [this](const Claim& tie) { return m_society.isFixed(tie); };
    if (!isHere(who) || !isHere(whom) || who == whom
        || std::ranges::any_of(m_society.statedTiesBetween(who, whom), isFixed))
        return {};
    const float now = m_society.relationships().strength(who, whom);
    Tweak tweak = moving({who, whom}, name(who) + "'s liking for " + name(whom), now, value);
    const StrengthNudge nudge{id(who), id(whom), value};
    tweak.alter = [nudge](Scenario& scenario) { edits::changeStrength(scenario, nudge.from, nudge.to, nudge.value); };
    tweak.inputs = {nudge};
    return {tweak};
}

Tweaks Tweaker::setStanding(PersonId who, GroupId group, float value) const
{
    if (!isAlterable(who) || sortOf(group) != Sort::Group)
        return {};
    const float now = m_society.standing(who, group);
    Tweak tweak = moving({who}, name(who) + "'s standing with " + name(group), now, value);
    tweak.alter = onPerson(id(who), [value, group = id(group)](Person& person) { person.standing[group] = value; });
    tweak.inputs = {GroupNudge{.person = id(who), .group = id(group), .standing = value}};
    return {tweak};
}

Tweaks Tweaker::setWant(PersonId who, const Want& want) const
{
    const RomanceGuard& guard = m_society.guard();
    if (!isAlterable(who) || who == want.of
        || (want.kind == "love" && !(isPerson(want.of) && guard.allows(who.index(), want.of.index()))))
        return {};
    const std::string object = !want.of                 ? ""
                               : want.kind == "revenge" ? " on " + name(want.of)
                               : want.kind == "love"    ? " from " + name(want.of)
                                                        : " of " + name(want.of);
    Tweak tweak = about({who, want.of}, 1.7F,
                        "have " + name(who) + " want " + (want.kind.empty() ? "nothing" : want.kind + object));
    const std::optional<WrittenWant> spelt =
        want.kind.empty() ? std::nullopt : std::optional(WrittenWant{want.kind, want.of ? id(want.of) : ""});
    tweak.alter = onPerson(id(who), [spelt](Person& person) { person.want = spelt; });
    return {tweak};
}

Tweaks Tweaker::setMember(PersonId who, GroupId group, bool belongs) const
{
    if (!isAlterable(who) || sortOf(group) != Sort::Group || (!belongs && m_society.factions().leaderOf(group) == who))
        return {};
    Tweak tweak = about({who}, 1.8F, "have " + name(who) + (belongs ? " join " : " leave ") + name(group));
    tweak.alter = onPerson(id(who), [belongs, group = id(group)](Person& person) {
        std::erase(person.groups, group);
        if (belongs)
            person.groups.push_back(group);
    });
    tweak.inputs = {GroupNudge{id(who), id(group), belongs}};
    return {tweak};
}

Tweaks Tweaker::setLeader(PersonId who, GroupId group) const
{
    if (!isAlterable(who) || sortOf(group) != Sort::Group)
        return {};
    if (const PersonId leader = m_society.factions().leaderOf(group); leader && !isAlterable(leader))
        return {};
    Tweak tweak = about({who}, 2.2F, "make " + name(who) + " the leader of " + name(group));
    const GroupNudge nudge{.person = id(who), .group = id(group), .leads = true};
    tweak.alter = [nudge](Scenario& scenario) { edits::setLeader(scenario, nudge.group, nudge.person); };
    tweak.inputs = {nudge};
    return {tweak};
}

Tweaks Tweaker::setTerms(GroupId one, GroupId other, Factions::Terms terms) const
{
    using enum Factions::Terms;
    if (sortOf(one) != Sort::Group || sortOf(other) != Sort::Group || one == other)
        return {};
    Tweak tweak = about({}, 2.2F,
                        "make " + name(one) + " and " + name(other)
                            + (terms == Rivals   ? " rivals"
                               : terms == Allies ? " allies"
                                                 : " neither rivals nor allies"));
    tweak.alter = [terms, pair = Ids{id(one), id(other)}](Scenario& scenario) {
        const auto isEither = [&](const std::string& id) { return std::ranges::count(pair, id) > 0; };
        for (Group& group : scenario.groups) {
            if (!isEither(group.id))
                continue;
            std::erase_if(group.rivals, isEither);
            std::erase_if(group.allies, isEither);
            if (terms != None && group.id == pair.front())
                (terms == Rivals ? group.rivals : group.allies).push_back(pair.back());
        }
    };
    return {tweak};
}

} // namespace hearsay
