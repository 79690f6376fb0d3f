#include "hosts/cdda/tiles.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "hosts/cdda/symbols.hpp"

#include <algorithm>
#include <ranges>

namespace glyphmap {
namespace {

constexpr int longest_chain = 12;

/// An object with those that it copies from, itself first.
class Lineage {
public:
    Lineage(const CddaData& data, std::string_view type, std::string id) {
        for (std::size_t version = 0; objects_.size() < longest_chain;) {
            const std::vector<JsonValue> versions = data.find(type, id);
            if (version >= versions.size()) {
                break;
            }
            const auto base = objects_.emplace_back(versions[version]).find("copy-from");
            if (!base || !base->is_string()) {
                break;
            }
            version = base->string() == id ? version + 1 : 0;
            id = base->string();
        }
    }

    bool empty() const { return objects_.empty(); }

    /// The name and the value of the first of some members that it has.
    std::optional<std::pair<std::string_view, JsonValue>> find(std::string_view names) const {
        for (const JsonObject& object : objects_) {
            for (const std::string_view name : split(names, ' ')) {
                if (const auto value = object.find(name)) {
                    return std::pair(name, *value);
                }
            }
        }
        return std::nullopt;
    }

    /// Of a list, as one for each season, the first. A name may be an object with `str`.
    std::string text(std::string_view names) const {
        const auto found = find(names);
        const auto value = found && found->second.is_object()
                               ? JsonObject(found->second).find("str")
                               : (found ? std::optional(found->second) : std::nullopt);
        const std::vector<std::string> strings =
            value ? strings_in(*value) : std::vector<std::string>();
        return strings.empty() ? "" : strings[0];
    }

    double number(std::string_view name) const {
        const auto found = find(name);
        return found ? parse_real(found->second.text()).value_or(0) : 0;
    }

