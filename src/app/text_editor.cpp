#include "app/text_editor.hpp"

#include "app/reopening.hpp"
#include "glyphmap/base/environment.hpp"
#include "glyphmap/document/matching.hpp"
#include "glyphmap/files/locator.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/storage/descriptor.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/folders.hpp"

#include <fcntl.h>

namespace glyphmap {
namespace {

/// As git does, it leaves the variable to the shell, so that it may have arguments.
std::string editor_command() {
    const std::string editor =
        environment("VISUAL").empty() ? environment("EDITOR") : environment("VISUAL");
    return fmt::format(R"({} "+$GLYPHMAP_LINE" "$GLYPHMAP_FILE")", editor.empty() ? "vi" : editor);
}

int line_about(const Document& document, std::size_t map, char32_t glyph) {
    const int header = std::max(Locator(document).header_of(map).line, 1);
    const std::shared_ptr<const Host>& host = document.maps[map].host;
    for (const HostNote& note : host ? host->notes : std::span<const HostNote>()) {
        if (note.glyphs.find(glyph) != std::u32string::npos) {
            return header + note.line;
        }
    }
    return header;
}

/// The line of an entity in another version of its map, which has it as it is now or as it was
/// saved.
std::optional<int> line_of_entity(Identity identity, const Map& map, const Map& version) {
    for (const Level* level : {&map.level, &map.saved}) {
        const auto position = level->entities.position_of(identity);
        const auto same = position ? std::ranges::find(version.level.entities,
                                                       moved(level->entities[*position],
                                                             Point{} - level->extent().top_left()))
                                   : version.level.entities.end();
        if (same != version.level.entities.end() && same->origin.line > 0) {
            return same->origin.line;
        }
    }
    return std::nullopt;
}

/// The line in the bytes that the editor gets. Where they cannot be read, the one that it once was.
int line_in(const std::string& bytes, const Document& document, const EditText& effect) {
    try {
        const Document version = read_likewise(document, bytes);
        if (const auto map = match_maps(document.maps, version.maps)[document.current].sure) {
            const auto own =
                effect.entity ? line_of_entity(*effect.entity, document.map(), version.maps[*map])
                              : std::nullopt;
            return own.value_or(line_about(version, *map, effect.glyph));
        }
    } catch (const Error&) {
        // Mending that is what the editor is for.
    }
    return line_about(document, document.current, effect.glyph);
}

/// It lies beside the journals, so that what is typed into it outlives a crash.
std::filesystem::path new_draft(const Document& document) {
    const std::filesystem::path folder =
        state_folder().empty() ? std::filesystem::temp_directory_path() : state_folder();
    const std::string ending = "-" + document.original.path.filename().native();
    make_folders(folder);
    std::string name = folder / ("draft-XXXXXX" + ending);
    const Descriptor file(::mkostemps(name.data(), static_cast<int>(ending.size()), O_CLOEXEC));
    if (!file || !file.write_all(spliced_bytes(document))) {
        throw system_failure(name, "write");
    }
    return name;
}

}  // namespace

EditText::Edited edit_text(const EditText& effect, const GameData& data,
                           const AttachedRunner& run) {
    const Document& document = data.document();
    const bool needs_draft =
        effect.draft.empty() && (document.text_history.modified() || !path_exists(document.path));
    const std::filesystem::path draft = needs_draft ? new_draft(document) : effect.draft;
    const std::filesystem::path file = draft.empty() ? document.path : draft;
    const std::string before = read_file(file);
    const RunShell::Ended ended =
        run(editor_command(), {file, data.map().name, data.view.cursor,
                               effect.line > 0 ? effect.line : line_in(before, document, effect)});
    std::string after = read_file(file);
    if (needs_draft && after == before) {
        std::filesystem::remove(draft);
    }
    if (!ended.failure.empty() && after == before) {
        throw Error("the text editor {}; VISUAL or EDITOR names the one to use", ended.failure);
    }
    if (draft.empty()) {
        return {changed_on_disk(document)};
    }
    const bool has_changed = !needs_draft || after != before;
    return {has_changed, draft, std::move(after)};
}

}  // namespace glyphmap
