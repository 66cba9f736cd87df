#pragma once

#include "numbering/Numbers.h"
#include "saves/Blank.h"
#include "saves/Bytes.h"
#include "story/telling/Storyteller.h"

#include <unordered_map>

namespace hearsay {

/// Writes a class by its `state()`, and a plain struct by its `Numbering`. `StateReader` mirrors it.
class StateWriter : public ByteWriter {
public:
    explicit StateWriter(const Society& society) : m_society(society) {}

    template <typename T>
    void write(const T& value)
    {
        if constexpr (std::is_enum_v<T>)
            number(numberOf(value));
        else if constexpr (std::is_unsigned_v<T>)
            number(static_cast<std::uint64_t>(value));
        else if constexpr (std::is_integral_v<T>)
            number(static_cast<std::uint64_t>(value) << 1 ^ (value < 0 ? ~std::uint64_t{0} : 0));
        else if constexpr (requires { value.state(); })
            write(value.state());
        else if constexpr (requires { typename T::hasher; })
            writeSorted(value);
        else if constexpr (requires { std::tuple_size<T>::value; })
            std::apply([this](const auto&... fields) { this->writeFields(fields...); }, value);
        else if constexpr (std::ranges::range<T>)
            writeAll(value);
        else
            write(Numbering<T>::fieldsOf(value));
    }

    template <typename T>
    void write(const std::optional<T>& value)
    {
        write(value.has_value());
        if (value)
            write(*value);
    }

    template <typename Tag>
    void write(const Id<Tag>& id)
    {
        number(id ? id.index() + 1 : 0);
        if constexpr (std::is_same_v<Id<Tag>, MomentId>)
            m_moments.push_back(id);
    }

    template <typename T>
    void write(const Retired<T>&)
    {
    }

    void write(float value) { fixed(std::bit_cast<std::uint32_t>(value), sizeof value); }
    void write(double value) { real(value); }
    void write(const std::string& value) { text(value); }
    void write(const Random& luck) { fixed(std::bit_cast<std::uint64_t>(luck), sizeof luck); }
    void write(const EventPtr& event);
    void write(const Relationships& relationships);
    void write(const Deeds& deeds) { write(deeds.listing()); }
    void write(const SharedLog<Story>& stories) { number(stories.size()); }

    // These have a place of their own.
    void write(const Lexicon&) {}
    void write(const Chronicle&) {}
    void write(const ThreadNumbers& threads) { m_threads = &threads; }

    /// Comes first. Words go as text, so that a release with other built-in words can number them afresh.
    void writeWords();
    /// Comes last: the moments that anything written refers to, and their threads.
    void writeRemnants();

private:
    /// A bit for the number of each field that follows, under one that says how many there could be.
    void writeFields(const auto&... fields)
    {
        std::uint64_t present = 0;
        std::size_t count = 0;
        ((present |= std::uint64_t{!isBlank(fields)} << count++), ...);
        number(present | std::uint64_t{1} << count);
        ((isBlank(fields) ? void() : write(fields)), ...);
    }

    void writeAll(const auto& items)
    {
        number(std::size(items));
        for (const std::ranges::range_value_t<decltype(items)>& item : items)
            write(item);
    }

    void writeSorted(const auto& items)
    {
        std::vector sorted(items.begin(), items.end());
        std::ranges::sort(sorted);
        writeAll(sorted);
    }

    const Society& m_society;
    std::unordered_map<const Event*, std::size_t> m_events; ///< Each is written once, and numbered from 1.
    std::vector<MomentId> m_moments;
    const ThreadNumbers* m_threads = nullptr;
};

} // namespace hearsay
