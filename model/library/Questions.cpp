#include "library/Questions.h"

#include "core/Text.h"
#include "editions/View.h"
#include "formats/logs/RunLogs.h"
#include "formats/logs/TalkLogs.h"
#include "formats/recordings/Ids.h"

#include "life/Answers.h"

namespace hearsay {
namespace {

JsonText idOf(SubjectId subject, const Society& society)
{
    return subject ? JsonText(society.cast()[subject].id) : JsonText::null();
}

/// Null for an adult of no stated age.
JsonText ageJson(PersonId id, const Run& run)
{
    const Person* person = run.scenario().find(run.society().cast()[id].id);
    const float years = run.society().guard().ageOf(id.index());
    if (person == nullptr || person->age || years != person->likelyAge())
        return years;
    return person->isAgeUnknown ? JsonText(unknownAge) : JsonText::null();
}

JsonText personJson(PersonId person, const Run& run)
{
    constexpr std::array<std::string_view, 4> fates{"living", "absent", "dead", "dead"};
    const Society& society = run.society();
    const Cast& cast = society.cast();
    const Identity& identity = cast[person];
    JsonText traits = JsonText::object();
    for (const Word trait : cast.traitsOf(person))
        traits.add(society.lexicon().text(trait), cast.number(person, trait));
    JsonText json = JsonText::object().add("id", identity.id).add("name", identity.fullName);
    json.add("forename", identity.forename).add("pronouns", nameOf(identity.pronouns, pronounNames));
    json.add("at", society.isOnTies() ? JsonText::null() : JsonText(run.positions()[run.roster()[person].index()]))
        .add("fate", nameOf(cast.fateOf(person), fates));
    json.add("age", ageJson(person, run));
    json.add("wants", Narrator(society, run.rules().claims).everyday().wantOf(person));
    return json.add("stress", cast.number(person, words::stress)).add("traits", traits);
}

JsonText people(JsonField&, Game& game)
{
    return JsonText::list(game.cast(), [&](PersonId each) { return personJson(each, game.run()); });
}

JsonText person(JsonField& id, Game& game)
{
    return personJson(subjectIn(id, game.run()), game.run());
}

JsonText beliefs(JsonField& id, Game& game)
{
    const Run& run = game.run();
    const PersonId holder = subjectIn(id, run);
    return JsonText::list(run.society().privateKnowledgeOf(holder), [&](const Belief& belief) {
        return beliefJson(holder, belief, run.society())
            .add("text", game.translation.of(belief.claim, run.society(), run.rules().claims));
    });
}

JsonText ties(JsonField& id, Game& game)
{
    const Society& society = game.run().society();
    const PersonId from = subjectIn(id, game.run());
    const auto tieJson = [&](const Tie& tie) {
        return JsonText::object()
            .add("kind", society.lexicon().text(tie.kind))
            .add("secret", tie.isSecret)
            .add("outward", tie.isOutward);
    };
    std::vector<Acquaintance> known = society.relationships().bondsOf(from);
    std::erase_if(known, [&](const Acquaintance& each) {
        return !society.cast().isAdmitted(each.person)
               || !(each.bond->isAcquaintance() || society.relationships().isAcquainted(each.person, from));
    });
    return JsonText::list(known, [&](const Acquaintance& each) {
        JsonText json = JsonText::object().add("to", idOf(each.person, society)).add("strength", each.bond->strength);
        return json.add("strength_back", society.relationships().strength(each.person, from))
            .add("ties", JsonText::list(each.bond->ties, tieJson));
    });
}

JsonText whoKnows(JsonField& written, Game& game)
{
    const Society& society = game.run().society();
    const Claim claim = claimIn(written, game.run());
    std::vector<JsonText> holders;
    for (const PersonId holder : game.cast()) {
        if (const Stance stance = claim.kind ? society.stance(holder, claim) : Stance(); stance.isHeld())
            holders.push_back(JsonText::object()
                                  .add("holder", idOf(holder, society))
                                  .add("confidence", JsonText::rounded(stance.confidence, 1))
                                  .add("verdict", nameOf(stance.verdict, verdictNames)));
    }
    return JsonText::list(holders);
}

/// The question is put in a copy of the society.
JsonText wouldSay(JsonField& body, Game& game)
{
    const Run& run = game.run();
    Society society = run.society();
    std::ignore = society.takeQuestions();
    society.ask({subjectIn(body.required("to"), run), subjectIn(body.required("from"), run),
                 subjectIn(body.required("about"), run, sorts::any), -eternity});
    const std::size_t first = society.chronicle().size();
    answerQuestions(society, Whereabouts());
    std::vector<JsonText> lines;
    for (const Moment& moment : society.chronicle().moments(first)) {
        if (moment.kind != Moment::Kind::Happened)
            continue;
        const Turn turn = game.translation.of(game.voices.tellingOf(*moment.event, society, run).value(), society,
                                              run.rules().claims);
        const auto tags = JsonText::list(moment.event->tags, [&](Word tag) { return society.lexicon().text(tag); });
        lines.push_back(speechJson(turn.speech, society)
                            .add("to", idOf(turn.to, society))
                            .add("tags", tags)
                            .add("claim", claimJson(moment.event->about, society)));
    }
    return JsonText::list(lines);
}

JsonText view(JsonField& id, Game& game)
{
    return viewOf(subjectIn(id, game.run()), game.run().society(), game.run().rules().claims);
}

JsonText line(JsonField& cue, Game& game)
{
    const std::optional<Turn> turn = game.lineFor(sayingIn(cue, &game.run()));
    return turn ? turnJson(*turn, game.run().society()) : JsonText::null();
}

JsonText why(JsonField& id, Game& game)
{
    const Run& run = game.run();
    if (id.count() == 0 || id.count() > run.stories().size())
        id.fail("there has been no such story");
    if (id.count() <= run.stories().first())
        id.fail("this story was told before the save, which holds no log");
    return JsonText::list(explain(run.stories()[id.count() - 1], run.stories(), run.society(), run.rules().claims),
                          reasonJson);
}

JsonText things(JsonField&, Game& game)
{
    const Society& society = game.run().society();
    const Perception senses = game.run().perception();
    return JsonText::list(game.run().scenario().things, [&](const Thing& written) {
        const ThingId thing = society.cast().find(written.id, sorts::thing);
        const ThingState& state = society.things()[thing];
        JsonText json = JsonText::object().add("id", written.id).add("name", society.cast()[thing].fullName);
        json.add("owner", idOf(state.owner, society)).add("holder", idOf(state.holder, society));
        return json.add("at", society.isOnTies() ? JsonText::null() : JsonText(senses.at(thing)))
            .add("hidden", state.isHidden);
    });
}

JsonText groups(JsonField&, Game& game)
{
    const Society& society = game.run().society();
    const Cast& cast = society.cast();
    return JsonText::list(game.run().scenario().groups, [&](const Group& written) {
        const GroupId group = cast.find(written.id, sorts::group);
        std::vector<std::string> members;
        for (const PersonId member : cast.membersOf(group)) {
            if (cast.isAdmitted(member))
                members.push_back(cast[member].id);
        }
        std::map<Factions::Terms, std::vector<std::string>> others;
        for (const auto& [pair, terms] : society.factions().terms()) {
            if (pair.first == group)
                others[terms].push_back(cast[pair.second].id);
        }
        JsonText json = JsonText::object().add("id", written.id).add("name", written.shownName());
        json.add("leader", idOf(society.factions().leaderOf(group), society)).add("members", JsonText::list(members));
        return json.add("rivals", JsonText::list(others[Factions::Terms::Rivals]))
            .add("allies", JsonText::list(others[Factions::Terms::Allies]));
    });
}

JsonText standing(JsonField& id, Game& game)
{
    const Society& society = game.run().society();
    const PersonId person = subjectIn(id, game.run());
    JsonText json = JsonText::object();
    for (const Group& group : game.run().scenario().groups)
        json.add(group.id, society.standing(person, society.cast().find(group.id, sorts::group)));
    return json;
}

JsonText actions(JsonField& field, Game& game)
{
    const Run& run = game.run();
    if (run.society().isOnTies())
        field.fail("only the crowd has actions, and the people of this run have no bodies");
    if (run.host())
        field.fail("only the crowd has actions, and you move the people of this run");
    return JsonText::list(game.cast(), [&](PersonId each) { return run.actionOf(run.roster()[each]); });
}

JsonText measures(JsonField&, Game& game)
{
    JsonText json = JsonText::object();
    for (const Measure& measure : game.run().rules().measures) {
        const Measurement reading = game.read(measure);
        json.add(measure.rule.name, reading ? JsonText(*reading) : JsonText::null());
    }
    return json;
}

JsonText tellers(JsonField&, Game& game)
{
    return game.tellers();
}

JsonText time(JsonField&, Game& game)
{
    const Seconds now = secondsAt(game.run().now());
    const std::optional<Clock>& clock = game.run().society().clock();
    return JsonText::object().add("t", JsonText::rounded(now, 3)).addIfAny("clock", clock ? clock->textAt(now) : "");
}

JsonText hash(JsonField&, Game& game)
{
    return std::to_string(Random().with(game.save()).bits());
}

JsonText recording(JsonField&, Game& game)
{
    return JsonText::verbatim(recordingText(game.recording()));
}

struct Answerer {
    std::string_view key;
    JsonText (*answer)(JsonField&, Game&);
};

constexpr auto answerers = std::to_array<Answerer>({{"people", people},
                                                    {"person", person},
                                                    {"beliefs", beliefs},
                                                    {"ties", ties},
                                                    {"who_knows", whoKnows},
                                                    {"would_say", wouldSay},
                                                    {"view", view},
                                                    {"line", line},
                                                    {"why", why},
                                                    {"things", things},
                                                    {"groups", groups},
                                                    {"standing", standing},
                                                    {"actions", actions},
                                                    {"measures", measures},
                                                    {"tellers", tellers},
                                                    {"time", time},
                                                    {"hash", hash},
                                                    {"recording", recording}});

} // namespace

std::string answerTo(std::string_view question, Game& game, Diagnostics& diagnostics)
{
    const Location where{"question"};
    const nlohmann::json json = parseJson(question, where);
    JsonField root(json, where);
    std::vector<std::string> keys;
    std::ranges::transform(answerers, std::back_inserter(keys),
                           [](const Answerer& each) { return std::string(each.key); });
    keys.emplace_back("holds");
    const std::string key = onlyKeyOf(root, keys);
    JsonField body = root.required(key);
    if (key == "holds")
        return game.holds.answer(body, game.run(), diagnostics).text();
    if (const std::optional<JsonField> kind = body.json().is_object() ? body.find("kind") : std::nullopt)
        checkKind(kind->text(), *kind, game.lastTick(), diagnostics);
    return std::ranges::find(answerers, key, &Answerer::key)->answer(body, game).text();
}

} // namespace hearsay
