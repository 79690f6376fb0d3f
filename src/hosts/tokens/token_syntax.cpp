#include "hosts/tokens/token_syntax.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/splicer.hpp"

#include <algorithm>
#include <cctype>

namespace glyphmap {
namespace {

/// The smallest part of a row that a token cannot end within.
struct Piece {
    std::string_view text;
    int nesting = 0;  ///< 1 if it opens a bracket or an element, and -1 if it closes one.
    bool is_gap = false;
};

bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

std::string_view up_to(std::string_view text, std::string_view end, std::size_t from) {
    return text.substr(0, std::min(text.find(end, from), text.size()) + end.size());
}

/// The string that the text begins with, or only its quote if that is not closed on its line.
std::string_view quoted_in(std::string_view text) {
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n') {
        end += text[end] == '\\' ? 2 : 1;
    }
    return text.substr(0, end < text.size() && text[end] == text[0] ? end + 1 : 1);
}

Piece piece_of_code(std::string_view text, std::string_view line_comment) {
    const auto is_letter = [](unsigned char byte) { return std::isalnum(byte) != 0; };
    const char first = text[0];
    if (is_letter(first)) {
        // An apostrophe after a longer word is Haskell's prime, and after `L` or `u8` a quote.
        const std::size_t length = std::ranges::find_if_not(text, is_letter) - text.begin();
        return {text.substr(0, length + (length > 2 && text.substr(length, 1) == "'" ? 1 : 0))};
    }
    if (text.starts_with(line_comment)) {
        return {text.substr(0, text.find('\n')), 0, true};
    }
    if (line_comment == "//" && text.starts_with("/*")) {
        return {up_to(text, "*/", 2), 0, true};
    }
    if (first == '"' || first == '\'') {
        return {quoted_in(text)};
    }
    const bool opens = first == '(' || first == '[' || first == '{';
    const bool closes = first == ')' || first == ']' || first == '}';
    return {text.substr(0, first == '\\' || text.starts_with("::") ? 2 : 1),
            opens ? 1 : (closes ? -1 : 0), is_blank(first)};
}

Piece piece_of_markup(std::string_view text) {
    if (!text.starts_with('<')) {
        return {text.substr(0, text.find('<')), 0, true};
    }
    if (text.starts_with("<![CDATA[")) {
        return {up_to(text, "]]>", 0), 0, true};
    }
    if (text.starts_with("<!") || text.starts_with("<?")) {
        return {up_to(text, text.starts_with("<!--") ? "-->" : ">", 0), 0, true};
    }
    std::size_t end = 0;
    while ((end = text.find_first_of("\"'>", end)) < text.size() && text[end] != '>') {
        end += quoted_in(text.substr(end)).size();
    }
    const std::string_view tag = text.substr(0, std::min(end, text.size()) + 1);
    return {tag, tag.starts_with("</") ? -1 : (tag.ends_with("/>") ? 0 : 1)};
}

Piece take_piece(std::string_view& text, TokenSyntax syntax) {
    Piece piece{text.substr(0, 1), 0, is_blank(text[0])};
    if (syntax.kind == TokenSyntax::Kind::yaml && text.starts_with("- ")) {
        piece.is_gap = true;
    } else if (syntax.kind == TokenSyntax::Kind::code || syntax.kind == TokenSyntax::Kind::yaml) {
        piece = piece_of_code(text, syntax.line_comment);
    } else if (syntax.kind == TokenSyntax::Kind::markup) {
        piece = piece_of_markup(text);
    }
    text.remove_prefix(piece.text.size());
    return piece;
}

TokenRow fixed_tokens_in(std::string_view row, std::size_t length) {
    TokenRow tokens;
    while (!row.empty()) {
        std::size_t end = 0;
        for (std::size_t count = 0; count < length && end < row.size(); ++count) {
            end += std::max<std::size_t>(decode_glyph(row.substr(end)).length, 1);
        }
        tokens.push_back(row.substr(0, end));
        row.remove_prefix(end);
    }
    // Blanks at the end that make no whole cell are none.
    if (!tokens.empty() && tokens.back().size() < length && trimmed(tokens.back()).empty()) {
        tokens.pop_back();
    }
    return tokens;
}

}  // namespace

TokenRow tokens_in(std::string_view row, TokenSyntax syntax) {
    if (syntax.kind == TokenSyntax::Kind::fixed) {
        return fixed_tokens_in(row, syntax.length);
    }
    const bool is_spaced = syntax.separator == ' ';
    TokenRow tokens;
    std::string_view token;
    std::string_view last;
    const auto end_token = [&](std::string_view place) {
        if (!token.empty() || !is_spaced) {
            tokens.push_back(!token.empty() ? token : (last == " " ? last : place.substr(0, 0)));
        }
        token = {};
    };
    for (int depth = 0; !row.empty();) {
        const Piece piece = take_piece(row, syntax);
        depth += piece.nesting;
        if (depth == 0 && (is_spaced ? piece.is_gap : piece.text[0] == syntax.separator)) {
            end_token(piece.text);
        } else if (!piece.is_gap) {
            token = token.empty() ? piece.text : view_across(token, piece.text);
        }
        if (depth == 0 && syntax.kind == TokenSyntax::Kind::markup) {
            end_token(row);
        }
        last = piece.text;
    }
    if (!token.empty() || !tokens.empty()) {
        end_token(row);
    }
    return tokens;
}

TokenRow listed_tokens_in(std::string_view list, TokenSyntax syntax) {
    TokenRow tokens = tokens_in(list, syntax);
    if (!tokens.empty() && trimmed(tokens.back()).empty()) {
        tokens.pop_back();
    }
    return tokens;
}

bool is_one_value(std::string_view code, TokenSyntax syntax) {
    int depth = 0;
    for (std::string_view rest = code; !rest.empty();) {
        const auto [text, nesting, is_gap] = take_piece(rest, syntax);
        depth += nesting;
        // Ruby's `:wall` begins with what parts a key from its value.
        const bool ends_value = text == "\n" || text == "," || text == ";" || text == "=" ||
                                (text == ":" && text.data() != code.data());
        if (depth < 0 || (depth == 0 && (ends_value || (is_gap && !is_blank(text[0]))))) {
            return false;
        }
    }
    return depth == 0;
}

}  // namespace glyphmap
