// An entity in words, for the sidebar and the panels.
#pragma once

#include "glyphmap/game/event_listener.hpp"

namespace glyphmap {

inline constexpr int entity_panel_width = 40;

/// Its glyph, its kind and its name.
void draw_entity_label(const Canvas& row, const Entity& entity, const Theme& theme,
                       const Style& ground);

void draw_property(const Canvas& row, const Property& property, const Scene& scene,
                   const Style& ground);

/// Its statement in a game's own file, or else its properties.
void draw_entity_details(const Canvas& canvas, const Entity& entity, const Scene& scene,
                         const Style& ground);

}  // namespace glyphmap
