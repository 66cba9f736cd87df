#include "story/rules/RuleBook.h"

#include "core/Text.h"
#include "story/rules/BackgroundWords.h"
#include "story/rules/Guarding.h"
#include "story/rules/Roles.h"
#include "story/rules/RuleParser.h"

#include <ranges>

namespace hearsay {
namespace {

/// The lines of one `rule` or `claim`.
struct Block {
    std::vector<Line> lines;
    bool isBroken = false;
};

std::vector<Block> blocksOf(const RuleSource& source, Diagnostics& diagnostics)
{
    std::vector<Block> blocks(1);
    for (std::size_t i = 0; i < source.lines.size(); ++i) {
        const Location where = source.isInScenario
                                   ? Location{.file = source.file, .field = "rules[" + std::to_string(i) + "]"}
                                   : Location{source.file, i + 1};
        for (const std::string_view text : linesOf(source.lines[i])) {
            const std::string firstWord = lowercase(trimmed(text).substr(0, trimmed(text).find_first_of(" \t")));
            if (firstWord == "rule" || firstWord == "claim" || opensMeasure(text)

                || (firstWord == "names" && lowercase(text).find("everyday") != std::string::npos))
                blocks.emplace_back();
            try {
                if (Line line(text, where); !line.isAtEnd())
                    blocks.back().lines.push_back(std::move(line));
            } catch (const InputError& error) {
                diagnostics.add(error);
                blocks.back().isBroken = true;
            }
        }
    }
    std::erase_if(blocks, [](const Block& block) { return block.isBroken || block.lines.empty(); });
    return blocks;
}

class RuleReader {
public:
    explicit RuleReader(Lexicon& lexicon) : m_lexicon(lexicon) {}

    void beginSource(const RuleSource& source)
    {
        m_isBuiltIn = source.isBuiltIn;
        ++m_sourceCount;
        m_namesInSource.clear();
        m_hasEverydayNames = false;
        m_hasNamedThing = false;
    }

    void read(std::span<Line> lines)
    {
        const std::string opening = clauseOpenedBy(lines.front());
        if (opening == "rule") {
            addRule(lines);
        } else if (opensMeasure(lines.front().rest())) {
            m_measureLines.push_back({{lines.begin(), lines.end()}, m_sourceCount});
        } else if (opening == "claim") {
            auto [kind, wording] = parseClaimWording(lines, m_lexicon);
            m_book.claims.insert_or_assign(kind, std::move(wording));
        } else if (lines.size() == 1 && lines.front().accept("names")) {
            lines.front().expect("everyday");
            lines.front().expectEnd();
            m_hasEverydayNames = true;
        } else {
            lines.front().failExpecting("\"rule\" and a name, or \"claim\". A note starts with \"#\"",
                                        didYouMean(lines.front().peek().text, std::array{"rule", "claim", "measure"}));
        }
    }

    RuleBook finish(Diagnostics& diagnostics)
    {
        addMeasures(diagnostics);
        // A measure's words and roles are settled as a rule's are. Its name, which no rule could have, tells it apart.
        for (const auto& [name, measure] : m_measures) {
            m_book.rules.push_back(measure.rule);
            m_book.rules.back().name.insert(0, " ");
        }
        resolveBackgroundWords(m_book, m_lexicon);
        resolveWorldWords(m_book, m_lexicon);
        std::vector<Rule> sound;
        for (Rule& rule : m_book.rules) {
            try {
                settleRoles(rule, m_lexicon);
                std::ranges::move(misusesOfWorld(rule, m_lexicon), std::back_inserter(m_book.misuses));
                sound.push_back(std::move(rule));
            } catch (const InputError& error) {
                diagnostics.add(error);
            }
        }
        m_book.rules = std::move(sound);
        guardRomance(m_book, m_lexicon);
        for (Rule& rule : m_book.rules)
            guardSecrets(rule, m_lexicon);
        const auto isMeasure = [](const Rule& rule) { return rule.name.starts_with(' '); };
        for (Rule rule : m_book.rules | std::views::filter(isMeasure)) {
            rule.name.erase(0, 1);
            const Measure::Kind kind = std::ranges::find(m_measures, rule.name, &Named::first)->second.kind;
            m_book.measures.push_back({std::move(rule), kind});
        }
        std::erase_if(m_book.rules, isMeasure);
        return std::move(m_book);
    }

private:
    using Named = std::pair<std::string, Measure>;

    /// Last, and with no mark on what minds keep, so that observing a run never alters it.
    void addMeasures(Diagnostics& diagnostics)
    {
        if (m_measureLines.empty())
            return;
        const Lexicon unobserved = m_lexicon;
        std::set<std::pair<std::size_t, std::string>> names;
        for (auto& [lines, source] : m_measureLines) {
            try {
                Measure measure = parseMeasure(lines, m_lexicon, m_book.mentions);
                if (!names.emplace(source, measure.rule.name).second)
                    throw InputError(measure.rule.where,
                                     "there is already a measure named " + inQuotes(measure.rule.name) + " above");
                addMeasure(std::move(measure));
            } catch (const InputError& error) {
                diagnostics.add(error);
            }
        }
        m_lexicon.takeAsMeasured(unobserved);
    }

    void addMeasure(Measure measure)
    {
        const std::string name = measure.rule.name;
        const auto earlier = std::ranges::find(m_measures, name, &Named::first);
        (earlier != m_measures.end() ? *earlier : m_measures.emplace_back()) = {name, std::move(measure)};
    }

    void addRule(std::span<Line> lines)
    {
        std::vector<Mention> mentions;
        Rule rule = parseRule(lines, m_lexicon, mentions, m_isBuiltIn, m_hasEverydayNames);
        rule.isGuarded = rule.isGuarded || m_isBuiltIn;
        if (!m_namesInSource.insert(rule.name).second)
            throw InputError(rule.where, "there is already a rule named " + inQuotes(rule.name) + " above");
        std::ranges::copy_if(mentions, std::back_inserter(m_book.mentions),
                             [&](const Mention& mention) { // A pack opens with the thing that it cannot do without.
                                 return mention.produces || !m_isBuiltIn
                                        || (mention.kind == Mention::Kind::ThingTag
                                            && !std::exchange(m_hasNamedThing, true));
                             });
        const auto [position, isNew] = m_positions.try_emplace(rule.name, m_book.rules.size());
        (isNew ? m_book.rules.emplace_back() : m_book.rules[position->second]) = std::move(rule);
    }

    Lexicon& m_lexicon;
    RuleBook m_book;
    std::vector<Named> m_measures;
    std::vector<std::pair<std::vector<Line>, std::size_t>> m_measureLines; ///< Each with the number of its source.
    std::size_t m_sourceCount = 0;
    std::map<std::string, std::size_t> m_positions;
    std::set<std::string> m_namesInSource;
    bool m_isBuiltIn = false;
    bool m_hasNamedThing = false;
    bool m_hasEverydayNames = false;
};

} // namespace

const Rule* RuleBook::find(std::string_view name) const
{
    const auto found = std::ranges::find(rules, name, &Rule::name);
    return found == rules.end() ? nullptr : &*found;
}

RuleBook readRules(std::span<const RuleSource> sources, Lexicon& lexicon, Diagnostics& diagnostics)
{
    RuleReader reader(lexicon);
    for (const RuleSource& source : sources) {
        reader.beginSource(source);
        for (Block& block : blocksOf(source, diagnostics)) {
            try {
                reader.read(block.lines);
            } catch (const InputError& error) {
                diagnostics.add(error);
            }
        }
    }
    return reader.finish(diagnostics);
}

} // namespace hearsay
