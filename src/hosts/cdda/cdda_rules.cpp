#include "hosts/cdda/cdda_rules.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/hosts/hosts.hpp"
#include "glyphmap/level/box_glyphs.hpp"
#include "hosts/cdda/buildings.hpp"
#include "hosts/cdda/cdda_faults.hpp"
#include "hosts/cdda/cdda_spelling.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>

namespace glyphmap {
namespace {

/// The terrain and the furniture of a glyph. Either may be null.
struct Square {
    const CddaTile* terrain = nullptr;
    const CddaTile* furniture = nullptr;

    const CddaTile* top() const { return furniture != nullptr ? furniture : terrain; }
    bool has(bool CddaTile::*trait) const {
        return (terrain != nullptr && terrain->*trait) ||
               (furniture != nullptr && furniture->*trait);
    }
};

/// A map is one piece of the world, and most of its glyphs are defined in palettes in other files.
class CataclysmRules : public GameRules {
public:
    CataclysmRules(std::shared_ptr<CddaFile> file, CddaMap map)
        : file_(std::move(file)), map_(std::move(map)) {}

    bool waives(const Rule& rule) const override {
        return rule.is_about_walking || (rule == unknown_glyph_rule && !map_.symbols);
    }
    /// `check` below knows better than a legend does.
    bool defines(char32_t glyph) const override { return map_.symbols && glyph_width(glyph) > 0; }
    /// Things are put into furniture, and chunks and terrain over walls.
    bool intends(const Rule& rule, const Entity& entity) const override {
        return rule == in_wall_rule && !has_word("monster npcs", entity.kind);
    }
    void check(const Map& map, Findings& findings) const override {
        check_cdda_map(map_, map.level, *file_->data, file_->path, findings);
    }

    Square square_of(char32_t glyph) const {
        if (!map_.symbols) {
            return {};
        }
        const auto [known, is_new] = squares_.try_emplace(glyph);
        if (is_new) {
            const CddaSymbol& symbol = symbol_of(glyph);
            known->second = {
                file_->tiles.find("terrain",
                                  symbol.terrain.empty() ? map_.symbols->fill : symbol.terrain),
                file_->tiles.find("furniture", symbol.furniture)};
        }
        return known->second;
    }

    const CddaSymbol& symbol_of(char32_t glyph) const {
        static const CddaSymbol none;
        return map_.symbols && map_.symbols->by_glyph.contains(glyph)
                   ? map_.symbols->by_glyph.at(glyph)
                   : none;
    }

    std::vector<std::string> words_for(char32_t glyph) const override {
        const auto [terrain, furniture] = square_of(glyph);
        std::vector<std::string> words(furniture != nullptr ? 1 : 0,
                                       furniture != nullptr ? furniture->name : "");
        if (terrain != nullptr) {
            words.push_back((furniture != nullptr ? "on " : "") + terrain->name);
        } else if (map_.symbols) {
            words.emplace_back(map_.symbols->has_background ? "on what was there" : "no terrain");
        }
        std::ranges::copy(symbol_of(glyph).things, std::back_inserter(words));
        return words;
    }

    std::optional<Cell> picture_at(const Level& level, Point cell) const override {
        const CddaTile* tile = square_of(level.visible_at(cell).glyph).top();
        if (tile == nullptr) {
            return map_.symbols ? std::optional(Cell{}) : std::nullopt;
        }
        Cell look = tile->look;
        look.glyph = tile->joins ? joined_glyph(*tile, level, cell) : look.glyph;
        return look;
    }

    std::span<const Block> blocks() const override { return map_.blocks; }

    std::span<const Floor> floors_at(const Block& block) const override {
        const auto [known, is_new] = floors_.try_emplace(&block);
        // One map with several names may be in several buildings, and the first with floors counts.
        for (const Block& each : is_new&& map_.symbols ? map_.blocks : std::span<const Block>()) {
            known->second = known->second.empty() && each.cells == block.cells
                                ? floors_of(each, *file_->data)
                                : known->second;
        }
        return known->second;
    }

    std::span<const Map> stored_maps(const Floor& floor) const override {
        const auto [known, is_new] = other_floors_.try_emplace(floor.file);
        if (const Source* stored = is_new ? file_->data->source_at(floor.file) : nullptr) {
            try {
                known->second =
                    cdda_format()
                        .read({.path = stored->path, .text = stored->text, .game_files = files()})
                        .maps;
            } catch (const Error&) {
                return {};  // The user hears why on going there.
            }
        }
        return known->second;
    }

    Passage passage_of(char32_t glyph) const override {
        const auto [terrain, furniture] = square_of(glyph);
        return terrain == nullptr || (furniture != nullptr && terrain->passage == Passage::air)
                   ? Passage::none
                   : terrain->passage;
    }

