#include "story/rules/PhraseParser.h"

#include "core/Text.h"
#include "scenario/Clock.h"

#include <utility>

namespace hearsay {
namespace {

using Kind = Token::Kind;

constexpr std::array<std::string_view, 4> stageWords{"near", "sees", "unseen", "at"};
constexpr std::array<std::string_view, 7> comparisons{"<", "<=", ">", ">=", "=", "==", "!="};

bool changesUnannounced(const Test& test)
{
    const auto* comparison = std::get_if<Comparison>(&test.form);
    return std::holds_alternative<OnStage>(test.form) || std::holds_alternative<Saw>(test.form)
           || (std::holds_alternative<Holds>(test.form)
               && (std::get<Holds>(test.form).claim.kind == words::sighting
                   || std::get<Holds>(test.form).within != eternity))
           || (std::holds_alternative<Background>(test.form)
               && std::get<Background>(test.form).kind == Background::Kind::Idle)
           || (comparison != nullptr && comparison->needsClock);
}

bool isRole(const Token& token)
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

PhraseParser::PhraseParser(Line& line, Rule& rule, Lexicon& lexicon, std::vector<Mention>& mentions, bool isExact)
    : m_line(line), m_rule(rule), m_lexicon(lexicon), m_mentions(mentions), m_isExact(isExact)
{
}

void PhraseParser::mention(Mention::Kind kind, const Token& token, bool produces)
{
    m_mentions.push_back({kind, token.text, m_line.locationOf(token.offset), produces});
}

bool PhraseParser::isPersonNext() const
{
    if (isRole(m_line.peek()) && m_line.isNext("(", 1))
        m_line.fail(m_line.peek(), "a capital letter marks a person. Write " + inQuotes(lowercase(m_line.peek().text)));
    return isRole(m_line.peek());
}

Slot PhraseParser::subject(Sorts allowed)
{
    const Location where = m_line.locationOf(m_line.peek().offset);
    if (!isPersonNext() && allowed == sorts::thing)
        m_line.failExpecting("a thing", ". Write T for a variable, or @ and an id");
    const Slot slot = role();
    m_rule.uses.push_back({.slot = slot, .allowed = allowed, .where = where});
    return slot;
}

Slot PhraseParser::role()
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

Slot PhraseParser::exactly(Sorts allowed)
{
    const bool wasExact = std::exchange(m_isExact, true);
    const Slot slot = subject(allowed);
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

ClaimPattern PhraseParser::subjectsOf(Word kind)
{
    std::array slotList{omitted, omitted, omitted, omitted};
    m_line.expect("(");
    for (std::size_t position = 0; position == 0 || !m_line.accept(")"); ++position) {
        if (position > 0 && !m_line.accept(","))
            m_line.failExpecting("\",\" or \")\"");
        if (position == slotList.size())
            m_line.fail(m_line.peek(),
                        "this is " + overLimit(limits::subjects, "people, things and places in one claim"));
        const Location where = m_line.locationOf(m_line.peek().offset);
        slotList[position] = role();
        m_rule.uses.push_back({slotList[position], kind ? sorts::any : sorts::person, kind, position, where});
    }
    return {.kind = kind, .a = slotList[0], .b = slotList[1], .c = slotList[2], .d = slotList[3]};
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
    ClaimPattern named = subjectsOf(m_lexicon.intern(m_line.take().text));
    named.negated = claim.negated;
    return named;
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
    const ClaimPattern deed = subjectsOf(event.type);
    std::tie(event.actor, event.target, event.third, event.fourth) = std::tie(deed.a, deed.b, deed.c, deed.d);
    m_rule.uses.push_back({.slot = event.actor, .allowed = sorts::person, .where = m_line.locationOf(0)});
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

std::optional<Quantity> PhraseParser::timeOfDay()
{
    const std::string half = m_line.isNext("am", 1) || m_line.isNext("pm", 1) ? m_line.peek(1).text : "";
    if (m_line.peek().kind != Kind::Number || (half.empty() && m_line.peek().text.find(':') == std::string::npos))
        return std::nullopt;
    const Token& token = m_line.take();
    const std::optional<Minutes> time = timeOfDayIn(token.text + half);
    if (!time)
        m_line.fail(token, inQuotes(token.text + half) + " is not a time of day, such as 19:00");
    m_line.accept(half.empty() ? "am" : half);
    return Quantity{.factor = static_cast<float>(token.text == "24:00" ? minutesInDay : *time), .isTimeOfDay = true};
}

Quantity PhraseParser::quantity()
{
    if (const std::optional<Quantity> time = timeOfDay())
        return *time;
    if ((m_line.isNext("time") || m_line.isNext("day")) && !m_line.isNext("(", 1)) {
        mention(Mention::Kind::Clock, m_line.peek());
        return {.kind = m_line.take().text == "time" ? Quantity::Kind::TimeOfDay : Quantity::Kind::Day};
    }
    if (m_line.isNext("times") && m_line.isNext("(", 1) && m_line.isNext("(", 3)) {
        m_line.take();
        m_line.expect("(");
        const bool wasExact = std::exchange(m_isExact, false);
        const Quantity times{.kind = Quantity::Kind::Times, .claim = askedClaim()};
        m_isExact = wasExact;
        m_lexicon[times.claim.kind].isCounted = true;
        m_line.expect(")");
        return times;
    }
    if (m_line.peek().kind == Kind::Number)
        return {.factor = m_line.number()};
    if (isPersonNext() || m_line.peek().kind != Kind::Word)
        m_line.failExpecting("a number, such as 50 or stress(A)");
    const Token& name = m_line.take();
    m_line.expect("(");
    Quantity quantity{.kind = Quantity::Kind::Number, .a = exactly()};
    if (name.text == "strength" || name.text == "confidence") {
        m_line.expect(",");
        quantity.kind = name.text == "strength" ? Quantity::Kind::Strength : Quantity::Kind::Confidence;
        if (quantity.kind == Quantity::Kind::Strength)
            quantity.b = exactly();
        else
            quantity.claim = askedClaim();
    } else if (m_line.isNext(",")) {
        m_line.fail(name, inQuotes(name.text) + " is not a number between two people"
                              + didYouMean(name.text, std::array{"strength", "confidence"}));
    } else {
        mention(Mention::Kind::Trait, name);
        quantity.name = m_lexicon.intern(name.text);
        quantity.isAge = name.text == "age" && (m_rule.isBuiltIn || !m_lexicon[quantity.name].isOwnTrait);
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
    for (std::size_t ahead = 0;
         m_line.peek(ahead).kind != Kind::End && !m_line.isNext("or", ahead) && !m_line.isNext("and", ahead); ++ahead) {
        if (m_line.peek(ahead).kind == Kind::Symbol && std::ranges::count(comparisons, m_line.peek(ahead).text) > 0)
            return true;
    }
    const Word word = m_lexicon.find(m_line.peek().text);
    return m_line.isNext("strength") || m_line.isNext("confidence") || (word && word <= words::charm);
}

Comparison PhraseParser::comparison()
{
    const Token& start = m_line.peek();
    Sum difference = sum();
    if (std::ranges::count(comparisons, m_line.peek().text) == 0)
        m_line.failExpecting("a comparison, such as \"> 50\"");
    const std::string& sign = m_line.take().text;
    for (Quantity term : sum()) {
        term.factor = -term.factor;
        difference.push_back(term);
    }
    if (std::ranges::count(difference, Quantity::Kind::TimeOfDay, &Quantity::kind) > 0
        && std::ranges::none_of(difference, &Quantity::isTimeOfDay))
        m_line.fail(start, "\"time\" is compared with a time of day, such as 19:00");
    const bool needsClock =
        std::ranges::any_of(difference, [](const Quantity& term) { return term.kind >= Quantity::Kind::TimeOfDay; });
    const bool differs = sign == "!=";
    return {std::move(difference), differs || sign[0] == '<', !differs && sign.ends_with('='),
            differs || sign[0] == '>', needsClock};
}

PlacePattern PhraseParser::place()
{
    if (isPersonNext())
        return {.slot = subject(sorts::place)};
    if (m_line.peek().kind != Kind::Word && m_line.peek().kind != Kind::Text)
        m_line.failExpecting("a place's id, such as mill or \"Old Mill\"");
    mention(Mention::Kind::Place, m_line.peek());
    return {m_line.take().text};
}

OnStage PhraseParser::stageTest(OnStage::Kind kind)
{
    m_line.take();
    m_line.expect("(");
    constexpr Sorts bodily = sorts::person | sorts::thing;
    OnStage test{kind, exactly(kind == OnStage::Kind::Near || kind == OnStage::Kind::At ? bodily : sorts::person)};
    if (kind == OnStage::Kind::Unseen && m_line.accept(")"))
        return test;
    m_line.expect(",");
    if (kind == OnStage::Kind::At)
        test.place = place();
    else
        test.b = kind == OnStage::Kind::Unseen ? exactly() : subject(bodily);
    m_line.expect(")");
    return test;
}

Background PhraseParser::membership(Sorts allowed)
{
    m_line.take();
    m_line.expect("(");
    const Slot member = exactly(allowed);
    m_line.expect(",");
    mention(allowed == sorts::thing ? Mention::Kind::ThingTag : Mention::Kind::Group, m_line.peek());
    const std::string group = m_line.take().text;
    m_line.expect(")");
    return {.kind = Background::Kind::Member, .a = member, .group = group};
}

Desire PhraseParser::desire(Slot who)
{
    const std::string kind = m_line.take(Kind::Word, "a kind of want, such as revenge").text;
    const bool hasObject = m_line.accept("of") || m_line.accept("on") || m_line.accept("from");
    const Desire desire{who, kind == (m_isExact ? "nothing" : "_") ? "" : kind,
                        hasObject ? subject(sorts::any) : omitted};
    if (hasObject && desire.kind == "possession")
        m_rule.uses.back().allowed = sorts::thing;
    return desire;
}

Test PhraseParser::mindTest(Slot holder)
{
    if (m_line.accept("wants")) {
        const Desire want = desire(holder);
        return {Background{Background::Kind::Wants, holder, want.of, want.kind}};
    }
    if (m_line.accept("idle")) {
        m_line.expect("for");
        return {Background{.kind = Background::Kind::Idle, .a = holder, .span = m_line.duration()}};
    }
    if (m_line.isNext("sees"))
        m_line.fail(m_line.peek(), "seeing an event goes under \"on\". Under \"when\", write sees(A, B)");
    if (m_line.accept("saw")) {
        Saw saw{holder, person()};
        saw.place = m_line.accept("at") || m_line.accept("in") ? place() : PlacePattern();
        saw.within = m_line.accept("within") ? m_line.duration() : eternity;
        m_lexicon.tracksSightings = true;
        return {saw};
    }
    if (!m_line.accept("believes"))
        m_line.failExpecting(R"("believes", "saw", "wants" or "idle")");
    Believes believes{holder};
    if (isPersonNext() && m_line.isNext("believes", 1)) {
        believes.believer = person();
        m_line.take();
        if (isRole(m_line.peek()) && m_line.isNext("believes", 1))
            m_line.fail(m_line.peek(), "beliefs about beliefs go one level deep");
    }
    believes.claim = askedClaim();
    if (believes.believer != omitted) {
        m_lexicon.tracksKnowing = true;
        (believes.claim.isTale() ? m_lexicon.tracksKnowingOfAll : m_lexicon[believes.claim.kind].isKnowingAskedAbout) =
            true;
    } else if (m_line.accept("at") || m_line.accept("in")) {
        believes.place = place();
    }
    return {believes};
}

Test PhraseParser::test()
{
    const bool negated = m_line.accept("not");
    if (isPersonNext())
        return {mindTest(exactly()).form, negated};
    if (isComparisonNext())
        return {comparison(), negated};
    if (const auto kind = named<OnStage::Kind>(m_line.peek().text, stageWords))
        return {stageTest(*kind), negated};
    // With a person in place of the group, it is a kind of the author's own.
    if (const Token& group = m_line.peek(4); (m_line.isNext("member") || m_line.isNext("tagged"))
                                             && m_line.isNext(",", 3) && !isRole(group)
                                             && (group.kind == Kind::Word || group.kind == Kind::Text))
        return {membership(m_line.isNext("member") ? sorts::person : sorts::thing), negated};
    if (m_line.accept("contact")) {
        const Token& start = m_line.peek();
        const ClaimPattern pair = subjectsOf({});
        if (pair.a >= 0 && pair.b == anybody && pair.c >= 0 && pair.d == omitted)
            return {Contact{pair.a, pair.c, true}, negated};
        if (pair.b == omitted || pair.c != omitted)
            m_line.fail(start, "expected two people, as in contact(A, B) or contact(A, _, B)");
        return {Contact{pair.a, pair.b}, negated};
    }
    const ClaimPattern fact = askedClaim();
    return {Holds{fact, m_line.accept("within") ? m_line.duration() : eternity}, negated};
}

Condition PhraseParser::condition()
{
    Condition condition{.text = m_line.rest()};
    do {
        condition.anyOf.push_back(test());
        condition.readsStage = condition.readsStage || changesUnannounced(condition.anyOf.back());
    } while (m_line.accept("or"));
    condition.slotSet = m_seen;
    return condition;
}

} // namespace hearsay
