#include "support/Suite.h"
#include "views/Driver.h"
#include "window/Manual.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QSignalSpy>
#include <QTextBlock>

namespace helpTest {

using namespace hearsay;
using namespace hearsay::test;

class HelpTest : public Driver {
    Q_OBJECT

    static QTextBrowser* browser()
    {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* found = qobject_cast<QTextBrowser*>(widget))
                return found;
        }
        return nullptr;
    }

private slots:
    void aPageIsNotLaidOutAgainForEachParagraph()
    {
        Manual manual;
        manual.show("README");
        const QSignalSpy layouts(browser()->document()->documentLayout(), &QAbstractTextDocumentLayout::update);
        const QFileInfoList pages = QDir(":/docs").entryInfoList({"*.md"});
        QVERIFY(pages.size() > 10);
        for (const QFileInfo& page : pages) {
            const qsizetype before = layouts.size();
            manual.show(page.baseName());
            VERIFY_BETWEEN(layouts.size() - before, 1, 5);
            QVERIFY(browser()->document()->size().height() > 300);
        }
    }

    void aLinkLeadsToItsHeading()
    {
        Manual manual;
        manual.show("README");
        emit browser() -> anchorClicked(QUrl("performance.md#editing"));
        QCOMPARE(browser()->textCursor().block().text(), "Editing");
        QTRY_VERIFY(browser()->cursorRect().top() >= 0 && browser()->cursorRect().top() < 60);
    }
};

const Suite<HelpTest, QApplication> suite;

} // namespace helpTest

#include "HelpTest.moc"
