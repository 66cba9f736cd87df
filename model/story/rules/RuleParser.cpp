#include "story/rules/RuleParser.h"

#include "core/Limits.h"
#include "core/Random.h"
#include "core/Text.h"
#include "story/rules/EffectParser.h"
#include "story/rules/Wording.h"
#include <charconv>

namespace hearsay {
namespace {

using Kind = Token::Kind;

class RuleParser {
public:
    RuleParser(std::span<Line> lines, Lexicon& lexicon, std::vector<Mention>& mentions)
        : m_lines(lines), m_lexicon(lexicon), m_mentions(mentions)
    {
    }

    Rule parse(bool isBuiltIn, bool hasEverydayNames)
    {
        m_rule.isBuiltIn = isBuiltIn;
        m_rule.hasEverydayNames = hasEverydayNames;
        m_rule.digest = (hasEverydayNames ? digest().with(1) : digest()).bits();
        parseName(m_lines.front());
        numberRoles();
        forEachClauseLine([this](Line& line, const std::string& clause) { parseLine(line, clause); });
        applyDefaults();
        checkWhole();
        return std::move(m_rule);
    }

    Measure parseMeasure()
    {
        m_isMeasure = true;
        m_rule.digest = digest().bits();
        parseName(m_lines.front());
        numberRoles();
        Measure::Kind kind = Measure::Kind::Count;
        forEachClauseLine([&](Line& line, const std::string& clause) {
            if (clause == "sum" || clause == "average") {
                if (m_rule.branch)
                    line.fail(line.peek(), R"(a measure has only one "sum" or "average")");
                line.take();
                kind = clause == "sum" ? Measure::Kind::Total : Measure::Kind::Average;
                m_rule.branch = {clause, PhraseParser(line, m_rule, m_lexicon, m_mentions, true).sum()};
                line.expectEnd();
            } else if (clause == "when" || clause == "either") {
                parseLine(line, clause);
            } else {
                line.failExpecting(R"("when", "sum", "average" or "either way", which are all that a measure has)");
            }
        });
        if (m_rule.conditions.empty())
            throw InputError(m_rule.where,
                             "the measure " + inQuotes(m_rule.name) + R"( needs a "when" line to say whom it counts)");
        checkTales();
        return {std::move(m_rule), kind};
    }

private:
    [[nodiscard]] Random digest() const
    {
        Random digest;
        for (const Line& line : m_lines)
            digest = digest.with(line.rest());
        return digest;
    }

    void parseName(Line& line)
    {
        m_rule.where = line.locationOf(line.take().offset);
        m_rule.name = line.rest();
        if (m_rule.name.empty() || m_rule.name.find_first_of(" \t\"(") != std::string::npos)
            line.fail(line.peek(), "a rule needs a name of one word, such as jealous-suspicion, on a line of its own");
    }

    void forEachClauseLine(const auto& visit)
    {
        std::string clause;
        for (Line& line : m_lines.subspan(1)) {
            if (std::string opened = clauseOpenedBy(line); !opened.empty())
                clause = std::move(opened);
            else if (const std::string word = lowercase(line.tokens().front().text);
                     m_isMeasure && (word == "sum" || word == "average") && line.tokens()[1].text != "(")
                clause = word;
            visit(line, clause);
        }
    }

    /// Slots follow the alphabet, so that the order of lines changes nothing.
    void numberRoles()
    {
        std::map<std::string, bool> isNeeded;
        forEachClauseLine([&](const Line& line, const std::string& clause) {
            const bool binds = clause == "on" || clause == "when";
            for (const Token& token : line.tokens().subspan(clauseOpenedBy(line).empty() ? 0 : 1)) {
                const bool isRole = token.kind == Kind::Variable || token.kind == Kind::Tale;
                if (token.kind == Kind::Named || (isRole && (binds || clause == "unless")))
                    isNeeded[token.text] |= binds || token.kind == Kind::Named;
            }
        });
        for (const auto& [name, needed] : isNeeded) {
            std::vector<std::string>& names = name.starts_with('?') ? m_rule.tales : m_rule.roles;
            names.push_back(name);
            checkRoleCount();
            const SlotSet slot = setOf(static_cast<Slot>(names.size()) - 1 + (name.starts_with('?') ? personSlots : 0));
            m_rule.needed |= needed ? slot : 0;
            m_rule.variables |= name.starts_with('?') || name.starts_with('@') ? 0 : slot;
        }
    }

