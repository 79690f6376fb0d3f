// Turns the bytes that a terminal sends into keys, mouse reports and pastes.
#pragma once

#include "glyphmap/ui/key.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

/// Decodes the CSI and SS3 forms itself, whatever `TERM` says: terminfo entries leave out keys that
/// terminals do send, and their letters would run as commands. Unknown sequences are dropped whole.
class KeyboardListener {
public:
    /// The keys that these bytes complete. The start of a sequence is held back.
    std::vector<Input> feed(std::string_view bytes);

    /// Whether what is held back may be Esc and other keys, rather than the start of a sequence.
    bool undecided() const;

    /// Takes it as such, once no more bytes have come in time.
    std::vector<Input> flush();

private:
    /// Takes what belongs to a paste off the front, and returns the paste if it has ended.
    std::optional<Input> continue_paste(std::string_view& rest);

    std::string held_;
    std::optional<std::string> paste_;
};

}  // namespace glyphmap
