#include "glyphmap/level/history.hpp"

#include <algorithm>
#include <utility>

namespace glyphmap {

void History::record(Delta delta, Point cursor, bool join) {
    steps_.resize(position_);
    if (!join || steps_.empty()) {
        steps_.push_back({.cursor = cursor});
    }
    append(steps_.back().delta, std::move(delta));
    // A joined step is a new revision too: the level may have been saved in mid-stroke.
    steps_.back().revision = ++last_revision_;
    position_ = steps_.size();
}

History::Step History::undo() {
    Step step = steps_[--position_];
    step.delta = inverted(std::move(step.delta));
    return step;
}

History::Step History::redo() {
    return steps_[position_++];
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
