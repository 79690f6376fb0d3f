// The formats whose maps live among other things.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

const Format& crawl_format();
const Format& nethack_format();
const Format& angband_format();
const Format& cdda_format();
const Format& sokoban_format();
const Format& movingai_format();
const Format& source_format();
const Format& puzzlescript_format();
/// A map in a text file that also has settings or a legend, or spaces between its cells.
const Format& text_format();
/// A game's own XML, with an element to each cell.
const Format& xml_format();
/// What `--lines` names in any text file.
const Format& lines_format();

/// For a file in which its dialect finds nothing.
class NoMapFound : public Error {
public:
    explicit NoMapFound(const std::filesystem::path& file)
        : Error(Place{file, 1},
                "found no map in this file; to take some of its lines as one, add --lines "
                "FIRST-LAST, or for strings in source code, their name with --map") {}
    /// For one that has something that is nearly a map there.
    NoMapFound(Place place, std::string_view near_miss)
        : Error(std::move(place), "found no map in this file; {}", near_miss),
          has_near_miss_(true) {}

    bool has_near_miss() const { return has_near_miss_; }

private:
    bool has_near_miss_ = false;
};

}  // namespace glyphmap
