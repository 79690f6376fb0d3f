// What makes a format of a dialect: reading, splicing and verifying the blocks that it finds.
#pragma once

#include "glyphmap/hosts/hosts.hpp"
#include "hosts/host_block.hpp"

namespace glyphmap {

Reading read_host(const Source& source, Dialect dialect);
Map read_block(HostBlock block, const Source& source);
std::vector<SpeltRows> locate_in_host(const Source& source, Dialect dialect);

/// Splices the changed rows in, and reads the result again. Throws an `Error` unless that holds the
/// same maps with the intended cells.
std::string patch_host(const Source& source, Dialect dialect, const std::vector<Map>& edited,
                       const Target& target);

/// Gives each of a file's blocks its entry.
using EntryFinder = std::vector<MapEntry> (*)(const Source& source,
                                              std::span<const HostBlock> blocks);

/// The format, with its maps found by `Find`.
template <Dialect Find>
Format hosted(Format format) {
    format.capacity = {.frame = true};
    format.reads_blank = true;
    format.read = [](const Source& source) { return read_host(source, Find); };
    format.locate = [](const Source& source) { return locate_in_host(source, Find); };
    format.patch = [](const Source& source, const std::vector<Map>& maps, const Target& target) {
        return patch_host(source, Find, maps, target);
    };
    return format;
}

/// The same for a dialect whose maps can be added, named and removed.
template <Dialect Find, EntryFinder Entries>
Format hosted(Format format) {
    format.entries = [](const Source& source) { return Entries(source, Find(source)); };
    return hosted<Find>(format);
}

}  // namespace glyphmap
