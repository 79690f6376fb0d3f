// What stands around the row on a line: tags, quotes, or a numbered key.
#pragma once

#include "hosts/text/text_lines.hpp"

namespace glyphmap {

enum class TextKind { plain, markup, code };

struct FramedLine {
    std::string_view open;
    std::string_view row;
    std::string_view close;

    bool has_frame() const { return !open.empty() || !close.empty(); }
    /// Whether the two can be rows of one map: framed alike, or with nothing between them.
    bool leads_to(const FramedLine& next) const;
};

/// As in `<row>###</row>`, `<map>###`, `###</map>`, `row3=###` and `"###",`.
FramedLine framed(std::string_view line);

/// Each line has its frame only if the lines beside it bear that out. In code, only tags are one.
std::vector<FramedLine> frames_of(TextLines lines, TextKind kind);

}  // namespace glyphmap
