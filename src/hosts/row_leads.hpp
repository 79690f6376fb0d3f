// What stands between one row of a host file and the next, such as indentation or `map[3] = `.
#pragma once

#include "hosts/host_block.hpp"

namespace glyphmap {

/// For rows that have changed in number.
class RowLeads {
public:
    /// Throws an `Error` unless the leads are alike, or differ only in numbers that count the rows.
    RowLeads(const Source& source, const HostBlock& block);

    /// For a row other than the first, which is now at `index` and was at `origin`, if anywhere.
    std::string before(std::size_t index, std::optional<std::size_t> origin) const;

private:
    std::vector<std::string_view> leads_;     ///< From the second row on; at least one.
    std::vector<std::string_view> counters_;  ///< The numbers in the last lead that count.
};

}  // namespace glyphmap
