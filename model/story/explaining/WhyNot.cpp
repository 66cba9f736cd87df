#include "story/explaining/WhyNot.h"

#include "core/Text.h"
#include "story/matching/Solver.h"
#include "story/telling/Grounds.h"

namespace hearsay {
namespace {

constexpr std::size_t countingBudget = 2'000'000;

class Diagnoser {
public:
    Diagnoser(const Storyteller& storyteller, const Rule& rule, const Situation& situation)
        : m_storyteller(storyteller), m_rule(rule),
          m_index(static_cast<std::size_t>(&rule - storyteller.book().rules.data())), m_situation(situation),
          m_narrator(situation.society, storyteller.book().claims), m_bare(rule)
    {
        m_bare.uses.clear();
        m_bare.effects.clear();
        m_bare.wordings.clear();
        m_bare.lines.clear();
    }

    Diagnosis diagnose(const Binding& chosen)
    {
        m_diagnosis.timesFired = m_storyteller.timesFired(m_index);
        m_survivors = {chosen};
        forEachSlot(chosen.bound() & allPeople, [&](Slot slot) {
            if (const Cast& cast = m_situation.society.cast(); !canFill(m_rule, cast, slot, chosen[slot]))
                m_diagnosis.explanation =
                    m_narrator.nameOf(chosen[slot])
                    + (cast.isDead(chosen[slot]) ? " is dead, and can have no such part" : " is not on the stage");
        });
        try {
            if (m_rule.isBeat())
                countCues(chosen);
            for (std::size_t step = 0; step < m_rule.steps.size() && !m_rule.isBeat(); ++step)
                countStep(step, chosen);
            const std::vector<Binding> seeds = m_survivors;
            for (std::size_t line = 0; line < m_rule.conditions.size(); ++line)
                countCondition(line, seeds);
        } catch (const Explosion&) {
            m_diagnosis.explanation = "it has too many matches to look into. Name some of its people";
        }
        if (m_storyteller.isStopped(m_index))
            m_diagnosis.explanation = "it went over a limit, and was stopped";
        if (m_diagnosis.explanation.empty())
            m_diagnosis.explanation = whatElse();
        return std::move(m_diagnosis);
    }

private:
    void addLine(std::string text, const Location& where, std::optional<std::size_t> passing,
                 const auto& explainFailure)
    {
        m_diagnosis.lines.push_back({std::move(text), passing, where});
        if (passing == 0U && !m_diagnosis.failingLine) {
            m_diagnosis.failingLine = m_diagnosis.lines.size() - 1;
            if (m_diagnosis.explanation.empty())
                m_diagnosis.explanation = explainFailure();
        }
    }

    /// A beat is judged by the plots that have come to it, and are under way.
    void countCues(const Binding& chosen)
    {
        m_survivors.clear();
        for (const Opening& opening : std::views::values(m_storyteller.openings().all())) {
            for (const BeatCue& cue : opening.cues) {
                Binding people = cue.people;
                bool fits = cue.rule == m_index;
                forEachSlot(chosen.bound(), [&](Slot slot) {
                    fits = fits
                           && (slot < personSlots ? bindRole(m_rule, people, slot, chosen[slot])
                                                  : !people.has(slot) || people.claim(slot) == chosen.claim(slot));
                });
                if (fits)
                    m_survivors.push_back(people);
            }
        }
        addLine("after " + m_rule.steps.front().text, m_rule.plot.where, m_survivors.size(), [&] {
            return "no plot that is under way has come to it" + (chosen.bound() != 0 ? ", with " + castOf(chosen) : "");
        });
    }

