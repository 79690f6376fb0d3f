#include "hosts/nethack/tokens.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>
#include <cctype>

namespace glyphmap {
namespace {

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_in_word(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$';
}

/// Of `[[...]]` or `[=[...]=]`; 0 if the text begins with neither.
std::size_t long_bracket_length(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') {
        return 0;
    }
    const std::string closer = "]" + std::string(second - 1, '=') + "]";
    return std::min(text.find(closer, second), text.size() - closer.size()) + closer.size();
}

/// One that is not closed ends with its line.
std::size_t quoted_length(std::string_view text, LevelSyntax syntax) {
    // A character of a .des file may itself be the quote.
    if (syntax == LevelSyntax::des && text.size() > 2 && text[0] == '\'' && text[2] == '\'') {
        return 3;
    }
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
        at += text[at] == '\\' && syntax == LevelSyntax::lua ? 2 : 1;
    }
    return std::min(at + (at < text.size() && text[at] == '\n' ? 0 : 1), text.size());
}

std::size_t comment_length(std::string_view text, LevelSyntax syntax) {
    if (!text.starts_with(syntax == LevelSyntax::lua ? "--" : "#")) {
        return 0;
    }
    const std::size_t block = syntax == LevelSyntax::lua ? long_bracket_length(text.substr(2)) : 0;
    return block > 0 ? block + 2 : std::min(text.find('\n'), text.size());
}

Token first_token(std::string_view text, LevelSyntax syntax, std::string_view previous) {
    using enum Token::Kind;
    if (text[0] == '"' || text[0] == '\'') {
        return {string, text.substr(0, quoted_length(text, syntax))};
    }
    if (const std::size_t length = syntax == LevelSyntax::lua ? long_bracket_length(text) : 0;
        length > 0) {
        return {string, text.substr(0, length)};
    }
    const bool is_negative =
        text[0] == '-' && text.size() > 1 && is_digit(text[1]) && has_word("( { , =", previous);
    const bool is_number = is_negative || is_digit(text[0]);
    if (!is_number && !is_in_word(text[0])) {
        return {sign, text.substr(0, has_word("== ~= <= >= ..", text.substr(0, 2)) ? 2 : 1)};
    }
    const auto* end = std::find_if_not(text.begin() + 1, text.end(), [&](char letter) {
        return is_in_word(letter) || (is_number && letter == '.');
    });
    return {is_number ? number : word, text.substr(0, end - text.begin())};
}

/// What closes a token; nothing for most.
std::string_view closer_of(std::string_view text, LevelSyntax syntax) {
    if (const std::size_t bracket = std::string_view("({[").find(text);
        bracket != std::string_view::npos) {
        return std::string_view(")}]").substr(bracket, 1);
    }
    if (syntax == LevelSyntax::lua && has_word("function if do repeat", text)) {
        return text == "repeat" ? "until" : "end";
    }
    return "";
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text, LevelSyntax syntax) {
    const std::string_view blanks = syntax == LevelSyntax::lua ? " \t\r\n" : " \t\r";
    std::vector<Token> tokens;
    std::vector<std::pair<std::size_t, std::string_view>> open;
    while (text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size())),
           !text.empty()) {
        if (const std::size_t comment = comment_length(text, syntax); comment > 0) {
            text.remove_prefix(comment);
            continue;
        }
        const std::string_view token =
            tokens.emplace_back(first_token(text, syntax, text_at(tokens, tokens.size() - 1))).text;
        text.remove_prefix(token.size());
        if (!open.empty() && token == open.back().second) {
            tokens[open.back().first].length = tokens.size() - open.back().first;
            open.pop_back();
        } else if (const std::string_view closer = closer_of(token, syntax); !closer.empty()) {
            open.emplace_back(tokens.size() - 1, closer);
        }
    }
    return tokens;
}

std::string_view text_at(Tokens tokens, std::size_t index) {
    return index < tokens.size() ? tokens[index].text : "";
}

std::string_view text_of(Tokens tokens) {
    return view_across(tokens.front().text, tokens.back().text);
}

Tokens group_at(Tokens tokens, std::size_t index) {
    return index < tokens.size()
               ? tokens.subspan(index, std::min(tokens[index].length, tokens.size() - index))
               : Tokens();
}

std::vector<Tokens> split_at_commas(Tokens tokens) {
    std::vector<Tokens> items;
    std::size_t first = 0;
    for (std::size_t at = 0; at <= tokens.size();
         at += std::max<std::size_t>(group_at(tokens, at).size(), 1)) {
        if (at == tokens.size() || has_word(", ;", tokens[at].text)) {
            if (at > first) {
                items.push_back(tokens.subspan(first, at - first));
            }
            first = at + 1;
        }
    }
    return items;
}

std::vector<Tokens> items_in(Tokens tokens, std::string_view open) {
    const bool is_pair =
        tokens.size() > 1 && tokens[0].text == open && tokens[0].length == tokens.size();
    return is_pair ? split_at_commas(tokens.subspan(1, tokens.size() - 2)) : std::vector<Tokens>();
}

std::vector<std::string_view> numbers_among(std::span<const Tokens> items) {
    std::vector<std::string_view> numbers;
    for (const Tokens item : items) {
        const auto number = item.size() == 1 ? parse_number(item[0].text) : std::nullopt;
        if (!number || *number > max_coordinate) {
            return {};
        }
        numbers.push_back(item[0].text);
    }
    return numbers;
}

std::optional<std::string> string_in(Tokens value) {
    const std::string_view text =
        value.size() == 1 && value[0].kind == Token::Kind::string ? value[0].text : "";
    if (text.size() < 2 || text.back() != text.front()) {
        return std::nullopt;
    }
    std::string inside;
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        const bool is_escape = text[at] == '\\' && at + 2 < text.size();
        const std::size_t escape = is_escape ? std::string_view(R"("'\nt)").find(text[++at]) : 0;
        if (escape == std::string_view::npos) {
            return std::nullopt;
        }
        inside += is_escape ? "\"'\\\n\t"[escape] : text[at];
    }
    return inside;
}

std::string quoted_for_lua(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (const std::size_t escape = std::string_view("\"\\\n\t").find(letter);
            escape != std::string_view::npos) {
            quoted += {'\\', R"("\nt)"[escape]};
        } else {
            quoted += letter >= 0 && letter < ' ' ? fmt::format("\\{:03}", static_cast<int>(letter))
                                                  : std::string(1, letter);
        }
    }
    return quoted += '"';
}

}  // namespace glyphmap
