#pragma once

#include "crowd/Feeling.h"
#include "crowd/Lanes.h"
#include "crowd/Leading.h"
#include "crowd/Stepping.h"
#include "crowd/Wishing.h"

#include <bit>

namespace hearsay {

template <VectorWidth width, typename Formula>
[[gnu::flatten]] void solveBy(const Formula& formula, Worksheet<Formula>& sheet)
{
    using Real = xsimd::make_sized_batch_t<float, lanesIn(width)>;
    using Given = typename Formula::template Given<Real>;
    using Found = typename Formula::template Found<Real>;
    for (std::size_t first = 0; first < sheet.count; first += Real::size) {
        const auto& from = sheet.given.blocks[first / mostLanes];
        auto& to = sheet.found.blocks[first / mostLanes];
        std::array<Real, sizeof(Given) / sizeof(Real)> given;
        for (std::size_t field = 0; field < given.size(); ++field)
            given[field] = Real::load_aligned(&from[field][first % mostLanes]);
        const auto found =
            std::bit_cast<std::array<Real, sizeof(Found) / sizeof(Real)>>(formula(std::bit_cast<Given>(given)));
        for (std::size_t field = 0; field < found.size(); ++field)
            found[field].store_aligned(&to[field][first % mostLanes]);
    }
}

} // namespace hearsay