    /// Replays the chronicle through the steps up to this one, with the `unless` lines between them.
    void countStep(std::size_t step, const Binding& chosen)
    {
        Rule shortened = m_bare;
        shortened.steps.resize(step + 1);
        shortened.steps.back().unless.clear();
        Society clock;
        clock.setLexicon(m_situation.society.lexicon());
        Sequences sequences;
        std::vector<Sequence> complete;
        TrialBudget budget;
        for (const Moment& moment : m_situation.society.chronicle().moments()) {
            if (!moment.event || sequences.size() + complete.size() > countingBudget / 10)
                continue;
            clock.setNow(moment.t);
            sequences.expire(shortened, moment.t, complete);
            sequences.feed(shortened, moment.event, chosen, {clock, m_situation.whereabouts}, budget, complete);
        }
        std::set<Binding> casts;
        for (const Sequence& sequence : complete)
            casts.insert(sequence.binding);
        m_survivors.assign(casts.begin(), casts.end());
        addLine("on " + m_rule.steps[step].text, m_rule.steps[step].where, complete.size(), [&] {
            return std::string(
                       step == 0 ? "no such event has happened"
                                 : "no such event has followed the steps above, in time and with no \"unless\" between")
                   + (chosen.bound() != 0 ? ", with " + castOf(chosen) : "");
        });
    }

    /// The casts that pass the first `lines` conditions, with the roles of the first `mentioned` all filled.
    [[nodiscard]] std::vector<Binding> solve(std::span<const Binding> seeds, std::size_t lines,
                                             std::size_t mentioned) const
    {
        Rule shortened = m_bare;
        shortened.conditions.resize(lines);
        shortened.isBuiltIn = false; // So that it keeps to the budget.
        shortened.needed = 0;
        for (const Condition& condition : std::span(m_rule.conditions).first(mentioned))
            shortened.needed |= condition.slotSet;
        std::vector<Binding> solutions;
        TrialBudget budget{countingBudget};
        Solver solver(shortened, m_situation, budget);
        for (const Binding& seed : seeds)
            solver.solve(seed, solutions);
        std::ranges::sort(solutions);
        return solutions;
    }

    /// Whether the first lines mention a claim variable that a line after them may supply.
    [[nodiscard]] bool awaitsClaim(std::size_t lines) const
    {
        SlotSet mentioned = 0;
        for (const Condition& condition : std::span(m_rule.conditions).first(lines))
            mentioned |= condition.slotSet & ~allPeople;
        const Condition& next = m_rule.conditions[lines];
        SlotSet supplied = next.offering() != nullptr ? setOf(next.offering()->whole) : 0;
        if (const Test* believes = next.plainly(Reads::Belief))
            supplied |= believes->claim.slotSet();
        return (mentioned & supplied) != 0;
    }

    void countCondition(std::size_t line, const std::vector<Binding>& seeds)
    {
        const std::vector<Binding> before = std::move(m_survivors);
        std::optional<std::size_t> passing;
        try {
            // More lines let no more through, unless those above wait for a claim that a later one supplies.
            const bool isHopeless = before.empty() && !awaitsClaim(line);
            m_survivors = isHopeless ? before : solve(seeds, line + 1, line + 1);
            passing = m_survivors.size();
        } catch (const Explosion&) {
            m_survivors = before;
        }
        if (m_rule.conditions[line].isGuard && (before.empty() || passing.value_or(before.size()) == before.size()))
            return; // A guard is shown only where it holds somebody back.
        addLine((line == 0 ? "when " : "     ") + m_rule.conditions[line].text, m_rule.conditions[line].where, passing,
                [&] { return explainFailure(line, before); });
    }

    [[nodiscard]] std::string explainFailure(std::size_t line, const std::vector<Binding>& before) const
    {
        const Condition& condition = m_rule.conditions[line];
        if (condition.knowers != 0)
            return "the tie is a secret, and not all who would act on it know of it";
        const SlotSet open = condition.slotSet & ~before.front().bound();
        const std::vector<Binding> tried = open == 0 ? before
                                           : std::popcount(open) == 1
                                               ? solve(std::span(before).first(1), line, line + 1)
                                               : std::vector<Binding>();
        const Test* comparison =
            condition.anyOf.front().form->test.reads == Reads::Numbers ? condition.anyOf.data() : nullptr;
        if (tried.empty() || (open != 0 && comparison == nullptr))
            return "nobody on the stage fits it"
                   + (before.front().bound() != 0 ? ", with " + castOf(before.front()) : "");
        const Binding nearest = std::ranges::min(tried, {}, [&](const Binding& binding) {
            return comparison != nullptr ? std::abs(valueOf(comparison->sum, binding, m_situation)) : 0;
        });
        std::vector<std::string> values;
        for (const Test& test : condition.anyOf)
            values.push_back(valuesOf(test, nearest));
        return listed(values) + (tried.size() > 1 ? " (the nearest miss, with " + castOf(nearest) + ")" : "");
    }

