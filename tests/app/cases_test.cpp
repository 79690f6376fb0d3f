// Runs each folder in tests/cases. It holds `start.EXT`, `keys` (line breaks are ignored), and
// what is expected: `expected.EXT`, the file once saved, or `screen-WxH.txt`, or both.
#include "support/support.hpp"

namespace glyphmap {

TEST_CASE("editing cases", "[cases]") {
    const fs::path cases = GLYPHMAP_ROOT "/tests/cases";
    REQUIRE_FALSE(folder_entries(cases).empty());
    for (const std::string& name : folder_entries(cases)) {
        INFO(name);
        const Words files = folder_entries(cases / name);
        const auto start = std::ranges::find_if(
            files, [](const std::string& file) { return file.starts_with("start."); });
        REQUIRE(start != files.end());
        const std::string keys = replaced(read_file(cases / name / "keys"), "\n", "");
        int expectations = 0;
        for (const std::string& file : files) {
            const Scratch scratch;
            fs::copy(cases / name / *start, ".");
            if (file.starts_with("expected.")) {
                const Ran ran = program({"run", *start, "--keys", keys, "-c", "write"});
                CHECK(ran.status == 0);
                CHECK(read_file(*start) == read_file(cases / name / file));
                ++expectations;
            } else if (file.starts_with("screen-")) {
                const std::string size =
                    fs::path(file).stem().string().substr(std::string_view("screen-").size());
                CHECK(program({"run", *start, "--keys", keys, "--screen", size}).out ==
                      read_file(cases / name / file));
                ++expectations;
            }
        }
        CHECK(expectations > 0);
    }
}

}  // namespace glyphmap
