#include "support/Checks.h"

#include <rapidcheck.h>

#include <iostream>

namespace hearsay::test {

bool holdsForRandom(int cases, const std::function<bool(Random)>& property)
{
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    parameters.disableShrinking = true; // A smaller seed is no simpler a case.
    const auto testable = [&] {
        RC_ASSERT(property(Random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()))));
    };
    const rc::detail::TestResult result = rc::detail::checkTestable(testable, rc::detail::TestMetadata(), parameters);
    if (!result.is<rc::detail::SuccessResult>())
        rc::detail::printResultMessage(result, std::cerr);
    return result.is<rc::detail::SuccessResult>();
}

} // namespace hearsay::test
