#include "formats/logs/TalkLogs.h"

#include "formats/logs/RunLogs.h"

namespace hearsay {

JsonText idsJson(std::span<const PersonId> people, const Society& society)
{
    return JsonText::list(people, [&](PersonId person) { return society.cast()[person].id; });
}

JsonText turnJson(const Turn& turn, const Society& society)
{
    JsonText json =
        speechJson(turn.speech, society).add("to", turn.to ? JsonText(society.cast()[turn.to].id) : JsonText::null());
    return json.addIf(turn.claim.has_value(), "claim", claimJson(turn.claim, society))
        .addIf(turn.story > 0, "story", turn.story);
}

JsonText dialogueJson(const Dialogue& talk, const Society& society)
{
    JsonText json =
        JsonText::object().add("t", JsonText::rounded(talk.t, 3)).add("people", idsJson(talk.people, society));
    json.add("hearers", idsJson(talk.hearers, society));
    json.add("place", talk.place.empty() ? JsonText::null() : JsonText(talk.place));
    return json.add("turns", JsonText::list(talk.turns, [&](const Turn& turn) { return turnJson(turn, society); }));
}

} // namespace hearsay
