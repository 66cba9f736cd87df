#include "speech/Voices.h"

#include "core/Text.h"
#include "life/Reticence.h"
#include "scenario/EverydayWords.h"
#include "society/Witnessing.h"
#include "speech/Senses.h"
#include "speech/StockLines.h"
#include "story/explaining/Rumours.h"
#include "story/matching/LineChoice.h"
#include "story/wording/Narrator.h"

namespace hearsay {
namespace {

Turn turnOf(const FittingLine& fit, const Situation& situation, const ClaimWordings& claims, Random luck)
{
    const std::vector<Slot>& given = fit.line->given;
    const PersonId speaker = fit.binding[given.front()];
    const PersonId to = given.size() > 1 && given[1] < personSlots && isPerson(fit.binding[given[1]])
                            ? fit.binding[given[1]]
                            : PersonId();
    const Place* place = placeAround(situation.society, situation.whereabouts, speaker);
    const Narrator::Spot spot{place != nullptr ? place->shownName() : "",
                              place != nullptr ? place->prepositionInUse() : "", luck};
    Turn turn{{speaker, fit.variant().id}, to};
    turn.speech.text = Narrator(situation.society, claims)
                           .everyday()
                           .speaking({speaker, to})
                           .tell(fit.variant().wording, fit.binding, spot, {.arguments = &turn.speech.arguments});
    return turn;
}

/// Null if it told none. A rule that was stopped half way through has a moment, and no story.
const Story* storyAt(const Moment& moment, const Run& run)
{
    const SharedLog<Story>& stories = run.stories();
    const bool isKept = moment.story > stories.first() && moment.story <= stories.size();
    return isKept && &run.society().chronicle()[stories[moment.story - 1].moment] == &moment
               ? &stories[moment.story - 1]
               : nullptr;
}

/// Of the same tick, and so never many.
auto momentsAfter(const Event& event, const Chronicle& chronicle)
{
    return chronicle.moments(event.moment.index() + 1) | std::views::take_while([t = event.t](const Moment& moment) {
               return moment.t == t || moment.kind == Moment::Kind::Written;
           });
}

} // namespace

/// What is said at one event.
class Voices::Scene {
public:
    Scene(const Event& event, const Society& society, const Run& run, const std::vector<LineSet>& stock)
        : m_event(event), m_society(society), m_run(run), m_stock(stock), m_senses(run),
          m_luck(society.cast()[event.actor].luck.with("speech").with(event.id.value_or(0)))
    {
    }

    [[nodiscard]] std::vector<Turn> meeting() const
    {
        const PersonId a = m_event.actor, b = m_event.target;
        for (const Moment& moment : momentsAfter(m_event, m_society.chronicle())) {
            const Story* story = storyAt(moment, m_run);
            if (story == nullptr || story->speech.empty() || std::ranges::count(story->because, *m_event.id) == 0)
                continue;
            // The story's lead makes the approach. If it is the other who speaks, that is their answer.
            const auto [first, second] = story->people.front() == b ? std::pair(b, a) : std::pair(a, b);
            if (story->speech.front().speaker == second && !isThought(second, *story))
                return spoken({say("talk-approach", {first, second})}, Turn::Part::Greeting);
            return spoken({say("talk-approach", {first, second}), say("talk-attention", {second, first})},
                          Turn::Part::Greeting);
        }
        return spoken({say("talk-opening", {a, b}), say("talk-greeting", {b, a})}, Turn::Part::Greeting);
    }

    [[nodiscard]] std::vector<Turn> question() const
    {
        std::optional<Turn> turn =
            m_event.third == m_event.target ? say("talk-question-of-self", {m_event.actor, m_event.target})
            : m_event.third                 ? say("talk-question", {m_event.actor, m_event.target, m_event.third})
                                            : std::nullopt;
        if (turn)
            turn->part = Turn::Part::Question;
        return turn ? std::vector{*turn} : std::vector<Turn>();
    }

    [[nodiscard]] std::optional<Turn> telling() const
    {
        if (!m_event.about)
            return evasion();
        const PersonId teller = m_event.actor;
        const Claim& claim = *m_event.about;
        const auto [set, source] = mannerOfTelling();
        std::vector<Given> about{teller, m_event.target ? m_event.target : teller, claim};
        if (source)
            about.emplace_back(source);
        std::optional<Turn> turn = say(set, about);
        if (turn)
            std::tie(turn->to, turn->part, turn->claim) = std::tuple(m_event.target, Turn::Part::News, claim);
        return turn;
    }

