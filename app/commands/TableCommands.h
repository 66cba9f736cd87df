#pragma once

#include "commands/Commands.h"

// The commands that make things for a table of players.
namespace hearsay {

struct PartyOptions {
    std::string file;
    std::string folder;
    std::optional<std::uint64_t> seed; ///< That one alone.
    std::optional<std::uint64_t> from; ///< The first to try.
    std::optional<std::size_t> tries;
    std::string extension = ".pdf";
    book::Paper paper = book::Paper::A4;
};

struct NightOptions {
    std::string file;
    std::string out;
    std::string deeds;
    int days = 7;
    std::vector<std::string> sheets;
    book::Paper paper = book::Paper::A4;
};

void partyCommand(const PartyOptions& options, const Console& console);
void nightCommand(const NightOptions& options, const Console& console);

} // namespace hearsay
