// The unlimited list of steps that undo and redo walk along.
#pragma once

#include "glyphmap/level/delta.hpp"

#include <cstdint>
#include <vector>

namespace glyphmap {

class History {
public:
    struct Step {
        Delta delta;
        Point cursor;  ///< Where the cursor was when the step began.
        std::uint64_t revision = 0;
        Identity moment;  ///< Tells which of two steps came first, in whatever histories.
        Point axis_move;  ///< How far the axis of symmetry went with its cells, in half cells.
    };

    /// Adds a step. What could be redone is dropped.
    void record(Delta delta, Point cursor);
    /// Lengthens the last step by a delta that has led to `level`. However long a step goes on, it
    /// keeps little more than its net change.
    void join(const Delta& delta, const Level& level);

    /// Adds to the last step's `axis_move`.
    void note_axis_move(Point move);

    std::size_t undoable() const { return position_; }
    std::size_t redoable() const { return steps_.size() - position_; }

    /// When the step that undo or redo would take was made; none if there is no such step.
    std::optional<Identity> last_moment() const;
    std::optional<Identity> next_moment() const;

    /// Each moves by one step, which must exist, and returns what to apply to the level.
    Step undo();
    Step redo();

    /// Takes the last step back for good.
    Step drop();

    /// The glyph's legend entry has been set from outside, so no step may set it back.
    void forget_entry(char32_t glyph);

    bool modified() const { return revision_at(position_) != saved_; }
    void mark_saved() { saved_ = revision_at(position_); }

    /// The file has changed, so that no step leads to what it holds.
    void forget_saved() { saved_ = ++last_revision_; }
    /// Whether the steps since the last save changed nothing but the legend.
    bool only_legend_modified() const;

private:
    std::uint64_t revision_at(std::size_t position) const {
        return position == 0 ? 0 : steps_[position - 1].revision;
    }

    std::vector<Step> steps_;
    std::optional<Level> before_last_step_;  ///< Kept while that step grows.
    std::size_t position_ = 0;
    std::uint64_t last_revision_ = 0;
    std::uint64_t saved_ = 0;
};

}  // namespace glyphmap
