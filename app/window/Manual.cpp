#include "window/Manual.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>
#include <QToolTip>

namespace hearsay {

namespace {

/// Markdown leaves paragraphs and cells close together, and pictures at their full size.
void typeset(QTextDocument& page, qreal pixelRatio)
{
    constexpr qreal widestPicture = 690;
    page.setDocumentMargin(20);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(QColor(128, 128, 128, 40));
            format.setNonBreakableLines(false);
        } else if (QTextCursor(block).currentTable() == nullptr) {
            format.setTopMargin(format.headingLevel() > 0 ? 18 : block.textList() != nullptr ? 5 : 10);
            format.setBottomMargin(block.textList() != nullptr ? 5 : 10);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (table == nullptr)
            continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorderBrush(QColor(128, 128, 128, 110));
        format.setCellPadding(5);
        format.setTopMargin(10);
        table->setFormat(format);
    }
    for (const QTextFormat& format : page.allFormats()) {
        if (!format.isImageFormat())
            continue;
        const QString name = format.toImageFormat().name();
        QImage picture(":/docs/" + name);
        const qreal width = std::min<qreal>(widestPicture, picture.width());
        picture = picture.scaledToWidth(qRound(width * pixelRatio), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(pixelRatio);
        page.addResource(QTextDocument::ImageResource, QUrl(name), picture);
    }
}

} // namespace

void Manual::show(const QString& page)
{
    QFile file(":/docs/" + page + ".md");
    if (!file.open(QIODevice::ReadOnly))
        return;
    if (!m_browser) {
        m_browser = std::make_unique<QTextBrowser>();
        m_browser->setWindowTitle(tr("Hearsay manual"));
        m_browser->setAttribute(Qt::WA_QuitOnClose, false);
        m_browser->setOpenLinks(false);
        m_browser->resize(760, 680);
        connect(m_browser.get(), &QTextBrowser::anchorClicked, this, &Manual::follow);
    }
    m_browser->document()->setLayoutEnabled(false); // Or a whole table is laid out again for each of its cells.
    m_browser->setMarkdown(QString::fromUtf8(file.readAll()));
    typeset(*m_browser->document(), m_browser->devicePixelRatio());
    m_browser->document()->setLayoutEnabled(true);
    m_browser->show();
    m_browser->raise();
}

void Manual::follow(const QUrl& link)
{
    if (!link.path().isEmpty() && !QFile::exists(":/docs/" + link.path())) {
        QToolTip::showText(QCursor::pos(), tr("That is in Hearsay's source: %1").arg(link.path().remove("../")));
        return;
    }
    show(QFileInfo(link.path()).baseName());
    static const QRegularExpression punctuation(R"([^\w -])");
    const QTextDocument& text = *m_browser->document();
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && block.text().toLower().remove(punctuation).replace(' ', '-') == link.fragment()) {
            m_browser->moveCursor(QTextCursor::End); // From below, the heading comes to the top.
            m_browser->setTextCursor(QTextCursor(block));
            return;
        }
    }
}

} // namespace hearsay
