// What the fuzzer runs, and the test suite runs again on the inputs in tests/fixtures/fuzz.
#pragma once

#include <string_view>

namespace glyphmap {

/// `target` is a format, or another folder of the seeds, such as `keys` or `merge`. Bad input may
/// be refused with an `Error`, which is caught here; anything else that escapes is a fault. Nothing
/// touches the disk.
void fuzz(std::string_view target, std::string_view bytes);

}  // namespace glyphmap
