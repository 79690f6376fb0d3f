// How the text of an element or an attribute spells a row.
#pragma once

#include "glyphmap/formats/spelling.hpp"

namespace glyphmap {

inline constexpr std::string_view cdata_start = "<![CDATA[";
inline constexpr std::string_view cdata_end = "]]>";

class XmlSpellings {
public:
    explicit XmlSpellings(std::string_view text) : passed_(text.substr(0, 0)) {}

    /// With entities such as `&lt;`, unless the row is in a CDATA section. Rows are asked for in
    /// the order of the text.
    SharedSpelling at(std::string_view row);

private:
    std::string_view passed_;
    bool is_in_cdata_ = false;
};

}  // namespace glyphmap
