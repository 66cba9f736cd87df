#pragma once

#include "core/Diagnostics.h"

#include <QSyntaxHighlighter>

namespace hearsay {

/// Colours rule text by the parser's own tokens, and underlines what is at fault.
class RuleHighlighter : public QSyntaxHighlighter {
public:
    explicit RuleHighlighter(QTextDocument* document);

    /// By line, from 0.
    void setFaults(std::map<int, Diagnostic> faults);

protected:
    void highlightBlock(const QString& text) override;

private:
    void colourTokens(const QString& text);

    std::map<int, Diagnostic> m_faults;
};

} // namespace hearsay
