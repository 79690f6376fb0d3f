#include "hosts/tokens/token_style.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/formats/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace glyphmap {
namespace {

using Kind = TokenSyntax::Kind;

constexpr std::string_view no_token = "it stands for no token; :token NAME adds one";

bool is_name_or_number(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char byte) {
        return std::isalnum(static_cast<unsigned char>(byte)) != 0 || contains("_.:-", {&byte, 1});
    });
}

}  // namespace

TokenStyle::TokenStyle(std::span<const std::string_view> tokens, TokenSyntax syntax)
    : syntax_(syntax), gists_(tokens) {
    for (const std::string_view token : tokens) {
        if (const std::string_view name = token_name(token); name != token && open_.empty()) {
            open_ = view_between(token.substr(0, 0), name);
        } else if (number_of(token) && number_.empty()) {
            number_ = token;
        }
        has_capitals_ = has_capitals_ ||
                        (number_of(token) && token.find_first_of("ABCDEF") != std::string::npos);
        has_blanks_ = has_blanks_ || trimmed(token).empty();
        has_bare_letters_ =
            has_bare_letters_ ||
            (syntax.kind == Kind::text && !trimmed(token).empty() && !number_of(gists_.of(token)));
    }
}

std::string TokenStyle::refusal(char32_t glyph) const {
    if (syntax_.kind == Kind::fixed) {
        return std::string(no_token);
    }
    const bool is_digit = glyph >= U'0' && glyph <= U'9';
    const bool is_bare = has_bare_letters_ && glyph != static_cast<char32_t>(syntax_.separator) &&
                         std::u32string_view(U" \"'`\\$").find(glyph) == std::u32string_view::npos;
    // Elsewhere zero is a token with a glyph of its own.
    const bool is_number = is_digit && !number_.empty() && (glyph != U'0' || number(0) == "0");
    const bool is_quoted = !open_.empty() && (glyph < 0x80 || open_.back() == '"');
    const bool is_blank = has_blanks_ && glyph == U' ';
    return std::string(is_bare || is_number || is_quoted || is_blank ? "" : no_token);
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
    if (syntax_.kind == Kind::fixed) {
        if (const auto value = number_of(name);
            value >= 0 && name.size() < syntax_.length && number_.starts_with('0')) {
            return fmt::format("{:0{}}", *value, syntax_.length);
        }
        if (name.size() != syntax_.length || !is_printable_ascii(name) ||
            name.find_first_of("\"'`\\${") != std::string_view::npos) {
            throw Error("a token of this map is {} characters of ASCII, and none of \" ' ` \\ $ {{",
                        syntax_.length);
        }
        return std::string(name);
    }
    if (const auto value = number_of(name); value && !number_.empty()) {
        return *value < 0 ? std::to_string(*value) : number(*value);
    }
    if (is_name_or_number(name) && (syntax_.kind != Kind::markup || gists_.token_around(name))) {
        return gists_.token_around(name).value_or(quoted(std::string(name)));
    }
    if (syntax_.kind == Kind::markup) {
        if (!is_one_value(name, syntax_) || tokens_in(name, syntax_) != TokenRow{name}) {
            throw Error("a token of this map is an element of XML, as its others are");
        }
    } else if (syntax_.kind == Kind::text) {
        throw Error("a token is a number or a name, of letters, digits and _ . : -");
    } else if (trimmed(name).empty() || printable(name) != name || !is_one_value(name, syntax_) ||
               tokens_in(std::string(name) + syntax_.separator + '0', syntax_) !=
                   TokenRow{name, "0"}) {
        throw Error("a token is a number or a name, or one expression with its brackets closed");
    }
    return std::string(name);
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
                       number_.starts_with('0') && syntax_.kind == Kind::text ? number_.size() : 1);
}

}  // namespace glyphmap
