// Finds the rows of maps among the lines of a text, which has no quotes to mark them.
#pragma once

#include "hosts/host_block.hpp"

namespace glyphmap {

/// Fewer blocks with only blank lines between them are more likely one drawing.
inline constexpr std::size_t fewest_in_a_collection = 3;

struct TextBlocks {
    std::vector<HostBlock> blocks;
    int text_lines = 0;  ///< Those that are words, settings or sizes.
    int size_lines = 0;  ///< Of those, the ones with only numbers.
    /// Those that are neither that nor in a block, and may be bits of a drawing.
    int stray_lines = 0;
};

TextBlocks text_blocks(const Source& source);

/// The same for some of the file's lines, such as those of a string, which has its own spelling.
TextBlocks text_blocks(const Source& source, std::vector<std::string_view> lines,
                       SharedSpelling spelling);

}  // namespace glyphmap
