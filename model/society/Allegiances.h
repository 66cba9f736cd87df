#pragma once

#include "society/Society.h"

// The part of populating that takes up groups and secrets. Each heeds only what differs from before.

namespace hearsay {

void enterGroups(Society& society, const std::vector<Group>& before, const Scenario& scenario);
void takeStanding(Society& society, const Person* before, const Person* after);
void takeSecrets(Society& society, const std::vector<Secret>& before, const std::vector<Secret>& after);
/// Those who know of a secret tie without being in it.
void takeKnowers(Society& society, const Relationship* before, const Relationship* after);

} // namespace hearsay
