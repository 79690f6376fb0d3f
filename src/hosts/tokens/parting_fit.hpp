// Whether what `--cells` says gives whole cells in the rows of a map.
#pragma once

#include "hosts/tokens/parted_cells.hpp"

namespace glyphmap {

bool can_be_parted(const HostBlock& block, Parting parting);

/// Warns of the first map that it does not fit, and throws an `Error` if it fits none.
void check_parting(std::span<const HostBlock> blocks, Parting parting, const Source& source);

}  // namespace glyphmap
