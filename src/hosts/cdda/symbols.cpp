#include "hosts/cdda/symbols.hpp"

#include "glyphmap/base/text.hpp"
#include "hosts/cdda/cdda_spelling.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace glyphmap {
namespace {

/// A table by glyph, the members of an entry that name what it puts down, and any furniture that it
/// brings by itself.
struct SymbolTable {
    std::string_view name;
    std::string_view id_keys;
    std::string_view furniture;
};

constexpr auto symbol_tables =
    std::to_array<SymbolTable>({{"terrain", "ter"},
                                {"furniture", "furn"},
                                {"items", "item"},
                                {"item", "item"},
                                {"monsters", "monster"},
                                {"monster", "monster group"},
                                {"npcs", "class"},
                                {"vehicles", "vehicle"},
                                {"traps", "trap"},
                                {"fields", "field"},
                                {"liquids", "liquid"},
                                {"nested", "chunks"},
                                {"toilets", "", "f_toilet"},
                                {"vendingmachines", "item_group", "f_vending_c"},
                                {"signs", "", "f_sign"},
                                {"computers", "", "f_console"},
                                {"rubble", "", "f_rubble"},
                                {"sealed_item", "furniture"},
                                {"gaspumps"},
                                {"graffiti"},
                                {"zones"},
                                {"corpses"},
                                {"translate_ter"},
                                {"ter_furn_transforms"},
                                {"faction_owner_character"},
                                {"remove_all"},
                                {"remove_vehicles"},
                                {"remove_npcs"},
                                {"variables"}});

constexpr int deepest_nesting = 12;

struct Choice {
    std::string id;
    double weight = 1;
    JsonValue spelt;
};

using Parameters = std::map<std::string, JsonValue>;

std::string likeliest(std::span<const Choice> choices) {
    const auto total = [&](const Choice& choice) {
        return std::transform_reduce(
            choices.begin(), choices.end(), 0.0, std::plus(),
            [&](const Choice& each) { return each.id == choice.id ? each.weight : 0; });
    };
    constexpr std::size_t most_compared = 64;
    return choices.empty() ? ""
                           : std::ranges::max_element(
                                 choices.first(std::min(choices.size(), most_compared)), {}, total)
                                 ->id;
}

/// Reads the game's values: an id, a list with weights, a distribution, a parameter or a switch.
class ValueReader {
public:
    ValueReader(const Parameters& parameters, std::string_view id_keys)
        : parameters_(parameters), id_keys_(id_keys) {}

    std::vector<Choice> choices(const JsonValue& value, int depth = 0) const {
        if (value.is_string()) {
            return {{value.string(), 1, value}};
        }
        if (depth >= deepest_nesting || ++steps_ > 10'000 ||
            !(value.is_array() || value.is_object())) {
            return {};
        }
        return value.is_array() ? of_list(value, depth + 1)
                                : of_object(JsonObject(value), depth + 1);
    }

private:
    std::vector<Choice> of_list(const JsonValue& list, int depth) const {
        std::vector<Choice> all;
        for (const JsonValue item : list) {
            if (const auto weight = parse_real(item.text())) {
                std::ranges::for_each(all, [&](Choice& choice) { choice.weight *= *weight; });
            }
            std::ranges::move(choices(item, depth), std::back_inserter(all));
        }
        return all;
    }

    std::vector<Choice> of_object(const JsonObject& object, int depth) const {
        if (const auto name = object.find("param");
            name && name->is_string() && parameters_.contains(name->string())) {
            return choices(parameters_.at(name->string()), depth);
        }
        if (const auto subject = object.find("switch"), cases = object.find("cases");
            subject && cases && cases->is_object()) {
            const auto chosen = JsonObject(*cases).find(likeliest(choices(*subject, depth)));
            return chosen ? choices(*chosen, depth) : std::vector<Choice>();
        }
        for (const JsonObject::Member& member : object.members()) {
            if (has_word("distribution fallback", member.name) || has_word(id_keys_, member.name)) {
                return choices(member.value, depth);
            }
        }
        return {};
    }

    const Parameters& parameters_;
    std::string_view id_keys_;
    mutable int steps_ = 0;  ///< Parameters may name each other.
};

class SymbolReader {
public:
    SymbolReader(const JsonObject& object, const CddaData& data, const Spelling& spelling)
        : own_(object.value().source()), data_(data), spelling_(spelling) {
        gather(object, 0);
    }

    CddaSymbols read(bool is_overlay) && {
        for (const JsonObject& layer : layers_) {
            take_tables(layer);
        }
        const JsonObject& object = layers_.back();
        if (const auto fill = object.find("fill_ter")) {
            symbols_.fill = likeliest(
                checked("terrain", ValueReader(parameters_, "").choices(*fill), std::nullopt));
        }
        symbols_.has_background = is_overlay || object.find("fill_ter") ||
                                  object.find("predecessor_mapgen") ||
                                  object.find("fallback_predecessor_mapgen");
        if (const auto nested = object.find("place_nested")) {
            checked("nested", ValueReader(parameters_, "chunks").choices(*nested), std::nullopt);
        }
        return std::move(symbols_);
    }

private:
    /// Puts an object after its palettes, since what comes later wins.
    void gather(const JsonObject& object, int depth) {
        if (const auto parameters = object.find("parameters");
            parameters && parameters->is_object()) {
            const JsonObject all(*parameters);
            for (const JsonObject::Member& member : all.members()) {
                if (const auto usual = member.value.is_object()
                                           ? JsonObject(member.value).find("default")
                                           : std::nullopt) {
                    parameters_.emplace(member.name, *usual);
                }
            }
        }
        if (const auto palettes = object.find("palettes");
            palettes && palettes->is_array() && depth < deepest_nesting) {
            for (const JsonValue value : *palettes) {
                gather_palette(
                    likeliest(checked("palette", ValueReader(parameters_, "").choices(value),
                                      std::nullopt)),
                    0, depth + 1);
            }
        }
        layers_.push_back(object);
    }

