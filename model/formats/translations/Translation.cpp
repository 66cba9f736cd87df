#include "formats/translations/Translation.h"

#include "core/Text.h"
#include "formats/translations/Wordings.h"
#include "story/wording/Wording.h"

namespace hearsay {
namespace {

/// The text, with `filler(blank)` in place of each blank.
std::string filled(std::string_view wording, const auto& filler)
{
    std::string text;
    for (std::size_t i = 0; i < wording.size(); ++i) {
        const std::size_t close = wording[i] == '{' ? wording.find('}', i) : std::string_view::npos;
        if (wording.substr(i).starts_with("{{") || wording.substr(i).starts_with("}}")) {
            text += wording[i++];
        } else if (close == std::string_view::npos) {
            text += wording[i];
        } else {
            const std::string filling = filler(wording.substr(i + 1, close - i - 1));
            text += text.ends_with(". ") ? capitalised(filling) : filling;
            i = close;
        }
    }
    return text;
}

/// Of `{A:er|sie|xier}`, the A.
std::string_view nameOfBlank(std::string_view blank)
{
    return trimmed(blank.substr(0, blank.find_first_of(":;")));
}

/// The last form stands for those that are not given.
std::string formFor(std::string_view forms, int wanted)
{
    for (int i = 0; i < wanted && forms.find('|') != std::string_view::npos; ++i)
        forms.remove_prefix(forms.find('|') + 1);
    return std::string(forms.substr(0, forms.find('|')));
}

void checkBlanks(const CatalogueEntry& entry, const std::string& source, const RuleBook& book)
{
    std::vector<std::string> known;
    std::ignore = filled(source, [&](std::string_view blank) {
        known.emplace_back(blank.substr(0, blank.find('.')));
        return known.emplace_back(blank);
    });
    if (const Rule* rule = book.find(entry.context.substr(0, entry.context.rfind('/'))))
        forEachSlot(rule->needed & rule->variables, [&](Slot slot) { known.push_back(rule->roles[slot]); });
    std::ignore = filled(entry.translation, [&](std::string_view blank) {
        if (std::ranges::count(known, nameOfBlank(blank)) == 0)
            throw InputError({"translation", entry.line}, "nothing would fill the blank " + inQuotes(blank) + " of "
                                                              + inQuotes(entry.context) + didYouMean(blank, known));
        return std::string();
    });
}

/// Every subject can be named plainly too, whatever form the original has it in.
std::vector<Argument> withNames(std::vector<Argument> arguments, const Cast& cast, const Story& story = {})
{
    for (const Argument& argument : std::vector(arguments)) {
        if (argument.subject)
            arguments.push_back({argument.blank.substr(0, argument.blank.find('.')), cast.calledBy(argument.subject),
                                 argument.subject});
    }
    for (const auto* roles : {&story.roles, &story.props}) {
        for (const auto& [role, subject] : *roles)
            arguments.push_back({role, subject ? cast.calledBy(subject) : "somebody", subject});
    }
    return arguments;
}

} // namespace

Translation::Translation(std::string_view catalogue, const Society& society, const RuleBook& book)
{
    std::map<std::string, std::string> sources;
    // An entry whose id is gone still fits a line of the same rule, or a claim, that has the same words.
    std::map<std::pair<std::string, std::string>, std::string> idsByWords;
    const auto wordsOf = [](const CatalogueEntry& entry) {
        return std::pair(entry.context.substr(0, entry.context.find('/')), withoutFullNames(entry.source));
    };
    for (const CatalogueEntry& entry : wordingsOf(society, book)) {
        sources[entry.context] = withoutFullNames(entry.source);
        idsByWords[wordsOf(entry)] = entry.context;
    }
    for (const CatalogueEntry& entry : parseCatalogue(catalogue, "translation")) {
        const auto known = sources.find(entry.context);
        if (entry.context == nameContext || entry.context == wordContext) {
            m_terms[entry.source] = entry.translation;
        } else if (entry.context.empty()) {
            throw InputError({"translation", entry.line},
                             "this entry has lost its msgctxt, which says which line it is");
        } else if (const auto moved = idsByWords.find(wordsOf(entry));
                   known == sources.end() || known->second == wordsOf(entry).second || moved != idsByWords.end()) {
            checkBlanks(entry, entry.source, book);
            if (known != sources.end() && known->second == wordsOf(entry).second)
                m_lines[entry.context] = entry.translation;
            else
                m_lines.try_emplace(moved != idsByWords.end() ? moved->second : entry.context, entry.translation);
        }
    }
}

std::string Translation::termFor(const std::string& text) const
{
    if (const auto found = m_terms.find(text); found != m_terms.end())
        return found->second;
    const auto found = m_terms.find(lowercase(text));
    return found != m_terms.end() ? capitalised(found->second) : text;
}

std::optional<std::string> Translation::fill(const std::string& line, std::span<const Argument> arguments,
                                             const Society& society, const ClaimWordings& claims, Address address) const
{
    const auto wording = m_lines.find(line);
    if (wording == m_lines.end())
        return std::nullopt;
    return filled(wording->second, [&](std::string_view blank) -> std::string {
        const auto argument = std::ranges::find(arguments, nameOfBlank(blank), &Argument::blank);
        if (argument == arguments.end())
            return '{' + std::string(blank) + '}';
        const SubjectId subject = argument->subject;
        if (const std::size_t mark = blank.find_first_of(":;"); mark != std::string_view::npos) {
            constexpr std::array byPronouns{2, 1, 0, 3}; // He, she, they, it.
            const int byPerson = subject && subject == address.me ? 1 : subject && subject == address.you ? 2 : 0;
            const Pronouns pronouns = subject ? society.cast()[subject].pronouns : Pronouns::It;
            if (std::string form =
                    formFor(blank.substr(mark + 1),
                            blank[mark] == ';' ? byPerson : byPronouns.at(static_cast<std::size_t>(pronouns)));
                form != "*")
                return form;
        }
        return argument->claim ? of(*argument->claim, society, claims, address) : termFor(argument->text);
    });
}

std::optional<std::string> Translation::fill(const Claim& claim, const Society& society, const ClaimWordings& claims,
                                             Address address) const
{
    if (m_lines.empty())
        return std::nullopt;
    const Narrator narrator = Narrator(society, claims).everyday();
    const ClaimLine line = narrator.lineOf(claim);
    std::vector<Argument> arguments;
    if (line.claim.negated)
        arguments.push_back({"Claim", {}, {}, claim.opposite()});
    else
        std::ignore = narrator.say(claim, {.arguments = &arguments});
    return fill(line.claim.negated ? std::string(denialContext) : line.id, withNames(arguments, society.cast()),
                society, claims, address);
}

Story Translation::of(Story story, const Society& society, const ClaimWordings& claims) const
{
    if (m_lines.empty())
        return story;
    const auto retell = [&](auto& line, Address address) {
        if (const auto text =
                fill(line.line, withNames(line.arguments, society.cast(), story), society, claims, address))
            line.text = capitalised(*text);
    };
    retell(story, {});
    for (Speech& speech : story.speech)
        retell(speech, {speech.speaker, listenerTo(speech.speaker, story)});
    if (story.line.empty())
        story.text = scriptOf(story.speech, society.cast());
    return story;
}

Turn Translation::of(Turn turn, const Society& society, const ClaimWordings& claims) const
{
    const Address address{turn.speech.speaker, turn.to};
    if (m_lines.empty())
        return turn;
    if (const auto text =
            fill(turn.speech.line, withNames(turn.speech.arguments, society.cast()), society, claims, address))
        turn.speech.text = capitalised(*text);
    else if (const auto claim = turn.claim ? fill(*turn.claim, society, claims, address) : std::nullopt)
        turn.speech.text = capitalised(*claim) + '.';
    return turn;
}

std::string Translation::of(const Claim& claim, const Society& society, const ClaimWordings& claims,
                            Address address) const
{
    const std::optional<std::string> text = fill(claim, society, claims, address);
    return text ? *text : Narrator(society, claims).everyday().speaking(address).say(claim);
}

} // namespace hearsay
