// Changes to the nodes of a Tiled file, spelt in its own syntax and line ends.
#pragma once

#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/formats/tiled/tiled_node.hpp"

#include <string>
#include <vector>

namespace glyphmap {

/// Each change goes into a splicer over the file, or over a node's own text.
class TiledEdits {
public:
    /// An element of the file, and the texts that take its place: none, itself changed, or more.
    struct Slot {
        std::string_view element;
        std::vector<std::string> texts;
    };

    TiledEdits(const TiledSyntax& syntax, const Source& source, const Target& target)
        : syntax_(syntax), source_(source), target_(target) {}

    /// A new node, `depth` levels down.
    std::string text_of(const TiledNode& node, int depth) const;
    /// The same for a child of `parent`, indented as its others are.
    std::string child_text(const TiledNode& node, const TiledNode& parent) const;
    std::string with_line_ends(std::string_view text) const;
    void set(Splicer& splicer, const TiledNode& node, const TiledAttribute& attribute) const;
    void add_children(Splicer& splicer, const TiledNode& parent, const std::string& kind,
                      const std::vector<std::string>& texts) const;
    void fill(Splicer& splicer, const std::vector<Slot>& slots) const;

    /// Makes the paths in a node and its children start from the target's folder.
    void move_paths(Splicer& splicer, const TiledNode& node) const;

private:
    std::string siblings(const std::vector<std::string>& texts, std::string_view indent) const;

    const TiledSyntax& syntax_;
    const Source& source_;
    const Target& target_;
};

}  // namespace glyphmap
