// Turns the bytes that a terminal sends into keys.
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
    std::vector<Key> feed(std::string_view bytes);

    /// Whether what is held back may be Esc and other keys, rather than the start of a sequence.
    bool undecided() const;

    /// Takes it as such, once no more bytes have come in time.
    std::vector<Key> flush();

private:
    std::string held_;
};

}  // namespace glyphmap
