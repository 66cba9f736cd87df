#include "rules/RuleText.h"

#include "rules/Completions.h"
#include "scenario/editing/RuleEdits.h"
#include "story/syntax/LineParser.h"
#include "story/syntax/Renaming.h"
#include "theme/Theme.h"

#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QTextCursor>

namespace hearsay {
namespace {

/// Where, in the later text, the change to it ends.
qsizetype endOfChange(const QString& earlier, const QString& later)
{
    const qsizetype head = std::ranges::mismatch(earlier, later).in1 - earlier.begin();
    const qsizetype tail =
        std::mismatch(earlier.rbegin(), earlier.rend() - head, later.rbegin(), later.rend() - head).first
        - earlier.rbegin();
    return later.size() - tail;
}

/// From 0.
std::optional<int> lineOfRule(const syntax::Tree& tree, const std::string& name)
{
    for (const syntax::Block block : tree.blocks()) {
        if (block.front().context.block == syntax::Clause::Rule && nameOfBlock(block) == name)
            return static_cast<int>(block.data() - tree.lines().data());
    }
    return std::nullopt;
}

} // namespace

void RuleText::componentComplete()
{
    m_highlighter = new RuleHighlighter(&page());
    connect(this, &RuleText::sourceChanged, this, &RuleText::takeSource);
    connect(m_workspace->document(), &Document::replaced, this, &RuleText::takeSource);
    connect(m_workspace->document(), &Document::edited, this, [this](const Edit& edit) {
        if (m_isTyping || !alters<&Scenario::rules>(edit))
            return;
        const QString before = m_text;
        takeSource();
        emit cursorWanted(static_cast<int>(endOfChange(before, m_text)));
    });
    connect(m_workspace->problems(), &Problems::changed, this, &RuleText::showFaults);
    takeSource();
}

void RuleText::takeSource()
{
    m_excerpt = {};
    for (const Pack& pack : m_workspace->packs()) {
        for (RuleExcerpt& rule : m_builtIn.isEmpty() ? std::vector<RuleExcerpt>() : excerptsOf(pack.text)) {
            if (toQt(rule.name) == m_builtIn)
                m_excerpt = std::move(rule);
        }
    }
    m_text =
        toQtList(m_builtIn.isEmpty() ? Problems::ruleLinesOf(m_workspace->document()->scenario()) : m_excerpt.lines)
            .join('\n');
    m_typedUpTo = -1;
    dropSuggestions();
    emit textChanged();
    showFaults();
}

std::optional<int> RuleText::lineOf(const Location& where) const
{
    if (m_builtIn.isEmpty())
        return Problems::entryOf(where, "rules");
    return where.line >= m_excerpt.firstLine ? std::optional(static_cast<int>(where.line - m_excerpt.firstLine))
                                             : std::nullopt;
}

void RuleText::showFaults()
{
    std::map<int, Diagnostic> faults;
    for (const Diagnostic& fault : m_workspace->problems()->all()) {
        if (const std::optional<int> line = m_builtIn.isEmpty() ? lineOf(fault.where) : std::nullopt)
            faults.emplace(*line, fault);
    }
    m_highlighter->setFaults(std::move(faults));
}

void RuleText::type(const QString& text)
{
    // The editor hands back plain spaces and line ends for their odder kinds, which is no edit.
    const auto plain = [](QString any) {
        return any.replace(QChar::Nbsp, ' ')
            .replace(QChar::LineSeparator, '\n')
            .replace(QChar::ParagraphSeparator, '\n');
    };
    if (!m_builtIn.isEmpty() || plain(text) == plain(m_text))
        return;
    Document& document = *m_workspace->document();
    const qsizetype end = endOfChange(m_text, text);
    const qsizetype growth = text.size() - m_text.size();
    const bool startsWord = growth == 1 && end > 1 && text[end - 1].isSpace() && !text[end - 2].isSpace();
    if (std::abs(growth) != 1 || std::abs(end - growth - m_typedUpTo) > 0 || startsWord)
        document.endGesture();
    m_typedUpTo = end;
    m_text = text;
    const QScopedValueRollback typing(m_isTyping, true);
    document.change(
        [&](Scenario& scenario) {
            scenario.rules.clear();
            for (const QString& line : text.isEmpty() ? QStringList() : text.split('\n'))
                scenario.rules.push_back(line.toStdString());
        },
        QStringLiteral("rules"));
    emit textChanged();
}

QString RuleText::lineUpTo(int cursor) const
{
    const QTextBlock block = page().findBlock(cursor);
    return block.text().left(cursor - block.position());
}

void RuleText::suggest(int cursor, bool isAskedFor)
{
    const bool mayBeWanted = isAskedFor || (cursor == m_typedUpTo && !page().characterAt(cursor).isLetter());
    const syntax::Completion completion = mayBeWanted && m_builtIn.isEmpty()
                                              ? completionOf(m_text.left(cursor), m_workspace->document()->scenario(),
                                                             m_workspace->problems()->vocabulary())
                                              : syntax::Completion();
    m_stem = toQt(completion.stem);
    setCompletions(isAskedFor || m_stem.size() >= 2 || m_stem == "@" ? toQtList(completion.words) : QStringList());
}

void RuleText::setCompletions(const QStringList& completions)
{
    if (std::exchange(m_completions, completions) != completions)
        emit completionsChanged();
}

void RuleText::complete(int cursor, int index)
{
    const QString word = m_completions.value(index);
    QTextCursor stem(&page());
    stem.setPosition(cursor - static_cast<int>(m_stem.size()));
    stem.setPosition(cursor, QTextCursor::KeepAnchor);
    stem.insertText(word);
    dropSuggestions();
}

void RuleText::breakLine(int cursor)
{
    static const QRegularExpression indentation(R"(^ *)");
    const QString line = lineUpTo(cursor);
    QTextCursor at(&page());
    at.setPosition(cursor);
    at.insertText('\n'
                  + (syntax::parseLine(line.toStdString(), {}).context.block == syntax::Clause::Rule
                         ? QStringLiteral("  ")
                     : line.trimmed().isEmpty() ? QString()
                                                : indentation.match(line).captured()));
}

QStringList RuleText::templates() const
{
    QStringList titles;
    for (const RuleExcerpt& rule : excerptsOf(m_workspace->ruleTemplates()))
        titles << toQt(rule.caption);
    return titles;
}

void RuleText::addTemplate(int index)
{
    RuleExcerpt rule = excerptsOf(m_workspace->ruleTemplates()).at(index);
    const syntax::Tree own(m_workspace->document()->scenario().rules);
    std::string free = rule.name;
    for (int number = 2; lineOfRule(own, free); ++number)
        free = rule.name + '-' + std::to_string(number);
    rule.lines = withRuleRenamed(syntax::Tree(rule.lines), rule.name, free);
    append(rule);
}

void RuleText::copyBuiltIn()
{
    RuleExcerpt rule = m_excerpt;
    rule.lines.push_back("  guarded  # "
                         + tr("It leaves the player free, and keeps children out of romances.").toStdString());
    if (reveal(m_builtIn) && !m_builtIn.isEmpty())
        append(rule);
}

void RuleText::append(const RuleExcerpt& rule)
{
    setProperty("builtIn", QString());
    m_workspace->document()->change([&](Scenario& scenario) { edits::appendRule(scenario, rule.lines); });
}

bool RuleText::reveal(const QString& rule)
{
    if (const std::optional<int> line =
            lineOfRule(syntax::Tree(Problems::ruleLinesOf(m_workspace->document()->scenario())), rule.toStdString())) {
        revealLine(*line);
        return true;
    }
    setProperty("builtIn", QString(rule));
    if (m_excerpt.name.empty())
        setProperty("builtIn", QString());
    return !m_builtIn.isEmpty();
}

void RuleText::revealLine(int line)
{
    setProperty("builtIn", QString());
    const QTextBlock block = page().findBlockByNumber(line);
    emit cursorWanted(block.isValid() ? block.position() + block.length() - 1 : 0);
}

} // namespace hearsay
