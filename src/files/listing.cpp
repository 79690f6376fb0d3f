#include "glyphmap/files/listing.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/files/locator.hpp"

#include <algorithm>
#include <cstring>
#include <unordered_map>

namespace glyphmap {

Thumbnail::Thumbnail(const Level& level) {
    constexpr Size largest{256, 128};
    const Rect extent = level.extent();
    const int step =
        1 + std::max((extent.width - 1) / largest.width, (extent.height - 1) / largest.height);
    corner_ = extent.top_left();
    step_ = step;
    width_ = (extent.width + step - 1) / step;
    std::unordered_map<std::uint64_t, std::uint16_t> numbers;
    const auto number_of = [&](const Cell& own) {
        const auto bits = [](const std::optional<Color>& color) {
            return color ? color->rgb() + 1ULL : 0;
        };
        const std::uint64_t key =
            own.glyph ^ (bits(own.foreground) << 14) ^ (bits(own.background) << 39);
        const auto [entry, is_new] = numbers.try_emplace(key, palette_.size());
        if (is_new) {
            palette_.push_back(level.legend.resolved(own));
        }
        return entry->second;
    };
    std::vector<Cell> row(extent.width);
    Cell last;
    std::uint16_t number = number_of(last);
    cells_.reserve(std::size_t(width_) * ((extent.height + step - 1) / step));
    for (int y = extent.y; y < extent.bottom(); y += step) {
        level.read_visible({extent.x, y}, row);
        for (int x = 0; x < extent.width; x += step) {
            number = std::exchange(last, row[x]) == row[x] ? number : number_of(row[x]);
            cells_.push_back(number);
        }
    }
}

Level Thumbnail::level() const {
    Level level;
    for (int at = 0; at < std::ssize(cells_); ++at) {
        level.layers[0].grid.set({at % width_, at / width_}, palette_[cells_[at]]);
    }
    return level;
}

Rect Thumbnail::showing(Rect cells) const {
    const auto shrunk = [&](Point cell) {
        return Point{(cell.x - corner_.x) / step_, (cell.y - corner_.y) / step_};
    };
    return cells.empty() ? cells
                         : Rect::spanning(shrunk(cells.top_left()), shrunk(cells.bottom_right()));
}

bool ListedMap::mentions(std::string_view folded) const {
    return contains(folded_names, folded) || contains(folded_text, folded);
}

ListedMap listed_map(const Map& map) {
    ListedMap listed{.name = map.name,
                     .size = map.level.extent().size(),
                     .folded_names = lower_case(map.name),
                     .is_modified = map.history.modified()};
    for (const auto& [glyph, count] : map.level.counts()) {
        listed.glyphs += glyph;
    }
    if (map.host) {
        for (const std::string& alias : map.host->aliases) {
            listed.folded_names.append("\n").append(lower_case(alias));
        }
        for (const HostNote& note : map.host->notes) {
            listed.text.append(note.text) += '\n';
        }
        for (std::string_view rest = map.host->text_below; !rest.empty();) {
            listed.text.append(trimmed(take_line(rest))) += '\n';
        }
        listed.text.shrink_to_fit();
        listed.folded_text = lower_case(listed.text);
    }
    return listed;
}

std::string ListedFile::reference_to(std::size_t map) const {
    const std::string& name = maps[map].name;
    const bool is_unique = !name.empty() && !parse_number(name) &&
                           std::ranges::count(maps, name, &ListedMap::name) == 1;
    return is_unique ? name : std::to_string(map + 1);
}

std::vector<int> first_lines(const Document& document) {
    std::optional<Locator> locator;
    std::vector<int> lines;
    lines.reserve(document.maps.size());
    for (const Map& map : document.maps) {
        lines.push_back(std::max(
            map.host ? map.host->line
                     : (locator ? *locator : locator.emplace(document)).place_of(lines.size()).line,
            1));
    }
    return lines;
}

ListedFile listed_file(const Document& document) {
    ListedFile file{document.path};
    const std::vector<int> lines = first_lines(document);
    file.maps.reserve(lines.size());
    for (const Map& map : document.maps) {
        ListedMap listed = listed_map(map);
        listed.line = lines[file.maps.size()];
        listed.thumbnail = Thumbnail(map.level);
        file.maps.push_back(std::move(listed));
    }
    return file;
}

bool is_listed_before(const std::filesystem::path& a, const std::filesystem::path& b) {
    return ::strverscmp(a.c_str(), b.c_str()) < 0;
}

}  // namespace glyphmap
