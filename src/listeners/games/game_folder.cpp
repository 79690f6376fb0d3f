#include "listeners/games/game_folder.hpp"

#include "glyphmap/formats/format.hpp"
#include "listeners/files/maps.hpp"

namespace glyphmap {

Invocation taking_game_folder() {
    return continuing([](const GameData& data) {
        const Document& document = data.document();
        const auto folder =
            data.settings.game.empty() ? std::nullopt : std::optional(data.settings.game);
        if (!document.format->has_game_files || !document.original.bytes ||
            document.options.game == folder) {
            return Message{};
        }
        const auto show = [](const GameData& later, const SharedDocument& described) {
            return Message{.update = ShowDocument{described},
                           .view = later.view,
                           .hand = arriving_at(later, described->map()).hand,
                           .holds_camera = true};
        };
        return Message{.effect = ReadGame{folder, show}};
    });
}

}  // namespace glyphmap
