// Signs that cells are not what they were taken for, and `--cells`, which says what they are.
#include "support/support.hpp"

namespace glyphmap {
namespace {

constexpr std::string_view digit_hall =
    "11111111\n10000021\n10110001\n10130101\n10000101\n10000001\n11111111\n";

/// The hall with each line as a pattern has it, in which `{0}` is the row and `{1}` its number.
std::string hall_as(std::string_view pattern) {
    std::string text;
    int number = 0;
    for (const std::string_view row : lines_of(digit_hall)) {
        text += fmt::format(fmt::runtime(pattern), row, number++) + '\n';
    }
    return text;
}

/// The hall with 0 to 3 spelt otherwise.
std::string hall_in(const std::array<std::string_view, 4>& cells) {
    std::string text;
    for (const char cell : digit_hall) {
        text += cell == '\n' ? "\n" : cells.at(cell - '0');
    }
    return text;
}

std::string saved_with(const std::string& file, Words flags, const std::string& command) {
    flags.insert(flags.begin(), {"run", file});
    flags.insert(flags.end(), {"-c", command, "-c", "write"});
    program(flags);
    return read_file(file);
}

}  // namespace

TEST_CASE("characters that come in groups are told of, with the flag that reads them so",
          "[shapes]") {
    const Scratch scratch;
    const std::string spaced = hall_in({"0 ", "1 ", "2 ", "3 "});
    for (const auto& [text, parting] :
         {std::pair(replaced(hall_in({"0-", "1-", "2-", "3-"}), "-\n", "\n"), "alternate"),
          std::pair(hall_in({"  ", "bk", "ct", "ct"}), "2"),
          std::pair(hall_in({"000", "007", "014", "021"}), "3"),
          std::pair(hall_in({"0000", "0001", "0010", "0011"}), "4"),
          std::pair(replaced(hall_in({"|.", "|#", "|$", "|@"}), "\n", "|\n"), "bars"),
          std::pair(replaced(spaced, "\n1 0 0", "\n 1 0 0"), "spaces")}) {
        CAPTURE(text);
        CHECK_THAT(listing_of("a.txt", text), SAYS(fmt::format("try --cells {}", parting)));
        CHECK(listing_of("a.txt", text, {"--cells", parting}) == " 8x7; ");
        CHECK_THAT(listing_of("a.txt", text, {"--from", "txt"}), !SAYS("warning"));
    }
}

TEST_CASE("a maze does not come in groups, though its walls are in every second column",
          "[shapes]") {
    const Scratch scratch;
    for (const std::string floor : {".", " "}) {
        const std::string maze = "###########\n" + repeated("#...#.....#\n#.#.#.###.#\n", 4);
        CHECK(listing_of("a.txt", replaced(maze, ".", floor)) == " 11x9; ");
    }
    CHECK(listing_of("a.txt", repeated("+--+--+  +--+\n|     |     |\n", 4)) == " 13x8; ");
}

TEST_CASE("--cells holds for a text, named lines, strings and JSON, and for saving", "[shapes]") {
    const Scratch scratch;
    const std::string rows = hall_in({"000", "007", "014", "021"});
    const std::string quoted = '"' + replaced(trimmed(rows), "\n", "\",\n\"") + '"';
    for (auto [file, text, flags] : std::vector<std::tuple<std::string, std::string, Words>>{
             {"a.txt", rows, {}},
             {"a.txt", "\xef\xbb\xbf" + replaced(rows, "\n", "\r\n"), {}},
             {"a.txt", replaced(rows, "\n", " \n"), {}},
             {"a.txt", replaced(rows, "\n", ""), {"--width", "8"}},
             {"a.dat", "notes\n" + rows, {"--lines", "2-8"}},
             {"a.py", "map = [\n" + quoted + "]\n", {}},
             {"a.json", "{\"map\": [\n" + quoted + "]}\n", {}}}) {
        CAPTURE(text);
        flags.insert(flags.end(), {"--cells", "3"});
        CHECK_THAT(listing_of(file, text, flags), SAYS(" 8x7; ") && !SAYS("warning"));
        CHECK(saved_with(file, flags, "goto 0,0") == text);
        CHECK(saved_with(file, flags, "replace l e") == replaced(text, "021", "014"));
        saved_with(file, flags, "insert-column");
        CHECK(read_file(file).size() == text.size() + 7 * 3);
    }
}

TEST_CASE("alternate cells keep the mark between them", "[shapes]") {
    const Scratch scratch;
    write_file("a.txt", "#|#|#\n#| |#\n#|#|#\n");
    CHECK(saved_with("a.txt", {"--cells", "alternate"}, "insert-column") ==
          "#|#|#|#\n#|#| |#\n#|#|#|#\n");
}

TEST_CASE("--cells takes a whole text that it fits, whatever that looks like", "[shapes]") {
    const Scratch scratch;
    CHECK(listing_of("a.txt", "wall floor key\ndoor lava coin\n", {"--cells", "spaces"}) ==
          " 3x2; ");
    CHECK(listing_of("a.txt", "1\t10\t1\n1\t0\t12\n\n", {"--cells", "spaces"}) == " 3x2; ");
    CHECK(listing_of("a.txt", "1-1-1 \n1- -1\n1-1-1\n", {"--cells", "alternate"}) == " 3x3; ");
    write_file("a.txt", "0102\n0201\n");
    program({"run", "a.txt", "--cells", "2", "-c", "token 7", "-c", "paint", "-c", "write"});
    CHECK(read_file("a.txt") == "0702\n0201\n");
    CHECK(listing_of("a.py", "map = '''\n 1 1 1\n 1 012\n 1 1 1\n'''\n",
                     {"--cells", "2", "--verbatim"}) == "map 3x3; ");
}

TEST_CASE("--cells is refused where it does not fit", "[shapes]") {
    const Scratch scratch;
    const std::string text(digit_hall);
    CHECK_THAT(listing_of("a.txt", text + "111111111\n", {"--cells", "2"}),
               SAYS("a.txt:8:1: --cells 2 does not fit: this row has 9 characters"));
    CHECK_THAT(listing_of("a.txt", text, {"--cells", "commas"}), SAYS("no row has more than one"));
    CHECK_THAT(listing_of("a.txt", text, {"--cells", "5"}), SAYS("takes spaces, commas"));
    const std::string holes = "# # # # #\n#   @   #\n# . . . #\n# # # # #\n";
    CHECK_THAT(listing_of("a.txt", holes, {"--cells", "spaces"}),
               SAYS("a.txt:2:1: ") && SAYS("use --cells alternate"));
    CHECK(listing_of("a.txt", holes, {"--cells", "alternate"}) == " 5x4; ");
    write_file("a.txt", text);
    REQUIRE(program({"convert", "a.txt", "own.json"}).status == 0);
    CHECK_THAT(program({"list", "own.json", "--cells", "2"}).err, SAYS("read as json"));
    CHECK_THAT(listing_of("a.txt", text, {"--cells", "2", "--from", "txt"}), SAYS("read as txt"));
    const std::string escaped = "map = [\n" + repeated("'##\\\\.##\\\\.',\n", 5) + "]\n";
    CHECK_THAT(listing_of("a.py", escaped, {"--cells", "2"}), SAYS("an escape"));
    CHECK_THAT(listing_of("a.py",
                          "map1 = [\n" + repeated("'##..##',\n", 3) + "]\nmap2 = [\n" +
                              repeated("'#...#',\n", 3) + "]\n",
                          {"--cells", "2"}),
               SAYS("map1 3x3; map2 5x3; ") && SAYS("without --cells 2"));
}

TEST_CASE("what stands around rows and was taken for cells is told of", "[shapes]") {
    const Scratch scratch;
    const std::string drawn = hall_in({".", "#", "$", "@"});
    CHECK(listing_of("a.txt", drawn) == " 8x7; ");
    for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
             {hall_as("{1:02} {0}"), "numbers that count the rows"},
             {hall_as("{0} {1}"), "numbers that count the rows"},
             {"0123456789\n" + replaced(drawn, "\n", "##\n"), "numbers above the columns"},
             {hall_as("{0};"), "the ; that ends each row"},
             {hall_as("{0}\\n"), "the \\n that ends each row"},
             {hall_as("\"{0}\""), "the \" that ends each row"},
             {replaced(drawn, "$#", "$# // gold"), "words after row 1"},
             {replaced(drawn, "$#", "$#   $ = gold"), "words after row 1"},
             {drawn + "8 2 2 7 6 8 6\n2 6 1 9 8\n7 6 L F\n8 6 L F\n9 8 L F\n",
              "lines after the first 7"},
             {"8 2 2 7 6 8 6\n2 6 1 9 8\n7 6 L F\n8 6 L F\n9 8 L F\n" + drawn, "the first 5 lines"},
             {hall_as("{0}\n"), "blank line after each row"},
             {repeated("1\n0\n12\n", 9), "may be one cell"}}) {
        CAPTURE(text);
        CHECK_THAT(listing_of("a.txt", text), SAYS(words));
        CHECK_THAT(listing_of("a.txt", text, {"--verbatim"}), !SAYS(words));
    }
    CHECK(listing_of("a.txt", hall_as("|{0}|")) == " 10x7; ");
    CHECK_THAT(listing_of("a.c", "\nchar* map[] = {\n" + hall_as("\"{0};\",") + "};"),
               SAYS("a.c:3: ") && SAYS("the ; that ends"));
}

TEST_CASE("lines of numbers below parted rows are none of them", "[shapes]") {
    const Scratch scratch;
    const std::string rows = repeated("1 0 0 0 0 1 1 0 0 0 0 0 0 0 1\n", 5);
    CHECK_THAT(listing_of("a.txt", "14 3 3\n" + rows + "10 3 9 10 0\n11 14 3 11 1 9 -1\n"),
               SAYS(" 15x5; "));
}

}  // namespace glyphmap
