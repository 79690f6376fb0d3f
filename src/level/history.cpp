#include "glyphmap/level/history.hpp"

#include <algorithm>
#include <utility>

namespace glyphmap {

void History::record(Delta delta, Point cursor) {
    steps_.resize(position_);
    steps_.push_back({std::move(delta), cursor, ++last_revision_});
    position_ = steps_.size();
    before_last_step_.reset();
}

void History::join(const Delta& delta, const Level& level) {
    constexpr std::size_t most_changes = 512;
    Step& step = steps_[position_ - 1];
    const bool holds_layers = std::ranges::any_of(
        delta, [](const Change& change) { return std::holds_alternative<LayerChange>(change); });
    if (holds_layers || step.delta.size() >= most_changes) {
        if (!before_last_step_) {
            Level start = level;
            apply_delta(start, inverted(delta));
            apply_delta(start, inverted(step.delta));
            before_last_step_ = std::move(start);
        }
        step.delta = net_change(*before_last_step_, level);
    } else {
        step.delta.insert(step.delta.end(), delta.begin(), delta.end());
    }
    // A joined step is a new revision too: the level may have been saved in mid-stroke.
    step.revision = ++last_revision_;
}

void History::note_axis_move(Point move) {
    steps_[position_ - 1].axis_move = steps_[position_ - 1].axis_move + move;
}

std::optional<Identity> History::last_moment() const {
    return position_ > 0 ? std::optional(steps_[position_ - 1].moment) : std::nullopt;
}

std::optional<Identity> History::next_moment() const {
    return position_ < steps_.size() ? std::optional(steps_[position_].moment) : std::nullopt;
}

History::Step History::undo() {
    Step step = steps_[position_ - 1];
    step.delta = inverted(std::move(step.delta));
    --position_;
    return step;
}

History::Step History::redo() {
    Step step = steps_[position_];
    ++position_;
    return step;
}

History::Step History::drop() {
    Step step = undo();
    steps_.resize(position_);
    before_last_step_.reset();
    return step;
}

void History::forget_entry(char32_t glyph) {
    for (Step& step : steps_) {
        std::erase_if(step.delta, [glyph](const Change& change) {
            const auto* entry = std::get_if<LegendChange>(&change);
            return entry != nullptr &&
                   (entry->before ? entry->before : entry->after)->glyph == glyph;
        });
    }
    before_last_step_.reset();
}

bool History::only_legend_modified() const {
    const auto is_legend = [](const Change& change) {
        return std::holds_alternative<LegendChange>(change);
    };
    std::size_t position = position_;
    while (position > 0 && revision_at(position) != saved_ &&
           std::ranges::all_of(steps_[position - 1].delta, is_legend)) {
        --position;
    }
    return revision_at(position) == saved_;
}

}  // namespace glyphmap
