#include "hosts/source/arrays/unbracketed_rows.hpp"

#include "glyphmap/base/text.hpp"

namespace glyphmap {
namespace {

using Kind = TokenSyntax::Kind;

constexpr TokenSyntax data_syntax{',', Kind::code};

bool are_values(std::string_view cells, TokenSyntax syntax) {
    const TokenRow tokens = listed_tokens_in(cells, syntax);
    return tokens.size() >= 3 && std::ranges::all_of(tokens, is_simple_token);
}

Bracketed row_of(std::string_view cells, std::string_view name) {
    return {.open = cells.substr(0, 0), .close = cells.substr(cells.size()), .name = name};
}

std::string_view take_first_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line = trimmed(line.substr(word.size()));
    return word;
}

bool is_data_keyword(std::string_view word) {
    constexpr std::size_t longest = 5;
    return word.size() <= longest &&
           has_word("data db .db defb byte .byte !byte dc.b dw .dw defw .word dc.w",
                    lower_case(word));
}

std::optional<Bracketed> data_statement_in(std::string_view line, std::string_view label) {
    // BASIC may have a number before it, and an assembler a label.
    line.remove_prefix(std::min(line.find_first_not_of(" \t0123456789"), line.size()));
    std::string_view keyword = take_first_word(line);
    if (!is_data_keyword(keyword) && keyword.find_first_of(";'/#") != 0) {
        label = keyword.substr(0, keyword.find(':'));
        keyword = take_first_word(line);
    }
    if (!is_data_keyword(keyword)) {
        return std::nullopt;
    }
    const std::string_view cells = trimmed(line.substr(0, line.find_first_of(";'\"/")));
    if (!are_values(cells, data_syntax)) {
        return std::nullopt;
    }
    return Bracketed{.open = keyword, .close = cells.substr(cells.size()), .name = label};
}

/// Of `cave:`, or of `.cave` by itself.
std::string_view label_in(std::string_view line) {
    line = trimmed(line.substr(0, line.find(';')));
    const std::string_view name = line.starts_with('.') && !line.ends_with(':')
                                      ? line.substr(1)
                                      : line.substr(0, line.ends_with(':') ? line.size() - 1 : 0);
    return name.find_first_of(" \t") == std::string_view::npos ? name : "";
}

/// Statements of one length on lines that follow each other are a group, up to the next label.
void add_data_statements(std::string_view text, std::vector<UnbracketedRows>& groups) {
    std::string_view label;
    std::ptrdiff_t commas_above = 0;
    for (std::size_t count = 0; !text.empty() && count < max_host_lines; ++count) {
        const std::string_view line = take_line(text);
        const std::optional<Bracketed> statement = data_statement_in(line, label);
        if (!statement) {
            label = !label_in(line).empty() || commas_above > 0 ? label_in(line) : label;
            commas_above = 0;
            continue;
        }
        const auto commas =
            std::ranges::count(view_between(statement->open, statement->close), ',');
        if (commas != commas_above || statement->name != label) {
            groups.push_back({data_syntax});
        }
        groups.back().rows.push_back(*statement);
        label = statement->name;
        commas_above = commas;
    }
}

void add_matrices(const Outline& outline, std::vector<UnbracketedRows>& groups) {
    for (std::size_t index = 0; index < outline.brackets.size(); ++index) {
        const Bracketed& brackets = outline.brackets[index];
        if (brackets.open != "[" || brackets.close.empty() || outline.has_inner_brackets(index) ||
            !contains(view_between(brackets.open, brackets.close), ";")) {
            continue;
        }
        UnbracketedRows matrix{{brackets.commas.empty() ? ' ' : ',', Kind::code}};
        const TokenRow rows =
            listed_tokens_in(view_between(brackets.open, brackets.close), {';', Kind::code});
        if (std::ranges::all_of(
                rows, [&](std::string_view row) { return are_values(row, matrix.syntax); })) {
            for (const std::string_view row : rows) {
                matrix.rows.push_back(row_of(row, brackets.name));
            }
            groups.push_back(std::move(matrix));
        }
    }
}

/// A row begins with `- - 1`, and each of its other cells has a line such as `  - 0`.
void add_yaml_lists(std::string_view text, std::vector<UnbracketedRows>& groups) {
    constexpr TokenSyntax syntax{' ', Kind::yaml, "#"};
    constexpr std::string_view dash = "- ";
    std::string_view name;
    bool is_in_list = false;
    for (text = contains(text, "- - ") ? text : ""; !text.empty();) {
        const std::string_view line = trimmed(take_line(text));
        const bool begins_row = line.starts_with("- - ");
        const std::string_view cell =
            line.substr(std::min((begins_row ? 2 : 1) * dash.size(), line.size()));
        if (!line.starts_with(dash) || contains(cell, " ") || !is_simple_token(cell)) {
            const std::string_view key = line.substr(line.starts_with(dash) ? dash.size() : 0);
            name = key.substr(0, key.ends_with(':') ? key.size() - 1 : 0);
            is_in_list = false;
        } else if (begins_row) {
            if (!std::exchange(is_in_list, true)) {
                groups.push_back({syntax});
            }
            groups.back().rows.push_back(row_of(cell, name));
        } else if (is_in_list) {
            groups.back().rows.back().close = cell.substr(cell.size());
        }
    }
}

}  // namespace

std::vector<TokenList> UnbracketedRows::lists() const {
    std::vector<TokenList> all;
    for (const Bracketed& row : rows) {
        const TokenRow tokens = listed_tokens_in(view_between(row.open, row.close), syntax);
        all.push_back({&row, syntax, tokens, {tokens.size()}});
    }
    return all;
}

std::vector<UnbracketedRows> unbracketed_rows_in(std::string_view text, const Outline& outline) {
    std::vector<UnbracketedRows> groups;
    add_data_statements(text, groups);
    add_matrices(outline, groups);
    add_yaml_lists(text, groups);
    std::erase_if(groups, [](const UnbracketedRows& group) { return group.rows.size() < 2; });
    return groups;
}

}  // namespace glyphmap
