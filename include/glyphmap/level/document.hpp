// An open file: its maps, each a level with its history, and what saving needs to know.
#pragma once

#include "glyphmap/level/diagnostic.hpp"
#include "glyphmap/level/flags.hpp"
#include "glyphmap/level/history.hpp"
#include "glyphmap/level/host.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace glyphmap {

/// What a file has a place for, beyond the glyphs of one layer.
struct Capacity {
    bool layers = false;
    bool hidden_layers = false;
    bool cell_colors = false;
    bool legend = false;
    bool legend_colors = false;  ///< No legend, but cells keep the colours that it gives them.
    bool frame = false;
    bool tilesets = false;
    bool tile_numbers = false;  ///< Cells are stored as tiles, not as glyphs.
    bool level = true;  ///< False for a picture or code, which does not open as the level again.

    friend bool operator==(const Capacity&, const Capacity&) = default;
};

struct Map {
    std::string name;
    Level level;
    History history;
    Capacity capacity;
    bool needs_tiles = false;  ///< The file holds tile numbers, so a glyph in use must have one.
    /// The level as it was opened. Saving splices what differs from it into the file's bytes.
    Level opened;
    /// For a file without a legend: the entries that would be there when it is next opened.
    Legend stored_legend;
    /// The level as the file last held it, which is what a merge starts from.
    Level saved;
    std::shared_ptr<const Host> host;  ///< None unless it lives in a game's own file.
};

struct Document {
    std::filesystem::path path;  ///< Empty until the document has a name.
    std::string format = "json";
    Flags flags;  ///< How it was read, such as `--encoding`.
    /// The file as it was opened; none if it is written anew.
    std::shared_ptr<const std::string> bytes;
    std::filesystem::path path_of_bytes;  ///< Where that was, which paths inside it start from.
    /// What the file held when it was last read or written; none if there was no such file.
    std::shared_ptr<const std::string> on_disk;
    std::filesystem::path legend_path;  ///< The legend file in use, if any.
    Legend legend_file;                 ///< What that holds.
    std::vector<Map> maps{Map{}};       ///< Never none.
    std::size_t current = 0;
    std::optional<Point> start;        ///< The cell that `FILE:LINE:COLUMN` names.
    std::vector<Diagnostic> warnings;  ///< From reading.
    /// What the file holds and a level cannot, in words. Saving in place keeps it.
    std::vector<std::string> left_out;

    const Map& map() const { return maps[current]; }
    Map& map() { return maps[current]; }

    /// The file's name without its folder, for the screen.
    std::string title() const;
    bool modified() const;
    /// Whether there is but one map, or the user has said which.
    bool has_chosen_map() const { return maps.size() == 1 || flags.contains("map"); }
    /// The flags that read the file again as it was last saved.
    Flags flags_to_reopen() const;
    /// These flags, and those of the document's own that hold for whatever is written from it.
    Flags flags_for_output(Flags given) const;
};

/// Finds a map by its name, or by its number from 1. Throws an `Error` that names the nearest.
std::size_t find_map(const Document& document, std::string_view name_or_number);

/// Its name, or without one `map 3`.
std::string map_label(const Map& map, std::size_t index);

/// What was wrong with a map when its host file was read, in one line; none if nothing was.
std::optional<Diagnostic> fault_summary(const Map& map);

bool has_unsaved_legend(const Document& document);

/// For a job that takes one map: throws an `Error` if there are several and `--map` chose none.
void require_one_map(const Document& document);

/// The entries that the user has changed and that neither the file nor a legend file holds.
std::vector<LegendEntry> unsaved_entries(const Map& map);

}  // namespace glyphmap
