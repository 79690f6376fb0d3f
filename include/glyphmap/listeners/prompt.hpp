// Asks for a line of text, in the place of the status line.
#pragma once

#include "glyphmap/listeners/panel.hpp"

namespace glyphmap {

/// Runs `call` with the answer as its last argument.
class Prompt : public Panel {
public:
    Prompt(std::string label, std::string_view text, Invocation call)
        : label_(std::move(label)), text_(text), call_(std::move(call)) {}

    Modes modes() const override { return {"field"}; }
    std::vector<Hint> hints() const override;
    void draw(const Canvas& screen, const Scene& scene) const override;

    Message accept(const GameData& data) override;
    TextField* field() override { return &text_; }

private:
    std::string label_;
    TextField text_;
    Invocation call_;
};

/// Opens a prompt that leaves any preview showing.
Message ask_text(std::string label, std::string text, Invocation call);

}  // namespace glyphmap
