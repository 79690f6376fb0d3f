// Merging by cell: the driver, under real git, and the mergetool.
#include "glyphmap/formats/format.hpp"
#include "support/support.hpp"
#include "support/tmux.hpp"

#include <random>

namespace glyphmap {
namespace {

const std::string cavern = "########\n#......#\n#.a..b.#\n#..cd..#\n#e....f#\n########\n";

/// Merges files that have no names of their own, as git's have not, and leaves the result in
/// `name`.
Ran merge_bytes(const std::string& name, const std::string& base, const std::string& ours,
                const std::string& theirs) {
    write_file("base", base);
    write_file("ours", ours);
    write_file("theirs", theirs);
    Ran ran = program({"merge", "base", "ours", "theirs", "--name", name});
    write_file(name, read_file("ours"));
    return ran;
}

/// The same for what two scripts make of a file.
Ran merge_edits(const std::string& name, const std::string& base, const std::string& ours,
                const std::string& theirs) {
    const std::string our_bytes = saved_after(name, base, ours);
    return merge_bytes(name, base, our_bytes, saved_after(name, base, theirs));
}

std::string cave_as(const std::string& name) {
    write_file("cave.txt", cavern);
    REQUIRE(program({"convert", "cave.txt", name, "--force"}).status == 0);
    return read_file(name);
}

std::string one_vault(const std::string& name, const std::string& tags = "t",
                      const std::string& row = "") {
    return fmt::format("NAME: {0}\nTAGS: {1}\nMAP\nx{0}x\n{2}\nENDMAP\n", name, tags,
                       row.empty() ? name + name + name : row);
}

std::string vault_file(const Words& vaults) {
    return joined(vaults, "\n");
}

/// A repository in the current folder, with the configuration that the manual gives.
class Repository {
public:
    Repository() {
        git("init -q -b main");
        git("config merge.glyphmap.driver 'glyphmap merge %O %A %B --name %P'");
        git(R"(config mergetool.glyphmap.cmd 'glyphmap merge --edit "$BASE" "$LOCAL" "$REMOTE" -o "$MERGED"')");
        git("config mergetool.glyphmap.trustExitCode true");
        write_file(".git/info/attributes", "maps/* merge=glyphmap\n");
        fs::create_directory("maps");
    }

    static Ran git(const std::string& line) {
        return spawn({"env", "PATH=" + path_with_program(), "GIT_CONFIG_GLOBAL=/dev/null", "sh",
                      "-c", "git -c user.name=t -c user.email=t@example.org " + line});
    }

