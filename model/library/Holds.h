#pragma once

#include "formats/json/JsonField.h"
#include "formats/json/JsonText.h"
#include "run/Run.h"

namespace hearsay {

/// Answers whether conditions hold, and for whom. It keeps those that it has read, as a game asks the same again.
class Holds {
public:
    /// An object for each way to fill the variables. It changes nothing. Throws `InputError`.
    [[nodiscard]] JsonText answer(const JsonField& conditions, const Run& run, Diagnostics& diagnostics);

private:
    std::shared_ptr<const Scenario> m_scenario; ///< Under which they were read.
    std::map<std::string, Rule> m_rules;
};

} // namespace hearsay
