// Judges whether some strings in source code are a map.
#pragma once

#include "hosts/source/candidates.hpp"

namespace glyphmap {

/// Rows that have a line each are likelier to be a map than `crowded` ones, which share a line or
/// each have brackets of their own.
enum class StringKind { rows, crowded, cut, with_code };

/// Gives the candidate its verdict, and tokens if its cells are parted. Returns false if it is
/// nothing like a map.
bool judge_strings(Candidate& candidate, StringKind kind, const CodeSearch& search);

}  // namespace glyphmap
