#include "story/telling/Firing.h"
#include "society/Witnessing.h"

namespace hearsay {

Firing::Firing(const Rule& rule, const Binding& binding, const std::vector<EventPtr>& trail, const Situation& situation,
               const Narrator& narrator, EventSource source)
    : m_rule(rule), m_binding(binding), m_trail(trail), m_situation(situation), m_society(situation.society),
      m_narrator(narrator), m_source(source), m_grounds(groundsOf(rule, binding, trail, situation))
{
}

Story Firing::perform(const Variant* wording, std::span<const Variant* const> lines, const Position& position)
{
    record(wording != nullptr ? position.id : 0, position.root);
    if (wording != nullptr)
        narrate(*wording, lines, position.luck);
    else if (m_rule.title)
        m_story.title = m_narrator.tell(*m_rule.title, m_binding, {.luck = position.luck});
    applyEffects();
    estrangeTheParted();
    if (!m_grounds.beliefs.empty()) {
        const auto& [holder, stance, believer] = m_grounds.beliefs.front();
        m_story.believer = m_story.holder ? PersonId() : believer;
        judge(holder, stance.claim, stance.verdict);
    }
    if (wording != nullptr)
        noteWhatIsUnknown();
    return std::move(m_story);
}

/// Two whose last tie it has ended are strangers, unless it says what they now feel.
void Firing::estrangeTheParted()
{
    for (const Outcome& ended : m_story.outcomes) {
        const auto setsFeeling = [&](const Outcome& other) {
            return other.kind == Outcome::Kind::Strength && std::ranges::is_permutation(other.people, ended.people);
        };
        if (ended.kind == Outcome::Kind::Unlink && std::ranges::none_of(m_story.outcomes, setsFeeling))
            m_society.estrange(ended.people.front(), ended.people.back());
    }
}

/// The holder is wrong if they believe what is not so, or have just been talked out of what is.
void Firing::noteWhatIsUnknown()
{
    for (const Outcome& outcome : m_story.outcomes) {
        if (outcome.kind == Outcome::Kind::Doubt && outcome.people.front() == m_story.holder
            && outcome.after < m_society.threshold() && !outcome.claim->negated && m_society.isTrue(*outcome.claim))
            m_story.truth = outcome.claim;
    }
    const std::optional<Claim>& claim = m_story.claim;
    if (m_story.truth || !claim || m_story.believer || m_society.isTrue(*claim)
        || !m_society.stance(m_story.holder, *claim).isHeld())
        return;
    m_story.truth = claim->opposite();
    constexpr Seconds sameOccasion = 600;
    const std::optional<Deed> real = claim->negated || !claim->b || m_society.lexicon().isSymmetric(claim->kind)
                                         ? std::nullopt
                                         : m_society.deeds().find({claim->kind, {}, claim->b});
    if (real && real->other != m_story.holder && m_society.now() - real->when < sameOccasion)
        m_story.truth = {claim->kind, real->other, claim->b, real->c, real->d};
}

void Firing::applyEffects()
{
    const auto hasGrounds = [this](PersonId holder, const Claim& claim) {
        return isFoundedConclusion(holder, claim, m_trail, m_grounds, m_society.lexicon());
    };
    Occasion occasion{m_binding, m_situation, m_trail, m_story.moment, m_source == EventSource::Log, hasGrounds};
    for (const Effect& effect : m_rule.effects)
        effect.form->effect.apply(effect, occasion);
    m_story.outcomes = std::move(occasion.outcomes);
    if (occasion.judgement)
        judge(occasion.judgement->holder, occasion.judgement->claim, occasion.judgement->verdict);
}

void Firing::record(std::size_t storyId, MomentId root)
{
    const Chronicle& chronicle = m_society.chronicle();
    std::vector<MomentId> causes = m_grounds.causes;
    const bool inheritsThread =
        std::ranges::any_of(causes, [&](MomentId cause) { return cause && chronicle[cause].root; });
    for (const Claim& claim : m_grounds.openTies) {
        if (const MomentId origin = m_society.relationships().tie(claim)->origin)
            causes.push_back(origin);
        else if (storyId > 0)
            causes.push_back(m_society.record(
                {.kind = Moment::Kind::Written, .claim = m_society.lexicon().canonical(claim)}, false));
    }
    m_story.id = storyId;
    m_story.moment = m_society.record(
        {
            .kind = Moment::Kind::Fired,
            .t = m_society.now(),
            .rule = m_society.intern(m_rule.name),
            .story = static_cast<std::uint32_t>(storyId),
            .causes = std::move(causes),
            // A title marks a fresh start, even between two people whom an earlier story brought together.
            .root =
                m_rule.opensPlot() || (m_rule.title && !m_rule.isBeat() && !inheritsThread) ? chronicle.next() : root,
        },
        true);
}

void Firing::narrate(const Variant& variant, std::span<const Variant* const> lines, Random luck)
{
    const Wording& wording = variant.wording;
    const auto introduce = [&](Slot slot) {
        if (isPerson(m_binding[slot]) && std::ranges::count(m_story.people, m_binding[slot]) == 0)
            m_story.people.push_back(m_binding[slot]);
    };
    if (wording.empty())
        introduce(lines.front()->speaker);
    for (const Phrase& phrase : wording) {
        if (phrase.blank == Phrase::Blank::Role)
            introduce(phrase.slot);
    }
    forEachSlot(m_rule.mentioned & allPeople, introduce);
    forEachSlot(m_rule.mentioned & m_rule.variables, [&](Slot slot) {
        (isPerson(m_binding[slot]) ? m_story.roles : m_story.props).emplace_back(m_rule.roles[slot], m_binding[slot]);
    });
    for (const EventPtr& event : m_trail) {
        if (event->id)
            m_story.because.push_back(*event->id);
    }

    const PersonId lead = m_story.people.empty() ? PersonId() : m_story.people.front();
    const Place* nearest = lead ? m_situation.whereabouts.placeNear(lead) : nullptr;
    if (nearest != nullptr)
        m_story.place = placeOf(m_society, m_situation.whereabouts, lead);
    else if (!m_trail.empty())
        m_story.place = m_trail.back()->place;
    Narrator::Spot place{m_story.place ? m_society.lexicon().text(m_story.place) : ""};
    if (nearest != nullptr)
        place = {nearest->shownName(), m_story.place       ? nearest->prepositionInUse()
                                       : nearest->isRoom() ? "outside"
                                                           : "some way from"};

    place.luck = luck;

    std::vector<PersonId> named;
    m_story.t = m_society.now();
    m_story.rule = m_rule.name;
    m_story.isAuthors = !m_rule.isBuiltIn;
    m_story.drawsOn = tiesAndSecretsBehind(m_rule, m_binding, m_trail, m_society);
    m_story.text = (m_rule.isBuiltIn ? m_narrator.brisk(named) : m_narrator)
                       .tell(wording, m_binding, place, {&m_story.namings, &m_story.arguments});
    m_story.line = variant.id;
    m_story.isEnding = m_rule.isEnding;
    for (const auto& [who, clip, toward] : m_rule.gestures)
        m_story.gestures.push_back({m_binding[who], clip, m_binding[toward]});
    for (const Variant* line : lines)
        m_story.speech.push_back({m_binding[line->speaker], line->id});
    for (std::size_t i = 0; Speech & speech : m_story.speech)
        speech.text = m_narrator.speaking({speech.speaker, listenerTo(speech.speaker, m_story)})
                          .tell(lines[i++]->wording, m_binding, place, {.arguments = &speech.arguments});
    if (wording.empty())
        m_story.text = scriptOf(m_story.speech, m_society.cast());

    for (const Naming& naming : m_story.namings) {
        if (m_binding.holds(naming.person, allPeople)) // And not merely talked of.
            m_society.noteToldOf(naming.person);
    }
    m_story.title = m_rule.title ? m_narrator.tell(*m_rule.title, m_binding, place) : "";
    m_story.figures = figuresOf(m_rule.conditions, m_binding, m_situation, m_narrator);
}

void Firing::judge(PersonId holder, const Claim& claim, Verdict verdict)
{
    if (m_story.holder)
        return;
    m_story.holder = holder;
    m_story.claim = claim;
    m_story.verdict = verdict;
}

} // namespace hearsay
