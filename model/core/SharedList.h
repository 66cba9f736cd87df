#pragma once

#include "core/Shared.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <ranges>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace hearsay {

/// A list in pages that its copies share, so that copying, comparing and searching it cost little more than what has
/// been written to. Entries are written to only through `edit`. An entry's `keys()` are what it is searched by.
template <typename T>
class SharedList {
    template <typename List>
    class Iterator;

public:
    using value_type = T;

    SharedList() = default;
    SharedList(std::initializer_list<T> entries) { append(entries); }
    SharedList(const SharedList& other);
    SharedList(SharedList&& other) noexcept : m_pages(std::move(other.m_pages)), m_size(std::exchange(other.m_size, 0))
    {
    }
    SharedList& operator=(SharedList other) noexcept
    {
        m_pages.swap(other.m_pages);
        m_size = other.m_size;
        return *this;
    }
    ~SharedList();

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    const T& operator[](std::size_t index) const
    {
        const Page& page = m_pages[pageOf(index)];
        return (*page.entries)[index - page.first];
    }

    [[nodiscard]] const T& at(std::size_t index) const
    {
        return index < m_size ? (*this)[index] : throw std::out_of_range("past the end of a list");
    }
    [[nodiscard]] const T& front() const { return m_pages.front().entries->front(); }
    [[nodiscard]] const T& back() const { return m_pages.back().entries->back(); }

    [[nodiscard]] auto begin() const { return Iterator<const SharedList>(this, 0); }
    [[nodiscard]] auto end() const { return Iterator<const SharedList>(this, m_size); }

    T& edit(std::size_t index);
    T& editLast() { return edit(m_size - 1); }
    /// Each entry that is reached through it counts as written to.
    auto editAll() { return std::ranges::subrange(Iterator<SharedList>(this, 0), Iterator<SharedList>(this, m_size)); }

    T& emplace_back(T entry = {});
    void push_back(T entry) { emplace_back(std::move(entry)); }
    void append(const auto& entries) { std::ranges::copy(entries, std::back_inserter(*this)); }
    void pop_back() { erase(m_size - 1); }
    void clear() { *this = {}; }

    void resize(std::size_t count)
    {
        while (m_size != count)
            m_size > count ? pop_back() : push_back({});
    }

    void insert(std::size_t before, T entry);
    void erase(std::size_t index) { erase(std::span(&index, 1)); }
    /// The indices are in order. Only the pages that they are in are written to.
    void erase(std::span<const std::size_t> indices);

    /// Asks of each entry once, in order.
    void eraseIf(auto isUnwanted)
    {
        std::vector<std::size_t> unwanted;
        for (std::size_t index = 0; index < m_size; ++index) {
            if (isUnwanted((*this)[index]))
                unwanted.push_back(index);
        }
        erase(unwanted);
    }

    /// In order, the index of each entry that has a key among these. `keys` is a set.
    [[nodiscard]] std::vector<std::size_t> indicesOf(const auto& keys) const
    {
        constexpr std::size_t fewKeys = 100;
        std::vector<Marks> marks;
        for (const std::string_view key : keys | std::views::take(fewKeys))
            marks.push_back(marksOf(key));
        std::vector<std::size_t> found;
        for (std::size_t page = 0; page < m_pages.size(); ++page) {
            if (keys.size() <= fewKeys
                && !std::ranges::any_of(marks, [&](Marks each) { return m_pages[page].mayHave(each); }))
                continue;
            for (std::size_t index = m_pages[page].first; const T& entry : *m_pages[page].entries) {
                if (std::ranges::any_of(entry.keys(), [&](const std::string& key) { return keys.contains(key); }))
                    found.push_back(index);
                ++index;
            }
        }
        return found;
    }

