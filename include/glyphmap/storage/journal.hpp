// The recovery journal: what has been applied to a document since it was opened or saved.
//
// It needs nothing else, even if the file has changed since. docs/architecture.md has its format.
#pragma once

#include "glyphmap/document/document.hpp"
#include "glyphmap/document/matching.hpp"
#include "glyphmap/storage/descriptor.hpp"

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace glyphmap {

/// How the file is read, in the words of the command line.
struct ReadingText {
    FlagTexts flags;
    std::string format;  ///< Empty if the journal does not tell.
};

/// One editor's journal, which it keeps locked for as long as it runs.
class Journal {
public:
    /// Creates it in `folder`, private to the user. It may go on from one that had some `changes`.
    /// Each function throws an `Error` if it fails.
    Journal(const std::filesystem::path& folder, const std::filesystem::path& file,
            ReadingText reading, int changes = 0);

    /// Hands a delta that was applied to a map to the kernel, where it outlives the program. The
    /// first for a map is written as all that is unsaved in it.
    void record(const Document& document, std::size_t map, const Delta& delta);
    /// Writes down a map that holds more than its file does even as it was saved.
    void keep(const Document& document, std::size_t map);
    /// Writes down the file's bytes with what has changed around the maps, which comes first.
    void keep_text(const Document& document, std::string_view bytes);

    int changes() const { return changes_; }
    /// Whether writing what is unsaved afresh is likely to take far less room.
    bool is_bloated() const;
    /// Whether someone has removed it, or its folder.
    bool is_gone() const;
    /// Gets what was recorded onto the disk, where it outlives the machine.
    void sync();
    bool needs_sync() const { return needs_sync_; }

    /// Without this, it is left behind to be recovered, unless nothing was recorded.
    void discard();
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

private:
    std::size_t append(const std::string& record);
    void begin(const Document& document);
    void start_map(const Document& document, std::size_t map, bool exceeds_file);

    std::filesystem::path path_;
    Descriptor file_;
    ReadingText reading_;
    std::set<std::size_t> started_;  ///< The maps that it holds.
    int changes_ = 0;
    std::size_t start_bytes_ = 0;
    std::size_t delta_bytes_ = 0;
    bool has_begun_ = false;
    bool needs_sync_ = false;
    bool is_listed_ = false;  ///< Its folder has been synced.
};

/// A file before and after its maps were added to, named, moved or deleted.
struct UnsavedText {
    std::string before;
    std::string after;
};

struct Recovery {
    std::filesystem::path file;  ///< Absolute; empty for a level without a name.
    ReadingText reading;
    std::optional<std::uint64_t> file_digest;  ///< None if there was no such file yet.
    /// Those that changed, by number: `name`, `level` and `saved` alone. Pictures are not loaded.
    std::map<std::size_t, Map> maps;
    /// Those whose `saved` is known to be just what the file held.
    std::set<std::size_t> saved_whole;
    /// Those of all the file's maps, if it had several and the journal tells.
    std::vector<MapMarks> marks;
    std::optional<UnsavedText> text;  ///< If it is set, the maps are those of this text.
    int changes = 0;

    bool has_entities = true;  ///< Before version 3, levels had none, though their files did.

    bool has_work() const { return !maps.empty() || text; }
};

/// Replays a journal up to its first record that is torn or damaged. Throws an `Error` if it is
/// no journal, or one of a newer release.
Recovery replay_journal(std::string_view bytes);

/// The same for records that are already out of their frames, the header first.
Recovery replay_records(std::span<const std::string_view> records, int version);

struct FoundJournal {
    std::filesystem::path path;
    bool in_use = false;
    std::filesystem::file_time_type written;
};

/// The journals in a folder, the newest first: those of one file, or with none all of them.
std::vector<FoundJournal> find_journals(const std::filesystem::path& folder,
                                        const std::optional<std::filesystem::path>& file);

/// The one name under which a file is known, however it was reached.
std::filesystem::path true_path(const std::filesystem::path& file);

}  // namespace glyphmap
