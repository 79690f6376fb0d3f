// Gives a document another text as a step in its history, and moves through those steps.
#pragma once

#include "glyphmap/document/document.hpp"

namespace glyphmap {

/// For each map of a new text, the one that it goes on from. None for a new one.
using MapOrigins = std::vector<const Map*>;

/// `fresh` is the new text as `read_likewise` gives it, with its current map set. The maps keep
/// their levels, histories and identities.
Document with_text_step(const Document& document, Document fresh, const MapOrigins& origins,
                        std::string label);

/// The same for a text that was changed by hand, starting from the one that saving would write. A
/// map whose cells were changed there gets a step of its own.
Document with_edited_text(const Document& document, std::string bytes, std::string label);

/// Whether undo, or redo, is to take a step of the text's history and not one of the current map's.
/// The later one is undone first, and a new map is not taken away while it has steps of its own.
bool undoes_text(const Document& document);
bool redoes_text(const Document& document);

Document with_text_undone(Document document);
Document with_text_redone(Document document);

/// The document with what its glyphs mean in `fresh`: the same text, read with other data of its
/// game.
Document with_meanings_of(Document document, Document fresh);

}  // namespace glyphmap
