// Crawl's vaults as entries of their file.
#pragma once

#include "hosts/host_block.hpp"

namespace glyphmap {

std::vector<MapEntry> crawl_entries(const Source& source, std::span<const HostBlock> blocks);

std::string new_crawl_file(std::string_view name);

}  // namespace glyphmap
