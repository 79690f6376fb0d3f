#include "listeners/project/map_query.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

struct MapQuery {
    std::vector<std::string> words;  ///< In lower case.
    std::u32string glyphs;
};

MapQuery parse_query(std::string_view text) {
    constexpr std::string_view with = "with:";
    MapQuery query;
    for (const std::string_view word : split(text, ' ')) {
        if (word.starts_with(with)) {
            const auto glyph = parse_glyph(word.substr(with.size()));
            query.glyphs += glyph ? std::u32string(1, *glyph) : to_glyphs(word.substr(with.size()));
        } else if (!word.empty()) {
            query.words.push_back(lower_case(word));
        }
    }
    return query;
}

}  // namespace

std::vector<MapRow> rows_matching(std::span<const SharedListing> files, std::string_view query) {
    const MapQuery whole = parse_query(query);
    const std::string phrase = joined(whole.words, " ");
    const auto number = files.size() == 1 ? parse_number<std::uint32_t>(query) : std::nullopt;
    std::vector<MapRow> exact;
    std::vector<MapRow> named;
    std::vector<MapRow> others;
    for (std::uint32_t index = 0; index < files.size(); ++index) {
        const ListedFile& file = *files[index];
        const std::string path =
            files.size() > 1 || file.error ? lower_case(file.path.native()) : "";
        std::vector<std::string> words = whole.words;
        std::erase_if(words, [&](const std::string& word) { return contains(path, word); });
        if (file.error && words.empty() && whole.glyphs.empty()) {
            (phrase.empty() ? named : others).push_back({index, 0});
        }
        for (std::uint32_t position = 0; position < file.maps.size(); ++position) {
            const ListedMap& map = file.maps[position];
            const std::string_view names = map.name.empty()
                                               ? std::string_view(path).substr(path.rfind('/') + 1)
                                               : map.folded_names;
            if (!query.empty() && (map.name == query || number == position + 1)) {
                exact.push_back({index, position});
            } else if (std::ranges::all_of(whole.glyphs,
                                           [&](char32_t glyph) { return map.uses(glyph); }) &&
                       std::ranges::all_of(
                           words, [&](const std::string& word) { return map.mentions(word); })) {
                (contains(names, phrase) ? named : others).push_back({index, position});
            }
        }
    }
    exact.insert(exact.end(), named.begin(), named.end());
    exact.insert(exact.end(), others.begin(), others.end());
    return exact;
}

}  // namespace glyphmap
