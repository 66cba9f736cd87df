#include "core/Text.h"
#include "inspector/Pages.h"
#include "scenario/Build.h"
#include "scenario/editing/GroupEdits.h"
#include "theme/Faces.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

/// Shows the first of some people, and edits them all.
class PersonPage {
    Q_DECLARE_TR_FUNCTIONS(PersonPage)

public:
    PersonPage(Page& page, PageContext& context, const Ids& people)
        : m_page(page), m_context(context),
          m_people(std::make_shared<std::set<std::string>>(people.begin(), people.end())),
          m_first(*context.scenario().find(people.front()))
    {
    }

    void addTitle(const QString& activity)
    {
        m_page.title(toQt(m_first.fullName()), activity, edit(edits::setName)).faces = {toQt(m_first.id)};
    }

    void addNumbers(const std::map<std::string, Reading>& readings)
    {
        std::vector<std::string> names{"stress"};
        names.insert(names.end(), builtInTraits.begin(), builtInTraits.end());
        const std::size_t builtIn = names.size();
        std::set<std::string> own;
        for (const std::string_view name : traitsOfRoles) {
            if (m_first.traitByRole(name))
                own.emplace(name);
        }
        for (const std::size_t index : m_context.scenario().people.indicesOf(*m_people))
            std::ranges::copy(std::views::keys(m_context.scenario().people[index].traits),
                              std::inserter(own, own.end()));
        std::ranges::copy_if(own, std::back_inserter(names),
                             [](const std::string& name) { return std::ranges::count(builtInTraits, name) == 0; });
        for (std::size_t i = 0; const std::string& name : names) {
            const float written = startingNumber(m_first, name, m_context.scenario());
            const auto write = [name](Person& person, float value) {
                (name == "stress" ? person.stress.emplace() : person.traits[name]) = value;
            };
            const auto nudgeTo = [name, id = m_first.id](float value) { return Nudge(NumberNudge{id, name, value}); };
            Control& gauge = addLiveGauge(m_page, m_context, toQt(capitalised(name)),
                                          readings.contains(name) ? readings.at(name) : Reading{written, written}, 0,
                                          forEach(write), nudgeTo);
            gauge.tint = name == "stress" ? Theme::stress : Theme::accent;
            if (i++ >= builtIn && gauge.extra.isEmpty())
                gauge.with("×", edit([name](Person& person) { person.traits.erase(name); }));
        }
    }

    void addManner()
    {
        const int steering = m_first.steering ? static_cast<int>(*m_first.steering) + 1 : 0;
        m_page.choice(tr("Walk"), QStringList(tr("As the crowd")) + labelsOf(steeringNames), steering,
                      edit([](Person& person, int index) {
                          person.steering = index > 0 ? std::optional(static_cast<Steering>(index - 1)) : std::nullopt;
                      }));
    }

    void addBasics()
    {
        m_page.text(tr("Role"), m_first.role, edit([](Person& person, const std::string& role) { person.role = role; }))
            .detail = tr("such as cook");
        m_page.choice(tr("Pronouns"), labelsOf(pronounNames), static_cast<int>(m_first.pronouns),
                      edit([](Person& person, int index) { person.pronouns = static_cast<Pronouns>(index); }));
        m_page
            .number(tr("Age"), m_first.age, 0, oldestAge, edit([](Person& person, std::optional<float> age) {
                        person.age = age;
                        person.isAgeUnknown = !age;
                    }),
                    m_first.mayBeChild() ? tr("unknown") : tr("an adult"))
            .explained(tr("In years. Nobody under 18, or of unknown age, has any part in a romance"));
    }

    void addFaction()
    {
        const std::vector<Group>& groups = m_context.scenario().groups;
        if (groups.empty() || groups.size() > 300)
            return;
        const auto own = std::ranges::find(groups, m_first.groups.empty() ? "" : m_first.groups.front(), &Group::id);
        m_page.choice(
            tr("Faction"), QStringList(tr("None")) + toQtList(groups | std::views::transform(&Group::shownName)),
            own == groups.end() ? 0 : static_cast<int>(own - groups.begin()) + 1,
            m_context.edit([id = m_first.id](Scenario& scenario, int index) {
                edits::moveToGroup(scenario, id, index > 0 ? std::string(scenario.groups.at(index - 1).id) : "");
            }));
        if (own != groups.end())
            m_page.toggle(tr("Leads it"), own->leader == m_first.id,
                          m_context.edit([id = m_first.id, group = own->id](Scenario& scenario, bool leads) {
                              edits::setLeader(scenario, group, leads ? id : "");
                          }));
    }

