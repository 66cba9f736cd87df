#pragma once

#include "core/Diagnostics.h"

#include <exception>

struct XML_ParserStruct;

namespace hearsay {

/// Streams XML through Expat, within the limits on nesting and on size. Names come without their prefixes.
class XmlReader {
public:
    XmlReader(const XmlReader&) = delete;
    XmlReader& operator=(const XmlReader&) = delete;
    virtual ~XmlReader() = default;

    /// Throws `InputError`, as may the handlers.
    void read(std::string_view bytes, std::string_view root);

protected:
    explicit XmlReader(std::string file) : m_file(std::move(file)) {}

    virtual void open(std::string_view element) = 0;
    /// `text` is what stands in it since its last child began.
    virtual void close(std::string_view element, std::string_view text) = 0;

    /// Of the element that is opening. Empty if it has none.
    [[nodiscard]] std::string_view attribute(std::string_view name) const;
    [[nodiscard]] std::string_view required(std::string_view name) const;
    [[nodiscard]] double number(std::string_view name, double otherwise = 0) const;
    /// The element that holds the present one, or with 2 the one that holds that.
    [[nodiscard]] std::string_view parent(std::size_t levels = 1) const;
    /// What stood in the parent just before the element that is opening.
    [[nodiscard]] std::string_view textAbove() const { return m_textAbove; }
    [[nodiscard]] std::size_t line() const;
    [[nodiscard]] Location where() const { return {m_file, line()}; }

private:
    void begin(const char* name, const char** attributes);
    void end();
    /// An exception must not pass through Expat.
    static void guard(void* self, const auto& handle);

    std::string m_file;
    std::string_view m_root;
    XML_ParserStruct* m_parser = nullptr;
    const char** m_attributes = nullptr;
    std::vector<std::string> m_path;
    std::string m_text;
    std::string m_textAbove;
    std::size_t m_line = 0; ///< Those skipped at the start.
    std::exception_ptr m_failure;
};

/// Text as it can stand in an element or an attribute, of XML or HTML. What XML cannot hold becomes a space.
[[nodiscard]] std::string markupText(std::string_view text);

} // namespace hearsay
