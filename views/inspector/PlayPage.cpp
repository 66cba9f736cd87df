#include "inspector/Pages.h"

#include "theme/Theme.h"

#include <QRandomGenerator>

namespace hearsay {
namespace {

class PlayPage {
    Q_DECLARE_TR_FUNCTIONS(PlayPage)

public:
    PlayPage(Page& page, Desk& desk, const Outlook& outlook)
        : m_page(page), m_desk(desk), m_outlook(outlook), m_play(*desk.workspace->play())
    {
    }

    void addSelf()
    {
        if (m_outlook.isDead) {
            m_page.note(tr("You are dead."));
        } else if (!m_outlook.isOnStage) {
            m_page.note(tr("Nothing has brought you on yet."));
            m_page.button(tr("Wait to be called"), [&desk = m_desk] { desk.workspace->playback()->skipToEntrance(); });
            m_page.button(tr("Come on now"), action(Verb::Arrive, {}));
        } else {
            addSurroundings();
        }
        m_page.endSection();
        m_page.toggle(tr("Hide what you cannot know"), m_play.isBlind(),
                      [&play = m_play](bool isBlind) { play.setBlind(isBlind); });
        m_page.button(tr("Stop playing"), [&play = m_play] { play.stop(); });
        m_page.button(tr("Another seed"), m_desk.edit([](Scenario& scenario) {
            scenario.seed = QRandomGenerator::global()->bounded(1U, 10'000U);
        }));
    }

    void addOther()
    {
        const Outlook::Subject& other = m_outlook.other;
        m_page.button(tr("‹ Look round"), [&desk = m_desk] { desk.selection().clear(); });
        if (!m_outlook.isOnStage || other.isDead)
            return;
        if (!other.isInSight) {
            m_page.button(tr("Go and find %1").arg(other.name), action(Verb::Seek, {other.id}));
            m_page.note(m_outlook.errand.isEmpty() ? tr("%1 is not in sight.").arg(other.name) : m_outlook.errand);
            return;
        }
        if (m_page.section(tr("Ask about"), true)) {
            for (const std::vector<Outlook::Subject>& topics : m_outlook.topics)
                addQuestions(topics);
        }
        if (!m_outlook.charges.empty() && m_page.section(tr("Accuse"), false)) {
            for (const Outlook::Saying& charge : m_outlook.charges)
                m_page.entry({charge.words}, accusation(charge));
        }
        if (m_page.section(tr("Tell what you believe"), false)) {
            if (m_outlook.beliefs.empty())
                m_page.note(tr("You know of nothing worth telling."));
            for (const Outlook::Saying& belief : m_outlook.beliefs)
                m_page.entry({belief.words}, action(Verb::Tell, {other.id}, {.claim = belief.claim}));
        }
        if (!m_outlook.forms.empty() && m_page.section(tr("Make something up"), false))
            addComposer();
        if (!m_outlook.carried.empty() && m_page.section(tr("Give"), true)) {
            for (const Outlook::Subject& thing : m_outlook.carried)
                m_page.button(tr("Give %1").arg(thing.name), action(Verb::Give, {other.id, thing.id}));
        }
    }

private:
    using Verb = Message::Verb;

    [[nodiscard]] Page::Action action(Verb verb, const Ids& others, const Message& details = {}) const
    {
        return [=, &play = m_play] { play.act(verb, others, details); };
    }

    [[nodiscard]] Page::Action accusation(const Outlook::Saying& charge) const
    {
        return action(Verb::Do, {m_outlook.other.id}, {.type = "accuse", .tags = {"harm"}, .claim = charge.claim});
    }

    void addSurroundings()
    {
        if (!m_outlook.here.id.empty())
            m_page.button(tr("Search %1").arg(m_outlook.here.name), action(Verb::Search, {m_outlook.here.id}));
        m_page.note(!m_outlook.errand.isEmpty() ? m_outlook.errand
                    : m_outlook.lying.empty()   ? tr("Nothing is lying in sight.")
                                                : tr("Something is lying in sight."));
        for (const Outlook::Subject& thing : m_outlook.lying)
            m_page.button(tr("Take %1").arg(thing.name), action(Verb::Fetch, {thing.id}));
        for (const Outlook::Subject& thing : m_outlook.carried)
            m_page.entry({tr("You have %1").arg(thing.name)}).with(tr("Drop"), action(Verb::Drop, {thing.id}));
        if (m_page.section(tr("Go and talk to"), m_play.isBlind())) {
            for (const Outlook::Subject& person : m_outlook.topics.front()) {
                if (person.isDead)
                    continue;
                const Person* written = m_desk.scenario().find(person.id);
                const QString role = written != nullptr && !written->role.empty() ? "  ·  " + toQt(written->role) : "";
                m_page.entry({.title = person.name + role,
                              .note = person.isInSight ? tr("here") : "",
                              .faces = {toQt(person.id)}},
                             [&play = m_play, id = person.id] { play.approach(id); });
            }
        }
    }

    void addQuestions(const std::vector<Outlook::Subject>& topics)
    {
        m_page.endLine();
        for (const Outlook::Subject& topic : topics) {
            const bool isShared = std::ranges::count(topics, topic.name, &Outlook::Subject::name) > 1;
            m_page.button(isShared ? topic.name + " (" + toQt(topic.id) + ')' : topic.name,
                          action(Verb::Ask, {m_outlook.other.id, topic.id}));
        }
    }

    void addComposer()
    {
        WrittenClaim& draft = m_desk.saying;
        const std::vector<Outlook::Form>& forms = m_outlook.forms;
        const auto form = std::ranges::find(forms, draft.kind, &Outlook::Form::kind);
        m_page.choice(tr("What"), toQtList(forms | std::views::transform(&Outlook::Form::kind)),
                      static_cast<int>(form - forms.begin()), [&desk = m_desk, forms](int index) {
                          desk.redraft({forms[index].kind, Ids(forms[index].sorts.size())});
                      });
        for (std::size_t i = 0; form != forms.end() && i < std::min(form->sorts.size(), draft.about.size()); ++i) {
            std::vector<Outlook::Subject> choices = m_outlook.topics[std::countr_zero(form->sorts[i])];
            if ((form->sorts[i] & sorts::person) != 0)
                choices.push_back({m_play.player(), tr("you")});
            QStringList names;
            std::ranges::transform(choices, std::back_inserter(names), &Outlook::Subject::name);
            m_page.choice(
                std::array{tr("Who"), tr("Second"), tr("Third"), tr("Fourth")}[i], names,
                static_cast<int>(std::ranges::find(choices, draft.about[i], &Outlook::Subject::id) - choices.begin()),
                [&desk = m_desk, choices, i, claim = draft](int index) mutable {
                    claim.about[i] = choices[index].id;
                    desk.redraft(claim);
                });
        }
        m_page.toggle(tr("That it is not so"), draft.negated, [&desk = m_desk](bool isDenied) {
            desk.redraft({desk.saying.kind, desk.saying.about, isDenied});
        });
        if (const std::optional<Outlook::Saying>& saying = m_outlook.draft) {
            m_page.note(saying->words + '.');
            m_page.button(saying->isBelieved ? tr("Say it") : tr("Tell the lie"),
                          action(Verb::Tell, {m_outlook.other.id}, {.claim = saying->claim}));
            if (!saying->claim.negated && saying->claim.about.front() == m_outlook.other.id)
                m_page.button(tr("Accuse %1").arg(m_outlook.other.name), accusation(*saying));
        }
    }

    Page& m_page;
    Desk& m_desk;
    const Outlook& m_outlook;
    Play& m_play;
};

} // namespace

void describePlay(Page& page, Desk& desk, const Outlook& outlook)
{
    const Play& play = *desk.workspace->play();
    const bool isOfOther = !outlook.other.id.empty();
    const Person* person = desk.scenario().find(isOfOther ? outlook.other.id : play.player());
    if (person == nullptr || outlook.player != play.player())
        return;
    QStringList details{isOfOther ? toQt(person->role) : tr("You"), isOfOther           ? outlook.other.state
                                                                    : outlook.isOnStage ? outlook.here.name
                                                                                        : QString()};
    details.removeAll(QString());
    page.title(toQt(person->fullName()), details.join(" · ")).faces = {toQt(person->id)};
    PlayPage playing(page, desk, outlook);
    isOfOther ? playing.addOther() : playing.addSelf();
    page.endSection();
}

} // namespace hearsay
