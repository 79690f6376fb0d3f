// What stands between the cells of a row of text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

enum class Parting {
    nothing,
    spaces,
    commas,
    semicolons,
    bars,
    colons,
    hashes,
    alternate,  ///< One character, which a cell may be too. So every second character is a cell.
    pairs,      ///< Nothing, and each is two characters.
    triples,
    fours,
};

/// As `--cells` takes them.
std::vector<std::string> parting_names();
std::string to_string(Parting parting);
/// Throws an `Error` unless it is one of those names.
Parting parse_parting(std::string_view name);

}  // namespace glyphmap
