// The items of a list of maps in which no map was found.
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

}  // namespace glyphmap
