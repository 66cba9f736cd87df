#pragma once

#include "formats/files/OutputFile.h"

#include <cstdint>
#include <iosfwd>

namespace hearsay {

/// An `OutputFile` that a slip may have named. On `commit` an earlier file is first copied to one beside it, with a
/// warning, unless this class wrote it and nobody has changed it since.
class GuardedFile {
public:
    GuardedFile(const std::string& path, std::ostream& warnings);

    void write(std::string_view bytes);
    void commit();

private:
    std::string m_path;
    std::ostream& m_warnings;
    OutputFile m_file;
    std::uint64_t m_digest; ///< Of what has been written, which may be more than memory holds.
};

/// Like `writeWhole`, through a `GuardedFile`.
void writeKeepingBackup(const std::string& path, std::string_view bytes, std::ostream& warnings);

} // namespace hearsay
