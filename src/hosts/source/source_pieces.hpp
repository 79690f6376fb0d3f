// Finds the piece of code that each map is: an item of a list, a member, or a declaration.
#pragma once

#include "hosts/host_block.hpp"
#include "hosts/source/source_literals.hpp"

namespace glyphmap {

struct SourcePiece {
    enum class Kind { unknown, item, member, declaration };
    Kind kind = Kind::unknown;
    /// Its text takes in the comment above it. Of a declaration, that text is all that is set.
    ListItem item;
    std::string_view comment;  ///< The first words of that comment.
    std::string_view title;    ///< The string of its own member `name`, if it has one.
    std::string_view key;      ///< The name of a member or a declaration.
    bool has_other_fields = false;
    std::string_view head;  ///< The start of its statement, which may state sizes.
    bool holds_other_maps = false;

    bool is_needed =
        false;  ///< Without it, the code around it would mean something else, or nothing.

    const char* list = nullptr;  ///< The bracket around it.
    std::string_view list_name;
    std::size_t index = 0;
    std::size_t list_length = 0;
};

/// One for each block.
std::vector<SourcePiece> pieces_of(std::string_view file, const Language& language,
                                   const Outline& outline, std::span<const HostBlock> blocks);

/// Names the maps that have no name of their own by their comments, or else by their indexes.
void name_by_pieces(std::span<HostBlock> blocks, std::span<const SourcePiece> pieces,
                    const Language& language);

}  // namespace glyphmap
