#include "glyphmap/game/updates.hpp"

#include "glyphmap/level/text.hpp"

namespace glyphmap {

namespace {

void mark_saved(Document& document, const MarkSaved& saved) {
    document.path = saved.path;
    if (saved.anew) {
        Map map = std::move(document.map());
        map.capacity = *saved.anew;
        map.stored_legend = saved.stored_legend;
        map.needs_tiles = false;
        map.host.reset();

        document = {.path = saved.path,
                    .format = saved.format,
                    .flags = document.flags_for_output({}),
                    .legend_path = document.legend_path,
                    .legend_file = document.legend_file};
        document.map() = std::move(map);
    }
    document.on_disk = saved.bytes;
    for (Map& map : document.maps) {
        map.history.mark_saved();
        map.saved = map.level;
    }
}

void mark_legend_saved(Document& document, const MarkLegendSaved& saved) {
    document.legend_path = saved.path;
    Map& map = document.map();
    map.stored_legend = map.level.legend;
    document.legend_file = merged(map.level.legend, document.legend_file);
    if (!map.capacity.legend && map.history.only_legend_modified()) {
        map.history.mark_saved();
    }
}

}  // namespace

void apply_update(GameData& data, Update update) {
    std::visit(Overloaded{
                   [&](Document& document) { data.document = std::move(document); },
                   [&](MarkSaved& saved) { mark_saved(data.document, saved); },
                   [&](MarkStale&) { data.document.on_disk.reset(); },
                   [&](MarkLegendSaved& saved) { mark_legend_saved(data.document, saved); },
                   [&](SwitchMap& map) {
                       data.document.current = map.index;
                       data.document.flags["map"] = std::to_string(map.index + 1);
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
}

Notice report(std::string done, std::vector<std::string> notes) {
    const Notice::Kind kind = notes.empty() ? Notice::Kind::information : Notice::Kind::warning;
    notes.insert(notes.begin(), std::move(done));
    return {joined(notes, "; "), kind};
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
