#include "formats/runs/EventLog.h"

#include "formats/files/LineReader.h"
#include "formats/json/JsonField.h"

namespace hearsay {
namespace {

Event eventIn(JsonField& field, std::size_t line, Seconds previousTime, Sifter& sifter)
{
    Society& society = sifter.society();
    Event event{.id = static_cast<EventId>(line),
                .t = previousTime,
                .type = society.intern(field.required("type").text()),
                .actor = sifter.person(field.required("actor").id())};
    if (const auto id = field.find("id"))
        event.id = static_cast<EventId>(id->count());
    if (const auto t = field.find("t")) {
        event.t = t->number();
        if (event.t < previousTime || event.t > 1e14)
            t->fail(event.t > 1e14 ? "this is too large for a time in seconds"
                                   : "the time goes back from " + numberText(previousTime) + " to "
                                         + numberText(event.t) + ". Sort the log by \"t\"");
    }
    if (const auto target = field.find("target"))
        event.target = sifter.subject(target->id(), event.type, 1);
    // Another program's log may have a use of its own for these keys.
    if (const auto size = field.find("size"); size && size->json().is_number())
        event.size = deedSizeOf(static_cast<float>(std::clamp(size->number(), 0.0, 100.0)));
    if (const auto with = field.find("with");
        with && event.target && with->isList() && std::ranges::all_of(with->json(), &nlohmann::json::is_string)) {
        const std::vector<std::string> ids = with->ids();
        event.third = ids.empty() ? SubjectId() : sifter.subject(ids[0], event.type, 2);
        event.fourth = ids.size() < 2 ? SubjectId() : sifter.subject(ids[1], event.type, 3);
    }
    if (const auto tags = field.find("tags")) {
        for (const std::string& tag : tags->ids())
            event.tags.push_back(society.intern(tag));
    }
    if (const auto witnesses = field.find("witnesses")) {
        for (const std::string& witness : witnesses->ids())
            event.witnesses.push_back(sifter.person(witness));
    }
    if (const auto place = field.find("place"))
        event.place = society.intern(place->id());
    if (const auto unnoticed = field.find("unnoticed"))
        event.targetNotices = !unnoticed->flag();
    if (auto about = field.find("claim")) {
        const WrittenClaim claim = readClaim(*about);
        const Word kind = society.intern(claim.kind);
        Subjects subjects;
        for (std::size_t i = 0; i < claim.about.size(); ++i)
            subjects[i] = sifter.subject(claim.about[i], kind, i);
        event.about = Claim::about(kind, subjects, claim.negated);
    }
    return event;
}

} // namespace

void siftEventLog(const std::string& path, Sifter& sifter)
{
    Location where{path};
    for (LineReader lines(path); lines.next();) {
        if (trimmed(lines.text()).empty())
            continue;
        where.line = lines.number();
        const nlohmann::json json = parseJson(lines.text(), where);
        JsonField field(json, where);
        sifter.feed(eventIn(field, lines.number(), sifter.society().now(), sifter));
    }
}

} // namespace hearsay
