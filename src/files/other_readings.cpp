#include "files/other_readings.hpp"

#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/sifting.hpp"
#include "glyphmap/hosts/review.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

/// For a file that was taken as plain text for want of anything better; empty if that is likely
/// right.
std::string doubt_about_plain_text(const Document& document, const Source& source) {
    for (const Format& other : formats()) {
        if (std::string advice = other.other_reading != nullptr ? other.other_reading(source) : "";
            !advice.empty()) {
            return advice;
        }
    }
    return !is_written_extension(extension_of(source.path)) && !source.text.empty() &&
                   !holds_likely_map(document)
               ? "this does not look like a map, and every line was taken as a row; --lines "
                 "FIRST-LAST takes some, and --from source looks for strings and arrays"
               : "";
}

/// The maps of a file are written in one manner, so the first few tell.
void warn_of_odd_cells(Document& document) {
    constexpr std::size_t most = 16;
    for (const Map& map : std::span(document.maps).first(std::min(document.maps.size(), most))) {
        if (std::string doubt = map.capacity.legend ? "" : doubt_about_cells(map); !doubt.empty()) {
            doubt += document.format == &plain_format()
                         ? " (--from txt opens it as it stands, without this warning)"
                         : "";
            document.warnings.push_back(
                {{document.path, map.host ? map.host->line : 0}, std::move(doubt)});
            return;
        }
    }
}

}  // namespace

void warn_of_other_readings(Document& document, const Source& source) {
    const ReadOptions& options = source.options;
    if (document.format == &plain_format()) {
        if (options.from != nullptr) {
            return;
        }
        if (std::string doubt = doubt_about_plain_text(document, source); !doubt.empty()) {
            document.warnings.push_back({{source.path}, std::move(doubt)});
            return;
        }
    }
    if (document.format->guesses_cells && !options.verbatim && !options.parting) {
        warn_of_odd_cells(document);
    }
}

}  // namespace glyphmap
