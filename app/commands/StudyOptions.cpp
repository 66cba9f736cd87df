#include "commands/OptionParts.h"

namespace hearsay {

void addStudyCommand(CLI::App& app, const Console& console)
{
    const auto added = addCommand(app, "study", "Make many runs, and count what they tell", studyCommand, console);
    CLI::App& study = added.first;
    StudyOptions& options = added.second;
    Plan& plan = options.plan;
    const auto addOne = [&](const std::string& name, const std::string& form, const std::string& help,
                            const std::function<void(const std::string&)>& take) {
        return study.add_option_function<std::string>(name, take, help)->type_name(form);
    };
    study.add_option("FILE", options.files, "A scenario, or several to compare; or with --merge, the parts")
        ->required();
    addOne("--seeds", "A..B", "Which seeds: 1..200, unless given",
           [&](const std::string& text) { plan.seeds = Seeds(text); });
    addOne("--seconds", "SECONDS", "How long each run is: 600, unless given", [&](const std::string& text) {
        plan.length = ticksIn(*numberIn(text));
    })->check(numberFrom(0, limits::runSeconds, false));
    addEach(study, "--vary", "PATH=VALUES", "Try each value of a field, as in people.ann.stress=0,40,80 (repeatable)",
            [&](const std::string& text) { plan.axes.push_back(Axis::fromText(text)); });
    addInfluences(study, options.pointer, options.rules);
    addFiles(study, "--inputs", options.inputs, "Timed inputs to play; several files are compared");
    study.add_option("--find", plan.sought.rule, "Print the seeds in which this rule fires")->type_name("RULE");
    addEach(study, "--with", "ID", "Find only stories with this person in them (repeatable)",
            [&](const std::string& id) { plan.sought.people.push_back(id); });
    study.add_option("--out", options.out, "Write a row for each run, as CSV")->type_name("FILE");
    study.add_option("--report", options.report, "Write a page with plots, as HTML")->type_name("FILE");
    study.add_option("--series", options.series, "Write the measures of each run through time, as CSV")
        ->type_name("FILE");
    addOne("--every", "SECONDS", "Between the readings of the measures: a twentieth of a run, unless given",
           [&](const std::string& text) { plan.every = std::max(ticksIn(*numberIn(text)), 1); })
        ->check(numberFrom(0.001, limits::runSeconds, false));
    study.add_flag("--fix-people", plan.fixesPeople,
                   "Draw stress and traits from the scenario's seed, so that only luck varies");
    addByteOrderMark(study, options.marksCsv);
    addThreads(study, options.threads);
    addOne("--shard", "K/N", "Make only part K of N, from 1",
           [&](const std::string& text) { options.shard = Shard::fromText(text); });
    study.add_flag("--merge", options.merges, "Join all the parts of a study");
    study.parse_complete_callback([&] {
        for (const std::string name : {"--seeds", "--seconds", "--vary", "--pointer", "--rules", "--inputs", "--with",
                                       "--shard", "--every", "--fix-people"}) {
            if (options.merges && study.count(name) > 0)
                throw UsageError("parts know their own study, so --merge cannot go with " + name);
        }
    });
}

} // namespace hearsay
