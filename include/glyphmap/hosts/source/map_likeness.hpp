// Tells a map from the other strings in a program.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

/// A name such as `level` counts in favour.
bool looks_like_map(std::span<const std::u32string> rows, std::string_view name);

/// The same for rows of tokens. A name such as `font` counts against them.
bool looks_like_token_map(std::span<const std::vector<std::string_view>> rows,
                          std::string_view name);

/// Whether cells that follow each other are clearly like those above them in rows of this width.
bool lines_up(std::span<const std::string_view> cells, std::size_t width);
/// The width at which they line up best, if they do at any.
std::optional<int> likeliest_width(std::span<const std::string_view> cells);

bool suggests_a_map(std::string_view name);
/// Such as `levels`.
bool suggests_several_maps(std::string_view name);
/// More names than those do so for an array, which cannot be prose.
bool suggests_tiles(std::string_view name);
/// Such as `font` or `kernel`: what has rows and columns, and is no map.
bool suggests_a_table(std::string_view name);
/// Whether it may be either, as a `TileTable` may, so that only the cells can tell.
bool suggests_a_table_of_tiles(std::string_view name);
/// Such as `font` or `logo`.
bool suggests_lettering(std::string_view name);

/// Whether it is a name such as `wall` or `BTN_2`, and no row such as `wwpw`.
bool is_varied_name(std::string_view text);
/// Such a name with a vowel in it.
bool is_plain_word(std::string_view text);

}  // namespace glyphmap
