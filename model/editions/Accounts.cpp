#include "editions/Accounts.h"

#include "core/Text.h"
#include "editions/SceneWords.h"
#include "life/Reticence.h"

namespace hearsay {
namespace {

std::string thoughtIn(const Observation& observation, const Narrator& narrator)
{
    const Event& event = observation.event;
    const std::string how = event.type == words::doubts        ? " no longer believes"
                            : observation.how == How::Inferred ? " concludes"
                            : observation.how == How::Imagined ? " begins to suspect"
                            : event.target                     ? " has heard from " + narrator.nameOf(event.target)
                            : observation.how == How::Heard    ? " has heard"
                                                               : " knows";
    return narrator.nameOf(event.actor) + how + " that " + narrator.after(event.actor).say(*event.about);
}

std::string tellingIn(const Event& event, const Narrator& narrator)
{
    const std::string speaker = narrator.nameOf(event.actor);
    if (!event.about)
        return !event.hasTag(words::answer)   ? ""
               : event.hasTag(words::refusal) ? speaker + " will not say"
                                              : speaker + " claims to know nothing of it";
    return speaker + (event.target ? " tells " + narrator.nameOf(event.target) : " says") + " that "
           + narrator.wordsOf(event) + (event.source ? ", and had it from " + narrator.nameOf(event.source) : "");
}

/// Empty for what is not worth telling.
std::string accountOf(const Observation& observation, const Society& society, const Narrator& narrator)
{
    const Event& event = observation.event;
    if (event.isChangeOfMind())
        return thoughtIn(observation, narrator);
    if (event.type == words::tell)
        return tellingIn(event, narrator);
    if (event.type == words::ask && event.third)
        return narrator.nameOf(event.actor) + " asks " + narrator.nameOf(event.target) + " about "
               + narrator.nameOf(event.third, event.third == event.target ? "themself" : "");
    if (event.type == words::meet || event.type == words::ask || society.lexicon()[event.type].interest <= 0)
        return "";
    const SubjectId place =
        event.place ? society.cast().find(society.lexicon().text(event.place), sorts::place) : SubjectId();
    const bool isTurnOfFate = event.type == words::die || event.type == words::depart || event.type == words::arrive;
    const std::string where = isTurnOfFate ? "" : narrator.whereAndWhen({place}, {}, event.deed());
    return (where.empty() ? "" : where.substr(1) + ", ") + narrator.say(event.deed())
           + (event.about ? ", saying that " + narrator.wordsOf(event) : "");
}

std::vector<PersonId> peopleIn(std::initializer_list<SubjectId> subjects)
{
    std::vector<PersonId> people;
    for (const SubjectId subject : subjects) {
        if (isPerson(subject) && std::ranges::count(people, subject) == 0)
            people.push_back(subject);
    }
    return people;
}

/// Where each of its people is first named, which a tale needs to know.
std::vector<Naming> namingsIn(const Story& story, const Narrator& narrator)
{
    std::vector<Naming> namings;
    for (const PersonId person : story.people) {
        const std::string name = narrator.nameOf(person);
        const std::size_t at = story.text.find(name);
        const auto overlaps = [&](const Naming& other) {
            return at < other.offset + other.length && other.offset < at + name.size();
        };
        if (at != std::string::npos
            && std::string_view(" ,.:'").find(story.text[at + name.size()]) != std::string_view::npos
            && std::ranges::none_of(namings, overlaps))
            namings.push_back({static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(name.size()), person});
    }
    std::ranges::sort(namings, {}, &Naming::offset);
    return namings;
}

class AccountBook {
public:
    AccountBook(PersonId viewer, const Society& society, const ClaimWordings& claims)
        : m_viewer(viewer), m_society(society), m_narrator(Narrator(society, claims).everyday())
    {
    }

    void add(Observation observation)
    {
        Event& event = observation.event;
        const Claim topic = event.about.value_or(event.deed());
        if (!m_met.insert(m_society.lexicon().canonical(topic)).second && event.type == words::tell && event.about
            && !event.hasTag(words::answer)) {
            // Old news is worth a line only if it is a scandal, and passes to or from the viewer.
            if (!event.deed().involves(m_viewer) || !isDamaging(topic, m_society.lexicon()))
                return;
            event.told = {};
        }
        if (const std::string text = accountOf(observation, m_society, m_narrator); !text.empty())
            append({.t = event.t,
                    .text = capitalised(text) + '.',
                    .people = peopleIn({event.actor, event.target, topic.a, topic.b, topic.c, topic.d}),
                    .place = event.place},
                   peopleIn({topic.a, topic.b}));
    }

    void add(const LivedScene& scene)
    {
        std::vector<PersonId> people = scene.people();
        if (std::ranges::count(people, m_viewer) == 0)
            people.push_back(m_viewer);
        const auto other = std::ranges::find_if(people, [&](PersonId each) { return each != m_viewer; });
        if (const std::string text = sceneInWords(scene, m_society, m_narrator); !text.empty())
            append({.t = scene.t, .text = text, .people = people},
                   peopleIn({m_viewer, other == people.end() ? PersonId() : *other}));
    }

    SharedLog<Story> stories;

private:
    void append(Story story, std::vector<PersonId> leads)
    {
        constexpr Seconds saidJustNow = 300;
        const auto [last, isNew] = m_lastTold.try_emplace(story.text, story.t);
        if (!isNew && story.t - std::exchange(last->second, story.t) < saidJustNow)
            return;
        std::ranges::sort(leads);
        const auto [thread, opens] = m_threads.try_emplace(leads, m_threads.size() + 1);
        std::vector<std::string> names;
        for (const PersonId lead : leads)
            names.push_back(m_narrator.nameOf(lead));
        story.id = stories.size() + 1;
        story.thread = thread->second;
        story.title = opens ? "" : listed(names);
        story.namings = namingsIn(story, m_narrator);
        stories.append(std::move(story));
    }

    PersonId m_viewer;
    const Society& m_society;
    Narrator m_narrator;
    std::map<std::string, Seconds> m_lastTold;
    std::map<std::vector<PersonId>, std::size_t> m_threads;
    std::set<Claim> m_met;
};

} // namespace

SharedLog<Story> accountsOf(std::span<const Observation> observations, std::span<const LivedScene> scenes,
                            PersonId viewer, const Society& society, const ClaimWordings& claims)
{
    AccountBook book(viewer, society, claims);
    for (const Observation& observation : observations) {
        for (; !scenes.empty() && scenes.front().last < observation.moment; scenes = scenes.subspan(1))
            book.add(scenes.front());
        book.add(observation);
    }
    for (const LivedScene& scene : scenes)
        book.add(scene);
    return std::move(book.stories);
}

} // namespace hearsay
