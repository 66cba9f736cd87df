#pragma once

#include "theme/RowList.h"

namespace hearsay {

class Simulation;

/// A person as the run has them now. It is taken on the worker thread.
struct Portrait {
    struct Number {
        std::string name;
        float now = 0;
        float written = 0;
    };

    QString activity;
    std::vector<Number> numbers;
    std::vector<ListRow> beliefs;
    std::vector<ListRow> relationships;
    std::vector<ListRow> stories;
    QString want;

    [[nodiscard]] static Portrait of(const Simulation& run, const std::string& id);
};

[[nodiscard]] std::string tieText(const std::string& kind, bool isSecret, bool isOutward);
[[nodiscard]] ListRow relationshipRow(const std::string& id, const QString& name, const std::vector<std::string>& kinds,
                                      std::optional<float> strength);

} // namespace hearsay
