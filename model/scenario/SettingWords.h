#pragma once

#include "core/Random.h"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace hearsay {

struct Scenario;

inline constexpr std::array<std::string_view, 5> settingNames{"plain", "village", "office", "court", "starship"};

/// What fills a blank such as `{money}`: the words of `plain`, then of the scenario's setting, then the author's own.
class SettingWords {
public:
    using Words = std::map<std::string, std::string, std::less<>>;

    explicit SettingWords(std::string_view setting = {});
    explicit SettingWords(const Scenario& scenario);

    /// As written, with `|` between the choices.
    [[nodiscard]] const Words& all() const { return m_words; }
    /// Empty if the setting has no such thing.
    [[nodiscard]] std::vector<std::string_view> choicesFor(std::string_view word) const;
    /// The same luck gives the same choice.
    [[nodiscard]] std::string oneFor(std::string_view word, Random luck = {}) const;
    [[nodiscard]] bool hasTone(std::string_view tone) const;

private:
    Words m_words;
};

} // namespace hearsay
