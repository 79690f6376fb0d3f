// What is kept of the maps of a file that is not open: enough to list, search and preview them.
#pragma once

#include "glyphmap/document/document.hpp"

namespace glyphmap {

/// A level as it is seen, in two bytes to a cell. Of a large one it has every so many cells.
class Thumbnail {
public:
    Thumbnail() = default;
    explicit Thumbnail(const Level& level);
    Level level() const;
    /// Where some cells of the original are in that level.
    Rect showing(Rect cells) const;

private:
    Point corner_;
    int step_ = 1;
    int width_ = 0;
    std::vector<Cell> palette_;
    std::vector<std::uint16_t> cells_;
};

struct ListedMap {
    std::string name;
    Size size;
    int line = 1;  ///< Of its first row.
    std::u32string glyphs;
    std::string text;  ///< Above and below it.
    /// In lower case: its names, a line to each, and that text.
    std::string folded_names;
    std::string folded_text;
    bool is_modified = false;
    Thumbnail thumbnail;

    bool uses(char32_t glyph) const { return glyphs.find(glyph) != std::u32string::npos; }
    /// `folded` is in lower case.
    bool mentions(std::string_view folded) const;
};

/// Without its line and its thumbnail.
ListedMap listed_map(const Map& map);

struct ListedFile {
    std::filesystem::path path;
    std::vector<ListedMap> maps;
    std::optional<Diagnostic> error;   ///< Why it could not be read.
    std::optional<Identity> document;  ///< If it is open, and listed as it is in the editor.

    /// What finds a map again, even if others have been added to the file since.
    std::string reference_to(std::size_t map) const;
};
using SharedListing = std::shared_ptr<const ListedFile>;

/// The line of each map's first row.
std::vector<int> first_lines(const Document& document);

ListedFile listed_file(const Document& document);

/// The order of a project's files, in which `level2` comes before `level10`.
bool is_listed_before(const std::filesystem::path& a, const std::filesystem::path& b);

/// The folders and files that the editor was opened on.
struct Project {
    std::vector<std::filesystem::path> roots;
    ReadOptions options;
    std::vector<SharedListing> files;  ///< Those with a map or an error, in order.
    bool is_whole = false;             ///< Every file has been read.
};
using SharedProject = std::shared_ptr<const Project>;

}  // namespace glyphmap
