// Cuts a row into its tokens.
#pragma once

#include <string_view>
#include <vector>

namespace glyphmap {

using TokenRow = std::vector<std::string_view>;

struct TokenSyntax {
    enum class Kind {
        text,
        code,    ///< Quotes and brackets hold a token together, and comments are no part of one.
        yaml,    ///< The same, and a dash stands before each.
        markup,  ///< Each is an element of XML.
        fixed,   ///< Each has as many characters, and nothing parts them.
    };

    char separator = ',';  ///< A space stands for any run of blanks.
    Kind kind = Kind::text;
    std::string_view line_comment = "//";
    std::size_t length = 0;  ///< Of a fixed one.
};

/// Without the blanks around each. Where a separator is followed by no token, that is a blank one:
/// a space if there is any, and else empty.
TokenRow tokens_in(std::string_view row, TokenSyntax syntax);

/// The same for a list that may have a separator after its last token.
TokenRow listed_tokens_in(std::string_view list, TokenSyntax syntax);

/// Whether some code is one expression with its brackets closed, and no statement, comment or key
/// with its value.
bool is_one_value(std::string_view code, TokenSyntax syntax);

}  // namespace glyphmap
