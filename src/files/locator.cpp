#include "glyphmap/files/locator.hpp"

#include "glyphmap/document/matching.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/formats/encoding.hpp"

#include <algorithm>

namespace glyphmap {
Locator::Locator(const Document& document)
    : source_(source_of(document, storage_)), lines_(source_) {
    const Format& format = *document.format;
    if (document.original.bytes && !format.binary) {
        maps_ = format.locate != nullptr ? format.locate(source_)
                                         : std::vector<SpeltRows>{{.start = source_.text}};
    }
}

Place Locator::place_of(std::size_t map) const {
    if (!has_lines()) {
        return {source_.path};
    }
    return lines_.place(maps_[map].rows.empty() ? maps_[map].start : maps_[map].rows[0]);
}

Place Locator::place_of(std::size_t map, Point cell) const {
    const Point local = has_lines() ? cell - maps_[map].origin : cell;
    if (!has_lines() || local.y < 0 || local.y >= std::ssize(maps_[map].rows)) {
        return place_of(map);
    }
    const std::string_view row = maps_[map].rows[local.y];
    if (!maps_[map].split) {
        Place place = lines_.place(row);
        place.column += std::max(local.x, 0);
        return place;
    }
    const auto cells = maps_[map].split(row);
    return lines_.place(local.x < std::ssize(cells) && !cells.empty() ? cells[std::max(local.x, 0)]
                                                                      : row.substr(row.size()));
}

Place Locator::header_of(std::size_t map) const {
    return has_lines() ? lines_.place(maps_[map].start) : Place{source_.path};
}

int saved_line_of(const Document& document, Point cell) {
    if (!document.on_disk || document.format->binary) {
        return 1;
    }
    if (document.on_disk == document.original.bytes) {
        return std::max(Locator(document).place_of(document.current, cell).line, 1);
    }
    Document like = document;
    like.original.options.lines = document.options.lines;
    const Document saved = read_likewise(like, *document.on_disk);
    const auto map = match_maps(document.maps, saved.maps)[document.current].sure;
    if (!map) {
        return 1;
    }
    const Point shift =
        saved.maps[*map].level.extent().top_left() - document.map().saved.extent().top_left();
    return std::max(Locator(saved).place_of(*map, cell + shift).line, 1);
}

Locator::Spot Locator::spot_at(int line, int column) const {
    const auto is_reached = [&](std::string_view part) {
        const Place place = lines_.place(part);
        return place.line < line || (place.line == line && place.column <= column);
    };
    const auto is_on_line = [&](std::string_view part) { return lines_.place(part).line == line; };
    Spot spot;
    for (std::size_t index = 0; index < maps_.size(); ++index) {
        const SpeltRows& map = maps_[index];
        if (!spot.cell && lines_.place(map.start).line <= line) {
            spot.map = index;
        }
        for (int y = 0; y < std::ssize(map.rows); ++y) {
            // Of several rows on one line, the column tells which.
            if (is_on_line(map.rows[y]) && (!spot.cell || is_reached(map.rows[y]))) {
                const auto x = map.split
                                   ? std::ranges::count_if(map.split(map.rows[y]), is_reached) - 1
                                   : column - lines_.place(map.rows[y]).column;
                spot = {index, map.origin + Point{std::max(static_cast<int>(x), 0), y}};
            }
        }
    }
    return spot;
}

}  // namespace glyphmap
