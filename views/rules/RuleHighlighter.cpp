#include "rules/RuleHighlighter.h"

#include "story/rules/RuleParser.h"
#include "theme/Theme.h"

#include <QRegularExpression>

namespace hearsay {

RuleHighlighter::RuleHighlighter(QTextDocument* document) : QSyntaxHighlighter(document)
{
    connect(&Theme::shared(), &Theme::changed, this, &RuleHighlighter::rehighlight);
}

void RuleHighlighter::setFaults(std::map<int, Diagnostic> faults)
{
    std::map<int, Diagnostic> touched = std::exchange(m_faults, std::move(faults));
    touched.insert(m_faults.begin(), m_faults.end());
    for (const auto& [line, fault] : touched)
        rehighlightBlock(document()->findBlockByNumber(line));
}

void RuleHighlighter::highlightBlock(const QString& text)
{
    colourTokens(text);
    const auto fault = m_faults.find(currentBlock().blockNumber());
    if (fault == m_faults.end())
        return;
    const int first =
        std::clamp(static_cast<int>(fault->second.where.column) - 1, 0, std::max(0, static_cast<int>(text.size()) - 1));
    static const QRegularExpression endOfWord(R"([\s(),]|$)");
    for (int i = first; i < std::max<int>(static_cast<int>(text.indexOf(endOfWord, first + 1)), first + 1); ++i) {
        QTextCharFormat marked = format(i);
        marked.setFontUnderline(true);
        marked.setForeground(fault->second.severity == Severity::Error ? Theme::stress : Theme::star);
        setFormat(i, 1, marked);
    }
}

void RuleHighlighter::colourTokens(const QString& text)
{
    const std::string bytes = text.toStdString();
    const auto indexOf = [&](std::size_t offset) {
        return static_cast<int>(toQt(std::string_view(bytes).substr(0, offset)).size());
    };
    const auto colour = [&](std::size_t from, std::size_t to, const QColor& tint) {
        setFormat(indexOf(from), indexOf(to) - indexOf(from), tint);
    };
    std::optional<Line> line;
    try {
        line.emplace(bytes, Location());
    } catch (const InputError&) {
        return; // It is half typed, and the list of problems says how.
    }
    for (const Token& token : line->tokens()) {
        if (token.kind == Token::Kind::Variable || token.kind == Token::Kind::Named || token.kind == Token::Kind::Tale)
            colour(token.offset, token.end, Theme::ofKind("crush"));
        else if (token.kind == Token::Kind::Text)
            colour(token.offset, token.end, Theme::ofKind("friend"));
        else if (token.kind == Token::Kind::Number)
            colour(token.offset, token.end, Theme::ofKind("partner"));
        else if (token.kind == Token::Kind::End)
            colour(token.offset, bytes.size(), Theme::muted);
    }
    if (!line->isAtEnd() && !clauseOpenedBy(*line).empty())
        colour(line->peek().offset, line->peek().end, Theme::accent);
    static const QRegularExpression blank(R"(\{[\w.@?-]+\})");
    for (const QRegularExpressionMatch& match : blank.globalMatch(text))
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  Theme::ofKind("crush"));
}

} // namespace hearsay
