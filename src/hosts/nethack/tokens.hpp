// The words and signs of a level's Lua or .des text, with their brackets paired.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

struct Token {
    enum class Kind { word, number, string, sign };

    Kind kind = Kind::sign;
    std::string_view text;
    /// For a bracket, or a word such as `function`: the tokens up to and with what closes it.
    std::size_t length = 1;
};

using Tokens = std::span<const Token>;

enum class LevelSyntax { lua, des };

/// Without comments. In a .des file each line ends in a sign of its own. Any text gives tokens.
std::vector<Token> tokens_of(std::string_view text, LevelSyntax syntax);

/// The text of a token, or nothing past the end.
std::string_view text_at(Tokens tokens, std::size_t index);
/// From the first to the last, of which there must be one.
std::string_view text_of(Tokens tokens);

/// The token at `index` with all that it encloses.
Tokens group_at(Tokens tokens, std::size_t index);
/// The parts between commas. None is empty.
std::vector<Tokens> split_at_commas(Tokens tokens);
/// Those of a pair of brackets, if the tokens are one that opens with `open`.
std::vector<Tokens> items_in(Tokens tokens, std::string_view open);

/// The numbers that some items are, if each is a whole number that a coordinate can be.
std::vector<std::string_view> numbers_among(std::span<const Tokens> items);

/// What a plain string says; none for any other value.
std::optional<std::string> string_in(Tokens value);
std::string quoted_for_lua(std::string_view text);

}  // namespace glyphmap
