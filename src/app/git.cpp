#include "app/git.hpp"

#include "app/shell.hpp"
#include "glyphmap/base/text.hpp"
#include "glyphmap/files/reading.hpp"
#include "glyphmap/storage/temporary_folder.hpp"

namespace glyphmap {
namespace {

/// Longer than any run of their signs in the texts, so that no row is taken for one.
std::size_t marker_length_for(const Versions<std::string>& texts) {
    std::size_t length = 31;
    for (const std::string* text : {&texts.ours, &texts.theirs}) {
        for (const char sign : {'<', '=', '>'}) {
            while (contains(*text, std::string(length, sign))) {
                length *= 2;
            }
        }
    }
    return length;
}

}  // namespace

std::set<std::string> ignored_by_git(const std::filesystem::path& folder) {
    std::set<std::string> ignored;
    try {
        // A repository's own configuration could have the file monitor run any program.
        const ToolResult listed =
            run_tool({"git", "-C", folder, "-c", "core.fsmonitor=false", "ls-files", "-z",
                      "--others", "--ignored", "--exclude-standard", "--directory"});
        for (std::string_view path : split(listed.output, '\0')) {
            path.remove_suffix(path.ends_with('/') ? 1 : 0);
            ignored.emplace(path);
        }
    } catch (const Error&) {
        return {};
    }
    return ignored;
}

std::vector<TextHunk> merged_by_git(const Versions<std::string>& texts) {
    constexpr int most_conflicts = 127;  // A higher status is a failure.
    const TemporaryFolder folder;
    const std::size_t length = marker_length_for(texts);
    const ToolResult merged =
        run_tool({"git", "-c", "merge.conflictStyle=merge", "merge-file", "-p",
                  fmt::format("--marker-size={}", length), folder.add("ours", texts.ours),
                  folder.add("base", texts.base), folder.add("theirs", texts.theirs)});
    if (merged.status < 0 || merged.status > most_conflicts) {
        throw Error("git merge-file has failed");
    }
    std::vector<TextHunk> hunks(1);
    for (std::string_view rest = merged.output; !rest.empty();) {
        const std::string_view line =
            rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        rest.remove_prefix(line.size());
        const auto is_marker = [&](char sign) {
            return line.size() > length && line.find_first_not_of(sign) == length;
        };
        if (is_marker('<') || is_marker('>')) {
            hunks.emplace_back();
        } else if (is_marker('=')) {
            hunks.back().theirs.emplace();
        } else {
            (hunks.back().theirs ? *hunks.back().theirs : hunks.back().text) += line;
        }
    }
    return hunks;
}

MergedFile merged_with_text(const Document& file, const std::string& before,
                            const std::string& after) {
    if (!file.on_disk || *file.on_disk == before) {
        return {after};
    }
    const auto version = [&](const std::string& bytes) {
        return bytes.empty() ? Document{.format = file.format} : read_likewise(file, bytes);
    };
    return merged_file({version(before), version(after), version(*file.on_disk)}, merged_by_git);
}

}  // namespace glyphmap
