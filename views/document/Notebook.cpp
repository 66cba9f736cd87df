#include "document/Notebook.h"

#include "simulation/Simulation.h"
#include "story/wording/Narrator.h"

namespace hearsay {
namespace {

std::string speechOf(const Event& event, const Society& society, const Narrator& narrator, PersonId player)
{
    const bool isOwn = event.actor == player;
    const std::string speaker = isOwn ? "You" : narrator.nameOf(event.actor);
    const std::string listener = event.target == player || !event.target ? "" : " to " + narrator.nameOf(event.target);
    if (!event.about)
        return speaker + (event.hasTag(words::refusal) ? " will not say" : " knows nothing of it")
               + (listener.empty() ? "" : ", in answer" + listener);
    const Claim& claim = *event.about;
    const bool isOpinion = !isOwn && claim.kind != words::has && society.lexicon()[claim.kind].hasOneCulprit
                           && !event.source && !event.told.place && claim.a != event.actor;
    return speaker + (isOwn ? " say" : " says") + listener + (isOpinion ? ", with no proof," : "") + " that "
           + narrator.wordsOf(event) + (event.source ? " (heard from " + narrator.nameOf(event.source) + ')' : "");
}

/// Empty for what is not worth a note.
std::string textOf(const Event& event, const Society& society, const Narrator& narrator, PersonId player)
{
    if (event.type == words::tell)
        return event.about || event.hasTag(words::answer) ? speechOf(event, society, narrator, player) : "";
    if (event.type == words::meet || (event.type == words::ask && event.actor != player))
        return "";
    if (event.type == words::ask && event.third)
        return "You ask " + narrator.nameOf(event.target) + " about "
               + (event.third == event.target ? narrator.nameOf(event.third, "themself")
                                              : narrator.nameOf(event.third));
    return capitalised(narrator.say(event.deed())) + (event.about ? ", saying that " + narrator.wordsOf(event) : "");
}

/// The last deed of a story that the player noticed. One in which anything is told is left to its words, or its
/// wording would give a liar away.
std::optional<EventId> noticedIn(const Story& story, const Society& society, PersonId player)
{
    std::optional<EventId> noticed;
    for (const Moment& moment : society.chronicle().moments(story.moment.index() + 1)) {
        if (moment.kind == Moment::Kind::Fired || moment.t != story.t)
            break;
        if (moment.kind != Moment::Kind::Happened || std::ranges::count(moment.causes, story.moment) == 0)
            continue;
        if (moment.event->type == words::tell || !moment.event->isNoticedBy(player))
            return std::nullopt;
        noticed = moment.event->id;
    }
    return noticed;
}

} // namespace

const SharedLog<Note>& Notebook::keep(const Simulation& run, PersonId player)
{
    const Society& society = run.society();
    const Narrator narrator = Narrator(society, run.rules().claims).familiar();
    const auto add = [&](Seconds t, std::string text, const auto& subjects, PersonId speaker) {
        Note note{t, std::move(text), {}, speaker ? society.cast()[speaker].id : ""};
        for (const SubjectId subject : subjects) {
            if (subject)
                note.about.push_back(society.cast()[subject].id);
        }
        m_notes.append(std::move(note));
    };
    for (const Moment& moment : society.chronicle().moments(std::exchange(m_momentsRead, society.chronicle().size()))) {
        if (moment.kind == Moment::Kind::Fired && moment.story > 0) {
            const Story& story = run.stories()[moment.story - 1];
            if (m_toldAsStory = noticedIn(story, society, player); m_toldAsStory)
                add(story.t, story.text, story.people, {});
        }
        if (moment.kind != Moment::Kind::Happened || !moment.event->isNoticedBy(player)
            || moment.event->id <= m_toldAsStory)
            continue;
        const Event& event = *moment.event;
        const Claim topic = event.about.value_or(event.deed());
        if (const std::string text = textOf(event, society, narrator, player); !text.empty())
            add(event.t, text + '.', std::array{event.actor, topic.a, topic.b, topic.c, topic.d}, event.actor);
    }
    return m_notes;
}

} // namespace hearsay
