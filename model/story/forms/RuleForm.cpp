#include "story/forms/RuleForm.h"

namespace hearsay {

std::string sentenceOf(const RuleForm& form, bool isSo,
                       const std::function<std::optional<std::string>(std::string_view)>& wordsFor)
{
    std::string sentence;
    std::size_t optionalFrom = 0;
    bool lacksPart = false;
    for (std::size_t at = 0; at < form.sentence.size(); ++at) {
        const char letter = form.sentence[at];
        if (letter == '[') {
            optionalFrom = sentence.size();
            lacksPart = false;
        } else if (letter == ']') {
            sentence.resize(lacksPart ? optionalFrom : sentence.size());
        } else if (letter == '{') {
            const std::string_view blank = form.sentence.substr(at + 1, form.sentence.find('}', at) - at - 1);
            at += blank.size() + 1;
            if (const std::size_t bar = blank.find('|'); bar != std::string_view::npos)
                sentence += isSo ? blank.substr(0, bar) : blank.substr(bar + 1);
            else if (const std::optional<std::string> words = wordsFor(blank))
                sentence += *words;
            else
                lacksPart = true;
        } else {
            sentence += letter;
        }
    }
    return sentence;
}

} // namespace hearsay
