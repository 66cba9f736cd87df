#include "inspector/Portrait.h"

#include "core/Text.h"
#include "simulation/Simulation.h"
#include "story/wording/Narrator.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

std::string activityOf(const Simulation& run, PersonId person, const Narrator& narrator)
{
    constexpr std::array<std::string_view, actionNames.size()> actions{
        "not here", "walking",  "jogging", "running",  "slowing down",         "looking about",
        "sitting",  "kneeling", "jumping", "juggling", "watching a butterfly", "shaking off water",
        "talking",  "asleep",   "dead"};
    const Agenda& agenda = run.agendaOf(person);
    const std::size_t being = run.roster()[person].index();
    std::string activity = nameOf(run.crowd().beings().doing[being].action, actions);
    if (agenda.talk) {
        activity = "talking with " + narrator.nameOf(agenda.talk->with);
    } else if (!agenda.tasks.empty()) {
        const Errand& errand = agenda.tasks.front().errand;
        activity = std::string(actOf(errand.kind).activity) + (errand.whom ? ' ' + narrator.nameOf(errand.whom) : "");
    }
    const Terrain& terrain = run.crowd().terrain();
    const PlaceId place = terrain.nearestPlace(run.crowd().beings().position[being]);
    return place && run.society().cast().isPresent(person)
               ? activity
                     + (terrain.place(place).isRoom()
                                && terrain.place(place).contains(run.crowd().beings().position[being])
                            ? ", " + terrain.place(place).prepositionInUse() + ' '
                            : ", near ")
                     + terrain.place(place).shownName()
               : activity;
}

std::vector<Portrait::Number> numbersOf(const Simulation& run, PersonId person, const Person& written)
{
    std::set<std::string> names{"stress"};
    std::ranges::for_each(builtInTraits, [&](std::string_view name) { names.emplace(name); });
    std::ranges::copy(std::views::keys(written.traits), std::inserter(names, names.end()));
    std::vector<Portrait::Number> numbers;
    for (const std::string& name : names)
        numbers.push_back({name, run.society().cast().number(person, run.society().lexicon().find(name)),
                           startingNumber(written, name, run.scenario())});
    return numbers;
}

std::vector<ListRow> beliefsOf(const Society& society, PersonId person, const Narrator& narrator)
{
    constexpr std::array<std::string_view, howNames.size()> sources{
        "knows it first-hand", "saw it", "heard it", "overheard it", "worked it out", "imagined it"};
    std::vector<Belief> beliefs = society.privateKnowledgeOf(person);
    const auto interestOf = [&](const Belief& belief) { return society.lexicon()[belief.claim.kind].interest; };
    std::erase_if(beliefs, [&](const Belief& belief) { return !society.isHeld(belief); });
    std::ranges::stable_sort(beliefs, std::greater(),
                             [&](const Belief& belief) { return belief.confidence * interestOf(belief); });
    // The small change of daily life is shown only if there is little else.
    constexpr std::size_t fewest = 3;
    std::vector<ListRow> rows;
    for (const Belief& belief : beliefs) {
        if (rows.size() >= fewest && interestOf(belief) == 0)
            break;
        QStringList evidence;
        for (const Evidence& piece : belief.evidence)
            evidence << toQt(nameOf(piece.how, sources) + (piece.from ? " from " + narrator.nameOf(piece.from) : "")
                             + ", " + timeInWords(society.clock(), piece.t));
        rows.push_back({toQt(capitalised(
                            narrator.say(belief.claim)
                            + (society.clock() ? narrator.whereAndWhen(belief.circumstances, {}, belief.claim) : ""))),
                        evidence.join('\n'), QString::number(qRound(belief.confidence)) + '%',
                        static_cast<int>(belief.verdict())});
    }
    for (const Insight& insight : society.minds().insightsOf(person))
        rows.push_back({toQt(narrator.nameOf(insight.believer) + " knows that " + narrator.say(insight.claim))});
    return rows;
}

std::vector<ListRow> relationshipsOf(const Simulation& run, PersonId person)
{
    const Society& society = run.society();
    std::vector<Acquaintance> bonds = society.relationships().bondsOf(person);
    std::erase_if(bonds, [](const Acquaintance& each) { return each.bond->ties.empty(); });
    std::ranges::stable_sort(bonds, std::greater(),
                             [](const Acquaintance& each) { return std::abs(each.bond->strength); });
    std::vector<ListRow> rows;
    for (const auto& [other, bond] : bonds) {
        std::vector<std::string> kinds;
        for (const Tie& tie : bond->ties) {
            if (!tie.isImplied)
                kinds.push_back(tieText(society.lexicon().text(tie.kind), tie.isSecret, tie.isOutward));
        }
        rows.push_back(
            relationshipRow(society.cast()[other].id, toQt(society.cast()[other].everydayName), kinds, bond->strength));
    }
    return rows;
}

std::vector<ListRow> storiesOf(const Simulation& run, PersonId person)
{
    constexpr std::size_t mostShown = 20;
    std::vector<ListRow> rows;
    for (std::size_t index = run.stories().size(); index-- > 0 && rows.size() < mostShown;) {
        if (const Story& story = run.stories()[index];
            story.holder == person || std::ranges::count(story.people, person) > 0)
            rows.push_back({toQt(story.text),
                            {},
                            toQt(timeInWords(run.society().clock(), story.t)),
                            static_cast<int>(story.verdict),
                            {},
                            QString::number(story.id)});
    }
    return rows;
}

} // namespace

std::string tieText(const std::string& kind, bool isSecret, bool isOutward)
{
    return (isSecret ? "secret " : "") + kind + (isOutward ? "" : " (theirs)");
}

ListRow relationshipRow(const std::string& id, const QString& name, const std::vector<std::string>& kinds,
                        std::optional<float> strength)
{
    return {.title = name + "  ·  " + toQt(listed(kinds)),
            .note = strength ? QString::number(qRound(*strength)) : QString(),
            .key = toQt(id),
            .faces = {toQt(id)}};
}

Portrait Portrait::of(const Simulation& run, const std::string& id)
{
    const std::optional<std::size_t> index = run.scenario().indexOf(id);
    if (!index)
        return {};
    const PersonId person = run.society().cast().find(id);
    const Narrator narrator = Narrator(run.society(), run.rules().claims).everyday();
    return {toQt(activityOf(run, person, narrator)),
            numbersOf(run, person, run.scenario().people[*index]),
            beliefsOf(run.society(), person, narrator),
            relationshipsOf(run, person),
            storiesOf(run, person),
            toQt(narrator.wantOf(person))};
}

} // namespace hearsay
