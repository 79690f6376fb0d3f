#include "hosts/source/list_doubts.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "hosts/tokens/token_syntax.hpp"

#include <algorithm>
#include <set>

namespace glyphmap {
namespace {

std::string_view cells_of(const HostBlock& block) {
    return view_across(block.rows.front().cells, block.rows.back().cells);
}

bool holds_a_map(std::string_view code, std::span<const HostBlock> blocks) {
    const auto next = std::ranges::lower_bound(
        blocks, start_of(code), {}, [](const HostBlock& block) { return start_of(block.anchor); });
    return (next != blocks.end() && start_of(next->anchor) < end_of(code)) ||
           (next != blocks.begin() && start_of(next[-1].rows.back().cells) >= start_of(code));
}

/// Its items are arguments of any kinds, where those of a tuple are alike.
bool is_call(const Bracketed& brackets) {
    return brackets.open == "(" &&
           (brackets.name.empty() || trimmed(view_between(brackets.name, brackets.open)) != "=");
}

/// The innermost list that has the whole map in an item, and other items in brackets too.
const Bracketed* list_around(const HostBlock& block, const Outline& outline) {
    constexpr int deepest = 3;
    const Bracketed* item = outline.bracket_around(cells_of(block));
    for (int depth = 0; item != nullptr && item->parent && depth < deepest; ++depth) {
        const Bracketed& list = outline.brackets[*item->parent];
        if (!list.commas.empty() && !list.close.empty() && !is_call(list) &&
            start_of(outline.item_code(list, list.item_at(start_of(item->open)))) ==
                start_of(item->open)) {
            return &list;
        }
        item = &list;
    }
    return nullptr;
}

/// A member, a number, or what only ends a list is none.
bool may_be_row(std::string_view code) {
    return !code.empty() && is_one_value(code, {.kind = TokenSyntax::Kind::code}) &&
           !parse_real(code) &&
           !has_word("null nullptr nil none undefined true false \"\" '' {} []", lower_case(code));
}

/// The items of a list that are a map's rows, one each.
struct RowItems {
    const Bracketed* list = nullptr;  ///< Null if they are not so.
    std::size_t first = 0;
    std::size_t end = 0;
};

RowItems row_items_of(const HostBlock& block, const Outline& outline) {
    const Bracketed* list = outline.bracket_around(cells_of(block));
    if (list == nullptr || is_call(*list)) {
        return {};
    }
    const RowItems items{list, list->item_at(start_of(block.rows.front().cells)),
                         list->item_at(start_of(block.rows.back().cells)) + 1};
    return items.end - items.first == block.rows.size() ? items : RowItems();
}

/// A line of comment in the midst of the rows, where few have one.
std::optional<std::string_view> comment_among_rows(const HostBlock& block) {
    constexpr std::size_t fewest_rows = 4;
    const auto has_comment_below = [](const HostRow& row) { return contains(row.comment, "\n"); };
    if (block.rows.size() < 2 * fewest_rows ||
        fewest_rows * std::ranges::count_if(block.rows, has_comment_below) >= block.rows.size()) {
        return std::nullopt;
    }
    const auto inner =
        std::span(block.rows).subspan(fewest_rows - 1, block.rows.size() + 1 - 2 * fewest_rows);
    const auto found = std::ranges::find_if(inner, has_comment_below);
    return found != inner.end()
               ? std::optional(trimmed(found->comment.substr(found->comment.find('\n'))))
               : std::nullopt;
}

}  // namespace

std::vector<Remark> doubts_about_rows(const Outline& outline, std::span<const HostBlock> blocks) {
    std::vector<Remark> remarks;
    RowItems above;
    for (const HostBlock& block : blocks) {
        const RowItems items = row_items_of(block, outline);
        for (const std::size_t index : {items.first - 1, items.end}) {
            const bool is_item = items.list != nullptr && index <= items.list->commas.size();
            if (const std::string_view code = is_item ? outline.item_code(*items.list, index) : "";
                may_be_row(code) && !holds_a_map(code, blocks)) {
                remarks.push_back({code,
                                   "left out this item of the list, though it may be a row like "
                                   "those beside it"});
            }
        }
        if (items.list != nullptr && items.list == above.list && items.first == above.end &&
            items.end - items.first != above.end - above.first) {
            remarks.push_back({block.anchor,
                               "took the rows from here on as another map, as a gap parts them "
                               "from those above"});
        }
        if (const auto comment = comment_among_rows(block)) {
            remarks.push_back({*comment,
                               "took the rows above and below this comment as one map; a blank "
                               "line would part them"});
        }
        above = items;
    }
    return remarks;
}

std::vector<Remark> doubts_about_items(const Outline& outline, std::span<const HostBlock> blocks,
                                       std::span<const SourcePiece> pieces,
                                       std::span<const Remark> made) {
    // Anything shorter, such as `[]`, only keeps a place.
    constexpr std::size_t shortest = 9;
    std::set<const char*> told;
    for (const Remark& remark : made) {
        told.insert(start_of(remark.place));
    }
    std::vector<Remark> remarks;
    std::set<const Bracketed*> done;
    for (std::size_t map = 0; map < blocks.size(); ++map) {
        const bool has_neighbour = pieces[map].kind == SourcePiece::Kind::item;
        const Bracketed* list =
            has_neighbour ? outline.bracket_around(std::string_view(pieces[map].list, 1).substr(1))
                          : list_around(blocks[map], outline);
        if (list == nullptr || !done.insert(list).second) {
            continue;
        }
        const std::string_view model =
            outline.item_code(*list, list->item_at(start_of(blocks[map].anchor)));
        // Beside a map that is the only one, most items are other things.
        const std::size_t least = has_neighbour ? shortest : model.size() / 2;
        for (std::size_t index = 0; index <= list->commas.size(); ++index) {
            if (const std::string_view code = outline.item_code(*list, index);
                code.size() >= least && code.starts_with(model.substr(0, 1)) &&
                !holds_a_map(code, blocks) &&
                told.lower_bound(start_of(code)) == told.lower_bound(end_of(code))) {
                remarks.push_back(
                    {code,
                     fmt::format(
                         "passed over this item of {}: it does not look like the maps beside it; "
                         "--lines FIRST-LAST takes its lines",
                         list->name.empty() ? "the list" : list->name)});
            }
        }
    }
    return remarks;
}

}  // namespace glyphmap
