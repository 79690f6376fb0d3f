#include "hosts/cdda/chunk_sizes.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

Size larger_of(Size a, Size b) {
    return {std::max(a.width, b.width), std::max(a.height, b.height)};
}

}  // namespace

void ChunkSizes::take_from(std::string_view text) {
    const Source file{.text = text};
    if (!contains(text, "\"nested_mapgen_id\"")) {
        return;
    }
    try {
        for (const JsonValue item : JsonValue::unchecked(file)) {
            const JsonObject mapgen(item);
            const auto id = mapgen.find("nested_mapgen_id");
            if (const auto size =
                    id ? JsonObject(mapgen.required("object")).find("mapgensize") : std::nullopt) {
                const auto sides = size->tuple(2, "[width, height]");
                Size& known = sizes_[id->string()];
                known = larger_of(known, {sides[0].integer(1, max_picture_side),
                                          sides[1].integer(1, max_picture_side)});
            }
        }
    } catch (const Error&) {
        // What is wrong with a file is told when that one is opened.
    }
}

void ChunkSizes::take_below(const std::filesystem::path& folder, int depth) {
    constexpr int deepest = 4;
    for (const std::string& name : source_.list(folder)) {
        try {
            if (name.ends_with('/') && !name.starts_with('.') && depth < deepest) {
                take_below(folder / name, depth + 1);
            } else if (extension_of(name) == ".json") {
                take_from(source_.load(folder / name));
            }
        } catch (const Error&) {
            continue;  // Its chunks are shown as one cell.
        }
    }
}

Size ChunkSizes::size_of(const std::string& id) {
    if (!std::exchange(has_read_own_, true)) {
        take_from(source_.text);
    }
    if (!sizes_.contains(id) && source_.list && !std::exchange(has_searched_, true)) {
        for (auto folder = source_.neighbour("").parent_path(); folder.has_relative_path();
             folder = folder.parent_path()) {
            if (folder.filename() == "mapgen" ||
                std::ranges::count(source_.list(folder), "modinfo.json") > 0) {
                take_below(folder, 0);
                break;
            }
        }
    }
    return sizes_.contains(id) ? sizes_.at(id) : Size{1, 1};
}

Size ChunkSizes::largest_in(const JsonObject& item) {
    Size largest{1, 1};
    for (const JsonObject::Member& member : item.members()) {
        if (!has_word("chunks else_chunks", member.name) || !member.value.is_array()) {
            continue;
        }
        for (const JsonValue choice : member.value) {
            const JsonValue id = choice.is_array() ? *choice.begin() : choice;
            if (id.is_string() && id.text() != "\"null\"") {
                largest = larger_of(largest, size_of(id.string()));
            }
        }
    }
    return largest;
}

}  // namespace glyphmap
