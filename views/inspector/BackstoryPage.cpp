#include "core/Text.h"
#include "inspector/Pages.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

/// The scenario's kinds, and all that its rules can make happen.
QStringList claimKinds(const PageContext& context)
{
    std::set<std::string> kinds = kindsIn(context.scenario());
    for (const auto& [word, kind] : context.workspace->problems()->vocabulary()) {
        if (kind == Mention::Kind::Claim || kind == Mention::Kind::Event)
            kinds.insert(word);
    }
    return toQtList(kinds);
}

QString summaryOf(const PageContext& context, const std::string& kind, const std::string& first,
                  const std::string& second)
{
    const Document& document = context.document();
    return toQt(kind) + ": " + document.nameOf(first) + (second.empty() ? "" : ", " + document.nameOf(second));
}

/// While the run is shown, a new belief is something that happens in it. Only at the start is it backstory.
bool tellRun(const PageContext& context, const PriorBelief& belief)
{
    if (!context.workspace->showsNow() || context.selection().headcount() == 0)
        return false;
    PriorBelief forgotten = belief;
    forgotten.confidence = 0;
    context.document().nudge(BeliefNudge{forgotten}, BeliefNudge{belief});
    return true;
}

bool tellRun(const PageContext&, const PastEvent&)
{
    return false;
}

/// Makes a control's action of `alter(entry, value)`.
template <typename T>
auto inDraft(std::optional<Draft<T>>& draft, auto alter)
{
    return [&draft, alter](const auto&... value) {
        if (draft)
            alter(draft->entry, value...);
    };
}

template <typename T>
void addDraftButtons(Page& page, PageContext& context, std::optional<Draft<T>>& draft, SharedList<T> Scenario::* list,
                     const QString& isIncomplete)
{
    page.button(draft->replaces ? tr("Save") : tr("Add it"), [=, &context, &draft] {
        const auto write = [&](Scenario& scenario) {
            SharedList<T>& entries = scenario.*list;
            const auto old = std::ranges::find(entries, draft->replaces);
            (old == entries.end() ? entries.emplace_back() : entries.edit(old - entries.begin())) = draft->entry;
        };
        if (!isIncomplete.isEmpty())
            context.workspace->notice()->show(isIncomplete);
        else if (draft && !draft->replaces && tellRun(context, draft->entry))
            draft.reset();
        else if (draft && (context.document().change(write) || draft->entry == draft->replaces))
            draft.reset();
    });
    page.button(tr("Cancel"), [&draft] { draft.reset(); });
}

template <typename T>
void addEntry(Page& page, PageContext& context, const ListRow& row, const T& entry, std::optional<Draft<T>>& draft,
              SharedList<T> Scenario::* list)
{
    page.entry(row, [&draft, entry] { draft = {entry, entry}; }).with("×", context.edit([=](Scenario& scenario) {
        if (const auto found = std::ranges::find(scenario.*list, entry); found != (scenario.*list).end())
            (scenario.*list).erase(found - (scenario.*list).begin());
    }));
}

void addBeliefDraft(Page& page, PageContext& context, bool asksWhose)
{
    const PriorBelief& belief = context.belief->entry;
    const auto set = [&](auto alter) { return inDraft(context.belief, alter); };
    const Ids& about = belief.claim.about;
    if (asksWhose)
        addPersonChoice(page, context, tr("Held by"), belief.holder,
                        set([](PriorBelief& b, const std::string& id) { b.holder = id; }));
    page.word(tr("Belief"), claimKinds(context), belief.claim.kind,
              set([](PriorBelief& b, const std::string& kind) { b.claim.kind = lowercase(kind); }))
        .explained(tr("A kind of relationship, or something that happens"));
    addPersonChoice(page, context, tr("About"), about.empty() ? "" : about[0],
                    set([](PriorBelief& b, const std::string& id) {
                        (b.claim.about.empty() ? b.claim.about.emplace_back() : b.claim.about[0]) = id;
                    }));
    const auto setSecond = [](PriorBelief& b, const std::string& id) {
        b.claim.about.resize(id.empty() ? 1 : std::max<std::size_t>(b.claim.about.size(), 2));
        if (!id.empty())
            b.claim.about[1] = id;
    };
    addPersonChoice(page, context, tr("And"), about.size() > 1 ? about[1] : "", set(setSecond), tr("Nobody"));
    page.gauge(tr("Confidence"), belief.confidence, 0, set([](PriorBelief& b, float value) {
                   b.confidence = value;
                   b.ruledOut = false;
               }))
        .explained(tr("From 20 up it is believed"));
    page.choice(tr("How"), labelsOf(howNames), static_cast<int>(belief.how), set([](PriorBelief& b, int index) {
                    b.how = static_cast<How>(index);
                    b.evidence.clear();
                }));
    if (belief.how == How::Heard || belief.how == How::Overheard || !belief.from.empty())
        addPersonChoice(page, context, tr("From"), belief.from, set([](PriorBelief& b, const std::string& id) {
                            b.from = id;
                            b.evidence.clear();
                        }),
                        tr("Nobody"));
    if (belief.how != How::Imagined || belief.founded)
        page.choice(tr("Rests on"), {tr("What “How” suggests"), tr("Nothing real"), tr("Something seen")},
                    belief.founded ? 1 + *belief.founded : 0, set([](PriorBelief& b, int index) {
                        b.founded = index > 0 ? std::optional(index == 2) : std::nullopt;
                    }));
    page.toggle(tr("That it is not so"), belief.claim.negated,
                set([](PriorBelief& b, bool isDenied) { b.claim.negated = isDenied; }));
    page.toggle(tr("Too old to react to"), belief.settled,
                set([](PriorBelief& b, bool isSettled) { b.settled = isSettled; }))
        .explained(tr("They hold it, but no longer react to it"));
    if (!context.belief->replaces && context.workspace->showsNow() && context.selection().headcount() > 0)
        page.note(tr("It happens now, in this run only. For backstory, choose As I wrote it in the graph's menu."));
    const bool isWhole = !about.empty() && !about[0].empty()
                         && (about.size() >= 2 || !kindsIn(context.scenario()).contains(belief.claim.kind));
    addDraftButtons(page, context, context.belief, &Scenario::beliefs,
                    belief.holder.empty() ? tr("Choose who holds the belief.")
                    : isWhole             ? QString()
                                          : tr("Choose whom the belief is about. A relationship needs two."));
}

