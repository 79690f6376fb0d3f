#include "files/foreign_formats.hpp"

#include "glyphmap/base/text.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

struct ForeignFormat {
    std::string_view name;
    std::string_view extensions;
    std::string_view mark;  ///< It is near the start of such a file.
    std::string_view way_on;
};

constexpr auto foreign_formats =
    std::to_array<ForeignFormat>({{"an LDtk project", ".ldtk .ldtkl", "\"LDtk Project JSON\"",
                                   "have LDtk export Tiled's TMX, or CSV with its simple export"},
                                  {"a file of Ogmo Editor's", ".ogmo .oel .oep", "\"ogmoVersion\"",
                                   "--from source takes its arrays as they stand"},
                                  {"a PICO-8 cartridge", ".p8", "pico-8 cartridge //",
                                   "--lines FIRST-LAST takes some of its lines"},
                                  {"a BYOND map", ".dmm", "//MAP CONVERTED BY dmm2tgm",
                                   "--lines FIRST-LAST takes some of its lines"}});

}  // namespace

void refuse_foreign_format(const Source& source) {
    constexpr std::size_t head = 200;
    for (const ForeignFormat& format : foreign_formats) {
        if (has_word(format.extensions, extension_of(source.path)) ||
            contains(source.text.substr(0, head), format.mark)) {
            throw NotAMap(Place{source.path}, "this is {}, which glyphmap does not read; {}",
                          format.name, format.way_on);
        }
    }
}

}  // namespace glyphmap
