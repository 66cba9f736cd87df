#include "formats/logs/StoryLog.h"

#include "core/Text.h"
#include "story/explaining/StoryThreads.h"

namespace hearsay {

std::string verdictNameOf(const Story& story)
{
    return story.rule.empty() ? "" : nameOf(story.verdict, verdictNames);
}

StoryLog::StoryLog(const Scenario& written, const Society& people, const SharedLog<Story>& stories,
                   const ClaimWordings& claims, LogOptions wanted)
    : scenario(written), society(people), options(std::move(wanted)), m_all(stories), m_claims(claims)
{
    for (const Story& story : stories.entries()) {
        if (options.query.passes(story,
                                 [this](PersonId person) -> const std::string& { return society.cast()[person].id; }))
            m_wanted.push_back(&story);
    }
    for (const Story* story : m_wanted) {
        if (story->claim && !isWhole())
            m_claimsTold.insert(society.lexicon().canonical(*story->claim));
    }
    for (const Moment& moment : society.chronicle().moments(options.withEvents ? 0 : society.chronicle().size())) {
        if (moment.kind == Moment::Kind::Happened)
            m_events.emplace(*moment.event->id, moment.event.get());
    }
}

std::vector<StoryLog::Group> StoryLog::groups(StoryOrder order) const
{
    std::vector<Group> groups;
    if (order == StoryOrder::Time) {
        groups.push_back({.stories = m_wanted});
    } else if (order == StoryOrder::Person) {
        for (std::size_t i = 0; i < society.cast().size(); ++i)
            groups.push_back({society.cast()[PersonId(i)].id, society.cast()[PersonId(i)].fullName});
        groups.push_back({"", "Nobody in particular"});
        for (const Story* story : m_wanted) {
            for (const PersonId person : std::set(story->people.begin(), story->people.end()))
                groups[person.index()].stories.push_back(story);
            if (story->people.empty())
                groups.back().stories.push_back(story);
        }
        std::erase_if(groups, [&](const Group& group) {
            return !options.query.people.empty() && !options.query.people.contains(group.key);
        });
    } else {
        std::map<std::size_t, std::size_t> placeOf;
        for (const Thread& thread : rankedThreads(m_all, chosen())) {
            placeOf[thread.id] = groups.size();
            groups.push_back({std::to_string(thread.id), thread.title});
        }
        for (const Story* story : m_wanted)
            groups[placeOf.at(story->thread)].stories.push_back(story);
    }
    std::erase_if(groups, [](const Group& group) { return group.stories.empty(); });
    return groups;
}

std::vector<const Event*> StoryLog::eventsOf(const Story& story) const
{
    std::vector<EventId> ids = story.because;
    for (const Outcome& outcome : story.outcomes) {
        if (outcome.kind == Outcome::Kind::Event && outcome.event)
            ids.push_back(*outcome.event);
    }
    std::vector<const Event*> events;
    for (const EventId id : ids) {
        if (const auto found = m_events.find(id);
            found != m_events.end() && std::ranges::count(events, found->second) == 0)
            events.push_back(found->second);
    }
    return events;
}

std::vector<StoryLog::Held> StoryLog::beliefsOf(const Story& story) const
{
    std::vector<Held> held;
    if (!options.withBeliefs || !story.claim)
        return held;
    const Claim claim = society.lexicon().canonical(*story.claim);
    for (const PersonId person : std::set(story.people.begin(), story.people.end())) {
        for (Belief& belief : society.privateKnowledgeOf(person)) {
            if (belief.claim == claim || belief.claim == claim.opposite())
                held.push_back({person, std::move(belief)});
        }
    }
    return held;
}

std::vector<std::string> StoryLog::eventTexts(const Story& story) const
{
    std::vector<std::string> texts;
    for (const Event* event : eventsOf(story)) {
        const Reason reason = describeEvent(*event, society, m_claims);
        texts.push_back(clockText(reason.t) + ' ' + reason.text + " (" + reason.detail + ')');
    }
    return texts;
}

std::vector<std::string> StoryLog::beliefTexts(const Story& story) const
{
    const Narrator narrator = Narrator(society, m_claims).everyday();
    std::vector<std::string> texts;
    for (const auto& [holder, belief] : beliefsOf(story))
        texts.push_back(narrator.nameOf(holder) + " ends " + numberText(belief.confidence, 0) + "% sure that "
                        + narrator.say(belief.claim) + " (" + nameOf(belief.evidence.back().how, howNames) + ", "
                        + nameOf(belief.verdict(), verdictNames) + ')');
    return texts;
}

std::vector<Reason> StoryLog::whyOf(const Story& story) const
{
    return story.moment ? explain(story, m_all, society, m_claims, chosen()) : std::vector<Reason>();
}

std::vector<Tale> StoryLog::tales() const
{
    return talesOf(m_all, society, m_claims, chosen());
}

Chosen StoryLog::chosen() const
{
    return isWhole() ? Chosen()
                     : [this](std::size_t id) { return std::ranges::binary_search(m_wanted, id, {}, &Story::id); };
}

bool StoryLog::maySay(const Claim& claim) const
{
    return options.query == StoryQuery() || m_claimsTold.contains(society.lexicon().canonical(claim));
}

} // namespace hearsay
