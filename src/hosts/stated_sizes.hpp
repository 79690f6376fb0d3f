// Finds the widths and heights that a text states, as in `#define MAP_W 20`, `"rows": 15` or
// `20x15`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

class StatedSizes {
public:
    struct Number {
        std::string_view digits;
        int value = 0;
    };

    /// The text is not looked at until a size is asked for.
    explicit StatedSizes(std::string_view text) : unread_(text) {}

    /// The width nearest to `place` that parts so many cells into three or more rows.
    std::optional<Number> width_for(std::size_t cells, std::string_view place) const;
    /// The digits of the width, or the height, nearest to `place` that has this value; empty if
    /// none has.
    std::string_view digits_of(bool is_width, int value, std::string_view place) const;

private:
    /// A few on each side of the place, the nearest first.
    std::vector<Number> near(bool is_width, std::string_view place) const;
    void read() const;

    mutable std::string_view unread_;
    mutable std::vector<Number> widths_;
    mutable std::vector<Number> heights_;
};

/// For cells that were cut into rows by such a number.
std::string stated_width_remark(int width);

}  // namespace glyphmap
