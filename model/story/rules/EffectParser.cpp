#include "story/rules/EffectParser.h"

#include "core/Text.h"

namespace hearsay {
namespace {

ClaimPattern producedClaim(Line& line, PhraseParser& phrases)
{
    const Token& kind = line.peek(line.isNext("not") ? 1 : 0);
    const ClaimPattern claim = phrases.claim();
    if (!claim.isTale())
        phrases.mention(Mention::Kind::Claim, kind, true);
    return claim;
}

ClaimPattern relationship(Line& line, PhraseParser& phrases, Lexicon& lexicon, bool isBegun)
{
    const Token& start = line.peek();
    const ClaimPattern claim = isBegun ? producedClaim(line, phrases) : phrases.askedClaim();
    if (claim.negated || claim.b == omitted || claim.c != omitted)
        line.fail(start, "expected a kind and two people, such as friend(A, B)");
    lexicon[claim.kind].isRelationship = true;
    return claim;
}

Discretion discretionOf(Line& line)
{
    return line.accept("slyly")      ? Discretion::Slyly
           : line.accept("secretly") ? Discretion::Secretly
                                     : Discretion::Openly;
}

Enact enactment(Line& line, PhraseParser& phrases, Lexicon& lexicon)
{
    Enact enact{phrases.plainEvent(), discretionOf(line)};
    lexicon[enact.event.type].isMisdeed |= enact.discretion == Discretion::Slyly;
    phrases.tags(enact.event);
    if (line.accept("about"))
        enact.event.about = phrases.claim();
    if (std::ranges::count(enact.event.tags, words::mutual) > 0)
        lexicon[enact.event.type].isMutual = true;
    line.expectEnd({"slyly", "secretly", "about"});
    return enact;
}

Adjust adjustment(Line& line, PhraseParser& phrases)
{
    const Token& name = line.peek();
    if (!line.isNext("(", 1))
        line.failExpecting("an effect", didYouMean(name.text, std::array{"link", "unlink", "do"}));
    if (std::ranges::none_of(line.tokens(), [](const Token& token) { return token.text.ends_with('='); }))
        line.fail(name, "an effect needs \"do\" or \"link\" before it, or \"+=\", \"-=\" or \"=\" after it");
    Adjust adjust{phrases.quantity()};
    if (adjust.target.kind != Quantity::Kind::Number && adjust.target.kind != Quantity::Kind::Strength)
        line.fail(name, "only stress, a trait or a strength can be set");
    phrases.mention(Mention::Kind::Trait, name, true);
    const std::size_t operation = line.choose({"=", "+=", "-="});
    adjust.isRelative = operation > 0;
    adjust.amount = phrases.sum();
    for (Quantity& term : adjust.amount)
        term.factor *= operation == 2 ? -1 : 1;
    return adjust;
}

Send errand(Line& line, PhraseParser& phrases, Slot who, Errand::Kind kind)
{
    Send send{kind, who};
    if (kind == Errand::Kind::Fetch) {
        send.whom = phrases.subject(sorts::thing);
        send.discretion = discretionOf(line);
    } else if (kind == Errand::Kind::Search) {
        send.place = phrases.place();
    } else if (kind != Errand::Kind::GoHome) {
        send.whom = phrases.person();
    } else if (line.choose({"home", "to"}) == 1) {
        send.kind = Errand::Kind::GoTo;
        send.place = phrases.place();
    }
    if (kind == Errand::Kind::MeetInPrivate) {
        line.expect("in");
        line.expect("private");
    }
    if (line.accept("for"))
        send.duration = line.duration();
    return send;
}

Perform performance(Line& line, PhraseParser& phrases, Slot who, Word verb)
{
    ClaimPattern act{verb, who};
    if (verb == words::give) {
        act.c = phrases.subject(sorts::thing);
        line.expect("to");
        act.b = phrases.person();
    } else if (verb == words::ask) {
        act.b = phrases.person();
        line.expect("about");
        act.c = phrases.subject(sorts::any);
    } else if (verb <= words::hide) {
        act.b = phrases.subject(sorts::thing);
    }
    const Perform perform{act, discretionOf(line)};
    line.expectEnd({"slyly", "secretly"});
    return perform;
}

Effect doingOf(Slot who, Line& line, PhraseParser& phrases)
{
    if (line.accept("wants"))
        return phrases.desire(who);
    const std::size_t verb =
        line.choose({"imagines", "concludes", "doubts", "tells", "seeks", "meets", "follows", "avoids", "goes",
                     "fetches", "searches", "takes", "gives", "drops", "hides", "dies", "departs", "arrives", "asks"});
    constexpr std::size_t firstErrand = 4, fetches = 9, firstAct = 11;
    if (verb >= firstAct)
        return performance(line, phrases, who, Word(words::take.index() + verb - firstAct));
    switch (verb) {
    case 0: return FormBelief{who, producedClaim(line, phrases), How::Imagined};
    case 1: return FormBelief{who, producedClaim(line, phrases), How::Inferred};
    case 2: {
        const ClaimPattern claim = phrases.askedClaim();
        return Doubt{who, claim, line.accept("by") ? phrases.sum() : Sum{{.factor = 100}}};
    }
    case 3: {
        EventPattern event{.type = words::tell, .actor = who, .target = phrases.person()};
        event.about = producedClaim(line, phrases);
        phrases.tags(event);
        return Enact{std::move(event)};
    }
    default:
        return errand(line, phrases, who, static_cast<Errand::Kind>(verb - firstErrand + (verb >= fetches ? 1 : 0)));
    }
}

} // namespace

Effect parseEffect(Line& line, PhraseParser& phrases, Lexicon& lexicon)
{
    if (line.accept("link")) {
        const Link link{relationship(line, phrases, lexicon, true), line.accept("secretly")};
        line.expectEnd({"secretly"});
        return link;
    }
    if (line.accept("unlink"))
        return Unlink{relationship(line, phrases, lexicon, false)};
    if (line.accept("do"))
        return enactment(line, phrases, lexicon);
    if (phrases.isPersonNext())
        return doingOf(phrases.person(), line, phrases);
    return adjustment(line, phrases);
}

} // namespace hearsay
