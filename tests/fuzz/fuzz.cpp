// libFuzzer's entry. `GLYPHMAP_FUZZ` names the target; see scripts/fuzz.
#include "support/fuzz_targets.hpp"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const target = std::getenv("GLYPHMAP_FUZZ");
    glyphmap::fuzz(target != nullptr ? target : "", {reinterpret_cast<const char*>(data), size});
    return 0;
}
