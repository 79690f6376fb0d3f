#include "listeners/entities/placing_mode.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/game/event_listener.hpp"
#include "listeners/command_groups.hpp"
#include "listeners/entities/choice.hpp"
#include "listeners/entities/links.hpp"
#include "listeners/files/maps.hpp"

#include <algorithm>
#include <iterator>

namespace glyphmap {
namespace {

/// It previews the command that Enter runs, which it makes up from where the cursor is.
class PlacingMode : public EventListener {
public:
    static constexpr std::string_view description = "Place mode";

    PlacingMode(Placing what, const Entity& entity, std::vector<Point> points, Point start)
        : what_(what), entity_(entity), points_(std::move(points)), grip_(start - entity.cell()) {}

    Modes modes() const override { return {"place", "map"}; }

    std::string status() const override {
        constexpr std::array verbs{"moving", "copying", "resizing", "drawing the path of"};
        return fmt::format("{} {}", verbs.at(static_cast<std::size_t>(what_)), label_of(entity_));
    }

    std::vector<Hint> hints(const GameData& /*data*/) const override {
        if (what_ == Placing::path) {
            return {{"place stay", "add a point"},
                    {"place done", "end here"},
                    {"place back", "take one back"},
                    {"leave", "cancel"}};
        }
        if (what_ == Placing::copy) {
            return {{"place done", "put it down"},
                    {"place stay", "put down and go on"},
                    {"leave", "stop"}};
        }
        return {{"", what_ == Placing::move ? "move the cursor, then:"
                                            : "move to the far corner, then:"},
                {"place done", "done"},
                {"leave", "cancel"}};
    }

    bool expired(const GameData& data) const override {
        return !data.view.entity || !data.level().entities.position_of(*data.view.entity);
    }

    std::optional<Invocation> preview(const GameData& data) const override {
        const Point cursor = data.view.cursor;
        switch (what_) {
            case Placing::move: return Invocation{"entity-move", {to_string(cursor - grip_)}};
            case Placing::copy: return Invocation{"entity-copy", {to_string(cursor - grip_)}};
            case Placing::resize:
                return Invocation{"entity-resize",
                                  {to_string(Size{std::max(cursor.x - entity_.cell().x + 1, 1),
                                                  std::max(cursor.y - entity_.cell().y + 1, 1)})}};
            default:
                std::vector<std::string> words;
                std::ranges::transform(with_point(cursor), std::back_inserter(words),
                                       [](Point point) { return to_string(point); });
                return Invocation{"entity-path", {joined(words, " ")}};
        }
    }

    Message place(const GameData& data, const Invocation& call) {
        const std::string& action = call.arguments[0];
        if (action == "back") {
            if (points_.empty()) {
                return {};
            }
            const Point last = points_.back();
            points_.pop_back();
            return pointing_at(data, last);
        }
        if (action == "stay" && what_ == Placing::path) {
            points_ = with_point(data.view.cursor);
            return {};
        }
        // It stays open if the command is refused, so that no point of a path is lost.
        const bool stays = action == "stay" && what_ == Placing::copy;
        return {
            .then = {{preview(data).value(), sending({.close = !stays, .notice = std::nullopt})}}};
    }

private:
    std::vector<Point> with_point(Point point) const {
        std::vector<Point> points = points_;
        if (points.empty() || points.back() != point) {
            points.push_back(point);
        }
        return points;
    }

    Placing what_;
    Entity entity_;
    std::vector<Point> points_;
    Point grip_;  ///< Where in the entity the cursor holds it.
};

constexpr std::array placing_table{
    Command{"place", "done|stay|back",
            "Put the entity down; put down a copy or a point and go on; or take back a point",
            method<PlacingMode, &PlacingMode::place>, CommandKind::relay},
};

}  // namespace

Message placing(const GameData& data, std::size_t position, Placing what) {
    const Entities& entities = data.level().entities;
    const Entity& entity = entities[position];
    Point start = entity.is_at(data.view.cursor) ? data.view.cursor : entity.cell();
    std::vector<Point> points;
    if (what == Placing::resize) {
        start = entity.box().bottom_right();
    } else if (what == Placing::path) {
        const Entity& path = entities[path_of(position, entities).value_or(position)];
        std::ranges::transform(
            std::span(path.spots).first(path.has_points() ? path.spots.size() : 1),
            std::back_inserter(points), &Spot::cell);
        start = points.back();
        points.resize(std::max<std::size_t>(points.size() - 1, 1));
    }
    Message message = pointing_at(data, start);
    message.view->entity = entity.identity;
    message.open = opening<PlacingMode>(what, entity, points, start);
    return message;
}

std::span<const Command> placing_commands() {
    return placing_table;
}

}  // namespace glyphmap
