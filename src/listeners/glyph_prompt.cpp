#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/event_listener.hpp"
#include "glyphmap/game/language.hpp"
#include "glyphmap/listeners/commands.hpp"

#include <array>

namespace glyphmap {

namespace {

/// Waits for one glyph, and runs a command with it.
class GlyphPrompt : public EventListener {
public:
    static constexpr std::string_view description = "answer to a key that waits for a glyph";

    explicit GlyphPrompt(Invocation call)
        : call_(std::move(call)), question_(fmt::format("{}: type a glyph", call_.name)) {}

    Modes modes() const override { return {"glyph"}; }

    std::vector<Hint> hints() const override {
        return {{"", question_},
                {"give-glyph", "the brush"},
                {"give-glyph empty", "empty"},
                {"close", "cancel"}};
    }

    Message give(const GameData& data, const Invocation& answer) {
        Invocation call = call_;
        call.arguments.push_back(answer.argument_or(0, to_argument(data.view.brush.glyph)));
        Script script{{call}};
        // Looking for a glyph is no reason to paint with it.
        if (call.name != "brush" && call.name != "find") {
            script.calls.insert(script.calls.begin(), {"brush", {call.arguments.back()}});
        }
        return {.close = true, .then = script};
    }

private:
    Invocation call_;
    std::string question_;
};

Message with_glyph(const GameData& data, const Invocation& call) {
    auto wanted = parse_line(call.arguments[0], *data.commands, true);
    if (!wanted) {
        return {};
    }
    wanted->count = call.count > 0 ? call.count : wanted->count;
    Message message{.open = opening<GlyphPrompt>(*wanted)};
    message.open->freezes = false;
    return message;
}

constexpr std::array glyph_prompt_table{
    Command{"with-glyph", "COMMAND...", "Wait for a glyph, and run the command with it", with_glyph,
            CommandKind::relay},
    Command{"give-glyph", "[GLYPH]", "Answer with a glyph, or with the brush",
            method<GlyphPrompt, &GlyphPrompt::give>, CommandKind::relay},
};

}  // namespace

std::span<const Command> glyph_prompt_commands() {
    return glyph_prompt_table;
}

}  // namespace glyphmap
