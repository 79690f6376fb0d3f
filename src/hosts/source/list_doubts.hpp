// What the list around a map shows against the way that it was read.
#pragma once

#include "hosts/source/source_pieces.hpp"

namespace glyphmap {

struct Remark {
    std::string_view place;
    std::string text;
};

/// On items beside a map's rows that may be rows too, such as `[1] * 9` or `wall`, and on gaps
/// among the rows that may or may not end a map.
std::vector<Remark> doubts_about_rows(const Outline& outline, std::span<const HostBlock> blocks);

/// On items that begin as the maps beside them do, hold none, and have no remark in them yet.
/// `pieces` has one for each block.
std::vector<Remark> doubts_about_items(const Outline& outline, std::span<const HostBlock> blocks,
                                       std::span<const SourcePiece> pieces,
                                       std::span<const Remark> made);

}  // namespace glyphmap
