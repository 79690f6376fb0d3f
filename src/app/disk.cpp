#include "glyphmap/app/disk.hpp"

#include "glyphmap/formats/documents.hpp"
#include "glyphmap/formats/encoding.hpp"
#include "glyphmap/formats/formats.hpp"
#include "glyphmap/formats/json_legend.hpp"
#include "glyphmap/storage/atomic_file.hpp"
#include "glyphmap/storage/files.hpp"

#include <list>

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

/// Runs `work` on a JSON file that is not a level. A missing one is empty.
template <typename Work>
auto with_text_of(const fs::path& path, bool may_be_new, const Work& work) {
    const std::string bytes = may_be_new && !path_exists(path) ? "" : read_file(path);
    std::string unused;
    return work(decoded({.path = path, .text = bytes}, unused));
}

/// `--legend` wins over the file's own legend. A format without one takes the nearest legend file.
void apply_legend_files(Document& document) {
    const bool chosen = document.flags.contains("legend");
    if (chosen) {
        document.legend_path = flag_value(document.flags, "legend");
    } else if (std::ranges::any_of(document.maps,
                                   [](const Map& map) { return !map.capacity.legend; })) {
        document.legend_path = find_upwards(document.path.parent_path(), legend_file_name);
    }
    const Legend legend =
        document.legend_path.empty() ? Legend() : load_legend_file(document.legend_path);
    for (Map& map : document.maps) {
        if (chosen || !map.capacity.legend) {
            map.level.legend = merged(legend, map.level.legend);
        }
        settle(map);
    }
}

}  // namespace

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return a == b || fs::equivalent(a, b, ignored);
}

Document open_document(const fs::path& path, const Flags& flags, bool may_be_new,
                       const Progress& progress) {
    require_folder_of(path);
    const bool is_new = may_be_new && path != standard_stream && !path_exists(path);
    Document document =
        read_document({.path = path, .flags = flags, .load = read_file, .progress = progress},
                      is_new ? "" : read_file(path));
    apply_legend_files(document);
    try {
        document.current = flags.contains("map") ? find_map(document, flag_value(flags, "map")) : 0;
    } catch (const Error& error) {
        throw error.at({path});
    }
    if (path == standard_stream) {
        document.path.clear();
    }
    return document;
}

Document new_document(const Flags& flags) {
    const Format& format = format_named("json");
    Document document{.format = std::string(format.name), .flags = flags};
    document.map().capacity = format.capacity;
    apply_legend_files(document);
    return document;
}

std::vector<std::string> write_outputs(const fs::path& path, const Flags& flags,
                                       const Progress& progress,
                                       const std::function<void(const Target&)>& write) {
    std::list<AtomicFile> files;
    std::vector<std::string> notes;
    const auto open = [&](const fs::path& name) -> Sink {
        if (!flags.contains("force") && is_read_only(name)) {
            throw Error(Place{name},
                        "the file is read-only; make it writable, or choose another name");
        }
        return [&file = files.emplace_back(name)](std::string_view bytes) { file.write(bytes); };
    };
    try {
        write({path, flags, open, [&](std::string note) { notes.push_back(std::move(note)); },
               progress});
    } catch (const Error& error) {
        throw error.at({path});
    }
    std::ranges::for_each(files, &AtomicFile::sync);
    std::ranges::for_each(files, &AtomicFile::commit);
    return notes;
}

std::vector<std::string> export_to(const Level& level, const fs::path& path, const Flags& flags,
                                   const Progress& progress) {
    return write_outputs(path, flags, progress, [&](const Target& target) {
        export_level(level, format_to_write(path, flags), target);
    });
}

Legend load_legend_file(const fs::path& path) {
    return with_text_of(path, false, read_legend_file);
}

void save_legend_file(const fs::path& path, const Map& map) {
    const std::string text = with_text_of(path, true, [&](const Source& source) {
        return merged_legend_file(source, map.level.legend.entries());
    });
    write_outputs(path, {}, {}, [&](const Target& target) { target.open(path)(text); });
}

}  // namespace glyphmap
