#include "inspector/PlayOptions.h"

#include "simulation/Simulation.h"
#include "society/Populating.h"
#include "society/Witnessing.h"
#include "story/wording/Narrator.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

class Looker {
public:
    Looker(const Simulation& run, PersonId player)
        : m_run(run), m_society(run.society()), m_senses(run.perception()),
          m_narrator(Narrator(m_society, run.rules().claims).everyday()), m_player(player)
    {
    }

    [[nodiscard]] PlayOptions::Subject subject(SubjectId id) const
    {
        const Cast& cast = m_society.cast();
        PlayOptions::Subject seen{cast[id].id, toQt(m_narrator.nameOf(id))};
        seen.isInSight = sortOf(id) != Sort::Place && m_senses.reaches(m_player, id, Sense::Sight);
        seen.isDead =
            (seen.isInSight && cast.fateOf(id) == Fate::Dead) || m_society.stance(m_player, {words::dead, id}).isHeld();
        seen.isFamiliar = isFamiliar(id);
        const Place* place = seen.isInSight ? placeAround(m_society, m_senses, id) : nullptr;
        seen.state = seen.isDead        ? QObject::tr("dead")
                     : !seen.isInSight  ? QString()
                     : place != nullptr ? toQt(place->prepositionInUse() + ' ' + place->shownName())
                                        : QObject::tr("in sight");
        return seen;
    }

    void lookRound(PlayOptions& options) const
    {
        constexpr std::size_t mostTopics = 24;
        if (const std::vector<Task>& tasks = m_run.agendaOf(m_player).tasks; !tasks.empty()) {
            const SubjectId whom = tasks.front().errand.whom;
            options.errand =
                whom ? QObject::tr("On your way to %1…").arg(toQt(m_narrator.nameOf(whom))) : QObject::tr("Searching…");
        }
        if (const Place* place = placeAround(m_society, m_senses, m_player))
            options.here = subject(m_society.cast().find(place->id, sorts::place));
        for (const Sort sort : sortsInClaims) {
            std::vector<SubjectId> topics;
            for (std::size_t i = 0; i < m_society.cast().count(sort); ++i) {
                if (const SubjectId id = subjectId(sort, i); id != m_player && m_society.cast().isAdmitted(id))
                    topics.push_back(id);
            }
            if (topics.size() > mostTopics) // In a large world, what is on the player's mind or before their eyes.
                std::erase_if(topics, [this](SubjectId id) { return !isOnMind(id); });
            for (const SubjectId id : topics | std::views::take(2 * mostTopics))
                options.topics[static_cast<std::size_t>(sort)].push_back(subject(id));
        }
        for (const PlayOptions::Subject& thing : options.topics[static_cast<std::size_t>(Sort::Thing)]) {
            const PersonId holder = m_society.things()[m_society.cast().find(thing.id, sorts::thing)].holder;
            if (holder == m_player)
                options.carried.push_back(thing);
            else if (thing.isInSight && (!holder || m_society.cast().fateOf(holder) == Fate::Dead))
                options.lying.push_back(thing);
        }
    }

    [[nodiscard]] PlayOptions::Saying saying(const Claim& claim) const
    {
        return {writtenFormOf(claim, m_society), toQt(capitalised(m_narrator.say(claim))),
                m_society.stance(m_player, claim).isHeld()};
    }

    [[nodiscard]] std::vector<PlayOptions::Saying> beliefs() const
    {
        std::vector<PlayOptions::Saying> sayings;
        for (const Belief& belief : m_society.privateKnowledgeOf(m_player)) {
            if (m_society.isHeld(belief) && m_society.lexicon()[belief.claim.kind].interest > 0)
                sayings.push_back(saying(belief.claim));
        }
        return sayings;
    }

    /// Any misdeed that the player has heard of, laid at the other's door; and the blame for each death.
    [[nodiscard]] std::vector<PlayOptions::Charge> chargesAgainst(PersonId other) const
    {
        std::set<Claim> charges;
        for (const Belief& belief : m_society.minds().of(m_player)) {
            Claim claim = belief.claim;
            const Meaning& meaning = m_society.lexicon()[claim.kind];
            if (!claim.negated && (meaning.isMisdeed || (meaning.isRomantic && claim.involves(other)))
                && (claim.a == other || !words::isOfWorld(claim.kind))) {
                claim.a = claim.involves(other) ? claim.a : other;
                if (m_society.isOwnAffair(claim, other))
                    charges.insert(claim);
            }
            for (const Word kind : std::views::keys(m_run.rules().claims)) {
                if (m_society.lexicon().answers(belief.claim, {words::dead}) && m_society.lexicon()[kind].hasOneCulprit
                    && m_society.lexicon()[kind].isLasting && belief.claim.a != other)
                    charges.insert({kind, other, belief.claim.a});
            }
        }
        std::vector<PlayOptions::Charge> allowed;
        for (const Claim& charge : charges) {
            if (!m_society.allows(charge))
                continue;
            allowed.push_back({saying(charge)});
            for (const Clue& clue : evidenceFor(charge, other, m_player, m_run))
                allowed.back().evidence.push_back(
                    {writtenFormOf(clue.claim, m_society), clue.words, true, clue.source});
        }
        // What is evidence of something graver is not a charge of its own.
        std::vector<WrittenClaim> lesser;
        for (const auto& [charge, evidence] : allowed) {
            for (const PlayOptions::Saying& clue : evidence) {
                if (clue.claim != charge.claim)
                    lesser.push_back(clue.claim);
            }
        }
        std::erase_if(allowed, [&](const auto& each) { return std::ranges::count(lesser, each.saying.claim) > 0; });
        std::ranges::stable_sort(allowed, std::greater(), [this](const PlayOptions::Charge& each) {
            return m_society.lexicon()[m_society.lexicon().find(each.saying.claim.kind)].interest;
        });
        return allowed;
    }

