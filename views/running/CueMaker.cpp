#include "running/CueMaker.h"

#include "core/Text.h"
#include "running/Notebook.h"
#include "scenario/WordLists.h"

#include <ranges>

namespace hearsay {
namespace {

constexpr Seconds moodLingers = 10;
constexpr float startling = 70; ///< Interest.

bool isLoud(Clip clip)
{
    return clip != Clip::Talk && clip != Clip::Whisper && clip != Clip::Give && clip != Clip::Plead
           && clip != Clip::Eat;
}

/// Each line of an answer to the player takes the place of the last, in step with the notebook.
void answer(std::vector<Bubble>& bubbles, Bubble line)
{
    for (Bubble& other : bubbles) {
        if (other.person == line.person) {
            other.until = std::min(other.until, other.since + betweenLinesOfAnswer);
            line.since = std::max(line.since, other.until);
        }
    }
    line.until = line.since + timeToRead(line.words);
    bubbles.push_back(std::move(line));
}

} // namespace

std::optional<Clip> clipOf(const Event& event, const Lexicon& lexicon)
{
    for (const Word tag : event.tags) {
        if (const std::optional<Clip> clip = named<Clip>(lexicon.text(tag), clipNames))
            return clip;
    }
    const std::string& type = lexicon.text(event.type);
    const std::string_view likeness = listOf(type, "clip ");
    if (const std::optional<Clip> clip = named<Clip>(likeness.empty() ? type : likeness, clipNames))
        return clip;
    for (const auto& [tag, clip] :
         {std::pair("romantic", Clip::Pine), {"shock", Clip::Gasp}, {"harm", Clip::Quarrel}, {"kind", Clip::Cheer}}) {
        if (event.hasTag(lexicon.find(tag)) && (event.targetNotices || clip == Clip::Gasp))
            return clip;
    }
    return std::nullopt;
}

void CueMaker::update(const Simulation& run, PersonId viewer, double pace)
{
    const Chronicle& chronicle = run.society().chronicle();
    const Seconds now = run.society().now();
    if (const double before = std::exchange(m_pace, std::max(pace, 1.0)); m_pace < before) {
        const auto hasten = [&](auto& played) {
            played.until = played.since + (played.until - played.since) * m_pace / before;
            if (played.since > now)
                played.until = played.since = 0;
        };
        std::ranges::for_each(m_bubbles, hasten);
        std::ranges::for_each(m_cues | std::views::values, hasten);
    }
    std::size_t first = m_momentsSeen.value_or(chronicle.size());
    while (!m_momentsSeen && first > 0 && chronicle[MomentId(first - 1)].t + 2 * moodLingers > now)
        --first;
    m_momentsSeen = chronicle.size();
    for (const Moment& moment : chronicle.moments(first)) {
        if (moment.story > 0 && (!viewer || std::ranges::count(run.stories()[moment.story - 1].people, viewer) > 0))
            takeStory(run.stories()[moment.story - 1], !viewer);
        if (moment.event && moment.t > 0
            && (!viewer || (moment.event->isNoticedBy(viewer) && !moment.event->isChangeOfMind())))
            takeEvent(moment, run, viewer);
    }
    std::erase_if(m_bubbles, [&](const Bubble& bubble) { return bubble.until < now; });
    std::erase_if(m_cues, [&](const auto& entry) { return entry.second.until + (viewer ? 0 : moodLingers) < now; });
}

void CueMaker::takeStory(const Story& story, bool isActed)
{
    for (const Gesture<PersonId>& gesture : isActed ? std::span(story.gestures) : std::span<const Gesture<PersonId>>())
        act(gesture, story.t, true);
    for (Seconds since = story.t; const Speech& speech : story.speech) {
        const bool isInward = isThought(speech.speaker, story);
        if (isActed || !isInward)
            since = say({speech.speaker, speech.text, since, 0, true, isInward}, listenerTo(speech.speaker, story));
    }
}

void CueMaker::takeTalk(const Event& event, const Simulation& run)
{
    constexpr std::size_t mostHeard = 400; // In a town of thousands, nobody would read the rest.
    const PersonId player = run.society().player();
    const bool isSmallTalk = event.type == words::meet || event.hasTag(words::gossip);
    if ((isSmallTalk && m_bubbles.size() > mostHeard) || (event.type == words::ask && event.actor == player))
        return;
    for (Seconds since = event.t; const Turn& turn : m_voices.turnsAt(event.moment, run)) {
        if (event.hasTag(words::answer) && event.target == player)
            answer(m_bubbles, {turn.speech.speaker, turn.speech.text, event.t, 0, true});
        else
            since = say({turn.speech.speaker, turn.speech.text, since, 0, !isSmallTalk}, turn.to,
                        turn.part == Turn::Part::Greeting);
    }
}

void CueMaker::takeEvent(const Moment& moment, const Simulation& run, PersonId viewer)
{
    const Lexicon& lexicon = run.society().lexicon();
    const Event& event = *moment.event;
    const PersonId target = isPerson(event.target) ? event.target : PersonId();
    if (moment.kind == Moment::Kind::Happened)
        takeTalk(event, run);
    if (event.type == words::tell && event.about) {
        if (!viewer && event.hasTag(words::gossip))
            act({event.actor, Clip::Whisper, target}, moment.t, false);
    } else if (event.type == words::ask && event.actor == run.society().player()) {
        std::erase_if(m_bubbles,
                      [&](const Bubble& bubble) { return bubble.person == target || bubble.since > moment.t; });
    } else if (event.type == words::learns) {
        if (moment.how != How::Own && lexicon[moment.claim.kind].interest >= startling && moment.how != How::Heard)
            act({event.actor, moment.how == How::Imagined ? Clip::Wonder : Clip::Gasp,
                 isPerson(moment.claim.a) ? moment.claim.a : PersonId()},
                moment.t, false);
    } else if (const std::optional<Clip> clip = clipOf(event, lexicon)) {
        act({event.actor, *clip, target}, moment.t, false);
        for (const PersonId witness : isLoud(*clip) ? std::span(event.witnesses) : std::span<const PersonId>())
            cue({witness, *clip, Cue::Part::Onlooker, event.actor, moment.t, moment.t + 3 * m_pace});
    }
}

void CueMaker::act(const Gesture<PersonId>& gesture, Seconds t, bool isOfStory)
{
    const auto& [who, clip, toward] = gesture;
    const Seconds until = t + stagingOf(clip).length * m_pace;
    cue({who, clip, Cue::Part::Lead, toward, t, until, isOfStory});
    if (toward && stagingOf(clip).gap > 0 && m_cues[who].clip == clip)
        cue({toward, clip, Cue::Part::Partner, who, t, until, isOfStory});
}

/// A new cue takes the place of one that is well under way, and of one that matters less.
void CueMaker::cue(const Cue& cue)
{
    Cue& present = m_cues.try_emplace(cue.person, cue).first->second;
    const bool isBusy = present.until > cue.since;
    const bool isFresh = cue.since < present.since + 2;
    const bool outranks = std::pair(cue.isOfStory, cue.part) >= std::pair(present.isOfStory, present.part);
    if (!isBusy || outranks || (!isFresh && cue.part != Cue::Part::Onlooker))
        present = cue;
}

/// It waits until the last line of either has been read. Small talk gives way to a story's line.
Seconds CueMaker::say(Bubble bubble, PersonId listener, bool isBrief)
{
    constexpr Seconds greeting = 1.3, longestWait = 6;
    const Seconds wanted = bubble.since;
    const auto isOfEither = [&](const Bubble& other) {
        return other.person == bubble.person || other.person == listener;
    };
    std::erase_if(m_bubbles,
                  [&](const Bubble& other) { return isOfEither(other) && bubble.isOfStory && !other.isOfStory; });
    for (const Bubble& other : m_bubbles)
        bubble.since = isOfEither(other) ? std::max(bubble.since, other.until) : bubble.since;
    if (bubble.since > wanted + longestWait * m_pace)
        return wanted;
    bubble.until =
        bubble.since + (isBrief ? greeting : timeToRead(bubble.words) * (bubble.isOfStory ? 1 : 0.75)) * m_pace;
    return m_bubbles.emplace_back(std::move(bubble)).since;
}

} // namespace hearsay
