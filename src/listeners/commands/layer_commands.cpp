#include "glyphmap/base/text.hpp"
#include "glyphmap/game/edits.hpp"
#include "glyphmap/game/message.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/games/floor_commands.hpp"

#include <array>

namespace glyphmap {

namespace {

View on_layer(View view, std::size_t layer) {
    view.layer = layer;
    return view;
}

/// The layer that the first argument names, or else the current one.
std::size_t chosen_layer(const GameData& data, const Invocation& call) {
    return call.has(0) ? data.level().layer_named(call.arguments[0]) : data.view.layer;
}

Message go_to_layer(const GameData& data, const Invocation& call) {
    const std::size_t layer = chosen_layer(data, call);
    Message message{.view = on_layer(data.view, layer)};
    if (const auto count = std::ranges::count(data.level().layer_names(), call.arguments[0]);
        count > 1) {
        message.notice = {fmt::format("{} layers are named {}; this is the lowest, number {}",
                                      count, call.arguments[0], layer + 1),
                          Notice::Kind::warning};
    }
    return message;
}

template <int Step>
Message step_layer(const GameData& data, const Invocation& call) {
    const auto& layers = data.level().layers;
    const int step = Step * call.times();
    if (layers.size() == 1 && may_have_floors(data)) {
        return changing_floor(data, step);
    }
    const int layer = std::clamp(static_cast<int>(data.view.layer) + step, 0,
                                 static_cast<int>(layers.size()) - 1);
    return {.view = on_layer(data.view, layer),
            .notice = information("layer {} ({} of {})", layers[layer].info.name, layer + 1,
                                  layers.size())};
}

Message with_layer_info(const GameData& data, std::size_t layer, const LayerInfo& after) {
    const LayerInfo& before = data.level().layers[layer].info;
    return before == after ? Message{} : Message{.delta = {LayerInfoChange{layer, before, after}}};
}

template <bool LayerInfo::*Field, bool Value>
Message set_layer_switch(const GameData& data, const Invocation& call) {
    const std::size_t layer = chosen_layer(data, call);
    LayerInfo info = data.level().layers[layer].info;
    info.*Field = Value;
    return with_layer_info(data, layer, info);
}

std::string new_layer_name(const GameData& data, const std::string& name) {
    const auto names = data.level().layer_names();
    if (trimmed(name).empty()) {
        throw Error("a layer's name cannot be empty");
    }
    if (std::ranges::find(names, name) != names.end()) {
        throw Error("there is a layer named {} already; choose another name", name);
    }
    return name;
}

Message add_layer(const GameData& data, const Invocation& call) {
    const std::size_t position = data.view.layer + 1;
    const auto& layers = data.level().layers;
    Layer layer{.info = {new_layer_name(data, call.arguments[0])}};
    if (position < layers.size()) {
        layer.groups = common_groups(data.layer().groups, layers[position].groups);
    }
    return {.delta = {LayerChange{position, std::nullopt, std::move(layer)}},
            .view = on_layer(data.view, position)};
}

Message rename_layer(const GameData& data, const Invocation& call) {
    LayerInfo info = data.layer().info;
    info.name =
        call.arguments[0] == info.name ? info.name : new_layer_name(data, call.arguments[0]);
    return with_layer_info(data, data.view.layer, info);
}

Message remove_layer(const GameData& data, const Invocation& call) {
    const auto& layers = data.level().layers;
    const std::size_t layer = chosen_layer(data, call);
    if (layers.size() == 1) {
        throw Error("a level needs one layer; add another first");
    }
    require_unlocked(layers[layer]);
    const bool shifts = layer <= data.view.layer && data.view.layer > 0;
    return {.delta = {LayerChange{layer, layers[layer], std::nullopt}},
            .view = on_layer(data.view, data.view.layer - (shifts ? 1 : 0)),
            .notice = information("removed layer {}", layers[layer].info.name)};
}

template <int Step>
Message move_layer(const GameData& data, const Invocation& call) {
    const bool raise = Step > 0;
    const std::size_t from = chosen_layer(data, call);
    const auto& layers = data.level().layers;
    if (from == (raise ? layers.size() - 1 : 0)) {
        return {.notice = information("it is at the {} already", raise ? "top" : "bottom")};
    }
    // Two neighbours change places, each with the group that the other is not in.
    const std::size_t upper = raise ? from + 1 : from;
    const std::size_t depth = common_groups(layers[upper - 1].groups, layers[upper].groups).size();
    const auto go_together = [&](std::size_t lower) {
        return common_groups(layers[lower].groups, layers[lower + 1].groups).size() > depth;
    };
    std::size_t first = upper - 1;
    while (first > 0 && go_together(first - 1)) {
        --first;
    }
    std::size_t last = upper;
    while (last + 1 < layers.size() && go_together(last)) {
        ++last;
    }
    Message message{.view = data.view};
    for (std::size_t count = upper - first; count > 0; --count) {
        message.delta.emplace_back(LayerMove{first, last});
    }
    if (std::size_t& current = message.view->layer; current >= first && current <= last) {
        current = current < upper ? current + (last + 1 - upper) : current - (upper - first);
    }
    if (last - first > 1) {
        message.notice = information("layers keep their groups, so a whole group has moved");
    }
    return message;
}

Message merge_layer(const GameData& data, const Invocation& call) {
    const auto& layers = data.level().layers;
    const std::size_t upper = chosen_layer(data, call);
    if (upper == 0) {
        throw Error("layer {} is at the bottom, with none below to merge into",
                    layers[0].info.name);
    }
    require_unlocked(layers[upper]);
    require_unlocked(layers[upper - 1]);
    Layer lower = layers[upper - 1];
    overlay(lower.grid, layers[upper].grid);
    Notice notice = information("merged {} into {}", layers[upper].info.name, lower.info.name);
    if (layers[upper].info.look != lower.info.look) {
        notice = {notice.text + "; its cells now have that layer's offset, opacity and tint",
                  Notice::Kind::warning};
    }
    return {.delta = {LayerChange{upper, layers[upper], std::nullopt},
                      LayerChange{upper - 1, layers[upper - 1], lower}},
            .view = on_layer(data.view, upper - 1),
            .notice = notice};
}

constexpr std::array layer_table{
    Command{"layer", "LAYER...", "Paint on this layer, by name or by number from 1 at the bottom",
            go_to_layer},
    Command{"layer-up", "", "Go to the layer above, or in a building to the floor above",
            step_layer<1>},
    Command{"layer-down", "", "Go to the layer or the floor below", step_layer<-1>},
    Command{"layer-add", "NAME...", "Add a layer above this one, and go to it", add_layer},
    Command{"layer-rename", "NAME...", "Rename this layer", rename_layer},
    Command{"layer-remove", "[LAYER...]", "Remove a layer with its cells", remove_layer},
    Command{"layer-raise", "[LAYER...]", "Move a layer up the stack", move_layer<1>},
    Command{"layer-lower", "[LAYER...]", "Move a layer down the stack", move_layer<-1>},
    Command{"layer-merge", "[LAYER...]", "Merge a layer into the one below", merge_layer},
    Command{"layer-hide", "[LAYER...]", "Hide a layer",
            set_layer_switch<&LayerInfo::visible, false>},
    Command{"layer-show", "[LAYER...]", "Show a layer",
            set_layer_switch<&LayerInfo::visible, true>},
    Command{"layer-lock", "[LAYER...]", "Keep a layer from being changed",
            set_layer_switch<&LayerInfo::locked, true>},
    Command{"layer-unlock", "[LAYER...]", "Let a layer be changed",
            set_layer_switch<&LayerInfo::locked, false>},
};

}  // namespace

std::span<const Command> layer_commands() {
    return layer_table;
}

}  // namespace glyphmap
