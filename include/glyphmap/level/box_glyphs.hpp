// Box-drawing glyphs, described by the lines that leave their centre.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace glyphmap {

enum class Stroke : std::uint8_t { none, light, heavy, doubled };

/// Up, right, down and left: clockwise, so that turning a glyph rotates the array.
using Arms = std::array<Stroke, 4>;

/// None for any other glyph, and for the diagonals.
std::optional<Arms> arms_of(char32_t glyph);

/// The glyph with these arms, if Unicode has one. It is dashed or rounded like `model` if it can
/// be.
std::optional<char32_t> box_glyph(const Arms& arms, char32_t model = 0);

}  // namespace glyphmap
