#include "glyphmap/game/event_listener.hpp"

#include "glyphmap/level/text.hpp"

namespace glyphmap {

std::string EventListener::title() const {
    return upper_case(modes().front());
}

}  // namespace glyphmap
