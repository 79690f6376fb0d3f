#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace glyphmap {
namespace {

bool is_word_byte(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || (byte & 0x80) != 0;
}

/// The name or the number that the text begins with, or else its first character.
std::string_view first_word(std::string_view text) {
    const auto length =
        std::ranges::find_if_not(text.substr(text.starts_with('-') ? 1 : 0), is_word_byte) -
        text.begin();
    return text.substr(0, std::max<std::size_t>(length, 1));
}

/// The whole part of a number such as `2.5f` or `1e+01`.
std::optional<std::int64_t> whole_part_of(std::string_view token) {
    constexpr double most = 1e9;
    const auto real = parse_real(token.substr(0, token.find_last_not_of("fFdD") + 1));
    return real && std::abs(*real) < most ? std::optional(static_cast<std::int64_t>(*real))
                                          : std::nullopt;
}

}  // namespace

bool is_expression(std::string_view token) {
    if (token_name(token) != token || own_glyph_of(token) || lisp_character_of(token) ||
        number_of(token)) {
        return false;
    }
    const bool is_name = (is_word_byte(token[0]) || token.find_first_of(".:$") == 0) &&
                         std::ranges::all_of(token, [](char byte) {
                             return is_word_byte(byte) || contains(".:$[]()", {&byte, 1});
                         });
    return !is_name || whole_part_of(token);
}

TokenGists::TokenGists(std::span<const std::string_view> tokens) {
    std::vector<std::string_view> expressions;
    std::ranges::copy_if(tokens, std::back_inserter(expressions), is_expression);
    if (expressions.size() < 2) {
        return;
    }
    std::string_view start = expressions[0];
    for (const std::string_view each : expressions) {
        start = start.substr(0, std::ranges::mismatch(start, each).in1 - start.begin());
    }
    while (!start.empty() && is_word_byte(start.back())) {
        start.remove_suffix(1);
    }
    start_ = start;
    const auto end_of = [&](std::string_view token) {
        token.remove_prefix(start.size());
        return token.substr(first_word(token).size());
    };
    if (std::ranges::all_of(tokens, [&](std::string_view token) {
            return is_expression(token) && end_of(token) == end_of(expressions[0]);
        })) {
        end_ = end_of(expressions[0]);
    }
}

std::string TokenGists::of(std::string_view token) const {
    if (!is_expression(token)) {
        return std::string(token);
    }
    if (const auto whole = whole_part_of(token)) {
        return std::to_string(*whole);
    }
    const std::string_view rest = token.substr(token.starts_with(start_) ? start_.size() : 0);
    // Only within quotes or tags can a mark be what the token is about.
    const bool is_text = !start_.empty() && contains("\"'>", {&start_.back(), 1});
    const std::size_t word = std::ranges::find_if(rest, is_word_byte) - rest.begin();
    return std::string(first_word(rest.substr(is_text || word == rest.size() ? 0 : word)));
}

std::optional<std::string> TokenGists::token_around(std::string_view gist) const {
    return end_ && !start_.empty() ? std::optional(start_ + std::string(gist) + *end_)
                                   : std::nullopt;
}

}  // namespace glyphmap
