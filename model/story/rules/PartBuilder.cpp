#include "story/rules/PartBuilder.h"

#include "core/Text.h"
#include "scenario/ReservedWords.h"

namespace hearsay {

using syntax::Node;

namespace {

using syntax::Part;

bool changesUnannounced(const Test& test)
{
    const Reads reads = test.form->test.reads;
    return reads == Reads::Stage || reads == Reads::Sightings || std::ranges::any_of(test.sum, &Quantity::isPolled)
           || (reads == Reads::Truth && (test.claim.kind == words::sighting || test.time != eternity));
}

void noteWhatIsRead(const Test& test, Lexicon& lexicon)
{
    lexicon.tracksSightings |= test.form->test.reads == Reads::Sightings;
    if (test.form->test.reads == Reads::Belief && test.b != omitted) {
        lexicon.tracksKnowing = true;
        (test.claim.isVariable() ? lexicon.tracksKnowingOfAll : lexicon[test.claim.kind].isKnowingAskedAbout) = true;
    }
}

} // namespace

Location BuildContext::locationOf(const syntax::Line& line, std::size_t offset) const
{
    const std::size_t column = 1 + lettersIn(std::string_view(line.text).substr(0, offset));
    return source.isInScenario ? Location{source.file, 0, column, "rules[" + std::to_string(line.entry) + ']'}
                               : Location{source.file, line.entry + 1, column};
}

void BuildContext::fail(const syntax::Line& line, std::size_t offset, const std::string& cause) const
{
    throw InputError(locationOf(line, offset), cause);
}

void PartBuilder::mention(Mention::Kind kind, const Node& node, bool produces)
{
    // Nothing in a pack is a slip, but a pack may need a thing that the scenario lacks.
    if (produces || !m_context.source.isBuiltIn || kind == Mention::Kind::ThingTag)
        m_context.mentions.push_back({kind, node.text, m_context.locationOf(m_line, node.offset), produces});
}

Slot PartBuilder::slotOf(const std::string& name, const Node& at, bool mustBeFound) const
{
    const bool isClaim = name.starts_with('?');
    const std::vector<std::string>& names = isClaim ? m_rule.claimVariables : m_rule.roles;
    const std::optional<Slot> index = named<Slot>(name, names);
    const Slot slot = index.value_or(0) + (isClaim ? personSlots : 0);
    if (!index || (mustBeFound && !includes(m_rule.needed, setOf(slot))))
        fail(at, name + " stands for " + (isClaim ? "nothing" : "nobody")
                     + R"(: no "on" or "when" line of this rule mentions it)"
                     + (name.size() > 2 ? didYouMean(name, names) : ""));
    return slot;
}

Slot PartBuilder::plainRole(const Node& node)
{
    if (node.text == "_" && (m_isExact || !node.mayBeAnybody))
        fail(node, "this needs a particular person, not \"_\"");
    if (node.text == "_")
        return anybody;
    if (!node.text.starts_with('?'))
        mention(node.text.starts_with('@') ? Mention::Kind::Person : Mention::Kind::Variable, node);
    return slotOf(node.text, node, m_isExact || !node.mayBeAnybody);
}

Slot PartBuilder::role(const Node& node)
{
    const Slot slot = plainRole(node);
    if (slot < personSlots)
        m_rule.uses.push_back({.slot = slot,
                               .allowed = sortOfPart(node.part).allowed,
                               .where = m_context.locationOf(m_line, node.offset)});
    return slot;
}

ClaimPattern PartBuilder::subjectsOf(const Node& call, Word kind)
{
    std::array slots{omitted, omitted, omitted, omitted};
    for (std::size_t position = 0; const Node& part : call.parts) {
        if (part.part != Part::Argument)
            continue;
        if (position == slots.size())
            fail(part, "this is " + overLimit(limits::subjects, "people, things and places in one claim"));
        slots[position] = plainRole(part);
        m_rule.uses.push_back({slots[position], kind ? sorts::any : sorts::person, kind, position,
                               m_context.locationOf(m_line, part.offset)});
        ++position;
    }
    return {kind, slots[0], slots[1], slots[2], slots[3]};
}

ClaimPattern PartBuilder::claim(const Node& node, bool isMade)
{
    ClaimPattern claim;
    if (const Node* kind = node.find("kind")) {
        if (std::ranges::count(conditionWords, kind->text) > 0 || (node.part == Part::Tie && isReserved(kind->text)))
            fail(*kind, mendFor(kind->text));
        claim = subjectsOf(node, m_context.lexicon.intern(kind->text));
        mention(Mention::Kind::Claim, *kind, isMade);
        m_context.lexicon[claim.kind].isAskedAbout |= !isMade;
    } else {
        claim.variable = slotOf(node.parts.back().text, node.parts.back(), m_isExact);
    }
    claim.negated = node.find("how") != nullptr;
    return claim;
}

void PartBuilder::addDeed(const Node& node, EventPattern& event)
{
    const Node& type = *node.find("type");
    if (m_isExact && isReserved(type.text))
        fail(type, mendFor(type.text));
    if (m_isExact || type.text != "any") {
        mention(Mention::Kind::Event, type, m_isExact);
        event.type = m_context.lexicon.intern(type.text);
    }
    const ClaimPattern deed = subjectsOf(node, event.type);
    std::tie(event.actor, event.target, event.third, event.fourth) = std::tie(deed.a, deed.b, deed.c, deed.d);
    m_rule.uses.push_back({.slot = event.actor, .allowed = sorts::person, .where = m_context.locationOf(m_line, 0)});
}

void PartBuilder::addTags(const Node& node, EventPattern& event)
{
    for (bool isExcluded = false; const Node& part : node.parts) {
        if (part.part == Part::Keyword && m_isExact)
            fail(part, "an effect lists only the tags that its event has");
        if (part.part == Part::Tag) {
            mention(Mention::Kind::Tag, part, m_isExact);
            (isExcluded ? event.withoutTags : event.tags).push_back(m_context.lexicon.intern(part.text));
        }
        isExcluded = part.part == Part::Keyword;
    }
}

EventPattern PartBuilder::event(const Node& node)
{
    if (const Node* seen = node.find("event")) {
        const Slot witness = role(*node.find("A"));
        EventPattern pattern = event(*seen);
        if (std::exchange(pattern.witness, witness) != omitted || pattern.type == words::learns
            || pattern.type == words::doubts)
            fail(*seen, "nobody can see that: it happens in somebody's head");
        return pattern;
    }
    EventPattern pattern{.type = node.form->event};
    for (const Node& part : node.parts) {
        if (part.isRole)
            (part.name == "A" ? pattern.actor : pattern.target) = role(part);
        else if (part.part == Part::Deed)
            addDeed(part, pattern);
        else if (part.part == Part::Tags)
            addTags(part, pattern);
        else
            pattern.about = claim(part, false);
    }
    return pattern;
}

Quantity PartBuilder::quantity(const Node& node)
{
    Quantity quantity{.kind = node.form->quantity};
    const bool wasExact = std::exchange(m_isExact, m_isExact && quantity.kind != Quantity::Kind::Times);
    for (const Node& part : node.parts) {
        if (part.isRole) {
            (part.name == "A" ? quantity.a : quantity.b) = role(part);
        } else if (part.part == Part::Claim) {
            quantity.claim = claim(part, false);
        } else if (part.part == Part::Trait) {
            mention(Mention::Kind::Trait, part);
            quantity.name = m_context.lexicon.intern(part.text);
        } else {
            quantity.factor = static_cast<float>(part.value);
            quantity.isTimeOfDay = part.part == Part::TimeOfDay;
        }
    }
    m_isExact = wasExact;
    if (quantity.kind == Quantity::Kind::Age)
        quantity.name = m_context.lexicon.intern(ageWord);
    if (quantity.readsClock())
        mention(Mention::Kind::Clock, {.offset = node.offset, .text = std::string(m_line.textOf(node))});
    if (quantity.kind == Quantity::Kind::Times && quantity.claim.isVariable())
        fail(node, "this counts one kind of deed, as in times(theft(A, _))");
    if (quantity.kind == Quantity::Kind::Times)
        m_context.lexicon[quantity.claim.kind].isCounted = true;
    return quantity;
}

Sum PartBuilder::sum(const Node& node)
{
    Sum terms;
    for (float sign = 1; const Node& part : node.parts) {
        if (part.part == Part::Keyword)
            sign *= part.text == "-" ? -1 : 1;
        else
            terms.emplace_back(quantity(part)).factor *= std::exchange(sign, 1);
    }
    return terms;
}

void PartBuilder::addPart(const Node& part, Parts& parts)
{
    switch (part.part) {
    case Part::Place:
        parts.place = part.isRole ? PlacePattern{.slot = role(part)} : PlacePattern{part.text};
        if (!part.isRole)
            mention(Mention::Kind::Place, part);
        break;
    case Part::Group:
    case Part::ThingTag:
        mention(part.part == Part::Group ? Mention::Kind::Group : Mention::Kind::ThingTag, part);
        parts.word = part.text;
        break;
    case Part::Want: parts.word = part.text == (m_isExact ? "nothing" : "_") ? "" : part.text; break;
    case Part::Trait:
    case Part::Word: parts.word = part.text; break;
    case Part::ClaimVariable: parts.whole = plainRole(part); break;
    case Part::Time: parts.time = part.value; break;
    case Part::Claim:
    case Part::Fact:
    case Part::Tie:
        parts.claim =
            claim(part, parts.form->effect.makes != Makes::Nothing && parts.form->effect.makes != Makes::Parting);
        break;
    case Part::Sum:
        for (Quantity term : sum(part)) {
            term.factor *= part.name == "right" ? -1 : 1;
            parts.sum.push_back(term);
        }
        break;
    default:
        (part.name == "A" ? parts.a : part.name == "B" ? parts.b : parts.c) = role(part);
        if (parts.word == "possession" && part.part == Part::Subject)
            m_rule.uses.back().allowed = sorts::thing;
    }
}

Test PartBuilder::test(const Node& node)
{
    Test test{{node.form}};
    for (const Node& part : node.parts) {
        if (part.part != Part::Comparison) {
            addPart(part, test);
            continue;
        }
        const bool differs = part.text == "!=";
        test.acceptsLess = differs || part.text.starts_with('<');
        test.acceptsEqual = !differs && part.text.ends_with('=');
        test.acceptsMore = differs || part.text.starts_with('>');
    }
    if (std::ranges::count(test.sum, Quantity::Kind::TimeOfDay, &Quantity::kind) > 0
        && std::ranges::none_of(test.sum, &Quantity::isTimeOfDay))
        fail(node, "\"time\" is compared with a time of day, such as 19:00");
    test.needsClock = std::ranges::any_of(test.sum, &Quantity::readsClock);
    noteWhatIsRead(test, m_context.lexicon);
    return test;
}

Condition PartBuilder::condition(const Node& node)
{
    Condition condition{.text = std::string(m_line.textOf(node)), .where = m_context.locationOf(m_line, 0)};
    for (bool isNegated = false; const Node& part : node.parts) {
        if (part.part == Part::Test) {
            Test& added = condition.anyOf.emplace_back(test(part));
            added.negated = isNegated;
            condition.slotSet |= added.slotSet();
            condition.readsStage |= changesUnannounced(added);
        }
        isNegated = part.part == Part::Keyword;
    }
    return condition;
}

void PartBuilder::addPartOfEffect(const Node& part, Effect& effect)
{
    switch (part.part) {
    case Part::Deed:
        addDeed(part, effect.event);
        std::tie(effect.a, effect.b) = std::tie(effect.event.actor, effect.event.target);
        break;
    case Part::Tie:
        addPart(part, effect);
        std::tie(effect.a, effect.b) = std::tie(effect.claim.a, effect.claim.b);
        m_context.lexicon[effect.claim.kind].isRelationship = true;
        break;
    case Part::Quantity:
        effect.target = quantity(part);
        std::tie(effect.a, effect.b) = std::tie(effect.target.a, effect.target.b);
        if (!effect.target.name && effect.target.kind != Quantity::Kind::Strength
            && effect.target.kind != Quantity::Kind::Standing)
            fail(part, "only stress, a trait, an age, a strength or a standing can be set");
        if (const Node* trait = part.find("trait"))
            mention(Mention::Kind::Trait, *trait, true);
        break;
    case Part::Manner: addPartOfEffect(part.parts.front(), effect); break;
    case Part::Tags: addTags(part, effect.event); break;
    case Part::Keyword: effect.discretion = part.text == "slyly" ? Discretion::Slyly : Discretion::Secretly; break;
    case Part::Change: effect.isRelative = part.text != "="; break;
    default: addPart(part, effect);
    }
}

Effect PartBuilder::effect(const Node& node)
{
    Effect effect{{node.form}};
    for (const Node& part : node.parts)
        addPartOfEffect(part, effect);
    if (const Node* change = node.find("change"); change != nullptr && change->text == "-=") {
        for (Quantity& term : effect.sum)
            term.factor = -term.factor;
    }
    EventPattern& event = effect.event;
    if (node.form->event) {
        std::tie(event.type, event.actor, event.target, event.third) =
            std::tie(node.form->event, effect.a, effect.b, effect.c);
    } else if (event.type) {
        m_context.lexicon[event.type].isMisdeed |= effect.discretion == Discretion::Slyly;
        m_context.lexicon[event.type].isMutual |= effect.isMutual();
    }
    if (event.type && effect.claim.isGiven())
        event.about = effect.claim;
    return effect;
}

void PartBuilder::fillIn(Phrase& phrase, const Node& blank, const std::string& usualForm) const
{
    phrase.spelling = blank.text;
    if (blank.text == "place" || blank.text == "time") {
        phrase.blank = blank.text == "place" ? Phrase::Blank::Place : Phrase::Blank::Time;
        return;
    }
    if (blank.text == lowercase(blank.text) && m_context.words.all().contains(blank.text)) {
        phrase.blank = Phrase::Blank::Word;
        return;
    }
    const std::string name = blank.find("A") != nullptr ? blank.find("A")->text : "";
    const std::string asClaim = name.starts_with('?') ? name : '?' + name;
    const bool isClaim = std::ranges::count(m_rule.claimVariables, asClaim) > 0;
    if (!isClaim && name == lowercase(name) && !name.starts_with('@'))
        fail(blank, R"(a blank holds a variable, "place", "time" or a word of the setting, not )" + inQuotes(name)
                        + didYouMean(name, std::array{"place", "time"})
                        + didYouMean(name, std::views::keys(m_context.words.all())));
    phrase.blank = isClaim ? Phrase::Blank::Claim : Phrase::Blank::Role;
    phrase.slot = slotOf(isClaim ? asClaim : name, blank, true);
    phrase.form = usualForm;
    if (const Node* other = blank.find("B")) {
        phrase.other = slotOf(other->text, blank, true);
        phrase.form = "name";
    } else if (const Node* form = blank.find("form")) {
        phrase.form = form->text;
        static const std::vector<std::string> forms = blankForms();
        if (std::ranges::count(forms, form->text) == 0 && !inflected(form->text, Pronouns::They)) {
            const std::string hint = didYouMean(form->text, forms);
            fail(blank,
                 "a person has no " + inQuotes(form->text) + (hint.empty() ? ". Use " + listed(forms, "or") : hint));
        }
    }
    if (phrase.other >= personSlots || (!isClaim && phrase.slot >= personSlots))
        fail(blank, "this needs a person, not a claim");
}

Wording PartBuilder::wording(const Node& text, const std::string& usualForm) const
{
    Wording wording;
    wording.reserve(1 + static_cast<std::size_t>(std::ranges::count(text.parts, Part::Blank, &Node::part)));
    wording.emplace_back();
    for (const Node& piece : text.parts) {
        if (piece.part == Part::Plain) {
            wording.back().text += piece.text;
        } else {
            fillIn(wording.back(), piece, usualForm);
            wording.emplace_back();
        }
    }
    return wording;
}

} // namespace hearsay
