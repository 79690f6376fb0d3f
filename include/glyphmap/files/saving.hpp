// From a document to the bytes of its file, which are read back before they are written.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

struct SavePlan {
    const Format* format = nullptr;
    bool patch = false;  ///< Splice the bytes that the document was read from, or write anew.
};

/// A document keeps its format unless `--to` or another extension asks for a change.
SavePlan plan_save(const Document& document, const std::filesystem::path& path,
                   const WriteOptions& options);

struct SavedFile {
    std::shared_ptr<const std::string> bytes;
    ReadOptions options;  ///< Those that read it.
};

/// The document's own bytes with its changes spliced in, without any file that goes with it.
std::string spliced_bytes(const Document& document);

/// Throws an `Error` that names the first difference between a map and what its file reads as,
/// apart from those that the file has no place for.
void require_same_cells(const Map& seen, const Map& read);

/// The same with what has changed around the maps, and each map as the file last held it.
std::string unsaved_text(Document document);

/// Throws an `Error` that names the cause, and writes nothing, unless the file would open again as
/// what is seen, less the `losses` that are known.
SavedFile write_document(const Document& document, const SavePlan& plan, const Target& target);

}  // namespace glyphmap
