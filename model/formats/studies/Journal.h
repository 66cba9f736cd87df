#pragma once

#include "formats/studies/StudyTable.h"

#include <QFile>

namespace hearsay {

/// A side file, in the form of a part, that takes each row as it is finished. Its name says what study it is of, so
/// that no other study reads it or writes over it.
class Journal {
public:
    /// Gives `take` the rows that an earlier attempt left, up to the first that is damaged.
    Journal(const std::string& output, Part part, const std::function<void(const Row&)>& take);

    void add(const Row& row);
    /// Once the output is safely written.
    void discard() { m_file.remove(); }

    [[nodiscard]] std::string path() const { return m_file.fileName().toStdString(); }
    /// Side files of other studies with the same output.
    [[nodiscard]] std::vector<std::string> strays() const;

private:
    [[noreturn]] void fail() const;

    std::string m_output;
    Part m_part;
    QFile m_file;
};

} // namespace hearsay
