#include "formats/recordings/Ids.h"

#include "core/Text.h"
#include "run/Run.h"
#include "story/rules/Roles.h"

namespace hearsay {

void checkId(const std::string& id, Sorts allowed, const JsonField& field, const Run& run)
{
    const Cast& cast = run.society().cast();
    Sorts found = 0;
    for (const Sort sort : sortsInClaims)
        found |= run.has(cast.find(id, sortsOf(sort))) ? sortsOf(sort) : 0;
    if (found != 0 && (found & allowed) == 0)
        field.fail(inQuotes(id) + " is " + sortsText(found) + ", and " + sortsText(allowed) + " belongs there");
    if (found != 0)
        return;
    std::vector<std::string_view> ids;
    for (const Sort sort : sortsInClaims) {
        for (std::size_t i = 0; i < cast.count(sort); ++i) {
            if (run.has(subjectId(sort, i)))
                ids.emplace_back(cast[subjectId(sort, i)].id);
        }
    }
    field.fail((allowed == sorts::person ? "nobody" : "nothing") + (" has the id " + inQuotes(id))
               + didYouMean(id, ids));
}

SubjectId subjectIn(const JsonField& field, const Run& run, Sorts allowed)
{
    checkId(field.id(), allowed, field, run);
    return run.society().cast().find(field.id(), allowed);
}

Claim claimIn(JsonField& field, const Run& run)
{
    const WrittenClaim written = readClaim(field);
    const Lexicon& lexicon = run.society().lexicon();
    const Word kind = lexicon.find(written.kind);
    const JsonField about = field.required("about");
    Subjects subjects;
    for (std::size_t i = 0; i < written.about.size(); ++i)
        subjects.at(i) =
            subjectIn(about.isList() ? about[i] : about, run, kind ? lexicon.sortsAt(kind, i) : sorts::any);
    return Claim::about(kind, subjects, written.negated);
}

Saying sayingIn(JsonField& field, const Run* run)
{
    const JsonField name = field.required("for"), about = field.required("about");
    Saying saying{name.text()};
    for (std::size_t i = 0; i < about.listSize(); ++i)
        saying.about.push_back(about[i].id());
    if (run == nullptr)
        return saying;
    const std::vector<LineSet>& sets = run->rules().lineSets;
    const auto set = std::ranges::find(sets, saying.set, &LineSet::name);
    if (set == sets.end())
        name.fail("no set of lines is named " + inQuotes(saying.set)
                  + didYouMean(saying.set, sets | std::views::transform(&LineSet::name)));
    if (std::ranges::any_of(set->parameters, [](const std::string& each) { return each.starts_with('?'); }))
        name.fail("this set takes a claim, which only a talk can give");
    if (saying.about.size() != set->parameters.size())
        about.fail("this needs an id for " + listed(set->parameters) + ", in that order");
    for (std::size_t i = 0; i < about.listSize(); ++i)
        checkId(saying.about[i], i == 0 ? sorts::person : sorts::anyRole, about[i], *run);
    return saying;
}

void checkKind(const std::string& kind, const JsonField& field, const Run& run, Diagnostics& diagnostics)
{
    const Society& society = run.society();
    const Lexicon& lexicon = society.lexicon();
    if (lexicon.find(kind))
        return;
    std::vector<std::string_view> known;
    for (std::size_t i = 0; i < lexicon.size(); ++i) {
        if (const Word word(i); lexicon[word].isRelationship || lexicon[word].isAskedAbout || words::isOfWorld(word)
                                || run.rules().claims.contains(word) || society.deeds().find({word}))
            known.emplace_back(lexicon.text(word));
    }
    const std::string lack = "no claim is of the kind " + inQuotes(kind);
    if (const std::string hint = didYouMean(kind, known); !hint.empty())
        field.fail(lack + hint + " If not, give it a claim line");
    diagnostics.warn(field.location(), lack + " so far");
}

std::string onlyKeyOf(const JsonField& object, std::span<const std::string> keys)
{
    const auto members = object.members();
    if (members.size() != 1)
        object.fail("this has one key, such as " + inQuotes(keys.front()) + ", and not "
                    + std::to_string(members.size()));
    const auto& [key, value] = members.front();
    if (std::ranges::count(keys, key) == 0) {
        const std::string hint = didYouMean(key, keys);
        value.fail("there is no such key" + (hint.empty() ? ". Use " + listed(keys, "or") : hint));
    }
    return key;
}

} // namespace hearsay
