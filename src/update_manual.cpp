// Writes the generated parts of the manual anew, in the repository that is the current folder.
#include "glyphmap/app/program.hpp"
#include "glyphmap/manual/generated.hpp"
#include "glyphmap/storage/atomic_file.hpp"

#include <exception>

int main() {
    try {
        for (const auto& [path, text] : glyphmap::generated_files(".")) {
            glyphmap::write_file(path, text);
        }
        return 0;
    } catch (const std::exception& failure) {
        glyphmap::complain(failure.what());
        return glyphmap::exit_failure;
    }
}
