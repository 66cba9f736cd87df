#include "formats/syntax/Xml.h"

#include "core/Limits.h"
#include "core/Text.h"

#define XML_DTD // Declares the functions that bound entities.
#include <expat.h>
#include <memory>

namespace hearsay {

void XmlReader::guard(void* self, const auto& handle)
{
    XmlReader& reader = *static_cast<XmlReader*>(self);
    try {
        if (!reader.m_failure)
            handle(reader);
    } catch (...) {
        reader.m_failure = std::current_exception();
        XML_StopParser(reader.m_parser, XML_FALSE);
    }
}

void XmlReader::read(std::string_view bytes, std::string_view root)
{
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr), XML_ParserFree);
    m_parser = parser.get();
    m_root = root;
    XML_SetUserData(m_parser, this);
    XML_SetBillionLaughsAttackProtectionActivationThreshold(m_parser, limits::fileMegabytes << 20);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(m_parser, 1.5F);
    XML_SetElementHandler(
        m_parser,
        [](void* self, const char* name, const char** attributes) {
            guard(self, [&](XmlReader& reader) { reader.begin(name, attributes); });
        },
        [](void* self, const char*) { guard(self, [](XmlReader& reader) { reader.end(); }); });
    XML_SetCharacterDataHandler(m_parser, [](void* self, const char* text, int size) {
        static_cast<XmlReader*>(self)->m_text.append(text, size);
    });
    const std::size_t blanks =
        std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size()); // XML allows none before its first line.
    m_line = static_cast<std::size_t>(std::ranges::count(bytes.substr(0, blanks), '\n'));
    if (XML_Parse(m_parser, bytes.data() + blanks, static_cast<int>(bytes.size() - blanks), XML_TRUE) == XML_STATUS_OK)
        return;
    if (m_failure)
        std::rethrow_exception(m_failure);
    const XML_Error error = XML_GetErrorCode(m_parser);
    if (error == XML_ERROR_AMPLIFICATION_LIMIT_BREACH)
        throw InputError(where(), "what its entities expand to is " + overLimit(limits::fileMegabytes, "MB"));
    const bool mayBeEncoding = error == XML_ERROR_INVALID_TOKEN || error == XML_ERROR_UNKNOWN_ENCODING
                               || error == XML_ERROR_INCORRECT_ENCODING;
    throw InputError(
        where(),
        std::string("this is not valid XML: ") + XML_ErrorString(error)
            + (mayBeEncoding ? ". Look for a bare & or <, and save the file with the encoding that its first line names"
                             : ""));
}

void XmlReader::begin(const char* name, const char** attributes)
{
    std::string_view element = name;
    element.remove_prefix(element.find(':') + 1);
    if (m_path.empty() && element != m_root)
        throw InputError(where(), "expected <" + std::string(m_root) + ">, not <" + std::string(element) + '>');
    if (m_path.size() == limits::nesting)
        throw InputError(where(), "this is " + overLimit(limits::nesting, "levels of nesting"));
    m_path.emplace_back(element);
    m_attributes = attributes;
    m_textAbove.swap(m_text);
    m_text.clear();
    open(element);
}

void XmlReader::end()
{
    close(m_path.back(), m_text);
    m_path.pop_back();
    m_text.clear();
}

std::string_view XmlReader::attribute(std::string_view name) const
{
    for (const char** each = m_attributes; *each != nullptr; each += 2) {
        if (name == *each)
            return each[1];
    }
    // A file may bind a namespace to any prefix: "rel:id" is "r:id".
    const std::size_t colon = name.find(':');
    for (const char** each = m_attributes; colon != std::string_view::npos && *each != nullptr; each += 2) {
        if (const std::string_view other = *each; other.ends_with(name.substr(colon)) && !other.starts_with("xmlns:"))
            return each[1];
    }
    return {};
}

std::string_view XmlReader::required(std::string_view name) const
{
    const std::string_view value = attribute(name);
    if (value.empty())
        throw InputError(where(), "this <" + m_path.back() + "> has no " + inQuotes(name));
    return value;
}

double XmlReader::number(std::string_view name, double otherwise) const
{
    const std::string_view text = trimmed(attribute(name));
    const std::optional<double> value = text.empty() ? otherwise : numberIn(text);
    if (!value)
        throw InputError(where(), "the " + std::string(name) + ' ' + inQuotes(text) + " is not a number");
    return *value;
}

std::string_view XmlReader::parent(std::size_t levels) const
{
    return levels < m_path.size() ? std::string_view(m_path[m_path.size() - 1 - levels]) : std::string_view();
}

std::size_t XmlReader::line() const
{
    return m_line + XML_GetCurrentLineNumber(m_parser);
}

std::string markupText(std::string_view text)
{
    std::string escaped;
    for (const char letter : text) {
        if (letter == '&' || letter == '<' || letter == '>' || letter == '"' || letter == '\'' || letter == '\n'
            || letter == '\t')
            escaped += "&#" + std::to_string(int{letter}) + ';';
        else
            escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return escaped;
}

} // namespace hearsay
