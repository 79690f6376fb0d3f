// Puts text on the clipboard of the terminal that the user sits at.
#pragma once

#include <string_view>

namespace glyphmap {

/// Inside tmux this goes through `tmux load-buffer`, since tmux drops a program's OSC 52 by
/// default. Outside it is OSC 52. Nothing confirms that it arrived. Throws an `Error` if there is
/// no way.
void send_to_clipboard(std::string_view text, bool has_terminal);

}  // namespace glyphmap
