#pragma once

#include "form/Page.h"
#include "studies/StudyRunner.h"

namespace hearsay {

/// The window's short form of a study's report. A click on a find, or on a rule, opens a run that shows it.
void describeFindings(Page& page, StudyRunner& runner);

} // namespace hearsay
