#include "inspector/Pages.h"

#include "theme/Theme.h"

#include <QRandomGenerator>

namespace hearsay {
namespace {

class PlayPage {
    Q_DECLARE_TR_FUNCTIONS(PlayPage)

public:
    PlayPage(Page& page, PageContext& context, const PlayOptions& options)
        : m_page(page), m_context(context), m_options(options), m_play(*context.workspace->play())
    {
    }

    void addSelf()
    {
        if (m_options.isDead) {
            m_page.note(tr("You are dead."));
        } else if (!m_options.isOnStage) {
            m_page.note(tr("Nothing has brought you on yet."));
            m_page.button(tr("Wait to be called"),
                          [&context = m_context] { context.workspace->playback()->skipToEntrance(); });
            m_page.button(tr("Come on now"), action(Verb::Arrive, {}));
        } else {
            addSurroundings();
        }
        m_page.endSection();
        m_page.toggle(tr("Hide what you cannot know"), m_play.isBlind(),
                      [&play = m_play](bool isBlind) { play.setBlind(isBlind); });
        m_page.button(tr("Stop playing"), [&play = m_play] { play.stop(); });
        m_page.button(tr("Another seed"), m_context.edit([](Scenario& scenario) {
            scenario.seed = QRandomGenerator::global()->bounded(1U, 10'000U);
        }));
    }

    void addOther()
    {
        const PlayOptions::Subject& other = m_options.other;
        m_page.button(tr("‹ Look round"), [&context = m_context] { context.selection().clear(); });
        if (!m_options.isOnStage || other.isDead)
            return;
        if (!other.isInSight) {
            m_page.button(tr("Go and find %1").arg(other.name), action(Verb::Seek, {other.id}));
            m_page.note(m_options.errand.isEmpty() ? tr("%1 is not in sight.").arg(other.name) : m_options.errand);
            return;
        }
        if (m_page.section(tr("Ask about"), true)) {
            for (const std::vector<PlayOptions::Subject>& topics : m_options.topics)
                addQuestions(topics);
        }
        if (!m_options.charges.empty() && m_page.section(tr("Accuse"), false)) {
            for (const PlayOptions::Saying& charge : m_options.charges)
                m_page.entry({charge.words}, accusation(charge));
        }
        if (m_page.section(tr("Tell what you believe"), false)) {
            if (m_options.beliefs.empty())
                m_page.note(tr("You know of nothing worth telling."));
            for (const PlayOptions::Saying& belief : m_options.beliefs)
                m_page.entry({belief.words}, action(Verb::Tell, {other.id}, {.claim = belief.claim}));
        }
        if (!m_options.forms.empty() && m_page.section(tr("Make something up"), false))
            addComposer();
        if (!m_options.carried.empty() && m_page.section(tr("Give"), true)) {
            for (const PlayOptions::Subject& thing : m_options.carried)
                m_page.button(tr("Give %1").arg(thing.name), action(Verb::Give, {other.id, thing.id}));
        }
    }

private:
    [[nodiscard]] Page::Action action(Verb verb, const Ids& others, const Message& details = {}) const
    {
        return [=, &play = m_play] { play.act(verb, others, details); };
    }

    [[nodiscard]] Page::Action accusation(const PlayOptions::Saying& charge) const
    {
        return action(Verb::Do, {m_options.other.id}, {.type = "accuse", .tags = {"harm"}, .claim = charge.claim});
    }

    void addSurroundings()
    {
        if (!m_options.here.id.empty())
            m_page.button(tr("Search %1").arg(m_options.here.name), action(Verb::Search, {m_options.here.id}));
        m_page.note(!m_options.errand.isEmpty() ? m_options.errand
                    : m_options.lying.empty()   ? tr("Nothing is lying in sight.")
                                                : tr("Something is lying in sight."));
        for (const PlayOptions::Subject& thing : m_options.lying)
            m_page.button(tr("Take %1").arg(thing.name), action(Verb::Fetch, {thing.id}));
        for (const PlayOptions::Subject& thing : m_options.carried)
            m_page.entry({tr("You have %1").arg(thing.name)}).with(tr("Drop"), action(Verb::Drop, {thing.id}));
        if (m_page.section(tr("Go and talk to"), m_play.isBlind())) {
            for (const PlayOptions::Subject& person : m_options.topics.front()) {
                if (person.isDead)
                    continue;
                const Person* written = m_context.scenario().find(person.id);
                const QString role = written != nullptr && !written->role.empty() ? "  ·  " + toQt(written->role) : "";
                m_page.entry({.title = person.name + role,
                              .note = person.isInSight ? tr("here") : "",
                              .faces = {toQt(person.id)}},
                             [&play = m_play, id = person.id] { play.approach(id); });
            }
        }
    }

    void addQuestions(const std::vector<PlayOptions::Subject>& topics)
    {
        m_page.endLine();
        for (const PlayOptions::Subject& topic : topics) {
            const bool isShared = std::ranges::count(topics, topic.name, &PlayOptions::Subject::name) > 1;
            m_page.button(isShared ? topic.name + " (" + toQt(topic.id) + ')' : topic.name,
                          action(Verb::Ask, {m_options.other.id, topic.id}));
        }
    }

    void addComposer()
    {
        WrittenClaim& draft = m_context.saying;
        const std::vector<PlayOptions::Form>& forms = m_options.forms;
        const auto form = std::ranges::find(forms, draft.kind, &PlayOptions::Form::kind);
        m_page.choice(tr("What"), toQtList(forms | std::views::transform(&PlayOptions::Form::kind)),
                      static_cast<int>(form - forms.begin()), [&context = m_context, forms](int index) {
                          context.redraft({forms[index].kind, Ids(forms[index].sorts.size())});
                      });
        for (std::size_t i = 0; form != forms.end() && i < std::min(form->sorts.size(), draft.about.size()); ++i) {
            std::vector<PlayOptions::Subject> choices = m_options.topics[std::countr_zero(form->sorts[i])];
            if ((form->sorts[i] & sorts::person) != 0)
                choices.push_back({m_play.player(), tr("you")});
            QStringList names;
            std::ranges::transform(choices, std::back_inserter(names), &PlayOptions::Subject::name);
            m_page.choice(std::array{tr("Who"), tr("Second"), tr("Third"), tr("Fourth")}[i], names,
                          static_cast<int>(std::ranges::find(choices, draft.about[i], &PlayOptions::Subject::id)
                                           - choices.begin()),
                          [&context = m_context, choices, i, claim = draft](int index) mutable {
                              claim.about[i] = choices[index].id;
                              context.redraft(claim);
                          });
        }
        m_page.toggle(tr("That it is not so"), draft.negated, [&context = m_context](bool isDenied) {
            context.redraft({context.saying.kind, context.saying.about, isDenied});
        });
        if (const std::optional<PlayOptions::Saying>& saying = m_options.draft) {
            m_page.note(saying->words + '.');
            m_page.button(saying->isBelieved ? tr("Say it") : tr("Tell the lie"),
                          action(Verb::Tell, {m_options.other.id}, {.claim = saying->claim}));
            if (!saying->claim.negated && saying->claim.about.front() == m_options.other.id)
                m_page.button(tr("Accuse %1").arg(m_options.other.name), accusation(*saying));
        }
    }

    Page& m_page;
    PageContext& m_context;
    const PlayOptions& m_options;
    Play& m_play;
};

} // namespace

void describePlay(Page& page, PageContext& context, const PlayOptions& options)
{
    const Play& play = *context.workspace->play();
    const bool isOfOther = !options.other.id.empty();
    const Person* person = context.scenario().find(isOfOther ? options.other.id : play.player());
    if (person == nullptr || options.player != play.player())
        return;
    QStringList details{isOfOther ? toQt(person->role) : tr("You"), isOfOther           ? options.other.state
                                                                    : options.isOnStage ? options.here.name
                                                                                        : QString()};
    details.removeAll(QString());
    page.title(toQt(person->fullName()), details.join(" · ")).faces = {toQt(person->id)};
    PlayPage playing(page, context, options);
    isOfOther ? playing.addOther() : playing.addSelf();
    page.endSection();
}

} // namespace hearsay
