// Glyphs for the cells of a file that spells them as numbers, names or quoted characters.
#pragma once

#include "glyphmap/level/level.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace glyphmap {

/// The character of a token that is one, bare or in quotes. An empty token is a space.
std::optional<char32_t> own_glyph_of(std::string_view token);

/// Such as `"---"`: one character in quotes, three times or more.
bool is_quoted_run(std::string_view token);

/// Of Clojure's `\#` or Scheme's `#\#`.
std::optional<char32_t> lisp_character_of(std::string_view token);

/// The value of a token such as `12`, `-1` or `0x0c`.
std::optional<std::int64_t> number_of(std::string_view token);

/// The token without its quotes.
std::string_view token_name(std::string_view token);

/// Whether it is zero, false, or a word such as `EMPTY`.
bool is_floor_token(std::string_view token);

/// Whether it is more than a character, a string, a whole number or a name such as `Door(Red)`.
bool is_expression(std::string_view token);

/// What tells a map's expressions apart: the `wall` of `{kind: "wall"}`, or the 3 of `<t>3</t>`.
class TokenGists {
public:
    explicit TokenGists(std::span<const std::string_view> tokens);

    /// Any other token is its own gist.
    std::string of(std::string_view token) const;
    /// None unless the tokens differ in nothing but their gists.
    std::optional<std::string> token_around(std::string_view gist) const;

private:
    std::string start_;
    std::optional<std::string> end_;
};

/// Empty if the entry's glyph stands for itself.
std::string token_of(const LegendEntry& entry);

/// Adds an entry for each of these tokens that is not its own glyph. Those that come first get the
/// glyphs that suit them best.
void add_token_entries(std::span<const std::string_view> tokens, Legend& legend);

/// The level with the glyphs that `model` has for its tokens. Other tokens get glyphs that `model`
/// does not use.
Level with_tokens_of(const Legend& model, Level level);

}  // namespace glyphmap