    [[nodiscard]] std::vector<Turn> reply() const
    {
        const PersonId listener = m_event.target;
        if (!m_event.about || !isPerson(listener) || m_event.hasTag(words::answer) || !m_event.targetNotices)
            return {};
        const Claim& claim = *m_event.about;
        return spoken({say(reaction(), {listener, m_event.actor, claim, isPerson(claim.a) ? claim.a : m_event.actor})},
                      Turn::Part::Reply);
    }

private:
    /// The author's set of that name, if a line of it fits, and otherwise the built-in one.
    [[nodiscard]] std::optional<Turn> say(std::string_view name, const std::vector<Given>& about) const
    {
        for (const std::vector<LineSet>* sets : {&m_run.rules().lineSets, &m_stock}) {
            const auto set = std::ranges::find(*sets, name, &LineSet::name);
            if (set == sets->end())
                continue;
            const Situation situation = readOnly(m_society, m_senses.neededBy(*set));
            const std::vector<FittingLine> fitting = fittingLines(*set, about, situation);
            if (Random luck = m_luck.with(name); !fitting.empty())
                return turnOf(luck.oneOf(fitting), situation, m_run.rules().claims, m_luck);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<Turn> spoken(std::initializer_list<std::optional<Turn>> lines, Turn::Part part) const
    {
        std::vector<Turn> turns;
        for (const std::optional<Turn>& turn : lines) {
            const PersonId speaker = turn ? turn->speech.speaker : PersonId();
            if (speaker && speaker != m_society.player() && !m_society.isInfant(speaker)
                && !m_society.cast().isAsleep(speaker))
                turns.emplace_back(*turn).part = part;
        }
        return turns;
    }

    [[nodiscard]] std::optional<Turn> evasion() const
    {
        for (const Word tag : {words::refusal, words::ignorance}) {
            if (const std::string& word = m_society.lexicon().text(tag); m_event.hasTag(tag))
                return Turn{{m_event.actor, "answer/" + word, std::string(builtInWording("answer " + word))},
                            m_event.target,
                            Turn::Part::News};
        }
        return std::nullopt;
    }

    /// The set, and whom the teller names as their source. A lie must sound like the truth.
    [[nodiscard]] std::pair<std::string_view, PersonId> mannerOfTelling() const
    {
        const PersonId teller = m_event.actor;
        const Claim& claim = *m_event.about;
        if (m_event.hasTag(words::answer))
            return {m_event.source ? "talk-answer-heard" : "talk-answer", m_event.source};
        const std::vector<MomentId>& causes = m_society.chronicle()[m_event.moment].causes;
        if (const Story* story = causes.empty() ? nullptr : storyAt(m_society.chronicle()[causes.front()], m_run);
            story != nullptr && !story->speech.empty())
            return {"talk-answer", {}}; // The story's own words have led up to it.
        if (claim.negated)
            return {"talk-denial", {}};
        if (isPerson(m_event.target) && teller != m_society.player() && m_event.target != m_society.player()
            && reaction() == "talk-known")
            return {"talk-old-news", {}};
        if (claim.involves(m_event.target) && (claim.a == m_event.target || m_society.lexicon().isSymmetric(claim.kind))
            && !claim.involves(teller))
            return {"talk-charge", {}};
        if (claim.involves(teller)) {
            const bool isOwn = claim.a == teller || m_society.lexicon().isSymmetric(claim.kind);
            return {isOwn && isDamaging(claim, m_society.lexicon()) && !claim.involves(m_event.target)
                        ? "talk-confidence"
                        : "talk-own-news",
                    {}};
        }
        const Belief* belief = m_society.minds().find(teller, m_society.lexicon().canonical(claim));
        const std::optional<Evidence> piece =
            belief != nullptr && m_society.isHeld(*belief) ? convincingEvidence(*belief, m_society) : std::nullopt;
        if (!piece || teller == m_society.player())
            return {"talk-news", {}};
        const bool isDeed =
            !m_society.lexicon()[claim.kind].isRelationship && !m_society.lexicon()[claim.kind].isSecret;
        const bool isNamed = piece->from && piece->from != m_event.target && !claim.involves(piece->from);
        switch (piece->how) {
        case How::Seen: return {isDeed ? "talk-seen" : "talk-news", {}};
        case How::Heard: return isNamed ? std::pair("talk-heard", piece->from) : std::pair("talk-hearsay", PersonId());
        case How::Overheard:
            return isNamed ? std::pair("talk-overheard", piece->from) : std::pair("talk-hearsay", PersonId());
        case How::Inferred: return {"talk-inferred", {}};
        case How::Imagined: return {"talk-imagined", {}};
        case How::Own: break;
        }
        return {"talk-news", {}};
    }

    /// By what it did to the listener.
    [[nodiscard]] std::string_view reaction() const
    {
        const PersonId listener = m_event.target;
        const Claim& claim = *m_event.about;
        const bool isConvinced =
            std::ranges::any_of(momentsAfter(m_event, m_society.chronicle()), [&](const Moment& moment) {
                return moment.kind == Moment::Kind::Evidence && moment.who == listener && moment.event
                       && moment.causes.back() == m_event.moment;
            });
        const bool isHeld = m_society.stance(listener, claim).isHeld();
        if (claim.negated)
            return isHeld ? "talk-reassured" : "talk-unmoved";
        if (m_society.isOwnAffair(claim, listener) && !claim.involves(m_event.actor))
            return !m_society.isTrue(claim)                 ? "talk-protest"
                   : isDamaging(claim, m_society.lexicon()) ? "talk-caught"
                                                            : "talk-known";
        const bool isGrave = isDamaging(claim, m_society.lexicon());
        if (isConvinced && isGrave && claim.involves(m_event.actor))
            return claim.involves(listener) ? "talk-taken-aback" : "talk-confided-in";
        if (isConvinced)
            return isGrave ? "talk-shocked" : "talk-interested";
        if (isHeld)
            return "talk-known";
        const bool knowsBetter =
            m_society.stance(listener, claim.opposite()).isHeld() || m_society.minds().hasRuledOut(listener, claim);
        return knowsBetter ? "talk-contradiction" : "talk-doubt";
    }

    const Event& m_event;
    const Society& m_society;
    const Run& m_run;
    const std::vector<LineSet>& m_stock;
    Senses m_senses;
    Random m_luck;
};

const std::vector<LineSet>& Voices::stockFor(const Society& society)
{
    if (!m_stock || m_stockedFor != &society.canon() || society.lexicon().size() < m_wordsStocked) {
        m_stock = std::make_shared<const std::vector<LineSet>>(stockLinesFor(society));
        std::tie(m_stockedFor, m_wordsStocked) = std::pair(&society.canon(), society.lexicon().size());
    }
    return *m_stock;
}

std::vector<Turn> Voices::turnsAt(MomentId id, const Run& run)
{
    const Moment& moment = run.society().chronicle()[id];
    std::vector<Turn> turns;
    if (const Story* story = storyAt(moment, run)) {
        for (const Speech& speech : story->speech)
            turns.push_back({speech, listenerTo(speech.speaker, *story), Turn::Part::Story, {}, story->id});
    }
    const Event* event = moment.kind == Moment::Kind::Happened ? moment.event.get() : nullptr;
    if (event == nullptr || event->hasTag(words::backstory)
        || (event->type != words::meet && event->type != words::tell && event->type != words::ask))
        return turns;
    const Scene scene(*event, run.society(), run, stockFor(run.society()));
    if (event->type != words::tell)
        return !isPerson(event->target) ? turns : event->type == words::meet ? scene.meeting() : scene.question();
    if (const std::optional<Turn> news = scene.telling())
        turns.push_back(*news);
    std::ranges::move(scene.reply(), std::back_inserter(turns));
    return turns;
}

std::optional<Turn> Voices::tellingOf(const Event& event, const Society& society, const Run& run)
{
    return Scene(event, society, run, stockFor(run.society())).telling();
}

std::optional<Turn> nextLineOf(const LineSet& set, std::span<const SubjectId> about, const Run& run)
{
    const Senses senses(run);
    const Situation situation = readOnly(run.society(), senses.neededBy(set));
    const std::optional<FittingLine> fit = run.storyteller().spokenLines().next(set, about, situation);
    return fit ? std::optional(turnOf(*fit, situation, run.rules().claims, run.society().cast()[about.front()].luck))
               : std::nullopt;
}

std::vector<PersonId> hearersOf(const Turn& turn, const Run& run)
{
    std::vector<PersonId> hearers;
    run.perception().gatherAround(turn.speech.speaker, Sense::Hearing, hearers);
    std::erase(hearers, turn.to);
    std::ranges::sort(hearers);
    return hearers;
}

} // namespace hearsay
