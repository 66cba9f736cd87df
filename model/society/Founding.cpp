#include "society/Founding.h"

#include "society/Learning.h"
#include "society/Witnessing.h"

namespace hearsay {
namespace {

Claim claimOf(Society& society, const std::string& kind, const std::string& a, const std::string& b)
{
    return {society.lexicon.intern(kind), society.cast().find(a), society.cast().find(b)};
}

Claim claimOf(Society& society, const WrittenClaim& written)
{
    Claim claim =
        claimOf(society, written.kind, written.about.front(), written.about.size() > 1 ? written.about[1] : "");
    claim.negated = written.negated;
    return claim;
}

MomentId recordWritten(Society& society, const Claim& claim)
{
    return society.chronicle.record({.kind = Moment::Kind::Written, .t = society.now, .claim = claim}, true);
}

void amend(Society& society, const Scenario& scenario, const Person* before, const Person* after)
{
    if (after == nullptr)
        return;
    PersonId person = society.cast().find(after->id);
    if (person)
        society.rename(person, identityOf(*after, scenario.seed));
    else
        person = society.addPerson(identityOf(*after, scenario.seed));
    const auto takeUp = [&](std::string_view name) {
        const float value = startingNumber(*after, name, scenario.seed);
        // Writing down a value that was drawn is an edit too, even if the value is the same.
        const bool isRewritten = name == "stress" && before != nullptr && before->stress != after->stress;
        if (before == nullptr || isRewritten || value != startingNumber(*before, name, scenario.seed))
            society.setNumber(person, society.lexicon.intern(name), value);
    };
    takeUp("stress");
    std::ranges::for_each(builtInTraits, takeUp);
    for (const Person* side : {before, after}) {
        if (side != nullptr)
            std::ranges::for_each(std::views::keys(side->traits), takeUp);
    }
}

void amend(Society& society, const Scenario& scenario, const Relationship* before, const Relationship* after)
{
    const Relationship& either = after != nullptr ? *after : *before;
    const Claim pair = claimOf(society, either.kind, either.from, either.to);
    if (before == nullptr || after == nullptr || before->kind != after->kind || before->secret != after->secret) {
        if (before != nullptr)
            society.unlink(claimOf(society, before->kind, before->from, before->to));
        if (after != nullptr) {
            society.lexicon[pair.kind].isOneWay = scenario.isOneWay(after->kind);
            society.link(pair, after->secret, after->secret ? recordWritten(society, pair) : MomentId());
        }
    }
    const auto takeUp = [&](const std::string& from, const std::string& to, const auto& strengthOf) {
        const std::optional<float> was = before != nullptr ? strengthOf(*before) : std::nullopt;
        const std::optional<float> is = after != nullptr ? strengthOf(*after) : std::nullopt;
        if (was != is)
            society.setStrength(society.cast().find(from), society.cast().find(to),
                                is ? *is : strengthIn(scenario, from, to));
    };
    takeUp(either.from, either.to, [](const Relationship& entry) { return entry.strength; });
    takeUp(either.to, either.from, [&](const Relationship& entry) { return scenario.strengthBackOf(entry); });
}

/// What has happened cannot be taken back, so only a new entry does anything.
void amend(Society& society, const Scenario&, const PastEvent* before, const PastEvent* after)
{
    if (before != nullptr || after == nullptr)
        return;
    const Claim deed = claimOf(society, after->type, after->actor, after->target);
    Event event{.id = society.nextEventId(), .t = society.now, .type = deed.kind, .actor = deed.a, .target = deed.b};
    for (const std::string& tag : after->tags)
        event.tags.push_back(society.lexicon.intern(tag));
    event.tags.push_back(words::backstory);
    event.targetNotices = std::ranges::count(after->tags, "slyly") == 0;
    std::set<PersonId> witnesses;
    for (const std::string& witness : after->witnesses)
        witnesses.insert(society.cast().find(witness));
    std::ranges::copy_if(witnesses, std::back_inserter(event.witnesses),
                         [&](PersonId id) { return !deed.involves(id); });
    event.moment = society.chronicle.next();
    const auto happened = std::make_shared<const Event>(std::move(event));
    society.chronicle.record({.kind = Moment::Kind::Happened, .t = society.now, .event = happened}, true);
    society.news.events.push_back(happened);
    takeIn(society, *happened);
}

void amend(Society& society, const Scenario&, const PriorBelief* before, const PriorBelief* after)
{
    if (before != nullptr)
        forget(society, society.cast().find(before->holder), claimOf(society, before->claim));
    if (after == nullptr)
        return;
    const Claim claim = claimOf(society, after->claim);
    // The author's word that it was heard says nothing of its source, so it is founded only if it is so.
    const bool isHearsay = after->how == How::Heard || after->how == How::Overheard;
    const bool isFounded = isHearsay ? society.isTrue(claim) : after->how != How::Imagined;
    learn(society, society.cast().find(after->holder),
          {claim, after->how, after->confidence, isFounded, society.cast().find(after->from)});
}

template <typename T>
void addAll(Society& society, const Scenario& scenario, const std::vector<T>& entries)
{
    for (const T& entry : entries) {
        amend(society, scenario, static_cast<const T*>(nullptr), &entry);
        society.news.changes.clear(); // Nobody is on stage yet, and rules look at everyone who arrives.
    }
}

} // namespace

Lexicon lexiconOf(const Scenario& scenario)
{
    Lexicon lexicon;
    const auto declare = [&](const std::string& kind) {
        Meaning& meaning = lexicon[lexicon.intern(kind)];
        meaning.isRelationship = true;
        meaning.isOneWay = scenario.isOneWay(kind);
    };
    for (const std::string_view kind : commonKinds)
        declare(std::string(kind));
    std::ranges::for_each(std::views::keys(scenario.kinds), declare);
    for (const Relationship& relationship : scenario.relationships)
        declare(relationship.kind);
    for (const PastEvent& event : scenario.history) {
        if (std::ranges::count(event.tags, "mutual") > 0)
            lexicon[lexicon.intern(event.type)].isMutual = true;
    }
    return lexicon;
}

Society foundSociety(const Scenario& scenario, Lexicon lexicon)
{
    Society society;
    society.lexicon = std::move(lexicon);
    addAll(society, scenario, scenario.people);
    addAll(society, scenario, scenario.relationships);
    addAll(society, scenario, scenario.history);
    addAll(society, scenario, scenario.beliefs);
    return society;
}

void amendSociety(Society& society, const Scenario& scenario, const Alteration& alteration)
{
    std::visit(
        [&](const auto& splice) {
            amend(society, scenario, splice.before ? &*splice.before : nullptr,
                  splice.after ? &*splice.after : nullptr);
        },
        alteration);
}

} // namespace hearsay
