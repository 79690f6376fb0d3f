// One line of text that is being typed.
#pragma once

#include "glyphmap/ui/surface.hpp"

#include <string>
#include <string_view>

namespace glyphmap {

class TextField {
public:
    explicit TextField(std::string_view text = "") { assign(text); }

    std::string text() const;
    bool empty() const { return glyphs_.empty(); }

    /// Replaces the text, and puts the caret at its end.
    void assign(std::string_view text);
    /// The same for text that the first thing typed replaces, unless it is edited before.
    void suggest(std::string_view text);
    void insert(std::string_view text);
    /// Does one of `left`, `right`, `home`, `end`, `backspace`, `delete`, `word` and `clear`.
    void edit(std::string_view action);

    /// Draws the part around the caret, and puts the terminal's cursor there.
    void draw(const Canvas& canvas, const Style& style) const;

private:
    void erase_back_to(std::size_t position);

    std::u32string glyphs_;
    std::size_t caret_ = 0;
    bool is_suggestion_ = false;
};

}  // namespace glyphmap
