#pragma once

#include "crowd/Batch.h"
#include "crowd/VectorWidth.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <utility>

namespace hearsay {

inline constexpr std::size_t mostLanes = 16;

/// A batch of records that hold only floats, laid out so that one load fetches one field of many.
template <typename Record>
struct Columns {
    static constexpr std::size_t fieldCount = sizeof(Record) / sizeof(float);
    using Fields = std::make_index_sequence<fieldCount>;

    alignas(mostLanes * sizeof(float)) float blocks[Batch::most / mostLanes][fieldCount][mostLanes];

    // Both go field by field with no loop, so that a record stays in registers.
    template <std::size_t... field>
    void put(std::size_t lane, const Record& record, std::index_sequence<field...>)
    {
        const auto valueAt = [bytes = std::as_bytes(std::span(&record, 1))](std::size_t index) {
            float value = 0;
            std::memcpy(&value, &bytes[index * sizeof value], sizeof value);
            return value;
        };
        ((blocks[lane / mostLanes][field][lane % mostLanes] = valueAt(field)), ...);
    }

    template <std::size_t... field>
    [[nodiscard]] Record take(std::size_t lane, std::index_sequence<field...>) const
    {
        return {blocks[lane / mostLanes][field][lane % mostLanes]...};
    }
};

[[nodiscard]] constexpr std::size_t lanesIn(VectorWidth width)
{
    return static_cast<std::size_t>(width) / 32;
}

/// Lanes that are left over must be cleared, so a few beings get a narrow vector.
[[nodiscard]] inline VectorWidth vectorWidthFor(std::size_t count)
{
    if (count <= lanesIn(VectorWidth::Narrow))
        return VectorWidth::Narrow;
    return count <= lanesIn(VectorWidth::Wide) ? std::min(VectorWidth::Wide, vectorWidth()) : vectorWidth();
}

template <typename Formula>
struct Worksheet {
    Columns<typename Formula::template Given<float>> given;
    Columns<typename Formula::template Found<float>> found;
    std::size_t count = 0;
};

/// One function, in `Solving.h`, compiled for three kinds of processor.
template <VectorWidth width, typename Formula>
void solveBy(const Formula& formula, Worksheet<Formula>& sheet);

/// Works out a formula for a batch of beings, one to each lane of the processor's widest vectors. A lane is rounded as
/// plain code would be, so the width never changes a result.
///
/// A formula is a call from a struct `Given<Real>` to a struct `Found<Real>`. `Real` is `float` here, and a vector
/// there.
template <typename Formula>
class Lanes {
public:
    using Given = typename Formula::template Given<float>;
    using Found = typename Formula::template Found<float>;

    void add(std::size_t being, const Given& given)
    {
        m_beings[m_sheet.count] = being;
        m_sheet.given.put(m_sheet.count++, given, typename Columns<Given>::Fields());
    }

    [[nodiscard]] std::span<const std::size_t> beings() const { return std::span(m_beings).first(m_sheet.count); }

    /// Calls `use(being, found)` for each, in the order in which they were added.
    void solve(const Formula& formula, const auto& use)
    {
        if (m_sheet.count == 0)
            return;
        const VectorWidth width = vectorWidthFor(m_sheet.count);
        for (std::size_t spare = m_sheet.count; (spare & (lanesIn(width) - 1)) != 0; ++spare)
            m_sheet.given.put(spare, {}, typename Columns<Given>::Fields());
        solverOf(width)(formula, m_sheet);
        for (std::size_t lane = 0; lane < m_sheet.count; ++lane)
            use(m_beings[lane], m_sheet.found.take(lane, typename Columns<Found>::Fields()));
    }

private:
    [[nodiscard]] static auto* solverOf([[maybe_unused]] VectorWidth width)
    {
#ifdef HEARSAY_WIDE_VECTORS
        if (width == VectorWidth::Widest)
            return solveBy<VectorWidth::Widest, Formula>;
        if (width == VectorWidth::Wide)
            return solveBy<VectorWidth::Wide, Formula>;
#endif
        return solveBy<VectorWidth::Narrow, Formula>;
    }

    Worksheet<Formula> m_sheet;
    std::array<std::size_t, Batch::most> m_beings;
};

} // namespace hearsay
