#pragma once

#include "scenario/Backstory.h"
#include "story/explaining/Rumours.h"
#include "theme/RowList.h"

namespace hearsay {

class Simulation;

/// People by claims, as the run has them. It is taken on the worker thread.
struct BeliefTable {
    struct Cell {
        QString word; ///< Empty for somebody who knows nothing of it.
        Attitude::Kind kind = Attitude::Kind::Unaware;
        bool isFirstHand = false;
    };

    struct Column {
        WrittenClaim claim;
        QString text;
        bool isTrue = false;
        std::vector<Cell> cells; ///< By row.
    };

    std::vector<std::string> people;
    std::vector<Column> columns;

    /// Those of `shown` that are still talked of keep their order, so that the table holds still to be read.
    [[nodiscard]] static BeliefTable of(const Simulation& run, const std::vector<WrittenClaim>& shown);
};

/// How somebody came to stand where they do, oldest first.
[[nodiscard]] std::vector<ListRow> evidenceOf(const Simulation& run, const std::string& person,
                                              const WrittenClaim& claim);

} // namespace hearsay