void addEventDraft(Page& page, PageContext& context)
{
    const PastEvent& event = context.event->entry;
    const auto set = [&](auto alter) { return inDraft(context.event, alter); };
    page.word(tr("What"), claimKinds(context), event.type,
              set([](PastEvent& e, const std::string& type) { e.type = lowercase(type); }));
    addPersonChoice(page, context, tr("By"), event.actor,
                    set([](PastEvent& e, const std::string& id) { e.actor = id; }));
    addPersonChoice(page, context, tr("To"), event.target,
                    set([](PastEvent& e, const std::string& id) { e.target = id; }), tr("Nobody"));
    page.text(tr("Tags"), toQtList(event.tags).join(", ").toStdString(),
              set([](PastEvent& e, const std::string& tags) { e.tags = namesIn(tags); }))
        .detail = tr("mutual, slyly, harm…");
    for (const std::string& witness : event.witnesses)
        page.entry({tr("Seen by %1").arg(context.document().nameOf(witness))}).with("×", set([witness](PastEvent& e) {
                                                                                        std::erase(e.witnesses,
                                                                                                   witness);
                                                                                    }));
    const auto addWitness = [](PastEvent& e, const std::string& id) {
        if (!id.empty() && std::ranges::count(e.witnesses, id) == 0)
            e.witnesses.push_back(id);
    };
    addPersonChoice(page, context, tr("Seen by"), "", set(addWitness), tr("Add a witness"));
    page.toggle(tr("Too old to react to"), event.settled,
                set([](PastEvent& e, bool isSettled) { e.settled = isSettled; }))
        .explained(tr("It counts as having happened, but nobody learns of it or reacts"));
    if (context.event->replaces)
        page.note(tr("What has happened stands in this run. A change shows on Restart."));
    addDraftButtons(page, context, context.event, &Scenario::history,
                    event.actor.empty() ? tr("Choose who did it.") : QString());
}

} // namespace

void listBeliefs(Page& page, PageContext& context, const std::function<bool(const PriorBelief&)>& relevant,
                 const PriorBelief& model)
{
    if (context.belief) {
        addBeliefDraft(page, context, model.holder.empty());
        return;
    }
    std::vector<const PriorBelief*> beliefs;
    for (const PriorBelief& belief : context.scenario().beliefs | std::views::filter(relevant))
        beliefs.push_back(&belief);
    page.firstOf(beliefs.size(), [&](std::size_t i) {
        const PriorBelief& belief = *beliefs[i];
        const auto& [kind, about, negated, unknown] = belief.claim;
        const ListRow row{
            summaryOf(context, (negated ? "not " : "") + kind, about[0], about.size() > 1 ? about[1] : ""),
            context.document().nameOf(belief.holder) + ", " + toQt(nameOf(belief.how, howNames)),
            belief.ruledOut ? tr("ruled out") : QString::number(qRound(belief.confidence)) + '%'};
        addEntry(page, context, row, belief, context.belief, &Scenario::beliefs);
    });
    page.button(model.holder.empty() ? tr("Add a belief")
                                     : tr("Give %1 a belief").arg(context.document().nameOf(model.holder)),
                [&context, model] { context.belief = {model}; });
}

void listHistory(Page& page, PageContext& context)
{
    if (context.event) {
        addEventDraft(page, context);
        return;
    }
    page.firstOf(context.scenario().history.size(), [&](std::size_t i) {
        const PastEvent& event = context.scenario().history[i];
        std::vector<std::string> witnesses;
        for (const std::string& witness : event.witnesses)
            witnesses.push_back(context.document().nameOf(witness).toStdString());
        const ListRow row{summaryOf(context, event.type, event.actor, event.target),
                          tr("seen by %1").arg(witnesses.empty() ? tr("nobody") : toQt(listed(witnesses)))};
        addEntry(page, context, row, event, context.event, &Scenario::history);
    });
    page.button(tr("Add a past event"), [&context] { context.event = {{{"theft"}}}; });
}

} // namespace hearsay
