// The brackets and comments of source code.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glyphmap {

inline const char* start_of(std::string_view part) {
    return part.data();
}

inline const char* end_of(std::string_view part) {
    return part.data() + part.size();
}

inline bool encloses(std::string_view outer, std::string_view inner) {
    return start_of(outer) <= start_of(inner) && end_of(inner) <= end_of(outer);
}

/// A pair of brackets in the code.
struct Bracketed {
    std::string_view open;
    std::string_view close;  ///< Empty if it is never closed.
    std::string_view name;   ///< What its statement assigns to.
    std::optional<std::size_t> parent;
    std::vector<std::string_view> commas;

    /// Which of its items a place within it is in.
    std::size_t item_at(const char* place) const;
};

/// What lies between the literals, in the order of the file.
struct Outline {
    std::vector<Bracketed> brackets;
    std::vector<std::size_t>
        closed;  ///< The indexes of the pairs, in the order in which they close.
    std::vector<std::string_view> comments;

    /// The innermost pair, if any.
    const Bracketed* bracket_around(std::string_view part) const;
    /// Those of the few innermost pairs, with spaces between. That of a class is left out.
    std::string names_around(std::string_view part) const;
    bool has_inner_brackets(std::size_t index) const {
        return index + 1 < brackets.size() && brackets[index + 1].parent == index;
    }
    /// Those that begin in the text.
    std::span<const std::string_view> comments_in(std::string_view text) const;
    /// Without the blanks and comments at its ends.
    std::string_view code_of(std::string_view text) const;
    /// The code between two commas of a list, or between one and a bracket.
    std::string_view item_code(const Bracketed& list, std::size_t index) const;
};

}  // namespace glyphmap
