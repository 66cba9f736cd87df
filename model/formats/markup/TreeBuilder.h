#pragma once

#include "core/Limits.h"
#include "formats/markup/DataTree.h"

#include <optional>
#include <utility>

namespace hearsay::notes {

/// Makes a tree of a parser's events, and keeps the limits.
class TreeBuilder {
public:
    explicit TreeBuilder(const std::string& file) : m_file(file), m_open(1, {DataTree::Shape::List}) {}

    void open(DataTree::Shape shape, std::size_t line)
    {
        checkDepth(1, line);
        m_open.push_back({shape, static_cast<std::uint32_t>(line)});
        m_keys.emplace_back();
    }

    [[nodiscard]] DataTree close()
    {
        DataTree whole = std::move(m_open.back());
        m_open.pop_back();
        m_keys.pop_back();
        return whole;
    }

    /// In a map, keys and values take turns.
    void add(DataTree value, std::size_t count = 1)
    {
        m_count += count;
        if (m_count > limits::values)
            throw InputError({m_file, value.line}, "this is " + overLimit(limits::values, "keys and values"));
        if (m_open.back().isMap() && !m_keys.back()) {
            m_keys.back() = std::move(value.text);
            return;
        }
        value.key = std::exchange(m_keys.back(), std::nullopt).value_or("");
        m_open.back().items.push_back(std::move(value));
    }

    void checkDepth(std::size_t more, std::size_t line) const
    {
        if (m_open.size() - 1 + more > limits::nesting)
            throw InputError({m_file, line}, "this is nested " + overLimit(limits::nesting, "levels"));
    }

    [[nodiscard]] DataTree finish()
    {
        DataTree& all = m_open.front();
        return std::move(all.items.size() == 1 ? all.items.front() : all);
    }

private:
    const std::string& m_file;
    std::vector<DataTree> m_open;
    std::vector<std::optional<std::string>> m_keys{1}; ///< For each that is open, one that awaits its value.
    std::size_t m_count = 0;
};

} // namespace hearsay::notes
