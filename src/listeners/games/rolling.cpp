// Showing what a game may make of a map that is a template, without changing the map.
#include "glyphmap/base/text.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/event_listener.hpp"
#include "glyphmap/ui/widgets.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/commands/generating.hpp"
#include "listeners/screen/map_view.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// It shows one outcome in the map's place, or a sheet of several.
class RollMode : public EventListener {
public:
    RollMode(Roll roll, std::uint32_t seed, bool is_sheet, std::uint64_t revision)
        : seed_(seed), is_sheet_(is_sheet), revision_(revision), roll_(std::move(roll)) {}

    Modes modes() const override { return {"roll", "map"}; }
    bool expired(const GameData& data) const override { return data.revision != revision_; }

    std::string status() const override {
        return fmt::format(
            "{} {}{}", is_sheet_ ? "seeds from" : "seed", seed_,
            roll_.skipped.empty() ? "" : fmt::format("; partial: {} skipped", roll_.skipped));
    }

    std::vector<Hint> hints(const GameData& /*data*/) const override {
        return {{"roll", is_sheet_ ? "show one" : "roll again"},
                {"roll-sheet", is_sheet_ ? "roll again" : "show several"},
                {"leave", "back to the map"}};
    }

    std::optional<Invocation> preview(const GameData& /*data*/) const override {
        return continuing([this](const GameData& data) {
            Level outcome = data.level();
            outcome.layers = {roll_.level.layers[0]};
            outcome.legend = roll_.level.legend;
            return Message{.delta = level_difference(data.level(), outcome)};
        });
    }

    void draw(const Canvas& screen, const Scene& scene) const override {
        if (!is_sheet_) {
            return;
        }
        const Canvas sheet = screen.inset(0, 0, 0, bar_rows);
        sheet.fill({});
        sheet.hide_cursor();
        const Size grid = grid_for(sheet.bounds().size(), scene.level.extent().size());
        const Size pitch{sheet.width() / grid.width, sheet.height() / grid.height};
        for (int index = 0; index < grid.width * grid.height; ++index) {
            const std::uint32_t seed = seed_ + index;
            const Canvas slot = sheet.part(Rect::at(
                {index % grid.width * pitch.width, index / grid.width * pitch.height}, pitch));
            const Canvas inside =
                draw_panel(slot, scene.theme, fmt::format("seed {}", seed)).inset(-1, 0, -1, 0);
            slot.on_click(fmt::format("roll {}", seed));
            if (!inside.bounds().empty()) {
                draw_whole_level(inside, roll_of(scene.data.map(), seed).level, scene.theme);
            }
        }
    }

private:
    /// As many as fit, and at least six, which are drawn small if they have to be.
    static Size grid_for(Size room, Size map) {
        constexpr int least_width = 16;
        const Size fitting{std::min(room.width / std::max(map.width + 2, least_width), 4),
                           std::min(room.height / (map.height + 2), 3)};
        if (fitting.width * fitting.height >= 6) {
            return fitting;
        }
        const Size in_a_row{6, 1};
        return room.width / in_a_row.width >= map.width + 2 && room.height >= map.height + 2
                   ? in_a_row
                   : Size{3, 2};
    }

    std::uint32_t seed_;
    bool is_sheet_;
    std::uint64_t revision_;
    Roll roll_;
};

template <bool IsSheet>
Message start_rolling(EventListener& top, const GameData& data, const Invocation& call) {
    Message message{.hand = data.hand, .close = dynamic_cast<RollMode*>(&top) != nullptr};
    const std::uint32_t seed = call.has(0)
                                   ? with_flags({}, {{"roll", call.arguments[0]}}).roll.value()
                                   : roll_seed(*message.hand);
    require_map_in_view(data);
    const Roll roll = roll_of(data.map(), seed);
    message.open = opening<RollMode>(roll, seed, IsSheet, data.revision);
    // A script has no status line.
    if (!roll.skipped.empty() && !message.close) {
        message.notice = Notice{partial_roll_warning(roll), Notice::Kind::warning};
    }
    return message;
}

constexpr std::array rolling_table{
    Command{"roll", "[SEED]",
            "Show one outcome of a vault's substitutions and shuffles; the map stays as it is",
            start_rolling<false>},
    Command{"roll-sheet", "[SEED]", "Show six or more side by side", start_rolling<true>},
};

}  // namespace

std::span<const Command> rolling_commands() {
    return rolling_table;
}

}  // namespace glyphmap
