#pragma once

#include "formats/books/BookWriters.h"
#include "formats/importing/Import.h"
#include "formats/logs/LogOptions.h"
#include "generation/Networks.h"
#include "study/Plan.h"

#include <functional>
#include <iosfwd>

// Each command throws `InputError` if a file is at fault, and `UsageError` if it was asked the wrong way.

namespace hearsay {

class Edition;
class Simulation;

/// These give a file's bytes. They need the views, which the commands do without.
struct Painters {
    std::function<std::string(const Simulation&, const Reader&, const Scenario& dressing)> scene;
    std::function<std::string(const GraphSheet&, std::string_view extension)> cast;
    book::PdfWriter book;
    std::function<std::string(const Edition&)> chart;
};

struct Console {
    std::ostream& out;
    std::ostream& errors;
    bool isTerminal = false; ///< Whether somebody is watching `errors`, and would like to see progress.
    Painters painters;
};

/// What makes a run.
struct RunRequest {
    std::string file;
    Seconds usualSeconds = 600; ///< A recording has its own.
    std::optional<Seconds> seconds;
    Seconds skipped = 0; ///< Before those.
    std::optional<std::uint64_t> seed;
    std::vector<Axis> settings; ///< Of one value each.
    std::string pointer;
    std::vector<std::string> rules;
    std::string inputs;
};

struct RunOptions {
    RunRequest request;
    std::size_t threads = 0; ///< 0 for all cores.
    std::vector<std::string> stories;
    LogOptions log;
    bool starredOnly = false;
    bool asRecorded = false;
    std::string picture;
    std::string recording;
    std::string storyThreads;
    std::string events;
    std::string beliefs;
    std::string trajectories;
    std::string sightings;
    std::string tales;
    std::string biographies;
    std::string beliefChanges;
    std::string network;
    std::string castAtEnd;
    std::string talks;
    std::string dossiers;
    std::string rumours;
    std::string notes;
    std::string reader; ///< Whose edition it is. Empty for the author.
    book::Paper paper = book::Paper::A4;
    Seconds sample = 0.4;
    bool marksCsv = false; ///< With a byte order mark.
};

struct ConvertOptions {
    std::vector<std::string> files; ///< The inputs, and then the output.
    ImportChoices choices;
    bool drama = false;
    bool noRomance = false;
    bool isAfresh = false; ///< The output is replaced, even if the inputs were imported into it before.
    bool isLight = false;  ///< The theme of a picture.
    bool marksCsv = false;
    std::optional<std::uint64_t> seed;
};

struct WordingsOptions {
    std::string file;
    std::string out;
};

struct GenerateOptions {
    std::string out;
    std::size_t people = 0;
    std::uint64_t seed = 1;
    std::optional<NetworkPlan::Shape> network;
    NetworkPlan networkPlan;
};

struct WhyNotOptions {
    RunRequest request{.usualSeconds = 60};
    std::string rule;
    std::vector<std::string> roles; ///< Such as "A=ann".
    bool makesItHappen = false;
    bool stopsIt = false;
    std::string recording; ///< Of the run with the smallest change that was found.
};

struct SiftOptions {
    std::string events;
    std::vector<std::string> rules;
    std::string cast;
    std::vector<std::string> stories;
    LogOptions log;
};

struct StudyOptions {
    std::vector<std::string> files; ///< Scenarios, or the parts to merge.
    bool merges = false;
    Plan plan;
    std::vector<std::string> rules;
    std::string pointer;
    std::vector<std::string> inputs;
    std::optional<Shard> shard;
    std::size_t threads = 0; ///< 0 for all cores.
    std::string out;
    std::string report;
    std::string series;
    bool marksCsv = false;
};

/// Of the program, of each format that it writes, and of Qt.
[[nodiscard]] std::string versionsText();

void runCommand(const RunOptions& options, const Console& console);
void checkCommand(const std::string& file, const Console& console);
void wordingsCommand(const WordingsOptions& options, const Console& console);
void convertCommand(const ConvertOptions& options, const Console& console);
void generateCommand(const GenerateOptions& options, const Console& console);
void whyNotCommand(const WhyNotOptions& options, const Console& console);
void siftCommand(const SiftOptions& options, const Console& console);
void studyCommand(const StudyOptions& options, const Console& console);

} // namespace hearsay
