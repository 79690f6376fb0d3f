// Spells a new token as a map's commonest are spelt.
#pragma once

#include "glyphmap/formats/tokens.hpp"
#include "hosts/tokens/token_syntax.hpp"

namespace glyphmap {

class TokenStyle {
public:
    /// The commonest token comes first.
    TokenStyle(std::span<const std::string_view> tokens, TokenSyntax syntax);

    /// Why a glyph is no token by itself; empty if it is one.
    std::string refusal(char32_t glyph) const;
    std::string spelt(char32_t glyph) const;
    /// Throws an `Error` for a name that could be more than a token to the code around it.
    std::string spelt(std::string_view name) const;

private:
    std::string quoted(const std::string& name) const;
    std::string number(std::int64_t value) const;

    TokenSyntax syntax_;
    TokenGists gists_;
    std::string open_;    ///< The opening quote, with any prefix.
    std::string number_;  ///< The commonest.
    bool has_capitals_ = false;
    bool has_bare_letters_ = false;
    bool has_blanks_ = false;
};

}  // namespace glyphmap
