#include "formats/files/Files.h"
#include "formats/files/Backup.h"
#include "formats/files/LineReader.h"
#include "formats/files/OutputFile.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <fcntl.h>
#include <iostream>
#include <sstream>
#include <sys/xattr.h>

namespace filesTest {

using namespace hearsay;
using namespace hearsay::test;

class FilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    static std::string warningOnWriting(std::string_view text)
    {
        std::ostringstream warnings;
        writeKeepingBackup("out", text, warnings);
        return warnings.str();
    }

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(QDir::setCurrent(m_folder->path()));
    }

    void everyEncodingWithAMarkReadsAlike()
    {
        const QString line = QString::fromUtf8("Zoë \u0a0a\u0a00 😀,");
        const QString text = line + "\r\n\n" + line.repeated(20'000) + "\n" + line;
        using enum QStringConverter::Encoding;
        for (const QStringConverter::Encoding encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            writeWhole("text", QByteArray(encode(text)).toStdString());
            QVERIFY(readText("text") == text.toStdString());
            QStringList lines;
            for (LineReader reader("text"); reader.next();)
                lines << QString::fromUtf8(reader.text());
            QVERIFY(lines == (QStringList{line, "", line.repeated(20'000), line}));
        }
        VERIFY_CONTAINS(errorFrom([] { std::ignore = decodeText({"\xff\xfe\n\0\0\xd8", 6}, "f"); }),
                        "f:2: this is not UTF-8");
    }

    void anOutputReplacesItsFileOnlyWhenWhole()
    {
        writeWhole("real", "earlier");
        QFile::setPermissions("real", QFile::ReadOwner | QFile::WriteOwner);
        const QFile::Permissions permissions = QFile::permissions("real");
        QVERIFY(QFile::link("real", "link"));
        OutputFile("link").write(std::string(100'000, 'x'));
        QCOMPARE(readText("real"), "earlier");
        writeWhole("link", "later");
        QCOMPARE(readText("real"), "later");
        QCOMPARE(QFile::permissions("real"), permissions);
        QCOMPARE(QDir().entryList(QDir::Files | QDir::Hidden), (QStringList{"link", "real"}));
    }

    void anOpenDescriptorIsAppendedToAtOnce()
    {
        writeWhole("log", "earlier\n");
        const Descriptor log(open("log", O_WRONLY | O_APPEND), "log");
        OutputFile output("/dev/fd/" + std::to_string(log.number()));
        output.write("later\n");
        QCOMPARE(readText("log"), "earlier\nlater\n");
    }

    void aFailureGivesTheSystemsReason()
    {
        VERIFY_CONTAINS(errorFrom([] { writeWhole("/dev/full", "x"); }), "No space left");
        VERIFY_CONTAINS(errorFrom([] { writeWhole("nowhere/out", "x"); }), "No such file");
        VERIFY_CONTAINS(errorFrom([] { std::ignore = readText("."); }), "it is a folder");
    }

    void aSecondWriterIsRefusedUntilTheFirstIsDone()
    {
        OutputFile first("runs.csv");
        VERIFY_CONTAINS(errorFrom([] { writeWhole("./runs.csv", "second"); }), "another command is writing it");
        writeWhole("other.csv", "is free");
        first.commit();
        writeWhole("runs.csv", "third");
        QCOMPARE(readText("runs.csv"), "third");
    }

    void whatAPersonWroteIsKeptEachTime()
    {
        QCOMPARE(warningOnWriting("first"), "");
        for (const std::string backup : {"out.bak", "out.bak2"}) {
            QFile edited("out");
            QVERIFY(edited.open(QIODevice::Append) && edited.write(", edited") > 0 && edited.flush());
            VERIFY_CONTAINS(warningOnWriting("first"), "kept as " + backup + '\n');
            QCOMPARE(readText(backup), "first, edited");
        }
    }

    void ownOutputNeedsNoBackup()
    {
        GuardedFile file("out", std::cerr);
        for (int piece = 0; piece < 3; ++piece)
            file.write(std::string(50'000, 'x'));
        file.commit();
        if (listxattr("out", nullptr, 0) <= 0 && setxattr("out", "user.test", "x", 1, 0) != 0)
            QSKIP("This file system keeps no marks.");
        QCOMPARE(warningOnWriting("second"), "");
    }
};

const Suite<FilesTest> suite;

} // namespace filesTest

#include "FilesTest.moc"
