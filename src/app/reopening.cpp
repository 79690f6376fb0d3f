#include "app/reopening.hpp"

#include "app/disk.hpp"
#include "app/git.hpp"
#include "glyphmap/files/format_table.hpp"
#include "glyphmap/files/saving.hpp"
#include "glyphmap/storage/files.hpp"

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

/// Those that read the file as the document was read.
ReadOptions options_to_reread(const Document& document) {
    ReadOptions options = document.options;
    options.wanted_maps = document.lasting_names();
    // Our own files are told from other JSON by their content, which may have changed.
    if (options.from == nullptr && document.format != &native_format()) {
        options.from = document.format;
    }
    return options;
}

}  // namespace

Document unsaved_version(const Document& document, std::string bytes, const Progress& progress) {
    Document version =
        document_from(document.original.path, options_to_reread(document),
                      std::make_shared<const std::string>(std::move(bytes)), progress);
    version.path = document.path;
    version.on_disk = document.on_disk;
    version.text_history.mark_new();
    return version;
}

Document reopen_with_unsaved_text(const Document& document, const Progress& progress) {
    Document file = reopen_document(document, progress);
    if (!document.text_history.modified()) {
        return file;
    }
    Document like = file;
    like.original.options.wanted_maps = document.lasting_names();
    MergedFile merged =
        merged_with_text(like, document.on_disk ? *document.on_disk : "", unsaved_text(document));
    Document version = unsaved_version(document, std::move(merged.bytes), progress);
    version.on_disk = file.on_disk;
    for (const Conflict& conflict : merged.conflicts) {
        version.text_conflicts.push_back({{document.path, conflict.line}, conflict.text});
    }
    return version;
}

Document reopen_document(const Document& document, const Progress& progress) {
    ReadOptions options = options_to_reread(document);
    if (options.lines && document.on_disk) {
        options.lines =
            relocated(*options.lines, *document.on_disk, read_file(document.path, progress));
    }
    return open_document(document.path, options, false, progress);
}

bool changed_on_disk(const Document& document) {
    std::error_code ignored;
    return fs::is_regular_file(document.path, ignored) &&
           (!document.on_disk ||
            fs::file_size(document.path, ignored) != document.on_disk->size() ||
            read_file(document.path) != *document.on_disk);
}

}  // namespace glyphmap
