#include "hosts/source/arrays/token_lists.hpp"

#include "glyphmap/base/color.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/tokens.hpp"
#include "glyphmap/hosts/source/map_likeness.hpp"

#include <cctype>
#include <numeric>

namespace glyphmap {
namespace {

/// A name such as `BTN_2`, or words such as `old well`.
bool is_label(std::string_view text) {
    constexpr std::size_t longest = 30;
    const std::vector<std::string_view> words = split(text.substr(0, longest), ' ');
    return is_varied_name(text) ||
           (text.size() <= longest && std::ranges::any_of(words, is_plain_word) &&
            std::ranges::all_of(words, [](std::string_view word) {
                return !word.empty() && std::isalpha(static_cast<unsigned char>(word[0])) != 0;
            }));
}

/// Strings that are no labels may be rows, or any other text.
bool are_other_strings(const TokenRow& tokens) {
    const auto others = std::ranges::count_if(tokens, [](std::string_view token) {
        return token_name(token) != token && !is_simple_token(token);
    });
    return others > 0 &&
           2 * (others + std::ranges::count_if(tokens, is_quoted_run)) >= std::ssize(tokens);
}

/// Whether the brackets are an item of a list, and no subscript or call.
bool is_item(const Outline& outline, const Bracketed& brackets) {
    if (!brackets.parent || brackets.open == "(") {
        return false;
    }
    const Bracketed& list = outline.brackets[*brackets.parent];
    const std::string_view before = view_between(list.open.substr(0, 0), brackets.open);
    const char last = before[before.find_last_not_of(" \t\r\n")];
    const std::string_view after =
        list.close.empty() ? "" : view_between(brackets.close, list.close);
    const std::size_t next = after.find_first_not_of(" \t\r\n");
    return (last == ',' || last == brackets.open[0]) &&
           (next == std::string_view::npos || after[next] == ',');
}

/// Without commas, the items have blanks between them as in Lisp, or semicolons as in F#.
std::optional<char> separator_in(const Outline& outline, std::size_t index,
                                 std::string_view inside) {
    constexpr std::size_t longest_item = 400;
    const Bracketed& brackets = outline.brackets[index];
    if (inside.size() > longest_item * (brackets.commas.size() + 1) &&
        outline.has_inner_brackets(index)) {
        return std::nullopt;  // Or else lists within lists would be read once for each.
    }
    // A row of one cell has the commas of the list that it is in.
    if (!brackets.commas.empty() ||
        (brackets.parent && !outline.brackets[*brackets.parent].commas.empty() &&
         trimmed(inside).find_first_of(" \t\n;") == std::string_view::npos)) {
        return ',';
    }
    return brackets.open == "[" && contains(inside, ";") ? ';' : ' ';
}

/// In Lua, `{[0] = 1, 0, 1}` is a list that counts from zero.
std::string_view without_first_index(std::string_view inside) {
    constexpr std::string_view index = "[0]";
    const std::string_view text = trimmed(inside);
    const std::string_view rest = text.starts_with(index) ? trimmed(text.substr(index.size())) : "";
    return rest.starts_with('=') ? view_across(rest.substr(1), inside) : inside;
}

std::vector<std::size_t> line_lengths_of(const TokenRow& tokens) {
    std::vector<std::size_t> lengths;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (index == 0 || contains(view_between(tokens[index - 1], tokens[index]), "\n")) {
            lengths.push_back(0);
        }
        ++lengths.back();
    }
    return lengths;
}

/// Keeps only the lines that have their width and height just above them. Returns whether some do.
bool keeps_sized_rows(TokenList& list) {
    constexpr std::ptrdiff_t shortest_side = 3;
    constexpr std::ptrdiff_t longest_header = 4;
    const std::vector<std::size_t>& lengths = list.line_lengths;
    auto start = list.tokens.begin();
    for (std::ptrdiff_t above = 1; above < std::min(std::ssize(lengths), longest_header + 1);
         ++above) {
        const auto first = lengths.begin() + above;
        start += static_cast<std::ptrdiff_t>(first[-1]);
        const auto width = static_cast<std::ptrdiff_t>(*first);
        const std::ptrdiff_t height =
            std::find_if(first, lengths.end(), [&](std::size_t each) { return each != *first; }) -
            first;
        if (start - list.tokens.begin() < 2 || first[-1] == *first ||
            std::min(width, height) < shortest_side) {
            continue;
        }
        const bool is_width_first = number_of(start[-2]) == width;
        const std::string_view stated_width = start[is_width_first ? -2 : -1];
        const std::string_view stated_height = start[is_width_first ? -1 : -2];
        if (number_of(stated_width) == width && number_of(stated_height) == height) {
            list = {list.brackets,
                    list.syntax,
                    TokenRow(start, start + width * height),
                    std::vector(first, first + height),
                    stated_width,
                    stated_height};
            return true;
        }
    }
    return false;
}

}  // namespace

std::vector<TokenRow> TokenList::lines() const {
    std::vector<TokenRow> all;
    std::span<const std::string_view> rest = tokens;
    for (const std::size_t length : line_lengths) {
        all.emplace_back(rest.begin(), rest.first(length).end());
        rest = rest.subspan(length);
    }
    return all;
}

bool TokenList::has_only_runs() const {
    return std::ranges::all_of(tokens, is_quoted_run);
}

bool is_simple_token(std::string_view token) {
    if (const std::string_view name = token_name(token); name != token) {
        return glyph_count(name) <= 2 || is_label(name) || is_quoted_run(token) ||
               parse_color(name);
    }
    const bool is_mark = token.size() == 1 && token != "_" &&
                         std::isalnum(static_cast<unsigned char>(token[0])) == 0;
    return !token.empty() && !is_mark && !is_expression(token);
}

std::optional<TokenList> token_list_in(const Outline& outline, std::size_t index,
                                       const Language& language) {
    const Bracketed& brackets = outline.brackets[index];
    if (brackets.close.empty()) {
        return std::nullopt;
    }
    std::string_view inside = view_between(brackets.open, brackets.close);
    const std::optional<char> separator = separator_in(outline, index, inside);
    if (!separator) {
        return std::nullopt;
    }
    if (separator == ';' && inside.size() > 2 && inside.starts_with('|') && inside.ends_with('|')) {
        inside = inside.substr(1, inside.size() - 2);
    }
    inside = without_first_index(inside);
    TokenList list{&brackets, {*separator, TokenSyntax::Kind::code, language.line_comment}};
    list.tokens = listed_tokens_in(inside, list.syntax);
    list.line_lengths = line_lengths_of(list.tokens);
    const bool is_whole = separator != ',' || list.tokens.size() - brackets.commas.size() <= 1;
    if (!keeps_sized_rows(list) &&
        (!is_whole || list.tokens.size() < (is_item(outline, brackets) ? 1 : 2))) {
        return std::nullopt;
    }
    const bool are_cells =
        std::ranges::all_of(list.tokens,
                            [&](std::string_view token) {
                                return is_simple_token(token) ||
                                       (separator != ' ' && is_one_value(token, list.syntax));
                            }) &&
        !are_other_strings(list.tokens);
    return are_cells ? std::optional(std::move(list)) : std::nullopt;
}

}  // namespace glyphmap
