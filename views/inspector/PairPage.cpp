#include "core/Text.h"
#include "inspector/Pages.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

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
        if (!present.empty()) {
            addStrength(m_a, m_b, present.front());
            addStrength(m_b, m_a, present.front());
        }
        m_page.button(written.empty() ? tr("Connect them") : tr("Add another kind"),
                      m_context.edit([a = m_a, b = m_b](Scenario& scenario) { edits::connectAnew(scenario, a, b); }));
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

    void addWritten(const Relationship& tie)
    {
        m_page
            .word(tr("Kind"), toQtList(m_context.document().kinds()), tie.kind,
                  m_context.edit([tie](Scenario& scenario, const std::string& kind) {
                      edits::changeKind(scenario, tie, toQt(kind).toLower().replace(' ', '-').toStdString());
                  }))
            .explained(tr("Any word will do"))
            .with(tr("Remove"), m_context.edit([tie](Scenario& scenario) {
                edits::disconnect(scenario, tie.from, tie.to, tie.kind);
            }));
        if (m_written.isOneWay(tie.kind))
            m_page.entry({tr("%1 → %2").arg(name(tie.from), name(tie.to))})
                .with(tr("Reverse"), m_context.edit([tie](Scenario& scenario) { edits::reverse(scenario, tie); }));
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
        m_page.toggle(tr("Fixed"), tie.fixed, edit([](Relationship& entry, bool isFixed) { entry.fixed = isFixed; }))
            .explained(tr("No story ends it"));
        m_page.text(tr("Notes"), tie.notes,
                    edit([](Relationship& entry, const std::string& notes) { entry.notes = notes; }));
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
        m_page.entry({toQt(capitalised(tieText(tie.kind, tie.secret, true))), change})
            .with(tr("Remove"), nudge(tie, true, false, false));
        m_page.button(tr("Keep in scenario"), m_context.edit([tie](Scenario& scenario) {
            edits::connect(scenario, tie.from, tie.to, tie.kind, tie.secret);
            edits::changeSecrecy(scenario, tie, tie.secret);
            edits::changeStrength(scenario, tie.from, tie.to, *tie.strength);
            edits::changeStrength(scenario, tie.to, tie.from, *tie.strengthBack);
        }));
        m_page.button(tie.secret ? tr("Reveal") : tr("Hide"), nudge(tie, true, true, !tie.secret));
    }

    void addEnded(const Relationship& tie)
    {
        m_page.entry({toQt(capitalised(tieText(tie.kind, tie.secret, true))), tr("written, but ended in this run")});
        m_page.button(tr("Keep it ended"), m_context.edit([tie](Scenario& scenario) {
            edits::disconnect(scenario, tie.from, tie.to, tie.kind);
        }));
        m_page.button(tr("Bring it back"), nudge(tie, false, true, tie.secret));
    }

    void addStrength(const std::string& from, const std::string& to, const Relationship& present)
    {
        const float written = strengthIn(m_written, from, to);
        const float now =
            m_frame == nullptr ? written : *(present.from == from ? present.strength : present.strengthBack);
        const auto write = [=](Scenario& scenario, float value) { edits::changeStrength(scenario, from, to, value); };
        const auto nudgeTo = [=](float value) { return Nudge(StrengthNudge{from, to, value}); };
        const QString label = tr("%1 feels").arg(name(from));
        if (!m_written.entriesBetween(from, to).empty()) {
            addLiveGauge(m_page, m_context, label, {now, written}, -100, write, nudgeTo);
        } else { // A strength can be written only on a tie.
            m_page.gauge(label, now, -100, [=, &context = m_context](float value) {
                context.document().nudge(nudgeTo(now), nudgeTo(value), label);
            });
        }
        m_page.last().explained(tr("From -100, loathing, to 100, devotion"));
    }

    Page& m_page;
    PageContext& m_context;
    std::string m_a;
    std::string m_b;
    const Frame* m_frame; ///< Null to show only what is written.
    const Scenario& m_written;
};

} // namespace

void describeTies(Page& page, PageContext& context)
{
    PairPage(page, context).describe();
}

void describePairAsSeen(Page& page, PageContext& context)
{
    const Ids pair = context.selection().people();
    const auto isOfPair = [&](const PriorBelief& belief) {
        return belief.holder == context.workspace->viewer() && std::ranges::is_permutation(belief.claim.about, pair);
    };
    listBeliefs(page, context, isOfPair, {context.workspace->viewer(), {"affair", pair}});
}

} // namespace hearsay
