// The data files that are built into the program: keymaps, sprites and stamps.
#pragma once

#include <span>
#include <string_view>

namespace glyphmap {

struct Asset {
    std::string_view path;  ///< From the top of the repository, such as `sprites/font.txt`.
    std::string_view bytes;
};

/// Every embedded file, sorted by path.
std::span<const Asset> assets();

/// The bytes of one embedded file. Throws `std::out_of_range` if there is none.
std::string_view asset(std::string_view path);

}  // namespace glyphmap
