#pragma once

#include "scenario/Scenario.h"
#include "scenario/SettingWords.h"

#include <map>
#include <span>
#include <tuple>
#include <unordered_map>

namespace hearsay {

/// What the author has laid down, and no story changes. It goes by ids, so it is no part of a save.
class Canon {
public:
    explicit Canon(Scenario written = {});
    Canon(const Canon&) = delete;
    Canon& operator=(const Canon&) = delete;

    [[nodiscard]] const SettingWords& words() const { return m_words; }
    /// Null if they were not written.
    [[nodiscard]] const Person* person(const std::string& id) const { return m_written.find(id); }
    [[nodiscard]] const Secret* secretCalled(std::string_view id) const;
    [[nodiscard]] std::span<const Secret* const> secretsAbout(const std::string& person) const;
    /// The entry of a tie, only if it is fixed or says who knows of it.
    [[nodiscard]] const Relationship* specialTie(std::string_view from, std::string_view to,
                                                 std::string_view kind) const;

private:
    Scenario m_written;
    SettingWords m_words;
    std::unordered_map<std::string_view, const Secret*> m_secrets;
    std::unordered_map<std::string_view, std::vector<const Secret*>> m_secretsAbout;
    std::map<std::array<std::string_view, 3>, const Relationship*> m_specialTies;
};

} // namespace hearsay
