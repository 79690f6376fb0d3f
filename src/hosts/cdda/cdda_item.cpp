#include "hosts/cdda/cdda_item.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/formats/json/json_entities.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>
#include <array>

namespace glyphmap {
namespace {

struct CddaKind {
    std::string_view name;
    std::string_view name_keys;  ///< The members that may name one. A new one has the first.
    char32_t glyph;
    std::uint32_t color;
    std::string_view usual;  ///< What a new one has besides.
};

constexpr std::string_view always = R"("chance": 100)";

constexpr auto cdda_kind_table = std::to_array<CddaKind>({
    {"items", "item", U'*', 0xffe066, always},
    {"item", "item", U'*', 0xffe066},
    {"loot", "group item", U'*', 0xffa94d, always},
    {"add", "item", U'*', 0xffe066},
    {"monsters", "monster", U'Z', 0xff6b6b},
    {"monster", "monster group", U'Z', 0xff6b6b},
    {"npcs", "class", U'@', 0xf783ac},
    {"vehicles", "vehicle", U'V', 0x74a9fc, always},
    {"nested", "chunks", U'N', 0xb197fc},
    {"set", "id", U's', 0x69db7c, R"("point": "terrain")"},
    {"terrain", "ter", U't', 0x69db7c},
    {"furniture", "furn", U'f', 0xd89848},
    {"traps", "trap", U'^', 0xf783ac},
    {"fields", "field", U'%', 0xff6b6b},
    {"liquids", "liquid", U'~', 0x3bc9db},
    {"signs", "signage snippet", U'P', 0xd89848},
    {"graffiti", "text snippet", U'"', 0xc0c4cc},
    {"zones", "type", U'z', 0x3bc9db},
    {"faction_owner", "id", U'o', 0x3bc9db},
    {"toilets", "", U'&', 0xe0e4e8},
    {"gaspumps", "", U'&', 0xff6b6b},
    {"vendingmachines", "item_group", U'{', 0x3bc9db},
    {"rubble", "rubble_type", U'^', 0xa8845c},
});

/// For a list that a later version of the game has.
constexpr CddaKind other_kind{"", "id", U' ', 0xc0c4cc};

const CddaKind& cdda_kind(std::string_view name) {
    const auto* found = std::ranges::find(cdda_kind_table, name, &CddaKind::name);
    return found != cdda_kind_table.end() ? *found : other_kind;
}

/// Those of `3`, `[ 3 ]` or `[ 3, 5 ]`; none for anything else.
std::vector<JsonValue> numbers_in(const JsonObject& item, std::string_view name) {
    const auto value = item.find(name);
    std::vector<JsonValue> numbers;
    if (value && value->is_array()) {
        for (const JsonValue number : *value) {
            numbers.push_back(number);
        }
    } else if (value) {
        numbers.push_back(*value);
    }
    const bool is_sound =
        numbers.size() <= 2 && std::ranges::all_of(numbers, [](const JsonValue& each) {
            return std::abs(parse_number<std::int64_t>(each.text()).value_or(INT32_MAX) / 2) <
                   max_coordinate / 2;
        });
    // A range may run backwards.
    if (is_sound && numbers.size() == 2 && numbers[0].integer() > numbers[1].integer()) {
        std::swap(numbers[0], numbers[1]);
    }
    return is_sound ? numbers : std::vector<JsonValue>();
}

/// A list of chunks is a name if it has but one.
std::optional<std::string> name_in(const JsonValue& value, std::string_view key) {
    if (key != "chunks") {
        return value.is_string() && value.text().size() > 2 ? std::optional(value.string())
                                                            : std::nullopt;
    }
    const bool has_one =
        value.is_array() && (*value.begin()).is_string() && ++value.begin() == JsonValue::end();
    return has_one ? std::optional((*value.begin()).string()) : std::nullopt;
}

JsonFields members_of(const Entity& entity, const std::string& name_key) {
    JsonFields fields = json_properties(entity);
    if (!entity.name.empty() && !name_key.empty()) {
        fields.emplace(fields.begin(), name_key,
                       name_key == "chunks" ? fmt::format("[ {} ]", json_string(entity.name))
                                            : json_string(entity.name));
    }
    return fields;
}

std::string range_text(int first, int last) {
    return first == last ? std::to_string(first) : fmt::format("[ {}, {} ]", first, last);
}

}  // namespace

std::optional<CddaItem> CddaItem::read(const JsonValue& item, const std::string& kind) {
    if (!item.is_object()) {
        return std::nullopt;
    }
    CddaItem read(item);
    const JsonObject& object = read.object_;
    const auto xs = numbers_in(object, "x");
    const auto ys = numbers_in(object, "y");
    if (xs.empty() || ys.empty()) {
        return std::nullopt;
    }
    const auto far_xs = numbers_in(object, "x2");
    const auto far_ys = numbers_in(object, "y2");
    const auto point = [](const JsonValue& x, const JsonValue& y) {
        return Point{static_cast<int>(x.integer()), static_cast<int>(y.integer())};
    };
    const Point first = point(xs.front(), ys.front());
    const Point last =
        point((far_xs.empty() ? xs : far_xs).back(), (far_ys.empty() ? ys : far_ys).back());
    const bool is_line = object.find("line") && !far_xs.empty() && !far_ys.empty();

    const CddaKind& known = cdda_kind(kind);
    Entity& entity = read.entity_;
    entity.kind = kind;
    entity.shape = is_line ? Entity::Shape::path : Entity::Shape::box;
    entity.spots =
        is_line ? std::vector<Spot>{{first}, {last}} : corners_of(Rect::spanning(first, last));
    entity.look = {known.glyph, Color::from_rgb(known.color)};
    entity.origin.text = item.text();
    read.name_key_ = known.name_keys.substr(0, known.name_keys.find(' '));
    for (const JsonObject::Member& member : object.members()) {
        if (const auto name = entity.name.empty() && has_word(known.name_keys, member.name)
                                  ? name_in(member.value, member.name)
                                  : std::nullopt) {
            entity.name = *name;
            read.name_key_ = member.name;
        } else if (!has_word("x y x2 y2", member.name)) {
            put_property(entity, property_from_json(member.name, member.value));
        }
    }
    return read;
}

void CddaItem::move_along(JsonObjectEdit& edit, const std::string& name, int Point::*axis,
                          const Entity& after) const {
    const std::array was{entity_.spots.front().cell.*axis, entity_.spots.back().cell.*axis};
    const Rect box = after.box();
    const std::array is =
        entity_.has_points()
            ? std::array{after.spots.front().cell.*axis, after.spots.back().cell.*axis}
            : std::array{box.top_left().*axis, box.bottom_right().*axis};
    const auto shift = [&](const std::string& member, std::array<int, 2> ways) {
        const std::vector<JsonValue> numbers = numbers_in(object_, member);
        Splicer splicer(object_.required(member).text());
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            splicer.replace(numbers[index].text(),
                            std::to_string(numbers[index].integer() + ways.at(index)));
        }
        edit.splice(member, splicer.result());
    };
    const std::array ways{is[0] - was[0], is[1] - was[1]};
    if (!numbers_in(object_, name + "2").empty()) {
        const std::size_t near =
            !entity_.has_points() && numbers_in(object_, name)[0].integer() > was[0] ? 1 : 0;
        shift(name, {ways[near], ways[near]});
        shift(name + "2", {ways[1 - near], ways[1 - near]});
    } else if (numbers_in(object_, name).size() == 1 && is[0] != is[1]) {
        edit.splice(name, range_text(is[0], is[1]));
    } else {
        shift(name, ways);
    }
}

