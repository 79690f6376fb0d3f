// The interface behind which every file format sits.
#pragma once

#include "glyphmap/base/progress.hpp"
#include "glyphmap/base/sink.hpp"
#include "glyphmap/document/document.hpp"
#include "glyphmap/formats/map_entry.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

class GameFiles;

/// How a host looks for the rest of its game.
struct Surroundings {
    struct File {
        std::filesystem::path path;
        std::uintmax_t size = 0;
        std::filesystem::file_time_type changed;

        friend bool operator==(const File&, const File&) = default;
    };

    bool (*exists)(const std::filesystem::path& path) = nullptr;
    /// The names in a folder, with `/` after those of folders.
    std::vector<std::string> (*list)(const std::filesystem::path& folder) = nullptr;
    /// All with an extension, however deep, in the order of their paths.
    std::vector<File> (*files_below)(const std::filesystem::path& folder,
                                     std::string_view extension) = nullptr;
    /// What was read for another file of the same job need not be looked at again.
    bool is_one_of_many = false;
};

/// What was guessed about the way that a map lies in its text.
struct MapShape {
    std::size_t margin = 0;   ///< The bytes of indentation.
    bool is_hanging = false;  ///< The first row has none.
    bool is_framed = false;   ///< Its rows stand in tags or quotes, or after keys.
    Parting parting = Parting::nothing;
    Size size;

    friend bool operator==(const MapShape&, const MapShape&) = default;
};

/// What a reader is given.
struct Source {
    std::filesystem::path path;
    /// Valid UTF-8 for a text format, with its byte order mark if it has one.
    std::string_view text;
    /// The file's bytes, if they may be kept. Cells can then stay in them instead of being copied.
    std::shared_ptr<const std::string> bytes;
    ReadOptions options;
    /// Reads a neighbouring file, such as a tileset, or throws an `Error`.
    std::function<std::string(const std::filesystem::path&)> load;
    std::optional<Surroundings> surroundings;  ///< None where no other file may be read.
    std::shared_ptr<const GameFiles>
        game_files;  ///< What was found for another version of this file.
    /// The legend file that applies, if any. For formats that have tiles or colours but no glyphs.
    std::function<Legend()> legend_file = [] { return Legend(); };
    /// What `--tileset` names.
    std::vector<Tileset> tilesets;
    std::function<void(Diagnostic)> warn = [](const Diagnostic&) {};
    Progress progress;
    bool needs_detail =
        true;  ///< Otherwise a host may leave out its entities and its game's rules.
    /// For a format that guesses what is a map: if set, the maps by the offsets at which they
    /// begin, and there is no guessing.
    std::optional<std::map<std::size_t, MapShape>> known_maps;

    /// The shape of the known map that begins there; null if there is none.
    const MapShape* known_at(std::string_view anchor) const;

    /// The line and column at which `part`, a view into `text`, begins.
    Place place(std::string_view part) const;

    /// Runs `work`, and gives any error that has no place yet the place of `part`.
    template <typename Work>
    auto at(std::string_view part, const Work& work) const {
        try {
            return work();
        } catch (const Error& error) {
            throw error.at(place(part));
        }
    }

    /// Loads a tileset's pictures, and warns of each that cannot be.
    void load_pictures_of(Tileset& tileset) const;

    /// The absolute path of a file that this one names.
    std::filesystem::path neighbour(const std::filesystem::path& relative) const;
};

/// What a reader returns.
struct Reading {
    std::vector<Map> maps;
    std::vector<std::string> left_out;
    std::vector<std::string> details_left_out;
    const Format* format =
        nullptr;  ///< Set if the content is of a sibling format, such as `json-rows`.
};

/// What a writer is given.
struct Target {
    std::filesystem::path path;
    WriteOptions options;
    /// Starts an output: `path` itself, or a file that goes with it.
    std::function<Sink(const std::filesystem::path&)> open;
    /// Tells the user something about what was written.
    std::function<void(std::string)> note = [](const std::string&) {};
    Progress progress;

    bool is_stream = false;  ///< It is no file in a folder, so nothing can go beside it.

    /// The absolute folder that the paths in it start from.
    std::filesystem::path folder() const;
    /// How the file at `path` names the file at `absolute`.
    std::string reference_to(const std::filesystem::path& absolute) const;
};

