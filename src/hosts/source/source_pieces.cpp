#include "hosts/source/source_pieces.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace glyphmap {
namespace {

/// The line around a part, but of a file that is all on one line only what is near.
std::string_view line_near(std::string_view file, std::string_view part) {
    constexpr std::size_t reach = 400;
    const auto offset = static_cast<std::size_t>(start_of(part) - start_of(file));
    const std::size_t first = offset - std::min(offset, reach);
    return line_around(file.substr(first, offset - first + part.size() + reach), part);
}

bool has_any_of(std::string_view text, std::string_view marks) {
    return text.find_first_of(marks) != std::string_view::npos;
}

bool ends_in(std::string_view text, std::string_view marks) {
    return !text.empty() && marks.find(text.back()) != std::string_view::npos;
}

/// From the first literal of a map to its last.
std::string_view literals_of(const HostBlock& block) {
    return view_across(block.anchor,
                       std::ranges::max(block.anchor, block.rows.back().close, {}, end_of));
}

/// A comment without its marks and any rule that decorates it.
std::string_view words_in(std::string_view comment) {
    constexpr std::string_view marks = "/*#-=![] \t\r\n";
    comment.remove_prefix(std::min(comment.find_first_not_of(marks), comment.size()));
    const std::string_view line = take_line(comment);
    return line.substr(0, line.find_last_not_of("/*#-= \t") + 1);
}

class PieceFinder {
public:
    PieceFinder(std::string_view file, const Language& language, const Outline& outline,
                std::span<const HostBlock> blocks)
        : file_(file), language_(language), outline_(outline), blocks_(blocks) {
        for (const HostBlock& block : blocks) {
            ++uses_of_name_[block.spelt_name];
        }
    }

    /// The innermost item that has a map for a neighbour; without one, the only item of a list;
    /// and else the whole statement.
    SourcePiece piece_of(std::size_t map) const {
        constexpr int deepest = 32;
        const HostBlock& block = blocks_[map];
        std::string_view inner = literals_of(block);
        std::optional<SourcePiece> lone;
        std::string_view title;
        bool has_other_fields = false;
        std::string_view name = block.spelt_name;
        const Bracketed* list = outline_.bracket_around(inner);
        for (int depth = 0; list != nullptr && depth < deepest;
             ++depth, list = outline_.bracket_around(inner)) {
            SourcePiece piece = item_around(*list, inner);
            if (piece.list == nullptr) {
                break;
            }
            inner = view_across(list->open, list->close);
            name = start_of(name) < start_of(inner) || name.empty() ? name : list->name;
            piece.title = title;
            piece.has_other_fields = has_other_fields;
            piece.holds_other_maps = has_other_map(piece.item.text, map);
            // A key that every map has, such as `rows`, is a field of the thing that is the map.
            const bool is_member = piece.kind == SourcePiece::Kind::member;
            const bool is_field = is_member && piece.key == block.spelt_name &&
                                  uses_of_name_.at(block.spelt_name) > 1;
            if (piece.kind != SourcePiece::Kind::unknown && !is_field) {
                if (has_other_map(inner, map) && !piece.holds_other_maps) {
                    return piece;
                }
                if (piece.list_length == 1 ? list->open != "(" && !(is_member && lone)
                                           : !is_member && piece.holds_other_maps) {
                    lone = piece;
                }
            }
            title = title.empty() ? name_member(*list) : title;
            has_other_fields = has_other_fields || piece.list_length > 1;
        }
        SourcePiece piece = lone ? *lone : declaration_of(name, inner, map, list);
        piece.has_other_fields = lone ? piece.has_other_fields : has_other_fields;
        return piece;
    }

private:
    bool has_other_map(std::string_view text, std::size_t map) const {
        return (map > 0 && encloses(text, blocks_[map - 1].anchor)) ||
               (map + 1 < blocks_.size() && encloses(text, blocks_[map + 1].anchor));
    }

    /// The string in a member such as `name: "Cellar"`.
    std::string_view name_member(const Bracketed& object) const {
        constexpr std::size_t most_members = 32;
        for (std::size_t index = 0; index <= std::min(object.commas.size(), most_members);
             ++index) {
            const std::string_view code = outline_.item_code(object, index);
            const std::size_t sign = std::min(code.find_first_of(":="), code.size());
            std::string key = lower_case(code.substr(0, sign));
            std::erase_if(key, [](char byte) { return has_any_of({&byte, 1}, "\"'. "); });
            const std::string_view value = trimmed(code.substr(std::min(sign + 1, code.size())));
            if (has_word("name title", key) && value.size() > 2 &&
                has_any_of(value.substr(0, 1), "\"'") &&
                value.find_first_of("\"'\\", 1) == value.size() - 1) {
                return value.substr(1, value.size() - 2);
            }
        }
        return {};
    }