    std::shared_ptr<const GameFiles> files() const override { return file_->data->folders(); }

private:
    char32_t joined_glyph(const CddaTile& tile, const Level& level, Point cell) const {
        constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        Arms arms{};
        for (std::size_t arm = 0; arm < arms.size(); ++arm) {
            const Point next = cell + steps.at(arm);
            const CddaTile* other = level.extent().contains(next)
                                        ? square_of(level.visible_at(next).glyph).terrain
                                        : nullptr;
            const bool joins =
                other != nullptr &&
                std::ranges::find_first_of(other->groups, tile.joins_groups) != other->groups.end();
            arms.at(arm) = joins ? Stroke::light : Stroke::none;
        }
        // An end goes straight through its cell.
        if (std::ranges::count(arms, Stroke::light) == 1) {
            return arms[0] != arms[2] ? U'│' : U'─';
        }
        return arms == Arms{} ? tile.look.glyph : box_glyph(arms).value_or(tile.look.glyph);
    }

    std::shared_ptr<CddaFile> file_;
    CddaMap map_;
    mutable std::map<char32_t, Square> squares_;
    mutable std::map<const Block*, std::vector<Floor>> floors_;
    mutable std::map<std::filesystem::path, std::vector<Map>> other_floors_;
};

/// Among letters, a tile's background would hide more than it shows, so only one colour is taken.
std::optional<LegendEntry> entry_of(char32_t glyph, const CataclysmRules& rules,
                                    bool has_background) {
    const Square square = rules.square_of(glyph);
    const CddaSymbol& symbol = rules.symbol_of(glyph);
    const CddaTile* top = square.top();
    if (top == nullptr) {
        const std::string name =
            !symbol.furniture.empty()
                ? symbol.furniture
                : (!symbol.terrain.empty() || symbol.things.empty() ? symbol.terrain
                                                                    : symbol.things[0]);
        return name.empty() && !has_background
                   ? std::nullopt
                   : std::optional(LegendEntry{glyph, name.empty() ? "unchanged" : name,
                                               Color::from_rgb(0x787e88)});
    }
    const Cell& look = top->look;
    const Color color = look.foreground == Color{} ? look.background.value_or(Color{})
                                                   : look.foreground.value_or(Color{});
    return LegendEntry{.glyph = glyph,
                       .name = top->id,
                       .color = color == Color{} ? Color::from_rgb(0x636363) : color,
                       .solid = square.has(&CddaTile::is_solid),
                       .opaque = square.has(&CddaTile::is_opaque),
                       .role = square.has(&CddaTile::is_door) ? "door" : "none"};
}

/// The map's own tables come first, then its other glyphs, and then the palettes' unused ones.
void give_legend(const CataclysmRules& rules, const CddaSymbols& symbols, Level& level) {
    std::vector<LegendEntry> entries;
    std::set<char32_t> defined{U'.'};
    std::ranges::copy(std::views::keys(symbols.by_glyph), std::inserter(defined, defined.end()));
    defined.erase(U' ');
    for (const char32_t glyph : defined) {
        if (auto entry = entry_of(glyph, rules, symbols.has_background)) {
            entries.push_back(std::move(*entry));
        }
    }
    // The first is the brush to begin with, and the first few are the examples in a prompt.
    std::ranges::stable_sort(entries, std::greater(), [&](const LegendEntry& entry) {
        return std::pair(contains(entry.name, "wall") && level.count(entry.glyph) > 0,
                         level.count(entry.glyph));
    });
    const auto game = std::make_shared<Legend>();
    std::ranges::for_each(entries, [&](const LegendEntry& entry) { game->put(entry); });
    // Where the space is a floor, that is the map's floor.
    const CddaTile* blank = rules.square_of(U' ').terrain;
    const bool has_floor = blank != nullptr && contains(blank->id, "floor");
    game->materials.emplace();
    for (const LegendEntry& entry : entries) {
        const Square square = rules.square_of(entry.glyph);
        if (square.terrain != nullptr && square.furniture == nullptr &&
            rules.symbol_of(entry.glyph).things.empty() && !square.terrain->is_door &&
            (square.terrain->is_solid || !has_floor || square.terrain == blank)) {
            *game->materials += entry.glyph;
        }
    }
    game->rules = {.empty_is_floor = !rules.square_of(U' ').has(&CddaTile::is_solid),
                   .diagonal = true};
    const Legend own = std::exchange(level.legend, Legend(game));
    for (const LegendEntry& entry : own.entries()) {
        level.legend.put(game->find(entry.glyph) != nullptr ? *game->find(entry.glyph) : entry);
    }
    complete_legend(level);
    for (const char32_t glyph : defined) {
        if (symbols.by_glyph.contains(glyph) && game->find(glyph) != nullptr &&
            level.legend.find(glyph) == nullptr) {
            level.legend.put(*game->find(glyph));
        }
    }
}

}  // namespace

CddaFile::CddaFile(const Source& source)
    : path(source.path),
      data(source.needs_detail ? std::make_shared<const CddaData>(source) : nullptr),
      tiles(data),
      spelling(cdda_spelling(source, data.get())) {}

void describe_cdda_map(const JsonObject& mapgen, const JsonObject& object,
                       const std::shared_ptr<CddaFile>& file, Level& level, Host& host) {
    CddaMap map{blocks_of(mapgen), object.find("mapgensize").has_value()};
    if (file->data->has_game()) {
        map.symbols = symbols_of(object, map.blocks.empty(), *file->data, *file->spelling);
    }
    const auto rules = std::make_shared<CataclysmRules>(file, map);
    if (map.symbols) {
        give_legend(*rules, *map.symbols, level);
    }
    host.rules = rules;
}

}  // namespace glyphmap
