#include "scenario/Edit.h"

#include "core/Overloaded.h"
#include "scenario/EntryFields.h"

#include <algorithm>
#include <unordered_map>

namespace hearsay {
namespace {

std::string keyOf(const Person& person)
{
    return person.id;
}

std::string keyOf(const Relationship& relationship)
{
    return relationship.from + '\0' + relationship.to + '\0' + relationship.kind;
}

std::string keyOf(const PastEvent& event)
{
    return event.actor + '\0' + event.target + '\0' + event.type;
}

std::string keyOf(const PriorBelief& belief)
{
    return belief.holder + '\0' + belief.claim.kind + '\0' + belief.claim.about.front() + '\0'
           + belief.claim.about.back();
}

template <HasFields Entry>
bool playsAlike(Entry before, const Entry& after)
{
    forEachField<Entry>([&](const auto& field) {
        if (!field.bearsOnRun)
            before.*field.member = after.*field.member;
    });
    return before == after;
}

/// The usual case, which looks only at what was written to: entries are altered where they stand, or added last.
template <typename T>
bool addAlterationsInPlace(Edit& edit, const SharedList<T>& before, const SharedList<T>& after)
{
    if (after.size() < before.size())
        return false;
    std::vector<std::size_t> altered;
    for (std::size_t i = before.nextUnlike(after); i < before.size(); i = before.nextUnlike(after, i + 1)) {
        if (keyOf(before[i]) != keyOf(after[i]))
            return false;
        altered.push_back(i);
    }
    for (std::size_t i = after.size(); i > before.size(); --i)
        edit.emplace_back(Splice<T>{before.size(), nullptr, sideOf(after[i - 1])});
    for (const std::size_t i : altered | std::views::reverse)
        edit.emplace_back(Splice<T>{i, sideOf(before[i]), sideOf(after[i])});
    return true;
}

/// In falling order, the indices in `more` of what `fewer` lacks, if that is all that they differ by.
template <typename T>
std::optional<std::vector<std::size_t>> surplusOf(const SharedList<T>& more, const SharedList<T>& fewer)
{
    std::vector<std::size_t> surplus;
    for (std::size_t index = more.nextUnlike(fewer); index < more.size();
         index = more.nextUnlike(fewer, index + 1, surplus.size())) {
        if (surplus.size() + fewer.size() >= more.size())
            return std::nullopt;
        surplus.push_back(index);
    }
    std::ranges::reverse(surplus);
    return surplus;
}

/// What a deletion does, or its undoing. It needs no table of keys.
template <typename T>
bool addOnlyRemovalsOrInsertions(Edit& edit, const SharedList<T>& before, const SharedList<T>& after)
{
    const bool shrinks = after.size() < before.size();
    const std::optional surplus = shrinks ? surplusOf(before, after) : surplusOf(after, before);
    if (!surplus)
        return false;
    for (std::size_t earlier = surplus->size(); const std::size_t index : *surplus) {
        --earlier;
        edit.emplace_back(shrinks ? Splice<T>{index, sideOf(before[index]), nullptr}
                                  : Splice<T>{index - earlier, nullptr, sideOf(after[index])});
    }
    return true;
}

/// Works from the end, so that each index holds when its turn comes.
template <typename T>
void addDifference(Edit& edit, const Scenario& from, const Scenario& to, std::type_identity<Splice<T>>)
{
    const SharedList<T>& before = listOf<T>(from);
    const SharedList<T>& after = listOf<T>(to);
    if (addAlterationsInPlace(edit, before, after) || addOnlyRemovalsOrInsertions(edit, before, after))
        return;
    const std::size_t alike = before.nextUnlike(after);
    std::size_t old = before.size();
    std::size_t fresh = after.size();
    for (; old > alike && fresh > alike && before[old - 1] == after[fresh - 1]; --fresh)
        --old;

    std::unordered_map<std::string, int> surplus; // Of each key, among the old entries that are left.
    for (std::size_t i = alike; i < old; ++i)
        ++surplus[keyOf(before[i])];
    for (std::size_t i = alike; i < fresh; ++i)
        --surplus[keyOf(after[i])];

    constexpr bool isBackstory = std::is_same_v<T, PastEvent> || std::is_same_v<T, PriorBelief>;
    while (old > alike || fresh > alike) {
        int* ofOld = old > alike ? &surplus[keyOf(before[old - 1])] : nullptr;
        int* ofFresh = fresh > alike ? &surplus[keyOf(after[fresh - 1])] : nullptr;
        const bool isReplaced = ofOld && ofFresh && (ofOld == ofFresh || (isBackstory && old == fresh));
        const T* was = nullptr;
        const T* is = nullptr;
        if (isReplaced || ofFresh == nullptr || (ofOld != nullptr && *ofOld > 0)) {
            was = &before[--old];
            --*ofOld;
        }
        if (isReplaced || was == nullptr) {
            is = &after[--fresh];
            ++*ofFresh;
        }
        if (!was || !is || *was != *is)
            edit.emplace_back(Splice<T>{old, was ? sideOf(*was) : nullptr, is ? sideOf(*is) : nullptr});
    }
}

template <auto member>
void addDifference(Edit& edit, const Scenario& from, const Scenario& to, std::type_identity<Setting<member>>)
{
    if (from.*member != to.*member)
        edit.emplace_back(Setting<member>{sideOf(from.*member), sideOf(to.*member)});
}

/// A list with a gap at the place last spliced, so that a sweep of many splices moves each entry once.
template <typename T>
class GappedList {
public:
    /// A few splices need no gap, and so write only to the pages that they are in.
    GappedList(SharedList<T>& list, bool hasGap) : m_front(list), m_hasGap(hasGap) {}

