#include "glyphmap/game/recorder.hpp"

#include <algorithm>

namespace glyphmap {

void Recorder::begin() {
    if (!in_mode_) {
        *this = {};
    }
}

void Recorder::add(const Invocation& call, GameData& data) {
    calls_.push_back({.name = call.name,
                      .arguments = call.arguments,
                      .options = call.options,
                      .count = call.count,
                      .force = call.force});
    if (data.recording) {
        data.recording->push_back(calls_.back());
    }
}

void Recorder::end_command(bool opened_listener, std::size_t depth, GameData& data) {
    in_mode_ = (in_mode_ || opened_listener) && depth > 0;
    if (!in_mode_ && std::exchange(changed_cells_, false)) {
        data.last_edit = calls_;
    }
}

bool Recorder::note_edit(const Delta& applied, bool wants_to_join) {
    changed_cells_ = changed_cells_ || std::ranges::any_of(applied, [](const Change& change) {
                         const auto* layer = std::get_if<LayerChange>(&change);
                         return std::holds_alternative<CellChange>(change) ||
                                std::holds_alternative<LineShift>(change) ||
                                std::holds_alternative<EntityChange>(change) ||
                                (layer != nullptr && layer->before && layer->after);
                     });
    return std::exchange(step_open_, wants_to_join) && wants_to_join;
}

}  // namespace glyphmap