    void checkRoleCount() const
    {
        const auto variables =
            std::ranges::count_if(m_rule.roles, [](const std::string& role) { return role[0] != '@'; });
        if (static_cast<std::size_t>(variables) > limits::variables)
            fail("is " + overLimit(limits::variables, "variables"));
        if (std::ssize(m_rule.roles) > personSlots)
            fail("is " + overLimit(personSlots, "variables and named people together"));
        if (std::ssize(m_rule.tales) > taleSlots)
            fail("is " + overLimit(taleSlots, "tales"));
    }

    [[noreturn]] void fail(const std::string& cause) const
    {
        throw InputError(m_rule.where, "the rule " + inQuotes(m_rule.name) + " " + cause);
    }

    void parseLine(Line& line, const std::string& clause)
    {
        const bool repeats = clause == "on" || clause == "unless" || clause == "when" || clause == "pick"
                             || clause == "then" || clause == "tell" || clause == "say" || clause == "act";
        if (!clauseOpenedBy(line).empty()) {
            if (const Token& word = line.take(); !m_clausesSeen.insert(clause).second && !repeats)
                line.fail(word, "a rule can have only one " + inQuotes(clause) + " line");
            if (line.isAtEnd() && repeats)
                return;
        } else if (!repeats || looksLikeClause(line)) {
            line.failExpecting("a clause word, such as when, then or tell", didYouMean(line.peek().text, clauseWords));
        }
        PhraseParser phrases(line, m_rule, m_lexicon, m_mentions,
                             clause != "on" && clause != "unless" && clause != "when");
        parseClause(line, clause, phrases);
        line.expectEnd();
    }

    static bool looksLikeClause(const Line& line)
    {
        const Token& first = line.peek();
        const std::array phraseWords{"not", "do", "link", "unlink", "_", "time", "day"};
        return first.kind == Kind::Word && !line.isNext("(", 1) && std::ranges::count(phraseWords, first.text) == 0
               && didYouMean(first.text, std::array{"link", "unlink"}).empty();
    }

    void parseClause(Line& line, const std::string& clause, PhraseParser& phrases)
    {
        if (clause == "on") {
            const std::string text = line.rest();
            m_rule.steps.push_back({.on = phrases.eventPattern(), .text = text, .where = line.locationOf(0)});
            m_rule.inSteps |= m_rule.steps.back().on.slotSet();
        } else if (clause == "unless") {
            if (m_rule.steps.empty())
                line.fail(line.peek(),
                          "\"unless\" needs an \"on\" line above it. To rule out a state, use \"not\" under \"when\"");
            m_rule.steps.back().unless.push_back(phrases.eventPattern());
        } else if (clause == "within") {
            m_rule.within = line.duration();
        } else if (clause == "when") {
            m_rule.conditions.emplace_back(phrases.condition()).where = line.locationOf(0);
        } else if (clause == "pick") {
            parsePick(line, phrases);
        } else if (clause == "chance") {
            parseChance(line);
        } else if (clause == "one") {
            line.expect("of");
            m_rule.branch = {line.take(Kind::Word, "a name for the branch, in lower case").text};
            m_rule.branch->weight = line.accept("weight") ? phrases.sum() : Sum{{.factor = 1}};
        } else if (clause == "delay") {
            parseDelay(line);
        } else if (clause == "again") {
            parseAgain(line, phrases);
        } else if (clause == "either") {
            line.expect("way");
            m_rule.eitherWay = true;
        } else if (clause == "then") {
            m_rule.effects.push_back(parseEffect(line, phrases, m_lexicon));
        } else if (clause == "title") {
            m_rule.title = parseWording(line, m_rule);
        } else if (clause == "ending") {
            m_rule.isEnding = true;
        } else if (clause == "guarded") {
            m_rule.isGuarded = true;
        } else if (clause == "act") {
            parseGesture(line, phrases);
        } else if (clause == "say") {
            parseVariants(line, m_rule.lines,
                          line.peek().kind == Kind::Text && !m_rule.lines.empty() ? m_rule.lines.back().speaker
                                                                                  : phrases.person());
        } else {
            parseVariants(line, m_rule.wordings, omitted);
        }
    }

