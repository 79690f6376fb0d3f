#include "formats/tiled/tiled_edits.hpp"

#include "glyphmap/base/text.hpp"

namespace glyphmap {

std::string TiledEdits::text_of(const TiledNode& node, int depth) const {
    std::string text;
    syntax_.write(
        node, [&](std::string_view part) { text += part; }, depth);
    return with_line_ends(text);
}

std::string TiledEdits::with_line_ends(std::string_view text) const {
    return replaced(text, "\n", line_end_of(source_.text));
}

std::string TiledEdits::child_text(const TiledNode& node, const TiledNode& parent) const {
    const auto indent =
        static_cast<int>(indent_before(source_.text, parent.text).value_or("").size());
    return text_of(node,
                   syntax_.is_json ? indent / 2 + 1 : indent + (node.kind == "property" ? 2 : 1));
}

std::string TiledEdits::siblings(const std::vector<std::string>& texts,
                                 std::string_view indent) const {
    return joined(texts, with_line_ends(syntax_.is_json ? ",\n" : "\n").append(indent));
}

void TiledEdits::set(Splicer& splicer, const TiledNode& node,
                     const TiledAttribute& attribute) const {
    if (const TiledAttribute* old = node.find(attribute.name); old == nullptr) {
        splicer.replace(node.attribute_opening, syntax_.spell_attribute(attribute));
    } else if (old->value != attribute.value) {
        std::string spelt = syntax_.spell_value(attribute);
        // XML has either kind of quote.
        if (old->spelt.starts_with('\'') && spelt.starts_with('"') &&
            spelt.find('\'') == std::string::npos) {
            spelt.front() = spelt.back() = '\'';
        }
        splicer.replace(old->spelt, spelt);
    }
}

void TiledEdits::move_paths(Splicer& splicer, const TiledNode& node) const {
    for (const TiledAttribute& attribute : node.attributes) {
        const bool is_path = attribute.name == "source" || attribute.name == "image" ||
                             attribute.name == "template" ||
                             (attribute.name == "target" && node.kind == "export") ||
                             (attribute.name == "value" && node.value_or("type") == "file");
        if (is_path) {
            set(splicer, node,
                {attribute.name,
                 path_from(target_.folder(), source_.neighbour(""), attribute.value)});
        }
    }
    for (const TiledNode& child : node.children) {
        move_paths(splicer, child);
    }
}

void TiledEdits::add_children(Splicer& splicer, const TiledNode& parent, const std::string& kind,
                              const std::vector<std::string>& texts) const {
    if (texts.empty()) {
        return;
    }
    const auto opening = parent.openings.find(kind);
    if (opening == parent.openings.end()) {
        throw Error(source_.place(parent.text),
                    "this {} has no place for a {}; open and save the map in Tiled first",
                    parent.kind, kind);
    }
    splicer.replace(opening->second.at, with_line_ends(opening->second.before) +
                                            siblings(texts, opening->second.indent) +
                                            with_line_ends(opening->second.after));
}

/// An element that goes takes a comma with it: the one before, unless that is already gone.
void TiledEdits::fill(Splicer& splicer, const std::vector<Slot>& slots) const {
    const std::string_view file = source_.text;
    std::size_t removed_to = 0;
    for (const Slot& slot : slots) {
        if (!slot.texts.empty()) {
            splicer.replace(slot.element,
                            siblings(slot.texts, indent_before(file, slot.element).value_or(" ")));
            continue;
        }
        std::size_t first =
            std::max(file.find_last_not_of(" \t\r\n", slot.element.data() - file.data() - 1) + 1,
                     removed_to);
        std::size_t end = slot.element.data() + slot.element.size() - file.data();
        if (syntax_.is_json && first > removed_to && file[first - 1] == ',') {
            --first;
        } else if (const std::size_t next = file.find_first_not_of(" \t\r\n", end);
                   syntax_.is_json && file[next] == ',') {
            end = next + 1;
        }
        splicer.replace(file.substr(first, end - first), "");
        removed_to = end;
    }
}

}  // namespace glyphmap
