#include "formats/genealogy/ChildLinks.h"

#include "core/Text.h"
#include "formats/genealogy/GedcomTags.h"

namespace hearsay {
namespace {

/// Who adopted a child says nothing of the other spouse, who is a parent only if the child is also simply theirs.
Child childOf(std::span<const ChildLink> links)
{
    const bool namesAdopter = std::ranges::any_of(links, &ChildLink::namesAdopter);
    const bool isOnlyAdopted =
        std::ranges::all_of(links, &ChildLink::isAdoption)
        || std::ranges::any_of(links, [](const ChildLink& link) { return link.isAdoption && !link.isOfEvent; });
    const Parentage usual = namesAdopter && isOnlyAdopted ? Parentage::None : Parentage::Parent;
    Child child{links.front().individual};
    for (const ChildLink& link : links) {
        child.ofHusband = std::max(child.ofHusband, link.ofHusband.value_or(usual));
        child.ofWife = std::max(child.ofWife, link.ofWife.value_or(usual));
    }
    return child;
}

} // namespace

void ChildLink::read(std::string_view tag, std::string_view value)
{
    const std::string word = lowercase(value);
    if (tag == "ADOP" && (word == "husb" || word == "wife")) {
        namesAdopter = true;
        (word == "husb" ? ofHusband : ofWife) = Parentage::Parent;
    }
    isAdoption = isAdoption || (tag == "PEDI" && word == "adopted");
    const std::optional<Parentage> said =
        isTagAmong(tag, " PEDI STAT _FREL _MREL ") ? unusualParentageIn(word) : std::nullopt;
    if (tag != "_MREL")
        ofHusband = std::max(ofHusband, said);
    if (tag != "_FREL")
        ofWife = std::max(ofWife, said);
}

void attachChildren(std::span<ChildLink> links, FamilyTree& tree)
{
    const auto endsOf = [](const ChildLink& link) { return std::pair(link.family, link.individual); };
    std::ranges::sort(links, {}, endsOf);
    for (auto first = links.begin(); first != links.end();) {
        const auto last = std::ranges::upper_bound(first, links.end(), endsOf(*first), {}, endsOf);
        if (const Child child = childOf({first, last}); std::min(child.ofHusband, child.ofWife) != Parentage::Denied)
            tree.families[first->family].children.push_back(child);
        first = last;
    }
}

} // namespace hearsay
