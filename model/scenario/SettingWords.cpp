#include "scenario/SettingWords.h"

#include "core/Text.h"
#include "scenario/Scenario.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace hearsay {

namespace {

/// Empty if there is no such setting.
const SettingWords::Words& builtInWordsOf(std::string_view setting)
{
    static const auto settings = [] {
        static constexpr std::pair<std::string_view, std::string_view> files[]{
#include <Settings.inc>
        };
        std::map<std::string, SettingWords::Words, std::less<>> read;
        for (const auto& [path, text] : files)
            read.emplace(path, nlohmann::json::parse(text).get<SettingWords::Words>());
        return read;
    }();
    static const SettingWords::Words none;
    const auto found = settings.find(":/resources/settings/" + std::string(setting) + ".json");
    return found == settings.end() ? none : found->second;
}

} // namespace

SettingWords::SettingWords(std::string_view setting) : m_words(builtInWordsOf(setting))
{
    const Words& plain = builtInWordsOf(settingNames.front());
    m_words.insert(plain.begin(), plain.end());
}

SettingWords::SettingWords(const Scenario& scenario) : SettingWords(scenario.setting)
{
    for (const auto& [word, text] : scenario.words)
        m_words[word] = text;
}

std::vector<std::string_view> SettingWords::choicesFor(std::string_view word) const
{
    const auto found = m_words.find(word);
    std::vector<std::string_view> choices;
    for (const auto part : std::views::split(found == m_words.end() ? std::string_view() : found->second, '|')) {
        if (const std::string_view choice = trimmed({part.begin(), part.end()}); !choice.empty())
            choices.push_back(choice);
    }
    return choices;
}

std::string SettingWords::oneFor(std::string_view word, Random luck) const
{
    const std::vector<std::string_view> choices = choicesFor(word);
    return choices.empty() ? "" : std::string(luck.with(word).oneOf(choices));
}

bool SettingWords::hasTone(std::string_view tone) const
{
    return std::ranges::count(choicesFor("tone"), tone) > 0;
}

} // namespace hearsay
