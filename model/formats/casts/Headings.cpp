#include "formats/casts/Headings.h"

#include "core/Text.h"

namespace hearsay {
namespace {

using Meaning = std::pair<std::string_view, ColumnRole>;

constexpr std::array tieHeadings{Meaning{"source", ColumnRole::Source},
                                 Meaning{"from", ColumnRole::Source},
                                 Meaning{"target", ColumnRole::Target},
                                 Meaning{"to", ColumnRole::Target},
                                 Meaning{"sourcename", ColumnRole::SourceName},
                                 Meaning{"targetname", ColumnRole::TargetName},
                                 Meaning{"kind", ColumnRole::Kind},
                                 Meaning{"relationship", ColumnRole::Kind},
                                 Meaning{"relation", ColumnRole::Kind},
                                 Meaning{"type", ColumnRole::Kind},
                                 Meaning{"label", ColumnRole::Label},
                                 Meaning{"edgelabel", ColumnRole::Label},
                                 Meaning{"strength", ColumnRole::Strength},
                                 Meaning{"strengthback", ColumnRole::StrengthBack},
                                 Meaning{"weight", ColumnRole::Weight},
                                 Meaning{"value", ColumnRole::Weight},
                                 Meaning{"count", ColumnRole::Weight},
                                 Meaning{"secret", ColumnRole::Secret},
                                 Meaning{"oneway", ColumnRole::OneWay}};

constexpr std::array personHeadings{Meaning{"id", ColumnRole::Id},
                                    Meaning{"key", ColumnRole::Id},
                                    Meaning{"nodeid", ColumnRole::Id},
                                    Meaning{"label", ColumnRole::Name},
                                    Meaning{"name", ColumnRole::Name},
                                    Meaning{"fullname", ColumnRole::Name},
                                    Meaning{"character", ColumnRole::Name},
                                    Meaning{"person", ColumnRole::Name},
                                    Meaning{"node", ColumnRole::Name},
                                    Meaning{"forename", ColumnRole::Forename},
                                    Meaning{"firstname", ColumnRole::Forename},
                                    Meaning{"surname", ColumnRole::Surname},
                                    Meaning{"lastname", ColumnRole::Surname},
                                    Meaning{"pronouns", ColumnRole::Pronouns},
                                    Meaning{"gender", ColumnRole::Pronouns},
                                    Meaning{"sex", ColumnRole::Pronouns}};

constexpr std::string_view drawingWords = " x y z r g b a vx vy fx fy index size color colour fillcolor fontcolor "
                                          "fontname fontsize shape style width height pos penwidth "
                                          "peripheries sides margin fixedsize image url href tooltip xlabel labelloc "
                                          "regular orientation skew distortion colorscheme ";

std::string plain(std::string_view heading)
{
    std::string word = lowercase(heading);
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_' || letter == '-' || letter == '.'; });
    return word;
}

bool isAmong(std::string_view word, std::string_view words)
{
    return !word.empty() && words.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

std::size_t placeIn(std::span<const Meaning> meanings, std::string_view heading)
{
    return static_cast<std::size_t>(std::ranges::find(meanings, plain(heading), &Meaning::first) - meanings.begin());
}

} // namespace

ColumnRole tieRoleOf(std::string_view heading)
{
    const std::size_t place = placeIn(tieHeadings, heading);
    return place < tieHeadings.size() ? tieHeadings[place].second : ColumnRole::Nothing;
}

ColumnRole personRoleOf(std::string_view heading)
{
    const std::size_t place = placeIn(personHeadings, heading);
    return place < personHeadings.size()                              ? personHeadings[place].second
           : heading.empty() || isAmong(plain(heading), drawingWords) ? ColumnRole::Nothing
                                                                      : ColumnRole::Trait;
}

std::size_t precedenceOf(std::string_view heading)
{
    return placeIn(tieHeadings, heading) + placeIn(personHeadings, heading);
}

bool readLikeEnds(std::string_view first, std::string_view second)
{
    constexpr std::string_view nouns =
        " source src from target tgt dst dest destination to node vertex id name character char person people "
        "actor user sender receiver recipient ego alter speaker listener parent child head tail start end who whom v ";
    const auto stemOf = [&](std::string_view cell, std::string_view marks) {
        const std::string word = plain(cell);
        for (const std::string_view suffix :
             {std::string_view(), marks.substr(0, 1), marks.substr(1, 1), marks.substr(2), std::string_view("id")}) {
            if (word.ends_with(suffix) && isAmong(word.substr(0, word.size() - suffix.size()), nouns))
                return true;
        }
        return false;
    };
    return stemOf(first, "1aone") && stemOf(second, "2btwo");
}

std::optional<bool> yesOrNo(std::string_view cell)
{
    const std::string word = lowercase(cell);
    if (isAmong(word, " yes y true 1 x secret "))
        return true;
    return isAmong(word, " no n false 0 ") ? std::optional(false) : std::nullopt;
}

} // namespace hearsay
