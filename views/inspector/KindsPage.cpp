#include "core/Text.h"
#include "inspector/Pages.h"
#include "scenario/RomanceGuard.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

void addSense(Page& page, const PageContext& context, const std::string& kind)
{
    const Scenario& written = context.scenario();
    const std::vector<BroaderKind> lineage = written.lineageOf(kind);
    const BroaderKind broader = lineage.size() > 1 ? lineage[1] : BroaderKind();
    Ids others{""};
    std::ranges::copy_if(context.document().kinds(), std::back_inserter(others),
                         [&](const std::string& other) { return !written.countsAs(other, kind); });
    QStringList names = toQtList(others);
    names.front() = tr("Nothing else");
    if (kinSenseOf(written, kind).proof == Kinship::Proof::Doubtful && broader.name.empty()) {
        page.note(tr("It may mean kin, so those whom it joins get no romance until you say what it is like."));
        page.button(tr("It is no kinship"), context.editInBulk([kind](Scenario& scenario) {
            edits::setBroaderKind(scenario, kind, "", false);
        }));
    }
    page.choice(tr("Counts as"), names, static_cast<int>(std::ranges::find(others, broader.name) - others.begin()),
                context.editInBulk([=](Scenario& scenario, int index) {
                    edits::setBroaderKind(scenario, kind, others[index], false);
                }))
        .explained(tr("Rules about that kind then apply to this one"));
    if (!broader.name.empty() && written.isOneWay(broader.name))
        page.toggle(tr("The other way round"), broader.isReversed,
                    context.editInBulk([=](Scenario& scenario, bool isReversed) {
                        edits::setBroaderKind(scenario, kind, broader.name, isReversed);
                    }))
            .explained(tr("As daughter is to parent"));
    page.toggle(
        tr("Runs one way"), written.isOneWay(kind),
        context.editInBulk([kind](Scenario& scenario, bool isOneWay) { edits::setOneWay(scenario, kind, isOneWay); }));
}

void addLook(Page& page, const PageContext& context, const std::string& kind)
{
    const auto found = context.scenario().kinds.find(kind);
    const KindSettings settings = found != context.scenario().kinds.end() ? found->second : KindSettings();
    const auto setColour = context.edit(
        [kind](Scenario& scenario, std::optional<std::uint32_t> colour) { scenario.kinds[kind].colour = colour; });
    page.text(tr("Colour"), settings.colour ? colourText(*settings.colour) : "",
              [&context, setColour](const std::string& typed) {
                  if (const QColor colour(toQt(typed)); typed.empty() || colour.isValid())
                      setColour(typed.empty() ? std::nullopt : std::optional<std::uint32_t>(colour.rgb() & 0xffffffU));
                  else
                      context.workspace->notice()->show(
                          tr("“%1” is no colour. Write a name, such as gold, or #e0d06a.").arg(toQt(typed)));
              })
        .detail = tr("such as gold");
    page.text(tr("Mark"), settings.mark,
              context.edit([kind](Scenario& scenario, const std::string& mark) { scenario.kinds[kind].mark = mark; }))
        .detail = tr("a letter or a sign");
    page.text(tr("Wording"), settings.wording, context.edit([kind](Scenario& scenario, const std::string& wording) {
            scenario.kinds[kind].wording = wording;
        }))
        .detail = tr("{A} owes {B} money");
}

} // namespace

void listKinds(Page& page, const PageContext& context)
{
    for (const std::string& kind : kindsIn(context.scenario())) {
        if (!page.section(tr("Kind: %1").arg(toQt(kind)), false))
            continue;
        addSense(page, context, kind);
        addLook(page, context, kind);
    }
}

} // namespace hearsay
