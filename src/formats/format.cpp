#include "glyphmap/formats/format.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/image/tiles.hpp"

#include <algorithm>

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

fs::path folder_of(const fs::path& file) {
    return fs::absolute(file.empty() ? "-" : file).lexically_normal().parent_path();
}

}  // namespace

const MapShape* Source::known_at(std::string_view anchor) const {
    const std::size_t offset = anchor.data() - text.data();
    return known_maps && known_maps->contains(offset) ? &known_maps->at(offset) : nullptr;
}

Place Source::place(std::string_view part) const {
    const std::string_view before = without_bom(text.substr(0, part.data() - text.data()));
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return {path, 1 + static_cast<int>(std::ranges::count(before, '\n')),
            1 + static_cast<int>(glyph_count(line))};
}

void Source::load_pictures_of(Tileset& tileset) const {
    for (const Diagnostic& failure : load_pictures(tileset, load)) {
        warn({{path}, fmt::format("going on without the picture {}", to_string(failure))});
    }
}

fs::path Source::neighbour(const fs::path& relative) const {
    return (folder_of(path) / relative).lexically_normal();
}

fs::path Target::folder() const {
    return folder_of(is_stream ? "" : path);
}

std::string Target::reference_to(const fs::path& absolute) const {
    return absolute.lexically_proximate(folder()).generic_string();
}

Reading single_map(Level level, Capacity capacity) {
    Reading reading;
    reading.maps.push_back({.level = std::move(level), .capacity = capacity});
    return reading;
}

std::string path_from(const fs::path& to, const fs::path& from, const std::string& path) {
    const bool has_scheme = path.substr(0, path.find('/')).find(':') != std::string::npos;
    if (path.empty() || path.starts_with('/') || has_scheme || to / "" == from / "") {
        return path;
    }
    return (from / path).lexically_normal().lexically_proximate(to).generic_string();
}

std::string extension_of(const fs::path& path) {
    return lower_case(path.extension().native());
}

}  // namespace glyphmap
