#include "core/Text.h"
#include "inspector/Pages.h"
#include "scenario/editing/OwnWords.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

QString wordForFeeling(float strength)
{
    for (const auto& [least, word] : {std::pair(75, "devoted"),
                                      {40, "fond"},
                                      {12, "warm"},
                                      {-11, "indifferent"},
                                      {-39, "wary"},
                                      {-74, "hostile"}}) {
        if (strength >= static_cast<float>(least))
            return tr(word);
    }
    return tr("loathing");
}

class PairPage {
    Q_DECLARE_TR_FUNCTIONS(PairPage)

public:
    PairPage(Page& page, PageContext& context)
        : m_page(page), m_context(context), m_a(context.selection().person()), m_b(context.selection().other()),
          m_frame(context.workspace->showsNow() ? context.workspace->playback()->frame().get() : nullptr),
          m_written(m_frame != nullptr ? *m_frame->scenario : context.scenario())
    {
    }

    void describe()
    {
        std::vector<Relationship> written;
        for (const std::size_t index : m_written.entriesBetween(m_a, m_b))
            written.push_back(m_written.relationships[index]);
        const std::vector<Relationship> present = m_frame != nullptr ? presentTies() : written;
        if (!present.empty())
            m_feelingsOf = present.front();
        if (written.empty())
            m_page.title(tr("%1 and %2").arg(name(m_a), name(m_b)), {});
        for (const Relationship& tie : written) {
            if (const Relationship* now = counterpart(tie, present); now == nullptr)
                addEnded(tie);
            else if (now->secret == tie.secret)
                addWritten(tie);
            else
                addStoryMade(*now, &tie);
        }
        for (const Relationship& tie : present) {
            if (counterpart(tie, written) == nullptr)
                addStoryMade(tie, nullptr);
        }
        addFeelings();
        m_page
            .text(written.empty() ? tr("%1 is").arg(name(m_a)) : tr("And also"), "",
                  m_context.edit([a = m_a, b = m_b](Scenario& scenario, const std::string& words) {
                      edits::introduceWords(scenario, kindFromWords(words));
                      edits::connect(scenario, a, b, kindFromWords(words));
                  }))
            .detail = tr("such as in debt to");
    }

private:
    [[nodiscard]] std::vector<Relationship> presentTies() const
    {
        const auto ends = std::minmax({m_frame->personCalled(m_a), m_frame->personCalled(m_b)});
        std::vector<Relationship> ties;
        for (const auto& [from, to] : {ends, {ends.second, ends.first}}) {
            for (const CastView::Tie& tie : m_frame->cast->tiesFrom(from)) {
                if (tie.to == to)
                    ties.push_back({m_frame->cast->members[from.index()].id, m_frame->cast->members[to.index()].id,
                                    tie.kind, tie.strength, tie.strengthBack, tie.isSecret});
            }
        }
        return ties;
    }

    [[nodiscard]] const Relationship* counterpart(const Relationship& tie, const std::vector<Relationship>& among) const
    {
        const auto found = std::ranges::find_if(among, [&](const Relationship& other) {
            return other.kind == tie.kind && (other.from == tie.from || !m_written.isOneWay(tie.kind));
        });
        return found == among.end() ? nullptr : &*found;
    }

    [[nodiscard]] QString name(const std::string& id) const { return m_context.document().nameOf(id); }

