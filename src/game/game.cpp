#include "glyphmap/game/game.hpp"

#include "game/updates.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/game/arguments.hpp"
#include "glyphmap/game/edits.hpp"
#include "glyphmap/game/language.hpp"
#include "glyphmap/game/viewport.hpp"
#include "glyphmap/level/limits.hpp"

#include <algorithm>
#include <ranges>

namespace glyphmap {

Game::Game(const CommandTable& commands, std::unique_ptr<BaseListener> base)
    : data_{.documents = {{blank_document()}}, .commands = &commands} {
    listeners_.push_back({std::move(base)});
}

Invocation Game::call_of(const Binding& binding, const Input& input) const {
    Invocation call = parse_line(binding.line, *data_.commands, binding.takes_argument()).value();
    if (binding.takes_argument()) {
        call.arguments.push_back(input.key == Key(Special::paste) ? input.text
                                                                  : to_argument(input.key.glyph()));
    }
    return call;
}

void Game::point(const Input& input) {
    Pointer& pointer = data_.pointer;
    const bool drags = input.key.is_one_of(Special::left_drag, Special::right_drag);
    pointer = {input.position,
               drags && pointer.held ? std::optional(pointer.position) : std::nullopt,
               input.key.is_one_of(Special::left_press, Special::right_drag)};
    if (const auto script = input.key == Key(Special::left_press) ? draw().click_at(input.position)
                                                                  : std::nullopt) {
        calls_.clear();
        calls_.push({script_lines(*script, "")}, false);
    } else if (const Binding* binding = data_.binder.match(top().modes(), {input.key});
               binding != nullptr && binding->keys.size() == 1) {
        submit(call_of(*binding, input));
    }
}

void Game::press(const Input& input, const Place& place) {
    const Key key = input.key;
    if (key.is_one_of(Special::left_drag, Special::right_release)) {
        point(input);
        return;
    }
    if (data_.shown_notice && !data_.shown_notice->fades()) {
        data_.shown_notice.reset();
    }
    PendingKeys pending = std::exchange(data_.pending, {});
    if (key.is_one_of(Special::left_press, Special::wheel_down)) {
        point(input);
        return;
    }
    if ((pending.count > 0 || !pending.keys.empty()) && key == Key(Special::escape)) {
        return;
    }
    pending.keys.push_back(key);
    const Binding* binding = data_.binder.match(top().modes(), pending.keys);
    const bool digit =
        pending.keys.size() == 1 && !key.ctrl && key.code >= U'0' && key.code <= U'9';
    if (digit && (pending.count > 0 || (key.code != U'0' && binding == nullptr))) {
        data_.pending.count =
            std::min(pending.count * 10 + static_cast<int>(key.code - U'0'), max_coordinate);
    } else if (binding == nullptr) {
        submit(sending(base().unbound(data_, pending.keys, top())));
    } else if (binding->keys.size() > pending.keys.size()) {
        data_.pending = std::move(pending);
    } else {
        Invocation call = call_of(*binding, input);
        call.count = pending.count > 0 ? pending.count : call.count;
        call.place = place;
        submit(std::move(call));
    }
}

void Game::submit(Invocation call) {
    calls_.clear();
    calls_.push({{std::move(call)}}, false);
}

void Game::answer(Invocation call) {
    call.place = place_;
    calls_.push({{std::move(call)}}, true);
}

const Command& Game::command_for(const Invocation& call) const {
    const Command* command = data_.commands->find(call.name);
    if (command == nullptr) {
        throw Error("unknown command {}", call.name);
    }
    return *command;
}

Message Game::run(const Invocation& call, EventListener& listener) const {
    if (call.continuation) {
        return call.continuation(data_);
    }
    return std::visit(
        Overloaded{[&](Command::Function function) { return function(data_, call); },
                   [&](Command::Method member) { return member(listener, data_, call); },
                   [&](Command::BaseMethod member) { return member(base(), data_, call); }},
        command_for(call).run);
}

Outcome Game::step(const Progress& progress) {
    auto [call, recorded] = calls_.pop();
    call.progress = progress;
    place_ = call.place;
    Outcome outcome{data_.document().identity};
    try {
        const bool is_named = !call.continuation;
        const bool is_relay = is_named && command_for(call).kind == CommandKind::relay;
        progress.report(0, 1);  // A long script can be cancelled between its commands.
        Message message = run(call, top());
        top().amend(data_, message);

        const bool records = !recorded && is_named && !is_relay;
        const bool opens = message.open.has_value();
        for (Invocation& next : message.then.calls) {
            next.place = next.place.file.empty() ? call.place : next.place;
        }
        calls_.push(std::move(message.then), recorded || !is_relay);
        if (records) {
            recorder_.begin();
        }
        apply(std::move(message), outcome);

        if (records) {
            recorder_.add(call, data_);
        }
        recorder_.end_command(opens && (records || recorded), listeners_.size() - 1, data_);
    } catch (const Error& error) {
        outcome.notice = {error.at(call.place).what(), Notice::Kind::error};
    } catch (const Cancelled& cancel) {
        outcome.applied = abandon_step();
        outcome.notice = {Error(call.place, "{}", cancel.what()).what(), Notice::Kind::error};
    } catch (const std::bad_alloc&) {
        append(outcome.applied, abandon_step());
        outcome.notice = {Error(call.place, "there is not enough memory for that").what(),
                          Notice::Kind::error};
    } catch (const std::exception& failure) {
        // A fault of ours must not cost the user their work.
        outcome.notice = {Error(call.place, "{}{}",
                                call.name.empty() ? "" : call.name + " failed: ", failure.what())
                              .what(),
                          Notice::Kind::error};
    }
    if (outcome.failed()) {
        calls_.clear();
    }
    if (outcome.notice) {
        post_notice(data_, *outcome.notice);
    }
    base().observe(outcome, !busy() && !outcome.effect, data_, top());
    return outcome;
}

void Game::apply(Message message, Outcome& outcome) {
    // The delta goes first: it alone can be refused.
    outcome.applied = message.history != 0 ? travel(message.history)
                                           : edit(std::move(message.delta), message.join);
    outcome.history = message.history;
    if (message.history == 0 && !outcome.applied.empty() && message.view && !message.update &&
        data_.view.symmetry.kind != Symmetry::Kind::none) {
        data_.document().map().history.note_axis_move(message.view->symmetry.doubled_axis -
                                                      data_.view.symmetry.doubled_axis);
    }
    if (!outcome.applied.empty()) {
        ++data_.revision;
        data_.documents[data_.current].is_exported = false;
    }
    // A passing notice is about what came before. A gesture keeps the one with which it began.
    const bool moves_on = message.close || (message.open && message.open->freezes) ||
                          (!outcome.applied.empty() && !message.join);
    if (moves_on && data_.shown_notice && data_.shown_notice->fades()) {
        data_.shown_notice.reset();
    }
    if (message.once_applied) {
        message.once_applied();
    }
    const Point cursor = data_.view.cursor;
    const Rect was_visible = visible_cells(data_);
    if (message.update) {
        update(std::move(*message.update), outcome);
    }
    if (message.view) {
        data_.view = std::move(*message.view);
    }
    if (message.hand) {
        data_.hand = std::move(*message.hand);
    }
    data_.view.layer = std::min(data_.view.layer, data_.level().layers.size() - 1);
    data_.view.camera =
        camera_after(data_, {cursor, was_visible, !outcome.applied.empty(), message.holds_camera});
    if (message.close && listeners_.size() > 1) {
        listeners_.pop_back();
    }
    while (top().expired(data_)) {
        listeners_.pop_back();
    }
    if (message.open) {
        listeners_.push_back({message.open->make(), message.open->freezes});
    }
    if (listeners_.size() == 1) {
        slow_preview_ = {};
    }
    outcome.effect = std::move(message.effect);
    outcome.notice = std::move(message.notice);
}

void Game::update(Update update, Outcome& outcome) {
    if (std::holds_alternative<ShowDocument>(update) || std::holds_alternative<SwitchMap>(update)) {
        listeners_.resize(1);
        recorder_ = {};
        end_step();
    }
    apply_update(data_, std::move(update), outcome);
    data_.screen.size = base().screen_within(data_.screen.terminal);
}

Delta Game::edit(Delta delta, bool join) {
    if (delta.empty()) {
        return delta;
    }
    require_map_in_view(data_);
    Map& map = data_.document().map();
    Delta applied = apply_edit(map, std::move(delta));
    data_.document().text_history.undone.clear();
    data_.workspace.file_history.undone.clear();
    const bool in_gesture = recorder_.note_edit(applied, join);
    const bool in_script = calls_.note_edit();
    try {
        if (in_gesture || in_script) {
            map.history.join(applied, map.level);
        } else {
            map.history.record(applied, data_.view.cursor);
        }
    } catch (const std::bad_alloc&) {
        apply_delta(map.level, inverted(std::move(applied)));
        if (!in_gesture && !in_script) {
            end_step();
        }
        throw;
    }
    return applied;
}

Delta Game::abandon_step() {
    if (!calls_.has_open_step()) {
        return {};
    }
    end_step();
    Map& map = data_.document().map();
    History::Step step = map.history.drop();
    apply_delta(map.level, step.delta);
    ++data_.revision;
    data_.view.cursor = step.cursor;
    data_.view.layer = std::min(data_.view.layer, map.level.layers.size() - 1);
    return std::move(step.delta);
}

void Game::end_step() {
    recorder_.end_step();
    calls_.end_step();
}

Delta Game::travel(int steps) {
    Map& map = data_.document().map();
    end_step();
    Delta applied;
    for (int i = 0; i < std::abs(steps); ++i) {
        History::Step step = steps < 0 ? map.history.undo() : map.history.redo();
        apply_delta(map.level, step.delta);
        Point& axis = data_.view.symmetry.doubled_axis;
        axis = axis + step.axis_move * (steps < 0 ? -1 : 1);
        append(applied, std::move(step.delta));
        // A change that happens out of sight would look like none.
        if (!visible_cells(data_).contains(step.cursor)) {
            data_.view.cursor = step.cursor;
        }
    }
    return applied;
}

std::optional<Game::WantedPreview> Game::wanted_preview() const {
    for (const OpenListener& open : std::views::reverse(listeners_)) {
        if (auto call = open.listener->preview(data_)) {
            return WantedPreview{open.listener.get(), std::move(*call)};
        }
        if (open.freezes) {
            break;
        }
    }
    return std::nullopt;
}

Game::SlowPreview::Key Game::key_of(const Invocation& call) const {
    return {to_string(call), data_.revision, data_.view.layer, data_.view.selected()};
}

std::optional<Level> Game::level_after(const WantedPreview& wanted) const {
    try {
        const Delta delta = run(wanted.call, *wanted.listener).delta;
        Level level = data_.level();
        apply_delta(level, delta);
        for (const char32_t glyph : glyphs_brought_by(delta)) {
            if (auto entry = entry_for_new_glyph(level, glyph)) {
                level.legend.put(std::move(*entry));
            }
        }
        return level;
    } catch (const Error&) {
        return std::nullopt;  // The user hears of it if they go ahead.
    } catch (const std::bad_alloc&) {
        return std::nullopt;
    }
}

bool Game::needs_slow_preview() const {
    const auto wanted = wanted_preview();
    return wanted && wanted->listener->has_slow_preview() &&
           key_of(wanted->call) != slow_preview_.key;
}

void Game::work_out_preview(const Progress& progress) {
    WantedPreview wanted = wanted_preview().value();
    wanted.call.progress = progress;
    slow_preview_ = {};
    slow_preview_ = {key_of(wanted.call), level_after(wanted)};
}

std::optional<Level> Game::previewed_level(Rect seen) const {
    auto wanted = wanted_preview();
    if (!wanted) {
        return std::nullopt;
    }
    if (wanted->listener->has_slow_preview()) {
        return key_of(wanted->call) == slow_preview_.key ? slow_preview_.level : std::nullopt;
    }
    wanted->call.clip = seen;
    return level_after(*wanted);
}

int Game::covered_columns() const {
    int columns = 0;
    for (const OpenListener& open : listeners_) {
        columns = std::max(columns, open.listener->covered_columns(data_));
    }
    return columns;
}

Surface Game::draw() const {
    Surface surface(data_.screen.terminal);
    const Canvas screen = Canvas(surface).part(Rect::at({}, data_.screen.size));
    if (screen.width() < smallest_screen.width || screen.height() < smallest_screen.height) {
        int y = 0;
        for (const std::string& line : wrapped(
                 fmt::format("Too small; needs {}", to_string(smallest_screen)), screen.width())) {
            screen.text({0, y++}, line, {});
        }
        return surface;
    }
    const Viewport viewport = viewport_beside(covered_columns(), data_);
    const std::optional<Level> previewed = previewed_level(viewport.cells());
    const Scene scene{data_, previewed ? *previewed : data_.level(),
                      make_theme(data_.settings.light_theme, data_.screen.depth), viewport};
    base().draw_backdrop(screen, scene, top());
    for (const OpenListener& open : listeners_) {
        open.listener->draw(screen, scene);
    }
    base().draw_foreground(Canvas(surface), scene, top());
    return surface;
}

}  // namespace glyphmap
