#include "listeners/games/floor_commands.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/listeners/files/file_commands.hpp"
#include "glyphmap/tools/check/arrival.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/files/maps.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace glyphmap {
namespace {

std::span<const Floor> require_floors(const GameData& data) {
    if (!may_have_floors(data)) {
        throw Error(
            "this map has no floors that are known; they come from a game's data, which :set game "
            "FOLDER names");
    }
    const Block* block = block_at(data.map(), data.level().extent().nearest(data.view.cursor));
    const auto floors =
        block != nullptr ? GameRules::of(data.map()).floors_at(*block) : std::span<const Floor>();
    if (floors.empty()) {
        throw Error("no special or city building has another floor here");
    }
    return floors;
}

/// A line that is inserted moves the cells of all of a large map's blocks.
std::vector<Floor> floors_of_every_block(const GameData& data) {
    const GameRules& rules = GameRules::of(data.map());
    std::vector<Floor> floors;
    for (const Block& block : may_have_floors(data) ? rules.blocks() : std::span<const Block>()) {
        std::ranges::copy(rules.floors_at(block), std::back_inserter(floors));
    }
    if (floors.empty()) {
        require_floors(data);
    }
    return floors;
}

/// Floors that are blocks of one map share a line if they lie side by side along it.
void require_line_through(const Floor& floor, std::span<const Map* const> maps, const Map& own,
                          bool rows) {
    if (maps.empty()) {
        throw Error(Place{floor.file}, "the floor {} cannot be read; open this file to see why",
                    floor.block.name);
    }
    const Rect there = floor.block.cells;
    const bool is_in_line =
        maps[0] == &own ? (rows ? there.y == floor.from.y : there.x == floor.from.x)
                        : there == floor.from && maps[0]->level.extent() == own.level.extent();
    if (!is_in_line || floor.turn != Flip{}) {
        throw Error(
            "the floor {} has another size, or lies otherwise, so no line runs through both; "
            "change each floor by itself",
            floor.block.name);
    }
}

/// Everything stays where it is on the screen. The file in view stays open.
Message going_to_floor(const GameData& data, const Floor& floor) {
    const Point cursor = floor.cell_for(data.view.cursor);
    const View view{cursor, data.view.camera + cursor - data.view.cursor, data.view.zoom};
    const auto arriving = [view](Message message) {
        message.view = view;
        message.holds_camera = true;
        return message;
    };
    for (const Identity left : std::views::reverse(data.hand.floors_left)) {
        for (const OpenDocument& open : data.documents) {
            const std::vector<Map>& maps = open.document.maps;
            const auto map = std::ranges::find(maps, left, &Map::identity);
            if (map != maps.end() && answers_to(*map, floor.block.name)) {
                return arriving(switching_to(data, open.document.identity, map - maps.begin()));
            }
        }
    }
    const auto show = [=](const GameData& later, const SharedDocument& document) {
        auto plain = std::make_shared<Document>(*document);
        plain->start.reset();
        return arriving(opened_beside(later, plain));
    };
    const auto go_there = [=, name = floor.block.name](const GameData& later, Identity document) {
        return arriving(switching_to(later, document, find_map(later.document(document), name)));
    };
    return {.effect = OpenFile{linked_file(data.document(), data.level(), floor.file),
                               {.map = floor.block.name, .game = data.document().options.game},
                               false,
                               show,
                               go_there}};
}

template <int Way>
Message step_floor(const GameData& data, const Invocation& call) {
    return changing_floor(data, Way * call.times());
}

constexpr std::array floor_table{
    Command{"floor-up", "", "Go to the floor above in the same building, with the cursor in place",
            step_floor<1>},
    Command{"floor-down", "", "Go to the floor below", step_floor<-1>},
};

}  // namespace

bool may_have_floors(const GameData& data) {
    const GameRules& rules = GameRules::of(data.map());
    return !rules.blocks().empty() && rules.files() != nullptr;
}

Message changing_floor(const GameData& data, int steps) {
    const Floor* best = nullptr;
    for (const Floor& floor : require_floors(data)) {
        // A building may have the same floor several times over.
        const bool is_this =
            floor.block.cells == floor.from && answers_to(data.map(), floor.block.name);
        if ((floor.height > 0) == (steps > 0) && !is_this &&
            (best == nullptr || std::abs(floor.height - steps) < std::abs(best->height - steps))) {
            best = &floor;
        }
    }
    if (best == nullptr) {
        throw Error("this is the {} floor here", steps > 0 ? "top" : "lowest");
    }
    Message message = going_to_floor(data, *best);
    message.then.calls.push_back(continuing(
        [left = data.map().identity,
         notice = information("{} {}: {}", counted(std::abs(best->height), "floor"),
                              steps > 0 ? "up" : "down", best->block.name)](const GameData& later) {
            Message arrived{.hand = later.hand, .notice = notice};
            std::erase(arrived.hand->floors_left, left);
            arrived.hand->floors_left.push_back(left);
            return arrived;
        }));
    return message;
}

Message on_all_floors(const GameData& data, const Invocation& call, bool rows) {
    Invocation single{.name = call.name,
                      .arguments = call.arguments,
                      .options = call.options,
                      .count = call.count};
    single.options.all_floors = false;
    const Invocation back =
        sending({.update = SwitchMap{data.document().identity, data.document().current, true},
                 .view = data.view,
                 .holds_camera = true});
    Message message;
    std::vector<std::string> names;
    std::set<const Map*> done{&data.map()};
    std::vector<std::string> varied;
    if (std::ranges::count(data.document().maps, data.map().name, &Map::name) > 1) {
        varied.push_back(data.map().name);
    }
    for (const Floor& floor : floors_of_every_block(data)) {
        const std::vector<const Map*> maps = maps_of(floor, data.map(), data.open_documents());
        require_line_through(floor, maps, data.map(), rows);
        if (done.insert(maps[0]).second) {
            varied.insert(varied.end(), maps.size() > 1 ? 1 : 0, floor.block.name);
            const Invocation symmetry =
                continuing([mirrors = data.view.symmetry](const GameData& later) {
                    Message same{.view = later.view};
                    same.view->symmetry = mirrors;
                    return same;
                });
            message.then.calls.insert(
                message.then.calls.end(),
                {sending(going_to_floor(data, floor)), symmetry, single, back});
            names.push_back(floor.block.name);
        }
    }
    message.then.calls.push_back(single);
    if (!names.empty()) {
        message.then.calls.push_back(continuing([=](const GameData& later) {
            Message told{.view = later.view};
            told.view->mirror_insert.reset();
            told.notice = Notice{fmt::format("did the same in {}{}; each floor has its own undo, "
                                             "and :write-all saves them all",
                                             listed(names, "and"),
                                             varied.empty() ? ""
                                                            : ", but not in the other maps of " +
                                                                  listed(varied, "and")),
                                 Notice::Kind::warning};
            return told;
        }));
    }
    return message;
}

std::span<const Command> floor_commands() {
    return floor_table;
}

}  // namespace glyphmap