    [[nodiscard]] std::vector<PlayOptions::Form> forms() const
    {
        std::vector<PlayOptions::Form> forms;
        for (const auto& [kind, claim] : m_run.rules().claims) {
            PlayOptions::Form form{m_society.lexicon().text(kind)};
            for (const Phrase& phrase : claim.wording) {
                while (phrase.blank == Phrase::Blank::Role && std::ssize(form.sorts) <= phrase.slot)
                    form.sorts.push_back(m_society.lexicon().sortsAt(kind, form.sorts.size()));
            }
            if (m_society.lexicon()[kind].interest > 0 && !form.sorts.empty())
                forms.push_back(std::move(form));
        }
        std::ranges::sort(forms, {}, &PlayOptions::Form::kind);
        return forms;
    }

    [[nodiscard]] std::optional<PlayOptions::Saying> inWords(const WrittenClaim& draft) const
    {
        const Word kind = m_society.lexicon().find(draft.kind);
        Subjects all;
        for (std::size_t i = 0; kind && i < draft.about.size(); ++i)
            all[i] = m_society.cast().find(draft.about[i], m_society.lexicon().sortsAt(kind, i));
        const Claim claim = Claim::about(kind, all, draft.negated);
        return kind && all[0] && claim.subjectCount() == draft.about.size() && claim.a != claim.b
                       && m_society.allows(claim)
                   ? std::optional(saying(claim))
                   : std::nullopt;
    }

private:
    /// What they have been told in this run is left to the notebook, which has it a line at a time.
    [[nodiscard]] bool isFamiliar(SubjectId id) const
    {
        const auto isOfIt = [&](const Belief& belief) {
            return (belief.claim.involves(id) || belief.circumstances.place == id)
                   && (belief.evidence.empty() || !belief.evidence.front().event);
        };
        if (std::ranges::any_of(m_society.minds().of(m_player), isOfIt))
            return true;
        if (sortOf(id) == Sort::Thing) {
            const ThingState& thing = m_society.things()[id];
            if (thing.holder || m_senses.reaches(m_player, id, Sense::Sight))
                return !thing.holder || thing.holder == m_player;
            // What has always lain in the open was seen with its room.
            const Place* place = placeAround(m_society, m_senses, id);
            return place != nullptr && !thing.isHidden && !m_society.deeds().find({words::take, {}, id})
                   && std::ranges::count(m_society.sightings().of(m_player),
                                         m_society.cast().find(place->id, sorts::place), &Sighting::place)
                          > 0;
        }
        return std::ranges::any_of(m_society.sightings().of(m_player),
                                   [&](const Sighting& each) { return each.saw == id || each.place == id; })
               || (isPerson(id)
                   && (m_society.relationships().isAcquainted(m_player, id)
                       || m_senses.reaches(m_player, id, Sense::Sight)));
    }

    [[nodiscard]] bool isOnMind(SubjectId id) const
    {
        return m_society.relationships().isAcquainted(m_player, id) || m_senses.reaches(m_player, id, Sense::Sight)
               || std::ranges::any_of(m_society.minds().of(m_player), [&](const Belief& belief) {
                      return belief.claim.involves(id) || belief.circumstances.place == id;
                  });
    }

    const Simulation& m_run;
    const Society& m_society;
    Perception m_senses;
    Narrator m_narrator;
    PersonId m_player;
};

} // namespace

PlayOptions PlayOptions::of(const Simulation& run, const std::string& player, const std::string& other,
                            const WrittenClaim& draft)
{
    const Cast& cast = run.society().cast();
    const PersonId self = cast.find(player);
    if (!self)
        return {};
    PlayOptions options{player, cast.isOnStage(self), cast.fateOf(self) == Fate::Dead};
    const Looker looker(run, self);
    looker.lookRound(options);
    options.beliefs = looker.beliefs();
    options.solution = solutionFor(self, run);
    options.canCite = run.rules().claims.contains(run.society().lexicon().find("cite"));
    if (const PersonId person = cast.find(other); person && person != self) {
        options.other = looker.subject(person);
        options.charges = looker.chargesAgainst(person);
        options.forms = looker.forms();
        options.draft = looker.inWords(draft);
    }
    return options;
}

} // namespace hearsay
