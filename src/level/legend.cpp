#include "glyphmap/level/legend.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace glyphmap {

namespace {

constexpr std::string_view placeholder_prefix = "tile_";

std::string default_name(char32_t glyph) {
    switch (glyph) {
        case U'#': return "wall";
        case U'.': return "floor";
        case U'@': return "player";
        case U'S': return "start";
        case U'E': return "exit";
        case U'~': return "water";
        case U'+': return "door";
        default: return placeholder_name(glyph);
    }
}

Color default_color(std::size_t position) {
    constexpr std::array<std::uint32_t, 8> palette{0xe8eaed, 0xf0b429, 0x4fd08a, 0x6fb3e8,
                                                   0xe8503a, 0xc792ea, 0xff8a5c, 0x8b919c};
    return Color::from_rgb(palette[position % palette.size()]);
}

}  // namespace

std::optional<Flip> parse_flip(std::string_view letters) {
    if (letters.find_first_not_of("hvdr") != std::string_view::npos) {
        return std::nullopt;
    }
    const auto has = [&](char letter) { return letters.find(letter) != std::string_view::npos; };
    return Flip{has('h'), has('v'), has('d'), has('r')};
}

std::string to_string(Flip flip) {
    return std::string(flip.horizontal ? "h" : "")
        .append(flip.vertical ? "v" : "")
        .append(flip.diagonal ? "d" : "")
        .append(flip.hexagonal ? "r" : "");
}

std::optional<PropertyType> parse_property_type(std::string_view name) {
    return enum_named<PropertyType>(property_type_names, name);
}

std::string to_string(PropertyType type) {
    return std::string(property_type_names[static_cast<std::size_t>(type)]);
}

LegendEntry default_entry(char32_t glyph, std::size_t position) {
    return {.glyph = glyph, .name = default_name(glyph), .color = default_color(position)};
}

std::optional<std::size_t> Legend::position_of(char32_t glyph) const {
    const auto found = positions_.find(glyph);
    return found == positions_.end() ? std::nullopt : std::optional(found->second);
}

const LegendEntry* Legend::find(char32_t glyph) const {
    const auto position = position_of(glyph);
    return position ? &entries_[*position] : nullptr;
}

LegendEntry Legend::entry_for(char32_t glyph) const {
    const LegendEntry* entry = find(glyph);
    return entry != nullptr ? *entry : default_for(glyph, size());
}

LegendEntry Legend::default_for(char32_t glyph, std::size_t position) const {
    if (!built_in_) {
        return default_entry(glyph, position);
    }
    const LegendEntry* entry = built_in_->find(glyph);
    return entry != nullptr ? *entry
                            : LegendEntry{glyph, placeholder_name(glyph), default_color(position)};
}

void Legend::put(LegendEntry entry) {
    if (const auto position = position_of(entry.glyph)) {
        entries_[*position] = std::move(entry);
    } else {
        insert(size(), std::move(entry));
    }
}

void Legend::insert(std::size_t position, LegendEntry entry) {
    remove(entry.glyph);
    position = std::min(position, size());
    entries_.insert(entries_.begin() + static_cast<std::ptrdiff_t>(position), std::move(entry));
    index_from(position);
}

void Legend::remove(char32_t glyph) {
    if (const auto position = position_of(glyph)) {
        positions_.erase(glyph);
        entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(*position));
        index_from(*position);
    }
}

void Legend::index_from(std::size_t position) {
    for (; position < entries_.size(); ++position) {
        positions_[entries_[position].glyph] = position;
    }
}

Cell Legend::resolved(Cell cell) const {
    if (cell.glyph == U' ') {
        return cell;
    }
    const LegendEntry* entry = find(cell.glyph);
    entry = entry == nullptr && built_in_ ? built_in_->find(cell.glyph) : entry;
    if (!cell.foreground) {
        cell.foreground = entry != nullptr ? entry->color : default_color(size());
    }
    if (!cell.background && entry != nullptr) {
        cell.background = entry->background;
    }
    return cell;
}

Legend merged(Legend first, const Legend& second) {
    first.rules = first.rules.over(second.rules);
    first.built_in_ = first.built_in_ ? first.built_in_ : second.built_in_;
    for (const LegendEntry& entry : second.entries()) {
        if (first.find(entry.glyph) == nullptr) {
            first.put(entry);
        }
    }
    return first;
}

std::string token_field(const LegendEntry& entry) {
    const auto found =
        std::ranges::find(entry.properties, token_property, &JsonFields::value_type::first);
    return found == entry.properties.end() ? "" : found->second;
}

LegendEntry with_token_field(LegendEntry entry, std::string field) {
    std::erase_if(entry.properties, [](const auto& each) { return each.first == token_property; });
    if (!field.empty()) {
        entry.properties.emplace(entry.properties.begin(), token_property, std::move(field));
    }
    return entry;
}

std::string placeholder_name(char32_t glyph) {
    return std::string(placeholder_prefix) + to_utf8(glyph);
}

std::string tile_name(int tile, Flip flip) {
    return fmt::format("{}{}{}", placeholder_prefix, tile, to_string(flip));
}

bool has_placeholder_name(const LegendEntry& entry) {
    const std::string_view name = entry.name;
    const std::string_view rest = name.substr(std::min(placeholder_prefix.size(), name.size()));
    const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
    return name == placeholder_name(entry.glyph) ||
           (name.starts_with(placeholder_prefix) && digits > 0 &&
            rest.find_first_not_of("hvdr", digits) == std::string_view::npos);
}

}  // namespace glyphmap
