#include "core/Diagnostics.h"

#include "core/Text.h"

namespace hearsay {
namespace {

void list(std::vector<Diagnostic>& listed, Diagnostic diagnostic)
{
    if (listed.size() < Diagnostics::mostListed)
        listed.push_back(std::move(diagnostic));
    else if (listed.size() == Diagnostics::mostListed)
        listed.push_back({diagnostic.severity, {diagnostic.where.file}, "there are more, which are not listed"});
}

} // namespace

std::string Diagnostic::text() const
{
    std::string text = where.file;
    if (where.line > 0)
        text += ":" + std::to_string(where.line);
    if (where.line > 0 && where.column > 0)
        text += ":" + std::to_string(where.column);
    if (!where.field.empty())
        text += (text.empty() ? "" : ": ") + where.field;
    if (where.line == 0 && where.column > 0)
        text += ", column " + std::to_string(where.column);
    return text + (text.empty() ? "" : ": ") + (severity == Severity::Warning ? "warning: " : "") + cause;
}

InputError::InputError(Location where, std::string cause)
    : InputError(std::vector<Diagnostic>{{Severity::Error, std::move(where), std::move(cause)}})
{
}

InputError::InputError(std::vector<Diagnostic> errors) : std::runtime_error(textOf(errors)), m_errors(std::move(errors))
{
}

void Diagnostics::warn(Location where, std::string cause)
{
    list(m_warnings, {Severity::Warning, std::move(where), std::move(cause)});
}

void Diagnostics::fail(Location where, std::string cause)
{
    list(m_errors, {Severity::Error, std::move(where), std::move(cause)});
}

void Diagnostics::add(const InputError& error)
{
    for (const Diagnostic& diagnostic : error.errors())
        list(m_errors, diagnostic);
}

void Diagnostics::throwIfFailed() const
{
    if (!m_errors.empty())
        throw InputError(m_errors);
}

std::string textOf(const std::vector<Diagnostic>& diagnostics)
{
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += (text.empty() ? "" : "\n") + diagnostic.text();
    return text;
}

std::string overLimit(std::size_t limit, const std::string& unit)
{
    return "over the limit of " + withThousands(limit) + " " + unit;
}

std::string reasonOf(const std::exception& failure)
{
    return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr ? "there is not enough memory for this"
                                                                    : failure.what();
}

} // namespace hearsay
