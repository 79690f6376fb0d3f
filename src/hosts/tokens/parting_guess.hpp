// Tells what parts the cells of some rows of text, unless the user has said.
#pragma once

#include "hosts/tokens/parted_cells.hpp"

namespace glyphmap {

/// As the spaces do in `4 0 0 4`. What `--cells` says holds for all rows that it fits.
Parting parting_of(const HostBlock& block, const ReadOptions& options);

/// The same for a line by itself.
Parting parting_of_line(std::string_view line, const ReadOptions& options);

}  // namespace glyphmap
