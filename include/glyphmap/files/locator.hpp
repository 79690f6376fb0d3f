// Between a cell of a map and a line and column of its file.
#pragma once

#include "glyphmap/formats/line_index.hpp"

namespace glyphmap {

/// It speaks of the bytes that the document was read from, which must outlive it.
class Locator {
public:
    explicit Locator(const Document& document);

    Locator(const Locator&) = delete;
    Locator& operator=(const Locator&) = delete;
    ~Locator() = default;

    /// Whether the file is text, and so has lines.
    bool has_lines() const { return !maps_.empty(); }

    /// The line of a map's first row. Where a format has no rows of text, that of the map.
    Place place_of(std::size_t map) const;
    Place place_of(std::size_t map, Point cell) const;
    /// Where the text about a map begins.
    Place header_of(std::size_t map) const;

    struct Spot {
        std::size_t map = 0;
        std::optional<Point> cell;  ///< None if the line is not one of its rows.
    };
    /// The map that a line is in, or is about. A column of 0 is the row's first cell.
    Spot spot_at(int line, int column) const;

private:
    std::string storage_;
    Source source_;
    LineIndex lines_;
    std::vector<SpeltRows> maps_;
};

/// The line of a cell of the current map in the file as it was last saved. If that does not have
/// the map, or has no lines, 1.
int saved_line_of(const Document& document, Point cell);

}  // namespace glyphmap
