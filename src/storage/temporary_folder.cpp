#include "glyphmap/storage/temporary_folder.hpp"

#include "glyphmap/storage/descriptor.hpp"
#include "glyphmap/storage/files.hpp"

#include <fcntl.h>

#include <cstdlib>

namespace glyphmap {

TemporaryFolder::TemporaryFolder() {
    std::string name =
        std::filesystem::absolute(std::filesystem::temp_directory_path() / "glyphmap-XXXXXX");
    if (::mkdtemp(name.data()) == nullptr) {
        throw system_failure(name, "create the folder");
    }
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TemporaryFolder::add(const std::filesystem::path& name,
                                           std::string_view bytes) const {
    std::filesystem::path path = path_ / name;
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    if (!file || !file.write_all(bytes)) {
        throw system_failure(path, "write");
    }
    return path;
}

}  // namespace glyphmap
