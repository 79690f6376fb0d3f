// The items of a list that were not taken, though those beside them are maps or rows.
#pragma once

#include "hosts/source/source_pieces.hpp"

namespace glyphmap {

struct MissedItem {
    std::string_view code;
    std::string_view list_name;
};

/// Those that begin as the maps beside them do, in the order of their lists. `pieces` has one for
/// each block.
std::vector<MissedItem> missed_items(const Outline& outline, std::span<const HostBlock> blocks,
                                     std::span<const SourcePiece> pieces);

/// The items just before or after a map's rows in their list that may be rows too, such as
/// `[1] * 9` or `wall`.
std::vector<std::string_view> missed_rows(const Outline& outline,
                                          std::span<const HostBlock> blocks);

}  // namespace glyphmap
