#include "glyphmap/files/saving.hpp"

#include "files/read_back.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/files/exporting.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/level/terrain_resolver.hpp"

namespace glyphmap {
namespace {

void check_saved_size(std::size_t bytes) {
    if (bytes > max_file_bytes) {
        throw Error(
            "the file would be past the limit of {} MiB and could not be opened again, so nothing "
            "was written; make the level smaller",
            max_file_bytes >> 20);
    }
}

std::string written_anew(const Document& document, const Format& format, const Target& target) {
    std::string bytes;
    Target gathering = target;
    gathering.open = [&](const std::filesystem::path& name) -> Sink {
        if (name != target.path) {
            return target.open(name);
        }
        return [&](std::string_view part) {
            check_saved_size(format.capacity.level ? bytes.size() + part.size() : 0);
            bytes += part;
        };
    };
    format.write(with_paths_from(document.map().level, target.folder()), gathering);
    std::ranges::for_each(export_warnings(document), target.note);
    note_lost_looks(document.map().level, format, target);
    return bytes;
}

std::string spliced(const Document& document, const Format& format, const Target& target) {
    std::string storage;
    Source source = source_of(document, storage);
    source.progress = target.progress;
    std::vector<Map> elsewhere;
    if (!format.is_host() && source.neighbour("") != target.folder() / "") {
        for (const Map& map : document.maps) {
            elsewhere.push_back(map);
            elsewhere.back().level = with_paths_from(map.level, target.folder());
        }
    }
    std::string text = format.patch(source, elsewhere.empty() ? document.maps : elsewhere, target);
    // Converting to UTF-8 and back need not give the same bytes.
    if (text == source.text) {
        return *document.original.bytes;
    }
    const std::string& encoding = source.options.encoding;
    if (format.binary || encoding.empty()) {
        return text;
    }
    if (encoded(source.text, encoding) != *document.original.bytes) {
        target.note(
            "--encoding does not give the file's own bytes back; one such as UTF-16BE names "
            "the byte order too");
    }
    return encoded(text, encoding);
}

/// A host's maps have been read back by their places already.
void read_back(const Document& document, const SavePlan& plan, Source source,
               std::shared_ptr<const std::string> bytes) {
    try {
        source.options.from = plan.format;
        source.load = [](const std::filesystem::path&) -> std::string {
            throw Error("not needed");
        };
        const Document again = read_document(source, std::move(bytes));
        const auto maps = plan.patch ? std::span(document.maps) : std::span(&document.map(), 1);
        if (again.maps.size() != maps.size()) {
            throw Error("it would hold {}", counted(std::ssize(again.maps), "map"));
        }
        for (std::size_t index = 0; index < maps.size(); ++index) {
            Map seen = maps[index];
            seen.level = with_paths_from(seen.level, source.neighbour(""));
            require_same_map(seen, again.maps[index], plan, again.original.bytes != nullptr);
        }
    } catch (const Error& error) {
        throw Error(
            "the file would not open again as it is here, so nothing was written: {}; :export "
            "keeps the level in another file",
            error.diagnostic().text);
    }
}

SavedFile write_and_verify(const Document& document, const SavePlan& plan, const Target& target) {
    const Format& format = *plan.format;
    Target output = target;
    output.options = document.for_output(target.options);
    SavedFile saved{std::make_shared<const std::string>(
        (plan.patch ? spliced : written_anew)(document, format, output))};
    if (plan.patch) {
        saved.options = document.options;
        saved.options.from = document.original.options.from;
    }
    if (saved.options.lines) {
        saved.options.lines->count = document.map().level.extent().height;
    }
    saved.options.xp_unicode = output.options.xp_unicode;
    if (format.capacity.level) {
        check_saved_size(saved.bytes->size());
        const Source source{
            .path = target.path,
            .text = *saved.bytes,
            .options = {.lines = saved.options.lines,
                        .parting = plan.patch ? saved.options.parting : std::nullopt,
                        .verbatim = saved.options.verbatim || !plan.patch,
                        .encoding = saved.options.encoding,
                        .xp_unicode = saved.options.xp_unicode},
            .progress = target.progress};
        if (!format.is_host()) {
            read_back(document, plan, source, saved.bytes);
        }
        if (const std::string advice = advice_on_opening(source, format); !advice.empty()) {
            saved.options.from = &format;
            if (!target.is_stream &&
                (target.path != document.path || document.options.from == nullptr)) {
                target.note(advice);
            }
        }
    }
    target.open(target.path)(*saved.bytes);
    return saved;
}

}  // namespace

SavePlan plan_save(const Document& document, const std::filesystem::path& path,
                   const WriteOptions& options) {
    const bool keeps_format =
        options.to != nullptr
            ? options.to == document.format
            : !document.path.empty() && extension_of(path) == extension_of(document.path);
    const Format& format = keeps_format ? *document.format : format_to_write(path, options);
    // Asking for our own format by name turns another program's JSON into ours.
    const bool reshaped = options.to == &native_format() && document.maps.size() == 1 &&
                          document.map().capacity != format.capacity;
    return {&format, document.original.bytes && document.format == &format &&
                         format.patch != nullptr && !reshaped};
}

std::string spliced_bytes(const Document& document) {
    const Target nowhere{
        .path = document.original.path,
        .options = document.for_output({}),
        .open = [](const std::filesystem::path&) { return [](std::string_view) {}; }};
    return (document.original.bytes ? spliced : written_anew)(document, *document.format, nowhere);
}

void require_same_cells(const Map& seen, const Map& read) {
    require_same_map(seen, read, {.patch = true}, true);
}

std::string unsaved_text(Document document) {
    for (Map& map : document.maps) {
        // The empty map of a new file has never been held by it, and might not be.
        map.level = map.is_unbounded && map.saved.extent().empty() ? map.opened : map.saved;
    }
    return spliced_bytes(document);
}

SavedFile write_document(const Document& document, const SavePlan& plan, const Target& target) {
    if (!plan.format->has_tiles || !uses_terrains(document.map().level)) {
        return write_and_verify(document, plan, target);
    }
    Document tiled = document;
    tiled.map().level = with_tiles_for(document.map().level, *plan.format, target);
    return write_and_verify(tiled, plan, target);
}

}  // namespace glyphmap