    /// Takes in the comments that have the lines right above the piece to themselves.
    void add_comment(SourcePiece& piece) const {
        std::string_view text = piece.item.text;
        std::string_view words;
        const auto before = outline_.comments_in(view_between(file_.substr(0, 0), text));
        for (const std::string_view comment : std::views::reverse(before)) {
            const std::string_view gap = view_between(comment, text);
            if (!trimmed(gap).empty() || std::ranges::count(gap, '\n') > 1 ||
                start_of(trimmed(line_near(file_, comment))) != start_of(comment)) {
                break;
            }
            text = view_across(comment, text);
            words = words_in(comment).empty() ? words : words_in(comment);
        }
        // One that heads the file is about the file.
        if (!trimmed(view_between(without_bom(file_).substr(0, 0), text)).empty()) {
            piece.item.text = text;
            piece.comment = words;
        }
    }

    /// Whether an item is a key with its value, is a value alone, or is neither.
    SourcePiece::Kind kind_of(const Bracketed& list, std::string_view prefix) const {
        using enum Language::Family;
        // Another argument would break a call, unless that makes a list of them.
        const std::string_view callee =
            view_between(line_near(file_, list.open).substr(0, 0), list.open);
        if (list.open == "(" && !ends_in(trimmed(callee), "=(,[:") && !trimmed(callee).empty() &&
            !callee.ends_with(".of") && !callee.ends_with("asList") && !callee.ends_with("Array")) {
            return SourcePiece::Kind::unknown;
        }
        const bool has_key = replaced(prefix, "::", "").find_first_of(":=") != std::string::npos;
        if (!has_key) {
            return SourcePiece::Kind::item;
        }
        // Elsewhere a bare key is a field of a type, and no other can be added.
        const bool is_table = language_.family == javascript || language_.family == lua ||
                              prefix.starts_with('"') || prefix.starts_with('\'');
        return is_table && list.open == "{" ? SourcePiece::Kind::member
                                            : SourcePiece::Kind::unknown;
    }

    /// If `inner` is a statement between the brackets, and no item, the piece has no list.
    SourcePiece item_around(const Bracketed& list, std::string_view inner) const {
        SourcePiece piece{.list = start_of(list.open), .index = list.item_at(start_of(inner))};
        if (list.item_at(end_of(inner)) != piece.index) {
            return piece;  // The map's own list of rows.
        }
        const std::string_view code = outline_.item_code(list, piece.index);
        const std::string_view prefix = trimmed(view_between(code.substr(0, 0), inner));
        const bool assigns = has_any_of(prefix, "=") && list.open == "{" &&
                             !prefix.starts_with('.') && language_.family != Language::Family::lua;
        if (assigns || prefix.starts_with("return") || has_any_of(prefix, ";\n") ||
            has_any_of(view_between(inner, code.substr(code.size())), ";\n")) {
            return {};
        }
        piece.list_length =
            list.commas.size() + (outline_.item_code(list, list.commas.size()).empty() ? 0 : 1);
        piece.kind = kind_of(list, prefix);
        if (piece.kind == SourcePiece::Kind::member) {
            const std::string_view key = trimmed(prefix.substr(0, prefix.find_first_of(":=")));
            const std::size_t start = std::min(key.find_first_not_of("[\"'"), key.size());
            piece.key = key.substr(start, key.find_last_not_of("]\"'") + 1 - start);
            // A number or an expression is no name.
            const bool is_name = !piece.key.empty() &&
                                 std::isdigit(static_cast<unsigned char>(piece.key[0])) == 0 &&
                                 (!key.starts_with('[') || start == 2);
            piece.kind = is_name ? piece.kind : SourcePiece::Kind::unknown;
        }
        // Without its comma, a tuple of one is that one thing.
        piece.is_needed = language_.is_pythonic() && list.open == "(" && list.commas.size() == 1;
        // Items that do not begin alike are the fields of one thing.
        const std::size_t neighbour = piece.index > 0 ? piece.index - 1 : 1;
        if (piece.kind == SourcePiece::Kind::item && neighbour < piece.list_length &&
            !outline_.item_code(list, neighbour).starts_with(code[0])) {
            piece.kind = SourcePiece::Kind::unknown;
        }
        piece.list_name = list.name;
        piece.head = view_between(
            line_near(file_, start_of(list.name) != nullptr ? list.name : list.open).substr(0, 0),
            list.open);
        piece.item = {
            .text = code,
            .comma = piece.index < list.commas.size() ? list.commas[piece.index]
                                                      : code.substr(code.size()),
            .comma_before = piece.index > 0 ? list.commas[piece.index - 1] : std::string_view(),
            .is_last = piece.index + 1 == piece.list_length};
        piece.item.line_end = piece.item.comma;
        std::string_view rest = view_between(piece.item.comma, list.close);
        if (const std::string_view line = take_line(rest);
            !outline_.comments_in(line).empty() && outline_.code_of(line).empty()) {
            piece.item.line_end = outline_.comments_in(line).back();
        }
        add_comment(piece);
        if (const auto opening =
                outline_.comments_in(view_across(inner.substr(0, 0), line_near(file_, inner)));
            piece.comment.empty() && !opening.empty() &&
            trimmed(view_between(inner.substr(0, 1), opening[0])).empty()) {
            piece.comment = words_in(opening[0]);
        }
        return piece;
    }

