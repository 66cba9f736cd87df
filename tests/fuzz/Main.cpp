// What libFuzzer calls. FUZZ_TARGET names the target; without it, the names are listed.

#include "core/Text.h"
#include "fuzz/Targets.h"

#include <cstdint>
#include <iostream>

namespace {

const hearsay::test::FuzzTarget* chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    using namespace hearsay::test;
    const char* name = std::getenv("FUZZ_TARGET");
    const auto found = std::ranges::find(fuzzTargets(), name != nullptr ? name : "", &FuzzTarget::name);
    if (found == fuzzTargets().end()) {
        for (const FuzzTarget& target : fuzzTargets())
            std::cout << target.name << '\n';
        std::exit(name != nullptr ? 2 : 0);
    }
    chosen = &*found;
    static std::string seeds = "-seed_inputs=" + hearsay::joined(chosen->samples(), ",");
    static std::vector<char*> extended(*arguments, *arguments + *count);
    extended.insert(extended.end(), {seeds.data(), nullptr});
    *arguments = extended.data();
    ++*count;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    chosen->feed({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