    void closeGap() { moveGapTo(m_front.size() + m_back.size()); }

    void apply(const Splice<T>& splice)
    {
        if (splice.before && splice.after && splice.index < m_front.size()) {
            m_front.edit(splice.index) = *splice.after;
            return;
        }
        if (!m_hasGap)
            return splice.before ? m_front.erase(splice.index) : m_front.insert(splice.index, *splice.after);
        moveGapTo(splice.index);
        if (splice.before)
            m_back.pop_back();
        if (splice.after)
            m_back.push_back(*splice.after);
    }

private:
    void moveGapTo(std::size_t index)
    {
        for (; m_front.size() > index; m_front.pop_back())
            m_back.push_back(std::move(m_front.editLast()));
        for (; m_front.size() < index; m_back.pop_back())
            m_front.push_back(std::move(m_back.back()));
    }

    SharedList<T>& m_front;
    bool m_hasGap;
    std::vector<T> m_back; ///< Last entry first.
};

} // namespace

Edit editBetween(const Scenario& before, const Scenario& after)
{
    Edit edit;
    [&]<typename... Kinds>(std::type_identity<std::variant<Kinds...>>) {
        (addDifference(edit, before, after, std::type_identity<Kinds>()), ...);
    }(std::type_identity<Alteration>());
    return edit;
}

void applyEdit(const Edit& edit, Scenario& scenario)
{
    constexpr std::size_t few = 500;
    const bool areMany = edit.size() > few;
    std::tuple<GappedList<Person>, GappedList<Relationship>, GappedList<PastEvent>, GappedList<PriorBelief>> lists(
        {scenario.people, areMany}, {scenario.relationships, areMany}, {scenario.history, areMany},
        {scenario.beliefs, areMany});
    const Overloaded apply{[&]<typename T>(const Splice<T>& splice) { std::get<GappedList<T>>(lists).apply(splice); },
                           [&]<auto member>(const Setting<member>& setting) { scenario.*member = *setting.after; }};
    for (const Alteration& alteration : edit)
        std::visit(apply, alteration);
    std::apply([](auto&... each) { (each.closeGap(), ...); }, lists);
}

Edit inverseOf(Edit edit)
{
    std::ranges::reverse(edit);
    for (Alteration& alteration : edit)
        std::visit([](auto& each) { std::swap(each.before, each.after); }, alteration);
    return edit;
}

bool altersContacts(const Edit& edit)
{
    return std::ranges::any_of(edit, [](const Alteration& each) {
        const auto* setting = std::get_if<Setting<&Scenario::society>>(&each);
        return setting != nullptr && setting->before && setting->before->contacts != setting->after->contacts;
    });
}

bool bearsOnRun(const Edit& edit)
{
    const Overloaded bears{
        [](const Splice<Relationship>& tie) {
            if (!tie.before || !tie.after)
                return true;
            Relationship annotated = *tie.before;
            annotated.notes = tie.after->notes;
            return annotated != *tie.after;
        },
        [](const Splice<Person>& person) {
            return !person.before || !person.after || !playsAlike(*person.before, *person.after);
        },
        [](const Setting<&Scenario::groups>& groups) {
            return !std::ranges::equal(*groups.before, *groups.after, playsAlike<Group>);
        },
        [](const Setting<&Scenario::secrets>& secrets) {
            return !std::ranges::equal(*secrets.before, *secrets.after, playsAlike<Secret>);
        },
        [](const Setting<&Scenario::title>&) { return false; },
        [](const Setting<&Scenario::stickyNotes>&) { return false; },
        [](const Setting<&Scenario::figures>&) { return false; },
        [](const Setting<&Scenario::tokens>&) { return false; },
        [](const Setting<&Scenario::backdrop>&) { return false; },
        [](const Setting<&Scenario::sources>&) { return false; },
        [](const auto&) { return true; },
    };
    return std::ranges::any_of(edit, [&](const Alteration& alteration) { return std::visit(bears, alteration); });
}

} // namespace hearsay
