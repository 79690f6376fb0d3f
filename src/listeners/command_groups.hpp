// The commands of each file in this layer, which `command_table` gathers.
#pragma once

#include "glyphmap/game/command.hpp"

#include <span>

namespace glyphmap {

std::span<const Command> motion_commands();
std::span<const Command> paint_commands();
std::span<const Command> room_commands();
std::span<const Command> command_search_commands();
std::span<const Command> palette_panel_commands();
std::span<const Command> draw_commands();
std::span<const Command> type_commands();
std::span<const Command> pan_commands();
std::span<const Command> glyph_prompt_commands();
std::span<const Command> history_commands();
std::span<const Command> legend_commands();
std::span<const Command> glyph_renaming_commands();
std::span<const Command> layer_commands();
std::span<const Command> entity_choice_commands();
std::span<const Command> entity_commands();
std::span<const Command> entity_property_commands();
std::span<const Command> entity_link_commands();
std::span<const Command> placing_commands();
std::span<const Command> entities_panel_commands();
std::span<const Command> properties_panel_commands();
std::span<const Command> file_commands();
std::span<const Command> exchange_commands();
std::span<const Command> tileset_commands();
std::span<const Command> export_panel_commands();
std::span<const Command> import_panel_commands();
std::span<const Command> tiles_panel_commands();
std::span<const Command> selection_commands();
std::span<const Command> pasting_commands();
std::span<const Command> reshaping_commands();
std::span<const Command> line_commands();
std::span<const Command> structure_commands();
std::span<const Command> floor_commands();
std::span<const Command> rolling_commands();
std::span<const Command> stamp_commands();
std::span<const Command> stamps_panel_commands();
std::span<const Command> generating_commands();
std::span<const Command> generate_panel_commands();
std::span<const Command> mouse_commands();
std::span<const Command> layers_panel_commands();
std::span<const Command> ink_panel_commands();

std::span<const Command> outside_change_commands();
std::span<const Command> map_commands();
std::span<const Command> maps_panel_commands();
std::span<const Command> arranging_commands();
std::span<const Command> text_editing_commands();
std::span<const Command> matches_commands();
std::span<const Command> ghost_commands();
std::span<const Command> conflicts_commands();
std::span<const Command> quitting_commands();
std::span<const Command> notes_commands();
std::span<const Command> shell_commands();
std::span<const Command> tutor_commands();
std::span<const Command> checking_commands();
std::span<const Command> overlay_commands();
std::span<const Command> play_commands();
std::span<const Command> setup_commands();
std::span<const Command> panel_commands();
std::span<const Command> command_line_commands();
std::span<const Command> question_commands();
std::span<const Command> brushes_panel_commands();
std::span<const Command> legend_panel_commands();
std::span<const Command> help_panel_commands();
std::span<const Command> color_picker_commands();

}  // namespace glyphmap