    void addNotes()
    {
        m_page.paragraph(tr("Notes"), m_first.notes,
                         m_context.edit(forEach([](Person& person, const std::string& notes) { person.notes = notes; }),
                                        tr("Notes")));
    }

    void addWant(const Portrait& portrait)
    {
        const WrittenWant want = m_first.want.value_or(WrittenWant());
        if (!portrait.want.isEmpty())
            m_page.note(tr("Wants %1.").arg(portrait.want));
        if (!m_page.section(tr("Want"), false))
            return;
        m_page
            .word(tr("At the start"),
                  QStringLiteral("love revenge possession secrecy post money news peace praise company order mischief")
                      .split(' '),
                  want.kind, edit([](Person& person, const std::string& kind) {
                      person.want =
                          kind.empty()
                              ? std::nullopt
                              : std::optional(WrittenWant{lowercase(kind), person.want ? person.want->of : ""});
                  }))
            .explained(tr("Any word will do, for rules of your own. Left empty, it comes of who they are"));
        const auto setObject = edit([](Person& person, const std::string& id) { person.want->of = id; });
        const std::vector<Thing>& things = m_context.scenario().things;
        if (want.kind == "possession")
            m_page.choice(tr("Of"), toQtList(things | std::views::transform(&Thing::shownName)),
                          static_cast<int>(std::ranges::find(things, want.of, &Thing::id) - things.begin()),
                          [=](int index) { setObject(things[index].id); });
        else if (m_first.want)
            addPersonChoice(m_page, m_context, tr("Of"), want.of, setObject, tr("Nobody"));
    }

    void addBackground()
    {
        if (!m_page.section(tr("Background"),
                            !m_first.groups.empty() || !m_first.notes.empty() || m_first.isAgeUnknown))
            return;
        if (!m_first.age)
            m_page.toggle(tr("Known to be an adult"), !m_first.isAgeUnknown,
                          edit([](Person& person, bool isAdult) { person.isAgeUnknown = !isAdult && !person.age; }));
        std::vector<std::string> groups;
        for (const std::string& id : m_first.groups) {
            const auto group = std::ranges::find(m_context.scenario().groups, id, &Group::id);
            groups.push_back(group == m_context.scenario().groups.end() ? id : group->shownName());
        }
        const auto join = [setGroups = forEach([](Person& person, const Ids& ids) { person.groups = ids; })](
                              Scenario& scenario, const std::string& typed) {
            setGroups(scenario, edits::groupsCalled(scenario, splitAtCommas(typed)));
        };
        m_page.text(tr("Factions"), joined(groups, ", "), m_context.edit(join))
            .explained(tr("With commas between. In the graph they stand with the first"))
            .detail = tr("such as servants");
        m_page.toggle(tr("Locked"), m_first.fixed, edit([](Person& person, bool isFixed) { person.fixed = isFixed; }))
            .explained(tr("No story kills them or sends them away"));
        if (m_people->size() == 1)
            addNotes();
    }

    void addStanding()
    {
        const std::vector<Group>& groups = m_context.scenario().groups;
        if (groups.empty() || !m_page.section(tr("Standing"), false))
            return;
        m_page.firstOf(groups.size(), [&](std::size_t index) {
            const std::string& id = groups[index].id;
            m_page.number(toQt(groups[index].shownName()),
                          m_first.standing.contains(id) ? std::optional(m_first.standing.at(id)) : std::nullopt, -100,
                          100, edit([id](Person& person, std::optional<float> value) {
                              value ? void(person.standing[id] = *value) : void(person.standing.erase(id));
                          }),
                          tr("by where they belong"));
        });
    }

