#pragma once

#include "glyphmap/level/host.hpp"

namespace glyphmap {

// What the lines between a Crawl vault's `NAME` and its `MAP` say about its glyphs.

Host crawl_host(std::string_view header);

}  // namespace glyphmap
