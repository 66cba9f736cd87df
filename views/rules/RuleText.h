#pragma once

#include "document/Workspace.h"
#include "rules/RuleHighlighter.h"
#include "story/syntax/Excerpts.h"

#include <QQmlParserStatus>
#include <QQuickTextDocument>

namespace hearsay {

/// What the rule editor holds: the author's own rules, which are the scenario's lines, or one built-in rule to read.
class RuleText : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(QQuickTextDocument* page MEMBER m_page REQUIRED)
    Q_PROPERTY(QString builtIn MEMBER m_builtIn NOTIFY sourceChanged)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged)
    Q_PROPERTY(QStringList templates READ templates CONSTANT)
    Q_PROPERTY(QStringList completions MEMBER m_completions NOTIFY completionsChanged)

public:
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }
    [[nodiscard]] QTextDocument& page() const { return *m_page->textDocument(); }
    /// The line shown, from 0, of a place in the rules. Unset if it is not shown.
    [[nodiscard]] std::optional<int> lineOf(const Location& where) const;
    /// Empty for the author's own rules.
    [[nodiscard]] const RuleExcerpt& excerpt() const { return m_excerpt; }
    [[nodiscard]] QStringList templates() const;

    /// A word is one undo step.
    Q_INVOKABLE void type(const QString& text);
    Q_INVOKABLE void suggest(int cursor, bool isAskedFor);
    Q_INVOKABLE void dropSuggestions() { setCompletions({}); }
    Q_INVOKABLE void complete(int cursor, int index);
    Q_INVOKABLE void breakLine(int cursor);
    Q_INVOKABLE void addTemplate(int index);
    /// A copy of the built-in rule joins the author's own, and takes its place.
    Q_INVOKABLE void copyBuiltIn();
    /// The author's version if there is one. False if no rule has the name.
    Q_INVOKABLE bool reveal(const QString& rule);
    Q_INVOKABLE void revealLine(int line);

signals:
    void sourceChanged();
    void textChanged();
    void completionsChanged();
    void cursorWanted(int position);

private:
    void takeSource();
    void showFaults();
    void append(const RuleExcerpt& rule);
    void setCompletions(const QStringList& completions);
    [[nodiscard]] QString lineUpTo(int cursor) const;

    Workspace* m_workspace = nullptr;
    QQuickTextDocument* m_page = nullptr;
    RuleHighlighter* m_highlighter = nullptr;
    QString m_builtIn;
    RuleExcerpt m_excerpt;
    QString m_text;
    bool m_isTyping = false;
    qsizetype m_typedUpTo = -1;
    QString m_stem; ///< What a completion would take the place of.
    QStringList m_completions;
};

} // namespace hearsay
