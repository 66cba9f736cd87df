// The tweaks that leave the scenario alone.

#include "society/Populating.h"
#include "whatif/Tweaker.h"

namespace hearsay {
namespace {

/// Whether a rule that has somebody do this also kills or sends away, which the bare deed would not.
bool isFateful(Word deed, const RuleBook& book)
{
    return std::ranges::any_of(book.rules, [&](const Rule& rule) {
        return std::ranges::any_of(rule.effects, [&](const Effect& effect) { return effect.event.type == deed; })
               && std::ranges::any_of(rule.effects, [](const Effect& effect) {
                      return effect.form->verb == Verb::Die || effect.form->verb == Verb::Depart;
                  });
    });
}

} // namespace

Tweaks Tweaker::errand(Verb verb, PersonId who, SubjectId object, float size, std::string sentence) const
{
    if (!canWalk(who) || who == object || !(isPerson(object) ? isHere(object) : written(object) != nullptr))
        return {};
    Tweak tweak = about({who, object}, size, "have " + name(who) + ' ' + sentence);
    tweak.inputs = {Message{verb, {id(who), id(object)}}};
    tweak.takesTime = true;
    if (isPerson(object)) // Whichever of the two does it.
        tweak.gist = std::string(actOf(verb).input) + ' ' + id(std::min(who, object)) + ' ' + id(std::max(who, object));
    if (verb == Verb::Seek || verb == Verb::MeetInPrivate)
        std::tie(tweak.seeker, tweak.sought) = std::tie(who, object);
    return {tweak};
}

Tweaks Tweaker::meet(PersonId who, PersonId whom) const
{
    if (!isHere(who) || !isHere(whom))
        return {};
    if (!canWalk(who))
        std::swap(who, whom);
    return errand(Verb::Seek, who, whom, 1, "meet " + name(whom));
}

Tweaks Tweaker::meetAlone(PersonId who, PersonId whom) const
{
    return isHere(whom) ? errand(Verb::MeetInPrivate, who, whom, 1.1F, "meet " + name(whom) + " in private") : Tweaks();
}

Tweaks Tweaker::avoid(PersonId who, PersonId whom) const
{
    return isHere(whom) ? errand(Verb::Avoid, who, whom, 1.1F, "keep away from " + name(whom) + " for a while")
                        : Tweaks();
}

Tweaks Tweaker::go(PersonId who, SubjectId place) const
{
    return errand(Verb::GoTo, who, place, 1, "go to " + name(place));
}

Message Tweaker::messageOf(Verb verb, const Claim& deed, std::span<const Word> tags,
                           const std::optional<Claim>& claim) const
{
    const WrittenClaim spelt = writtenFormOf(deed, m_society);
    Message message{verb, spelt.about, verb == Verb::Do ? spelt.kind : ""};
    for (const Word tag : actOf(verb).way == Act::Way::Deed ? tags : std::span<const Word>())
        message.tags.push_back(m_society.lexicon().text(tag));
    if (claim)
        message.claim = writtenFormOf(*claim, m_society);
    return message;
}

/// A message acts at any distance, so the two are brought together first if either can walk.
Tweaks Tweaker::onceMet(Tweak tweak, PersonId who, PersonId whom, Message message) const
{
    const Tweaks meeting = meet(who, whom);
    if (meeting.empty()) {
        tweak.inputs = {std::move(message)};
        return {tweak};
    }
    tweak.inputs = meeting.front().inputs;
    tweak.takesTime = true;
    tweak.seeker = meeting.front().seeker;
    tweak.sought = meeting.front().sought;
    tweak.onMeeting = std::move(message);
    return {tweak};
}

Tweaks Tweaker::tell(PersonId who, PersonId whom, const Claim& claim, std::span<const Word> tags) const
{
    if (who == whom || !isHere(who) || !isHere(whom) || m_society.isInfant(who) || !isSeemly(claim))
        return {};
    const bool isLie = !m_society.stance(who, claim).isHeld();
    const Narrator teller = claim.involves(whom) ? m_narrator : m_narrator.after(who);
    return onceMet(about({who, whom}, isLie ? 1.6F : 1.1F,
                         "have " + name(who) + " tell " + name(whom) + " that " + teller.say(claim)),
                   who, whom, messageOf(Verb::Tell, {words::tell, who, whom}, tags, claim));
}

Tweaks Tweaker::enact(const Claim& deed, std::span<const Word> tags, const std::optional<Claim>& about) const
{
    const Act* act = actBehind(deed.kind);
    const bool isTaggedRomantic = std::ranges::count(tags, m_society.lexicon().find("romantic")) > 0;
    const bool isExit = deed.kind == words::die || deed.kind == words::depart;
    if (!isPerson(deed.a) || !(deed.kind == words::arrive || isHere(deed.a)) || m_society.isInfant(deed.a)
        || !isSeemly(deed) || (about && !isSeemly(*about)) || (isTaggedRomantic && !m_society.allowsRomance(deed))
        || (isExit && !isAlterable(deed.a))
        || (act != nullptr ? deed.subjectCount() != act->parties.size()
                           : words::isOfWorld(deed.kind) || isFateful(deed.kind, m_run.rules())))
        return {};
    const std::string who = "have " + name(deed.a);
    const std::string sentence = deed.kind == words::die      ? who + " die"
                                 : deed.kind == words::depart ? who + " leave"
                                 : deed.kind == words::arrive ? who + " arrive"
                                 : deed.kind == words::take   ? who + " take " + name(deed.b)
                                 : deed.kind == words::drop   ? who + " put down " + name(deed.b)
                                 : deed.kind == words::hide   ? who + " hide " + name(deed.b)
                                 : deed.kind == words::give   ? who + " give " + name(deed.c) + " to " + name(deed.b)
                                 : deed.kind == words::ask    ? who + " ask " + name(deed.b) + " about " + name(deed.c)
                                                              : "make it so that " + m_narrator.say(deed);
    const float size = isExit ? 3.5F : act != nullptr ? 1.5F : 2;
    return onceMet(this->about({deed.a, deed.b}, size, sentence), deed.a, deed.b,
                   messageOf(act != nullptr ? act->verb : Verb::Do, deed, tags, act != nullptr ? std::nullopt : about));
}

Tweaks Tweaker::believe(PersonId who, const Claim& claim, float confidence) const
{
    if (!isHere(who) || !isSeemly(claim) || m_society.certainty(who, claim))
        return {};
    Tweak tweak = about({who}, 1.8F,
                        "have " + name(who) + (confidence > 0 ? " come to believe that " : " forget that ")
                            + m_narrator.after(who).say(claim));
    tweak.inputs = {BeliefNudge{{id(who), writtenFormOf(claim, m_society), confidence}}};
    return {tweak};
}

} // namespace hearsay
