#include "listeners/games/lost_meanings.hpp"

#include "glyphmap/base/text.hpp"
#include "glyphmap/base/unicode.hpp"

#include <algorithm>

namespace glyphmap {
namespace {

std::vector<HostNote> lines_around(const Host& host) {
    std::vector<HostNote> notes = host.notes;
    notes.insert(notes.end(), host.rules_below.begin(), host.rules_below.end());
    return notes;
}

std::string first_few(std::vector<std::string> parts, std::string_view separator) {
    constexpr std::size_t most = 8;
    if (parts.size() > most) {
        parts[most - 1] = fmt::format("{} more", parts.size() - most + 1);
        parts.resize(most);
    }
    return joined(parts, separator);
}

}  // namespace

std::vector<std::string> lost_meanings(const Level& piece, const GameData& data) {
    const auto& [layer, source] = data.hand.piece_source;
    const std::shared_ptr<const Host>& own = data.map().host;
    if (!source || !own || source == own || layer != piece.layers[0].identity) {
        return {};
    }
    const auto squeezed = [](const HostNote& note) { return replaced(note.text, " ", ""); };
    const std::vector<HostNote> here = lines_around(*own);
    std::vector<std::string> lines;
    std::u32string explained;
    for (const HostNote& note : lines_around(*source)) {
        if (std::ranges::any_of(note.glyphs,
                                [&](char32_t glyph) { return piece.count(glyph) > 0; }) &&
            std::ranges::count(here, squeezed(note), squeezed) == 0) {
            lines.push_back(note.text);
            explained += note.glyphs;
        }
    }
    std::vector<std::string> changed;
    for (const auto& [glyph, count] : piece.counts()) {
        const LegendEntry there = piece.legend.entry_for(glyph);
        const std::string name = data.level().legend.entry_for(glyph).name;
        if (there.name != name && !has_placeholder_name(there) &&
            explained.find(glyph) == std::u32string::npos) {
            changed.push_back(
                fmt::format("{} was {} and is {} here", glyph_label(glyph), there.name, name));
        }
    }
    std::vector<std::string> notes;
    if (!lines.empty()) {
        notes.push_back("where they came from, these glyphs rely on: " +
                        replaced(first_few(lines, " | "), "\\ | ", ""));
    }
    if (!changed.empty()) {
        notes.push_back(first_few(changed, ", "));
    }
    return notes;
}

}  // namespace glyphmap
