// Tells which strings in source code follow each other as the rows of a map do.
#pragma once

#include "hosts/source/candidates.hpp"
#include "hosts/source/row_gaps.hpp"

#include <functional>

namespace glyphmap {

/// Whether the string has code in it.
bool is_template(const Literal& literal, const Language& language);

/// The strings that may be rows or maps, by their indexes. Those that only join or label others
/// count as code between them.
class StringRuns {
public:
    /// `holds_rows` tells of a string that is a map by itself.
    StringRuns(const CodeSearch& search, const std::function<bool(const Literal&)>& holds_rows);

    std::span<const Literal> literals() const { return literals_; }
    /// The text from a literal to the next one, or to the end of the file.
    std::string_view gap_after(std::size_t index) const;
    /// That of the gap. A comma that was forgotten in a list is in it.
    std::string shape_after(std::size_t index) const;

    /// The last of the strings that follow this one as its rows, each on a line of its own.
    std::size_t end_of_rows(std::size_t first) const;
    /// The last string of a list that begins with this one, and does not have one to each line.
    /// Parts that are alike are a map each, and no such list.
    std::size_t end_of_crowded_list(std::size_t first) const;
    /// Whether a string, such as a title, only happens to stand above the first of some rows.
    bool precedes_rows(std::size_t index) const;
    /// What is odd about the code around these rows; empty if nothing is.
    std::string remark_on(std::size_t first, std::size_t last) const;

private:
    std::string spelt_shape_after(std::size_t index) const;
    bool lacks_comma(std::size_t index) const;
    bool is_repeated(std::size_t index) const;
    bool is_in_sum(std::size_t index) const;
    bool is_row(std::size_t index) const;
    bool are_neighbours(std::size_t index) const;
    bool is_linked(std::size_t index) const;
    std::size_t end_of_run(std::size_t first) const;
    std::size_t end_of_list(std::size_t first) const;

    const Source& source_;
    std::string_view text_ = source_.text;
    const Language& language_;
    RowGaps gaps_;
    std::vector<Literal> literals_;
    std::vector<bool> is_whole_map_;
};

}  // namespace glyphmap
