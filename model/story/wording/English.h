#pragma once

#include <string>
#include <string_view>

// Sentences for the author's own words, where they have given no wording. `{A}` and `{B}` stand for the people.
namespace hearsay {

/// From a verb in any tense, a phrase that begins with one, or a noun.
[[nodiscard]] std::string sentenceOfDeed(std::string_view phrase, bool hasTarget, bool isMutual);
[[nodiscard]] std::string sentenceOfTie(std::string_view phrase, bool isOneWay);
/// What follows a name, made to follow "you": " is ill" becomes " are ill".
[[nodiscard]] std::string afterYou(std::string_view rest);

} // namespace hearsay
