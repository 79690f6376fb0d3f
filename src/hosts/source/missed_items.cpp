#include "hosts/source/missed_items.hpp"

#include <algorithm>
#include <set>

namespace glyphmap {

std::vector<MissedItem> missed_items(const Outline& outline, std::span<const HostBlock> blocks,
                                     std::span<const SourcePiece> pieces) {
    // Anything shorter, such as `[]`, only keeps a place.
    constexpr std::size_t shortest = 9;
    const auto holds_a_map = [&](std::string_view code) {
        const auto next =
            std::ranges::lower_bound(blocks, start_of(code), {},
                                     [](const HostBlock& block) { return start_of(block.anchor); });
        return next != blocks.end() && start_of(next->anchor) < end_of(code);
    };
    std::vector<MissedItem> missed;
    std::set<const char*> done;
    for (const SourcePiece& piece : pieces) {
        if (piece.kind != SourcePiece::Kind::item || !done.insert(piece.list).second) {
            continue;
        }
        const Bracketed& list = *outline.bracket_around(std::string_view(piece.list, 1).substr(1));
        const std::string_view model = outline.item_code(list, piece.index);
        for (std::size_t index = 0; index < piece.list_length; ++index) {
            if (const std::string_view code = outline.item_code(list, index);
                code.size() >= shortest && code[0] == model[0] && !holds_a_map(code)) {
                missed.push_back({code, list.name});
            }
        }
    }
    return missed;
}

}  // namespace glyphmap
