#include "support/support.hpp"

namespace glyphmap {

TEST_CASE("real text maps open, save unchanged, and change by one byte", "[samples]") {
    const auto samples = samples_folder();
    if (!samples) {
        return;
    }
    for (const std::string name : {"txt/kcc_map.txt", "txt/kcc_platformer.txt",
                                   "txt/sokobanlevels.txt", "grid/maze512-32-9.map"}) {
        INFO(name);
        const Scratch scratch;
        const std::string bytes = read_file(*samples / name);
        write_file("a.txt", bytes);
        Editor editor("a.txt", {{"from", "txt"}});
        editor.run("write");
        CHECK(read_file("a.txt") == bytes);
        editor.run("paint ^\nwrite");
        CHECK(read_file("a.txt") == "^" + bytes.substr(1));
    }
    CHECK_THAT(program({"show", *samples / "json/vglc_smb_legend.json"}).err,
               SAYS("Unrecognized map format"));
}

}  // namespace glyphmap
