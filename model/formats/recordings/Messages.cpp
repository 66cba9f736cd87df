#include "formats/recordings/Messages.h"

#include "core/Text.h"
#include "formats/json/JsonField.h"
#include "formats/recordings/Ids.h"
#include "run/Run.h"
#include "scenario/ReservedWords.h"

namespace hearsay {

Message readMessage(const Act& act, JsonField& body)
{
    Message message{act.verb};
    for (const Act::Party& party : act.parties) {
        if (act.verb != Verb::Play || body.find(party.key)) // To play nobody is to stop.
            message.about.push_back(body.required(party.key).id());
    }
    if (act.verb == Verb::Do) {
        message.type = body.required("type").text();
        if (const auto target = body.find("target"))
            message.about.push_back(target->id());
        if (const auto size = body.find("size"))
            message.size = deedSizeOf(size->number(0, 100));
        if (const auto with = body.find("with")) {
            if (message.about.size() < 2 || with->listSize() > limits::subjects - 2)
                with->fail("this holds one or two ids, which come after the target");
            std::ranges::move(with->ids(), std::back_inserter(message.about));
        }
    }
    if (act.way == Act::Way::Deed) {
        if (auto claim = act.verb == Verb::Tell ? body.required("claim") : body.find("claim"))
            message.claim = readClaim(*claim);
        if (const auto tags = body.find("tags"))
            message.tags = tags->ids();
    }
    for (const auto& [key, discretion] : {std::pair("slyly", Discretion::Slyly), {"secretly", Discretion::Secretly}}) {
        if (const auto flag = body.find(key); flag && flag->flag())
            message.discretion = discretion;
    }
    if (const auto witnesses =
            act.way == Act::Way::Deed || act.way == Act::Way::World ? body.find("witnesses") : std::nullopt) {
        if (message.discretion == Discretion::Secretly)
            witnesses->fail("what is done secretly has no witnesses");
        message.witnesses = witnesses->ids();
    }
    return message;
}

JsonText bodyOf(const Message& message)
{
    JsonText body = JsonText::object().addIfAny("type", message.type);
    const std::vector<Act::Party>& parties = actOf(message.verb).parties;
    for (std::size_t i = 0; i < std::min(message.about.size(), std::max<std::size_t>(parties.size(), 2)); ++i)
        body.add(i < parties.size() ? parties[i].key : "target", message.about[i]);
    if (message.verb == Verb::Do && message.about.size() > 2)
        body.add("with", JsonText::list(std::span(message.about).subspan(2)));
    if (message.size)
        body.add("size", int{*message.size});
    if (message.claim)
        body.add("claim", claimJson(*message.claim));
    if (message.witnesses)
        body.add("witnesses", JsonText::list(*message.witnesses));
    body.addIfAny("tags", message.tags).addIf(message.discretion == Discretion::Slyly, "slyly", true);
    return body.addIf(message.discretion == Discretion::Secretly, "secretly", true);
}

void checkMessage(const Message& message, const JsonField& field, const Run& run)
{
    const Lexicon& lexicon = run.society().lexicon();
    const auto sortsAt = [&](const std::string& kind,
                             std::size_t position) { // One that no rule knows can be about anything.
        return lexicon.find(kind) ? lexicon.sortsAt(lexicon.find(kind), position) : sorts::any;
    };
    const std::vector<Act::Party>& parties = actOf(message.verb).parties;
    for (std::size_t i = 0; i < message.about.size(); ++i)
        checkId(message.about[i], i < parties.size() ? parties[i].allowed : sortsAt(message.type, i), field, run);
    for (std::size_t i = 0; message.claim && i < message.claim->about.size(); ++i)
        checkId(message.claim->about[i], sortsAt(message.claim->kind, i), field, run);
    for (const std::string& witness : message.witnesses.value_or(std::vector<std::string>()))
        checkId(witness, sorts::person, field, run);
    if (message.about.size() > 1 && message.about[0] == message.about[1] && parties.back().allowed != sorts::place)
        field.fail(inQuotes(message.about[0]) + " is at both ends");
    if (actBehind(lexicon.find(message.type)) != nullptr)
        field.fail("this would only be talked of. For it to happen, write {" + inQuotes(message.type)
                   + ": {…}} in place of \"do\". A deed of your own is " + inQuotes(ownWordFor(message.type)));
}

} // namespace hearsay