    /// Leaves `main` checked out, and the other version on `side`.
    static void diverge(const Words& files, const std::string& ours, const std::string& theirs) {
        git("add maps");
        git("commit -qm base");
        for (const auto& [branch, script] : {std::pair("-b side", theirs), {"main", ours}}) {
            git(fmt::format("checkout -q {}", branch));
            for (const std::string& file : files) {
                REQUIRE(edit_and_write(file, script).status == 0);
            }
            REQUIRE(git("commit -qam change").status == 0);
        }
    }
};

}  // namespace

TEST_CASE("two cells of one row merge in every format", "[merge]") {
    const Scratch scratch;
    for (const std::string name : {"a.txt", "a.json", "a.csv", "a.xp", "a.tmx", "a.tmj"}) {
        INFO(name);
        const std::string base = cave_as(name);
        CHECK(merge_edits(name, base, "goto 1,1\npaint a", "goto 2,1\npaint b").status == 0);
        CHECK(Editor(name).rows() == replaced(cavern, "#......#", "#ab....#"));
        CHECK(merge_edits(name, base, "goto 1,2\ninsert-row\ngoto 3,0\ndelete-column",
                          "goto 5,4\npaint a")
                  .status == 0);
        CHECK(Editor(name).rows() ==
              "#######\n#.....#\n#.a.b.#\n#.a.b.#\n#..d..#\n#e..af#\n#######\n");

        const Ran ran =
            merge_edits(name, base, "goto 1,1\npaint a", "goto 1,1\npaint b\ngoto 6,1\npaint c");
        CHECK(ran.status == 1);
        CHECK_THAT(ran.out, SAYS(name + ":") && SAYS("conflict: map 1 at 1,1: ours has a"));
        CHECK(Editor(name).rows() == replaced(cavern, "#......#", "#a....c#"));
    }
}

TEST_CASE("a row or a column on one side and a cell on the other are no conflict", "[merge]") {
    const Scratch scratch;
    std::mt19937 random(7);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    for (int round = 0; round < (GLYPHMAP_SANITIZED ? 10 : 150); ++round) {
        Words rows(8 + below(6), std::string(10 + below(10), ' '));
        const auto fresh = [&] { return "#.+~"[below(4)]; };
        for (std::string& row : rows) {
            std::ranges::generate(row, fresh);
        }
        // Each side's cell carries a mark of its own, and all three get the same new lines.
        Words theirs = rows;
        Words ours = rows;
        const Point cell{below(std::ssize(rows[0])), below(std::ssize(rows))};
        theirs[cell.y][cell.x] = '@';
        ours[(cell.y + 1) % rows.size()][cell.x] = '$';
        Words both = ours;
        both[cell.y][cell.x] = '@';
        for (int lines = 1 + below(3); lines > 0; --lines) {
            if (below(2) == 0) {
                const int y = below(std::ssize(ours) + 1);
                const std::string row(ours[0].size(), 'r');
                ours.insert(ours.begin() + y, row);
                both.insert(both.begin() + y, row);
            } else {
                const int x = below(std::ssize(ours[0]) + 1);
                for (std::size_t y = 0; y < ours.size(); ++y) {
                    ours[y].insert(x, "c");
                    both[y].insert(x, "c");
                }
            }
        }
        const auto text = [](const Words& lines) { return joined(lines, "\n") + "\n"; };
        INFO(text(rows) << "\n" << text(ours));
        CHECK(merge_bytes("a.txt", text(rows), text(round % 2 == 0 ? ours : theirs),
                          text(round % 2 == 0 ? theirs : ours))
                  .status == 0);
        CHECK(read_file("a.txt") == text(both));
    }
}

TEST_CASE("rows and columns of both sides are merged", "[merge]") {
    const Scratch scratch;
    CHECK(merge_edits("a.txt", cavern, "goto 0,1\ninsert-row", "goto 1,0\ninsert-column").status ==
          0);
    CHECK(read_file("a.txt") ==
          "#########\n#.......#\n#.......#\n#..a..b.#\n#...cd..#\n#ee....f#\n#########\n");
    CHECK(merge_edits("a.txt", cavern, "goto 0,1\ninsert-row", "goto 7,0\ninsert-column").status ==
          0);
    CHECK(read_file("a.txt") ==
          "#########\n#......##\n#......##\n#.a..b.##\n#..cd..##\n#e....f##\n#########\n");
    CHECK(merge_edits("a.txt", cavern, "goto 0,1\ninsert-row", "goto 8,1\npaint @").status == 0);
    CHECK(std::ranges::count(read_file("a.txt"), '@') == 1);
    CHECK(merge_edits("a.txt", cavern, "goto 0,5\ndelete-row", "goto 3,0\ndelete-column").status ==
          0);
    // Two who paint beyond the same edge paint in the same row.
    const std::string base = cave_as("a.json");
    CHECK(
        merge_edits("a.json", base, "goto 1,-1\npaint a", "goto 3,-1\npaint b\ngoto 3,-2\npaint c")
            .status == 0);
    CHECK(Editor("a.json").level().visible_at({3, -2}).glyph == U'c');
    CHECK(Editor("a.json").rows() == "   c\n a b\n" + cavern);
    CHECK(merge_bytes("a.txt", "ab\n\n\n   z\n", "ab\n", "ab\n\n y\n   z\n").status == 0);
    CHECK(Editor("a.txt").rows() == "ab\n\n y\n");

    const Ran deleted = merge_edits("a.txt", cavern, "goto 0,3\ndelete-row",
                                    "goto 1,3\npaint @\ngoto 1,1\npaint $");
    CHECK_THAT(
        deleted.out,
        SAYS("a.txt:4:1: conflict: map 1 at 0,3: ours deleted row 3, and theirs changed it"));
    CHECK(read_file("a.txt") == "########\n#$.....#\n#.a..b.#\n#e....f#\n########\n");
    CHECK(merge_edits("a.txt", cavern, "goto 1,3\npaint @", "goto 0,3\ndelete-row").status == 1);
    CHECK(read_file("a.txt") == replaced(cavern, "#..cd", "#@.cd"));
}

TEST_CASE("colours, layers and the legend are merged", "[merge]") {
    const Scratch scratch;
    const std::string base = cave_as("a.json");
    CHECK(merge_edits("a.json", base,
                      "legend a name altar\ngoto 2,2\npaint z\nlayer-add items\npaint $\npaint !",
                      "legend a color #102030\nselect 2,2 2,2\nrecolor none #405060\nselect "
                      "none\nlayer-rename ground\nlayer-add lights\ngoto 1,1\npaint !")
              .status == 0);
    const Level level = Editor("a.json").level();
    CHECK(level.layer_names() == Words{"ground", "items", "lights"});
    CHECK(level.layers[0].grid.at({2, 2}) == Cell{U'z', Color::from_rgb(0x405060)});
    CHECK(level.legend.find(U'a')->name == "altar");
    CHECK(level.legend.find(U'a')->color == Color::from_rgb(0x102030));
    CHECK_THAT(merge_edits("a.json", base, "legend a name x", "legend a name y").out,
               SAYS("both changed the name of a in the legend"));
    const std::string layered = saved_after("a.json", base, "layer-add top\npaint @");
    CHECK_THAT(merge_edits("a.json", layered, "layer top\nlayer-remove", "layer top\npaint $").out,
               SAYS("ours removed layer top, and theirs changed it"));

    CHECK(merge_edits("a.json", base, "goto 1,0\ndelete-column\nlayer-rename ground",
                      "goto 6,1\npaint @")
              .status == 0);

    // An .xp names its layers by their positions.
    const std::string sheets =
        saved_after("a.xp", cave_as("a.xp"), "layer-add things\ngoto 1,1\npaint g");
    CHECK(merge_edits("a.xp", sheets, "layer 1\nlayer-add q\ngoto 2,2\npaint q",
                      "layer 2\ngoto 3,2\npaint Y")
              .status == 0);
    CHECK(Editor("a.xp").level().layers.at(2).grid.counts() == GlyphCounts{{U'Y', 1}, {U'g', 1}});

    // In an .xp, which colour is the legend's depends on which is the commonest.
    CHECK(merge_edits("a.xp", cave_as("a.xp"), "legend # color #00aa00", "legend # color #aa0000")
              .status == 1);
    CHECK(merge_edits("a.xp", cave_as("a.xp"), "goto 1,1\npaint @", "legend # color #aa0000")
              .status == 0);
    const Level drawing = Editor("a.xp").level();
    CHECK(drawing.legend.resolved(drawing.visible_at({0, 0})).foreground ==
          Color::from_rgb(0xaa0000));
    CHECK(drawing.visible_at({1, 1}).glyph == U'@');
}

TEST_CASE("compressed Tiled layers are merged by their tiles, with the objects around them",
          "[merge]") {
    const Scratch scratch;
    const auto map = [](const std::string& gids, int x, int y) {
        const Ran packed = spawn({"python3", "-c",
                                  "import "
                                  "base64,struct,sys,zlib;print(base64.b64encode(zlib.compress("
                                  "struct.pack('<4I',*map(int,sys.argv[1])),0)).decode(),end='')",
                                  gids});
        return fmt::format(
            "<map width=\"4\" height=\"1\" tilewidth=\"8\" tileheight=\"8\">\n <tileset "
            "firstgid=\"1\" source=\"t.tsx\"/>\n"
            " <layer id=\"1\" name=\"g\" width=\"4\" height=\"1\">\n  <data encoding=\"base64\" "
            "compression=\"zlib\">{}</data>\n </layer>\n"
            " <objectgroup id=\"2\">\n  <object id=\"1\" x=\"{}\"/>\n  <object id=\"2\"/>\n  "
            "<object id=\"3\" y=\"{}\"/>\n </objectgroup>\n</map>\n",
            packed.out, x, y);
    };
    CHECK(merge_bytes("a.tmx", map("5555", 0, 0), map("2555", 8, 0), map("5551", 0, 9)).status ==
          0);
    CHECK(program({"show", "a.tmx", "--to", "tile-csv"}).out ==
          program({"show", "-", "--from", "tmx", "--to", "tile-csv"}, map("2551", 0, 0)).out);
    CHECK_THAT(read_file("a.tmx"),
               SAYS("x=\"8\"") && SAYS("y=\"9\"") && SAYS("compression=\"zlib\""));
    CHECK(merge_bytes("a.tmx", map("5555", 0, 0), map("2555", 0, 0), map("1555", 0, 0)).status ==
          1);
    // Both have given out the id 4, so one gets another.
    const std::string numbered = replaced(map("5555", 0, 0), "<map ", "<map nextobjectid=\"4\" ");
    const auto with_object = [&](const std::string& name) {
        return replaced(replaced(numbered, "objectid=\"4", "objectid=\"5"), " </objectgroup>",
                        fmt::format("  <object id=\"4\" name=\"{}\"/>\n </objectgroup>", name));
    };
    CHECK(merge_bytes("a.tmx", numbered, with_object("ours"), with_object("theirs")).status == 0);
    CHECK_THAT(read_file("a.tmx"),
               SAYS(R"(id="5" name="ours")") && SAYS(R"(id="4" name="theirs")"));
    CHECK_THAT(merge_bytes("a.tmx", map("5555", 0, 0), map("2555", 0, 0), map("1555", 0, 0)).out,
               SAYS("ours has tile_1 and theirs has tile_0"));
    const std::string renumbered =
        replaced(map("6666", 0, 0), " <tileset firstgid=\"1\"",
                 " <tileset firstgid=\"1\" source=\"s.tsx\"/>\n <tileset firstgid=\"2\"");
    CHECK_THAT(merge_bytes("a.tmx", map("5555", 0, 0), map("2555", 0, 0), renumbered).out,
               SAYS("mean different tiles"));
}

TEST_CASE("maps that are added, deleted, renamed and moved are merged with their text", "[merge]") {
    const Scratch scratch;
    const std::string a = one_vault("a");
    const std::string b = one_vault("b");
    const std::string c = one_vault("c");
    const std::string d = one_vault("d");
    const std::string e = one_vault("e");
    const auto merges = [&](const Words& ours, const Words& theirs, const Words& expected,
                            const std::string& conflict = "") {
        const Ran ran =
            merge_bytes("a.des", vault_file({a, b, c}), vault_file(ours), vault_file(theirs));
        CHECK(ran.status == (conflict.empty() ? 0 : 1));
        CHECK_THAT(ran.out, SAYS(conflict));
        CHECK(read_file("a.des") == vault_file(expected));
    };
    const std::string painted = one_vault("b", "t", "b.b");
    merges({a, one_vault("b", "mine"), c}, {a, painted, c}, {a, one_vault("b", "mine", "b.b"), c});
    merges({a, b, c, d}, {a, b, c, e}, {a, b, c, d, e});
    merges({d, a, b, c}, {e, a, painted, c}, {d, e, a, painted, c});
    merges({a, b, c, d}, {a, b, c, d}, {a, b, c, d});
    merges({a, b}, {a, painted, c, e}, {a, painted, e});
    merges({a, c}, {a, b}, {a});
    merges({b, a, c}, {a, one_vault("b", "theirs", "b.b"), c},
           {one_vault("b", "theirs", "b.b"), a, c});
    merges({a, replaced(b, "NAME: b", "NAME: z"), c}, {a, painted, c},
           {a, replaced(painted, "NAME: b", "NAME: z"), c});
    merges({a, b, c, d}, {a, b, c + "SUBST: c = x\n"}, {a, b, c + "SUBST: c = x\n", d});
    merges({a, replaced(replaced(b, "NAME: b", "NAME: z"), "xbx", "@bx"), c}, {a, painted, c},
           {a, replaced(replaced(painted, "NAME: b", "NAME: z"), "xbx", "@bx"), c});
    merges({a, replaced(b, "NAME: b", "NAME: z"), c}, {a, one_vault("b", "theirs"), c},
           {a, replaced(one_vault("b", "theirs"), "NAME: b", "NAME: z"), c});
    merges({a, replaced(b, "NAME: b", "NAME: d"), c}, {a, b, c, d},
           {a, replaced(b, "NAME: b", "NAME: d"), c, d}, "two maps are named d");
    merges({a, c}, {a, painted, c, e}, {a, c, e}, "ours deleted b, and theirs changed it");
    merges({a, painted, c}, {a, c}, {a, painted, c}, "theirs deleted b, and ours changed it");
    merges({a, one_vault("b", "mine"), c}, {e, a, one_vault("b", "theirs", "b.b"), c},
           {e, a, one_vault("b", "mine", "b.b"), c},
           "a.des:16: conflict: both changed the text here");
    merges({a, b, c, d}, {a, b, c, one_vault("d", "t", "d.d")}, {a, b, c, d}, "map 4 (d) at 1,1");

    // A number is no name: the board that was second is now third.
    const auto boards = [](const Words& middles) {
        std::string text;
        for (const std::string& middle : middles) {
            text += fmt::format("; {}\n\n######\n#{}#\n######\n\n", &middle - middles.data() + 1,
                                middle);
        }
        return text;
    };
    CHECK(merge_bytes("a.sok", boards({"@$. ", "@ $."}), boards({"@$. ", ".$ @", "@ $."}),
                      boards({"@$. ", "@*$."}))
              .status == 0);
    CHECK(read_file("a.sok") == boards({"@$. ", ".$ @", "@*$."}));

    for (const std::string file : {"sheds.json", "vault.txt", "boards.txt"}) {
        INFO(file);
        const std::string base = fixture("hosts/" + file);
        CHECK(merge_edits(file, base, "map 2\nmap-copy ours\npaint $",
                          "map 2\nmap-copy theirs\nmap 1\ngoto 1,1\npaint .")
                  .status == 0);
        CHECK(
            read_file(file) ==
            saved_after(
                "expected-" + file, base,
                "map 2\nmap-copy theirs\nmap 1\ngoto 1,1\npaint .\nmap 2\nmap-copy ours\npaint $"));
    }
}

TEST_CASE("both sides add chunks to an infinite map", "[samples]") {
    if (const auto samples = samples_folder()) {
        const Scratch scratch;
        const std::string base = read_file(*samples / "tiled/tileson/test-maps/infinite.json");
        CHECK(merge_edits("a.json", base, "goto -17,3\npaint d", "goto 5,-17\npaint d").status ==
              0);
        const Level level = Editor("a.json").level();
        CHECK_FALSE(level.visible_at({-17, 3}).empty());
        CHECK(level.visible_at({5, -17}) == level.visible_at({-17, 3}));
    }
}

TEST_CASE("what cannot be merged by cell is said, and nothing is lost", "[merge]") {
    const Scratch scratch;
    const Ran broken = merge_bytes("a.json", R"(["#"])", R"(["."])", R"(["#")");
    CHECK(broken.status == 2);
    CHECK_THAT(broken.err, SAYS("in their version: broken JSON"));
    CHECK(read_file("ours") == R"(["."])");
    const auto data = [](int a, int c) {
        return fmt::format("{{\n\"a\": {},\n\"b\": 0,\n\"c\": {}\n}}\n", a, c);
    };
    CHECK_THAT(merge_bytes("a.json", data(0, 0), data(1, 0), data(0, 2)).err,
               SAYS("merged by lines"));
    CHECK(read_file("a.json") == data(1, 2));
    CHECK(merge_bytes("a.json", data(0, 0), data(1, 0), data(2, 0)).status == 1);
    CHECK_THAT(read_file("a.json"),
               SAYS("<<<<<<< ours\n\"a\": 1,\n=======\n\"a\": 2,\n>>>>>>> theirs\n"));
    // Both have added the file.
    CHECK(merge_bytes("a.txt", "", "ab\n", "a c\n").status == 0);
    CHECK(read_file("a.txt") == "abc\n");
    CHECK(merge_bytes("a.txt", "..\n", "", "#.\n").status == 1);
    CHECK(merge_bytes("a.txt", "..\r\n..\r\n", "\xef\xbb\xbf#.\r\n..\r\n", "..\r\n.#\r\n").status ==
          0);
    CHECK(read_file("a.txt") == "\xef\xbb\xbf#.\r\n.#\r\n");
    write_file("ours", "#.\n");
    CHECK(program({"merge", "base", "ours", "theirs", "-o", "-"}).out.starts_with("#."));
    CHECK(read_file("ours") == "#.\n");
}

TEST_CASE("git merges and rebases through the driver", "[merge]") {
    for (const std::string command : {"merge -q side -m both", "rebase -q side"}) {
        const Scratch scratch;
        const Repository repository;
        const Words files{"maps/a b.txt", "maps/a.xp", "maps/a.tmx", "maps/a.des"};
        for (const std::string& file : std::span(files).first(3)) {
            cave_as(file);
        }
        write_file("maps/a.des", "NAME: a\nMAP\n" + cavern + "ENDMAP\n");
        Repository::diverge(files, "goto 1,1\npaint a\ngoto 0,4\ninsert-row", "goto 2,1\npaint b");
        CHECK(Repository::git(command).status == 0);
        for (const std::string& file : files) {
            CHECK(Editor(file).rows() == replaced(replaced(cavern, "#......#", "#ab....#"),
                                                  "#e....f#\n", "#e....f#\n#e....f#\n"));
        }
    }
}

TEST_CASE("the mergetool steps through the conflicts and takes a side by key", "[merge]") {
    const Scratch scratch;
    const Repository repository;
    write_file("maps/a.des", "NAME: a\nMAP\n" + cavern + "ENDMAP\n");
    Repository::diverge(
        {"maps/a.des"}, "map-rename ours\ngoto 1,1\npaint 1\ngoto 6,3\npaint 1",
        "map-rename theirs\ngoto 1,1\npaint 2\ngoto 6,3\npaint 2\ngoto 3,1\npaint 3");
    const Ran merged = Repository::git("merge side");
    CHECK(merged.status == 1);
    CHECK_THAT(merged.out,
               SAYS("maps/a.des:4:2: conflict: map 1 (ours) at 1,1: ours has 1 and theirs has 2"));
    CHECK(Editor("maps/a.des").rows() ==
          replaced(replaced(cavern, "#......#", "#1.3...#"), "cd..", "cd.1"));

    const Tmux tmux({80, 24}, {"PATH=" + path_with_program()});
    const std::string start = "clear; git mergetool -y -t glyphmap; echo status $?\r";
    tmux.type(start);
    tmux.wait_for("CONFLICT 1 OF 3");
    tmux.type(":wq\r");
    tmux.wait_for("the merge is not finished");
    tmux.wait_for("status 1");
    tmux.type(start);
    tmux.wait_for("3 to decide");
    tmux.type("tot");
    tmux.wait_for("all decided");
    tmux.type("\r");
    tmux.wait_for("status 0");
    CHECK(read_file("maps/a.des") ==
          "NAME: theirs\nMAP\n" +
              replaced(replaced(cavern, "#......#", "#2.3...#"), "cd..", "cd.1") + "ENDMAP\n");
    CHECK(Repository::git("diff --name-only --diff-filter=U").out.empty());
}

TEST_CASE("the editor merges a change on disk as the driver does", "[merge]") {
    const Scratch scratch;
    for (const std::string name : {"a.txt", "a.json", "a.xp", "a.tmx"}) {
        const std::string base = cave_as(name);
        Editor editor(name);
        editor.run("goto 0,1\ninsert-row");
        saved_after(name, base, "goto 1,3\npaint a");
        editor.run("merge\nwrite");
        CHECK(Editor(name).rows() ==
              replaced(replaced(cavern, "#......#\n", "#......#\n#......#\n"), "#..cd", "#a.cd"));
    }
}

}  // namespace glyphmap