    /// What a kind of the author's own can be like, each as a sentence about these two.
    void addLikeness(const Relationship& tie)
    {
        const bool isAsked = isUnexplained(tie.kind, m_written);
        const std::vector<BroaderKind> lineage = m_written.lineageOf(tie.kind);
        std::vector<BroaderKind> kinds{{}};
        QStringList sentences{tr("Nothing else: it goes by their feelings")};
        const auto offer = [&](std::string_view kind, bool isReversed) {
            kinds.push_back({std::string(kind), isReversed});
            sentences << toQt(sentenceOf(
                {isReversed ? tie.to : tie.from, isReversed ? tie.from : tie.to, std::string(kind)}, m_written));
        };
        for (const bool isReversed : {false, true}) {
            for (const auto all :
                 {std::span<const std::string_view>(directedKinds), std::span<const std::string_view>(commonKinds)})
                std::ranges::for_each(all | std::views::filter([&](std::string_view kind) {
                                          return !isReversed || m_written.isOneWay(std::string(kind));
                                      }),
                                      [&](std::string_view kind) { offer(kind, isReversed); });
        }
        const BroaderKind broader = lineage.size() > 1 ? lineage[1] : BroaderKind();
        const auto isIt = [&](const BroaderKind& each) {
            return each.name == broader.name
                   && each.isReversed == (broader.isReversed && m_written.isOneWay(each.name));
        };
        if (std::ranges::none_of(kinds, isIt))
            offer(broader.name, broader.isReversed && m_written.isOneWay(broader.name));
        if (isAsked)
            m_page.note(tr("“%1” is new to Hearsay. What is it most like? That decides its stories.")
                            .arg(toQt(wordsOfKind(tie.kind))));
        Control& choice =
            m_page.choice(tr("Plays like"), sentences,
                          isAsked ? -1 : static_cast<int>(std::ranges::find_if(kinds, isIt) - kinds.begin()),
                          m_context.editInBulk([kinds, kind = tie.kind](Scenario& scenario, int index) {
                              edits::setBroaderKind(scenario, kind, kinds[index].name, kinds[index].isReversed);
                          }));
        choice.explained(tr("It holds for every tie of these words")).text = isAsked ? tr("Choose…") : choice.text;
    }

    void addWritten(const Relationship& tie)
    {
        Control& title = m_page.title(toQt(sentenceOf(tie, m_written)), {});
        if (m_written.isOneWay(tie.kind))
            title.with(tr("Swap"), m_context.edit([tie](Scenario& scenario) { edits::reverse(scenario, tie); }));
        m_page
            .text(tr("In words"), wordsOfKind(tie.kind),
                  m_context.edit([tie](Scenario& scenario, const std::string& words) {
                      edits::introduceWords(scenario, kindFromWords(words));
                      edits::changeKind(scenario, tie, kindFromWords(words));
                  }))
            .explained(tr("Any words will do"))
            .with(tr("Remove"), m_context.edit([tie](Scenario& scenario) {
                edits::disconnect(scenario, tie.from, tie.to, tie.kind);
            }));
        if (!isBuiltInKind(tie.kind))
            addLikeness(tie);
        addFeelings();
        m_page
            .toggle(tr("Secret"), tie.secret, m_context.edit([tie](Scenario& scenario, bool isSecret) {
                edits::changeSecrecy(scenario, tie, isSecret);
            }))
            .explained(tr("At first known only to those in it"));
        const auto edit = [&](auto alter) {
            return m_context.edit([tie, alter](Scenario& scenario, const auto& value) {
                edits::alterTie(scenario, tie, [&](Relationship& entry) { alter(entry, value); });
            });
        };
        if (tie.secret)
            addCompany(m_page, m_context, tr("Known to"), m_written.knowersOf(tie),
                       edit([](Relationship& entry, const Ids& ids) { entry.knownTo = ids; }))
                .explained(tr("Everybody who knows of it at the start, with commas between"));
        if (m_written.isOnTies())
            m_page
                .number(tr("Weight"), tie.weight, 0, limits::tieWeight,
                        edit([](Relationship& entry, std::optional<float> weight) { entry.weight = weight; }), "1")
                .explained(tr("How often the two meet: 2 is twice as often, and 0 never"));
        m_page.toggle(tr("Locked: no story ends it"), tie.fixed,
                      edit([](Relationship& entry, bool isFixed) { entry.fixed = isFixed; }));
        m_page.paragraph(tr("Notes"), tie.notes,
                         m_context.edit(
                             [tie](Scenario& scenario, const std::string& notes) {
                                 edits::alterTie(scenario, tie, [&](Relationship& entry) { entry.notes = notes; });
                             },
                             tr("Notes")));
    }

