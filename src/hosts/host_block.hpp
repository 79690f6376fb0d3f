// A map as it lies in a host file. A dialect is a function that finds these.
#pragma once

#include "glyphmap/document/host.hpp"
#include "glyphmap/formats/format.hpp"
#include "glyphmap/formats/spelling.hpp"
#include "hosts/placements.hpp"

namespace glyphmap {

/// The parts follow one another in the file. In `"#..#\n", // hall` they are the opening quote, the
/// cells, the `\n`, the closing quote, the comma and the comment.
struct HostRow {
    std::string_view open;
    std::string_view cells;
    std::string_view ending;
    std::string_view close;
    std::string_view separator;
    std::string_view comment;
    SharedSpelling spelling;

    /// The row in `token`, of which `cells` is a part, with nothing after it.
    static HostRow in(std::string_view token, std::string_view cells, SharedSpelling spelling);
};

struct HostBlock {
    enum class Padding {
        as_found,  ///< Rows of one length stay so.
        full,      ///< Every row must be as long as the others.
        none,      ///< No row ends in a space.
    };

    std::string name;
    std::string_view spelt_name;  ///< Where the file has it, if that is in one place.
    std::string_view start;       ///< Where the text about the map begins.
    std::string_view
        whole;  ///< The lines of the map and its header, where the dialect goes by lines.
    std::vector<HostRow> rows;
    Padding padding = Padding::as_found;
    /// For a block of lines that may have none: where the first would go.
    std::string_view end;
    /// What follows a row and precedes the next, for a block that has too few to show it. By
    /// default it is nothing, and a line end.
    std::string_view separator;
    std::string_view lead;
    std::string_view stated_width;  ///< The digits, if the file states a size.
    std::string_view stated_height;
    std::optional<Size> needed_size;  ///< For a game that wants just so many rows and columns.
    bool allows_blank_rows = true;
    bool allows_short_rows = false;  ///< The game pads them itself.
    Legend legend;
    Host host;  ///< Its faults, refusal and objection are filled in from the rows.
    /// Reads what the file places on it, if the dialect knows of such things. The host's `adopted`
    /// goes with it.
    std::function<Placements()> placements;
    /// Adds what only a closer look tells: the legend and the game's rules. It is called while the
    /// file is
    /// being read, and only if that is wanted.
    std::function<void(Level& level, Host& host)> describe;

    /// For a map that was found by a guess: where it begins, whatever becomes of its rows.
    std::string_view anchor;
    MapShape shape;  ///< With an anchor: what else was guessed. Its size is left out.
    /// For cells that are tokens: what each glyph stands for. Saving adds the new ones.
    std::shared_ptr<Legend> tokens;
    /// For aligned tokens: hears of the new rows before they are spelt, if columns have come or
    /// gone.
    std::function<void(std::span<const std::u32string> rows)> realign;
    /// For a language that skips blanks before the first row: how to spell a space there.
    std::string_view first_space;
    /// Why edited rows might read back as others, if there is a likely reason.
    std::string_view pitfall;

    std::size_t offset_in(const Source& source) const { return anchor.data() - source.text.data(); }
    /// Throws an `Error` at the row that passes the limit.
    void add_row(const Source& source, HostRow row);
};

/// Gathers a file's blocks, and refuses the file as soon as it passes a limit.
class HostBlocks {
public:
    explicit HostBlocks(const Source& source) : source_(source) {}

    void add(HostBlock block);
    bool empty() const { return blocks_.empty(); }
    const HostBlock& back() const { return blocks_.back(); }
    std::vector<HostBlock> take() { return std::move(blocks_); }

private:
    const Source& source_;
    std::vector<HostBlock> blocks_;
    std::size_t lines_ = 0;
};

/// A number that several maps count on cannot follow one of them, so it is no longer their stated
/// size. Nor is one among the cells. Maps that are being read back have none.
void drop_shared_sizes(std::span<HostBlock> blocks, const Source& source);

/// Throws an `Error` at a row that follows so many others, if that is past the limit.
void check_row_count(const Source& source, std::size_t before, std::string_view row);

/// Throws an `Error` with its place if a block does not end.
using Dialect = std::vector<HostBlock> (*)(const Source& source);

/// The start of a file, which is all that has to be looked at to tell its dialect.
inline std::string_view head_of(std::string_view bytes) {
    return bytes.substr(0, 1 << 16);
}

/// The lines of some text as notes, without the blank ones.
std::vector<HostNote> notes_from(std::string_view text);

/// An empty legend whose defaults are those of this file in `src/hosts/`.
Legend built_in_legend(std::string_view name);

/// Takes the lines up to `ENDMAP` off `rest`, as the rows of the `MAP` line `marker`.
std::vector<std::string_view> take_marked_rows(const Source& source, std::string_view marker,
                                               std::string_view& rest);

}  // namespace glyphmap
