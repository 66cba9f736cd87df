#include "editions/Scenes.h"

#include "society/ActTable.h"

namespace hearsay {
namespace {

using Sequel = LivedScene::Sequel;

/// Nobody, unless the viewer is one of the two, and aware of it.
PersonId otherIn(const Event& event, PersonId viewer)
{
    if (event.isCue() || !isPerson(event.target) || !event.isNoticedBy(viewer))
        return {};
    return event.actor == viewer ? event.target : event.target == viewer ? event.actor : PersonId();
}

const Gesture<PersonId>* gestureOf(PersonId person, const Story& story)
{
    const auto found = std::ranges::find(story.gestures, person, &Gesture<PersonId>::who);
    return found == story.gestures.end() ? nullptr : &*found;
}

/// Goes through one person's stories, in order.
class SceneGatherer {
public:
    SceneGatherer(PersonId viewer, const Society& society, const Scenario& written)
        : m_viewer(viewer), m_society(society), m_chronicle(society.chronicle())
    {
        const Cast& cast = society.cast();
        for (const std::size_t index : written.relationships.indicesOf(std::set{cast[viewer].id})) {
            const Relationship& entry = written.relationships[index];
            if (const Word kind = society.lexicon().find(entry.kind); kind && !entry.secret)
                notePublic({kind, cast.find(entry.from), cast.find(entry.to)});
        }
    }

    LivedScene sceneOf(const Story& story)
    {
        LivedScene scene{.t = story.t, .last = story.moment};
        m_known = &m_knownInThread[story.thread];
        m_deeds.clear();
        for (const Moment& moment : m_chronicle.moments(story.moment.index() + 1)) {
            if (moment.kind == Moment::Kind::Fired || moment.t != story.t)
                break;
            scene.last = MomentId(scene.last.index() + 1);
            if (moment.kind == Moment::Kind::Happened && std::ranges::count(moment.causes, story.moment) > 0)
                m_deeds.push_back(moment.event.get());
        }
        findCompany(story);
        noteWhomTheyKnowOf(story);
        addDeeds(scene);
        addTurns(story, scene);
        for (const Outcome& outcome : story.outcomes)
            addSequel(outcome, scene);
        // A new tie comes with feelings of its own, which may be less warm than the longing before it.
        if (std::ranges::count(scene.sequels, Sequel::Kind::TieBegins, &Sequel::kind) > 0)
            std::erase_if(scene.sequels, [](const Sequel& each) { return each.kind == Sequel::Kind::Cools; });
        return scene;
    }

private:
    void notePublic(const Claim& tie)
    {
        for (Claim each = tie; each.kind; each = m_society.lexicon().broader(each))
            m_publicTies.insert(m_society.lexicon().canonical(each));
    }

    /// A story does not record who was there, and a gesture may be about somebody far away. So company is only those
    /// with whom they were just talking, if the story came of that.
    void findCompany(const Story& story)
    {
        constexpr Seconds oneTalk = 15;
        std::vector<const Event*> events = m_deeds;
        std::set<MomentId> seen;
        for (std::vector<MomentId> ahead{story.moment}; !ahead.empty();) {
            const Moment& moment = m_chronicle[ahead.back()];
            ahead.pop_back();
            if (moment.kind == Moment::Kind::Happened)
                events.push_back(moment.event.get());
            std::ranges::copy_if(moment.causes, std::back_inserter(ahead), [&](MomentId cause) {
                return story.t - m_chronicle[cause].t <= oneTalk && seen.insert(cause).second;
            });
        }
        m_company.clear();
        for (const Event* event : events) {
            const PersonId other = otherIn(*event, m_viewer);
            if (other && event->targetNotices
                && (event->type == words::meet || event->type == words::tell || event->type == words::ask))
                m_company.insert(other);
        }
        m_known->insert(m_company.begin(), m_company.end());
        for (const Event* deed : m_deeds) {
            if (!deed->isNoticedBy(m_viewer)) // What they act out is then what was hidden.
                m_company.erase(deed->actor);
        }
    }

    void noteWhomTheyKnowOf(const Story& story)
    {
        const auto note = [&](const Claim& claim) {
            std::ranges::copy(claim.subjects(), std::inserter(*m_known, m_known->end()));
        };
        for (const Claim& claim : story.drawsOn) {
            if (m_publicTies.contains(m_society.lexicon().canonical(claim))
                || (claim.involves(m_viewer) && m_society.stance(m_viewer, claim).isHeld()))
                note(claim);
        }
        if (story.claim && story.holder == m_viewer && m_society.stance(m_viewer, *story.claim).isHeld())
            note(*story.claim);
        for (const Speech& speech : story.speech) {
            if (isAwareOf(speech, story))
                std::ranges::transform(speech.arguments, std::inserter(*m_known, m_known->end()), &Argument::subject);
        }
    }

    [[nodiscard]] PersonId ifKnown(PersonId person) const
    {
        return isPerson(person) && m_known->contains(person) ? person : PersonId();
    }

    [[nodiscard]] bool isAwareOf(const Gesture<PersonId>& gesture) const
    {
        return gesture.who == m_viewer
               || (m_company.contains(gesture.who) && gesture.toward == m_viewer && !isInward(gesture.clip)
                   && gesture.clip != Clip::Steal);
    }

