#include "glyphmap/app/journals.hpp"

#include "app/journal_reading.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/document/shared_legend.hpp"
#include "glyphmap/files/losses.hpp"
#include "glyphmap/files/saving.hpp"
#include "glyphmap/game/message.hpp"
#include "glyphmap/listeners/files/recovery.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/folders.hpp"

#include <ranges>

namespace glyphmap {
namespace {

/// Whether a map holds something that its file does not, although it has been saved.
bool holds_more_than_its_file(const Map& map) {
    return !map.capacity.level || !losses(map, map.capacity).empty();
}

/// It has to hold in any folder that the journal is recovered from.
ReadingText reading_of(const Document& document) {
    Options options{document.options};
    for (auto* path : {&options.read.legend, &options.read.tileset}) {
        if (*path) {
            *path = true_path(**path);
        }
    }
    return {flag_texts(options), std::string(document.format->name)};
}

}  // namespace

template <typename Work>
void DocumentJournal::attempt(const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        // What was written before the fault is still worth recovering, until the next save.
        is_broken_ = true;
        if (!std::exchange(has_complained_, true)) {
            news_.push_back(
                warning(fmt::format("{}; unsaved changes will not survive a crash", error.what())));
        }
    }
}

void DocumentJournal::follow(const Outcome& outcome, const Document& document) {
    using enum Outcome::Milestone;
    if (outcome.milestone == opened || outcome.milestone == saved) {
        has_saved_ = outcome.milestone == saved;
        if (outcome.milestone == opened && !document.modified() && !has_unsaved_legend(document)) {
            discard();
            look_for_others(document);
        }
        start(document, 0);
    } else if (outcome.milestone == legend_saved) {
        start(document, journal_ ? journal_->changes() : 0);
    } else if (journal_ && !is_broken_ && !outcome.applied.empty()) {
        attempt([&] { journal_->record(document, document.current, outcome.applied); });
        if (journal_->is_gone()) {
            replace_if_lost(document);
        } else if (journal_->is_bloated()) {
            start(document, journal_->changes());
        }
    }
}

void DocumentJournal::replace_if_lost(const Document& document) {
    if (journal_ && !is_broken_ && journal_->is_gone()) {
        start(document, journal_->changes());
        if (!is_broken_) {
            news_.push_back(
                warning(fmt::format("the journal in {} was removed; it has been written again",
                                    state_folder().string())));
        }
    }
}

/// Unsaved work is never without a journal: the old one goes once the new one is on the disk.
void DocumentJournal::start(const Document& document, int changes) {
    const std::unique_ptr<Journal> previous = std::move(journal_);
    is_broken_ = false;
    bool has_work = false;
    attempt([&] {
        if (state_folder().empty()) {
            throw Error(
                "there is no folder for a journal, as neither HOME nor XDG_STATE_HOME is set");
        }
        journal_ =
            std::make_unique<Journal>(state_folder(), document.path, reading_of(document), changes);
    });
    if (document.text_history.modified() && !is_broken_) {
        has_work = true;
        attempt([&] { journal_->keep_text(document, unsaved_text(document)); });
    }
    for (std::size_t index = 0; index < document.maps.size(); ++index) {
        const Map& map = document.maps[index];
        const bool exceeds_file =
            !unsaved_entries(map).empty() || (has_saved_ && holds_more_than_its_file(map));
        has_work = has_work || exceeds_file || map.history.modified();
        if (!is_broken_ && exceeds_file) {
            attempt([&] { journal_->keep(document, index); });
        } else if (!is_broken_ && map.history.modified()) {
            attempt([&] { journal_->record(document, index, {}); });
        }
    }
    if (previous && (!has_work || sync())) {
        previous->discard();
    }
}

void DocumentJournal::look_for_others(const Document& document) {
    bool has_offered = false;
    for (const FoundJournal& found : find_journals(state_folder(), document.path)) {
        if (found.in_use && !document.path.empty()) {
            news_.push_back(
                warning(fmt::format("{} is also open in another glyphmap", document.title())));
        }
        if (found.in_use || has_offered) {
            continue;
        }
        std::string_view advice;
        try {
            const Recovery recovery = load_recovery(found.path);
            advice = "; glyphmap recover gets them back";
            UnsavedWork work = work_for(recovery, document);
            const auto is_in_doubt = [](const MapMatch& match) {
                return !match.candidates.empty();
            };
            has_offered = work.with_text || std::ranges::any_of(work.matches, is_in_doubt) ||
                          !recovered_levels(work, document).levels.empty();
            if (has_offered) {
                news_.push_back(offering_recovery(std::move(work), found.path));
            } else {
                std::error_code ignored;
                std::filesystem::remove(found.path, ignored);
            }
        } catch (const Error& error) {
            news_.push_back(warning(fmt::format("{}{}", error.what(), advice)));
        }
    }
}

bool DocumentJournal::sync() {
    if (needs_sync()) {
        attempt([&] { journal_->sync(); });
    }
    return journal_ && !is_broken_;
}

void DocumentJournal::discard() {
    if (journal_) {
        journal_->discard();
        journal_.reset();
    }
}

std::optional<Invocation> DocumentJournal::next_news() {
    if (news_.empty()) {
        return std::nullopt;
    }
    Invocation call = std::move(news_.front());
    news_.pop_front();
    return call;
}

std::optional<Invocation> news_of_journals_in(std::span<const std::filesystem::path> roots) {
    std::vector<std::string> files;
    for (const FoundJournal& found : find_journals(state_folder(), std::nullopt)) {
        try {
            const Recovery recovery =
                found.in_use ? Recovery() : replay_journal(read_file(found.path, {}, SIZE_MAX));
            for (const std::filesystem::path& root : recovery.has_work() ? roots : roots.first(0)) {
                const std::filesystem::path below =
                    recovery.file.lexically_relative(true_path(root));
                const std::string file = (below == "." ? root : root / below).lexically_normal();
                if (!below.empty() && *below.begin() != ".." &&
                    std::ranges::count(files, file) == 0) {
                    files.push_back(file);
                }
            }
        } catch (const Error&) {
            continue;  // Opening its file says what is wrong with it.
        }
    }
    if (files.empty()) {
        return std::nullopt;
    }
    return warning(fmt::format("{} {} changes that were never saved; open {} to recover them",
                               listed(files, "and"), files.size() > 1 ? "have" : "has",
                               files.size() > 1 ? "each" : "it"));
}

void Journals::follow(const Outcome& outcome, const GameData& data) {
    // A closed document's goes first, or opening its file again would find it in use.
    for (auto each = journals_.begin();
         outcome.milestone == Outcome::Milestone::opened && each != journals_.end();) {
        if (data.is_open(each->first)) {
            ++each;
        } else {
            each->second.discard();
            each = journals_.erase(each);
        }
    }
    journals_[outcome.document].follow(outcome, data.document(outcome.document));
}

void Journals::replace_lost(const GameData& data) {
    for (const OpenDocument& open : data.documents) {
        of(open.document).replace_if_lost(open.document);
    }
}

bool Journals::need_sync() const {
    return std::ranges::any_of(std::views::values(journals_), &DocumentJournal::needs_sync);
}

void Journals::sync() {
    std::ranges::for_each(std::views::values(journals_), &DocumentJournal::sync);
}

void Journals::discard() {
    std::ranges::for_each(std::views::values(journals_), &DocumentJournal::discard);
}

}  // namespace glyphmap