    void addTraitsAndHome()
    {
        if (!m_page.section(tr("Home and traits"), m_people->size() > 1))
            return;
        Ids homes{""};
        QStringList names(tr("Nowhere"));
        if (const Shared<Stage>& stage = m_context.scenario().stage) {
            for (const Place& place : stage->places) {
                homes.push_back(place.id);
                names << toQt(place.shownName());
            }
        }
        m_page.choice(tr("Home"), names, static_cast<int>(std::ranges::find(homes, m_first.home) - homes.begin()),
                      edit([homes](Person& person, int index) { person.home = homes[index]; }));
        m_page
            .points(tr("Starts at"), m_first.start ? std::vector{toQt(*m_first.start)} : std::vector<QPointF>(),
                    edit([](Person& person, const std::vector<QPointF>& points) {
                        person.start = points.empty() ? std::nullopt : std::optional(toVec2(points.front()));
                    }))
            .detail = tr("home, or anywhere");
        m_page.toggle(tr("Never leaves the spot"), m_first.stays,
                      edit([](Person& person, bool stays) { person.stays = stays; }));
        m_page
            .choice(tr("At the start"), {tr("Here"), tr("Away"), tr("Lying dead"), tr("Long dead")},
                    (m_first.dead ? 2 : 0) + (m_first.absent ? 1 : 0), edit([](Person& person, int index) {
                        person.dead = index >= 2;
                        person.absent = index % 2 == 1;
                    }))
            .explained(tr("The away come when a rule says that they arrive. The long dead are only remembered"));

        m_page
            .toggle(tr("Pinned in the graph"), m_first.graphPinned,
                    edit([](Person& person, bool isPinned) { person.graphPinned = isPinned; }))
            .explained(tr("Tidy leaves them where they are"));
        m_page
            .text(tr("New trait"), "", edit([](Person& person, const std::string& typed) {
                      if (const std::string name = toQt(typed).toLower().replace(' ', '-').toStdString();
                          !name.empty() && name != "stress")
                          person.traits.emplace(name, 50);
                  }))
            .explained(tr("Rules can read it, as in greed(A) > 60"))
            .detail = tr("such as greed");
    }

    void addPortrait()
    {
        m_page.button(
            m_first.portrait ? tr("Change the portrait…") : tr("Add a portrait…"),
            [workspace = m_context.workspace, id = toQt(m_first.id)] { emit workspace->portraitRequested(id); });
        if (m_first.portrait)
            m_page.button(tr("Remove it"), edit([](Person& person) { person.portrait = {}; }));
        m_page.endLine();
    }

    void addLooks()
    {
        if (!m_page.section(tr("Looks"), false))
            return;
        const Looks shown = Faces::shared().looksOf(m_first.id);
        const auto writing = [this](std::string_view key) {
            return edit([key = std::string(key)](Person& person, const std::string& value) {
                value.empty() ? void(person.looks.erase(key)) : void(person.looks[key] = value);
            });
        };
        m_page.figure(m_first.id);
        if (m_people->size() == 1)
            addPortrait();
        for (std::size_t i = 0; const std::string_view part : featureNames) {
            const std::vector<std::string_view> styles = stylesOf(static_cast<Feature>(i));
            Control& choice =
                m_page.choice(toQt(capitalised(std::string(part))), toQtList(styles),
                              named<int>(shown.styles[i++], styles).value_or(0),
                              [styles, write = writing(part)](int index) { write(std::string(styles[index])); });
            if (m_first.looks.contains(std::string(part)))
                choice.with("×", [write = writing(part)] { write(std::string()); });
        }
        const std::array labels{tr("Skin"), tr("Hair tint"), tr("Cloth tint"), tr("Trim tint")};
        for (std::size_t i = 0; i < dyeNames.size(); ++i) {
            Control& colour = m_page.colour(labels[i], shown.colours[i], writing(dyeNames[i]));
            if (m_first.looks.contains(std::string(dyeNames[i])))
                colour.with("×", [write = writing(dyeNames[i])] { write(std::string()); });
        }
    }

