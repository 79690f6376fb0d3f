#include "glyphmap/tools/check/floors.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/tools/edit/transforms.hpp"

#include <algorithm>
#include <iterator>

namespace glyphmap {
namespace {

template <typename Item, typename Test>
const Item* first_that(std::span<const Item> items, const Test& test) {
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? nullptr : &*found;
}

std::vector<Point> stairs_in(const Map& map, Rect area, Passage way) {
    std::vector<Point> cells;
    map.level.layers[0].grid.for_each_run(area, [&](Point start, int length, const Cell& cell) {
        for (int x = 0; x < length && GameRules::of(map).passage_of(cell.glyph) == way; ++x) {
            cells.push_back(start + Point{x, 0});
        }
    });
    return cells;
}

void check_stairs_to(const Floor& floor, const Map& map, const OpenDocuments& open,
                     Findings& findings) {
    const bool is_up = floor.height > 0;
    const std::vector<Point> own =
        stairs_in(map, floor.from, is_up ? Passage::stairs_up : Passage::stairs_down);
    std::vector<Point> others;

    const std::vector<const Map*> maps =
        own.empty() ? std::vector<const Map*>() : maps_of(floor, map, open);
    for (const Map* other : maps) {
        std::ranges::copy(
            stairs_in(*other, floor.block.cells, is_up ? Passage::stairs_down : Passage::stairs_up),
            std::back_inserter(others));
    }
    // What the file places there, such as a nested map, may bring stairs with it.
    const auto is_placed_at = [&](Point cell) {
        return std::ranges::any_of(maps, [&](const Map* other) {
            return std::ranges::any_of(other->level.entities.at(cell), [&](std::size_t position) {
                const Entity& entity = other->level.entities[position];
                return entity.origin.spread != Size{1, 1} || contains(entity.name, "stairs") ||
                       contains(entity.name, "ladder");
            });
        });
    };
    std::vector<Point> astray = maps.empty() ? std::vector<Point>() : own;
    std::erase_if(astray, [&](Point cell) {
        return std::ranges::count(others, floor.cell_for(cell)) > 0 ||
               is_placed_at(floor.cell_for(cell));
    });
    if (astray.empty()) {
        return;
    }
    const Point there = floor.cell_for(astray[0]);
    const auto distance = [&](Point other) {
        return std::abs(other.x - there.x) + std::abs(other.y - there.y);
    };
    findings.add(
        {stairs_rule, astray[0],
         fmt::format(
             "these stairs lead {} to {} in {}, {}{}", is_up ? "up" : "down", to_string(there),
             floor.block.name,
             others.empty()
                 ? "which has none that lead back"
                 : "whose nearest are at " + to_string(std::ranges::min(others, {}, distance)),
             astray.size() > 1 ? fmt::format(" (likewise {} more)", astray.size() - 1) : "")});
}

}  // namespace

Point Floor::cell_for(Point own) const {
    return turned(own, from, turn, block.cells.top_left());
}

const Block* block_at(const Map& map, Point cell) {
    return first_that(GameRules::of(map).blocks(),
                      [&](const Block& block) { return block.cells.contains(cell); });
}

const Block* block_named(const Map& map, std::string_view name) {
    return first_that(GameRules::of(map).blocks(),
                      [&](const Block& block) { return block.name == name; });
}

const Floor* floor_at(const Map& map, Point cell, int height) {
    const Block* block = block_at(map, cell);
    return block == nullptr
               ? nullptr
               : first_that(GameRules::of(map).floors_at(*block),
                            [&](const Floor& floor) { return floor.height == height; });
}

std::vector<const Map*> maps_of(const Floor& floor, const Map& map, const OpenDocuments& open) {
    const auto own = std::ranges::find_if(open, [&](const Document* document) {
        return document->map().level.folder / document->path.filename() == floor.file;
    });
    std::vector<const Map*> maps;
    for (const Map& each :
         own != open.end() ? (*own)->maps : GameRules::of(map).stored_maps(floor)) {
        if (answers_to(each, floor.block.name)) {
            maps.push_back(&each);
        }
    }
    return maps;
}

void check_stairs(const Map& map, const OpenDocuments& open, Findings& findings) {
    const GameRules& rules = GameRules::of(map);
    const auto is_stairs = [&](const auto& counted) {
        return rules.passage_of(counted.first) > Passage::air;
    };
    if (rules.blocks().empty() || std::ranges::none_of(map.level.counts(), is_stairs) ||
        !findings.runs(stairs_rule)) {
        return;
    }
    for (const Block& block : rules.blocks()) {
        for (const Floor& floor : rules.floors_at(block)) {
            if (std::abs(floor.height) == 1) {
                check_stairs_to(floor, map, open, findings);
            }
        }
    }
}

}  // namespace glyphmap
