// The lines and fields of a CSV file, as spreadsheets and people write them.
#pragma once

#include "glyphmap/formats/rows.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

class CsvTable {
public:
    /// Takes the separator that a `sep=` line names, or else the one of comma, semicolon and tab
    /// under which most fields make sense.
    explicit CsvTable(std::string_view text);
    /// The same, and unless the source is to be read verbatim, a separator that ends each row of
    /// numbers has no cell after it.
    explicit CsvTable(const Source& source);

    char separator() const { return separator_; }
    bool is_single_column() const { return single_column_; }

    /// The fields of a line as they are spelt, without the spaces around them.
    std::vector<std::string_view> fields(std::string_view line) const;

    /// Visits the lines that are rows, until `visit` returns false. A blank line is a row only in a
    /// table of one column.
    void for_each_row(const std::function<bool(std::string_view line)>& visit) const;

    /// The size of the rows. Throws an `Error` at the line where it passes a limit.
    Size size(const Source& source) const;

    /// The error for a field of a line that is not what is `wanted`.
    Error unreadable_field(const Source& source, std::string_view line, std::string_view field,
                           std::string_view wanted) const;

    /// The source with its rows changed from `map.opened` to `map.level`.
    std::string patched(const Source& source, const Map& map, const Target& target,
                        const std::function<std::string(char32_t)>& spell) const;

private:
    std::string_view body_;
    char separator_ = ',';
    bool single_column_ = true;
    bool ends_rows_ = false;  ///< The separator does.
};

std::vector<SpeltRows> locate_in_csv(const Source& source);

/// A field without its quotes.
std::string csv_value(std::string_view field);

}  // namespace glyphmap
