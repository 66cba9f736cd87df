#include "formats/notes/KinInProse.h"

#include "scenario/EverydayWords.h"

#include <QRegularExpression>

namespace hearsay::notes {
namespace {

/// Whether the pattern is found, and the words that it captures are of kinship.
bool capturesKin(const QRegularExpression& pattern, const QString& text)
{
    const QRegularExpressionMatch found = pattern.match(text);
    return found.hasMatch() && mentionsKin(found.captured(1).toStdString());
}

QRegularExpression around(const char* before, const char* after)
{
    return QRegularExpression(QString(R"(%1((?:[\w-]+ )??[\w-]+)%2)").arg(before, after),
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

std::vector<Link> kinNamedIn(const Remark& remark, const Links& links)
{
    static const QRegularExpression sisterOf =
        around(R"((?:^|[.,] |\b(?:is|was|and|as) )(?:the |an? )?)", " (?:of|to) $");
    static const QRegularExpression herSister = around(R"(\b(?:her|his|their|my) )", "(?:,| is| was)? $");
    static const QRegularExpression thenHerSister =
        around("^(?:,| is| was| \\() ?(?:her|his|their|my) ", R"((?:[.,;)]|$| and\b| who\b))");
    static const QRegularExpression is(R"((?:,|\b(?:is|was)) $)");
    static const QRegularExpression possession = around("^['’]s? ", R"((?:[.,;)]|$| and\b| who\b))");
    constexpr qsizetype near = 60;
    const std::string text = remark.whole();
    std::vector<Link> kin;
    if (!Links::areIn(text))
        return kin;
    QString before = QString::fromUtf8(Links::before(text));
    for (const auto& [link, rest] : links.piecesOf(text)) {
        const QString after = QString::fromUtf8(rest);
        before = before.right(near);
        if (capturesKin(sisterOf, before) || capturesKin(herSister, before) || capturesKin(thenHerSister, after)
            || (before.contains(is) && capturesKin(possession, after)))
            kin.push_back(link);
        before = after;
    }
    return kin;
}

} // namespace hearsay::notes
