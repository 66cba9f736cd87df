#include "formats/logs/EventLog.h"

#include "formats/files/LineReader.h"
#include "formats/json/JsonField.h"

namespace hearsay {
namespace {

Event eventIn(JsonField& field, std::size_t line, Seconds previousTime, Sifter& sifter)
{
    Lexicon& lexicon = sifter.society().lexicon;
    Event event{.id = static_cast<EventId>(line),
                .t = previousTime,
                .type = lexicon.intern(field.required("type").text()),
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
        event.target = sifter.person(target->id());
    if (const auto tags = field.find("tags")) {
        for (const std::string& tag : tags->ids())
            event.tags.push_back(lexicon.intern(tag));
    }
    if (const auto witnesses = field.find("witnesses")) {
        for (const std::string& witness : witnesses->ids())
            event.witnesses.push_back(sifter.person(witness));
    }
    if (const auto place = field.find("place"))
        event.place = lexicon.intern(place->id());
    if (const auto unnoticed = field.find("unnoticed"))
        event.targetNotices = !unnoticed->flag();
    if (auto about = field.find("claim")) {
        const WrittenClaim claim = readClaim(*about);
        event.about = {lexicon.intern(claim.kind), sifter.person(claim.about.front()),
                       claim.about.size() > 1 ? sifter.person(claim.about.back()) : PersonId(), claim.negated};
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
        sifter.feed(eventIn(field, lines.number(), sifter.society().now, sifter));
    }
}

} // namespace hearsay
