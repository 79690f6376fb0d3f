// From bytes to a document and back, in any format.
#pragma once

#include "glyphmap/formats/format.hpp"

#include <memory>
#include <string>
#include <vector>

namespace glyphmap {

/// The document that `bytes` hold; `source.text` is ignored. Empty bytes are an empty level.
/// Call `settle` on its maps once the legend files have had their say.
Document read_document(Source source, std::string bytes);

/// Completes the legend, and takes the level as it now is for the level as opened.
void settle(Map& map);

struct SavePlan {
    const Format* format = nullptr;
    bool patch = false;  ///< Splice the bytes that the document was read from, or write anew.
};

/// A document keeps its format unless `--to` or another extension asks for a change.
SavePlan plan_save(const Document& document, const std::filesystem::path& path, const Flags& flags);

/// What saving the document would lose, in words: `a second layer`. The legend is not counted.
std::vector<std::string> losses(const Document& document, const SavePlan& plan);

void write_document(const Document& document, const SavePlan& plan, const Target& target);

/// Writes a level anew, or the one layer of it that `--layer` names.
void export_level(const Level& level, const Format& format, const Target& target);

/// The level as `--layer` and `--tile-size` leave it.
Level as_exported(const Level& level, const Flags& flags);

/// The first `most` bytes of an export, without the files that go with it.
std::string exported_text(const Level& level, const Format& format, const Flags& flags,
                          std::size_t most, const Progress& progress);

/// What to tell the user when a document's level is taken out of its file.
std::vector<std::string> export_warnings(const Document& document);

}  // namespace glyphmap