    void parseVariants(Line& line, std::vector<Variant>& variants, Slot speaker)
    {
        do {
            std::array<char, 8> digits{};
            const auto hash = static_cast<std::uint32_t>(Random().with(line.peek().text).bits());
            Variant variant{.id =
                                m_rule.name + '/'
                                + std::string(digits.data(), std::to_chars(digits.begin(), digits.end(), hash, 16).ptr),
                            .speaker = speaker};
            variant.wording = parseWording(line, m_rule);
            for (bool hasMore = line.accept("if"); hasMore; hasMore = line.accept("and"))
                variant.conditions.push_back(PhraseParser(line, m_rule, m_lexicon, m_mentions, false).condition());
            variants.push_back(std::move(variant));
        } while (line.peek().kind == Kind::Text);
    }

    void parseGesture(Line& line, PhraseParser& phrases)
    {
        const Slot who = phrases.person();
        const std::optional<Clip> clip = named<Clip>(lowercase(line.peek().text), clipVerbs);
        if (!clip)
            line.failExpecting("a clip, such as whispers or weeps", didYouMean(line.peek().text, clipVerbs));
        line.take();
        if (named<int>(lowercase(line.peek().text),
                       std::array{"to", "at", "on", "with", "from", "for", "about", "over", "against"})
            && line.peek().kind == Kind::Word)
            line.take();
        m_rule.gestures.push_back({who, *clip, line.isAtEnd() ? omitted : phrases.person()});
    }

    void parsePick(Line& line, PhraseParser& phrases)
    {
        if (line.peek().kind != Kind::Variable)
            line.failExpecting("a variable to pick");
        Pick pick{phrases.subject(sorts::any)};
        if (line.choose({"by", "at"}) == 0)
            pick.by = phrases.sum();
        else
            line.expect("random");
        m_rule.picked |= setOf(pick.slot);
        m_rule.picks.push_back(std::move(pick));
    }

    void parseChance(Line& line)
    {
        const Token& token = line.peek();
        m_rule.chance = line.number() / 100;
        if (line.isNext(","))
            line.expectEnd();
        line.expect("%");
        if (m_rule.chance > 1)
            line.fail(token, "a chance is at most 100%");
    }

    void parseDelay(Line& line)
    {
        const Token& token = line.peek();
        const Seconds shortest = line.duration();
        m_rule.delay = {shortest, line.accept("..") ? line.duration() : shortest};
        if (m_rule.delay->second < shortest)
            line.fail(token, "the shorter time comes first, as in 2s..40s");
    }

    void parseAgain(Line& line, PhraseParser& phrases)
    {
        m_rule.againAfter = line.choose({"after", "never"}) == 0 ? line.duration() : eternity;
        if (!line.accept("for"))
            return;
        m_againFor = 0;
        if (line.accept("anyone"))
            return;
        do
            *m_againFor |= setOf(line.peek().kind == Kind::Tale ? phrases.tale() : phrases.subject(sorts::any));
        while (line.accept(",") || line.accept("and"));
    }

    void applyDefaults()
    {
        if (!m_rule.againAfter && m_rule.steps.empty())
            m_rule.againAfter = eternity;
        m_rule.againFor = m_againFor.value_or(m_rule.needed & m_rule.variables & ~m_rule.picked);
    }

    void checkWhole() const
    {
        if (m_rule.steps.empty() && m_rule.conditions.empty())
            fail("needs an \"on\" or a \"when\" line to say when it fires");
        if (m_rule.effects.empty() && m_rule.wordings.empty() && !m_rule.branch)
            fail("does nothing: it needs a \"then\" or a \"tell\" line");
        if (m_rule.wordings.empty() && (!m_rule.lines.empty() || m_rule.isEnding))
            fail(std::string("needs a \"tell\" line for its ") + (m_rule.isEnding ? "\"ending\"" : "\"say\""));
        if (m_rule.wordings.empty() && !m_rule.gestures.empty())
            fail("needs a \"tell\" line for its \"act\"");
        if (m_rule.steps.empty() && (m_rule.branch || m_rule.within != eternity))
            fail(std::string("needs an \"on\" line for its ") + (m_rule.branch ? "\"one of\"" : "\"within\""));
        if (!m_rule.steps.empty() && !m_rule.steps.back().unless.empty() && m_rule.within == eternity)
            fail("ends in \"unless\", so it needs \"within\" to say how long to wait");
        if ((m_rule.againFor & m_rule.picked) != 0)
            fail("counts \"again\" for someone whom it picks. Name one of the other people");
        checkTales();
    }

