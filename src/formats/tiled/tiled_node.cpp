#include "glyphmap/formats/tiled/tiled_node.hpp"

#include "glyphmap/base/text.hpp"

#include <algorithm>

namespace glyphmap {

const TiledAttribute* TiledNode::find(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &TiledAttribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::string TiledNode::value_or(std::string_view name, std::string_view otherwise) const {
    const TiledAttribute* attribute = find(name);
    return attribute != nullptr ? attribute->value : std::string(otherwise);
}

int TiledNode::number(std::string_view name, int least, int most,
                      std::optional<int> otherwise) const {
    const TiledAttribute* attribute = find(name);
    if (attribute == nullptr) {
        if (!otherwise) {
            throw Error(source->place(text), "this {} has no {}; add it", kind, name);
        }
        return *otherwise;
    }
    const auto value = parse_number(trimmed(attribute->value));
    if (!value || *value < least || *value > most) {
        throw Error(source->place(attribute->spelt),
                    "{} is {}; the limit is a whole number from {} to {}", name,
                    attribute->value.substr(0, 30), least, most);
    }
    return *value;
}

double TiledNode::real(std::string_view name, double otherwise) const {
    return std::clamp<double>(parse_real(trimmed(value_or(name))).value_or(otherwise),
                              -max_coordinate, max_coordinate);
}

bool TiledNode::is_set(std::string_view name, bool otherwise) const {
    const std::string value = value_or(name, otherwise ? "1" : "0");
    return value == "1" || value == "true";
}

std::optional<std::string_view> indent_before(std::string_view file, std::string_view element) {
    const std::string_view before = file.substr(0, element.data() - file.data());
    const std::size_t last = before.find_last_not_of(" \t");
    return last != std::string_view::npos && before[last] == '\n'
               ? std::optional(before.substr(last + 1))
               : std::nullopt;
}

std::vector<const TiledNode*> TiledNode::all(std::string_view child_kind) const {
    std::vector<const TiledNode*> found;
    for (const TiledNode& child : children) {
        if (child.kind == child_kind) {
            found.push_back(&child);
        }
    }
    return found;
}

}  // namespace glyphmap
