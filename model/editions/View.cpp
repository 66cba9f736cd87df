#include "editions/View.h"

#include "core/Text.h"
#include "editions/Knowing.h"
#include "editions/TieWords.h"
#include "formats/logs/RunLogs.h"
#include "life/Reticence.h"
#include "scenario/EverydayWords.h"

namespace hearsay {
namespace {

constexpr std::size_t mostSightings = 8;

class Briefer {
public:
    Briefer(PersonId person, const Society& society, const ClaimWordings& claims)
        : m_self(person), m_society(society), m_cast(society.cast()), m_plain(Narrator(society, claims).everyday()),
          m_toThem(m_plain.speaking({.you = person})), m_beliefs(beliefsAsHeld(person, society))
    {
        std::ranges::stable_sort(m_beliefs, std::greater(), [&](const Belief& belief) {
            return m_society.lexicon()[belief.claim.kind].interest * belief.confidence;
        });
    }

    JsonText view()
    {
        JsonText json = who();
        json.add("knows", acquaintances());
        json.add("believes", beliefs());
        json.add("saw", sights());
        json.add("hides", secrets());
        return json.add("text", joined(m_prose, "\n"));
    }

private:
    void say(const std::string& heading, const std::vector<std::string>& sentences)
    {
        if (!sentences.empty())
            m_prose.push_back('\n' + heading);
        for (const std::string& sentence : sentences)
            m_prose.push_back("- " + capitalised(oneLine(sentence)) + '.');
    }

    [[nodiscard]] std::string wordsOf(const Claim& claim) const
    {
        return claimSeenFrom(m_self, claim, m_society, m_toThem, m_self);
    }

    [[nodiscard]] JsonText idOf(SubjectId subject) const
    {
        return subject ? JsonText(m_cast[subject].id) : JsonText::null();
    }

    JsonText who()
    {
        const Identity& identity = m_cast[m_self];
        const Person* written = m_society.canon().person(identity.id);
        const bool hasAge = written != nullptr && written->age;
        const float age = m_society.guard().ageOf(m_self.index());
        std::string prose = "You are " + identity.fullName + (identity.role.empty() ? "" : ", " + identity.role)
                            + (hasAge ? ", aged " + numberText(std::floor(age), 0) : "") + '.';
        std::vector<std::string> groups, manner;
        for (const GroupId group : m_cast.groupsOf(m_self)) {
            groups.push_back(m_cast[group].id);
            prose += (m_society.factions().leaderOf(group) == m_self ? " You lead " : " You belong to ")
                     + m_cast[group].fullName + '.';
        }
        JsonText traits = JsonText::object();
        for (const Word trait : m_cast.traitsOf(m_self)) {
            const std::string& name = m_society.lexicon().text(trait);
            const float value = m_cast.number(m_self, trait);
            traits.add(name, value);
            if (const std::string_view word = builtInWording((value >= 70 ? "high " : "low ") + name);
                !word.empty() && (value >= 70 || value <= 30))
                manner.emplace_back(word);
        }
        const float stress = m_cast.number(m_self, words::stress);
        if (stress >= 70)
            manner.emplace_back("under strain");
        const bool hasWant = !m_cast.wantOf(m_self).kind.empty();
        m_prose.push_back(oneLine(prose + (manner.empty() ? "" : " You are " + listed(manner) + '.')
                                  + (hasWant ? " You want " + m_plain.wantOf(m_self) + '.' : "")));

        JsonText json = JsonText::object().add("id", identity.id).add("name", identity.fullName);
        json.add("pronouns", nameOf(identity.pronouns, pronounNames))
            .add("age", hasAge ? JsonText(age) : JsonText::null());
        json.add("role", identity.role)
            .add("groups", JsonText::list(groups))
            .add("traits", traits)
            .add("stress", stress);
        return json.add("wants", hasWant ? JsonText(m_plain.wantOf(m_self)) : JsonText::null());
    }

