#include "story/rules/PhraseParser.h"

#include "core/Text.h"

#include <utility>

namespace hearsay {
namespace {

using Kind = Token::Kind;

constexpr std::array<std::string_view, 4> stageWords{"near", "sees", "unseen", "at"};
constexpr std::array<std::string_view, 7> comparisons{"<", "<=", ">", ">=", "=", "==", "!="};

bool isPerson(const Token& token)
{
    return token.kind == Kind::Variable || token.kind == Kind::Named || (token.kind == Kind::Word && token.text == "_");
}

} // namespace

Slot slotOf(const Rule& rule, const std::string& name, const Line& line, const Token& at, bool mustBeFound)
{
    const bool isTale = name.starts_with('?');
    const std::vector<std::string>& names = isTale ? rule.tales : rule.roles;
    const std::optional<Slot> index = named<Slot>(name, names);
    const Slot slot = index.value_or(0) + (isTale ? personSlots : 0);
    if (!index || (mustBeFound && !includes(rule.needed, setOf(slot)))) {
        line.fail(at, name + " stands for " + (isTale ? "nothing" : "nobody")
                          + ": no \"on\" or \"when\" line of this rule mentions it"
                          + (name.size() > 2 ? didYouMean(name, names) : ""));
    }
    return slot;
}

PhraseParser::PhraseParser(Line& line, const Rule& rule, Lexicon& lexicon, std::vector<Mention>& mentions, bool isExact)
    : m_line(line), m_rule(rule), m_lexicon(lexicon), m_mentions(mentions), m_isExact(isExact)
{
}

void PhraseParser::mention(Mention::Kind kind, const Token& token, bool produces)
{
    m_mentions.push_back({kind, token.text, m_line.locationOf(token.offset), produces});
}

bool PhraseParser::isPersonNext() const
{
    if (isPerson(m_line.peek()) && m_line.isNext("(", 1))
        m_line.fail(m_line.peek(), "a capital letter marks a person. Write " + inQuotes(lowercase(m_line.peek().text)));
    return isPerson(m_line.peek());
}

Slot PhraseParser::person()
{
    if (!isPersonNext()) {
        const std::string& word = m_line.peek().text;
        m_line.failExpecting("a person",
                             m_line.peek().kind != Kind::Word
                                 ? ""
                                 : ". Write " + capitalised(word) + " for a variable, or @" + word + " for an id");
    }
    if (m_line.isNext("_") && m_isExact)
        m_line.fail(m_line.peek(), "this needs a particular person, not \"_\"");
    const Token& token = m_line.take();
    if (token.kind == Kind::Word)
        return anybody;
    mention(token.kind == Kind::Named ? Mention::Kind::Person : Mention::Kind::Variable, token);
    const Slot slot = slotOf(m_rule, token.text, m_line, token, m_isExact);
    m_seen |= setOf(slot);
    return slot;
}

Slot PhraseParser::exactPerson()
{
    const bool wasExact = std::exchange(m_isExact, true);
    const Slot slot = person();
    m_isExact = wasExact;
    return slot;
}

Slot PhraseParser::tale()
{
    const Token& token = m_line.take(Kind::Tale, "a tale, such as ?Tale");
    const Slot slot = slotOf(m_rule, token.text, m_line, token, m_isExact);
    m_seen |= setOf(slot);
    return slot;
}

std::pair<Slot, Slot> PhraseParser::people(std::size_t least)
{
    m_line.expect("(");
    const Slot first = person();
    if (least < 2 && m_line.accept(")"))
        return {first, omitted};
    if (!m_line.accept(","))
        m_line.failExpecting(least < 2 ? "\",\" or \")\"" : "a comma and a second person");
    const Slot second = person();
    m_line.expect(")");
    return {first, second};
}

ClaimPattern PhraseParser::claim()
{
    ClaimPattern claim;
    claim.negated = m_line.accept("not");
    if (m_line.peek().kind == Kind::Tale) {
        claim.tale = tale();
        return claim;
    }
    if (isPersonNext() || m_line.peek().kind != Kind::Word)
        m_line.failExpecting("a claim, such as affair(B, C) or ?Tale");
    claim.kind = m_lexicon.intern(m_line.take().text);
    std::tie(claim.a, claim.b) = people(1);
    return claim;
}

ClaimPattern PhraseParser::askedClaim()
{
    const Token& kind = m_line.peek(m_line.isNext("not") ? 1 : 0);
    const ClaimPattern asked = claim();
    if (!asked.isTale()) {
        mention(Mention::Kind::Claim, kind);
        m_lexicon[asked.kind].isAskedAbout = true;
    }
    return asked;
}

void PhraseParser::tags(EventPattern& event)
{
    if (!m_line.accept("["))
        return;
    do {
        const bool isExcluded = !m_isExact && m_line.accept("not");
        const Token& tag = m_line.take(Kind::Word, "a tag");
        mention(Mention::Kind::Tag, tag, m_isExact);
        (isExcluded ? event.withoutTags : event.tags).push_back(m_lexicon.intern(tag.text));
    } while (m_line.accept(","));
    m_line.expect("]");
}

EventPattern PhraseParser::plainEvent()
{
    EventPattern event;
    if (isPersonNext() || m_line.peek().kind != Kind::Word)
        m_line.failExpecting("an event, such as kiss(A, B)");
    if (const Token& type = m_line.take(); m_isExact || type.text != "any") {
        mention(Mention::Kind::Event, type, m_isExact);
        event.type = m_lexicon.intern(type.text);
    }
    std::tie(event.actor, event.target) = people(1);
    tags(event);
    if (m_line.accept("about"))
        event.about = m_isExact ? claim() : askedClaim();
    tags(event);
    return event;
}

EventPattern PhraseParser::eventPattern()
{
    if (!isPersonNext())
        return plainEvent();
    EventPattern event{.actor = person()};
    switch (m_line.choose({"sees", "tells", "learns", "doubts"})) {
    case 0: {
        const Slot witness = event.actor;
        const Token& seen = m_line.peek();
        event = eventPattern();
        if (event.witness != omitted || event.type == words::learns || event.type == words::doubts)
            m_line.fail(seen, "nobody can see that: it happens in somebody's head");
        event.witness = witness;
        return event;
    }
    case 1:
        event.type = words::tell;
        event.target = person();
        event.about = askedClaim();
        tags(event);
        return event;
    case 2:
        event.type = words::learns;
        event.about = askedClaim();
        event.target = m_line.accept("from") ? person() : omitted;
        return event;
    default:
        event.type = words::doubts;
        event.about = askedClaim();
        return event;
    }
}

Quantity PhraseParser::quantity()
{
    if (m_line.peek().kind == Kind::Number)
        return {.factor = m_line.number()};
    if (isPersonNext() || m_line.peek().kind != Kind::Word)
        m_line.failExpecting("a number, such as 50 or stress(A)");
    const Token& name = m_line.take();
    m_line.expect("(");
    Quantity quantity{.kind = Quantity::Kind::Number, .a = exactPerson()};
    if (name.text == "strength" || name.text == "confidence") {
        m_line.expect(",");
        quantity.kind = name.text == "strength" ? Quantity::Kind::Strength : Quantity::Kind::Confidence;
        if (quantity.kind == Quantity::Kind::Strength)
            quantity.b = exactPerson();
        else
            quantity.claim = askedClaim();
    } else if (m_line.isNext(",")) {
        m_line.fail(name, inQuotes(name.text) + " is not a number between two people"
                              + didYouMean(name.text, std::array{"strength", "confidence"}));
    } else {
        mention(Mention::Kind::Trait, name);
        quantity.name = m_lexicon.intern(name.text);
    }
    m_line.expect(")");
    return quantity;
}

Sum PhraseParser::sum()
{
    Sum terms;
    do {
        float sign = 1;
        for (; m_line.isNext("+") || m_line.isNext("-"); m_line.take())
            sign *= m_line.isNext("-") ? -1 : 1;
        terms.push_back(quantity());
        terms.back().factor *= sign;
    } while (m_line.isNext("+") || m_line.isNext("-"));
    return terms;
}

bool PhraseParser::isComparisonNext() const
{
    for (std::size_t ahead = 0; m_line.peek(ahead).kind != Kind::End && !m_line.isNext("or", ahead); ++ahead) {
        if (m_line.peek(ahead).kind == Kind::Symbol && std::ranges::count(comparisons, m_line.peek(ahead).text) > 0)
            return true;
    }
    const Word word = m_lexicon.find(m_line.peek().text);
    return m_line.isNext("strength") || m_line.isNext("confidence") || (word && word <= words::charm);
}

Comparison PhraseParser::comparison()
{
    Sum difference = sum();
    if (std::ranges::count(comparisons, m_line.peek().text) == 0)
        m_line.failExpecting("a comparison, such as \"> 50\"");
    const std::string& sign = m_line.take().text;
    for (Quantity term : sum()) {
        term.factor = -term.factor;
        difference.push_back(term);
    }
    const bool differs = sign == "!=";
    return {std::move(difference), differs || sign[0] == '<', !differs && sign.ends_with('='),
            differs || sign[0] == '>'};
}

std::string PhraseParser::place()
{
    if (m_line.peek().kind != Kind::Word && m_line.peek().kind != Kind::Text)
        m_line.failExpecting("a place's id, such as mill or \"Old Mill\"");
    mention(Mention::Kind::Place, m_line.peek());
    return m_line.take().text;
}

OnStage PhraseParser::stageTest(OnStage::Kind kind)
{
    m_line.take();
    m_line.expect("(");
    OnStage test{kind, exactPerson()};
    if (kind == OnStage::Kind::Unseen && m_line.accept(")"))
        return test;
    m_line.expect(",");
    if (kind == OnStage::Kind::At)
        test.place = place();
    else
        test.b = kind == OnStage::Kind::Unseen ? exactPerson() : person();
    m_line.expect(")");
    return test;
}

Background PhraseParser::membership()
{
    m_line.take();
    m_line.expect("(");
    const Slot member = exactPerson();
    m_line.expect(",");
    mention(Mention::Kind::Group, m_line.peek());
    const std::string group = m_line.take().text;
    m_line.expect(")");
    return {.kind = Background::Kind::Member, .a = member, .group = group};
}

Test PhraseParser::test()
{
    const bool negated = m_line.accept("not");
    if (isPersonNext()) {
        const Slot holder = exactPerson();
        if (m_line.isNext("sees"))
            m_line.fail(m_line.peek(), "seeing an event goes under \"on\". Under \"when\", write sees(A, B)");
        if (!m_line.accept("believes"))
            m_line.failExpecting("\"believes\"");
        return {Believes{holder, askedClaim()}, negated};
    }
    if (isComparisonNext())
        return {comparison(), negated};
    if (const auto kind = named<OnStage::Kind>(m_line.peek().text, stageWords))
        return {stageTest(*kind), negated};
    // With a person in place of the group, it is a kind of the author's own.
    if (const Token& group = m_line.peek(4); m_line.isNext("member") && m_line.isNext(",", 3) && !isPerson(group)
                                             && (group.kind == Kind::Word || group.kind == Kind::Text))
        return {membership(), negated};
    if (m_line.accept("contact")) {
        const auto [a, b] = people(2);
        return {Contact{a, b}, negated};
    }
    return {Holds{askedClaim()}, negated};
}

Condition PhraseParser::condition()
{
    Condition condition{.text = m_line.rest()};
    do {
        condition.anyOf.push_back(test());
        condition.readsStage = condition.readsStage || std::holds_alternative<OnStage>(condition.anyOf.back().form);
    } while (m_line.accept("or"));
    condition.slotSet = m_seen;
    return condition;
}

} // namespace hearsay
