#pragma once

#include "core/Shared.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <ranges>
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
    SharedList(const SharedList& other) : m_pages(other.m_pages), m_size(other.m_size) { close(); }
    SharedList(SharedList&& other) noexcept : m_pages(std::move(other.m_pages)), m_size(std::exchange(other.m_size, 0))
    {
    }
    SharedList& operator=(SharedList other) noexcept
    {
        m_pages.swap(other.m_pages);
        m_size = other.m_size;
        return *this;
    }
    ~SharedList() = default;

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    const T& operator[](std::size_t index) const { return (*m_pages[index / pageSize].entries)[index % pageSize]; }

    [[nodiscard]] const T& at(std::size_t index) const
    {
        return m_pages.at(index / pageSize).entries->at(index % pageSize);
    }
    [[nodiscard]] const T& front() const { return (*this)[0]; }
    [[nodiscard]] const T& back() const { return (*this)[m_size - 1]; }

    [[nodiscard]] auto begin() const { return Iterator<const SharedList>(this, 0); }
    [[nodiscard]] auto end() const { return Iterator<const SharedList>(this, m_size); }

    T& edit(std::size_t index) { return m_pages[index / pageSize].open()[index % pageSize]; }
    T& editLast() { return edit(m_size - 1); }
    /// Each entry that is reached through it counts as written to.
    auto editAll() { return std::ranges::subrange(Iterator<SharedList>(this, 0), Iterator<SharedList>(this, m_size)); }

    T& emplace_back(T entry = {})
    {
        if (m_size == m_pages.size() * pageSize)
            m_pages.emplace_back().entries.emplace().reserve(m_size > 0 ? pageSize : 0);
        T& added = m_pages.back().open().emplace_back(std::move(entry));
        ++m_size;
        return added;
    }
    void push_back(T entry) { emplace_back(std::move(entry)); }
    void append(const auto& entries) { std::ranges::copy(entries, std::back_inserter(*this)); }
    void pop_back() { --m_size % pageSize == 0 ? m_pages.pop_back() : m_pages.back().open().pop_back(); }
    void clear() { *this = {}; }

    void resize(std::size_t count)
    {
        while (m_size != count)
            m_size > count ? pop_back() : push_back({});
    }

    void insert(std::size_t before, T entry)
    {
        push_back(std::move(entry));
        for (std::size_t index = m_size - 1; index > before; --index)
            std::swap(edit(index), edit(index - 1));
    }
    void erase(std::size_t index)
    {
        for (; index + 1 < m_size; ++index)
            edit(index) = std::move(edit(index + 1));
        pop_back();
    }

    /// Asks of each entry once, in order.
    void eraseIf(auto isUnwanted)
    {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < m_size; ++index) {
            if (!isUnwanted((*this)[index]) && kept++ != index)
                edit(kept - 1) = std::move(edit(index));
        }
        resize(kept);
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
            for (std::size_t index = page * pageSize; const T& entry : *m_pages[page].entries) {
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
            for (std::size_t index = page * pageSize; const T& entry : *m_pages[page].entries) {
                if (std::ranges::any_of(entry.keys(), [&](const std::string& own) { return own == key; })
                    && isWanted(index))
                    return index;
                ++index;
            }
        }
        return std::nullopt;
    }

    /// The first index from `first` on at which the two differ, or at which one of them ends.
    [[nodiscard]] std::size_t nextUnlike(const SharedList& other, std::size_t first = 0) const
    {
        const std::size_t common = std::min(m_size, other.m_size);
        for (std::size_t index = first; index < common;) {
            if (const std::size_t page = index / pageSize;
                m_pages[page].entries.isSharedWith(other.m_pages[page].entries))
                index = (page + 1) * pageSize;
            else if ((*this)[index] == other[index])
                ++index;
            else
                return index;
        }
        return common;
    }

    /// As for `Shared`.
    void close()
    {
        for (Page& page : m_pages)
            page.close();
    }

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

        [[nodiscard]] bool mayHave(Marks marks) const
        {
            return !filter || ((*filter)[marks[0]] && (*filter)[marks[1]]);
        }

        std::vector<T>& open()
        {
            if (filter)
                filter.reset();
            return entries.edit();
        }

        void close()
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
    };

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

    std::vector<Page> m_pages; ///< All but the last are full.
    std::size_t m_size = 0;
};

} // namespace hearsay
