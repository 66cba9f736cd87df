#pragma once

#include "core/Geometry.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace hearsay {

/// Square cells over a stage, numbered row by row. A point off the stage belongs to the nearest cell.
class Grid {
public:
    Grid() = default;
    Grid(Vec2 extent, float cellSize)
        : m_cellSize(cellSize), m_cellsPerMetre(1 / cellSize), m_columns(static_cast<int>(extent.x / cellSize) + 1),
          m_rows(static_cast<int>(extent.y / cellSize) + 1)
    {
    }

    [[nodiscard]] float cellSize() const { return m_cellSize; }
    [[nodiscard]] std::size_t cellCount() const { return cell(0, m_rows); }
    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] int column(float x) const { return step(x, m_columns); }
    [[nodiscard]] int row(float y) const { return step(y, m_rows); }
    [[nodiscard]] std::size_t cell(int column, int row) const
    {
        return static_cast<std::size_t>(row * m_columns + column);
    }
    [[nodiscard]] std::size_t cellAt(Vec2 point) const { return cell(column(point.x), row(point.y)); }
    [[nodiscard]] Vec2 centreOf(int column, int row) const
    {
        return Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * m_cellSize;
    }

    /// Calls `visit(column, row)` for each cell that the box touches.
    void forCellsIn(const Box& box, auto&& visit) const
    {
        for (int y = row(box.low.y); y <= row(box.high.y); ++y) {
            for (int x = column(box.low.x); x <= column(box.high.x); ++x)
                visit(x, y);
        }
    }

private:
    [[nodiscard]] int step(float metres, int count) const
    {
        return static_cast<int>(std::min(std::max(metres * m_cellsPerMetre, 0.0F), static_cast<float>(count - 1)));
    }

    float m_cellSize = 1;
    float m_cellsPerMetre = 1;
    int m_columns = 1;
    int m_rows = 1;
};

/// Items counting-sorted by cell, so that a run of cells along a row is one contiguous range.
class Buckets {
public:
    /// `enumerate(put)` must call `put(cell, item)` for every entry, in the same way each time. Allocates only to grow.
    void fill(std::size_t cellCount, auto&& enumerate)
    {
        m_starts.assign(cellCount + 2, 0);
        enumerate([this](std::size_t cell, std::size_t) { ++m_starts[cell + 2]; });
        std::uint32_t total = 0;
        for (std::uint32_t& start : m_starts)
            start = total += start;
        m_items.resize(total);
        enumerate([this](std::size_t cell, std::size_t item) {
            m_items[m_starts[cell + 1]++] = static_cast<std::uint32_t>(item);
        });
    }

    [[nodiscard]] std::span<const std::uint32_t> items() const { return m_items; }

    /// The position in `items()` at which a cell begins.
    [[nodiscard]] std::size_t startOf(std::size_t cell) const { return m_starts[cell]; }
    [[nodiscard]] std::span<const std::uint32_t> starts() const { return m_starts; }
    [[nodiscard]] std::span<const std::uint32_t> inCells(std::size_t first, std::size_t last) const
    {
        return {m_items.data() + m_starts[first], m_items.data() + m_starts[last + 1]};
    }
    [[nodiscard]] std::span<const std::uint32_t> inCell(std::size_t cell) const { return inCells(cell, cell); }

private:
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_items;
};

} // namespace hearsay
