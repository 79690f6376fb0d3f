// Finds the places of many parts of one text, without reading it from the start for each.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

class LineIndex {
public:
    explicit LineIndex(const Source& source) : path_(source.path), text_(source.text) {}

    /// As `Source::place`.
    Place place(std::string_view part) const;

private:
    std::string path_;
    std::string_view text_;
    /// The last place asked for, from which the next on a long line is counted.
    mutable const char* last_ = nullptr;
    mutable int last_column_ = 1;
    mutable std::vector<const char*> starts_;  ///< Worked out when first needed.
};

}  // namespace glyphmap
