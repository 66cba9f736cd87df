#pragma once

#include <cstddef>

/// Input past any of these is refused, with a message that names the limit.
namespace hearsay::limits {

inline constexpr std::size_t beings = 200'000;
inline constexpr std::size_t relationships = 2'000'000;
inline constexpr std::size_t stageSide = 1'000; ///< Metres.
inline constexpr std::size_t things = 10'000;
inline constexpr std::size_t secrets = 200'000;
inline constexpr std::size_t stickyNotes = 1'000;
inline constexpr std::size_t rooms = 10'000;
inline constexpr std::size_t cornersOfRoom = 200;
inline constexpr std::size_t seatsOfPlace = 1'000;
inline constexpr std::size_t doors = 20'000;
inline constexpr std::size_t passages = 1'000;
inline constexpr std::size_t pictureMegabytes = 64;
inline constexpr std::size_t pictureMegapixels = 150;
inline constexpr std::size_t appointments = 1'000; ///< Entries of a schedule.
inline constexpr std::size_t subjects = 4;         ///< That one claim is about.
inline constexpr std::size_t beliefsOfMind = 1'000;
inline constexpr std::size_t lettersInName = 1'000; ///< Or in an id, a title, a role or a kind.
inline constexpr std::size_t lettersInNotes = 100'000;
inline constexpr std::size_t fileMegabytes = 256;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t notes = 200'000; ///< In a folder.
inline constexpr std::size_t noteMegabytes = 8;
inline constexpr std::size_t values = 5'000'000; ///< In a canvas, or a list of people.
inline constexpr std::size_t aliasGrowth = 100;  ///< How many times its own size YAML's aliases may make a file.
inline constexpr std::size_t columns = 1'000;    ///< Or attributes, of people or of ties.
inline constexpr std::size_t kindsOfPair = 200;
inline constexpr std::size_t dotExpansion = 20'000'000; ///< Edges and attributes that a DOT file may stand for.
inline constexpr std::size_t peopleInPicture = 5'000;
inline constexpr std::size_t variables = 12;
inline constexpr std::size_t openMatches = 2'000'000;
inline constexpr std::size_t trialsInATick = 50'000'000; ///< Combinations of people that one rule may try.
inline constexpr std::size_t firingsInATick = 500'000;
inline constexpr std::size_t logMegabytes = 256; ///< That rules may add beyond what a busy cast would.
inline constexpr std::size_t runsInStudy = 10'000'000;
inline constexpr std::size_t variantsInStudy = 10'000;
inline constexpr std::size_t readingsInRun = 10'000; ///< Of each measure, in a study.
inline constexpr std::size_t shards = 100'000;
inline constexpr std::size_t skipSeconds = 604'800;
inline constexpr std::size_t runSeconds = 50'000'000; ///< Keeps a tick within 31 bits.
inline constexpr std::size_t tieWeight = 1'000'000;

} // namespace hearsay::limits