    /// Of a test that has failed.
    [[nodiscard]] std::string valuesOf(const Test& test, const Binding& binding) const
    {
        const auto explain = test.form->test.explain;
        const std::string figures = explain != nullptr ? explain(test, binding, m_situation, m_narrator) : "";
        return !figures.empty() ? figures : sentenceOf(*test.form, test.negated, [&](std::string_view part) {
            return wordsFor(part, test, binding);
        });
    }

    [[nodiscard]] std::optional<std::string> wordsFor(std::string_view part, const Test& test,
                                                      const Binding& binding) const
    {
        const auto name = [&](Slot slot) -> std::optional<std::string> {
            if (slot == omitted)
                return std::nullopt;
            return slot == anybody ? "anybody" : m_narrator.nameOf(binding[slot], "forename");
        };
        if (part == "A" || part == "B" || part == "C")
            return name(part == "A" ? test.a : part == "B" ? test.b : test.c);
        if (part == "place")
            return test.place.id.empty() ? name(test.place.slot) : test.place.id;
        if (part == "time")
            return test.time != eternity ? std::optional(durationText(test.time)) : std::nullopt;
        if (part == "claim-variable")
            return inQuotes(m_narrator.say(binding.claim(test.whole)));
        return part == "claim" || part == "fact" || part == "tie" ? m_narrator.say(test.claim.under(binding))
                                                                  : test.word;
    }

    [[nodiscard]] std::string castOf(const Binding& binding) const
    {
        std::vector<std::string> roles;
        forEachSlot(binding.bound() & allPeople, [&](Slot slot) {
            roles.push_back(m_narrator.nameOf(binding[slot]) + " as " + m_rule.roles[slot]);
        });
        return listed(roles);
    }

    [[nodiscard]] std::string whatElse()
    {
        const auto all = [&](const auto isHeldBack) {
            return std::ranges::all_of(
                m_survivors, [&](const Binding& binding) { return isHeldBack(binding.only(~m_rule.picked)); });
        };
        m_diagnosis.isResting =
            all([&](const Binding& people) { return m_storyteller.isResting(m_situation, m_index, people); });
        if (m_diagnosis.isResting)
            return "every line holds, but it has had its turn for these people, and \"again\" holds it back";
        if (all([&](const Binding& people) { return m_storyteller.isWaiting(m_index, people); }))
            return "every line holds, and it is waiting out its \"delay\"";
        if (m_rule.isInvented && m_situation.society.tuning().invent == 0)
            return R"(every line holds, but it is "invented", and the scenario's "invent" is 0)";
        if (m_rule.paced)
            return "every line holds, and it is waiting for its turn, as the pace allows";
        if (m_rule.isBeat())
            return "its plot has come to it, and it is waiting for "
                   + (m_rule.steps.size() > 1 ? m_rule.steps.back().text : "its time");
        if (m_rule.steps.empty())
            return "every line holds, so it is about to have its turn";
        std::vector<std::string> hurdles;
        const bool hasUnless = std::ranges::any_of(m_rule.steps, [](const Step& step) { return !step.unless.empty(); });
        for (const auto& [stands, clause] : {std::pair(m_rule.chance < 1, "chance"),
                                             {m_rule.branch.has_value(), "one of"},
                                             {hasUnless, "unless"},
                                             {m_rule.isInvented, "invented"}}) {
            if (stands)
                hurdles.push_back(inQuotes(clause));
        }
        return "every line holds now, so it can fire the next time its last \"on\" line happens"
               + (hurdles.empty() ? "" : ", subject to its " + listed(hurdles));
    }

    const Storyteller& m_storyteller;
    const Rule& m_rule;
    std::size_t m_index;
    const Situation& m_situation;
    Narrator m_narrator;
    Rule m_bare; ///< With only what matching reads, as it is copied for each line.
    Diagnosis m_diagnosis;
    std::vector<Binding> m_survivors;
};

} // namespace

Diagnosis diagnose(const Storyteller& storyteller, const Rule& rule, const Binding& chosen, const Situation& situation)
{
    return Diagnoser(storyteller, rule, situation).diagnose(chosen);
}

} // namespace hearsay
