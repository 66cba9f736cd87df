#include "whatif/NearCasts.h"

namespace hearsay {
namespace {

/// Fills one role after another, and keeps only the most promising casts at each.
class Caster {
public:
    Caster(const Rule& rule, const Run& run, const Mender& mender)
        : m_rule(rule), m_run(run), m_mender(mender), m_society(run.society())
    {
    }

    std::vector<Binding> cast(const Binding& given, std::size_t most)
    {
        constexpr std::size_t kept = 150;
        constexpr float tooMuch = 6;
        std::vector<std::pair<float, Binding>> casts{{strainOf(given, std::nullopt), given}};
        for (SlotSet bound = given.bound(); !includes(bound, m_rule.needed);) {
            const Slot slot = nextSlot(bound);
            bound |= setOf(slot);
            for (const auto& [strain, people] : std::exchange(casts, {})) {
                for (const Binding& fuller : fillingsOf(slot, people)) {
                    if (const float total = strain + strainOf(fuller, slot); total < tooMuch)
                        casts.emplace_back(total, fuller);
                }
            }
            std::ranges::stable_sort(casts, {}, &std::pair<float, Binding>::first);
            casts.resize(std::min(casts.size(), kept));
        }
        const auto index = static_cast<std::size_t>(&m_rule - m_run.rules().rules.data());
        std::vector<Binding> best;
        for (const auto& [strain, people] : casts) {
            if (best.size() < most && strain < tooMuch
                && !m_run.storyteller().isResting(m_mender.situation(), index, people.only(~m_rule.picked)))
                best.push_back(people);
        }
        return best;
    }

private:
    /// The one that lets most lines be judged. A claim waits for the people who can offer it.
    [[nodiscard]] Slot nextSlot(SlotSet bound) const
    {
        const SlotSet open = m_rule.needed & ~bound;
        std::pair<std::ptrdiff_t, Slot> best(-1, omitted);
        forEachSlot(open, [&](Slot slot) {
            const auto isJudged = [&](const Condition& line) { return (line.slotSet & ~bound) == setOf(slot); };
            const auto offers = [&](const Condition& line) { return isJudged(line) && line.offering() != nullptr; };
            const bool isOffered = slot >= personSlots && std::ranges::any_of(m_rule.conditions, offers);
            const std::ptrdiff_t lines = isOffered            ? std::ssize(m_rule.conditions) + 2
                                         : slot < personSlots ? 1 + std::ranges::count_if(m_rule.conditions, isJudged)
                                                              : 0;
            best = lines > best.first ? std::pair(lines, slot) : best;
        });
        return best.second;
    }

    [[nodiscard]] std::vector<Binding> fillingsOf(Slot slot, const Binding& people) const
    {
        std::vector<Binding> fillings;
        for (const Claim& claim : slot >= personSlots ? claimsFor(slot, people) : std::set<Claim>())
            fillings.emplace_back(people).set(slot, claim);
        for (const SubjectId subject : slot < personSlots ? subjectsFor(slot, people) : std::set<SubjectId>()) {
            const bool isComing = m_run.has(subject) && m_society.cast().fateOf(subject) == Fate::Living;
            if (Binding fuller = people; (isComing || canFill(m_rule, m_society.cast(), slot, subject))
                                         && bindRole(m_rule, fuller, slot, subject))
                fillings.push_back(fuller);
        }
        return fillings;
    }

    /// Of a large cast: those at its head, those with a tie that the rule needs, and contacts of those already cast.
    [[nodiscard]] std::set<SubjectId> subjectsFor(Slot slot, const Binding& people) const
    {
        constexpr std::size_t most = 40;
        std::set<SubjectId> subjects;
        const auto add = [&](const auto& some) {
            for (const SubjectId subject : some | std::views::take(most))
                subjects.insert(subject);
        };
        for (const Sort sort : allSorts) {
            const std::size_t count = (m_rule.sorts[slot] & sortsOf(sort)) != 0 ? m_society.cast().count(sort) : 0;
            for (std::size_t i = 0; i < std::min(count, most); ++i)
                subjects.insert(subjectId(sort, i));
        }
        if (m_society.cast().size() <= most)
            return subjects;
        for (const Word kind : m_rule.neededTies) {
            add(m_society.relationships().inKind(kind, false));
            add(m_society.relationships().inKind(kind, true));
        }
        forEachSlot(people.bound() & allPeople, [&](Slot other) {
            subjects.insert(people[other]); // A variable may be somebody whom the rule names.
            if (isPerson(people[other]))
                add(m_society.relationships().contactsOf(people[other]));
        });
        return subjects;
    }

    [[nodiscard]] std::set<Claim> claimsFor(Slot slot, const Binding& people) const
    {
        for (const Condition& line : m_rule.conditions) {
            const Test* test = line.offering();
            if (test == nullptr || (line.slotSet & ~people.bound()) != setOf(slot) || test->whole != slot)
                continue;
            const std::vector<Claim> offered = test->form->test.offers(*test, people, m_mender.situation());
            if (offered.empty() && test->claim.kind) // The tie that a tweak would make.
                return {test->claim.under(people)};
            return {offered.begin(), offered.end()};
        }
        constexpr std::size_t most = 12;
        std::set<Claim> known;
        forEachSlot(people.bound() & allPeople, [&](Slot each) {
            for (const Belief& belief :
                 isPerson(people[each]) ? m_society.privateKnowledgeOf(people[each]) : std::vector<Belief>()) {
                if (known.size() < most && m_society.isHeld(belief)
                    && m_society.lexicon()[belief.claim.kind].interest > 0)
                    known.insert(belief.claim);
            }
        });
        for (const Secret& secret : m_run.scenario().secrets | std::views::take(most))
            known.insert(m_society.claimOf(secret));
        return known;
    }

    /// How much has to change for the lines that can be judged now that a slot is filled; with none, for all that can.
    float strainOf(const Binding& people, std::optional<Slot> filled)
    {
        float strain = 0;
        for (const Condition& line : m_rule.conditions) {
            if (!includes(people.bound(), line.slotSet) || (filled && !includes(line.slotSet, setOf(*filled))))
                continue;
            const auto [known, isNew] = m_strains.try_emplace({&line, people.only(line.slotSet)});
            if (isNew)
                known->second = strainOf(line, people);
            strain += known->second;
        }
        return strain;
    }

    [[nodiscard]] float strainOf(const Condition& line, const Binding& people) const
    {
        const Situation& situation = m_mender.situation();
        if (holds(line, people, situation))
            return 0;
        const auto isHeld = [&](const Test& test) { return holds(test, people, situation); };
        if (line.knowers != 0 && std::ranges::none_of(line.anyOf, isHeld))
            return 0; // The line that it guards has been counted.
        if (Mender::isFleeting(line))
            return 0.3F;
        const Tweaks mends = m_mender.reversing(line, people);
        return mends.empty() ? std::numeric_limits<float>::infinity() : mends.front().size;
    }

    const Rule& m_rule;
    const Run& m_run;
    const Mender& m_mender;
    const Society& m_society;
    std::map<std::pair<const Condition*, Binding>, float> m_strains;
};

} // namespace

std::vector<Binding> nearCasts(const Rule& rule, const Binding& given, const Run& run, const Mender& mender,
                               std::size_t most)
{
    return Caster(rule, run, mender).cast(given, most);
}

} // namespace hearsay
