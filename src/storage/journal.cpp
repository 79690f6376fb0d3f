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

constexpr std::string_view journal_extension = ".journal";

enum class RecordKind { start = 0, delta = 1, text = 2 };

std::string opening_line(int version) {
    return fmt::format("{}{}\n", journal_mark, version);
}

std::string journal_prefix(const fs::path& file) {
    return fmt::format("{:016x}-", digest_of(true_path(file).native()));
}

RecordWriter record_about(std::size_t map, RecordKind kind) {
    RecordWriter record;
    record.number(static_cast<std::int64_t>(map));
    record.number(static_cast<int>(kind));
    return record;
}

std::string header_of(const Document& document, const ReadingText& reading, int changes) {
    RecordWriter header;
    header.text(true_path(document.path).native());
    header.number(std::ssize(reading.flags));
    for (const auto& [name, value] : reading.flags) {
        header.text(name);
        header.text(value);
    }
    header.flag(document.on_disk != nullptr);
    header.number(document.on_disk ? static_cast<std::int64_t>(digest_of(*document.on_disk)) : 0);
    header.text(reading.format);
    header.number(changes);
    const auto all = document.maps.size() > 1 ? marks_of(document.maps) : std::vector<MapMarks>();
    header.number(std::ssize(all));
    for (const MapMarks& marks : all) {
        header.text(marks.name);
        header.text(marks.notes);
        header.number(std::ssize(marks.rows));
        for (const std::string& row : marks.rows) {
            header.text(row);
        }
    }
    return header.bytes();
}

void read_header(RecordReader header, Recovery& recovery) {
    recovery.file = header.text();
    for (int left = header.count(); left > 0; --left) {
        const std::string name(header.text());
        recovery.reading.flags.emplace_back(name, header.text());
    }
    const bool existed = header.flag();
    const auto digest = static_cast<std::uint64_t>(header.number());
    recovery.file_digest = existed ? std::optional(digest) : std::nullopt;
    if (header.at_end()) {
        return;
    }
    recovery.reading.format = header.text();
    recovery.changes = header.number(0, INT32_MAX / 2);
    for (int left = header.count(); left > 0; --left) {
        MapMarks& marks = recovery.marks.emplace_back(
            MapMarks{std::string(header.text()), std::string(header.text())});
        for (int rows = header.count(); rows > 0; --rows) {
            marks.rows.emplace_back(header.text());
        }
    }
}

void replay_record(RecordReader record, Recovery& recovery) {
    const std::size_t map =
        record.number(0, recovery.marks.empty() ? INT32_MAX : std::ssize(recovery.marks) - 1);
    const auto kind = static_cast<RecordKind>(record.number(0, static_cast<int>(RecordKind::text)));
    if (kind == RecordKind::text) {
        recovery.text = {std::string(record.text()), std::string(record.text())};
        ++recovery.changes;
    } else if (kind == RecordKind::start) {
        Map& start = recovery.maps[map];
        start.level = start.saved = record.level();
        start.level.folder = recovery.file.parent_path();
        start.name = record.at_end() ? "" : record.text();
        if (!record.at_end() && !record.flag()) {
            recovery.saved_whole.insert(map);
        }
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

Journal::Journal(const fs::path& folder, const fs::path& file, ReadingText reading, int changes)
    : reading_(std::move(reading)), changes_(changes) {
    make_folders(folder);
    std::string name = folder / fmt::format("{}XXXXXX{}", journal_prefix(file), journal_extension);
    file_ = Descriptor(::mkostemps(name.data(), journal_extension.size(), O_CLOEXEC));
    if (!file_) {
        throw system_failure(folder, "write a journal");
    }
    path_ = name;
    ::flock(file_.number(), LOCK_EX);  // Where there are no locks, a second editor is not told.
}

Journal::~Journal() {
    if (!has_begun_) {
        discard();
    }
}

std::size_t Journal::append(const std::string& record) {
    RecordWriter framed;
    framed.text(record);
    framed.number(static_cast<std::int64_t>(digest_of(record)));
    needs_sync_ = true;
    if (!file_.write_all(framed.bytes())) {
        throw system_failure(path_, "write");
    }
    return framed.bytes().size();
}

void Journal::begin(const Document& document) {
    if (std::exchange(has_begun_, true)) {
        return;
    }
    if (!file_.write_all(opening_line(journal_version))) {
        throw system_failure(path_, "write");
    }
    // The record that follows stands for the last of the earlier changes.
    changes_ = std::max(changes_ - 1, 0);
    start_bytes_ += append(header_of(document, reading_, changes_));
}

void Journal::record(const Document& document, std::size_t map, const Delta& delta) {
    if (!started_.contains(map)) {
        start_map(document, map, false);
        return;
    }
    ++changes_;
    RecordWriter change = record_about(map, RecordKind::delta);
    change.delta(delta);
    delta_bytes_ += append(change.bytes());
}

void Journal::keep(const Document& document, std::size_t map) {
    start_map(document, map, true);
}

void Journal::keep_text(const Document& document, std::string_view bytes) {
    begin(document);
    ++changes_;
    RecordWriter text = record_about(0, RecordKind::text);
    text.text(document.on_disk ? std::string_view(*document.on_disk) : "");
    text.text(bytes);
    start_bytes_ += append(text.bytes());
}

void Journal::start_map(const Document& document, std::size_t map, bool exceeds_file) {
    begin(document);
    started_.insert(map);
    ++changes_;
    const Map& changed = document.maps[map];
    Level level = changed.saved;
    level.tile_size = changed.level.tile_size;  // No delta holds that.
    RecordWriter start = record_about(map, RecordKind::start);
    start.level(level);
    start.text(changed.lasting_name());
    start.flag(exceeds_file);
    start_bytes_ += append(start.bytes());
    RecordWriter change = record_about(map, RecordKind::delta);
    change.delta(net_change(level, changed.level));
    start_bytes_ += append(change.bytes());
}

bool Journal::is_bloated() const {
    constexpr std::size_t small = std::size_t{4} << 20;
    return delta_bytes_ > small + 4 * start_bytes_;
}

bool Journal::is_gone() const {
    return !path_exists(path_);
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
    int version = journal_version;
    while (version > 1 && !bytes.starts_with(opening_line(version))) {
        --version;
    }
    const std::string opening = opening_line(version);
    if (!bytes.starts_with(opening) && !opening_line(journal_version).starts_with(bytes) &&
        !opening.starts_with(bytes)) {
        throw Error("{}",
                    bytes.starts_with(journal_mark)
                        ? "this journal was made by a newer release; upgrade glyphmap to recover it"
                        : "this is not a journal");
    }
    std::vector<std::string_view> records;
    ReplayContext context;
    try {
        for (RecordReader file(bytes.substr(std::min(opening.size(), bytes.size())), context);;) {
            const std::string_view record = file.text();
            if (static_cast<std::uint64_t>(file.number()) != digest_of(record)) {
                break;
            }
            records.push_back(record);
        }
    } catch (const Error&) {
        // The end of the file, or a record that was being written when the editor died.
    }
    return replay_records(records, version);
}

Recovery replay_records(std::span<const std::string_view> records, int version) {
    ReplayContext context{version};
    Recovery recovery{.has_entities = version > 2};
    for (std::size_t index = 0; index < records.size(); ++index) {
        try {
            (index == 0 ? read_header : replay_record)(RecordReader(records[index], context),
                                                       recovery);
        } catch (const Error&) {
            // Without the half of it that was applied.
            return replay_records(records.first(index), version);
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
