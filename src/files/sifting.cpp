#include "glyphmap/files/sifting.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/hosts/hosts.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// So much of a map is enough to tell it from prose.
constexpr Size sampled{200, 60};

/// These may quote a map, or a game's file.
constexpr std::string_view prose_extensions = ".md .rst .adoc .html .diff .patch .orig .rej .bak";

bool has_own_format(const std::string& extension) {
    return !extension.empty() && std::ranges::any_of(formats(), [&](const Format& format) {
        return format.extension == extension || has_word(format.read_extensions, extension);
    });
}

/// A file with the extension of a format gets the benefit of the doubt that a name such as `level`
/// gets.
bool is_map_like(std::vector<std::u32string> rows, const std::filesystem::path& path) {
    const bool is_known = has_own_format(extension_of(path));
    std::erase(rows, U"");
    if (is_known && rows.size() == 1) {
        rows.push_back(rows[0]);
    }
    return looks_like_map(rows, is_known ? "map" : path.filename().native());
}

std::vector<std::u32string> first_rows(std::string_view text, std::size_t most) {
    std::vector<std::u32string> rows;
    for (text = without_bom(text); !text.empty() && rows.size() < most;) {
        rows.push_back(to_glyphs(take_line(text).substr(0, sampled.width)));
        std::ranges::replace_if(rows.back(), is_control, U' ');
    }
    return rows;
}

}  // namespace

bool may_be_map_file(const std::filesystem::path& path, std::string_view head) {
    const bool is_known = has_own_format(extension_of(path));
    const Format& format = format_to_read({.path = path, .text = is_known ? "" : head});
    if (format.read == nullptr || format.is_picture) {
        return false;
    }
    if (is_known) {
        return true;
    }
    if (head.find('\0') != std::string_view::npos ||
        has_word(prose_extensions, extension_of(path))) {
        return false;
    }
    return format.is_host() || format.capacity.layers ||
           (&format == &plain_format() && is_map_like(first_rows(head, sampled.height), path));
}

bool is_worth_parsing(const Source& source) {
    const Format& format = format_to_read(source);
    return !source.options.encoding.empty() || format.may_hold_map == nullptr ||
           format.may_hold_map(source.text);
}

bool is_broken_map_file(const Source& source, const Error& failure) {
    if (dynamic_cast<const NoMapFound*>(&failure) != nullptr ||
        dynamic_cast<const NotAMap*>(&failure) != nullptr) {
        return false;
    }
    const Format& format = format_to_read(source);
    if (has_own_format(extension_of(source.path))
            ? !format.is_mostly_other || format.capacity.layers
            : format.is_host()) {
        return true;
    }
    if (!format.is_host()) {
        return is_map_like(first_rows(source.text, sampled.height), source.path);
    }
    // In source code, three lines of one length that look like rows.
    constexpr std::size_t most_lines = 20'000;
    const std::vector<std::u32string> lines = first_rows(source.text, most_lines);
    for (std::size_t first = 0; first + 3 <= lines.size(); ++first) {
        const auto rows = std::span(lines).subspan(first, 3);
        if (rows[0].size() == rows[1].size() &&
            rows[0].find_first_of(U"\"'") != std::u32string::npos && looks_like_map(rows, "")) {
            return true;
        }
    }
    return false;
}

bool holds_likely_map(const Document& document) {
    const Map& map = document.maps[0];
    if (!document.original.bytes || document.original.bytes->empty()) {
        return false;
    }
    if (map.host || map.capacity.layers || map.needs_tiles || document.maps.size() > 1) {
        return true;
    }
    const Rect bounds = map.level.bounds();
    std::vector<std::u32string> rows;
    for (int y = bounds.y; y < std::min(bounds.bottom(), bounds.y + sampled.height); ++y) {
        rows.push_back(to_glyphs(map.level.layers[0].grid.trimmed_text(
            {bounds.x, y}, std::min(bounds.width, sampled.width))));
    }
    return is_map_like(std::move(rows), document.path);
}

}  // namespace glyphmap