    /// Calls `isWanted(index)` for each entry that has the key, in order, and gives the first of which it is true.
    std::optional<std::size_t> findByKey(std::string_view key, const auto& isWanted) const
    {
        const Marks marks = marksOf(key);
        for (std::size_t page = 0; page < m_pages.size(); ++page) {
            if (!m_pages[page].mayHave(marks))
                continue;
            for (std::size_t index = m_pages[page].first; const T& entry : *m_pages[page].entries) {
                if (std::ranges::any_of(entry.keys(), [&](const std::string& own) { return own == key; })
                    && isWanted(index))
                    return index;
                ++index;
            }
        }
        return std::nullopt;
    }

    /// The first index from `first` on at which the two differ, or at which one of them ends. The other is read
    /// `behind` places earlier.
    [[nodiscard]] std::size_t nextUnlike(const SharedList& other, std::size_t first = 0, std::size_t behind = 0) const;

    /// As for `Shared`.
    void close();

    bool operator==(const SharedList& other) const { return m_size == other.m_size && nextUnlike(other) == m_size; }

private:
    static constexpr std::size_t pageSize = 256;
    static constexpr std::size_t filterBits = 1 << 14;
    using Marks = std::array<std::size_t, 2>;

    static Marks marksOf(std::string_view key)
    {
        const std::size_t hash = std::hash<std::string_view>()(key);
        return {hash % filterBits, hash / filterBits % filterBits};
    }

    struct Page {
        Shared<std::vector<T>> entries;
        std::shared_ptr<const std::bitset<filterBits>> filter; ///< A Bloom filter of the keys, unless it is open.
        std::size_t first = 0;                                 ///< The index of its first entry.

        [[nodiscard]] bool mayHave(Marks marks) const
        {
            return !filter || ((*filter)[marks[0]] && (*filter)[marks[1]]);
        }

        std::vector<T>& open();
        void close();
    };

    [[nodiscard]] std::size_t pageOf(std::size_t index) const
    {
        const std::size_t earliest = index / pageSize;
        return earliest + 1 == m_pages.size() || index < m_pages[earliest + 1].first ? earliest : searchFor(index);
    }
    [[nodiscard]] std::size_t searchFor(std::size_t index) const;
    /// Drops the pages that are empty from this one on, and numbers the rest.
    void renumberFrom(std::size_t page);

    template <typename List>
    class Iterator {
    public:
        using iterator_category = std::random_access_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using reference = std::conditional_t<std::is_const_v<List>, const T&, T&>;
        using pointer = std::remove_reference_t<reference>*;

        Iterator() = default;
        Iterator(List* list, std::size_t index) : m_list(list), m_index(static_cast<difference_type>(index)) {}

        reference operator*() const
        {
            if constexpr (std::is_const_v<List>)
                return (*m_list)[m_index];
            else
                return m_list->edit(m_index);
        }
        pointer operator->() const { return &**this; }
        reference operator[](difference_type steps) const { return *(*this + steps); }
        Iterator& operator+=(difference_type steps) { return *this = *this + steps; }
        Iterator& operator-=(difference_type steps) { return *this += -steps; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return std::exchange(*this, *this + 1); }
        Iterator operator--(int) { return std::exchange(*this, *this - 1); }
        friend Iterator operator+(Iterator at, difference_type steps)
        {
            return Iterator(at.m_list, at.m_index + steps);
        }
        friend Iterator operator+(difference_type steps, Iterator at) { return at + steps; }
        friend Iterator operator-(Iterator at, difference_type steps) { return at + -steps; }
        friend difference_type operator-(Iterator a, Iterator b) { return a.m_index - b.m_index; }
        friend auto operator<=>(const Iterator&, const Iterator&) = default;

    private:
        List* m_list = nullptr;
        difference_type m_index = 0;
    };

    std::vector<Page> m_pages; ///< None is empty, and none has more than `pageSize` entries.
    std::size_t m_size = 0;
};

// These are not inline, so that `extern template` has them compiled once for a type.

template <typename T>
SharedList<T>::SharedList(const SharedList& other) : m_pages(other.m_pages), m_size(other.m_size)
{
    close();
}

template <typename T>
SharedList<T>::~SharedList() = default;

template <typename T>
T& SharedList<T>::edit(std::size_t index)
{
    Page& page = m_pages[pageOf(index)];
    return page.open()[index - page.first];
}

