#include "hosts/source/missed_items.hpp"

#include "glyphmap/base/text.hpp"
#include "hosts/tokens/token_syntax.hpp"

#include <algorithm>
#include <set>

namespace glyphmap {

namespace {

bool holds_a_map(std::string_view code, std::span<const HostBlock> blocks) {
    const auto next = std::ranges::lower_bound(
        blocks, start_of(code), {}, [](const HostBlock& block) { return start_of(block.anchor); });
    return (next != blocks.end() && start_of(next->anchor) < end_of(code)) ||
           (next != blocks.begin() && start_of(next[-1].rows.back().cells) >= start_of(code));
}

std::size_t index_in(const Bracketed& list, std::string_view part) {
    return std::ranges::lower_bound(list.commas, start_of(part), {}, start_of) -
           list.commas.begin();
}

/// The innermost list that has the whole map in an item, and other items in brackets too.
const Bracketed* list_around(const HostBlock& block, const Outline& outline) {
    constexpr int deepest = 3;
    const Bracketed* item =
        outline.bracket_around(view_across(block.rows.front().cells, block.rows.back().cells));
    for (int depth = 0; item != nullptr && item->parent && depth < deepest; ++depth) {
        const Bracketed& list = outline.brackets[*item->parent];
        if (!list.commas.empty() && !list.close.empty() && list.open != "(" &&
            start_of(outline.item_code(list, index_in(list, item->open))) == start_of(item->open)) {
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

}  // namespace

std::vector<MissedItem> missed_items(const Outline& outline, std::span<const HostBlock> blocks,
                                     std::span<const SourcePiece> pieces) {
    // Anything shorter, such as `[]`, only keeps a place.
    constexpr std::size_t shortest = 9;
    std::vector<MissedItem> missed;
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
            outline.item_code(*list, index_in(*list, blocks[map].anchor));
        // Beside a map that is the only one, most items are other things.
        const std::size_t least = has_neighbour ? shortest : model.size() / 2;
        for (std::size_t index = 0; index <= list->commas.size(); ++index) {
            if (const std::string_view code = outline.item_code(*list, index);
                code.size() >= least && code.starts_with(model.substr(0, 1)) &&
                !holds_a_map(code, blocks)) {
                missed.push_back({code, list->name});
            }
        }
    }
    return missed;
}

std::vector<std::string_view> missed_rows(const Outline& outline,
                                          std::span<const HostBlock> blocks) {
    std::vector<std::string_view> missed;
    for (const HostBlock& block : blocks) {
        const std::string_view rows =
            view_across(block.rows.front().cells, block.rows.back().cells);
        const Bracketed* list = outline.bracket_around(rows);
        if (list == nullptr || list->open == "(") {
            continue;
        }
        const std::size_t first = index_in(*list, block.rows.front().cells);
        const std::size_t last = index_in(*list, block.rows.back().cells);
        for (const std::size_t index : {first - 1, last + 1}) {
            const bool is_beside =
                last + 1 - first == block.rows.size() && index <= list->commas.size();
            if (const std::string_view code = is_beside ? outline.item_code(*list, index) : "";
                may_be_row(code) && !holds_a_map(code, blocks)) {
                missed.push_back(code);
            }
        }
    }
    return missed;
}

}  // namespace glyphmap
