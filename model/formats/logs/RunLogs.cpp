#include "formats/logs/RunLogs.h"

#include "core/Text.h"

#include "story/explaining/Rumours.h"
#include "story/explaining/Why.h"

namespace hearsay {
namespace {

/// Writes a society's ids and words as the texts that the author gave them.
class Namer {
public:
    explicit Namer(const Society& society) : m_society(society) {}

    JsonText operator()(PersonId person) const
    {
        return person ? JsonText(m_society.cast()[person].id) : JsonText::null();
    }
    JsonText operator()(Word word) const { return word ? JsonText(m_society.lexicon().text(word)) : JsonText::null(); }
    JsonText operator()(const std::optional<Claim>& claim) const
    {
        if (!claim)
            return JsonText::null();
        const Subjects people = claim->subjects();
        JsonText json = JsonText::object().add("kind", (*this)(claim->kind));
        return json.add("about", JsonText::list(std::span(people).first(claim->subjectCount()), *this))
            .addIf(claim->negated, "not", true);
    }
    JsonText operator()(const Outcome& outcome) const
    {
        JsonText json = JsonText::object().add("effect", nameOf(outcome.kind, outcomeNames)).add("name", outcome.name);
        json.add("people", JsonText::list(outcome.people, *this)).addIf(outcome.isSecret, "secret", true);
        if (outcome.claim)
            json.add("claim", (*this)(outcome.claim));
        using enum Outcome::Kind;
        if (outcome.kind == Number || outcome.kind == Strength || outcome.kind == Belief || outcome.kind == Doubt)
            json.add("before", JsonText::rounded(outcome.before, 2)).add("after", JsonText::rounded(outcome.after, 2));
        return json.addIfSet("event", outcome.event);
    }
    JsonText operator()(const Evidence& piece) const
    {
        JsonText json = JsonText::object().add("how", nameOf(piece.how, howNames)).add("from", (*this)(piece.from));
        json.add("event", piece.event ? JsonText(*m_society.chronicle()[piece.event].event->id) : JsonText::null());
        return json.add("t", timeOf(piece.t));
    }

    JsonText& addTo(JsonText& json, const Circumstances& circumstances) const
    {
        json.addIf(static_cast<bool>(circumstances.place), "where", (*this)(circumstances.place));
        return circumstances.when ? json.add("when", timeOf(*circumstances.when)) : json;
    }

    JsonText convictionOf(const Belief& belief) const
    {
        const std::optional<Evidence> piece = convincingEvidence(belief, m_society);
        if (!piece)
            return JsonText::null();
        JsonText json = JsonText::object().add("how", nameOf(piece->how, howNames)).add("from", (*this)(piece->from));
        return json.add("t", timeOf(piece->t));
    }

