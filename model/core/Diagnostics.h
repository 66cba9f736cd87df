#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

namespace hearsay {

/// Where a fault lies: a line of a file, a field of a scenario, or the file as a whole.
struct Location {
    std::string file;
    std::size_t line = 0; ///< From 1; 0 if there is none.
    std::size_t column = 0;
    std::string field;
};

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Location where;
    std::string cause;

    /// Such as `village.hearsay: people[3].stress: "high" is not a number`.
    [[nodiscard]] std::string text() const;
};

/// A file is at fault, or cannot be written.
class InputError : public std::runtime_error {
public:
    InputError(Location where, std::string cause);
    explicit InputError(std::vector<Diagnostic> errors);

    [[nodiscard]] const std::vector<Diagnostic>& errors() const { return m_errors; }

private:
    std::vector<Diagnostic> m_errors;
};

/// Something was asked for in a way that makes no sense.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Collects faults, so that an author hears of many at once.
class Diagnostics {
public:
    void warn(Location where, std::string cause);
    void fail(Location where, std::string cause);
    void add(const InputError& error);
    void throwIfFailed() const;

    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return m_warnings; }
    [[nodiscard]] const std::vector<Diagnostic>& errors() const { return m_errors; }

    /// Past this many of a severity nobody reads on, so the rest are summed up in one line.
    static constexpr std::size_t mostListed = 50;

private:
    std::vector<Diagnostic> m_warnings;
    std::vector<Diagnostic> m_errors;
};

[[nodiscard]] std::string textOf(const std::vector<Diagnostic>& diagnostics);

/// Such as "over the limit of 200,000 beings".
[[nodiscard]] std::string overLimit(std::size_t limit, const std::string& unit);

/// What went wrong, in words for the user.
[[nodiscard]] std::string reasonOf(const std::exception& failure);

} // namespace hearsay