    [[nodiscard]] Page::Action nudge(const Relationship& tie, bool holds, bool willHold, bool willBeSecret) const
    {
        return [=, &context = m_context] {
            context.document().nudge(TieNudge{tie.from, tie.to, tie.kind, holds, tie.secret},
                                     TieNudge{tie.from, tie.to, tie.kind, willHold, willBeSecret});
        };
    }

    void addStoryMade(const Relationship& tie, const Relationship* written)
    {
        const QString change = written == nullptr ? tr("only in this run")
                               : written->secret  ? tr("written as a secret")
                                                  : tr("written as public");
        m_page.entry({toQt(sentenceOf(tie, m_written)), change}).with(tr("Remove"), nudge(tie, true, false, false));
        m_page.button(tr("Keep in my world"), m_context.edit([tie](Scenario& scenario) {
            edits::connect(scenario, tie.from, tie.to, tie.kind, tie.secret);
            edits::changeSecrecy(scenario, tie, tie.secret);
            edits::changeStrength(scenario, tie.from, tie.to, *tie.strength);
            edits::changeStrength(scenario, tie.to, tie.from, *tie.strengthBack);
        }));
        m_page.button(tie.secret ? tr("Reveal") : tr("Hide"), nudge(tie, true, true, !tie.secret));
    }

    void addEnded(const Relationship& tie)
    {
        m_page.entry({toQt(sentenceOf(tie, m_written)), tr("written, but ended in this run")});
        m_page.button(tr("Keep it ended"), m_context.edit([tie](Scenario& scenario) {
            edits::disconnect(scenario, tie.from, tie.to, tie.kind);
        }));
        m_page.button(tr("Bring it back"), nudge(tie, false, true, tie.secret));
    }

    /// Once, as a pair's ties share them.
    void addFeelings()
    {
        if (const std::optional<Relationship> tie = std::exchange(m_feelingsOf, std::nullopt)) {
            addStrength(m_a, m_b, *tie);
            addStrength(m_b, m_a, *tie);
        }
    }

    void addStrength(const std::string& from, const std::string& to, const Relationship& present)
    {
        const float written = strengthIn(m_written, from, to);
        const float now =
            m_frame == nullptr ? written : *(present.from == from ? present.strength : present.strengthBack);
        const auto write = [=](Scenario& scenario, float value) { edits::changeStrength(scenario, from, to, value); };
        const auto nudgeTo = [=](float value) { return Nudge(StrengthNudge{from, to, value}); };
        const QString label = tr("%1 feels").arg(name(from).size() > 9 ? name(from).section(' ', -1) : name(from));
        if (!m_written.entriesBetween(from, to).empty()) {
            addLiveGauge(m_page, m_context, label, {now, written}, -100, write, nudgeTo);
        } else { // A strength can be written only on a tie.
            m_page.gauge(label, now, -100, [=, &context = m_context](float value) {
                context.document().nudge(nudgeTo(now), nudgeTo(value), label);
            });
        }
        m_page.last().explained(tr("What %1 feels for %2").arg(name(from), name(to))).text = wordForFeeling(now);
    }

    Page& m_page;
    PageContext& m_context;
    std::string m_a;
    std::string m_b;
    const Frame* m_frame; ///< Null to show only what is written.
    const Scenario& m_written;
    std::optional<Relationship> m_feelingsOf;
};

} // namespace

void describeTies(Page& page, PageContext& context)
{
    PairPage(page, context).describe();
}

void describePairAsSeen(Page& page, PageContext& context)
{
    const Ids pair = context.selection().people();
    page.note(tr("What %1 believes of %2 and %3")
                  .arg(context.workspace->viewerName(), context.document().nameOf(pair.front()),
                       context.document().nameOf(pair.back())));
    const auto isOfPair = [&](const PriorBelief& belief) {
        return belief.holder == context.workspace->viewer() && std::ranges::is_permutation(belief.claim.about, pair);
    };
    listBeliefs(page, context, isOfPair, {context.workspace->viewer(), {"affair", pair}});
}

} // namespace hearsay