    static JsonText timeOf(Seconds t) { return JsonText::rounded(t, 3); }

private:
    const Society& m_society;
};

JsonText argumentsJson(const std::vector<Argument>& arguments)
{
    JsonText json = JsonText::object();
    for (const Argument& argument : arguments) {
        if (&*std::ranges::find(arguments, argument.blank, &Argument::blank) == &argument)
            json.add(argument.blank, argument.text);
    }
    return json;
}

JsonText jsonOf(const Event& event, const Namer& name)
{
    JsonText json =
        JsonText::object().add("id", *event.id).add("t", Namer::timeOf(event.t)).add("type", name(event.type));
    json.add("actor", name(event.actor))
        .add("target", name(event.target))
        .add("tags", JsonText::list(event.tags, name));
    const auto centimetres = [](float metres) { return JsonText::rounded(metres, 2); };
    json.add("at", event.at ? JsonText::list(std::array{event.at->x, event.at->y}, centimetres) : JsonText::null());
    json.add("place", name(event.place)).add("witnesses", JsonText::list(event.witnesses, name));
    if (const std::array more{event.third, event.fourth}; event.third)
        json.add("with", JsonText::list(std::span(more).first(event.fourth ? 2 : 1), name));
    name.addTo(json, event.told).addIf(static_cast<bool>(event.source), "source", name(event.source));
    if (event.size)
        json.add("size", int{*event.size});
    if (event.toldUntil)
        json.add("until", Namer::timeOf(*event.toldUntil));
    return json.addIf(event.about.has_value(), "claim", name(event.about))
        .addIf(!event.targetNotices, "unnoticed", true);
}

JsonText jsonOf(PersonId holder, const Belief& belief, const Namer& name)
{
    JsonText json = JsonText::object().add("holder", name(holder)).add("claim", name(belief.claim));
    json.add("confidence", JsonText::rounded(belief.confidence, 1))
        .add("verdict", nameOf(belief.verdict(), verdictNames));
    if (belief.latest.size)
        json.add("size", int{*belief.latest.size});
    name.addTo(json, belief.circumstances).add("evidence", JsonText::list(belief.evidence, name));
    return json.add("convinced", name.convictionOf(belief));
}

} // namespace

JsonText reasonJson(const Reason& reason)
{
    JsonText json =
        JsonText::object().add("t", Namer::timeOf(reason.t)).add("text", reason.text).add("detail", reason.detail);
    return json.addIf(reason.story > 0, "story", reason.story);
}

JsonText eventJson(const Event& event, const Society& society)
{
    return jsonOf(event, Namer(society));
}

JsonText beliefJson(PersonId holder, const Belief& belief, const Society& society)
{
    return jsonOf(holder, belief, Namer(society));
}

JsonText claimJson(const std::optional<Claim>& claim, const Society& society)
{
    return Namer(society)(claim);
}

JsonText speechJson(const Speech& speech, const Society& society)
{
    JsonText json = JsonText::object().add("who", Namer(society)(speech.speaker)).add("line", speech.line);
    return json.add("text", speech.text).add("arguments", argumentsJson(speech.arguments));
}

JsonText storyJson(const Story& story, const Society& society, const std::function<JsonText(const Speech&)>& hearersOf)
{
    const Namer name(society);
    if (story.rule.empty()) {
        JsonText json = JsonText::object().add("id", story.id).add("t", Namer::timeOf(story.t)).add("text", story.text);
        return json.add("people", JsonText::list(story.people, name))
            .add("place", name(story.place))
            .add("thread", story.thread);
    }
    JsonText roles = JsonText::object();
    for (const auto& [role, person] : story.roles)
        roles.add(role, name(person));
    for (const auto& [role, prop] : story.props)
        roles.add(role, name(prop));
    JsonText json = JsonText::object()
                        .add("id", story.id)
                        .add("t", Namer::timeOf(story.t))
                        .add("rule", story.rule)
                        .add("text", story.text);
    json.add("people", JsonText::list(story.people, name)).add("roles", roles).add("holder", name(story.holder));
    json.add("claim", name(story.claim)).add("verdict", nameOf(story.verdict, verdictNames));
    json.addIf(static_cast<bool>(story.believer), "believer", name(story.believer));
    const auto spoken = [&](const Speech& speech) {
        JsonText line = speechJson(speech, society).add("to", name(listenerTo(speech.speaker, story)));
        return hearersOf ? line.add("hearers", hearersOf(speech)) : line;
    };
    json.add("line", story.line).add("arguments", argumentsJson(story.arguments));
    json.addIf(!story.speech.empty(), "said", JsonText::list(story.speech, spoken));
    json.add("because", JsonText::list(story.because)).add("place", name(story.place));
    return json.add("effects", JsonText::list(story.outcomes, name))
        .add("thread", story.thread)
        .addIfAny("plot", story.plot);
}

std::string storyJsonLine(const Story& story, const Society& society)
{
    return storyJson(story, society).text() + '\n';
}

std::string storiesJson(const StoryLog& log)
{
    const Namer name(log.society);
    std::string text;
    for (const StoryLog::Group& group : log.groups()) {
        for (const Story* story : group.stories) {
            JsonText json = storyJson(*story, log.society).addIf(!group.key.empty(), "group", group.key);
            json.addIf(log.options.withEvents, "events",
                       JsonText::list(log.eventsOf(*story), [&](const Event* event) { return jsonOf(*event, name); }));
            json.addIf(log.options.withBeliefs, "beliefs",
                       JsonText::list(log.beliefsOf(*story), [&](const StoryLog::Held& held) {
                           return jsonOf(held.holder, held.belief, name);
                       }));
            text += json.text() + '\n';
        }
    }
    return text;
}

std::string storyTextLine(const Story& story, const Society&)
{
    const std::string clock = clockText(story.t);
    const std::string verdict = verdictNameOf(story);
    return std::string(7 - std::min<std::size_t>(clock.size(), 7), ' ') + clock + "  " + verdict
           + std::string(verdict.empty() ? 0 : 11 - verdict.size(), ' ') + oneLine(story.text) + '\n';
}

std::string eventLines(const Society& society, std::size_t firstMoment)
{
    std::string lines;
    for (const Moment& moment : society.chronicle().moments(firstMoment)) {
        if (moment.kind == Moment::Kind::Happened)
            lines += jsonOf(*moment.event, Namer(society)).text() + '\n';
    }
    return lines;
}

std::string beliefLines(const Society& society, PersonId holder)
{
    std::string lines;
    for (const Belief& belief : society.privateKnowledgeOf(holder))
        lines += jsonOf(holder, belief, Namer(society)).text() + '\n';
    return lines;
}

std::string beliefChangeLine(const BeliefChange& change, const Society& society)
{
    const Namer name(society);
    JsonText json = JsonText::object().add("t", Namer::timeOf(change.t)).add("holder", name(change.holder));
    // Rounded down, so that what is short of belief never reads as 20.
    json.add("claim", name(change.claim))
        .add("confidence", JsonText::rounded(std::floor(change.confidence * 100.0) / 100, 2));
    return json.add("how", change.how).add("from", name(change.from)).text() + '\n';
}

std::string sightingLine(const Society& society, PersonId who, const Sighting& sighting)
{
    const Namer name(society);
    JsonText json =
        JsonText::object().add("who", name(who)).add("saw", name(sighting.saw)).add("place", name(sighting.place));
    return json.add("from", Namer::timeOf(sighting.from)).add("to", Namer::timeOf(sighting.to)).text() + '\n';
}

std::string threadJsonLine(const Thread& thread, const SharedLog<Story>& stories, const Society& society,
                           const ClaimWordings& claims, const Chosen& chosen)
{
    const auto withItsWhy = [&](std::size_t id) {
        const Story& story = stories[id - 1];
        JsonText json = JsonText::object().add("id", id).add("t", Namer::timeOf(story.t)).add("text", story.text);
        json.add("verdict", nameOf(story.verdict, verdictNames));
        return json.add("why", JsonText::list(explain(story, stories, society, claims, chosen), reasonJson));
    };
    JsonText json = JsonText::object().add("id", thread.id).add("title", thread.title);
    json.add("surprise", JsonText::rounded(thread.surprise, 1));
    json.add("people", JsonText::list(thread.people, Namer(society)));
    return json.add("stories", JsonText::list(thread.stories, withItsWhy)).text() + '\n';
}

std::string threadText(const Thread& thread, const SharedLog<Story>& stories, const Society& society)
{
    std::string text = oneLine(thread.title) + "  (surprise " + numberText(thread.surprise, 0) + ")\n";
    for (const std::size_t id : thread.stories)
        text += storyTextLine(stories[id - 1], society);
    return text + '\n';
}

} // namespace hearsay
