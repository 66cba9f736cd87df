#include "running/Notebook.h"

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

SubjectId placeIn(const Event& event, const Society& society)
{
    return event.place ? society.cast().find(society.lexicon().text(event.place), sorts::place) : SubjectId();
}

bool isSearch(const Event& event, const Society& society)
{
    return !event.target && event.place && event.actor == society.player()
           && society.lexicon().text(event.type) == "search";
}

/// Empty for what is not worth a note.
std::string textOf(const Event& event, const Society& society, const Narrator& narrator, PersonId player)
{
    if (isSearch(event, society))
        return "You search " + narrator.nameOf(placeIn(event, society))
               + (event.hasTag(society.lexicon().find("fruitless")) ? ", and find nothing hidden there" : "");
    if (event.actor == player && event.about && isPerson(event.target) && event.type != words::tell)
        return "You " + std::string(event.hasTag(words::harm) ? "accuse " : "confront ") + narrator.nameOf(event.target)
               + ": " + narrator.after(event.target).say(*event.about);
    if (event.type == words::tell)
        return event.about || event.hasTag(words::answer) ? speechOf(event, society, narrator, player) : "";
    if (event.type == words::meet || (event.type == words::ask && event.actor != player))
        return "";
    if (event.type == words::ask && event.third)
        return "You ask " + narrator.nameOf(event.target) + " about "
               + (event.third == event.target ? narrator.nameOf(event.third, "themself")
                                              : narrator.nameOf(event.third));
    std::string deed = narrator.say(event.deed());
    if (const std::string name = narrator.nameOf(player) + ' ';
        event.actor == player && words::isOfWorld(event.type) && deed.starts_with(name))
        deed.replace(0, name.size(), "you ");
    return capitalised(deed) + (event.about ? ", saying that " + narrator.wordsOf(event) : "");
}

/// The last deed of a story that is wholly the player's doing. The wording of any other may give away a motive, a
/// secret or a liar, so it is left to its deeds.
std::optional<EventId> ownDeedIn(const Story& story, const Society& society, PersonId player)
{
    std::optional<EventId> noticed;
    for (const Moment& moment : society.chronicle().moments(story.moment.index() + 1)) {
        if (moment.kind == Moment::Kind::Fired || moment.t != story.t)
            break;
        if (moment.kind != Moment::Kind::Happened || std::ranges::count(moment.causes, story.moment) == 0)
            continue;
        if (moment.event->type == words::tell || moment.event->actor != player)
            return std::nullopt;
        noticed = moment.event->id;
    }
    return noticed;
}

Note noteOf(Seconds t, std::string text, std::span<const SubjectId> subjects, const Society& society)
{
    Note note{t, std::move(text)};
    for (const SubjectId subject : subjects) {
        if (subject)
            note.about.push_back(society.cast()[subject].id);
    }
    return note;
}

} // namespace

bool isConfession(const Event& event, const Society& society)
{
    if (!event.about || event.about->negated || event.about->a != event.actor || event.isChangeOfMind())
        return false;
    const Meaning& meaning = society.lexicon()[event.about->kind];
    return meaning.isMisdeed && meaning.hasOneCulprit && society.isTrue(*event.about);
}

const SharedLog<Note>& Notebook::keep(const Simulation& run, PersonId player)
{
    const Society& society = run.society();
    for (const Moment& moment : society.chronicle().moments(std::exchange(m_momentsRead, society.chronicle().size()))) {
        hearUpTo(moment.t);
        if (moment.kind == Moment::Kind::Fired && moment.story > 0)
            takeStory(run.stories()[moment.story - 1], society, player);
        else if (moment.kind == Moment::Kind::Happened && moment.event->isNoticedBy(player))
            takeEvent(*moment.event, run, player);
    }
    hearUpTo(society.now());
    return m_notes;
}

void Notebook::takeStory(const Story& story, const Society& society, PersonId player)
{
    m_toldAsStory = ownDeedIn(story, society, player);
    const bool closesTheCase =
        story.isEnding && m_culprit && !story.people.empty() && story.people.front() == m_culprit;
    if (closesTheCase)
        m_culprit = {};
    if (m_toldAsStory || closesTheCase)
        m_notes.append(noteOf(story.t, story.text, story.people, society));
}

void Notebook::takeEvent(const Event& event, const Simulation& run, PersonId player)
{
    const Society& society = run.society();
    if (event.actor != player && isConfession(event, society))
        m_culprit = event.actor;
    if (event.type == words::depart && event.actor == m_culprit) // The story that closes the case says it better.
        return;
    const std::string text = event.id <= m_toldAsStory
                                 ? ""
                                 : textOf(event, society, Narrator(society, run.rules().claims).everyday(), player);
    if (text.empty())
        return;
    const Claim topic = event.about.value_or(event.deed());
    Note note = noteOf(event.t, text + '.',
                       std::array{event.actor, topic.a, topic.b, topic.c, topic.d, event.told.place, event.source,
                                  placeIn(event, society)},
                       society);
    note.speaker = society.cast()[event.actor].id;
    if (event.actor == player && event.type == words::ask && event.third)
        std::tie(note.asked, note.topic) = std::pair(society.cast()[event.target].id, society.cast()[event.third].id);
    if (isSearch(event, society))
        note.topic = society.lexicon().text(event.place);

    if (event.target == player && event.hasTag(words::answer)) {
        const Seconds saidAt = std::max(event.t, m_nextLineAt);
        m_nextLineAt = saidAt + betweenLinesOfAnswer;
        m_unsaid.emplace_back(saidAt, std::move(note));
        return;
    }
    if (event.actor == player && isPerson(event.target) && (event.about || event.type == words::ask)) {
        hearUpTo(eternity); // Whoever cannot wait loses nothing by it.
        m_nextLineAt = 0;
    }
    m_notes.append(std::move(note));
}

void Notebook::hearUpTo(Seconds t)
{
    for (; !m_unsaid.empty() && m_unsaid.front().first <= t; m_unsaid.pop_front())
        m_notes.append(std::move(m_unsaid.front().second));
}

} // namespace hearsay
