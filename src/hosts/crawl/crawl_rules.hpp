// What Crawl makes of a vault, by the lines around its map.
#pragma once

#include "hosts/crawl/vault.hpp"

namespace glyphmap {

/// The vaults of a file, read when the first is asked for.
class VaultFile {
public:
    VaultFile(std::string_view text, std::string path) : text_(text), path_(std::move(path)) {}

    /// Gives the map whose `MAP` line this is its legend and its rules, and each of its notes the
    /// glyphs that rely on it. `header` is the text between its `NAME` and that line.
    void describe(std::string_view map_line, std::string_view header, Level& level, Host& host);

private:
    struct Entry {
        std::shared_ptr<const Vault> vault;
        std::vector<Diagnostic> faults;
        int end_line = 0;  ///< With those of the vaults near it that have no map.
    };

    void read();

    std::string_view text_;
    std::string path_;
    std::map<const char*, Entry> by_map_;
    std::vector<Diagnostic> homeless_;  ///< The faults of a file in which the game finds no map.
};

}  // namespace glyphmap