    /// A list, as each object has replaced it, extended it or deleted from it.
    std::vector<std::string> list(std::string_view name) const {
        std::vector<std::string> all;
        for (const JsonObject& object : std::views::reverse(objects_)) {
            const auto within = [&](std::string_view change) {
                const auto part = object.find(change);
                const auto value =
                    part && part->is_object() ? JsonObject(*part).find(name) : std::nullopt;
                return value ? strings_in(*value) : std::vector<std::string>();
            };
            all = object.find(name) ? strings_in(object.required(name)) : all;
            std::ranges::move(within("extend"), std::back_inserter(all));
            std::ranges::for_each(within("delete"),
                                  [&](const std::string& each) { std::erase(all, each); });
        }
        return all;
    }

private:
    std::vector<JsonObject> objects_;
};

/// Takes a colour's name off the front, with the values of the game's default scheme. Its green,
/// brown and blue are lightened, since thin glyphs in those are lost on black.
std::optional<Color> take_color(std::string_view& text) {
    constexpr auto colors =
        std::to_array<std::pair<std::string_view, std::uint32_t>>({{"black", 0x000000},
                                                                   {"red", 0xff0000},
                                                                   {"green", 0x209020},
                                                                   {"brown", 0x96602c},
                                                                   {"blue", 0x3c50f0},
                                                                   {"magenta", 0x8b3a62},
                                                                   {"cyan", 0x0096b4},
                                                                   {"light_gray", 0x969696},
                                                                   {"dark_gray", 0x636363},
                                                                   {"light_red", 0xff9696},
                                                                   {"light_green", 0x00ff00},
                                                                   {"yellow", 0xffff00},
                                                                   {"light_blue", 0x6464ff},
                                                                   {"pink", 0xfe00fe},
                                                                   {"light_cyan", 0x00f0ff},
                                                                   {"white", 0xffffff}});
    const auto* found = std::ranges::find_if(
        colors, [&](const auto& each) { return text.starts_with(each.first); });
    if (found == colors.end()) {
        return std::nullopt;
    }
    text.remove_prefix(std::min(found->first.size() + 1, text.size()));
    return Color::from_rgb(found->second);
}

/// `red`, `red_white` for red on white, and `i_red` or a `bgcolor` for black on red.
Cell look_in(const Lineage& lineage) {
    const std::string symbol = lineage.text("symbol");
    const std::string name = lineage.text("color bgcolor");
    const bool is_inverse =
        name.starts_with("i_") ||
        (!name.empty() && lineage.find("color bgcolor").value().first == "bgcolor");
    std::string_view rest =
        std::string_view(name).substr(name.starts_with("i_") || name.starts_with("c_") ? 2 : 0);
    const Color first = take_color(rest).value_or(Color::from_rgb(0x969696));
    const char32_t glyph = symbol.starts_with("LINE_") ? (symbol == "LINE_XOXO" ? U'│' : U'─')
                                                       : decode_glyph(symbol).glyph;
    return {glyph_width(glyph) == 1 ? glyph : U' ', is_inverse ? Color{} : first,
            is_inverse ? first : take_color(rest)};
}

CddaTile tile_in(const Lineage& lineage, const std::string& id, bool is_terrain) {
    const std::vector<std::string> flags = lineage.list("flags");
    const auto has = [&](std::string_view flag) { return std::ranges::count(flags, flag) > 0; };
    CddaTile tile{id, lineage.text("name"), look_in(lineage)};
    tile.is_solid =
        is_terrain ? lineage.number("move_cost") == 0 : lineage.number("move_cost_mod") < 0;
    tile.is_opaque = !has("TRANSPARENT");
    tile.is_door =
        lineage.find("open") &&
        (has("DOOR") || (tile.is_solid && (contains(id, "door") || contains(id, "gate"))));
    tile.passage = has("GOES_UP")
                       ? Passage::stairs_up
                       : (has("GOES_DOWN") ? Passage::stairs_down
                                           : (has("NO_FLOOR") ? Passage::air : Passage::none));
    // One swims up and down in deep water, wherever it is.
    tile.passage = has("SWIMMABLE") || has("DEEP_WATER") ? Passage::none : tile.passage;
    tile.joins = has("AUTO_WALL_SYMBOL");
    tile.joins_groups = lineage.list("connects_to");
    tile.joins_groups.insert(
        tile.joins_groups.end(),
        has("WALL") || has("CONNECT_TO_WALL") || has("CONNECT_WITH_WALL") ? 1 : 0, "WALL");
    // Before the game had `connect_groups`, a tile was in the group that it connects to.
    tile.groups = lineage.list("connect_groups");
    tile.groups.insert(tile.groups.end(), tile.joins_groups.begin(), tile.joins_groups.end());
    return tile;
}

/// The member at the end of a path of objects.
std::optional<JsonValue> member_at(JsonValue value, std::initializer_list<std::string_view> path) {
    for (const std::string_view name : path) {
        const auto next = value.is_object() ? JsonObject(value).find(name) : std::nullopt;
        if (!next) {
            return std::nullopt;
        }
        value = *next;
    }
    return value;
}

}  // namespace

std::string CddaTiles::regional(std::string_view type, const std::string& id) const {
    if (!contains(id, "region")) {
        return id;
    }
    std::vector<JsonValue> rules = data_->find("region_terrain_furniture", id);
    std::ranges::stable_partition(rules, [](const JsonValue& rule) {
        return member_at(rule, {"id"}).value_or(rule).text().starts_with("\"default");
    });
    for (const JsonValue& rule : rules) {
        if (const auto choices = member_at(rule, {fmt::format("replace_with_{}", type)})) {
            return likeliest_in(*choices);
        }
    }
    for (const std::string_view older : {"region_settings", "region_overlay"}) {
        for (const JsonValue& region : data_->find(older, "default")) {
            const auto choices = member_at(region, {"region_terrain_and_furniture", type, id});
            if (const auto weights = choices && choices->is_object()
                                         ? JsonObject(*choices).members()
                                         : std::vector<JsonObject::Member>();
                !weights.empty()) {
                return std::ranges::max(weights, {},
                                        [](const JsonObject::Member& each) {
                                            return parse_real(each.value.text()).value_or(0);
                                        })
                    .name;
            }
        }
    }
    return id;
}

const CddaTile* CddaTiles::find(std::string_view type, const std::string& id) {
    const auto [known, is_new] = known_.try_emplace({type, id});
    if (is_new && !id.empty()) {
        std::string own = id;
        for (int turn = 0; turn < 3; ++turn) {
            own = regional(type, own);
        }
        if (const Lineage lineage(*data_, type, own);
            !lineage.empty() && !has_word("t_null f_null", own)) {
            known->second = tile_in(lineage, own, type == "terrain");
        }
    }
    return known->second ? &*known->second : nullptr;
}

}  // namespace glyphmap
