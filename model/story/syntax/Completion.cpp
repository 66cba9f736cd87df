#include "story/syntax/Completion.h"

#include "story/forms/Clip.h"
#include "story/syntax/LineParser.h"
#include "story/wording/Wording.h"
#include <set>

namespace hearsay::syntax {
namespace {

Completion completionInText(const Token& text)
{
    const std::size_t brace = text.text.find_last_of("{}");
    if (brace == std::string::npos || text.text[brace] == '}')
        return {};
    Completion completion{text.text.substr(brace), {"{place}", "{time}"}};
    if (const std::size_t dot = completion.stem.find('.'); dot != std::string::npos) {
        for (const std::string& form : blankForms())
            completion.words.push_back(completion.stem.substr(0, dot + 1) + form + '}');
    }
    return completion;
}

void addWords(const Expectation& expected, Completion& completion,
              const std::function<std::vector<std::string>(Part)>& wordsFor)
{
    const auto add = [&](std::string_view word) {
        completion.words.push_back(std::string(word) + (expected.isCall ? "(" : ""));
    };
    const bool isRole = sortOfPart(expected.part).allowed != 0;
    if (expected.part == Part::Keyword) {
        if (tokensOf(expected.word).front().kind == Token::Kind::Word && expected.word != "_")
            add(expected.word);
    } else if (expected.part == Part::Clip) {
        std::ranges::for_each(clipVerbs, add);
    } else if (isRole && completion.stem.starts_with('@')) {
        for (const std::string& id : wordsFor(expected.part))
            add(spellingOfNamed(id));
    } else if (!isRole || expected.part == Part::Place) {
        for (const std::string& word : wordsFor(expected.part)) {
            if (const std::string spelling = spellingOfId(word); !expected.isCall || spelling == word)
                add(spelling);
        }
    }
}

} // namespace

Completion completionOf(std::string_view textSoFar, const std::function<std::vector<std::string>(Part)>& wordsFor)
{
    const Tree tree(textSoFar);
    const Line& line = tree.lines().back();
    if (line.text.find('#', line.tokens.back().end) != std::string::npos)
        return {};
    const Token& last = line.tokens[line.isEmpty() ? 0 : line.tokens.size() - 2];
    Completion completion;
    if (last.kind == Token::Kind::OpenText) {
        completion = completionInText(last);
    } else {
        const bool isUnfinished =
            last.end == line.text.size() && (last.isRole() || last.kind == Token::Kind::Word || last.is("@"));
        const std::size_t begins = isUnfinished ? last.offset : line.text.size();
        completion.stem = line.text.substr(begins);
        const Context above = tree.lines().size() > 1 ? (&line - 1)->context : Context();
        std::vector<std::pair<Part, std::string_view>> done;
        for (const Expectation& each : expectationsAfter(std::string_view(line.text).substr(0, begins), above)) {
            if (std::ranges::count(done, std::pair(each.part, each.word)) == 0)
                addWords(each, completion, wordsFor);
            done.emplace_back(each.part, each.word);
        }
    }
    const std::string& stem = completion.stem;
    if (std::ranges::count(completion.words, stem) > 0)
        return {stem};
    std::set<std::string> offered;
    std::erase_if(completion.words, [&](const std::string& word) {
        const bool fits = word.starts_with(stem) || (stem.starts_with('@') && word.starts_with("@\"" + stem.substr(1)));
        return !fits || !offered.insert(word).second;
    });
    return completion;
}

} // namespace hearsay::syntax
