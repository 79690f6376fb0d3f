// The recovery journal: what has been applied to a document since it was opened or saved.
//
// The file begins with the line `glyphmap journal 1`. Each record after that is its length, its
// bytes and their digest. The first is the header; then, for each map that changes, its level as
// it was, and its deltas. So a journal needs nothing else, even if the file has changed since.
#pragma once

#include "glyphmap/level/document.hpp"
#include "glyphmap/storage/descriptor.hpp"

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace glyphmap {

/// One editor's journal, which it keeps locked for as long as it runs.
class Journal {
public:
    /// Creates it in `folder`, private to the user, with what is unsaved already.
    /// Each function throws an `Error` if it fails.
    Journal(const std::filesystem::path& folder, const Document& document);

    /// Hands a delta that was applied to a map to the kernel, where it outlives the program.
    void record(std::size_t map, const Delta& delta);
    /// Gets what was recorded onto the disk, where it outlives the machine.
    void sync();
    bool needs_sync() const { return needs_sync_; }

    /// Without this, it is left behind to be recovered, unless nothing was recorded.
    void discard();
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

private:
    void append(const std::string& record);

    std::filesystem::path path_;
    Descriptor file_;
    /// Until the first change, which is when the header and a map's level are written.
    std::optional<Document> unwritten_;
    struct Start {
        std::string name;
        Level level;
    };
    std::map<std::size_t, Start> starts_;
    bool needs_sync_ = false;
    bool is_listed_ = false;  ///< Its folder has been synced.
};

struct Recovery {
    std::filesystem::path file;  ///< Absolute; empty for a level without a name.
    Flags flags;
    std::optional<std::uint64_t> file_digest;  ///< None if there was no such file yet.
    /// Those that changed, by number: `name`, `level` and `saved` alone. Pictures are not loaded.
    std::map<std::size_t, Map> maps;
    int changes = 0;
};

/// Replays a journal up to its first record that is torn or damaged. Throws an `Error` if it is
/// no journal, or one of a newer release.
Recovery replay_journal(std::string_view bytes);

/// The same for records that are already out of their frames, the header first.
Recovery replay_records(std::span<const std::string_view> records);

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
