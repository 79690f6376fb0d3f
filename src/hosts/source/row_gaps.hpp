// Reads the code between one row of a map and the next.
#pragma once

#include "glyphmap/hosts/source/languages.hpp"
#include "hosts/host_block.hpp"

namespace glyphmap {

class RowGaps {
public:
    explicit RowGaps(const Language& language) : comment_(language.line_comment) {}

    /// What is on a line, up to any comment and without the spaces before that.
    std::string_view code_in(std::string_view line) const;
    /// Whether the gap ends on the next line that is no comment.
    bool leads_to_next_line(std::string_view gap) const;
    /// Its code without blanks, and without the numbers that may count rows.
    std::string shape_of(std::string_view gap) const;
    /// Adds a row, with its separator and comment from the gap that follows it.
    void add_row(HostBlock& block, HostRow row, std::string_view gap, bool is_last) const;

private:
    /// Takes the rest of a row's line off its gap, with any lines of comment right below.
    std::string_view take_row_end(std::string_view& gap) const;

    std::string_view comment_;
};

/// Whether a gap of this shape leaves two rows in one list, and neither of them a key.
bool stays_in_list(std::string_view shape);

/// Whether it lies between two that each have brackets to themselves, as `],[` does.
bool parts_boxes(std::string_view shape);

}  // namespace glyphmap
