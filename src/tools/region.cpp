#include "glyphmap/tools/region.hpp"

namespace glyphmap {

Rect bounds_of(const Region& region) {
    Rect box;
    for (const Span& span : region) {
        box = box.united(span.box());
    }
    return box;
}

}  // namespace glyphmap
