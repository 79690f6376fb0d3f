#include "glyphmap/app/safekeeping.hpp"

#include "glyphmap/app/disk.hpp"
#include "glyphmap/formats/documents.hpp"
#include "glyphmap/image/tiles.hpp"
#include "glyphmap/level/merge.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/folders.hpp"
#include "glyphmap/storage/records.hpp"

namespace glyphmap {

namespace {

/// Whether the level holds something that its file, just saved, does not.
bool holds_more_than_its_file(const Document& document) {
    return !unsaved_entries(document.map()).empty() ||
           !losses(document, plan_save(document, document.path, {})).empty();
}

}  // namespace

Recovery load_recovery(const std::filesystem::path& journal) {
    try {
        Recovery recovery = replay_journal(read_whole_file(journal, SIZE_MAX));
        for (auto& [index, map] : recovery.maps) {
            for (Tileset& tileset : map.level.tilesets) {
                load_pictures(tileset, read_file);
            }
        }
        return recovery;
    } catch (const Error& error) {
        throw error.at({journal});
    }
}

bool file_has_changed(const Recovery& recovery) {
    const bool exists = !recovery.file.empty() && path_exists(recovery.file);
    return (exists ? std::optional(digest_of(read_file(recovery.file))) : std::nullopt) !=
           recovery.file_digest;
}

RecoveryOffer offer_from(const Recovery& recovery, const Document& document) {
    const bool has_changed = file_has_changed(recovery);
    const bool merges = has_changed && document.map().host;
    if (!has_changed &&
        flag_value(recovery.flags, "lines") != flag_value(document.flags, "lines")) {
        throw Error(
            Place{document.path},
            "there are unsaved changes to other lines of it; glyphmap recover gets them back");
    }
    std::vector<Map> old;
    std::vector<std::optional<std::size_t>> places;
    for (const auto& [index, map] : recovery.maps) {
        old.push_back(map);
        places.push_back(index < document.maps.size() && map.name == document.maps[index].name
                             ? std::optional(index)
                             : std::nullopt);
    }
    places = has_changed ? match_maps(old, document.maps) : places;
    RecoveryOffer offer{.changes = recovery.changes};
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (!places[index]) {
            throw Error(Place{document.path},
                        "there are unsaved changes to maps that it no longer has; glyphmap recover "
                        "gets them back");
        }
        const Level& present = document.maps[*places[index]].level;
        const auto both =
            merges ? merged_level(old[index].saved, old[index].level, present) : std::nullopt;
        offer.is_stale = offer.is_stale || (has_changed && !both);
        if (const Level& level = both ? *both : old[index].level; level != present) {
            offer.levels[*places[index]] = level;
        }
    }
    return offer;
}

template <typename Work>
void Safekeeping::with_journal(const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        // What was written before the fault is still worth recovering, until the next save.
        is_broken_ = true;
        if (!std::exchange(has_complained_, true)) {
            news_.push_back(
                {"warn",
                 {fmt::format("{}; unsaved changes will not survive a crash", error.what())}});
        }
    }
}

void Safekeeping::follow(const Outcome& outcome, const GameData& data) {
    const Document& document = data.document;
    if (outcome.milestone != Outcome::Milestone::none) {
        // After a merge there is unsaved work, which is never without a journal.
        const std::unique_ptr<Journal> previous =
            document.modified() ? std::move(journal_) : nullptr;
        finish();
        if (outcome.milestone == Outcome::Milestone::opened && !previous) {
            look_for_journals(document);
        }
        reported_version_.reset();
        start_journal(document);
        if (previous && sync()) {
            previous->discard();
        }
        watcher_.watch(true_path(document.path));
    }
    const bool must_keep =
        outcome.milestone == Outcome::Milestone::saved && holds_more_than_its_file(document);
    if (journal_ && !is_broken_ && (!outcome.applied.empty() || must_keep)) {
        with_journal([&] { journal_->record(document.current, outcome.applied); });
    }
}

void Safekeeping::start_journal(const Document& document) {
    is_broken_ = false;
    with_journal([&] {
        if (state_folder().empty()) {
            throw Error(
                "there is no folder for a journal, as neither HOME nor XDG_STATE_HOME is set");
        }
        journal_ = std::make_unique<Journal>(state_folder(), document);
    });
}

void Safekeeping::look_for_journals(const Document& document) {
    bool has_offered = false;
    for (const FoundJournal& found : find_journals(state_folder(), document.path)) {
        if (found.in_use && !document.path.empty()) {
            news_.push_back(
                {"warn", {fmt::format("{} is also open in another glyphmap", document.title())}});
        }
        if (found.in_use || has_offered) {
            continue;
        }
        try {
            auto offer = std::make_shared<const RecoveryOffer>(
                offer_from(load_recovery(found.path), document));
            has_offered = !offer->levels.empty();
            if (has_offered) {
                news_.push_back({.name = "recovery-found",
                                 .arguments = {found.path},
                                 .payload = std::move(offer)});
            } else {
                std::error_code ignored;
                std::filesystem::remove(found.path, ignored);
            }
        } catch (const Error& error) {
            news_.push_back({"warn", {error.what()}});
        }
    }
}

bool Safekeeping::sync() {
    if (needs_sync()) {
        with_journal([&] { journal_->sync(); });
    }
    return journal_ && !is_broken_;
}

void Safekeeping::finish() {
    if (journal_) {
        journal_->discard();
        journal_.reset();
    }
}

std::optional<Invocation> Safekeeping::next_news(const Document& document) {
    if (!news_.empty()) {
        Invocation call = std::move(news_.front());
        news_.pop_front();
        return call;
    }
    try {
        if (!std::exchange(file_was_written_, false) || !changed_on_disk(document)) {
            return std::nullopt;
        }
        // One save can be several events, and the user is asked about each version only once.
        const std::uint64_t version = digest_of(read_file(document.path));
        return std::exchange(reported_version_, version) != version
                   ? std::optional(Invocation{"file-changed"})
                   : std::nullopt;
    } catch (const Error& error) {
        return Invocation{"warn", {error.what()}};
    }
}

}  // namespace glyphmap
