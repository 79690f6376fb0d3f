// From bytes to a document, in any format.
#pragma once

#include "glyphmap/formats/format.hpp"

namespace glyphmap {

/// The document that `bytes` hold; `source.text` is ignored. Empty bytes are an empty level.
/// Call `take_as_opened` on its maps once the legend files have had their say.
Document read_document(Source source, std::shared_ptr<const std::string> bytes);
Document read_document(Source source, std::string bytes);

/// Other bytes as the document's own were read, with its legend file. No other file is loaded.
Document read_likewise(const Document& document, std::string bytes);

/// A host file that is yet to be made, with one map that is empty and can grow.
Document new_host_document(Source source, const Format& format);

/// Lays the document's legend file over the legends of its maps, where it has a say, and takes them
/// as opened.
void take_legend_file(Document& document);

/// An empty level without a name.
Document blank_document();

/// Completes the legend, and takes the level as it now is for the level as opened.
void take_as_opened(Map& map);

/// UTF-8 text in the encoding of the document's file.
std::string bytes_of(const Document& document, std::string text);

/// The bytes that the document was read from, in UTF-8 if they are text. Converted text is kept in
/// `storage`.
Source source_of(const Document& document, std::string& storage);

}  // namespace glyphmap
