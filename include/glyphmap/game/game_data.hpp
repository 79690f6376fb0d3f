// All the state that commands read.
#pragma once

#include "glyphmap/document/document.hpp"
#include "glyphmap/game/binder.hpp"
#include "glyphmap/game/command.hpp"
#include "glyphmap/game/hand.hpp"
#include "glyphmap/game/notice.hpp"
#include "glyphmap/game/settings.hpp"
#include "glyphmap/game/view.hpp"
#include "glyphmap/game/workspace.hpp"
#include "glyphmap/tools/check/floors.hpp"

#include <cstdint>

namespace glyphmap {

/// Keys that do not yet make a command.
struct PendingKeys {
    int count = 0;
    Keys keys;
};

/// Where the mouse is on the screen, and where it was earlier in this drag.
struct Pointer {
    Point position;
    std::optional<Point> previous;
    bool held = false;
};

struct Screen {
    Size terminal{80, 24};
    Size size = terminal;  ///< The part of it that the editor has, from the top left.
    ColorDepth depth = ColorDepth::full;
    OverlayKind overlay = OverlayKind::none;
};

/// Where the user was when they left a map.
struct Bookmark {
    Point cursor;
    Point camera;
};

/// A document, and what the editor knows of it for as long as it is open.
struct OpenDocument {
    Document document;
    std::map<Identity, Bookmark> bookmarks;  ///< By map.
    bool is_exported = false;                ///< Since it last changed.
};

struct GameData {
    std::vector<OpenDocument> documents;  ///< Never none.
    std::size_t current = 0;
    std::uint64_t revision = 0;  ///< Goes up whenever the level may have become another.
    Workspace workspace;
    View view;
    Hand hand;
    Screen screen;
    Settings settings;
    Binder binder;
    const CommandTable* commands = nullptr;

    PendingKeys pending;
    Pointer pointer;
    std::vector<Notice> notices;  ///< The oldest first.
    std::optional<Notice> shown_notice;
    std::vector<std::string> typed_lines;  ///< The history of the `:` line.
    std::vector<Invocation> last_edit;     ///< What `.` repeats.
    std::vector<Invocation> macro;
    std::optional<std::vector<Invocation>> recording;

    /// The one in view.
    const Document& document() const { return documents[current].document; }
    Document& document() { return documents[current].document; }
    /// Where one is among `documents`; their number if it is not open.
    std::size_t position_of(Identity identity) const {
        return std::ranges::find(documents, identity,
                                 [](const OpenDocument& open) { return open.document.identity; }) -
               documents.begin();
    }
    bool is_open(Identity identity) const { return position_of(identity) < documents.size(); }
    const Document& document(Identity identity) const {
        return documents.at(position_of(identity)).document;
    }

    /// Whether this is the empty level behind the Maps panel of a project that has just been
    /// opened.
    bool is_placeholder(const Document& which) const {
        return workspace.project && !workspace.project->files.empty() && which.path.empty() &&
               !which.modified();
    }

    OpenDocuments open_documents() const {
        OpenDocuments all;
        for (const OpenDocument& open : documents) {
            all.push_back(&open.document);
        }
        return all;
    }

    const Map& map() const { return document().map(); }
    const Level& level() const { return map().level; }
    const Layer& layer() const { return level().layers[view.layer]; }
    Walking walking() const { return walking_in(level(), settings.walking); }
    /// What the overlay has to be worked out from to be up to date.
    OverlayRequest wanted_overlay() const {
        return {screen.overlay, revision, settings.walking,
                screen.overlay == OverlayKind::distance ? view.cursor : Point{}};
    }
};

/// Throws an `Error` if the user has yet to choose one of several maps.
inline void require_map_in_view(const GameData& data) {
    if (data.is_placeholder(data.document())) {
        throw Error(
            "no map is chosen yet; choose one with :map NAME or --map NAME, or run on every map "
            "with --all-maps");
    }
    require_one_map(data.document());
}

}  // namespace glyphmap
