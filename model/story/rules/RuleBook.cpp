#include "story/rules/RuleBook.h"

#include "core/Text.h"
#include "story/rules/ClaimBuilder.h"
#include "story/rules/Guarding.h"
#include "story/rules/LineSetBuilder.h"
#include "story/rules/PlotLinks.h"
#include "story/rules/Roles.h"
#include "story/rules/RuleBuilder.h"
#include "story/rules/WorldWords.h"
#include <set>

namespace hearsay {
namespace {

/// Calls `build` for each sound block of a kind that it wants, and reports what is at fault.
void forEachBlock(const syntax::Tree& tree, const BuildContext& context, bool wantsMeasures, Diagnostics& diagnostics,
                  const std::function<void(syntax::Block)>& build)
{
    for (const syntax::Block block : tree.blocks()) {
        if ((block.front().context.block == syntax::Clause::Measure) != wantsMeasures)
            continue;
        try {
            for (const syntax::Line& line : block) {
                if (line.fault)
                    context.fail(line, line.fault->offset, line.fault->cause);
            }
            build(block);
        } catch (const InputError& error) {
            diagnostics.add(error);
        }
    }
}

/// Rules, measures or sets of lines by name. One takes the place of its namesake from an earlier source.
template <typename Entry>
class Named {
public:
    explicit Named(std::vector<Entry>& entries) : m_entries(entries) {}

