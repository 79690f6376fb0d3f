#include "glyphmap/listeners/keymaps.hpp"

#include "glyphmap/assets/assets.hpp"
#include "glyphmap/game/language.hpp"
#include "glyphmap/level/text.hpp"

namespace glyphmap {

namespace {

constexpr std::string_view keymap_folder = "src/listeners/keymaps/";

}  // namespace

std::vector<std::string> keymap_names() {
    std::vector<std::string> names;
    for (const Asset& file : assets()) {
        if (file.path.starts_with(keymap_folder)) {
            names.push_back(std::filesystem::path(file.path).stem());
        }
    }
    return names;
}

Message load_keymap(const GameData& data, const Invocation& call) {
    const std::string& name = call.arguments[0];
    const auto names = keymap_names();
    if (std::ranges::find(names, name) == names.end()) {
        throw Error("there is no keymap named {}; choose {}", name, listed(names));
    }
    const auto text_of = [](std::string_view keymap) {
        return asset(fmt::format("{}{}.keys", keymap_folder, keymap));
    };
    const std::string text =
        fmt::format("{}{}", text_of("default"), name != "default" ? text_of(name) : "");
    Script script;
    for (const std::string_view line : lines_of(text)) {
        if (auto parsed = parse_line(line, *data.commands)) {
            script.calls.push_back(std::move(*parsed));
        }
    }
    return {.update = ClearKeys{}, .then = std::move(script)};
}

}  // namespace glyphmap
