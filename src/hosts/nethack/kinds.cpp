#include "hosts/nethack/kinds.hpp"

#include "glyphmap/assets/assets.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_value.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace glyphmap {
namespace {

constexpr auto on_cell = NetHackKind::Place::cell;
constexpr auto on_region = NetHackKind::Place::region;
constexpr auto on_selection = NetHackKind::Place::selection;

constexpr std::string_view directions = "north,south,east,west";
constexpr std::string_view traps =
    "random,arrow,dart,falling rock,board,bear,land mine,rolling boulder,sleep gas,rust,fire,pit,"
    "spiked pit,hole,trap door,teleport,level teleport,magic portal,web,statue,magic,anti magic,"
    "polymorph,vibrating square";

constexpr auto nethack_kind_table = std::to_array<NetHackKind>({
    {"monster", on_cell, "id class", "id @", "MONSTER:%,@", "", U'I', 0xff6b6b},
    {"object", on_cell, "id class", "id @", "OBJECT:%,@", "", U']', 0xffe066},
    {"trap", on_cell, "type", "type @", R"(TRAP:"%",@)", traps, U'^', 0xf783ac},
    {"door", on_cell, "state", "state @", "DOOR:%,@",
     "closed,open,locked,nodoor,broken,secret,random", U'+', 0xffa94d},
    {"stair", on_cell, "dir", "dir @", "STAIR:@,%", "down,up", U'>', 0xe0e4e8},
    {"ladder", on_cell, "dir", "dir @", "LADDER:@,%", "down,up", U'>', 0xd89848},
    {"altar", on_cell, "type", "", "ALTAR:@,random,%", "altar,shrine,sanctum,random", U'_',
     0xe0e4e8},
    {"feature", on_cell, "type", "type @", "", "fountain,sink,pool,throne,tree", U'{', 0x78b0ff},
    {"fountain", on_cell, "", "", "FOUNTAIN:@", "", U'{', 0x78b0ff},
    {"sink", on_cell, "", "", "SINK:@", "", U'#', 0xe0e4e8},
    {"gold", on_cell, "-", "amount @", "GOLD:100,@", "", U'$', 0xffe066},
    {"grave", on_cell, "text", "@ text", R"(GRAVE:@,"%")", "", U'|', 0xe0e4e8},
    {"engraving", on_cell, "text", "@ type text", R"(ENGRAVING:@,engrave,"%")", "", U'~', 0x74a9fc},
    {"drawbridge", on_cell, "dir", "", "DRAWBRIDGE:@,%,closed", directions, U'#', 0xd89848},
    {"mazewalk", on_cell, "dir", "@ dir", "MAZEWALK:@,%", directions, U'*', 0x69db7c},
    {"terrain", on_selection, "typ", "@ typ", "", "", U't', 0x69db7c},
    {"region", on_region, "type", "@ type", R"(REGION:@,lit,"%")", "", U'r', 0x3bc9db},
    {"levregion", on_region, "type", "", "",
     "branch,stair-down,stair-up,portal,teleport,teleport-up,teleport-down", U'>', 0xb197fc},
    {"branch", on_region, "", "", "BRANCH:@,(0,0,0,0)", "", U'>', 0xb197fc},
    {"teleport_region", on_region, "-", "", "TELEPORT_REGION:@,(0,0,0,0)", "", U'@', 0xb197fc},
    {"exclusion", on_region, "type", "", "",
     "teleport,teleport-up,teleport-down,monster-generation", U'x', 0xb197fc},
    {"non_diggable", on_selection, "-", "@", "NON_DIGGABLE:@", "", U'n', 0x787e88},
    {"non_passwall", on_selection, "-", "@", "NON_PASSWALL:@", "", U'n', 0x787e88},
});

constexpr NetHackKind unknown_kind{.glyph = U'?'};

/// By kind, and then by name in lower case.
using Symbols = std::map<std::string, std::map<std::string, char32_t, std::less<>>, std::less<>>;

const Symbols& symbols() {
    static const Symbols all = [] {
        const Source source{.text = asset("src/hosts/nethack/symbols.json")};
        const JsonObject kinds(JsonValue::unchecked(source));
        Symbols found;
        for (const JsonObject::Member& kind : kinds.members()) {
            const JsonObject classes(kind.value);
            for (const JsonObject::Member& group : classes.members()) {
                for (const JsonValue name : group.value) {
                    found[kind.name][name.string()] = decode_glyph(group.name).glyph;
                }
            }
        }
        return found;
    }();
    return all;
}

}  // namespace

