#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/formats/json/json_text.hpp"
#include "glyphmap/formats/json/json_value.hpp"
#include "glyphmap/formats/splicer.hpp"
#include "glyphmap/level/limits.hpp"
#include "hosts/cdda/cdda_entries.hpp"
#include "hosts/cdda/cdda_item.hpp"
#include "hosts/cdda/cdda_placements.hpp"
#include "hosts/cdda/cdda_rules.hpp"
#include "hosts/cdda/cdda_spelling.hpp"
#include "hosts/dialect.hpp"

namespace glyphmap {
namespace {

/// Names each glyph for what the map's own `terrain` and `furniture` make of it.
void name_glyphs(const JsonObject& object, HostBlock& block) {
    std::string_view counted_to = block.start.substr(0, 0);
    std::ptrdiff_t line = 0;
    const auto line_of = [&](std::string_view key) {
        line = key.data() < counted_to.data()
                   ? line - std::ranges::count(view_between(key.substr(0, 0), counted_to), '\n')
                   : line + std::ranges::count(view_between(counted_to, key), '\n');
        counted_to = key.substr(0, 0);
        return static_cast<int>(line);
    };
    for (const std::string_view table : {"terrain", "furniture"}) {
        const auto value = object.find(table);
        if (!value || !value->is_object()) {
            continue;
        }
        const JsonObject meanings(*value);
        for (const JsonObject::Member& member : meanings.members()) {
            const auto key = glyph_of_key(member, *block.rows[0].spelling);
            const std::u32string glyph(key ? 1 : 0, key.value_or(U' '));
            const std::vector<std::string> ids = strings_in(member.value);
            block.host.notes.push_back(
                {fmt::format("{}  {}", member.key.text(), member.value.compact()), glyph,
                 line_of(member.key.text())});
            if (glyph.size() == 1 && glyph[0] != U' ' && is_glyph(glyph[0]) && !ids.empty()) {
                LegendEntry entry = block.legend.entry_for(glyph[0]);
                entry.name = ids[0];
                block.legend.put(std::move(entry));
            }
        }
    }
}

/// A map fills 24 by 24 cells for each overmap terrain, and a list of lists lays several out.
Size overmap_size(const JsonObject& owner) {
    constexpr int side = overmap_side;
    const auto terrain = owner.find("om_terrain");
    if (!terrain) {
        return {};
    }
    if (!terrain->is_array() || !(*terrain->begin()).is_array()) {
        return {side, side};
    }
    const auto length = [](const JsonValue& list) {
        int count = 0;
        for (auto item = list.begin(); item != JsonValue::end() && count < max_side; ++item) {
            ++count;
        }
        return count;
    };
    return {side * length(*terrain->begin()), side * length(*terrain)};
}

/// The members that no note shows, such as what is placed on the map, as the file spells them.
std::string other_members(const JsonObject& object) {
    std::string text;
    for (const JsonObject::Member& member : object.members()) {
        if (!has_word("rows object palettes fill_ter terrain furniture type method", member.name)) {
            text.append(view_across(member.key.text(), member.value.text())) += '\n';
        }
    }
    return text;
}

HostBlock cdda_block(const JsonObject& object, const JsonValue& rows, std::string_view start,
                     const SharedSpelling& spelling) {
    // No glyph means anything by itself.
    static const auto no_defaults = std::make_shared<const Legend>();
    HostBlock block{.start = start,
                    .padding = HostBlock::Padding::full,
                    .separator = ",",
                    .lead = " ",
                    .legend = Legend(no_defaults),
                    .host = {.text_below = other_members(object),

                             .adopted = adopted_by_cdda,
                             .entity_kinds = cdda_kinds}};
    for (const JsonValue row : rows) {
        if (!block.rows.empty()) {
            HostRow& previous = block.rows.back();
            const std::string_view gap = view_between(previous.close, row.text());
            previous.separator = gap.substr(0, gap.find(',') + 1);
            previous.comment = gap.substr(previous.separator.size(), 0);
        }
        block.add_row(rows.source(), HostRow::in(row.text(), row.inside(), spelling));
    }
    if (const auto size = object.find("mapgensize"); size && size->is_array()) {
        auto side = size->begin();
        block.stated_width = (*side).text();
        block.stated_height = (*++side).text();
        const auto stated = [](std::string_view digits) {
            return std::clamp(parse_number(digits).value_or(0), 0, max_side);
        };
        block.needed_size = {stated(block.stated_width), stated(block.stated_height)};
    }
    for (const std::string_view key : {"palettes", "fill_ter"}) {
        if (const auto value = object.find(key)) {
            block.host.notes.push_back({fmt::format("{}: {}", key, value->compact())});
        }
    }
    name_glyphs(object, block);
    return block;
}

bool is_list_of_rows(const JsonValue& value) {
    bool has_rows = false;
    if (value.is_array()) {
        for (const JsonValue item : value) {
            if (!item.is_string()) {
                return false;
            }
            has_rows = true;
        }
    }
    return has_rows;
}

bool mentions_rows(std::string_view text) {
    return contains(text, "\"rows\"");
}

/// `owner` is the nearest object around the value that has a name.
void collect_cdda_maps(const JsonValue& value, const JsonObject* owner,
                       std::vector<std::string> names, const std::shared_ptr<CddaFile>& file,
                       HostBlocks& blocks) {
    if (!mentions_rows(value.text())) {
        return;
    }
    if (value.is_array()) {
        for (const JsonValue item : value) {
            collect_cdda_maps(item, owner, names, file, blocks);
        }
    } else if (value.is_object()) {
        const JsonObject object(value);
        for (const std::string_view key : cdda_name_keys) {
            if (const auto name = object.find(key)) {
                names = strings_in(*name);
                owner = &object;
            }
        }
        for (const JsonObject::Member& member : object.members()) {
            if (member.name != "rows" || !is_list_of_rows(member.value)) {
                collect_cdda_maps(member.value, owner, names, file, blocks);
                continue;
            }
            const JsonObject& around = owner != nullptr ? *owner : object;
            HostBlock block =
                cdda_block(object, member.value, around.value().text(), file->spelling);
            if (const Size size = overmap_size(around); !block.needed_size && size != Size{}) {
                block.needed_size = size;
            }
            if (const std::string more = other_members(around);
                !mentions_rows(more) && &around != &object) {
                block.host.text_below.insert(0, more);
            }
            block.placements = [value, file] { return cdda_placements(value, file->data.get()); };
            block.describe = [value, file, mapgen = around.value()](Level& level, Host& host) {
                describe_cdda_map(JsonObject(mapgen), JsonObject(value), file, level, host);
            };
            block.name = names.empty() ? "" : names[0];
            block.host.aliases.assign(names.begin() + (names.empty() ? 0 : 1), names.end());
            blocks.add(std::move(block));
        }
    }
}

std::vector<HostBlock> find_cdda_maps(const Source& source) {
    HostBlocks blocks(source);
    if (const JsonValue top = JsonValue::parse(source); mentions_rows(top.text())) {
        collect_cdda_maps(top, nullptr, {}, std::make_shared<CddaFile>(source), blocks);
    }
    return blocks.take();
}

/// One that is cut short is taken for mapgen, so that it is reported.
bool may_hold_mapgen(std::string_view bytes) {
    return mentions_rows(bytes) ||
           !(trimmed(bytes).ends_with(']') || trimmed(bytes).ends_with('}'));
}

bool looks_like_cdda(std::string_view bytes) {
    const std::string_view text = trimmed(without_bom(bytes));

    const bool is_mapgen = contains(head_of(text), "\"om_terrain\"") ||
                           contains(head_of(text), "\"nested_mapgen_id\"");
    return text.starts_with('[') ? trimmed(text.substr(1)).starts_with('{') &&
                                       (is_mapgen || contains(head_of(text), "\"type\"") ||
                                        contains(text, "\"rows\""))
                                 : text.starts_with('{') && is_mapgen;
}

}  // namespace

const Format& cdda_format() {
    static const Format format =
        hosted<find_cdda_maps, cdda_entries>({.name = "cdda",
                                              .shared_extensions = ".json",
                                              .summary = "Cataclysm: Dark Days Ahead's mapgen",
                                              .has_game_files = true,
                                              .recognizes = looks_like_cdda,
                                              .may_hold_map = may_hold_mapgen});
    return format;
}

}  // namespace glyphmap
