// Keeps a journal for each open document, and looks for those that other editors have left.
#pragma once

#include "glyphmap/game/game_data.hpp"
#include "glyphmap/game/outcome.hpp"
#include "glyphmap/storage/journal.hpp"

#include <deque>

namespace glyphmap {

/// One document's journal, which is begun again at each milestone.
class DocumentJournal {
public:
    /// Follows each step of the game that is about this document.
    void follow(const Outcome& outcome, const Document& document);

    /// Writes the journal again if it has been removed, and says so.
    void replace_if_lost(const Document& document);

    bool needs_sync() const { return journal_ && journal_->needs_sync(); }
    /// Returns whether every change is now on the disk.
    bool sync();

    /// For when the user has saved or dropped the changes.
    void discard();

    /// The next thing to tell the user.
    std::optional<Invocation> next_news();

private:
    void start(const Document& document, int changes);
    void look_for_others(const Document& document);
    template <typename Work>
    void attempt(const Work& work);

    std::unique_ptr<Journal> journal_;
    bool has_saved_ = false;  ///< Since the document was opened.
    bool is_broken_ = false;
    bool has_complained_ = false;
    std::deque<Invocation> news_;
};

/// What tells of the files in a project that have changes to recover, if any have.
std::optional<Invocation> news_of_journals_in(std::span<const std::filesystem::path> roots);

class Journals {
public:
    /// Follows each step of the game.
    void follow(const Outcome& outcome, const GameData& data);

    DocumentJournal& of(const Document& document) { return journals_[document.identity]; }

    /// Each of these is for all the journals.
    void replace_lost(const GameData& data);
    bool need_sync() const;
    void sync();
    void discard();

private:
    std::map<Identity, DocumentJournal> journals_;
};

}  // namespace glyphmap