    /// A mod's palette replaces one of the same id, unless it extends or copies that.
    void gather_palette(const std::string& id, std::size_t version, int depth) {
        const std::vector<JsonValue> versions = data_.find("palette", id);
        constexpr std::size_t most_layers = 200;
        if (version >= versions.size() || depth >= deepest_nesting ||
            layers_.size() > most_layers) {
            symbols_.lacks_palette = true;
            return;
        }
        const JsonObject palette(versions[version]);
        const auto base = palette.find("copy-from");
        if (const auto extends = palette.find("extending");
            (base && base->is_string()) || (extends && extends->text() == "true")) {
            const std::string from = base && base->is_string() ? base->string() : id;
            gather_palette(from, from == id ? version + 1 : 0, depth + 1);
        }
        gather(palette, depth);
    }

    void take_tables(const JsonObject& layer) {
        for (const JsonObject::Member& table : layer.members()) {
            const bool is_mapping = table.name == "mapping";
            if (!table.value.is_object() ||
                (!is_mapping &&
                 std::ranges::count(symbol_tables, table.name, &SymbolTable::name) == 0)) {
                continue;
            }
            const JsonObject entries(table.value);
            for (const JsonObject::Member& entry : entries.members()) {
                if (const auto glyph = glyph_of_key(entry, spelling_); glyph && !is_mapping) {
                    take_entry(*glyph, table.name, entry.value);
                } else if (glyph && entry.value.is_object()) {
                    const JsonObject parts(entry.value);
                    std::ranges::for_each(parts.members(), [&](const JsonObject::Member& part) {
                        take_entry(*glyph, part.name, part.value);
                    });
                }
            }
        }
    }

    void take_entry(char32_t glyph, const std::string& kind, const JsonValue& value) {
        const auto* table = std::ranges::find(symbol_tables, kind, &SymbolTable::name);
        CddaSymbol& symbol = symbols_.by_glyph[glyph];
        if (table == symbol_tables.end()) {
            return;
        }
        const bool is_furniture = has_word("furniture sealed_item", kind);
        const std::vector<Choice> choices = checked(
            is_furniture ? "furniture" : kind,
            table->id_keys.empty() ? std::vector<Choice>()
                                   : ValueReader(parameters_, table->id_keys).choices(value),
            glyph);
        if (kind == "terrain" || is_furniture) {
            const std::string id = likeliest(choices);
            (is_furniture ? symbol.furniture : symbol.terrain) =
                has_word("t_null f_null", id) ? "" : id;
            return;
        }
        symbol.furniture = table->furniture.empty() ? symbol.furniture : table->furniture;
        symbol.terrain = kind == "gaspumps" ? "t_gas_pump" : symbol.terrain;
        for (const Choice& choice : choices) {
            symbol.things.push_back(fmt::format("{} {}", kind, choice.id));
        }
    }

    /// Notes those that are not there. Of another file's, only those of terrain, furniture and
    /// palettes count, and those have no line.
    std::vector<Choice> checked(std::string_view kind, std::vector<Choice> choices,
                                std::optional<char32_t> glyph) {
        constexpr std::size_t most = 100;
        for (const Choice& choice : choices) {
            const Source& source = choice.spelt.source();
            const bool is_own =
                &source == &own_ || source.path.native() == data_.own_path().native();
            if ((is_own || has_word("terrain furniture palette", kind)) &&
                symbols_.unknown.size() < most && !is_known(kind, choice.id, data_)) {
                symbols_.unknown.push_back(
                    {fmt::format(
                         "{} {}{}", kind, choice.id,
                         is_own ? "" : ", which " + source.path.filename().string() + " names"),
                     is_own ? choice.spelt.place().line : 0, glyph});
            }
        }
        return choices;
    }

    const Source& own_;
    const CddaData& data_;
    const Spelling& spelling_;
    std::vector<JsonObject> layers_;
    Parameters parameters_;
    CddaSymbols symbols_;
};

}  // namespace

CddaSymbols symbols_of(const JsonObject& object, bool is_overlay, const CddaData& data,
                       const Spelling& spelling) {
    return SymbolReader(object, data, spelling).read(is_overlay);
}

bool is_known(std::string_view kind, const std::string& id, const CddaData& data) {
    if (has_word("null t_null f_null tr_null fd_null mon_null EMPTY_GROUP GROUP_NULL none", id)) {
        return true;
    }
    if (has_word("terrain furniture palette nested", kind)) {
        return !data.find(kind, id).empty();
    }
    if (has_word("trap traps", kind)) {
        return !data.find("trap", id).empty();
    }
    return data.has_id(id) || !data.find("monstergroup", id).empty();
}

std::string likeliest_in(const JsonValue& value) {
    return likeliest(ValueReader({}, "").choices(value));
}

}  // namespace glyphmap
