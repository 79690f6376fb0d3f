// What a command wants to happen. Only `Game` applies it.
#pragma once

#include "glyphmap/game/effect.hpp"
#include "glyphmap/game/game_data.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace glyphmap {

/// Opens a listener once the command has returned.
struct NewEventListenerInfo {
    std::function<std::unique_ptr<EventListener>()> make;
    /// Whether the listener below stops showing its preview.
    bool freezes = true;
};

template <typename Listener, typename... Arguments>
NewEventListenerInfo opening(Arguments... arguments) {
    return {[=] { return std::make_unique<Listener>(arguments...); }};
}

/// Brings a document into view. It takes the place of its own older version, if that is open, or
/// else of the document in view.
struct ShowDocument {
    SharedDocument document;
    bool keeps_others = false;  ///< The one in view stays open.
};

struct SwitchMap {
    Identity document;
    std::size_t index = 0;
    bool is_errand = false;  ///< It is no visit of the user's, and chooses no map.
};

/// The document is now on disk under this name.
struct MarkSaved {
    Identity document;
    SaveFile::Saved saved;
    Legend stored_legend;  ///< If it was written anew.
};

/// The file on disk holds work that the level lacks, so saving over it must be forced.
struct MarkStale {
    Identity document;
};

struct MarkExported {
    Identity document;
};

struct MarkLegendSaved {
    Identity document;
    SaveLegend::Saved saved;
};

struct Resize {
    Size terminal;
    ColorDepth depth = ColorDepth::full;
};

struct ShowOverlay {
    OverlayKind kind = OverlayKind::none;
};

/// Takes the place of all keys. What is bound to events stays.
struct Keymap {
    Binder keys;
};

struct Hook {
    std::string event;
    Invocation call;
};

struct RememberLine {
    std::string line;
};

struct ClearNotice {};

/// Starts recording a macro, or ends it and keeps what was recorded.
struct SwitchRecording {};

/// A change to state that undo does not cover.
using Update = std::variant<ShowDocument, SwitchMap, SharedProject, FileHistory,
                            std::shared_ptr<const Search>, OpenMerge, MarkSaved, MarkStale,
                            MarkExported, MarkLegendSaved, Resize, ShowOverlay, Settings, Binding,
                            Keymap, Hook, RememberLine, ClearNotice, SwitchRecording>;

/// Invocations that run next, before anything that was already waiting.
struct Script {
    std::vector<Invocation> calls;
    int times = 1;
    /// A script with a name is stopped if it calls itself.
    std::string name;
    bool one_step = false;  ///< Its edits are undone together.
};

/// What makes a command a motion, which a mode may give its own meaning.
struct Motion {
    enum class Kind {
        jump,      ///< To a cell.
        step,      ///< By a distance.
        run,       ///< In a direction, until something changes.
        edge,      ///< In a direction, to the level's end.
        recenter,  ///< Of the view, to show the cursor or the level.
    };

    Kind kind = Kind::jump;
    Point direction;
    int times = 1;
};

/// `Message{}` is "nothing happened".
struct Message {
    Delta delta;
    /// Makes the delta part of the undo step that this gesture has begun, if it has.
    bool join = false;
    /// For a listener's scratch that goes with the delta, which may yet be refused.
    std::function<void()> once_applied;
    /// Steps to move in history: back if negative.
    int history = 0;
    std::optional<Update> update;
    std::optional<View> view;
    std::optional<Hand> hand;
    std::optional<Motion> motion;
    bool holds_camera = false;  ///< The view does not jump for a cursor that is still in sight.
    bool close = false;
    std::optional<NewEventListenerInfo> open;
    Script then;
    std::optional<Effect> effect;
    std::optional<Notice> notice;
};

inline Invocation continuing(Continuation continuation) {
    return {.continuation = std::move(continuation)};
}

/// The invocation that does nothing but return this message.
inline Invocation sending(Message message) {
    return continuing([message = std::move(message)](const GameData&) { return message; });
}

/// The invocation that hands an effect's result to its reply.
template <typename Result>
Invocation answering(Reply<Result> reply, std::type_identity_t<Result> result) {
    return continuing([reply = std::move(reply), result = std::move(result)](const GameData& data) {
        return reply(data, result);
    });
}

/// The invocation that shows a warning.
inline Invocation warning(std::string text) {
    return sending({.notice = Notice{std::move(text), Notice::Kind::warning}});
}

/// The invocation that fails, as a command would have, with the exception that is being handled.
inline Invocation failing_likewise() {
    return continuing([failure = std::current_exception()](const GameData&) -> Message {
        std::rethrow_exception(failure);
    });
}

/// What was done, which becomes a warning if there is more to say about it.
Notice report(std::string done, std::vector<std::string> notes);

/// The notes as one warning; none if there are none.
std::optional<Notice> warning_of(const std::vector<std::string>& notes);

template <typename... Values>
Notice information(fmt::format_string<Values...> text, Values&&... values) {
    return {fmt::format(text, std::forward<Values>(values)...)};
}

}  // namespace glyphmap
