#include "formats/translations/Wordings.h"

#include "builtin/BuiltIn.h"
#include "commands/Support.h"
#include "formats/files/Backup.h"
#include "society/Populating.h"

namespace hearsay {

void wordingsCommand(const WordingsOptions& options, const Console& console)
{
    checkOutputs({options.file}, {options.out});
    if (options.out != "-" && extensionOf(options.out) != ".pot")
        throw UsageError("a template goes to .pot, so that no translation is written over");
    std::string text;
    reporting(console, [&](Diagnostics& diagnostics) {
        const RunBasis basis =
            basisOf(loadScenario(options.file, diagnostics), {options.file, builtIn::packs()}, diagnostics);
        text = templateText(wordingsOf(societyOf(*basis.scenario, basis.lexicon), *basis.rules));
    });
    writeKeepingBackup(options.out, text, console.errors);
}

} // namespace hearsay
