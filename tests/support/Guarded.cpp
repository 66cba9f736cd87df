#include "support/Guarded.h"

namespace hearsay::test {

bool isGuardedAsWritten(const Simulation& run)
{
    const SharedList<Person>& people = run.scenario().people;
    const RomanceGuard written(run.scenario());
    const auto inRun = [&](std::size_t index) { return run.society().cast().find(people[index].id).index(); };
    for (std::size_t a = 0; a < people.size(); ++a) {
        if (written.ageOf(a) != run.society().guard().ageOf(inRun(a)))
            return false;
        for (std::size_t b = 0; b < a; ++b) {
            if (written.barBetween(a, b) != run.society().guard().barBetween(inRun(a), inRun(b)))
                return false;
        }
    }
    return true;
}

} // namespace hearsay::test
