#include "formats/genealogy/GedcomTags.h"

#include "core/Text.h"

namespace hearsay {

bool isTagAmong(std::string_view tag, std::string_view tags)
{
    return tags.find(' ' + std::string(tag) + ' ') != std::string_view::npos;
}

std::optional<TreeEvent::Kind> eventKindOf(std::string_view tag)
{
    using enum TreeEvent::Kind;
    static constexpr std::array<std::pair<TreeEvent::Kind, std::string_view>, 7> tagsByKind{{
        {Birth, " BIRT "},
        {Christening, " CHR BAPM "},
        {Death, " DEAT BURI CREM PROB "},
        {Marriage, " MARR "},
        {Divorce, " DIV ANUL _SEPR "},
        {Plan, " GRAD ENGA MARB MARC MARL MARS RETI CONF FCOM BARM BASM ORDN EDUC EVEN "},
        {Other, " CENS RESI OCCU ADOP CHRA BLES EMIG IMMI NATU WILL DIVF "},
    }};
    const auto found = std::ranges::find_if(tagsByKind, [&](const auto& row) { return isTagAmong(tag, row.second); });
    return found == tagsByKind.end() ? std::nullopt : std::optional(found->first);
}

bool endsMarriage(std::string_view value)
{
    return isTagAmong(lowercase(value), " divorce divorced separation separated annulment annulled ");
}

std::optional<Parentage> unusualParentageIn(std::string_view word)
{
    if (word == "disproven")
        return Parentage::Denied;
    if (word.starts_with("step"))
        return Parentage::Step;
    return word.starts_with("foster") || word == "guardian" ? std::optional(Parentage::Foster) : std::nullopt;
}

AssociateRole associateRoleOf(std::string_view role, std::string_view phrase)
{
    static const std::array<std::pair<std::string_view, AssociateRole>, 10> roles{{
        {" FATH MOTH PARENT ", {"parent"}},
        {" CHIL ", {.kind = "parent", .isReversed = true}},
        {" HUSB WIFE SPOU ", {"partner"}},
        {" MULTIPLE ", {"sibling"}},
        {" FRIEND ", {"friend"}},
        {" GODP ", {"godparent"}},
        {" NGHBR ", {"neighbour"}},
        {" WITN ", {.kind = "witness", .outlastsEvent = false}},
        {" CLERGY ", {.kind = "clergy", .outlastsEvent = false}},
        {" OFFICIATOR ", {.kind = "officiator", .outlastsEvent = false}},
    }};
    const auto found = std::ranges::find_if(roles, [&](const auto& row) { return isTagAmong(role, row.first); });
    return found != roles.end() ? found->second : AssociateRole{std::string(role == "OTHER" ? phrase : role)};
}

} // namespace hearsay
