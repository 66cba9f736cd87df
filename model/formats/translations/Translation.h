#pragma once

#include "speech/Turn.h"
#include "story/rules/RuleBook.h"
#include "story/telling/Story.h"
#include "story/wording/Narrator.h"

namespace hearsay {

/// Tells again in another language what has been told. It works from a line's id and arguments, so it alters no run.
class Translation {
public:
    Translation() = default;
    /// From the text of a `.po` file. Throws `InputError`, also if a wording has a blank that nothing would fill.
    Translation(std::string_view catalogue, const Society& society, const RuleBook& book);

    /// With its speech.
    [[nodiscard]] Story of(Story story, const Society& society, const ClaimWordings& claims) const;
    /// If its line is not translated and its claim is, it is just that claim.
    [[nodiscard]] Turn of(Turn turn, const Society& society, const ClaimWordings& claims) const;
    /// As part of a sentence.
    [[nodiscard]] std::string of(const Claim& claim, const Society& society, const ClaimWordings& claims,
                                 Address address = {}) const;

private:
    /// Nothing if the line is not translated.
    [[nodiscard]] std::optional<std::string> fill(const std::string& line, std::span<const Argument> arguments,
                                                  const Society& society, const ClaimWordings& claims,
                                                  Address address) const;
    [[nodiscard]] std::optional<std::string> fill(const Claim& claim, const Society& society,
                                                  const ClaimWordings& claims, Address address) const;
    [[nodiscard]] std::string termFor(const std::string& text) const;

    std::map<std::string, std::string> m_lines; ///< By id.
    std::map<std::string, std::string> m_terms; ///< Names and words, by their English.
};

} // namespace hearsay