    void addBody()
    {
        if (!m_page.section(tr("Body"), false))
            return;
        const Build build = drawBuild(luckOf(m_context.scenario().seed, m_first.luckKey()), m_first.body);
        const auto add = [&](const QString& label, std::optional<float> Body::* field, float drawn, double lowest,
                             double highest, const QString& tip) {
            m_page
                .number(label, m_first.body.*field, lowest, highest,
                        edit([field](Person& person, std::optional<float> value) { person.body.*field = value; }),
                        tr("%1, by luck").arg(toQt(numberText(drawn, 1))))
                .explained(tip);
        };
        add(tr("Size"), &Body::size, build.size, 0.2, 2.5, tr("1 is usual"));
        add(tr("Walks at"), &Body::walkSpeed, build.speedAt(Gait::Walk), 0.1, 20, tr("Metres a second"));
        add(tr("Jogs at"), &Body::jogSpeed, build.speedAt(Gait::Jog), 0.1, 20, tr("Metres a second"));
        add(tr("Runs at"), &Body::runSpeed, build.speedAt(Gait::Run), 0.1, 20, tr("Metres a second"));
        add(tr("Stops within"), &Body::idleDist, build.zones.idle, 0, 1e6, tr("Metres from the pointer"));
        add(tr("Walks from"), &Body::walkDist, build.zones.walk, 0, 1e6, tr("Metres from the pointer"));
        add(tr("Jogs from"), &Body::jogDist, build.zones.jog, 0, 1e6, tr("Metres from the pointer"));
        add(tr("Runs from"), &Body::runDist, build.zones.run, 0, 1e6, tr("Metres from the pointer"));
    }

    void addNames()
    {
        if (!m_page.section(tr("Names"), false))
            return;
        m_page.text(tr("Title"), m_first.title,
                    edit([](Person& person, const std::string& title) { person.title = title; }));
        m_page.text(tr("Surname"), m_first.surname,
                    edit([](Person& person, const std::string& name) { person.surname = name; }));
        if (m_people->size() > 1)
            return;
        m_page.text(tr("Forename"), m_first.forename.value_or(m_first.id),
                    edit([](Person& person, const std::string& name) { person.forename = name; }));
        m_page
            .text(tr("Id"), m_first.id,
                  [&context = m_context, old = m_first.id](const std::string& id) {
                      if (context.document().change([&](Scenario& scenario) { edits::changeId(scenario, old, id); }))
                          context.selection().choosePerson(id);
                  })
            .explained(tr("What rules and exports call them. Rules follow a change, and they join the run afresh"));
    }

    void addBeliefs(const Portrait& portrait)
    {
        if (!m_page.section(tr("Believes"), true))
            return;
        const bool showsNow = m_context.workspace->showsNow();
        if (showsNow && portrait.beliefs.empty())
            m_page.note(tr("Nothing beyond what everybody knows."));
        for (const ListRow& belief : portrait.beliefs)
            m_page.entry(belief);
        const auto isTheirs = [&](const PriorBelief& belief) { return !showsNow && belief.holder == m_first.id; };
        listBeliefs(m_page, m_context, isTheirs, {m_first.id, {"affair"}});
    }

    void addRelationships(const Portrait& portrait)
    {
        if (!m_page.section(tr("Relationships"), true))
            return;
        const std::vector<ListRow> rows =
            m_context.workspace->showsNow() ? portrait.relationships : writtenRelationships();
        if (rows.empty())
            m_page.note(tr("None. In the graph, drag them onto somebody else."));
        m_page.firstOf(rows.size(), [&](std::size_t i) {
            m_page.entry(rows[i], [&context = m_context, id = m_first.id, other = rows[i].key.toStdString()] {
                if (context.scenario().indexOf(other))
                    context.selection().choosePair(id, other);
            });
        });
    }

    void addStories(const Portrait& portrait)
    {
        if (!m_context.workspace->showsNow() || !m_page.section(tr("Stories"), true))
            return;
        if (portrait.stories.empty())
            m_page.note(tr("None yet."));
        for (const ListRow& story : portrait.stories)
            m_page.entry(story, [&context = m_context, id = story.key.toInt()] { context.workspace->chooseStory(id); });
    }

private:
    template <typename Alter>
    struct ForEach {
        std::shared_ptr<const std::set<std::string>> people;
        Alter alter;