    [[nodiscard]] bool isAwareOf(const Speech& speech, const Story& story) const
    {
        if (speech.speaker == m_viewer)
            return true;
        if (!m_company.contains(speech.speaker) || isThought(speech.speaker, story))
            return false;
        const Gesture<PersonId>* gesture = gestureOf(speech.speaker, story);
        const PersonId listener = listenerTo(speech.speaker, story);
        return gesture != nullptr ? isAwareOf(*gesture) : !listener || listener == m_viewer;
    }

    void addDeeds(LivedScene& scene)
    {
        std::erase_if(m_deeds, [&](const Event* deed) {
            const bool isNews = m_society.lexicon()[deed->type].interest > 0;
            const bool isToTheirFace = deed->targetNotices && m_company.contains(otherIn(*deed, m_viewer));
            if (deed->type == words::tell || deed->type == words::ask || deed->type == words::meet)
                return true;
            if (!isNews && isToTheirFace)
                scene.deeds.push_back(deed->deed());
            return !(isNews ? deed->isNoticedBy(m_viewer) : isToTheirFace);
        });
    }

    void addTurns(const Story& story, LivedScene& scene) const
    {
        const auto turnOf = [&](PersonId who) {
            LivedScene::Turn turn{who};
            const Gesture<PersonId>* gesture = gestureOf(who, story);
            const bool hasDeed = std::ranges::count(m_deeds, who, &Event::actor) > 0; // Which says it better.
            if (gesture != nullptr && isAwareOf(*gesture) && (!hasDeed || isInward(gesture->clip))) {
                turn.clip = gesture->clip;
                turn.toward = who == m_viewer ? ifKnown(gesture->toward) : m_viewer;
            }
            return turn;
        };
        for (const Speech& speech : story.speech) {
            if (isAwareOf(speech, story))
                scene.turns.emplace_back(turnOf(speech.speaker)).words = speech.text;
        }
        for (const Gesture<PersonId>& gesture : story.gestures) {
            if (const LivedScene::Turn turn = turnOf(gesture.who);
                turn.clip && std::ranges::count(scene.turns, turn.who, &LivedScene::Turn::who) == 0)
                scene.turns.insert(&gesture == story.gestures.data() ? scene.turns.begin() : scene.turns.end(), turn);
        }
    }

    void addSequel(const Outcome& outcome, LivedScene& scene)
    {
        constexpr float felt = 15;
        if (outcome.people.size() != 2 || std::ranges::count(outcome.people, m_viewer) == 0)
            return;
        Claim claim{Word(), outcome.people.front(), outcome.people.back()};
        const auto add = [&](Sequel::Kind kind) { scene.sequels.push_back({kind, claim}); };
        if (outcome.kind == Outcome::Kind::Link || outcome.kind == Outcome::Kind::Unlink) {
            claim.kind = m_society.lexicon().find(outcome.name);
            const Claim tie = m_society.lexicon().canonical(claim);
            if (outcome.kind == Outcome::Kind::Unlink || outcome.isSecret) {
                if (m_publicTies.erase(tie) > 0 && !outcome.isSecret)
                    add(Sequel::Kind::TieEnds);
            } else if (!m_publicTies.contains(tie)) {
                notePublic(claim);
                add(Sequel::Kind::TieBegins);
            }
        } else if (claim.a == m_viewer && ifKnown(claim.b)) {
            if (outcome.kind == Outcome::Kind::Strength && std::abs(outcome.after - outcome.before) >= felt)
                add(outcome.after > outcome.before ? Sequel::Kind::Warms : Sequel::Kind::Cools);
            else if (outcome.kind == Outcome::Kind::Errand && outcome.name == actOf(Verb::Follow).errandName)
                add(Sequel::Kind::Follows);
            else if (outcome.kind == Outcome::Kind::Errand && outcome.name == actOf(Verb::Avoid).errandName)
                add(Sequel::Kind::Avoids);
        }
    }

    PersonId m_viewer;
    const Society& m_society;
    const Chronicle& m_chronicle;
    std::set<Claim> m_publicTies;                               ///< The viewer's, as they stood at the time.
    std::map<std::size_t, std::set<SubjectId>> m_knownInThread; ///< Whom they know to have a part in it.

    // Of the story in hand.
    std::set<SubjectId>* m_known = nullptr;
    std::set<PersonId> m_company;
    std::vector<const Event*> m_deeds;
};

} // namespace

std::vector<PersonId> LivedScene::people() const
{
    std::vector<PersonId> people;
    const auto add = [&](std::initializer_list<SubjectId> subjects) {
        for (const SubjectId subject : subjects) {
            if (isPerson(subject) && std::ranges::count(people, subject) == 0)
                people.push_back(subject);
        }
    };
    for (const Claim& deed : deeds)
        add({deed.a, deed.b, deed.c, deed.d});
    for (const Turn& turn : turns)
        add({turn.who, turn.toward});
    for (const Sequel& sequel : sequels)
        add({sequel.claim.a, sequel.claim.b});
    return people;
}

std::vector<LivedScene> scenesLivedBy(PersonId viewer, const SharedLog<Story>& stories, const Society& society,
                                      const Scenario& written)
{
    std::vector<LivedScene> scenes;
    if (!viewer)
        return scenes;
    SceneGatherer gatherer(viewer, society, written);
    for (const Story& story : stories.entries()) {
        if (std::ranges::count(story.people, viewer) == 0 || !story.moment
            || society.chronicle().isBeforeSave(story.moment))
            continue;
        if (LivedScene scene = gatherer.sceneOf(story); !scene.people().empty())
            scenes.push_back(std::move(scene));
    }
    return scenes;
}

} // namespace hearsay
