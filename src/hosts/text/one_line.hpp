// A text file that has all its cells on one line.
#pragma once

#include "hosts/host_block.hpp"

namespace glyphmap {

struct CutLine {
    HostBlock block;
    std::string remark;  ///< The guess that was made, if any.
};

/// Cut at the width that is known, that `--width` gives, that the line begins with, or at which its
/// rows clearly line up, or else at marks such as `|`. None for a file of several lines, or without
/// any of those.
std::optional<CutLine> cut_only_line(const Source& source);

}  // namespace glyphmap