    void checkTales() const
    {
        SlotSet found = m_rule.inSteps;
        for (const Condition& condition : m_rule.conditions) {
            if (const Believes* believes = condition.plainBelief())
                found |= believes->claim.slotSet();
        }
        if (!includes(found, m_rule.needed & ~allPeople))
            fail("has a tale that nothing supplies. Match it under \"on\", or by a plain \"A believes ?Tale\"");
    }

    std::span<Line> m_lines;
    Lexicon& m_lexicon;
    std::vector<Mention>& m_mentions;
    Rule m_rule;
    std::set<std::string> m_clausesSeen;
    std::optional<SlotSet> m_againFor;
    bool m_isMeasure = false;
};

} // namespace

std::string clauseOpenedBy(const Line& line)
{
    const Token& first = line.tokens().front();
    std::string word = lowercase(first.text);
    const bool isWord = first.kind == Kind::Word || first.kind == Kind::Variable;
    // These came late, when they may already have been somebody's variables.
    if ((word == "say" && line.tokens().size() > 2 && line.tokens()[2].kind != Kind::Text)
        || ((word == "ending" || word == "guarded") && line.tokens().size() > 2)
        || (word == "act" && line.tokens().size() > 2 && line.tokens()[1].kind != Kind::Variable
            && line.tokens()[1].kind != Kind::Named))
        return "";
    return isWord && std::ranges::count(clauseWords, word) > 0 && line.tokens()[1].text != "(" ? word : "";
}

Rule parseRule(std::span<Line> lines, Lexicon& lexicon, std::vector<Mention>& mentions, bool isBuiltIn,
               bool hasEverydayNames)
{
    return RuleParser(lines, lexicon, mentions).parse(isBuiltIn, hasEverydayNames);
}

bool opensMeasure(std::string_view line)
{
    line = trimmed(line.substr(0, line.find('#')));
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    const std::string_view name = trimmed(line.substr(gap));
    const bool isVariable = line.starts_with('M')
                            && (name.find_first_of(" \t") != std::string_view::npos || name == "dies"
                                || name == "departs" || name == "arrives");
    return lowercase(line.substr(0, gap)) == "measure" && !isVariable && !name.starts_with('(');
}

Measure parseMeasure(std::span<Line> lines, Lexicon& lexicon, std::vector<Mention>& mentions)
{
    return RuleParser(lines, lexicon, mentions).parseMeasure();
}

std::pair<Word, ClaimWording> parseClaimWording(std::span<Line> lines, Lexicon& lexicon)
{
    Line& head = lines.front();
    head.take();
    const Word kind = lexicon.intern(head.take(Kind::Word, "a kind or an event, such as theft(A, B)").text);
    Rule roles{.needed = setOf(0, 1, 2, 3)};
    std::array<Sorts, limits::subjects> signature{};
    head.expect("(");
    do {
        if (roles.roles.size() == limits::subjects)
            head.fail(head.peek(), "this is " + overLimit(limits::subjects, "people, things and places in one claim"));
        if (head.peek().kind == Kind::Word)
            signature[roles.roles.size()] = sortsOf(static_cast<Sort>(head.choose({"person", "thing", "place"})));
        roles.roles.push_back(head.take(Kind::Variable, "a variable").text);
    } while (head.accept(","));
    head.expect(")");
    if (lexicon[kind].isRelationship && signature != decltype(signature)())
        head.fail(head.tokens()[1], "a relationship is between two people");
    lexicon[kind].signature = signature;

    ClaimWording claim;
    for (Line& line : lines) {
        while (!line.isAtEnd()) {
            if (claim.wording.empty()) {
                claim.wording = parseWording(line, roles);
            } else if (const std::size_t option =
                           line.choose({"interest", "denied", "romantic", "lasting", "misdeed", "one"});
                       option == 1) {
                claim.denial = parseWording(line, roles);
            } else if (option == 2) {
                lexicon.markRomantic(kind);
            } else if (option == 3 || option == 4) {
                (option == 3 ? lexicon[kind].isLasting : lexicon[kind].isMisdeed) = true;
            } else if (option == 5) {
                line.expect("culprit");
                lexicon[kind].hasOneCulprit = true;
            } else {
                const Token& token = line.peek();
                lexicon[kind].interest = line.number();
                if (lexicon[kind].interest > 100)
                    line.fail(token, "interest runs from 0 to 100");
            }
        }
    }
    if (claim.wording.empty())
        head.failExpecting("the claim's wording, in double quotes");
    return {kind, std::move(claim)};
}

} // namespace hearsay
