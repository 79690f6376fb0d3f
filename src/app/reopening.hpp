// Other versions of an open document's file.
#pragma once

#include "glyphmap/base/progress.hpp"
#include "glyphmap/document/document.hpp"

namespace glyphmap {

/// Whether the file now holds something else than the document last read or wrote.
bool changed_on_disk(const Document& document);

/// The document's file as it now is.
Document reopen_document(const Document& document, const Progress& progress);

/// A version of the document's file with other bytes than those that are on disk.
Document unsaved_version(const Document& document, std::string bytes, const Progress& progress);

/// The file as it now is, with the changes that the document has made around its maps. Where those
/// conflict with the file's, the document's are kept, and `text_conflicts` says where.
Document reopen_with_unsaved_text(const Document& document, const Progress& progress);

}  // namespace glyphmap
