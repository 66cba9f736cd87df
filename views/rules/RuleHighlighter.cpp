#include "rules/RuleHighlighter.h"

#include "story/syntax/LineParser.h"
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
    // A block's state is the context that it leaves.
    const int state = previousBlockState();
    const syntax::Context above =
        state < 0 ? syntax::Context()
                  : syntax::Context{static_cast<syntax::Clause>(state >> 8), static_cast<syntax::Clause>(state & 0xff)};
    const syntax::Line line = syntax::parseLine(bytes, above);
    setCurrentBlockState(static_cast<int>(line.context.block) << 8 | static_cast<int>(line.context.clause));

    using enum syntax::Token::Kind;
    for (const syntax::Token& token : line.tokens) {
        if (line.opensClause && &token == line.tokens.data())
            colour(token.offset, token.end, Theme::accent);
        else if (token.kind == Variable || token.kind == Named || token.kind == ClaimVariable)
            colour(token.offset, token.end, Theme::ofKind("crush"));
        else if (token.kind == Text || token.kind == OpenText)
            colour(token.offset, token.end, Theme::ofKind("friend"));
        else if (token.kind == Number)
            colour(token.offset, token.end, Theme::ofKind("partner"));
        else if (token.kind == End)
            colour(token.offset, bytes.size(), Theme::muted);
    }
    forEachNode(line, [&](const syntax::Node& node) {
        if (node.part == syntax::Part::Blank)
            colour(node.offset, node.end, Theme::ofKind("crush"));
    });
}

} // namespace hearsay