std::string CddaItem::respelt(const Entity& after) const {
    JsonObjectEdit edit(object_);
    edit.update(members_of(entity_, name_key_), members_of(after, name_key_));
    move_along(edit, "x", &Point::x, after);
    move_along(edit, "y", &Point::y, after);
    return after == entity_ ? std::string(object_.value().text()) : edit.result();
}

std::string item_text(const Entity& entity) {
    const Source original{.text = entity.origin.text};
    if (entity.origin.text.starts_with('{')) {
        if (const auto item = CddaItem::read(JsonValue::parse(original), entity.kind)) {
            return item->respelt(entity);
        }
    }
    const CddaKind& kind = cdda_kind(entity.kind);
    const std::string key(kind.name_keys.substr(0, kind.name_keys.find(' ')));
    if (&kind == &other_kind) {
        throw Error("Cataclysm has no list for {}; {}", entity.kind,
                    suggestion(entity.kind, cdda_kinds(), "choose " + listed(cdda_kinds())));
    }
    if (entity.name.empty() && entity.find(key) == nullptr &&
        !has_word("toilets gaspumps vendingmachines rubble", entity.kind)) {
        throw Error("Cataclysm needs to know the {} of this {}; give it with --name", key,
                    entity.kind);
    }
    const Rect box = entity.box();
    std::vector<std::string> members;
    for (const auto& [name, json] : members_of(entity, key)) {
        members.push_back(fmt::format("{}: {}", json_string(name), json));
    }
    members.push_back(fmt::format(R"("x": {}, "y": {})", range_text(box.x, box.right() - 1),
                                  range_text(box.y, box.bottom() - 1)));
    if (!kind.usual.empty() && entity.find(split(kind.usual, '"')[1]) == nullptr) {
        members.emplace_back(kind.usual);
    }
    return fmt::format("{{ {} }}", joined(members, ", "));
}

bool runs_backwards(const Entity& entity) {
    const Source source{.text = entity.origin.text};
    const JsonObject item(JsonValue::parse(source));
    return std::ranges::any_of(std::array{"x", "y"}, [&](const char* name) {
        const std::vector<JsonValue> numbers = numbers_in(item, name);
        return numbers.size() == 2 && numbers[0].text().data() > numbers[1].text().data();
    });
}

std::vector<std::string> cdda_kinds() {
    std::vector<std::string> names(cdda_kind_table.size());
    std::ranges::transform(cdda_kind_table, names.begin(), &CddaKind::name);
    return names;
}

std::string kind_of_list(std::string_view list) {
    constexpr std::string_view prefix = "place_";
    return std::string(list.substr(list.starts_with(prefix) ? prefix.size() : 0));
}

std::string list_of_kind(const std::string& kind) {
    return has_word("set add faction_owner", kind) ? kind : "place_" + kind;
}

}  // namespace glyphmap
