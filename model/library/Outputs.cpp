#include "library/Outputs.h"

#include "core/Text.h"
#include "formats/logs/RunLogs.h"
#include "formats/logs/TalkLogs.h"
#include "society/Witnessing.h"

namespace hearsay {
namespace {

JsonText outputOf(const Event& event, Game& game)
{
    const Run& run = game.lastTick();
    JsonText json = eventJson(event, run.society());
    if (const auto turn = event.type == words::tell ? game.voices.tellingOf(event, run.society(), run) : std::nullopt)
        json.add("said", turnJson(game.translation.of(*turn, run.society(), run.rules().claims), run.society())
                             .add("hearers", idsJson(event.witnesses, run.society())));
    return JsonText::object().add("event", json);
}

JsonText outputOf(const Story& story, const Run& run, const Translation& translation)
{
    const Cast& cast = run.society().cast();
    const auto act = [&](const Gesture<PersonId>& gesture) {
        const auto& [who, clip, toward] = gesture;
        return JsonText::object()
            .add("who", cast[who].id)
            .add("clip", nameOf(clip, clipNames))
            .add("toward", toward ? JsonText(cast[toward].id) : JsonText::null());
    };
    const auto hearers = [&](const Speech& speech) {
        return idsJson(isThought(speech.speaker, story) ? std::vector<PersonId>()
                                                        : hearersOf({speech, listenerTo(speech.speaker, story)}, run),
                       run.society());
    };
    JsonText json = storyJson(translation.of(story, run.society(), run.rules().claims), run.society(), hearers);
    return JsonText::object().add("story", json.add("acts", JsonText::list(story.gestures, act)));
}

} // namespace

void Outputs::add(std::string_view key, const JsonText& value)
{
    m_waiting.push_back(JsonText::object().add(key, value).text());
}

void Outputs::addTalk(std::vector<Turn> turns, const Run& run)
{
    const Turn& first = turns.front();
    Dialogue talk{secondsAt(run.now()), {first.speech.speaker}, hearersOf(first, run)};
    if (first.to)
        talk.people.push_back(first.to);
    if (const Place* place = placeAround(run.society(), run.perception(), first.speech.speaker))
        talk.place = place->id;
    talk.turns = std::move(turns);
    add("talk", dialogueJson(talk, run.society()));
}

void Outputs::addTalkAt(MomentId moment, Game& game)
{
    const Run& run = game.lastTick();
    std::vector<Turn> turns = game.voices.turnsAt(moment, run);
    for (Turn& turn : turns)
        turn = game.translation.of(std::move(turn), run.society(), run.rules().claims);
    if (!turns.empty())
        addTalk(std::move(turns), run);
}

void Outputs::warn(std::span<const Diagnostic> warnings)
{
    for (const Diagnostic& warning : warnings)
        add("warning", JsonText::object().add("text", warning.text()));
}

void Outputs::warnOnce(std::span<const Diagnostic> warnings)
{
    for (const Diagnostic& warning : warnings) {
        if (m_warned.insert(warning.text()).second)
            warn({&warning, 1});
    }
}

std::optional<std::string> Outputs::next(Game& game)
{
    const Run& run = game.lastTick();
    const std::span stoppages(run.stoppages());
    warn(stoppages.subspan(std::min(std::exchange(m_stoppagesRead, stoppages.size()), stoppages.size())));
    const Chronicle& chronicle = run.society().chronicle();
    for (m_momentsRead = std::max(m_momentsRead, chronicle.firstSinceSave());
         m_waiting.empty() && m_momentsRead < chronicle.size();) {
        const Moment& moment = chronicle[MomentId(m_momentsRead++)];
        if (moment.kind == Moment::Kind::Happened) {
            if (hasTalks)
                addTalkAt(moment.event->moment, game);
            return outputOf(*moment.event, game).text();
        }
        // A rule that was stopped half way through has a moment, and no story.
        if (moment.story > run.stories().first() && moment.story <= run.stories().size()
            && run.stories()[moment.story - 1].moment == MomentId(m_momentsRead - 1))
            return outputOf(run.stories()[moment.story - 1], run, game.translation).text();
    }
    if (m_waiting.empty() && std::exchange(m_announcedAt, run.now()) != run.now())
        m_requests.announce(run, m_waiting);
    if (m_waiting.empty())
        return std::nullopt;
    std::string output = std::move(m_waiting.front());
    m_waiting.pop_front();
    return output;
}

} // namespace hearsay
