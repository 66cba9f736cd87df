#include "formats/translations/Catalogue.h"

#include "core/Text.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace catalogueTest {

using namespace hearsay;
using namespace hearsay::test;

/// Such as "yes=ja no=nein".
std::string entriesIn(const std::string& text)
{
    Texts entries;
    for (const CatalogueEntry& entry : parseCatalogue(text, "f"))
        entries.push_back(entry.source + '=' + entry.translation);
    return joined(entries, " ");
}

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void escapesAreThoseOfC()
    {
        QCOMPARE(entriesIn(R"(msgid "a" msgstr "\303\204 \xc3" "\xA4 \1011 \a\v\\n")"), "a=Ä ä A1 \a\v\\n");
        QCOMPARE(entriesIn("msgid \"a\"\nmsgstr \"b\\\nc\" # A remark.\n"), "a=bc");
    }

    void aFlagBelongsToTheNextEntryAlone()
    {
        const std::string live = "msgid \"a\"\nmsgstr \"b\"\n";
        QCOMPARE(entriesIn("#, fuzzy\n#~| msgid \"w\"\n#~ msgid \"x\"\n#~ msgstr \"y\"\n\n" + live), "a=b");
        QCOMPARE(entriesIn("#, fuzzy\nmsgid \"\"\nmsgstr \"x\"\n" + live), "a=b");
        QCOMPARE(entriesIn("# fuzzy\n#, not-fuzzy\n" + live), "a=b");
        QCOMPARE(entriesIn("#, c-format,fuzzy\n#| msgid \"w\"\n" + live), "");
    }

    void theFirstPluralFormIsTheTranslation()
    {
        QCOMPARE(entriesIn(R"(msgid "a" msgid_plural "as" msgstr[0] "b" msgstr [1] "bs")"), "a=b");
    }

    void aFaultIsNamedWithItsLine()
    {
        for (const auto& [text, message] : {std::pair<std::string, std::string>("\\q\"", "f:2: this backslash"),
                                            {"\\344\"", "f:2: the bytes"},
                                            {"b\n\"", "f:2: a text stands in double quotes"},
                                            {"b\"\nmsgid \"a\" msgstr \"c\"", "f:3: \"a\" has an entry already"}}) {
            const std::string file = "msgid \"a\"\nmsgstr \"" + text;
            VERIFY_CONTAINS(errorFrom([&] { entriesIn(file); }), message);
        }
    }

    void whatIsWrittenIsReadBack()
    {
        QVERIFY(holdsForRandom(300, [](Random random) {
            const Texts pieces{"a", "\\", "\"", "\n", "\r", "\t", "ë", "#~", "101", "x41", "msgid "};
            std::string text = "b";
            for (auto count = random.below(8); count > 0; --count)
                text += random.oneOf(pieces);
            return entriesIn(templateText(std::array{CatalogueEntry{text, text, text, text}})) == text + '=' + text;
        }));
    }
};

const Suite<CatalogueTest> suite;

} // namespace catalogueTest

#include "CatalogueTest.moc"
