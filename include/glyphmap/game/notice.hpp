// Something that the editor tells the user.
#pragma once

#include <string>

namespace glyphmap {

struct Notice {
    enum class Kind {
        information,
        /// Information that must not be missed: it stays until the next key, and `run` prints it.
        warning,
        error,
    };

    std::string text;
    Kind kind = Kind::information;

    bool fades() const { return kind == Kind::information; }
};

}  // namespace glyphmap
