// What the lines above a block of rows say about it.
#pragma once

#include "hosts/host_block.hpp"
#include "hosts/text/text_lines.hpp"

namespace glyphmap {

/// Gives each block the text above it, and from that its stated size and, if asked, its name.
void take_headers(std::span<HostBlock> blocks, TextLines lines, const Source& source,
                  bool are_named);

}  // namespace glyphmap