    /// It has to have its lines to itself. Attributes on the lines above are a part of it.
    SourcePiece declaration_of(std::string_view name, std::string_view value, std::size_t map,
                               const Bracketed* scope) const {
        if (name.empty() || start_of(name) >= start_of(value)) {
            return {};
        }
        const std::string_view own = line_near(file_, name);
        std::string_view first = own;
        while (trimmed(line_above(file_, first)).starts_with('@') ||
               trimmed(line_above(file_, first)).starts_with("#[")) {
            first = line_above(file_, first);
        }
        const std::string_view last = line_near(file_, value.substr(value.size()));
        const std::string_view lines = view_across(first, last);
        SourcePiece piece{.kind = SourcePiece::Kind::declaration,
                          .item = {trimmed(lines)},
                          .key = name,
                          .head = view_between(own.substr(0, 0), value),
                          .holds_other_maps = has_other_map(lines, map),
                          .list = scope != nullptr ? start_of(scope->open) : file_.data()};
        add_comment(piece);
        const std::string_view ending =
            outline_.code_of(view_between(value, last.substr(last.size())));
        const std::string_view before = outline_.code_of(line_above(file_, first));
        const std::string_view after = trimmed(view_between(last, file_.substr(file_.size())));
        const std::string_view type = trimmed(view_between(own.substr(0, 0), name));
        // `levels[2] =` sets a part of something, where `char level[2] =` declares it.
        const bool sets_a_part =
            view_between(name, value).starts_with('[') && (type.empty() || ends_in(type, ".>"));
        const bool is_body =
            (ends_in(before, ")") &&
             has_word("if for while else", before.substr(0, before.find_first_of(" (")))) ||
            before.ends_with("else") || before.ends_with("=>");
        piece.is_needed =
            language_.is_pythonic() && ends_in(before, ":") &&
            (after.empty() || indent_of(line_near(file_, after)).size() < indent_of(own).size());
        const bool is_whole =
            !sets_a_part && (!is_body || language_.family == Language::Family::lua) &&
            outline_.bracket_around(first.substr(0, 0)) == scope &&
            outline_.bracket_around(last.substr(last.size())) == scope &&
            (has_any_of(view_between(name, value), "=") || value.starts_with('{')) &&
            std::ranges::count(piece.head, '\n') <= 1 && ending.find(';') >= ending.size() - 1 &&
            !has_any_of(type, "=;,") && !ends_in(before, ",=\\") && !ends_in(ending, ",+\\") &&
            !has_any_of(after.substr(0, 1), ".+;?");
        piece.kind = is_whole ? piece.kind : SourcePiece::Kind::unknown;
        piece.item.text = view_across(line_near(file_, piece.item.text), last);
        return piece;
    }

    std::string_view file_;
    const Language& language_;
    const Outline& outline_;
    std::span<const HostBlock> blocks_;
    std::map<std::string_view, int> uses_of_name_;
};

}  // namespace

std::vector<SourcePiece> pieces_of(std::string_view file, const Language& language,
                                   const Outline& outline, std::span<const HostBlock> blocks) {
    const PieceFinder finder(file, language, outline, blocks);
    std::vector<SourcePiece> pieces;
    pieces.reserve(blocks.size());
    for (std::size_t map = 0; map < blocks.size(); ++map) {
        pieces.push_back(finder.piece_of(map));
    }
    return pieces;
}

void name_by_pieces(std::span<HostBlock> blocks, std::span<const SourcePiece> pieces,
                    const Language& language) {
    const std::size_t first_index = language.family == Language::Family::lua ? 1 : 0;
    std::map<std::string, std::size_t> namesakes;
    for (const HostBlock& block : blocks) {
        ++namesakes[block.name];
    }
    std::map<std::string, std::size_t> seen;
    for (std::size_t map = 0; map < blocks.size(); ++map) {
        HostBlock& block = blocks[map];
        const SourcePiece& piece = pieces[map];
        const bool is_item = piece.kind == SourcePiece::Kind::item && !piece.holds_other_maps;
        const bool has_own_key = !piece.key.empty() && piece.key != block.spelt_name &&
                                 piece.kind != SourcePiece::Kind::unknown;
        const std::string_view words =
            has_own_key ? piece.key : (piece.title.empty() ? piece.comment : piece.title);
        const std::size_t ordinal = seen[block.name]++;
        if (is_item ? words.empty() && piece.list_length == 1
                    : namesakes[block.name] == 1 || block.name.empty()) {
            continue;
        }
        block.host.identifier = block.name;
        block.host.aliases.push_back(block.name);
        block.name = !words.empty() && !piece.holds_other_maps
                         ? std::string(words)
                         : fmt::format("{}[{}]", is_item ? piece.list_name : block.name,
                                       first_index + (is_item ? piece.index : ordinal));
        block.start = is_item ? piece.item.text : block.start;
    }
}

}  // namespace glyphmap
