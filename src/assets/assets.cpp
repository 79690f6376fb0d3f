#include "glyphmap/assets/assets.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace glyphmap {

std::string_view asset(std::string_view path) {
    const auto all = assets();
    const auto found = std::ranges::find(all, path, &Asset::path);
    if (found == all.end()) {
        throw std::out_of_range("no embedded file " + std::string(path));
    }
    return found->bytes;
}

}  // namespace glyphmap
