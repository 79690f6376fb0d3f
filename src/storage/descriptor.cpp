#include "glyphmap/storage/descriptor.hpp"

#include <cerrno>

namespace glyphmap {

bool Descriptor::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(number_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(written < 0 ? 0 : written);
    }
    return true;
}

}  // namespace glyphmap
