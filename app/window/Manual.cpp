#include "window/Manual.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hearsay {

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
        connect(m_browser.get(), &QTextBrowser::anchorClicked, this,
                [this](const QUrl& link) { show(QFileInfo(link.path()).baseName()); });
    }
    static const QRegularExpression picture(R"(!\[[^\]]*\]\([^)]*\))");
    m_browser->setMarkdown(QString::fromUtf8(file.readAll()).remove(picture));
    m_browser->document()->setDocumentMargin(20);
    m_browser->show();
    m_browser->raise();
}

} // namespace hearsay
