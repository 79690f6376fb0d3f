#include "hosts/tokens/token_style.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/formats/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace glyphmap {

TokenStyle::TokenStyle(std::span<const std::string_view> tokens, TokenSyntax syntax)
    : syntax_(syntax) {
    for (const std::string_view token : tokens) {
        if (const std::string_view name = token_name(token); name != token && open_.empty()) {
            open_ = view_between(token.substr(0, 0), name);
        } else if (number_of(token) && number_.empty()) {
            number_ = token;
        }
        has_capitals_ = has_capitals_ ||
                        (number_of(token) && token.find_first_of("ABCDEF") != std::string::npos);
        has_bare_letters_ = has_bare_letters_ || (!syntax.is_code && !number_of(token));
    }
}

std::string TokenStyle::refusal(char32_t glyph) const {
    const bool is_digit = glyph >= U'0' && glyph <= U'9';
    const bool is_bare = has_bare_letters_ && glyph != static_cast<char32_t>(syntax_.separator) &&
                         std::u32string_view(U" \"'`\\$").find(glyph) == std::u32string_view::npos;
    // Elsewhere zero is a token with a glyph of its own.
    const bool is_number = is_digit && !number_.empty() && (glyph != U'0' || number(0) == "0");
    const bool is_quoted = !open_.empty() && (glyph < 0x80 || open_.back() == '"');
    return is_bare || is_number || is_quoted ? "" : "it stands for no token; :token NAME adds one";
}

std::string TokenStyle::spelt(char32_t glyph) const {
    if (glyph >= U'0' && glyph <= U'9' && !number_.empty()) {
        return number(glyph - U'0');
    }
    const bool is_escaped =
        !open_.empty() && (glyph == U'\\' || glyph == static_cast<char32_t>(open_.back()));
    return quoted((is_escaped ? "\\" : "") + to_utf8(glyph));
}

std::string TokenStyle::spelt(std::string_view name) const {
    if (const auto value = number_of(name); value && !number_.empty()) {
        return *value < 0 ? std::to_string(*value) : number(*value);
    }
    if (name.empty() || !std::ranges::all_of(name, [](unsigned char byte) {
            return std::isalnum(byte) != 0 ||
                   std::string_view("_.:-").find(static_cast<char>(byte)) != std::string::npos;
        })) {
        throw Error("a token is a number or a name, of letters, digits and _ . : -");
    }
    return quoted(std::string(name));
}

std::string TokenStyle::quoted(const std::string& name) const {
    return open_.empty() ? name : open_ + name + open_.back();
}

std::string TokenStyle::number(std::int64_t value) const {
    if (lower_case(number_).starts_with("0x")) {
        const std::string digits = fmt::format("{:0{}x}", value, number_.size() - 2);
        return number_.substr(0, 2) + (has_capitals_ ? upper_case(digits) : digits);
    }
    // In code, a zero in front would make it octal.
    return fmt::format("{:0{}}", value,
                       number_.starts_with('0') && !syntax_.is_code ? number_.size() : 1);
}

}  // namespace glyphmap
