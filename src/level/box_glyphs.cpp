#include "glyphmap/level/box_glyphs.hpp"

#include <string_view>

namespace glyphmap {

namespace {

constexpr char32_t first_box_glyph = U'─';

/// For each code point from U+2500: the strokes up, right, down and left, then a letter for its
/// family: plain, three kinds of dashes, rounded, or diagonal.
constexpr std::string_view box_table =
    "0101p0202p1010p2020p0101b0202b1010b2020b0101c0202c1010c2020c0110p0210p0120p0220p"
    "0011p0012p0021p0022p1100p1200p2100p2200p1001p1002p2001p2002p1110p1210p2110p1120p"
    "2120p2210p1220p2220p1011p1012p2011p1021p2021p2012p1022p2022p0111p0112p0211p0212p"
    "0121p0122p0221p0222p1101p1102p1201p1202p2101p2102p2201p2202p1111p1112p1211p1212p"
    "2111p1121p2121p2112p2211p1122p1221p2212p1222p2122p2221p2222p0101a0202a1010a2020a"
    "0303p3030p0310p0130p0330p0013p0031p0033p1300p3100p3300p1003p3001p3003p1310p3130p"
    "3330p1013p3031p3033p0313p0131p0333p1303p3101p3303p1313p3131p3333p0110r0011r1001r"
    "1100r0000x0000x0000x0001p1000p0100p0010p0002p2000p0200p0020p0201p1020p0102p2010p";

constexpr std::size_t box_entry_length = 5;

std::string_view box_entry(char32_t glyph) {
    const std::size_t at = (glyph - first_box_glyph) * box_entry_length;
    return glyph >= first_box_glyph && at < box_table.size()
               ? box_table.substr(at, box_entry_length)
               : "0000x";
}

}  // namespace

std::optional<Arms> arms_of(char32_t glyph) {
    const std::string_view entry = box_entry(glyph);
    if (entry.back() == 'x') {
        return std::nullopt;
    }
    const auto stroke = [&](int arm) { return static_cast<Stroke>(entry[arm] - '0'); };
    return Arms{stroke(0), stroke(1), stroke(2), stroke(3)};
}

std::optional<char32_t> box_glyph(const Arms& arms, char32_t model) {
    std::optional<char32_t> plain;
    for (char32_t glyph = first_box_glyph;
         glyph < first_box_glyph + box_table.size() / box_entry_length; ++glyph) {
        if (arms_of(glyph) != arms) {
            continue;
        }
        if (box_entry(glyph).back() == box_entry(model).back()) {
            return glyph;
        }
        plain = box_entry(glyph).back() == 'p' ? glyph : plain;
    }
    return plain;
}

}  // namespace glyphmap
