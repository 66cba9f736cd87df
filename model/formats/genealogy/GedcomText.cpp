#include "core/Text.h"
#include "formats/files/Encoding.h"
#include "formats/genealogy/FamilyTree.h"

#include <QString>

namespace hearsay {
namespace {

/// ANSEL puts an accent before its letter, and Unicode after. No common library decodes it.
QString fromAnsel(std::string_view bytes)
{
    constexpr std::u16string_view fromA1 = u"ŁØĐÞÆŒʹ·♭®±ƠƯʼ�ʻłøđþæœʺı£ð�ơư□■°ℓ℗©♯¿¡ß€����eoß";
    constexpr std::u16string_view fromE0 =
        u"\u0309\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030c\u030a\ufe20\ufe21\u0315\u030b\u0310"
        u"\u0327\u0328\u0323\u0324\u0325\u0333\u0332\u0326\u031c\u032e\ufe22\ufe23\u0338\ufffd\u0313\ufffd";
    constexpr qsizetype mostAccents = 3;
    QString text;
    QString accents;
    for (const unsigned char byte : bytes) {
        if (byte >= 0xe0) {
            if (accents.size() < mostAccents)
                accents += QChar(fromE0[byte - 0xe0]);
            continue;
        }
        const auto index = static_cast<std::size_t>(byte - 0xa1);
        text += QChar(byte < 0x80 ? char16_t{byte} : index < fromA1.size() ? fromA1[index] : u'\ufffd');
        if (byte >= ' ')
            text += accents;
        accents.resize(0);
    }
    return text.normalized(QString::NormalizationForm_C);
}

} // namespace

std::string gedcomText(std::string_view bytes, const std::string& file)
{
    try {
        return decodeText(bytes, file); // Many a file is UTF-8, whatever it declares.
    } catch (const InputError&) {
        const std::size_t at = bytes.find(" CHAR ");
        const std::string declared = at == std::string_view::npos ? "" : lowercase(bytes.substr(at + 6, 20));
        const auto declares = [&](std::string_view name) { return declared.starts_with(name); };
        if (declares("ansel"))
            return decodeText(fromAnsel(bytes).toStdString(), file);
        if (std::ranges::any_of(std::array{"ansi", "windows", "ibm windows", "latin1", "cp1252"}, declares))
            return Encoding{.name = "CP1252"}.decode(bytes, {file, 1});
        if (declares("ibmpc") || declares("ibm pc"))
            return Encoding{.name = "CP437"}.decode(bytes, {file, 1});
        throw;
    }
}

} // namespace hearsay
