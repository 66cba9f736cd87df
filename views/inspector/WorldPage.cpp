// The parts of the inspector that say what kind of world it is: its setting, its groups and its secrets.

#include "core/Letters.h"
#include "core/Text.h"
#include "inspector/Pages.h"
#include "scenario/SettingWords.h"
#include "scenario/editing/CastEdits.h"
#include "theme/Theme.h"

namespace hearsay {

namespace {

template <typename Entry>
auto editOf(const PageContext& context, std::vector<Entry> Scenario::* list, const std::string& id, auto alter)
{
    return context.edit([=](Scenario& scenario, const auto&... value) {
        if (const auto entry = std::ranges::find(scenario.*list, id, &Entry::id); entry != (scenario.*list).end())
            alter(*entry, value...);
    });
}

/// Whichever of the two lists the other.
Ids relationsOf(const Scenario& scenario, const Group& group, Ids Group::* relation)
{
    Ids others;
    for (const Group& other : scenario.groups) {
        if (std::ranges::count(group.*relation, other.id) + std::ranges::count(other.*relation, group.id) > 0)
            others.push_back(other.id);
    }
    return others;
}

void addGroup(Page& page, const PageContext& context, const Group& group)
{
    const std::string& id = group.id;
    if (!page.section(tr("Group: %1").arg(toQt(group.shownName())), false))
        return;
    page.text(tr("Name"), group.shownName(),
              editOf(context, &Scenario::groups, id, [](Group& each, const std::string& name) { each.name = name; }))
        .explained(tr("As it reads in a sentence, such as the Engine Guild"));
    addPersonChoice(
        page, context, tr("Leader"), group.leader,
        context.edit([id](Scenario& scenario, const std::string& person) { edits::setLeader(scenario, id, person); }),
        tr("Nobody"));
    for (const auto& [label, relation] :
         {std::pair(tr("Rivals"), &Group::rivals), std::pair(tr("Allies"), &Group::allies)})
        addCompany(page, context, label, relationsOf(context.scenario(), group, relation),
                   context.edit([id, relation = relation](Scenario& scenario, const Ids& others) {
                       edits::setRelations(scenario, id, relation, others);
                   }))
            .detail = tr("other groups");
}

void addSecret(Page& page, const PageContext& context, const Secret& secret, bool startsOpen)
{
    const std::string& id = secret.id;
    const auto edit = [&](auto alter) { return editOf(context, &Scenario::secrets, id, alter); };
    if (!page.section(tr("Secret: %1").arg(toQt(id)), startsOpen))
        return;
    page.text(tr("It is that"), secret.text, edit([](Secret& each, const std::string& text) { each.text = text; }))
        .explained(tr("{A}, {B} and so on stand for those whom it is about"));
    addCompany(page, context, tr("About"), secret.about, edit([](Secret& each, const Ids& ids) { each.about = ids; }));
    addCompany(page, context, tr("Known to"), secret.knownTo,
               edit([](Secret& each, const Ids& ids) { each.knownTo = ids; }))
        .detail = tr("nobody else");
    addCompany(page, context, tr("It wrongs"), secret.wrongs,
               edit([](Secret& each, const Ids& ids) { each.wrongs = ids; }))
        .explained(tr("The people and groups who would mind"));
    page.toggle(tr("It is only a rumour"), secret.isFalse,
                edit([](Secret& each, bool isFalse) { each.isFalse = isFalse; }));
    page.button(tr("Remove the secret"), context.edit([id](Scenario& scenario) {
        std::erase_if(scenario.secrets, [&](const Secret& each) { return each.id == id; });
    }));
}

} // namespace

void describeSetting(Page& page, const PageContext& context)
{
    const Scenario& written = context.scenario();
    page.choice(tr("Setting"), labelsOf(settingNames), named<int>(written.setting, settingNames).value_or(0),
                context.edit(
                    [](Scenario& scenario, int index) { scenario.setting = index > 0 ? settingNames[index] : ""; }))
        .explained(tr("The props, occasions, money and tone of the built-in stories"));
    page.gauge(
            tr("Invent"), written.society.tuning.invent, 0,
            context.edit([](Scenario& scenario, float value) { scenario.society.tuning.invent = value; }, tr("Invent")))
        .explained(tr("How much is made up. At 0, every built-in plot opens on something that you wrote"));
    page.gauge(tr("Pace"), written.society.tuning.pace, 0,
               context.edit([](Scenario& scenario, float value) { scenario.society.tuning.pace = value; }, tr("Pace")))
        .explained(tr("How often plots open: from quiet to eventful"));
}

void listWords(Page& page, const PageContext& context)
{
    page.note(tr("Put | between choices. A plot that needs a word which you leave empty stays out."));
    for (const SettingWords words(context.scenario()); const auto& [word, text] : words.all()) {
        Control& control = page.text(
            toQt(word), text,
            context.edit([word = word](Scenario& scenario, const std::string& own) { scenario.words[word] = own; }));
        if (context.scenario().words.contains(word))
            control.with("×", context.edit([word = word](Scenario& scenario) { scenario.words.erase(word); }));
    }
    page.text(tr("Another word"), "", context.edit([](Scenario& scenario, const std::string& word) {
            if (!word.empty() && !SettingWords(scenario).all().contains(lowercase(word)))
                scenario.words.emplace(lowercase(word), word);
        }))
        .explained(tr("For your own rules, in which it is a blank such as {grog}"));
}

void listGroups(Page& page, const PageContext& context)
{
    const std::vector<Group>& groups = context.scenario().groups;
    if (groups.empty())
        page.note(tr("None yet. Choose somebody, and name their groups under Background."));
    page.firstOf(groups.size(), [&](std::size_t index) { addGroup(page, context, groups[index]); });
}

void listSecrets(Page& page, const PageContext& context, const std::string& person)
{
    std::vector<const Secret*> secrets;
    for (const Secret& secret : context.scenario().secrets) {
        if (person.empty() || std::ranges::count(secret.about, person) > 0)
            secrets.push_back(&secret);
    }
    if (!person.empty())
        page.text(tr("New secret"), "", context.edit([person](Scenario& scenario, const std::string& sentence) {
                edits::addSecret(scenario, person, sentence);
            }))
            .detail = tr("such as forged the will");
    else if (secrets.empty())
        page.note(tr("None yet. Choose somebody, and give them one under Secrets."));
    page.firstOf(secrets.size(),
                 [&](std::size_t index) { addSecret(page, context, *secrets[index], !person.empty()); });
}

Control& addRewording(Page& page, const PageContext& context, const QString& label, const std::string& id,
                      const std::string& words)
{
    const std::map<std::string, std::string>& rewordings = context.scenario().rewordings;
    Control& control =
        page.text(label, rewordings.contains(id) ? rewordings.at(id) : words,
                  context.edit([id](Scenario& scenario, const std::string& own) { scenario.rewordings[id] = own; }));
    if (rewordings.contains(id))
        control.with("×", context.edit([id](Scenario& scenario) { scenario.rewordings.erase(id); }));
    return control.explained(tr("Your words take its place from now on. Left empty, the line is not used"));
}

} // namespace hearsay
