#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// All that the program asks of the operating system, beyond what Qt and the standard library give. A port to another
// system changes only this folder.

namespace hearsay::os {

inline constexpr int standardOutput = 1;
inline constexpr int standardError = 2;
/// What is written to it is thrown away.
extern const std::string_view nullDevice;

// Open files go by their numbers. A failure gives less than 0, and leaves its reason in `errno`.

[[nodiscard]] int openToRead(const std::string& path);
/// Of a pipe or a device. It makes no file.
[[nodiscard]] int openToWrite(const std::string& path);
[[nodiscard]] int duplicate(int file);
void close(int file);
/// These give how many bytes they have dealt with.
[[nodiscard]] std::ptrdiff_t read(int file, std::span<char> room);
[[nodiscard]] std::ptrdiff_t write(int file, std::string_view bytes);

/// Whether the names in it are the numbers of this program's open files.
[[nodiscard]] bool listsOpenFiles(const std::filesystem::path& folder);
[[nodiscard]] bool isTerminal(int file);
[[nodiscard]] bool namesTerminal(const std::filesystem::path& path);

/// A few letters that are kept with a file, outside its content. Empty where the file system keeps none.
[[nodiscard]] std::string markOn(const std::string& path);
void setMark(const std::string& path, std::string_view mark);

struct Converted {
    std::string text;
    bool isWhole = false; ///< Or else it stops at a fault.
};
/// Qt's decoders neither say where a fault is, nor know a code page without ICU.
[[nodiscard]] Converted toUtf8(std::string_view bytes, const std::string& encoding);

[[nodiscard]] std::uint64_t userNumber();
[[nodiscard]] bool hasDisplay();
/// Where the program's own file lies, by whatever link it was started.
[[nodiscard]] std::optional<std::filesystem::path> programFolder();
/// From now on. Otherwise the system fills the gaps in the heap to make huge pages of it.
void avoidHugePages();

} // namespace hearsay::os
