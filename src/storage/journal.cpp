#include "glyphmap/storage/journal.hpp"

#include "glyphmap/storage/files.hpp"
#include "glyphmap/storage/records.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cstdlib>

namespace glyphmap {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view journal_mark = "glyphmap journal ";
constexpr std::string_view journal_version = "1\n";
constexpr std::string_view journal_extension = ".journal";

enum class RecordKind { start = 0, delta = 1 };

std::string journal_prefix(const fs::path& file) {
    return fmt::format("{:016x}-", digest_of(true_path(file).native()));
}

RecordWriter record_about(std::size_t map, RecordKind kind) {
    RecordWriter record;
    record.number(static_cast<std::int64_t>(map));
    record.number(static_cast<int>(kind));
    return record;
}

std::string header_of(const Document& document) {
    RecordWriter header;
    header.text(true_path(document.path).native());
    header.number(std::ssize(document.flags));
    for (const auto& [name, value] : document.flags) {
        header.text(name);
        header.text(name == "legend" || name == "tileset" ? true_path(value).native() : value);
    }
    header.flag(document.on_disk != nullptr);
    header.number(document.on_disk ? static_cast<std::int64_t>(digest_of(*document.on_disk)) : 0);
    return header.bytes();
}

void read_header(RecordReader header, Recovery& recovery) {
    recovery.file = header.text();
    for (int left = header.count(); left > 0; --left) {
        const std::string name(header.text());
        recovery.flags[name] = header.text();
    }
    const bool existed = header.flag();
    const auto digest = static_cast<std::uint64_t>(header.number());
    recovery.file_digest = existed ? std::optional(digest) : std::nullopt;
}

void replay_record(RecordReader record, Recovery& recovery) {
    const std::size_t map = record.number(0, INT32_MAX);
    if (record.number(0, 1) == static_cast<int>(RecordKind::start)) {
        Map& start = recovery.maps[map];
        start.level = start.saved = record.level();
        start.name = record.at_end() ? "" : record.text();
    } else if (const auto found = recovery.maps.find(map); found != recovery.maps.end()) {
        record.apply_delta_to(found->second.level);
        ++recovery.changes;
    }
}

}  // namespace

fs::path true_path(const fs::path& file) {
    std::error_code failure;
    const fs::path resolved =
        file.empty() ? file : fs::weakly_canonical(fs::absolute(file), failure);
    return failure ? fs::absolute(file) : resolved;
}

Journal::Journal(const fs::path& folder, const Document& document)
    : unwritten_(Document{.path = document.path,
                          .flags = document.flags_to_reopen(),
                          .on_disk = document.on_disk}) {
    make_folders(folder);
    std::string name =
        folder / fmt::format("{}XXXXXX{}", journal_prefix(document.path), journal_extension);
    file_ = Descriptor(::mkostemps(name.data(), journal_extension.size(), O_CLOEXEC));
    if (!file_) {
        throw system_failure(folder, "write a journal");
    }
    path_ = name;
    ::flock(file_.number(), LOCK_EX);  // Where there are no locks, a second editor is not told.
    for (std::size_t index = 0; index < document.maps.size(); ++index) {
        const Map& map = document.maps[index];
        starts_[index] = {map.name, map.history.modified() ? map.saved : map.level};
        if (map.history.modified()) {
            record(index, level_difference(map.saved, map.level));
        }
    }
}

Journal::~Journal() {
    if (unwritten_) {
        discard();
    }
}

void Journal::append(const std::string& record) {
    RecordWriter framed;
    framed.text(record);
    framed.number(static_cast<std::int64_t>(digest_of(record)));
    needs_sync_ = true;
    if (!file_.write_all(framed.bytes())) {
        throw system_failure(path_, "write");
    }
}

void Journal::record(std::size_t map, const Delta& delta) {
    if (unwritten_) {
        if (!file_.write_all(fmt::format("{}{}", journal_mark, journal_version))) {
            throw system_failure(path_, "write");
        }
        append(header_of(*unwritten_));
        unwritten_.reset();
    }
    if (const auto start = starts_.extract(map)) {
        RecordWriter record = record_about(map, RecordKind::start);
        record.level(start.mapped().level);
        record.text(start.mapped().name);
        append(record.bytes());
    }
    RecordWriter record = record_about(map, RecordKind::delta);
    record.delta(delta);
    append(record.bytes());
}

void Journal::sync() {
    needs_sync_ = false;
    if (::fdatasync(file_.number()) != 0) {
        throw system_failure(path_, "write");
    }
    if (!std::exchange(is_listed_, true)) {
        sync_folder(path_.parent_path());
    }
}

void Journal::discard() {
    ::unlink(path_.c_str());
}

Recovery replay_journal(std::string_view bytes) {
    const std::string opening = fmt::format("{}{}", journal_mark, journal_version);
    if (!bytes.starts_with(opening) && !opening.starts_with(bytes)) {
        throw Error("{}",
                    bytes.starts_with(journal_mark)
                        ? "this journal was made by a newer release; upgrade glyphmap to recover it"
                        : "this is not a journal");
    }
    std::vector<std::string_view> records;
    try {
        for (RecordReader file(bytes.substr(std::min(opening.size(), bytes.size())));;) {
            const std::string_view record = file.text();
            if (static_cast<std::uint64_t>(file.number()) != digest_of(record)) {
                break;
            }
            records.push_back(record);
        }
    } catch (const Error&) {
        // The end of the file, or a record that was being written when the editor died.
    }
    return replay_records(records);
}

Recovery replay_records(std::span<const std::string_view> records) {
    Recovery recovery;
    for (std::size_t index = 0; index < records.size(); ++index) {
        try {
            (index == 0 ? read_header : replay_record)(RecordReader(records[index]), recovery);
        } catch (const Error&) {
            return replay_records(
                records.first(index));  // Without the half of it that was applied.
        }
    }
    return recovery;
}

std::vector<FoundJournal> find_journals(const fs::path& folder,
                                        const std::optional<fs::path>& file) {
    const std::string prefix = file ? journal_prefix(*file) : "";
    std::vector<FoundJournal> found;
    for (const std::string& name :
         folder.empty() ? std::vector<std::string>() : folder_entries(folder)) {
        if (!name.starts_with(prefix) || !name.ends_with(journal_extension)) {
            continue;
        }
        std::error_code ignored;
        if (const Descriptor journal(::open((folder / name).c_str(), O_RDONLY | O_CLOEXEC));
            journal) {
            found.push_back(
                {folder / name,
                 ::flock(journal.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK,
                 fs::last_write_time(folder / name, ignored)});
        }
    }
    std::ranges::sort(found, std::greater(), &FoundJournal::written);
    return found;
}

}  // namespace glyphmap