        void operator()(Scenario& scenario, const auto&... value) const
        {
            for (const std::size_t index : scenario.people.indicesOf(*people))
                alter(scenario.people.edit(index), value...);
        }
    };

    template <typename Alter>
    [[nodiscard]] ForEach<Alter> forEach(Alter alter) const
    {
        return {m_people, std::move(alter)};
    }

    template <typename Alter>
    [[nodiscard]] auto edit(Alter alter) const -> decltype(std::declval<PageContext>().edit(forEach(alter)))
    {
        return m_context.edit(forEach(alter));
    }

    [[nodiscard]] std::vector<ListRow> writtenRelationships() const
    {
        std::vector<ListRow> rows;
        for (const std::size_t index : m_context.scenario().relationships.indicesOf(std::set{m_first.id})) {
            const Relationship& tie = m_context.scenario().relationships[index];
            const bool isOwn = tie.from == m_first.id;
            const std::string& other = isOwn ? tie.to : tie.from;
            const std::optional<float> strength = isOwn ? tie.strength : m_context.scenario().strengthBackOf(tie);
            rows.push_back(relationshipRow(
                other, m_context.document().nameOf(other),
                {tieText(tie.kind, tie.secret, isOwn || !m_context.scenario().isOneWay(tie.kind))}, strength));
        }
        return rows;
    }

    Page& m_page;
    PageContext& m_context;
    std::shared_ptr<const std::set<std::string>> m_people;
    const Person& m_first;
};

} // namespace

void describePerson(Page& page, PageContext& context, const Portrait& portrait)
{
    PersonPage person(page, context, {context.selection().person()});
    person.addTitle(context.workspace->showsNow() ? portrait.activity : QObject::tr("as written, at the start"));
    std::map<std::string, Reading> readings;
    for (const auto& [name, now, written] : portrait.numbers)
        readings[name] = {now, written};
    person.addBasics();
    person.addNumbers(readings);
    person.addManner();
    if (Play* play = context.workspace->play(); play->player() != context.selection().person())
        page.button(QObject::tr("Play as %1").arg(context.document().nameOf(context.selection().person())),
                    [play] { play->playSelected(); });
    person.addWant(portrait);
    person.addBeliefs(portrait);
    person.addRelationships(portrait);
    if (page.section(QObject::tr("Secrets"), false))
        listSecrets(page, context, context.selection().person());
    person.addBackground();
    person.addStanding();
    person.addLooks();
    person.addTraitsAndHome();
    person.addBody();
    person.addNames();
    if (context.workspace->showsNow() && page.section(QObject::tr("Life so far"), false)) {
        if (!context.biography.isEmpty())
            page.note(context.biography);
        page.button(context.biography.isEmpty() ? QObject::tr("Tell it") : QObject::tr("Tell it afresh"),
                    context.askForBiography);
    }
    person.addStories(portrait);
}

void describePersonInBrief(Page& page, PageContext& context)
{
    PersonPage person(page, context, {context.selection().person()});
    person.addTitle({});
    person.addBasics();
    person.addFaction();
    person.addNotes();
    person.addPortrait();
    page.button(QObject::tr("Character, beliefs and more…"),
                [&selection = context.selection()] { emit selection.detailsRequested(); });
}

void describePeople(Page& page, PageContext& context)
{
    page.title(QObject::tr("%1 people").arg(context.selection().headcount()),
               QObject::tr("Shown as written for %1. A change goes to all.")
                   .arg(context.document().nameOf(context.selection().person())));
    PersonPage people(page, context, context.selection().people());
    people.addBasics();
    people.addNumbers({});
    people.addManner();
    CastActions* cast = context.workspace->cast();
    page.button(QObject::tr("Duplicate"), [cast] { cast->duplicate(); });
    page.button(QObject::tr("Delete"), [cast] { cast->remove(); });
    people.addBackground();
    people.addLooks();
    people.addTraitsAndHome();
    people.addBody();
    people.addNames();
}

} // namespace hearsay
