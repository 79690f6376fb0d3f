// Levels and deltas as the bytes of journal records. Only what a change leads to is kept, since a
// journal is replayed and never inverted.
#pragma once

#include "glyphmap/level/delta.hpp"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace glyphmap {

/// These numbers are stored, so they never change.
enum class ChangeTag {
    cells = 0,
    layer = 1,
    layer_info = 2,
    layer_move = 3,
    legend = 4,
    frame = 5,
    tilesets = 6,
    line_shift = 7,
    layer_blocks = 8,
    entity = 9,
};

/// The version that is written. Every earlier one is read too.
inline constexpr int journal_version = 5;

/// Appends values. Numbers are variable-length, so small ones take a byte.
class RecordWriter {
public:
    void number(std::int64_t value);
    void text(std::string_view value);
    void flag(bool value);

    void level(const Level& level);
    void delta(const Delta& delta);

    const std::string& bytes() const { return bytes_; }

private:
    void color(const std::optional<Color>& value);
    void rect(Rect value);
    void frame(const std::optional<Rect>& value);
    void fields(const JsonFields& value);
    void run(Point start, int length, const Cell& cell);
    void entry(const LegendEntry& value);
    void entity(const Entity& value);
    void layer_info(const LayerInfo& value);
    void block(const Grid& grid, Rect area);
    void layer(const Layer& value);
    void layer_change(const LayerChange& change);
    void picture(const Picture& value);
    void wang_set(const WangSet& value);
    void tilesets(const std::vector<Tileset>& value);

    std::string bytes_;
};

/// What the records of one journal share.
struct ReplayContext {
    int version = journal_version;
    std::map<std::int64_t, Identity> identities;  ///< For the numbers that the writer's had.
};

/// Reads them back. Whatever is out of range, or does not fit the level, throws an `Error`.
class RecordReader {
public:
    RecordReader(std::string_view bytes, ReplayContext& context)
        : rest_(bytes), context_(context) {}

    std::int64_t number();
    int number(std::int64_t least, std::int64_t most);
    std::string_view text();
    bool flag() { return number(0, 1) == 1; }
    /// Of things that each take at least a byte.
    int count() { return number(0, std::ssize(rest_)); }

    bool at_end() const { return rest_.empty(); }
    Level level();
    void apply_delta_to(Level& level);

private:
    char32_t glyph();
    std::optional<Color> color();
    Rect rect();
    std::optional<Rect> frame();
    JsonFields fields();
    /// `reach` is a box around the grid's cells, kept so that limits are cheap to check.
    void run_into(Grid& grid, Rect& reach);
    LegendEntry entry();
    Entity entity();
    void change_entity(Entities& entities, std::size_t position);
    LayerInfo layer_info();
    double real();
    void block_into(Grid& grid, Rect& reach);
    Layer layer();
    Picture picture();
    WangSet wang_set();
    std::vector<Tileset> tilesets();
    void apply_change_to(Level& level);

    std::string_view rest_;
    ReplayContext& context_;
};

/// A checksum that is the same in every release. It finds accidents, not tampering.
std::uint64_t digest_of(std::string_view bytes);

}  // namespace glyphmap
