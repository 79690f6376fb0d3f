#include "glyphmap/app/file_changes.hpp"

#include "app/reopening.hpp"
#include "glyphmap/listeners/files/outside_changes.hpp"
#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/journal.hpp"
#include "glyphmap/storage/records.hpp"

namespace glyphmap {

void FileChanges::follow(const Outcome& outcome, const GameData& data) {
    using enum Outcome::Milestone;
    if (outcome.milestone != opened && outcome.milestone != saved) {
        return;
    }
    Watched& file = watched_[outcome.document];
    file.path = true_path(data.document(outcome.document).path);
    file.reported_version.reset();

    std::erase_if(watched_, [&](const auto& each) { return !data.is_open(each.first); });
    Watcher::Files paths;
    for (const auto& [document, each] : watched_) {
        paths.insert(each.path);
    }
    paths.erase("");
    watcher_.watch(paths);
}

void FileChanges::listen() {
    const Watcher::Files written = watcher_.take_news();
    for (auto& [document, file] : watched_) {
        file.was_written = file.was_written || written.contains(file.path);
    }
}

std::optional<Invocation> FileChanges::next_news(const Document& document) {
    Watched& file = watched_[document.identity];
    try {
        if (!std::exchange(file.was_written, false) || !changed_on_disk(document)) {
            return std::nullopt;
        }
        // One save can be several events, and the user is asked about each version only once.
        const std::uint64_t version = digest_of(read_file(document.path));
        if (std::exchange(file.reported_version, version) == version) {
            return std::nullopt;
        }
        return continuing(file_changed);
    } catch (const Error& error) {
        return warning(error.what());
    }
}

}  // namespace glyphmap