/// Where a map's rows lie in its file.
struct SpeltRows {
    std::string_view start;  ///< Of the text about the map.
    Point origin;
    std::vector<std::string_view> rows;
    /// The bytes of each cell in a row. Without it, a cell is a character.
    std::function<std::vector<std::string_view>(std::string_view row)> split;
};

struct Format {
    std::string_view name;
    std::string_view extension;  ///< That it is written under. Empty if only `--to` chooses it.
    /// Lists with spaces between: what it reads unless another format knows better, and the
    /// extensions of other formats under which it is found too.
    std::string_view read_extensions;
    std::string_view shared_extensions;
    std::string_view default_for;  ///< Extensions that choose it for writing, though it has none.
    std::string_view summary;
    std::string_view editor;  ///< The program whose format it is, where its name does not tell.
    Capacity capacity;
    bool binary = false;
    bool is_picture = false;   ///< Its cells are pixels, and get their glyphs anew on each reading.
    bool is_drawing = false;   ///< Its glyphs are strokes of a picture, and mean nothing.
    bool reads_blank = false;  ///< A file of blanks is read, and not taken for one yet to be made.
    bool source_code = false;  ///< A file with its extension may be someone's own work.
    bool has_atlas = false;    ///< A picture may be written beside it.
    bool has_tiles = false;    ///< It is written with tiles in the place of terrains.
    bool plays = false;        ///< An engine runs it as it is, so its cells say what they mean.
    /// Files of this kind are as a rule something else, so one that is only come across in a folder
    /// has to look like a map.
    bool is_mostly_other = false;
    /// Unless a file has a legend, what is a cell in it is a guess, and gets a second look.
    bool guesses_cells = false;
    /// It has a look at a file of these extensions, or of their formats, in which no map was found.
    std::string_view fallback_for;
    bool has_game_files = false;  ///< What its glyphs mean is in other files, which `--game` names.
    bool holds_objects = false;   ///< A file may hold things that are no part of its level.

    /// For a format with a character set of its own. Null if it holds any glyph.
    bool (*holds_glyph)(char32_t glyph, const ReadOptions& options) = nullptr;

    /// Whether content is of this format. It is asked where the extension does not decide, and
    /// must cope with any bytes.
    bool (*recognizes)(std::string_view bytes) = nullptr;
    /// The same, for a format that also goes by the file's name and the flags.
    bool (*claims)(const Source& source) = nullptr;
    /// For a file that was taken as plain text: how this format would read it, if that is as
    /// likely; else empty.
    std::string (*other_reading)(const Source& source) = nullptr;
    /// A quick look, which spares reading most of the files of a folder. Null takes every file.
    bool (*may_hold_map)(std::string_view bytes) = nullptr;
    Reading (*read)(const Source& source) = nullptr;
    /// Where each map's rows are, for a format that has rows of text.
    std::vector<SpeltRows> (*locate)(const Source& source) = nullptr;
    /// One for each map, in a file whose maps can be added, named and removed; else none.
    std::vector<MapEntry> (*entries)(const Source& source) = nullptr;
    /// What must be unique in the file and is not, as when both sides of a merge have taken one id.
    std::vector<Diagnostic> (*clashes)(const Source& source) = nullptr;
    /// For a host: the text of a new file, with one map.
    std::string (*new_file)(std::string_view name) = nullptr;
    /// Writes a level anew. A host format cannot, since it knows only the maps in its files.
    void (*write)(const Level& level, const Target& target) = nullptr;
    /// The source with the changes that the maps have had since they were read from it.
    std::string (*patch)(const Source& source, const std::vector<Map>& maps,
                         const Target& target) = nullptr;

    bool is_host() const { return write == nullptr; }
};

/// For a file that is sound, and holds something else than maps, such as a tileset.
class NotAMap : public Error {
public:
    using Error::Error;
};

/// The reading of a file that holds one level.
Reading single_map(Level level, Capacity capacity);

/// How a file in the folder `to` names what one in `from` names by `path`. Both are absolute.
std::string path_from(const std::filesystem::path& to, const std::filesystem::path& from,
                      const std::string& path);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

}  // namespace glyphmap
