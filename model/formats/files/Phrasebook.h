#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hearsay {

/// Wordings that are kept as data, in lines of `heading key => value`.
class Phrasebook {
public:
    struct Entry {
        std::string key;
        std::string value;
    };
    using Fillings = std::map<std::string_view, std::string>;

    explicit Phrasebook(const std::string& path);

    /// In the order written.
    [[nodiscard]] std::span<const Entry> under(std::string_view heading) const;
    /// Empty if there is no such entry.
    [[nodiscard]] std::string find(std::string_view heading, std::string_view key) const;

private:
    std::map<std::string, std::vector<Entry>, std::less<>> m_entries;
};

/// With each `{blank}` filled. What fills one stays text, and is not read for more.
[[nodiscard]] std::string filledIn(std::string_view wording, const Phrasebook::Fillings& fillings);

} // namespace hearsay