    JsonText acquaintances()
    {
        std::vector<JsonText> known;
        std::vector<std::string> sentences;
        for (const auto& [other, bond] : m_society.relationships().bondsOf(m_self)) {
            std::vector<Claim> ties = m_society.statedTiesBetween(m_self, other);
            std::erase_if(ties, [&](const Claim& tie) { return !m_society.stance(m_self, tie).isHeld(); });
            const std::string_view feeling = feelingOf(bond->strength);
            if (!m_cast.isAdmitted(other) || (ties.empty() && feeling.empty()))
                continue;
            std::vector<std::string> parts;
            for (const Claim& tie : ties)
                parts.push_back(capitalised(wordsOf(tie)));
            if (!feeling.empty())
                parts.push_back("You feel " + std::string(feeling) + " for " + m_plain.nameOf(other));
            sentences.push_back(joined(parts, ". "));
            JsonText json = JsonText::object()
                                .add("id", m_cast[other].id)
                                .add("name", m_cast[other].fullName)
                                .add("role", m_cast[other].role);
            json.add("feeling", bond->strength);
            known.push_back(json.add("ties", JsonText::list(ties, [&](const Claim& tie) { return entryOf(tie); })));
        }
        say("People you know:", sentences);
        return JsonText::list(known);
    }

    [[nodiscard]] JsonText entryOf(const Claim& claim) const
    {
        return JsonText::object().add("claim", claimJson(claim, m_society)).add("text", m_plain.say(claim));
    }

    JsonText beliefs()
    {
        constexpr std::array<std::string_view, howNames.size()> ways{
            "you know it at first hand", "you saw it",        "you heard it",
            "you overheard it",          "you worked it out", "it is only your suspicion"};
        std::vector<JsonText> entries;
        std::vector<std::string> sentences;
        for (const Belief& belief : m_beliefs) {
            const Evidence& piece = belief.evidence.front();
            if (m_society.lexicon()[belief.claim.kind].interest <= 0 && !belief.isLasting)
                continue;
            JsonText json = entryOf(belief.claim).add("confidence", JsonText::rounded(belief.confidence, 1));
            entries.push_back(json.add("how", nameOf(piece.how, howNames)).add("from", idOf(piece.from)));
            sentences.push_back(wordsOf(belief.claim) + " (" + nameOf(piece.how, ways)
                                + (piece.from ? " from " + m_plain.nameOf(piece.from) : "")
                                + (belief.confidence < 45 && !belief.isFirstHand ? ", and are not sure)" : ")"));
        }
        say("What you believe:", sentences);
        return JsonText::list(entries);
    }

    JsonText sights()
    {
        struct Sight {
            float t;
            Claim claim;
            SubjectId place;
        };
        std::vector<Sight> seen;
        for (const Belief& belief : m_beliefs) {
            if (belief.isFirstHand && belief.circumstances.when && belief.claim.a != m_self)
                seen.push_back({*belief.circumstances.when, belief.claim, belief.circumstances.place});
        }
        const std::span<const Sighting> sightings =
            m_society.sightings().areUsed ? m_society.sightings().of(m_self) : std::span<const Sighting>();
        for (const Sighting& each : sightings.last(std::min(sightings.size(), mostSightings))) {
            if (each.place)
                seen.push_back({each.to, {words::sighting, m_self, each.saw, each.place}, each.place});
        }
        std::erase_if(seen, [&](const Sight& each) { return m_society.now() - each.t > lately; });
        std::ranges::stable_sort(seen, {}, &Sight::t);
        std::vector<std::string> sentences;
        for (const auto& [t, claim, place] : seen)
            sentences.push_back(
                m_toThem.say(claim)
                + m_plain.whereAndWhen({place, m_society.clock() ? std::optional(t) : std::nullopt}, {}, claim));
        say("What you saw lately:", sentences);
        return JsonText::list(seen, [&](const Sight& each) {
            return entryOf(each.claim).add("t", JsonText::rounded(each.t, 3)).add("place", idOf(each.place));
        });
    }

    JsonText secrets()
    {
        std::vector<JsonText> entries;
        std::vector<std::string> sentences;
        for (const Belief& belief : m_beliefs) {
            const bool isOwn = isGuiltySecret(belief, m_self, m_society);
            if (!isOwn && !isShielding(belief, m_self, m_society))
                continue;
            entries.push_back(entryOf(belief.claim).add("for", idOf(isOwn ? m_self : belief.claim.a)));
            sentences.push_back(wordsOf(belief.claim)
                                + (isOwn ? "" : " (for the sake of " + m_plain.nameOf(belief.claim.a) + ')'));
        }
        say("What you would hide:", sentences);
        return JsonText::list(entries);
    }

    PersonId m_self;
    const Society& m_society;
    const Cast& m_cast;
    Narrator m_plain;
    Narrator m_toThem;
    std::vector<Belief> m_beliefs;
    std::vector<std::string> m_prose;
};

} // namespace

JsonText viewOf(PersonId person, const Society& society, const ClaimWordings& claims)
{
    return Briefer(person, society, claims).view();
}

} // namespace hearsay