const NetHackKind& nethack_kind(std::string_view name) {
    const auto* found = std::ranges::find(nethack_kind_table, name, &NetHackKind::name);
    return found != nethack_kind_table.end() ? *found : unknown_kind;
}

std::vector<std::string> nethack_kinds(LevelSyntax syntax) {
    std::vector<std::string> names;
    for (const NetHackKind& kind : nethack_kind_table) {
        if (!(syntax == LevelSyntax::lua ? kind.name_keys : kind.des_line).empty()) {
            names.emplace_back(kind.name);
        }
    }
    return names;
}

std::optional<char32_t> nethack_symbol(std::string_view kind, std::string_view name) {
    const auto known = symbols().find(kind);
    if (known == symbols().end() || name.empty()) {
        return std::nullopt;
    }
    if (name.size() == 1) {
        return is_printable_ascii(name) ? std::optional<char32_t>(name[0]) : std::nullopt;
    }
    const std::string folded = lower_case(name);
    if (const auto found = known->second.find(folded); found != known->second.end()) {
        return found->second;
    }
    // These share their names, and the game tells them apart by the words in front.
    for (const auto& [prefix, glyph] : {std::pair("scroll of ", U'?'),
                                        {"potion of ", U'!'},
                                        {"ring of ", U'='},
                                        {"wand of ", U'/'},
                                        {"spellbook of ", U'+'}}) {
        if (kind == "object" && folded.starts_with(prefix)) {
            return glyph;
        }
    }
    return std::nullopt;
}

Cell nethack_look(const Entity& entity) {
    const NetHackKind& kind = nethack_kind(entity.kind);
    const Property* stated = entity.find("class");
    auto glyph = stated != nullptr ? nethack_symbol(entity.kind, stated->value) : std::nullopt;
    glyph = glyph ? glyph : nethack_symbol(entity.kind, entity.name);
    for (const auto& [label, own] : {std::pair("stair up", U'<'),
                                     {"ladder up", U'<'},
                                     {"levregion stair-up", U'<'},
                                     {"trap web", U'"'},
                                     {"feature sink", U'#'},
                                     {"feature pool", U'}'},
                                     {"feature throne", U'\\'},
                                     {"feature tree", U'#'}}) {
        glyph = label_of(entity) == label ? own : glyph;
    }
    return {glyph.value_or(kind.glyph), Color::from_rgb(kind.color)};
}

void require_nethack_name(const Entity& entity) {
    std::vector<std::string> names;
    if (const auto known = symbols().find(entity.kind);
        known != symbols().end() && !nethack_symbol(entity.kind, entity.name)) {
        for (const auto& [name, glyph] : known->second) {
            names.push_back(name);
        }
    } else if (const std::string_view listed = nethack_kind(entity.kind).names; !listed.empty()) {
        const std::vector<std::string_view> words = split(listed, ',');
        names.assign(words.begin(), words.end());
    }
    if (!entity.name.empty() && !names.empty() && std::ranges::count(names, entity.name) == 0) {
        constexpr std::size_t most_listed = 30;
        throw Error(
            "NetHack has no {} named {}; {}", entity.kind, entity.name,
            suggestion(entity.name, names,
                       names.size() > most_listed ? "write one of a variant's own with :edit-text"
                                                  : "choose " + listed(names)));
    }
}

}  // namespace glyphmap
