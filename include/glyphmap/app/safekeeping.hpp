// Keeps an open document safe: journals its changes, and notices other editors and outside changes.
#pragma once

#include "glyphmap/game/game.hpp"
#include "glyphmap/storage/journal.hpp"
#include "glyphmap/storage/watcher.hpp"

#include <deque>
#include <optional>
#include <vector>

namespace glyphmap {

/// What it has to tell the game comes back as invocations.
class Safekeeping {
public:
    /// Follows each step of the game.
    void follow(const Outcome& outcome, const GameData& data);

    bool needs_sync() const { return journal_ && journal_->needs_sync(); }
    /// Returns whether every change is now on the disk.
    bool sync();
    /// On a clean exit.
    void finish();

    int watched_descriptor() const { return watcher_.descriptor(); }
    void read_watcher() { file_was_written_ = watcher_.take_news() || file_was_written_; }

    /// The next thing to tell the game, once the user is not in the middle of anything.
    std::optional<Invocation> next_news(const Document& document);

private:
    void start_journal(const Document& document);
    void look_for_journals(const Document& document);
    template <typename Work>
    void with_journal(const Work& work);

    std::unique_ptr<Journal> journal_;
    bool is_broken_ = false;
    bool has_complained_ = false;
    Watcher watcher_;
    bool file_was_written_ = false;
    std::optional<std::uint64_t> reported_version_;
    std::deque<Invocation> news_;
};

/// A journal's changes, with their pictures loaded.
Recovery load_recovery(const std::filesystem::path& journal);

/// The levels that a journal gives the maps of a document, where they differ. In a host file that
/// has changed since, both changes are kept if they can be. Throws an `Error` if a map is gone.
RecoveryOffer offer_from(const Recovery& recovery, const Document& document);

/// Whether the file is no longer what the journal's changes were made to.
bool file_has_changed(const Recovery& recovery);

}  // namespace glyphmap
