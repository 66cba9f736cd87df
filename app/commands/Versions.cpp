#include "commands/Commands.h"
#include "formats/runs/Recording.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/studies/StudyTable.h"

#include <QtGlobal>

namespace hearsay {

std::string versionsText()
{
    return "hearsay " HEARSAY_VERSION "\nscenario format " + std::to_string(scenarioVersion) + ", recording format "
           + std::to_string(recordingVersion) + ", study part format " + std::to_string(partVersion) + "\nQt "
           + qVersion();
}

} // namespace hearsay