template <typename T>
T& SharedList<T>::emplace_back(T entry)
{
    if (m_pages.empty() || m_pages.back().entries->size() == pageSize)
        m_pages.emplace_back(Page{.first = m_size}).entries.emplace().reserve(m_size > 0 ? pageSize : 0);
    T& added = m_pages.back().open().emplace_back(std::move(entry));
    ++m_size;
    return added;
}

template <typename T>
void SharedList<T>::insert(std::size_t before, T entry)
{
    if (before == m_size)
        return push_back(std::move(entry));
    const std::size_t page = pageOf(before);
    std::vector<T>& entries = m_pages[page].open();
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(before - m_pages[page].first), std::move(entry));
    if (entries.size() > pageSize) {
        const auto middle = entries.begin() + pageSize / 2;
        Page half{std::vector(std::make_move_iterator(middle), std::make_move_iterator(entries.end()))};
        entries.erase(middle, entries.end());
        m_pages.insert(m_pages.begin() + static_cast<std::ptrdiff_t>(page) + 1, std::move(half));
    }
    renumberFrom(page);
}

template <typename T>
void SharedList<T>::erase(std::span<const std::size_t> indices)
{
    const std::size_t firstPage = indices.empty() ? m_pages.size() : pageOf(indices.front());
    for (auto next = indices.begin(); next != indices.end();) {
        Page& page = m_pages[pageOf(*next)];
        std::vector<T>& entries = page.open();
        std::size_t kept = *next - page.first;
        for (std::size_t i = kept; i < entries.size(); ++i) {
            if (next != indices.end() && *next == page.first + i)
                ++next;
            else
                entries[kept++] = std::move(entries[i]);
        }
        entries.resize(kept);
    }
    renumberFrom(firstPage);
}

template <typename T>
std::size_t SharedList<T>::nextUnlike(const SharedList& other, std::size_t first, std::size_t behind) const
{
    const std::size_t common = std::min(m_size, other.m_size + behind);
    for (std::size_t index = first; index < common;) {
        const Page& own = m_pages[pageOf(index)];
        const Page& theirs = other.m_pages[other.pageOf(index - behind)];
        if (own.entries.isSharedWith(theirs.entries) && own.first == theirs.first + behind)
            index = own.first + own.entries->size();
        else if ((*this)[index] == other[index - behind])
            ++index;
        else
            return index;
    }
    return common;
}

template <typename T>
void SharedList<T>::close()
{
    for (Page& page : m_pages)
        page.close();
}

template <typename T>
std::vector<T>& SharedList<T>::Page::open()
{
    if (filter)
        filter.reset();
    return entries.edit();
}

template <typename T>
void SharedList<T>::Page::close()
{
    entries.close();
    if (filter)
        return;
    auto bits = std::make_shared<std::bitset<filterBits>>();
    for (const T& entry : *entries) {
        for (const std::string& key : entry.keys()) {
            for (const std::size_t mark : marksOf(key))
                bits->set(mark);
        }
    }
    filter = std::move(bits);
}

template <typename T>
std::size_t SharedList<T>::searchFor(std::size_t index) const
{
    std::size_t page = index / pageSize + 1; // After a few deletions it is this one.
    if (page + 1 < m_pages.size() && m_pages[page + 1].first <= index)
        page =
            static_cast<std::size_t>(std::ranges::upper_bound(m_pages, index, {}, &Page::first) - m_pages.begin()) - 1;
    return page;
}

template <typename T>
void SharedList<T>::renumberFrom(std::size_t page)
{
    const auto isEmpty = [](const Page& each) { return each.entries->empty(); };
    m_pages.erase(std::remove_if(m_pages.begin() + static_cast<std::ptrdiff_t>(page), m_pages.end(), isEmpty),
                  m_pages.end());
    m_size = page > 0 ? m_pages[page - 1].first + m_pages[page - 1].entries->size() : 0;
    for (; page < m_pages.size(); ++page) {
        m_pages[page].first = m_size;
        m_size += m_pages[page].entries->size();
    }
}

} // namespace hearsay
