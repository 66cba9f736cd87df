#include "society/Lexicon.h"

namespace hearsay {

Lexicon::Lexicon()
{
    for (const std::string_view text : words::builtIn)
        intern(text);
    (*this)[words::meet] = {.isMutual = true, .interest = 0};
    (*this)[words::tell] = {.interest = 0};
}

Word Lexicon::intern(std::string_view text)
{
    if (const Word known = find(text))
        return known;
    m_texts.emplace_back(text);
    m_meanings.emplace_back();
    return m_words.emplace(text, Word(m_texts.size() - 1)).first->second;
}

Word Lexicon::find(std::string_view text) const
{
    const auto found = m_words.find(text);
    return found == m_words.end() ? Word() : found->second;
}

} // namespace hearsay