    Entry& placeFor(const auto& rule, const RuleSource& source, const std::string& what)
    {
        const auto [known, isNew] = m_places.try_emplace(rule.name, m_entries.size(), &source);
        if (!isNew && std::exchange(known->second.second, &source) == &source)
            throw InputError(rule.where, "there is already a " + what + " named " + inQuotes(rule.name) + " above");
        return isNew ? m_entries.emplace_back() : m_entries[known->second.first];
    }

private:
    std::vector<Entry>& m_entries;
    std::map<std::string, std::pair<std::size_t, const RuleSource*>> m_places;
};

/// A pack opens with the thing that it cannot do without. Any other that it names is optional.
void keepMentions(std::vector<Mention> mentions, const RuleSource& source, bool& hasNamedThing, RuleBook& book)
{
    for (Mention& mention : mentions) {
        if (mention.produces || !source.isBuiltIn || !std::exchange(hasNamedThing, true))
            book.mentions.push_back(std::move(mention));
    }
}

void warnOfCuts(const Rule& rule, const std::vector<Succession::Cut>& cuts, Diagnostics& diagnostics)
{
    if (cuts.empty())
        return;
    std::vector<std::string> beats;
    std::ranges::transform(cuts, std::back_inserter(beats),
                           [](const Succession::Cut& cut) { return inQuotes(cut.beat); });
    diagnostics.warn(rule.where, "this replaces the built-in rule " + inQuotes(rule.name) + ", but has no variable "
                                     + cuts.front().variable + ", so the plot cannot go on from it to "
                                     + listed(beats, "or"));
}

/// What can be known only when every line has been read.
void settle(RuleBook& book, Lexicon& lexicon, Diagnostics& diagnostics)
{
    settleWorldWords(book.claims, lexicon);
    const auto isFaulty = [&](Rule& rule) {
        try {
            settleRoles(rule, lexicon);
            std::ranges::move(misusesOfWorld(rule, lexicon), std::back_inserter(book.misuses));
            return false;
        } catch (const InputError& error) {
            diagnostics.add(error);
            return true;
        }
    };
    auto kept = book.rules.begin();
    for (Rule& rule : book.rules) {
        if (!isFaulty(rule) && &*kept++ != &rule)
            kept[-1] = std::move(rule);
    }
    book.rules.erase(kept, book.rules.end());
    for (Measure& measure : std::exchange(book.measures, {})) {
        if (!isFaulty(measure.rule))
            book.measures.push_back(std::move(measure));
    }
    for (LineSet& set : book.lineSets) {
        for (LineSet::Line& line : std::exchange(set.lines, {})) {
            try {
                settleRoles(line, lexicon);
                set.lines.push_back(std::move(line));
            } catch (const InputError& error) {
                diagnostics.add(error);
            }
        }
    }
    linkPlots(book.rules);
    std::set<std::string> misfits;
    handDown(book.rules, [&](const Rule& earlier, Rule& beat) {
        try {
            return !misfits.contains(beat.name) && inheritSorts(earlier, beat);
        } catch (const InputError& error) {
            diagnostics.add(error);
            return misfits.insert(beat.name).second;
        }
    });
    if (std::erase_if(book.rules, [&](const Rule& rule) { return misfits.contains(rule.name); }) > 0)
        linkPlots(book.rules);
    guardRomance(book, lexicon);
    for (Rule& rule : book.rules)
        guardSecrets(rule, lexicon);
}

} // namespace

const Rule* RuleBook::find(std::string_view name) const
{
    const auto found = std::ranges::find(rules, name, &Rule::name);
    return found == rules.end() ? nullptr : &*found;
}

RuleBook readRules(std::span<const RuleSource> sources, Lexicon& lexicon, Diagnostics& diagnostics,
                   const Scenario& scenario)
{
    RuleBook book;
    std::vector<std::shared_ptr<const syntax::Tree>> trees;
    std::vector<syntax::Block> blocks;
    std::size_t builtIn = 0;
    for (const RuleSource& source : sources) {
        trees.push_back(source.tree ? source.tree : std::make_shared<const syntax::Tree>(source.lines));
        std::ranges::copy_if(trees.back()->blocks(), std::back_inserter(blocks),
                             [](syntax::Block block) { return block.front().context.block == syntax::Clause::Rule; });
        builtIn = source.isBuiltIn ? blocks.size() : builtIn;
    }
    const Succession succession(blocks, builtIn);
    const SettingWords words(scenario);

    book.rules.reserve(blocks.size());
    Named rules(book.rules);
    Named sets(book.lineSets);
    for (std::size_t i = 0; const RuleSource& source : sources) {
        std::vector<Mention> mentions;
        const BuildContext context{source, lexicon, mentions, words, scenario.rewordings, succession};
        bool hasNamedThing = false;
        forEachBlock(*trees[i++], context, false, diagnostics, [&](syntax::Block block) {
            mentions.clear();
            if (block.front().context.block == syntax::Clause::Claim) {
                auto [kind, wording] = buildClaim(block, context);
                book.claims.insert_or_assign(kind, std::move(wording));
            } else if (block.front().context.block == syntax::Clause::Lines) {
                LineSet set = buildLineSet(block, context);
                LineSet& place = sets.placeFor(set, source, "set of lines");
                place = std::move(set);
                std::erase_if(mentions, [](const Mention& each) { return each.kind == Mention::Kind::Variable; });
                keepMentions(std::move(mentions), source, hasNamedThing, book);
            } else if (block.front().context.block == syntax::Clause::Rule
                       && !(source.isBuiltIn && succession.isStranded(block))) {
                Rule rule = buildRule(block, context);
                if (!source.isBuiltIn)
                    warnOfCuts(rule, succession.cutsAfter(rule.name), diagnostics);
                Rule& place = rules.placeFor(rule, source, "rule");
                place = std::move(rule);
                keepMentions(std::move(mentions), source, hasNamedThing, book);
            }
        });
    }

    // Last, and with no mark on what minds keep, so that observing a run never alters it.
    std::optional<Lexicon> unobserved;
    Named measures(book.measures);
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const BuildContext context{sources[i], lexicon, book.mentions, words, scenario.rewordings, succession};
        forEachBlock(*trees[i], context, true, diagnostics, [&](syntax::Block block) {
            if (!unobserved)
                unobserved = lexicon;
            Measure measure = buildMeasure(block, context);
            Measure& place = measures.placeFor(measure.rule, sources[i], "measure");
            place = std::move(measure);
        });
    }
    if (unobserved)
        lexicon.takeAsMeasured(*unobserved);
    settle(book, lexicon, diagnostics);
    return book;
}

} // namespace hearsay
