#include "game/updates.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/document/shared_legend.hpp"

namespace glyphmap {

namespace {

void mark_saved(Document& document, const MarkSaved& mark) {
    const SaveFile::Saved& saved = mark.saved;
    document.path = saved.path;
    if (!saved.plan.patch) {
        Map map = std::move(document.map());
        map.capacity = saved.plan.format->capacity;
        map.stored_legend = mark.stored_legend;
        map.needs_tiles = false;
        map.host.reset();
        map.unmoved.clear();
        map.name.clear();
        map.conflicts.clear();

        document = {.path = saved.path,
                    .format = saved.plan.format,
                    .legend_path = document.legend_path,
                    .legend_file = document.legend_file,
                    .identity = document.identity};
        document.map() = std::move(map);
    }
    document.on_disk = saved.file.bytes;
    document.options = saved.file.options;
    document.text_history.saved = document.text_history.version;
    for (Map& map : document.maps) {
        map.history.mark_saved();
        map.saved = map.level;
    }
}

void mark_legend_saved(Document& document, const SaveLegend::Saved& saved) {
    if (std::exchange(document.legend_path, saved.path) != saved.path) {
        document.legend_file = {};
    }
    adopt_legend_file(document, saved.file);
}

/// Leaves a bookmark in the map in view, and brings the document at this position into view.
OpenDocument& turn_to(GameData& data, std::size_t position) {
    if (data.document().has_chosen_map()) {
        data.documents[data.current].bookmarks[data.map().identity] = {data.view.cursor,
                                                                       data.view.camera};
    }
    ++data.revision;
    data.current = position;
    return data.documents.at(position);
}

/// Closes the empty level that the editor began with and, so that browsing a project cannot use up
/// its file descriptors, the oldest of many documents in which nothing was done.
void close_spare_documents(GameData& data) {
    constexpr std::size_t most_kept = 64;
    const Identity in_view = data.document().identity;
    std::size_t count = data.documents.size();
    std::erase_if(data.documents, [&](const OpenDocument& open) {
        const Document& document = open.document;
        const bool is_spare = document.identity != in_view &&
                              (document.path.empty() || count > most_kept) &&
                              !document.modified() && document.text_history.done.empty() &&
                              document.text_history.undone.empty() &&
                              std::ranges::none_of(document.maps, [](const Map& map) {
                                  return map.history.undoable() + map.history.redoable() > 0;
                              });
        count -= is_spare ? 1 : 0;
        return is_spare;
    });
    data.current = data.position_of(in_view);
}

/// None until the user has chosen a map.
std::optional<Visit> visit_in(const GameData& data) {
    const Document& document = data.document();
    return document.has_chosen_map() ? std::optional(Visit{document.identity, data.map().identity})
                                     : std::nullopt;
}

void show_document(GameData& data, const ShowDocument& shown) {
    std::size_t position = data.position_of(shown.document->identity);
    const bool is_open = data.is_open(shown.document->identity);
    if (!is_open && shown.keeps_others) {
        data.documents.emplace_back();
    } else if (!is_open) {
        position = data.current;
    }
    OpenDocument& open = turn_to(data, position);
    if (!is_open) {
        open = {};
    }
    open.document = *shown.document;
    close_spare_documents(data);
}

}  // namespace

void apply_update(GameData& data, Update update, Outcome& outcome) {
    using enum Outcome::Milestone;
    const auto* const switched = std::get_if<SwitchMap>(&update);
    const std::optional<Visit> left =
        switched != nullptr && switched->is_errand ? std::nullopt : visit_in(data);
    const auto reach = [&](Outcome::Milestone milestone, Identity document) -> OpenDocument& {
        outcome.milestone = milestone;
        outcome.document = document;
        return data.documents.at(data.position_of(document));
    };
    std::visit(Overloaded{
                   [&](ShowDocument& shown) {
                       show_document(data, shown);
                       reach(opened, shown.document->identity);
                   },
                   [&](SwitchMap& map) {
                       Document& document = turn_to(data, data.position_of(map.document)).document;
                       document.current = map.index;
                       document.is_map_chosen = document.is_map_chosen || !map.is_errand;
                   },
                   [&](SharedProject& project) { data.workspace.project = std::move(project); },
                   [&](FileHistory& history) { data.workspace.file_history = std::move(history); },
                   [&](std::shared_ptr<const Search>& search) {
                       data.workspace.search = std::move(search);
                   },
                   [&](OpenMerge& merge) { data.workspace.merge = std::move(merge); },
                   [&](MarkSaved& mark) { mark_saved(reach(saved, mark.document).document, mark); },
                   [&](MarkStale& mark) { reach(none, mark.document).document.on_disk.reset(); },
                   [&](MarkExported& mark) { reach(exported, mark.document).is_exported = true; },
                   [&](MarkLegendSaved& mark) {
                       mark_legend_saved(reach(legend_saved, mark.document).document, mark.saved);
                       ++data.revision;
                   },
                   [&](Resize& size) {
                       data.screen.terminal = size.terminal;
                       data.screen.depth = size.depth;
                   },
                   [&](ShowOverlay& overlay) {
                       data.screen.overlay = overlay.kind;
                       data.view.overlay_marks.reset();
                   },
                   [&](Settings& settings) { data.settings = settings; },
                   [&](Binding& binding) { data.binder.bind(std::move(binding)); },
                   [&](Keymap& keymap) { data.binder.take_keys(std::move(keymap.keys)); },
                   [&](Hook& hook) { data.binder.on(hook.event, std::move(hook.call)); },
                   [&](RememberLine& typed) {
                       std::erase(data.typed_lines, typed.line);
                       data.typed_lines.push_back(std::move(typed.line));
                   },
                   [&](SwitchRecording&) {
                       auto recorded =
                           std::exchange(data.recording,
                                         data.recording ? std::nullopt
                                                        : std::optional(std::vector<Invocation>()));
                       if (recorded && !recorded->empty()) {
                           data.macro = std::move(*recorded);
                       }
                   },
                   [&](ClearNotice&) { data.shown_notice.reset(); },
               },
               update);
    if (left && left != visit_in(data)) {
        data.workspace.last_visit = left;
    }
}

Notice report(std::string done, std::vector<std::string> notes) {
    const Notice::Kind kind = notes.empty() ? Notice::Kind::information : Notice::Kind::warning;
    notes.insert(notes.begin(), std::move(done));
    return {joined(notes, "; "), kind};
}

std::optional<Notice> warning_of(const std::vector<std::string>& notes) {
    return notes.empty() ? std::nullopt
                         : std::optional(Notice{joined(notes, "; "), Notice::Kind::warning});
}

void post_notice(GameData& data, Notice notice) {
    constexpr std::size_t kept = 500;
    if (data.notices.size() == kept) {
        data.notices.erase(data.notices.begin());
    }
    data.notices.push_back(notice);
    if (!data.shown_notice || data.shown_notice->kind <= notice.kind) {
        data.shown_notice = std::move(notice);
    }
}

}  // namespace glyphmap
